"""What the cabinet shows around a match on a cocktail table."""

from cabinet import Cabinet
from visitor import show_match_dialogs

SETTINGS = {"display.table": "yes", "cabinet.idle_seconds": 15}


def tour(cabinet: Cabinet) -> None:
    cabinet.send("versus fry-dodger")
    show_match_dialogs(cabinet)
    cabinet.send("versus mash-match", "bot casual off")
    cabinet.send(*["wait 60", "press b"] * 16, "wait 30")
    cabinet.send("shot walking-away.png # moving")
