"""What the state line must say, and what it must not."""

import json
import shutil
import signal
import tempfile
import unittest
from pathlib import Path

from cabinet import PROGRAM, Cabinet, find_widget, strings
from operator_steps import Operator, touch_targets
from visitor import open_menu, type_keys

SHARE = Path(PROGRAM).parent / "share"


def typed(cabinet, digits):
    return cabinet.state(*(f"click key.{digit}" for digit in digits), "wait 20")


class Secrets(unittest.TestCase):
    def assert_unseen(self, state, digits):
        """Each digit is on its key, and nowhere else."""
        self.assertNotIn(digits, json.dumps(state))
        for digit in digits:
            self.assertLessEqual(strings(state).count(digit), 1)

    def test_the_pin_is_not_on_any_page_and_is_typed_afresh(self):
        with Cabinet() as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            for pin in ("975319", "864297"):
                operator.use("page.cabinet", "service.pin")
                self.assert_unseen(typed(cabinet, pin), pin)
                state = operator.use("done")
                self.assertEqual(find_widget(state, "service.pin")["label"], "••••")
                self.assert_unseen(state, pin)
                self.assert_unseen(operator.use("service.pin"), pin)
                self.assertIn("service.pin = ••••",
                              strings(operator.use("done", "back", "page.changes")))
                operator.use("back")
            cabinet.send("click back", "down 790 5 0", "down 5 470 1", "until pin 400", "up 0",
                         "up 1")
            type_keys(cabinet, pin)
            cabinet.send("until service 60")
            operator.use("page.cabinet")
            state = operator.type("service.pin", "none")
            self.assertEqual(find_widget(state, "service.pin")["label"], "none")

    def test_nor_is_the_wizards_pin(self):
        with Cabinet(settings={"cabinet.setup": "yes", "cabinet.language": "en"}) as cabinet:
            cabinet.send("until setup 60", "down 100 100", "wait 95", "up")
            touch_targets(cabinet, 800, 480)
            cabinet.send(*["click next"] * 14)
            self.assert_unseen(typed(cabinet, "975318"), "975318")

    def test_nor_a_players_new_code(self):
        with Cabinet() as cabinet:
            open_menu(cabinet)
            cabinet.send("click profile", "click create")
            type_keys(cabinet, "ANN")
            self.assert_unseen(typed(cabinet, "9753"), "9753")


class Art(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_bad_picture_is_a_fault_from_the_start_until_it_is_mended(self):
        picture = self.folder / "poster.png"
        with Cabinet(settings={"attract.picture": picture}) as cabinet:
            def faults_after_reload():
                cabinet.process.send_signal(signal.SIGHUP)
                return cabinet.state("wait 1", "wait 1")["faults"]

            self.assertRegex(cabinet.state()["faults"][0], "poster.png: No such file")
            picture.write_text("<html>")
            self.assertRegex(faults_after_reload()[0], "poster.png: Not a PNG or JPEG")
            cabinet.state(f"shot {picture}")
            self.assertEqual(faults_after_reload(), [])
            picture.unlink()
            state = cabinet.state("until scores 3000", "until title 600")
            self.assertRegex(*state["faults"], "poster.png: No such file")

    def test_a_missing_atlas_is_a_fault_at_once_and_a_damaged_one_once_it_is_needed(self):
        data = self.folder / "share"
        shutil.copytree(SHARE, data, copy_function=lambda old, new: Path(new).symlink_to(old))
        (data / "spud-brawl/art/play.atlas").unlink()
        (data / "merge-it/art/play.atlas").unlink()
        (data / "merge-it/art/play.atlas").write_text("damaged")
        with Cabinet(program=("env", f"SPUDCADE_DATA_DIR={data}", PROGRAM)) as cabinet:
            self.assertRegex(*cabinet.state()["faults"], "spud-brawl/art/play.atlas: No such file")
            faults = cabinet.state("play spud-brawl", "play merge-it", "until title 5000")["faults"]
        self.assertEqual(len(faults), 2)
        self.assertIn("merge-it/art/play.atlas: damaged", faults[1])
