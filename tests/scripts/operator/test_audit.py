"""The audit trail, and what the staff PIN opens."""

import csv
import json
import shutil
import signal
import sqlite3
from contextlib import closing

from cabinet import find_widget
from operator_site import SiteTest, give_pin, words
from operator_steps import Operator

COINS = "[credits]\nmode = coin\nprice = 0.50\nmax = 9999\n"
PINS = "[service]\npin = 2468\nstaff_pin = 1357\nstaff_credits = 2\n"


class Trail(SiteTest):
    def test_each_deed_is_there_after_a_power_cut(self):
        self.file().write_text(COINS)
        cabinet = self.start()
        cabinet.send("press service_credit")
        operator = self.in_menu(cabinet, "page.pricing", "credit.add", "credit.clear", "yes",
                                "back", "page.clock", "day.more", "set", "back", "page.practice",
                                "start")
        operator.enter()
        operator.use("page.coins")
        cabinet.state("press coin1", "press coin2", "press coin1", "wait 5")
        cabinet.kill()
        entries = json.loads(self.command("audit", "--json"))
        self.assertEqual([entry["event"] for entry in entries],
                         ["service_credit", "menu", "service_credit", "clearing", "clock",
                          "practice", "menu", "coin_test"])
        self.assertEqual(entries[0]["time"], "2027-01-01T12:00:00+00:00")
        self.assertEqual(entries[3]["detail"], "credits: 2 (service menu)")
        self.assertRegex(entries[4]["detail"], r"2027-01-01T.* -> 2027-01-02T12:00:00")
        self.assertEqual(entries[-1]["detail"], "pulses: 2 on coin1, 1 on coin2")

    def test_a_file_that_is_edited_while_off_or_on_gives_old_and_new_values(self):
        self.file().write_text(COINS)
        self.start().stop()
        self.file().write_text(COINS.replace("0.50", "0.25") + "[schedule.late]\ndays = mon\n")
        with self.start() as cabinet:
            cabinet.state()
            self.file().write_text(COINS)
            cabinet.process.send_signal(signal.SIGHUP)
            cabinet.state("wait 2")
        self.start().stop()
        trail = self.trail()
        self.assertEqual(trail[0::2], ["credits.price: 0.50 -> 0.25 (a.ini:3)",
                                       "credits.price: 0.25 -> 0.50 (a.ini:3)"])
        self.assertRegex("|".join(trail[1::2]), r"^schedule.late.days: none -> .*\(removed\)$")

    def test_a_secrets_change_is_noted_and_nothing_stored_gives_it_away(self):
        marks = []
        for name, pin in (("a", "86428642"), ("a", "97539753"), ("b", "97539753")):
            self.file(name).write_text(f"[service]\npin = {pin}\n")
            self.start(name).stop()
            stored = self.scratch / name / "spudcade.db"
            self.assertNotIn(pin.encode(), stored.read_bytes())
            with closing(sqlite3.connect(stored)) as database:
                marks += database.execute("SELECT * FROM marks WHERE name = 'service.pin'")
        self.assertEqual(self.trail(), ["service.pin: (hidden) -> (hidden) (a.ini:2)"])
        self.assertEqual(len(set(marks)), 3)
        self.command("backup", self.stick / "a.db")
        self.assertNotIn((self.scratch / "a" / "audit.key").read_bytes(),
                         (self.stick / "a.db").read_bytes())

    def test_steps_make_one_entry_unless_a_coin_falls_between_them(self):
        self.file().write_text(COINS + "[audio]\nvolume = 100%\n")
        with self.start() as cabinet:
            operator = self.in_menu(cabinet, "page.sound", *["audio.volume.less"] * 20, "back",
                                    "page.pricing", "credits.price.less")
            cabinet.send("press coin2")
            operator.use("credits.price.more", "credits.price.more")
        volume, cheaper, dearer = self.trail("setting")
        self.assertEqual(volume, "audio.volume: 100 -> 0 (service menu)")
        self.assertEqual(cheaper.split()[3], dearer.split()[1])

    def test_a_free_hour_and_a_jump_of_the_clock_leave_a_trace(self):
        self.file().write_text(COINS + "[schedule.party]\ndays = daily\nhours = 15:00-16:00\n"
                               "mode = free\n")
        with self.start() as cabinet:
            cabinet.send("clock 2027-01-01T15:10", "wait 2", "clock 2027-01-01T16:10", "wait 2")
        self.assertEqual(self.trail("schedule"),
                         ["begins: Party, free play", "ends: Party, free play"])
        self.start().stop()
        self.assertEqual([detail.split("(")[1] for detail in self.trail("clock")],
                         ["by the system)"] * 2 + ["put back while the cabinet was off)"])

    def test_no_restore_erases_or_doubles_an_entry(self):
        backup = self.stick / "old.db"
        with self.start() as cabinet:
            self.in_menu(cabinet)
        self.command("backup", backup)
        with self.start() as cabinet:
            cabinet.send("press service_credit")
        before = self.trail()
        self.command("restore", backup)
        self.assertEqual(self.trail(), [*before, "from old.db, on the command line"])
        shutil.rmtree(self.scratch / "a")
        with self.start() as cabinet:
            cabinet.send("press service_credit")
        self.command("restore", backup)
        self.assertEqual(self.trail()[:2], before)

    def test_a_new_version_is_noted_once(self):
        self.start().stop()
        with closing(sqlite3.connect(self.scratch / "a" / "spudcade.db")) as database, database:
            database.execute("UPDATE marks SET text = '0.9' WHERE name = 'version'")
        self.start().stop()
        self.start().stop()
        [update] = self.trail("update")
        self.assertRegex(update, r"^version 0\.9 -> \d")

    def test_it_reads_as_csv_as_text_and_on_its_page(self):
        self.start().stop()
        self.file().write_text('[cabinet]\nname = =1+1, "Zoë"\n')
        with self.start() as cabinet:
            self.in_menu(cabinet, "page.changes", "page.audit")
            state = cabinet.state("wait 20")
        self.assertIn('=1+1, "Zoë"', words(state))
        self.assertEqual({widget["id"] for widget in state["widgets"]},
                         {"back", "event", "event.less", "event.more"})
        rows = list(csv.DictReader(self.command("audit", "--csv").splitlines()))
        self.assertEqual([row["detail"] for row in rows], self.trail())
        self.assertIn(rows[0]["detail"], self.command("audit"))


