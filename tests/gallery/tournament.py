"""Free tournaments: the doors on each intro, the table, a replay and the attract loop's page."""

from cabinet import Cabinet
from customer import go, leave_to_menu, open_intro, play_entry
from mash_player import Finger

SETTINGS = {"scores.tournaments": "yes"}


def tour(cabinet: Cabinet) -> None:
    hand = Finger(cabinet)
    hand.wake()
    for game in ("spud-brawl", "mash-match", "fry-dodger"):
        leave_to_menu(hand)
        open_intro(hand, game)
        go(hand, "tournament", "tournament")
        play_entry(hand, "ANN", 400)
        cabinet.send(f"shot {game}.png")
    play_entry(hand, "BEA", 200)
    go(hand, "entry.1", "replay")
    cabinet.send("wait 200", "shot replay.png # moving")
    go(hand, "back", "tournament")
    leave_to_menu(hand)
    cabinet.send("press b", "until standings 2000", "wait 70", "shot standings.png")
