"""What the cabinet shows around a match on a cocktail table."""

import re

from cabinet import Cabinet, strings
from visitor import show_match_dialogs

SETTINGS = {"display.table": "yes", "cabinet.idle_seconds": 15}


def tour(cabinet: Cabinet) -> None:
    cabinet.send("versus fry-dodger")
    show_match_dialogs(cabinet)
    cabinet.send("versus mash-match", "bot casual off")
    # "Player 2 forfeits in 9 s" has two numbers and no slash, in any language.
    while not any(re.search(r"\d[^\d/]{3,}\d", text) for text in strings(cabinet.state("wait 60"))):
        cabinet.send("press b")
    cabinet.send("shot walking-away.png # moving")
