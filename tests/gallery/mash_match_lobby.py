"""Mash Match's intro, levels, map and wardrobe, before and after a good run."""

from cabinet import Cabinet, find_widget
from mash_player import Finger, open_game
from visitor import pause

LEVELS_PLAYED = 18


def show_pages(cabinet: Cabinet, when: str) -> None:
    cabinet.send(f"shot intro-{when}.png", "click levels", "wait 60", f"shot levels-{when}.png",
                 "click map", "wait 60", f"shot map-{when}.png", "click world.1", "wait 60",
                 f"shot garden-{when}.png", "click back", "click wardrobe", "wait 60")
    if find_widget(cabinet.state(), "outfit.2")["enabled"]:
        cabinet.send("click outfit.1", "wait 14")
    cabinet.send(f"shot wardrobe-{when}.png", "click back", "wait 60")


def earn_stars(cabinet: Cabinet) -> None:
    state = cabinet.state("click start", "until play 120", "bot expert")
    while state["fields"]["level"] < LEVELS_PLAYED:
        state = cabinet.state("wait 300")
        if state["screen"] == "lost":
            cabinet.send("wait 40", "click retry", "bot expert")
    cabinet.send("bot off")
    pause(cabinet)
    cabinet.send("click quit", "until initials 240", "click done", "until result 120", "wait 60",
                 "click back", "until menu 120", "wait 30")


def tour(cabinet: Cabinet) -> None:
    hand = Finger(cabinet)
    hand.wake()
    open_game(hand)
    show_pages(cabinet, "new")
    earn_stars(cabinet)
    open_game(hand)
    show_pages(cabinet, "later")
    cabinet.send("click start", "until settled 600", "wait 85", "shot dressed.png")
