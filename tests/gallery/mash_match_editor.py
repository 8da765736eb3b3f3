"""Mash Match's level editor and shelf, on a cabinet that takes coins."""

from cabinet import Cabinet
from mash_player import Finger, open_game, sign_up

SETTINGS = {"game.mash-match.editor": "yes", "credits.mode": "coin"}
PAINTING = {"rock": (24, 25, 30, 31, 32, 39), "frozen": (9, 10, 13, 14), "weed": (56, 63),
            "treasure": (43, 44), "baked_row": (0,), "loaded": (7,), "masher": (19, 20)}


def tour(cabinet: Cabinet) -> None:
    hand = Finger(cabinet)
    hand.wake()
    cabinet.send(*["press coin1", "wait 10"] * 8)
    sign_up(hand, "MAY")
    open_game(hand)
    cabinet.send("wait 180", "shot intro.png", "click workshop", "wait 40", "shot bare-shelf.png",
                 "click create", "wait 10")
    for brush, cells in PAINTING.items():
        hand.choose(f"brush.{brush}")
        for cell in cells:
            hand.mark(cell)
    cabinet.send("click rules", *["click target.less"] * 7, "wait 60", "shot rules.png",
                 "click back", "click rate", "wait 900", "shot editor.png", "click try", "wait 100",
                 "shot trial.png")
    hand.swap((19, 20))
    cabinet.send("wait 1200", "click back", "wait 30", "click save", "wait 240", "shot shelf.png")
