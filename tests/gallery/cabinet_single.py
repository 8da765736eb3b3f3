"""A cabinet with one game, whose title is that game's poster."""

from cabinet import Cabinet

SETTINGS = {"cabinet.games": "spud-brawl", "cabinet.name": "The Salty Spud",
            "credits.mode": "coin", "credits.bonus": "2.00:5"}


def tour(cabinet: Cabinet) -> None:
    cabinet.send("wait 150", "shot title.png")
