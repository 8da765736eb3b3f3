"""Cabinets that keep their state and settings in a scratch folder, and share a USB stick."""

import json
import tempfile
import unittest
from pathlib import Path

from cabinet import Cabinet, State, spudcade, strings
from operator_steps import Operator

HOLD_CORNERS = ("down 5 5 0", "down 795 475 1", "until pin 400", "up 0", "up 1")


def words(state: State) -> str:
    return " ".join(strings(state))


def give_pin(cabinet: Cabinet, pin: str) -> State:
    if cabinet.state()["screen"] != "pin":
        cabinet.send(*HOLD_CORNERS)
    return cabinet.state(*(f"click key.{digit}" for digit in pin), "click done", "wait 30")


class SiteTest(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.stick = self.scratch / "stick[2GB]"
        self.stick.mkdir()

    def file(self, name="a"):
        file = self.scratch / f"{name}.ini"
        file.touch()
        return file

    def start(self, name="a"):
        return Cabinet(state_dir=self.scratch / name, config=[self.file(name)], usb=self.stick)

    def in_menu(self, cabinet, *widget_ids):
        operator = Operator(cabinet)
        operator.enter()
        operator.use(*widget_ids)
        return operator

    def command(self, *arguments, name="a"):
        done = spudcade(*arguments, "--state-dir", self.scratch / name, "--config", self.file(name))
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def trail(self, event=None, name="a"):
        entries = json.loads(self.command("audit", "--json", name=name))
        return [entry["detail"] for entry in entries if event in (None, entry["event"])]
