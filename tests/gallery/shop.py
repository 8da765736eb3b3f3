"""Everything that XRP buys, paid for on the stand-in ledger and then worn in play."""

from cabinet import Cabinet
from customer import (SWITCHES, find_ware, go, leave_to_menu, name_entry, open_intro, play_entry,
                      printed_order, quit_play)
from ledger import OPERATOR, PLAYER, Ledger
from mash_player import Finger, make_quick_level, sign_up

# The cabinet never calls the server; the link is given the stand-in's own port.
SETTINGS = {"xrp.address": OPERATOR, "xrp.server": "http://127.0.0.1", "scores.tournaments": "yes",
            **{f"xrp.{switch}": "yes" for switch in SWITCHES}}


def buy(hand: Finger, ledger: Ledger, widget_id: str, name: str = "") -> None:
    _, drops, tag = printed_order(go(hand, widget_id, "pay"))
    hand.cabinet.state(*[f"shot pay-{name}.png"] * bool(name))
    ledger.pay(drops, tag)
    ledger.sync(hand.cabinet.state_dir)
    hand.cabinet.send("until thanks 120", "wait 40", *[f"shot thanks-{name}.png"] * bool(name),
                      "click back", "wait 20")


def open_shop(hand: Finger, game: str) -> None:
    leave_to_menu(hand)
    open_intro(hand, game)
    hand.cabinet.send("wait 40", f"shot {game}-intro.png")
    go(hand, "shop", "shop")


def wear_in_play(hand: Finger, game: str, ticks: int) -> None:
    hand.cabinet.send(f"shot {game}-shop.png")
    go(hand, "back", "intro")
    go(hand, "start", "play")
    hand.cabinet.send("bot casual", f"wait {ticks}", f"shot {game}-play.png # moving")
    quit_play(hand)
    if hand.cabinet.state("wait 40")["screen"] == "initials":
        name_entry(hand, "")
    hand.cabinet.send("wait 100", f"shot {game}-result.png")


def tour(cabinet: Cabinet) -> None:
    hand = Finger(cabinet)
    hand.wake()
    sign_up(hand, "ANN")
    with Ledger() as ledger:
        ledger.give_token(PLAYER, 0)
        open_shop(hand, "spud-brawl")
        buy(hand, ledger, "ware.pass", "pass")
        buy(hand, ledger, find_ware(hand, "pack"), "pack")
        wear_in_play(hand, "spud-brawl", 150)

        open_shop(hand, "fry-dodger")
        buy(hand, ledger, "ware.wallet")
        ledger.sync(cabinet.state_dir)
        cabinet.send("wait 60", "click ware.cosmic")
        wear_in_play(hand, "fry-dodger", 300)
        go(hand, "tip", "pay")
        cabinet.send("shot pay-tip.png")
        leave_to_menu(hand)
        open_intro(hand, "fry-dodger")
        go(hand, "tournament", "tournament")
        buy(hand, ledger, "enter", "entry")
        play_entry(hand, "", 200)
        cabinet.send("clock 2027-01-02T09:00", "wait 2", "click other", "wait 20")
        cabinet.send("shot prizes.png")

        open_shop(hand, "mash-match")
        hand.choose("ware.bobble")
        wear_in_play(hand, "mash-match", 300)
        go(hand, "retry", "intro")
        make_quick_level(hand)
        cabinet.send("wait 240", "shot shelf.png")
        go(hand, "tip.1", "pay")
        cabinet.send("shot pay-level.png")