class Inputs(SiteTest):
    def test_pulses_on_one_with_no_value_are_a_fault_and_do_not_chime(self):
        self.file().write_text(COINS)
        cabinet = self.start()
        state = cabinet.state("press coin3", "wait 30")
        cabinet.kill()
        self.assertEqual(state["screen"], "title")
        with self.start() as cabinet:
            self.assertEqual(cabinet.state()["faults"],
                             ["Pulses on coin3 have given nothing. Set its value under Pricing."])
        self.file().write_text(COINS + "coin3 = 1.00\n")
        with self.start() as cabinet:
            self.assertEqual(cabinet.state()["faults"], [])


class Staff(SiteTest):
    def setUp(self):
        super().setUp()
        self.file().write_text(COINS + PINS)

    def give_credits(self, cabinet):
        """As many as it allows; returns how many."""
        state, count = give_pin(cabinet, "1357"), 0
        while find_widget(state, "credit.add"):
            state, count = cabinet.state("click credit.add"), count + 1
        cabinet.send("click back", "wait 30")
        return count

    def test_it_opens_four_things_and_shows_no_price(self):
        self.file().write_text(COINS + "bonus = 7.77:x\n" + PINS)
        with self.start() as cabinet:
            state = give_pin(cabinet, "1357")
            self.assertEqual({widget["id"].removesuffix(".less").removesuffix(".more")
                              for widget in state["widgets"]},
                             {"page.faults", "audio.volume", "credit.add", "restart", "back"})
            state = cabinet.state("click page.faults", "wait 20")
            self.assertIn("owner's attention", words(state))
            self.assertNotRegex(json.dumps(state), r"7\.77|bonus")
            state = cabinet.state("click back", "click restart", "click back", "wait 20")
            self.assertTrue(find_widget(state, "credit.add"))
            self.assertNotEqual(cabinet.state("click back", "wait 30")["screen"], "service")
            self.assertIn("bonus", words(give_pin(cabinet, "2468")))
        self.assertEqual(self.trail("menu"),
                         ["opened with the staff PIN", "opened with the owner's PIN"])

    def test_only_a_new_day_brings_more_credits(self):
        self.start().stop()
        self.command("backup", self.stick / "before.db")
        cabinet = self.start()
        self.assertEqual(self.give_credits(cabinet), 2)
        cabinet.kill()
        self.command("restore", self.stick / "before.db")
        with self.start() as cabinet:
            self.assertEqual(self.give_credits(cabinet), 0)
            cabinet.send("clock 2026-12-25T12:00", "wait 2", "clock 2027-01-01T12:00")
            self.assertEqual(self.give_credits(cabinet), 0)
            self.in_menu(cabinet, "page.clock", "day.more", "set", "back", "back")
            self.assertEqual(self.give_credits(cabinet), 0)
            cabinet.send("clock 2027-01-04T03:59")
            self.assertEqual(self.give_credits(cabinet), 0)
            cabinet.send("wait 3600")
            self.assertEqual(self.give_credits(cabinet), 2)
        self.assertEqual(self.trail("service_credit"), ["by staff"] * 4)

    def test_neither_their_pin_nor_a_restart_shortens_the_wait_for_the_owners(self):
        with self.start() as cabinet:
            self.assertIn("Wait 2 s", words(give_pin(cabinet, "1111")))
            cabinet.send("wait 120")
            self.assertEqual(give_pin(cabinet, "1357")["screen"], "service")
            cabinet.send("click back", "wait 30")
            self.assertIn("Wait 4 s", words(give_pin(cabinet, "1112")))
        with self.start() as cabinet:
            self.assertIn("Wait 8 s", words(give_pin(cabinet, "1113")))
        self.assertEqual(len(self.trail("wrong_pin")), 3)
        self.assertNotIn("111", " ".join(self.trail()))

    def test_a_pin_that_both_have_opens_only_the_staffs_page(self):
        with self.start() as cabinet:
            self.in_menu(cabinet, "page.cabinet")
            self.assertIn("different PINs", words(Operator(cabinet).type("service.pin", "1357")))
        self.file().write_text(PINS.replace("1357", "2468"))
        with self.start() as cabinet:
            self.assertRegex(cabinet.state()["faults"][0], r"a\.ini:3: staff_pin is the same")
            self.assertTrue(find_widget(give_pin(cabinet, "2468"), "credit.add"))
