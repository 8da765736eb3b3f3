"""A linked cabinet, with other venues' scores where its link would have left them."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cabinet import Cabinet
from visitor import begin, earn_points, quit_and_sign

SETTINGS = {"link.broker": "mqtt://localhost", "cabinet.name": "The Crown",
            "cabinet.games": "fry-dodger, mash-match"}
ROWS = [("WWM", "Pier Pavilion", 1284500), ("ADA", "Café Zoë", 96310), ("KIT", "Leeds Bowl", 88020),
        ("JO", "The Wandering Wombat", 61775), ("---", "Harbour Fish Bar", 40400),
        ("MAX", "Pier Pavilion", 22150), ("A55", "Laundry 24", 9870), ("ZOE", "Leeds Bowl", 4310)]
OWN_WORDS = " ".join(["YOU", *(f"{initials} {venue}" for initials, venue, _ in ROWS)])


def prepare(state_dir: Path) -> None:
    (state_dir / "link").mkdir()
    with closing(sqlite3.connect(state_dir / "link/link.db")) as database, database:
        database.execute("CREATE TABLE world (game, id, initials, venue, score, reached, utc)")
        for game in "fry-dodger", "mash-match":
            database.executemany("INSERT INTO world VALUES (?, ?, ?, ?, ?, ?, 0)",
                                 [(game, f"{game}{place}", *row, 14 - place)
                                  for place, row in enumerate(ROWS)])


def tour(cabinet: Cabinet) -> None:
    cabinet.send("until scores 3000", "wait 60", "shot local.png", "until world 600", "wait 60",
                 "shot attract.png", "press a", "until intro 120", "click back", "until menu 120")
    for game in "fry-dodger", "mash-match":
        begin(cabinet, game)
        earn_points(cabinet)
        quit_and_sign(cabinet, "YOU")
        cabinet.send("wait 200", f"shot result-{game}.png", "click back", "until menu 120")
    cabinet.send("click tables", "until tables 120", "click next", "wait 60", "shot browser.png")
