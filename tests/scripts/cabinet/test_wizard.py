"""The set-up wizard and money: real coins, false ones, and a set-up that was never finished."""

import json
import sqlite3
import tempfile
import unittest
from contextlib import closing
from pathlib import Path

from cabinet import Cabinet, spudcade, strings
from operator_steps import Operator, touch_targets
from visitor import begin

SETTINGS = ("[cabinet]\nsetup = yes\nlanguage = en\n"
            "[credits]\nmode = coin\ncoin1 = 0.50\nprice = 0.50\n")
HOLD = ("down 100 100", "wait 95", "up")
PLAYERS = ("up", "down", "left", "right", "a", "b", "start")
SECOND = tuple(f"p2_{button}" for button in PLAYERS)
SKIP = "click next"


def presses(*buttons):
    return [f"press {button}" for button in buttons]


class Wizard(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def cabinet(self, buttons=""):
        file = self.folder / "spudcade.ini"
        file.write_text(f"{SETTINGS}[buttons]\n{buttons}\n")
        cabinet = Cabinet(state_dir=self.folder, config=[file])
        self.addCleanup(cabinet.kill)
        return cabinet

    def at_the_switches(self, buttons=""):
        cabinet = self.cabinet(buttons)
        cabinet.send("until setup 60", *HOLD)
        touch_targets(cabinet, 800, 480)
        return cabinet

    def keep(self, cabinet):
        """From the chords' step. Returns the bindings that were stored."""
        cabinet.send(SKIP, SKIP, "click done", "click yes")
        cabinet.stop()
        with closing(sqlite3.connect(self.folder / "spudcade.db")) as database:
            return dict(database.execute(
                "SELECT substr(name, 9), value FROM settings WHERE name LIKE 'buttons.%'"))

    def money(self):
        books = json.loads(spudcade("books", "--json", "--state-dir", self.folder).stdout)
        return books["lifetime"]["money"], books["credits"]

    def assert_says(self, state, words):
        self.assertIn(words, " ".join(strings(state)))

    def test_a_coin_outside_the_coin_steps_is_booked_and_answers_nothing(self):
        cabinet = self.cabinet()
        cabinet.send("until setup 60", "press coin1", *HOLD, "press coin1")
        touch_targets(cabinet, 800, 480)
        for button in (*PLAYERS, "service", "service_credit"):
            cabinet.send(*[SKIP] * (button == "service"), *presses("coin1", button))
        cabinet.send(*presses("coin1", "coin2", "coin2"), SKIP, "wait 40", SKIP, "press coin1",
                     SKIP, "press coin1", "click done", "press coin1", "click yes")
        cabinet.stop()
        self.assertEqual(self.money(), (14 * 50, 14))
        with closing(sqlite3.connect(self.folder / "spudcade.db")) as database:
            self.assertEqual(database.execute(
                "SELECT name FROM settings WHERE name LIKE 'buttons.%' OR name LIKE 'display.%'"
            ).fetchall(), [])

    def test_a_players_button_is_no_coin_and_no_service_switch(self):
        for answers in (presses(*PLAYERS), [SKIP] * len(PLAYERS)):
            with self.subTest(answers[0]):
                self.setUp()
                cabinet = self.at_the_switches()
                cabinet.send(*answers, SKIP)
                for request in ("service button", "service credit", "slot 1", "slot 2"):
                    state = cabinet.state("press a")
                    self.assert_says(state, request)
                    self.assert_says(state, "That switch is a player's button")
                    cabinet.send(SKIP)
                self.assertEqual(self.keep(cabinet), {})

    def test_a_button_wired_where_a_coin_was_expected_gives_no_more_coins(self):
        cabinet = self.at_the_switches("coin1 = 296, KEY_5\nservice_credit = BTN_A")
        cabinet.send(*[SKIP] * 4, "hold coin1", "wait 70", "release coin1", "press service_credit",
                     *[SKIP] * 6)
        bindings = self.keep(cabinet)
        self.assertEqual((bindings["coin1"], bindings["service_credit"]), ("KEY_5", "none"))
        self.assertRegex(bindings["a"], "BTN_BASE3$")
        self.assertEqual(self.money(), (0, 0))

    def test_a_slot_keeps_only_the_switch_that_a_coin_closed(self):
        cabinet = self.at_the_switches()
        cabinet.send(*[SKIP] * 10, "press coin2", SKIP)
        self.assertEqual(self.keep(cabinet), {"coin1": "KEY_6", "coin2": "none"})

    def test_whatever_a_chord_sends_is_ignored_from_then_on(self):
        cabinet = self.at_the_switches()
        cabinet.send(*presses(*PLAYERS), SKIP,
                     *presses("service", "service_credit", "coin1", "coin2"), SKIP, "wait 60")
        self.assert_says(cabinet.state("press coin1"), "KEY_5 will be ignored")
        cabinet.send("press service_credit")
        self.assertEqual(self.keep(cabinet), {"coin1": "none", "service_credit": "none"})
        with self.cabinet() as cabinet:
            state = cabinet.state("press coin1", "press coin1", "press service_credit", "wait 5")
            self.assertIn("Coin slot 1 has no switch", state["faults"][0])
        self.assertEqual(self.money(), (0, 0))

    def test_a_real_coin_among_the_chords_is_booked_and_keeps_its_switch(self):
        cabinet = self.at_the_switches()
        cabinet.send(*[SKIP] * 10, "press coin1", SKIP, "wait 60", "press coin1")
        self.assert_says(cabinet.state("click retry"), "Hold Start")
        self.assertEqual(self.keep(cabinet), {})
        self.assertEqual(self.money(), (50, 1))

    def test_the_second_stick_is_learnt_and_is_a_players_too(self):
        cabinet = self.at_the_switches()
        cabinet.send(*presses(*PLAYERS, *SECOND[:4], "p2_b", "p2_a", "p2_start"))
        self.assert_says(cabinet.state("press p2_start"), "That switch is a player's button")
        cabinet.send(*[SKIP] * 4)
        self.assertEqual(self.keep(cabinet), {"sticks": "2", "p2_a": "KEY_S", "p2_b": "KEY_A"})

    def test_it_asks_for_slots_until_one_is_skipped_and_for_a_dispensers_notch(self):
        cabinet = self.at_the_switches("[outputs]\nticket_motor = spudcade-tickets")
        cabinet.send(*[SKIP] * 10, *presses("coin1", "coin2", "coin6"))
        self.assert_says(cabinet.state(), "input 4")
        self.assert_says(cabinet.state(SKIP), "Pull a ticket")
        self.assert_says(cabinet.state("press ticket_notch"), "Hold Start")
        self.assertEqual(self.keep(cabinet), {"coin3": "KEY_F18", "coin6": "none"})
        self.assertEqual(self.money(), (0, 0))

    def test_it_comes_back_until_it_is_kept(self):
        with self.cabinet() as cabinet:
            cabinet.send("until setup 60", "until title 5500")
        cabinet = self.at_the_switches()
        cabinet.state()
        cabinet.kill()
        cabinet = self.at_the_switches()
        cabinet.send(*[SKIP] * 12)
        self.keep(cabinet)
        with self.cabinet() as cabinet:
            self.assertEqual(cabinet.state()["screen"], "title")

    def test_or_until_the_cabinet_is_set_up_in_the_menu(self):
        for steps, screen in (((), "setup"), (("credits.price.more",), "title")):
            with self.cabinet() as cabinet:
                cabinet.send("until setup 60", "until title 5500")
                operator = Operator(cabinet)
                operator.enter()
                operator.use("page.pricing", *steps)
            with self.cabinet() as cabinet:
                self.assertEqual(cabinet.state()["screen"], screen)

    def test_or_until_a_game_has_been_paid_for(self):
        for plays, screen in ((False, "setup"), (True, "title")):
            cabinet = self.cabinet()
            cabinet.send("until setup 60", "until title 5500", "press coin1", "until menu 120")
            if plays:
                begin(cabinet, "merge-it")
                cabinet.send("until settled 900", "click pause", "click quit", "wait 60")
            cabinet.state()
            cabinet.kill()
            with self.cabinet() as cabinet:
                self.assertEqual(cabinet.state()["screen"], screen)

    def test_a_stranger_at_it_cannot_replace_the_owners_pin(self):
        cabinet = self.at_the_switches("[service]\npin = 2468")
        cabinet.send(*[SKIP] * 12)
        self.assert_says(cabinet.state(SKIP, SKIP), "Keep this set-up?")
