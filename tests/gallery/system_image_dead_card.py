"""The system image with a data partition that is beyond repair."""

from pathlib import Path

from cabinet import Cabinet
from operator_steps import Operator

SETTINGS = {"credits.mode": "coin"}


def prepare(state_dir: Path) -> None:
    (state_dir / "image").mkdir()
    for name in ("version", "data-fault"):
        (state_dir / "image" / name).write_text("2.0.0-202701011200")


def tour(cabinet: Cabinet) -> None:
    cabinet.send("wait 120", "shot title.png", "press service", "until service 60", "wait 20",
                 "shot faults.png")
    Operator(cabinet).use("page.wipe", "give_up", "yes")
    cabinet.send("wait 20", "shot wipe.png")
