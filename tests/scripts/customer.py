"""What a player does around tournaments, tips and the shop."""

import re
import subprocess
import tempfile
from pathlib import Path

from cabinet import Cabinet, State, find_widget, strings
from mash_player import Hand, type_in

SWITCHES = ("tips", "outfits", "card_backs", "borders", "packs", "season_pass", "paid_tournaments",
            "skins", "level_tips")


def open_intro(hand: Hand, game: str) -> None:
    """From the menu."""
    hand.choose(f"game.{game}")
    hand.cabinet.send("until intro 120", "wait 10")


def go(hand: Hand, widget_id: str, screen: str) -> State:
    hand.choose(widget_id)
    return hand.cabinet.state(f"until {screen} 300", "wait 20")


def leave_to_menu(hand: Hand) -> None:
    while hand.cabinet.state("wait 30")["screen"] != "menu":
        hand.choose("back")


def quit_play(hand: Hand) -> None:
    hand.cabinet.send("bot off", "press b", "wait 20")
    if hand.cabinet.state()["screen"] != "pause":
        hand.cabinet.send("press b", "until pause 60")
    hand.choose("quit")


def name_entry(hand: Hand, initials: str) -> State:
    """From the initials screen to the result."""
    hand.cabinet.send("until initials 600", "wait 10")
    type_in(hand, initials)
    return hand.cabinet.state("until result 60", "wait 10")


def play_entry(hand: Hand, initials: str, ticks: int) -> int:
    """From the tournament's screen and back to it. A bot plays for that long; gives its score."""
    go(hand, "enter", "play")
    hand.cabinet.send("bot expert", f"wait {ticks}", "bot off", "until settled 900")
    quit_play(hand)
    score = name_entry(hand, initials)["score"]
    go(hand, "retry", "tournament")
    return score


def table(state: State) -> list[str]:
    """The names in a tournament's table, best first."""
    return [widget["label"] for widget in state["widgets"] if widget["id"].startswith("entry.")]


def find_ware(hand: Hand, ware: str) -> str:
    """Turns the shop's pages to a ware, and gives its widget's id."""
    for _ in range(4):
        if not find_widget(hand.cabinet.state(), f"ware.{ware}"):
            hand.choose("more")
    return f"ware.{ware}"


def scan(cabinet: Cabinet) -> str:
    """The one QR code in a screenshot, as zbarimg reads it."""
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder) / "code.png"
        cabinet.state(f"shot {picture}")
        [code] = subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable",
                                 "-Sqrcode.enable", picture],
                                capture_output=True, text=True, check=True).stdout.split()
    return code


def printed_order(state: State) -> tuple[str, int, int]:
    """The address, drops and tag that the pay screen gives in words."""
    words = "\n".join(strings(state))
    address, tag = re.findall(r"(r[A-Za-z\d]{24,})\b[^\d\n]+(\d+)", words)[0]
    price = re.findall(r"^([\d.,]+) XRP$", words, re.M)[0].replace(",", ".")
    return address, round(float(price) * 1_000_000), int(tag)
