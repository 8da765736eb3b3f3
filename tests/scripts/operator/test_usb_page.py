"""Exports, restores and copied set-ups, on the service menu's USB page."""

import json
import shutil
import signal
import sqlite3
from contextlib import closing

from cabinet import find_widget, spudcade
from operator_site import SiteTest, words
from operator_steps import Operator

CROWN = """[cabinet]
name = The King's "Head": a/b?
[credits]
mode = coin
currency = JPY
coin1 = 100
price = 200
[service]
pin = 86428642
[touch]
swap_xy = yes
[link]
username = crown
[schedule.happy-hour]
days = daily
hours = 11:00-13:00
price = 100
"""
ANCHOR = """[cabinet]
name = The Anchor
[credits]
mode = coin
price = 0.75
[schedule.open-day]
days = daily
mode = free
"""
LOAD, RESTORE = ("load.1", "yes"), ("restore.1", "yes")
PLAIN = "[credits]\nmode = coin\nprice = 1.00\n"
DEAL = "[schedule.quiz]\ndays = tue\nhours = 7-9pm\nprice = 0.50\nbonus = 2.00:5\n"


class UsbPage(SiteTest):
    def setUp(self):
        super().setUp()
        self.file("a").write_text(CROWN)
        self.file("b").write_text(ANCHOR)

    def use(self, cabinet, *widget_ids):
        """Lets the stick's work end after each press."""
        self.in_menu(cabinet, "page.backup")
        return self.go_on(cabinet, widget_ids)

    def go_on(self, cabinet, widget_ids):
        for widget_id in widget_ids:
            cabinet.send("wait 10")
            Operator(cabinet).use(widget_id)
        return cabinet.state("wait 10")

    def visit(self, name, *widget_ids):
        with self.start(name) as cabinet:
            return self.use(cabinet, *widget_ids)

    def give_to_stick(self, name, settings):
        """Leaves only that cabinet's set-up and backup on it."""
        shutil.rmtree(self.stick)
        self.stick.mkdir()
        self.file(name).write_text(settings)
        self.visit(name, "backup", "yes", "page.setup", "save", "yes")

    def settings(self, name):
        self.visit(name, "export", "yes")
        cabinet = json.loads(self.command("books", "--json", name=name))["cabinet"]
        [report] = self.stick.glob(f"*-{cabinet[:6]}/support.txt")
        return report.read_text()

    def test_two_cabinets_of_one_name_export_to_their_own_folders_and_no_secret(self):
        self.file("b").write_text(CROWN)
        self.visit("a", "export", "no")
        self.assertEqual(list(self.stick.iterdir()), [])
        for name in "aba":
            self.assertRegex(words(self.visit(name, "export", "yes")), "Exported.*can come out")
        self.assertEqual(len(folders := list(self.stick.iterdir())), 2)
        for folder in folders:
            self.assertRegex(folder.name, "^The-Kings-Head-a-b-[0-9a-f]{6}$")
            self.assertEqual({file.name for file in folder.iterdir()},
                             {"books.json", "books.csv", "statements.csv", "days.csv", "audit.csv",
                              "support.txt"})
            for file in folder.iterdir():
                self.assertNotIn("86428642", file.read_text())

    def test_a_file_that_cannot_be_written_is_named_and_keeps_its_last_export(self):
        self.visit("a", "export", "yes")
        [report] = self.stick.glob("*/support.txt")
        before = report.read_bytes()
        report.with_suffix(".txt.part").mkdir()
        said = words(self.visit("a", "export", "yes"))
        self.assertNotIn("Exported", said)
        self.assertRegex(said, "support.txt.*can come out")
        self.assertEqual(report.read_bytes(), before)

    def test_a_stick_that_is_pulled_during_an_export_is_not_made_again(self):
        with self.start() as cabinet:
            self.in_menu(cabinet, "page.backup", "export", "yes")
            self.stick.rename(self.scratch / "pulled")
            self.assertIn("came out too soon", words(cabinet.state("wait 10")))
        self.assertFalse(self.stick.exists())

    def test_a_set_up_travels_with_its_schedules_and_without_identity_or_books(self):
        with self.start("a") as cabinet:
            cabinet.send("press coin1")
            self.use(cabinet, "page.setup", "save", "yes")
        [setup] = self.stick.glob("*/setup.ini")
        self.assertNotRegex(setup.read_text(), "86428642|King|crown|swap_xy")
        self.assertIn("now has that set-up.", words(self.visit("b", "page.setup", *LOAD * 2)))
        for _ in range(2):
            with self.start("b") as cabinet:
                self.assertIn("Happy hour", words(cabinet.state("wait 60")))
                state = cabinet.state("press coin1", "wait 5")
                self.assertEqual(state["faults"], [])
                cabinet.process.send_signal(signal.SIGHUP)
                self.assertEqual(cabinet.state("press coin1", "wait 5")["credits"],
                                 state["credits"] + 1)
        self.assertEqual(json.loads(self.command("books", "--json", name="b"))["period"]["money"],
                         400)
        self.assertRegex(self.settings("b"), "(?s)name = The Anchor.*swap_xy = no.*pin = none")
        self.assertIn("credits.price: 0.75 -> 200 (service menu)", self.trail(name="b"))

    def test_a_file_that_is_edited_later_overrules_a_copied_set_up(self):
        self.visit("a", "page.setup", "save", "yes")
        self.visit("b", "page.setup", *LOAD * 2)
        self.file("b").write_text(ANCHOR + "[schedule.happy-hour]\nhours = 17:00-18:00\n")
        self.assertRegex(self.settings("b"), r"(?s)happy-hour\].*hours = 17:00-18:00.*price = 100")

    def test_a_set_up_that_is_spoilt_or_empty_changes_nothing(self):
        for text, cause in (("[credits]\nmode = coin\nprice = lots\n", "setup.ini:3"),
                            ("", "no set-up"), (PLAIN, "does not give books.tax")):
            (self.stick / "setup.ini").write_text(text)
            self.assertIn(cause, words(self.visit("b", "page.setup", "load.1", "yes")))
        self.assertEqual(self.trail("setting", name="b"), [])

    def test_a_new_card_takes_a_dead_ones_records_and_settings(self):
        with self.start("a") as cabinet:
            cabinet.send("press coin1", "press service_credit")
            self.use(cabinet, "backup", "yes")
        with self.start("new") as cabinet:
            state = self.use(cabinet, "page.restore", "restore.1", "yes")
            self.assertEqual((state["screen"], state["credits"]), ("title", 0))
            self.assertEqual(state["faults"],
                             ["Not all of the backup's settings were restored: link.username",
                              "A backup was restored. This period's books have a gap."])
        shutil.rmtree(self.stick)
        self.stick.mkdir()
        self.assertRegex(self.settings("new"), "(?s)King's.*swap_xy = yes.*price = 200.*happy-hour")
        books = json.loads(self.command("books", "--json", name="new"))
        self.assertEqual((books["lifetime"]["money"], books["currency"]), (100, "JPY"))
        self.assertEqual(self.trail("service_credit", name="new"), ["by the button"])
        self.assertEqual(self.trail("restore", name="new")[1:], ["from a USB stick"])

    def test_a_restore_names_a_translation_that_has_gone(self):
        translation = self.scratch / "it.po"
        translation.write_text('msgid "Free play"\nmsgstr "Gratis"\n')
        self.visit("b", "backup", "yes")
        self.assertEqual(len(self.visit("b", "page.restore", *RESTORE)["faults"]), 1)
        translation.unlink()
        self.assertEqual(self.visit("b", "page.restore", *RESTORE)["faults"][0],
                         "Not all of the backup's settings were restored: it.po")
        [backup] = self.stick.rglob("*.db")
        with closing(sqlite3.connect(backup)) as database, database:
            database.execute("UPDATE files SET path = ? WHERE kind = 3", ("\x1bit.po",))
        self.assertEqual(self.visit("b", "page.restore", *RESTORE)["faults"][0],
                         "Not all of the backup's settings were restored: ?it.po")

    def test_a_restore_brings_back_a_logo_that_has_gone(self):
        logo = self.scratch / "logo.png"
        with self.start("b") as cabinet:
            cabinet.state(f"shot {logo}")
        picture = logo.read_bytes()
        self.visit("b", "backup", "yes")
        logo.unlink()
        self.assertEqual(len(self.visit("new", "page.restore", "restore.1", "yes")["faults"]), 1)
        self.assertEqual((self.scratch / "new" / "copied-logo.png").read_bytes(), picture)

    def test_going_back_on_one_card_undoes_later_settings_and_keeps_the_trail(self):
        self.visit("b", "backup", "yes")
        self.file("b").write_text(ANCHOR.replace("0.75", "1.25"))
        with self.start("b") as cabinet:
            cabinet.send("press coin2", "wait 5")
            self.assertIn("can come out",
                          words(self.use(cabinet, "page.restore", *RESTORE * 2)))
        self.assertRegex(self.trail("restore", name="b")[0], r"^The-Anchor-.* with \$1\.00$")
        self.assertEqual(self.trail("setting", name="b"),
                         ["credits.price: 0.75 -> 1.25 (b.ini:5)",
                          "credits.price: 1.25 -> 0.75 (service menu)"])

    def test_a_damaged_backup_is_refused_and_nothing_restarts(self):
        self.visit("b", "backup", "yes")
        [backup] = self.stick.iterdir()
        backup.write_bytes(backup.read_bytes()[:9000])
        state = self.visit("b", "page.restore", "restore.1", "yes")
        self.assertTrue(find_widget(state, "restore.1"))
        self.assertIn("can come out", words(state))
        self.start("b").stop()
        self.assertEqual(self.trail("restore", name="b"), [])

    def test_a_power_cut_after_the_backup_was_read_finishes_the_restore(self):
        self.visit("a", "backup", "yes")
        self.start("new").stop()
        shutil.move(next(self.stick.iterdir()), self.scratch / "new" / "restore.db")
        for _ in range(2):
            with self.start("new") as cabinet:
                self.assertIn("King's", words(cabinet.state("wait 60")))
        self.assertEqual(len(self.trail("restore", name="new")), 1)

    def test_a_backup_is_asked_about_first(self):
        self.assertIn("holds the PINs", words(self.visit("a", "backup")))
        self.assertEqual(list(self.stick.iterdir()), [])

    def test_what_could_cost_the_owner_money_is_named_and_not_taken_at_the_first_yes(self):
        self.file("b").write_text(PLAIN + DEAL)
        for number, (theirs, warning) in enumerate((
                ("[cabinet]\nname = New\n", "free play"),
                (PLAIN + "currency = EUR\n", "another currency"),
                (PLAIN.replace("1.00", "0.75"), "makes play cheaper"),
                (PLAIN + "[game.merge-it]\ncredits = 0\n", "makes play cheaper"),
                (PLAIN + "coin1_kind = token\n", "counts coins"),
                (PLAIN + DEAL.replace("7-9pm", "1-9pm"), "other deals"))):
            with self.subTest(theirs):
                self.give_to_stick(f"theirs-{number}", theirs)
                with self.start("b") as cabinet:
                    self.use(cabinet)
                    for steps in (("page.setup", *LOAD), ("back", "page.restore", *RESTORE)):
                        state = self.go_on(cabinet, steps)
                        self.assertRegex(words(state), f"{warning}.*Nothing has changed")
        self.assertEqual(self.trail("setting", name="b") + self.trail("restore", name="b"), [])

    def test_a_dearer_set_up_or_backup_with_the_same_deals_needs_one_yes(self):
        self.give_to_stick("a", PLAIN.replace("1.00", "2.00") + DEAL)
        for name, steps in (("b", ("page.setup", *LOAD)), ("c", ("page.restore", *RESTORE))):
            self.file(name).write_text(PLAIN + DEAL)
            self.visit(name, *steps)
            self.assertEqual(self.trail("setting", name=name),
                             ["credits.price: 1.00 -> 2.00 (service menu)"])

    def test_a_rate_that_has_gone_is_not_passed_on_as_none(self):
        self.file("a").write_text(PLAIN + "[books]\ntax = 20\n")
        self.start("a").stop()
        self.file("a").write_text(PLAIN)
        self.assertIn("cannot be copied", words(self.visit("a", "page.setup")))

    def test_a_route_adds_up_real_exports_and_names_one_that_has_lost_its_books(self):
        self.file("a").write_text(PLAIN + "[books]\ntax = 25\nvenue_share = 50\n")
        for name in "ab":
            with self.start(name) as cabinet:
                cabinet.send(*["press coin2"] * 5)
                self.in_menu(cabinet, "page.collect", "collect", "yes")
            self.visit(name, "export", "yes", "backup", "yes", "page.setup", "save", "yes")
        [total] = json.loads(self.command("books", "--route", self.stick, "--json"))["totals"]
        self.assertEqual([total[part] for part in ("gross", "tax", "venue", "operator")],
                         [1000, 100, 200, 700])
        [books] = self.stick.glob("The-Anchor-*/books.json")
        books.unlink()
        done = spudcade("books", "--route", self.stick)
        self.assertEqual(done.returncode, 1)
        self.assertIn(f"{books.parent}: this export has no books.json", done.stderr)
