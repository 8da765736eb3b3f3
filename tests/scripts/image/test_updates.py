"""Updates from a USB stick, going back from a bad one, and a data partition beyond repair."""

import contextlib
import json
import shutil
import sqlite3
import tempfile
import unittest
from pathlib import Path

from cabinet import NO_SETTINGS, Cabinet, find_widget, spudcade, strings
from image_root import VERSION, ImageRoot
from operator_steps import Operator
from visitor import begin

BUNDLE = "spudcade-pi-2.10.0-202702011200.raucb"
TO_UPDATE_PAGE = ("page.backup", "page.update")
COIN = ("press coin1", "wait 10")


class OnImage(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.facts = ImageRoot(self.scratch / "root").facts
        self.stick, self.state = self.scratch / "stick", self.scratch / "state"
        self.stick.mkdir()

    def cabinet(self, **settings):
        return Cabinet(state_dir=self.state, usb=self.stick, image=self.facts,
                       settings={"credits.mode": "coin", "credits.price": "0.25"} | settings)

    def command(self, *words):
        return spudcade(*words, f"--state-dir={self.state}", f"--config={NO_SETTINGS}",
                        check=True).stdout

    def trail(self):
        with contextlib.closing(sqlite3.connect(self.state / "spudcade.db")) as database:
            return str(database.execute("SELECT detail FROM audit").fetchall())

    def money(self):
        return json.loads(self.command("books", "--json"))["lifetime"]["money"]


class Installing(OnImage):
    def begin(self, cabinet):
        Operator(cabinet).enter()
        return Operator(cabinet).use(*TO_UPDATE_PAGE, "install", "yes")

    def test_the_newest_for_this_board_is_installed_even_if_the_page_is_left(self):
        (self.stick / BUNDLE).touch()
        for other in ("spudcade-pi-2.9.0.raucb", "spudcade-pc-3.0.0.raucb", f"._{BUNDLE}",
                      "z.raucb"):
            (self.stick / other).write_text("the wrong one")
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            self.begin(cabinet)
            self.assertRegex(" ".join(strings(cabinet.state("wait 40"))), f"{BUNDLE}.* 4.%")
            operator.use("back")
            cabinet.send("wait 100")
            self.assertRegex(" ".join(strings(operator.use("page.update"))), "is installed")
            operator.use("restart")
        self.assertIn("the operator asks to restart", cabinet.log)
        self.assertIn(f"installed {BUNDLE}", self.trail())

    def test_each_refusal_has_its_reason(self):
        for said, reason in (
                (None, "There is no update on this stick"),
                ("Compatible mismatch: Expected 'spudcade-pi' but bundle manifest has 'x'",
                 "for another kind of machine"),
                ("Version mismatch: Expected at least '2' but bundle manifest has '1'", "older"),
                ("signature verification failed: 801F48912C7F0000:error:1700006D:CMS routines:"
                 "CMS_verify:content verify error:../crypto/cms/cms_smime.c:501:", "is damaged"),
                ("Invalid bundle format: Signature size is 0", "not signed"),
                ("signature verification failed: Verify error: self-signed certificate",
                 "another key"),
                ("Signature size (7957085066972967886) exceeds bundle size", "not signed"),
                ("Failed updating slot root.1: Error reading: Input/output error", "damaged"),
                ("Something unheard of", "The update failed: Something unheard of")):
            with self.subTest(said), self.cabinet() as cabinet:
                if said:
                    (self.stick / BUNDLE).write_text(said)
                self.begin(cabinet)
                state = cabinet.state("wait 110")
                self.assertIn(reason, " ".join(strings(state)))
                self.assertTrue(find_widget(state, "install"))

    def test_a_stick_that_comes_out_fails_it(self):
        (self.stick / BUNDLE).touch()
        with self.cabinet() as cabinet:
            self.begin(cabinet)
            shutil.rmtree(self.stick)
            self.assertIn("the stick came out", " ".join(strings(cabinet.state("wait 5"))))


class OnTrial(OnImage):
    def test_a_coin_waits_unshown_until_the_update_is_kept(self):
        with self.cabinet() as cabinet:
            cabinet.send(*COIN)
        (self.facts / "trial").touch()
        with self.cabinet() as cabinet:
            state = cabinet.state(*COIN, *COIN)
            self.assertEqual((state["credits"], state["outputs"]["start_lamp"]), (1, False))
            (self.facts / "trial").unlink()
            self.assertEqual(cabinet.state("wait 5")["credits"], 3)
        self.assertEqual(self.money(), 75)

    def drop_on_trial(self, *lines):
        """And then the power fails."""
        (self.facts / "trial").touch()
        with self.cabinet(**{"credits.coin2": "1.00"}) as cabinet:
            cabinet.state(*lines)
            cabinet.kill()
        (self.facts / "trial").unlink()

    def test_such_coins_outlast_power_cuts_and_count_once(self):
        self.drop_on_trial(*COIN)
        self.drop_on_trial("press coin2", "wait 10")
        held = self.state / "held-coins"
        line = held.read_text()
        for _ in range(2):
            held.write_text(line)  # The second time, as if a cut had undone its deletion.
            with self.cabinet(**{"credits.coin2": "1.00"}) as cabinet:
                self.assertEqual(cabinet.state("wait 5")["credits"], 5)
            self.assertEqual((self.money(), held.exists()), (125, False))
        held.write_text(line)
        self.drop_on_trial(*COIN)
        with self.cabinet() as cabinet:
            self.assertEqual(cabinet.state("wait 5")["credits"], 6)

    def test_they_are_carried_back_even_if_the_update_could_not_open_the_database(self):
        self.fail_an_update()
        (self.facts / "rolled-back").rename(self.scratch / "rolled-back")
        self.drop_on_trial(*COIN, *COIN, *COIN)
        with self.cabinet() as cabinet:  # Nor does a start that can book nothing use them up.
            cabinet.send("wait 5")
        (self.scratch / "rolled-back").rename(self.facts / "rolled-back")
        with self.cabinet() as cabinet:
            self.assertEqual(cabinet.state("wait 5")["credits"], 5)
        self.assertEqual(self.money(), 125)

    def test_a_damaged_file_of_them_gives_no_credit(self):
        self.state.mkdir()
        for line in ("", "id 1 1", "id 1 0 0 0 0 -1", "id 999999999999 0 0 0 0 0", "x" * 999):
            (self.state / "held-coins").write_text(line)
            with self.subTest(line), self.cabinet() as cabinet:
                self.assertEqual(cabinet.state("wait 5")["credits"], 0)
                self.assertIn("held-coins cannot be read", cabinet.log)

    def fail_an_update(self):
        """As a later release would: it keeps a copy, migrates, and makes a backup of its own."""
        with self.cabinet() as cabinet:
            cabinet.send(*COIN, *COIN)
        database = self.state / "spudcade.db"
        with contextlib.closing(sqlite3.connect(database)) as later:
            version = later.execute("PRAGMA user_version").fetchone()[0]
            shutil.copy(database, self.state / f"backups/version-{version}.db")
            later.executescript(f"DROP TABLE counters; PRAGMA user_version = {version + 1}")
        shutil.copy(database, self.state / "backups/auto-000050.db")
        (self.facts / "rolled-back").write_text("2.1.0\n")

    def assert_as_before(self):
        with self.cabinet() as cabinet:
            state = cabinet.state(*COIN)
        self.assertEqual((state["credits"], self.money()), (3, 75))
        self.assertEqual(state["faults"], [
            f"The update to 2.1.0 did not run properly, so the cabinet went back to {VERSION}."])
        self.assertTrue((self.state / "newer-1.db").exists())

    def test_the_books_come_back_once_from_a_migration(self):
        self.fail_an_update()
        self.assert_as_before()
        with self.cabinet() as cabinet:
            state = cabinet.state("press service", "until service 60", "click dismiss", "wait 2")
            self.assertEqual((state["credits"], state["faults"]), (3, []))
        self.assertEqual(self.trail().count("went back"), 1)

    def test_a_power_cut_between_the_renames_loses_nothing(self):
        self.fail_an_update()
        (self.state / "spudcade.db").rename(self.state / "newer-1.db")
        shutil.copy(*self.state.glob("backups/version-*"), self.state / "spudcade.db.new")
        self.assert_as_before()

    def test_a_newer_database_is_otherwise_left_alone(self):
        self.fail_an_update()
        (self.facts / "rolled-back").unlink()
        with self.cabinet() as cabinet:
            self.assertEqual(cabinet.state()["screen"], "out_of_order")


class DataBeyondRepair(OnImage):
    def test_it_plays_for_nothing_says_why_and_wipes_only_when_told_twice(self):
        (self.facts / "data-fault").touch()
        with self.cabinet(**{"cabinet.setup": "yes"}) as cabinet:
            state = cabinet.state("wait 60")
            self.assertRegex(state["faults"][0], "data is damaged beyond repair")
            self.assertLessEqual({"Free play", "The card's data is damaged. Play is free, so "
                                  "please put no coins in."}, set(strings(state)))
            cabinet.send("press a", "until menu 120")
            begin(cabinet, "fry-dodger")
            cabinet.send("press service", "until service 60")
            operator = Operator(cabinet)
            operator.use("page.wipe", "give_up", "yes", "wipe", "no")
            self.assertNotIn("wipe the data", cabinet.log)
            operator.use("wipe", "yes")
            self.assertIn("the operator asks to wipe the data", cabinet.log)
