"""Nobody plays for nothing, and whoever has paid gets all of it."""

import json
import tempfile
import unittest
from pathlib import Path

from cabinet import Cabinet, find_widget, spudcade, strings
from mash_player import Finger, open_game, sign_up
from operator_steps import Operator
from visitor import GAMES, begin, earn_points, open_intro, stored_scores, wait_while

COINS = {"credits.mode": "coin", "credits.coin1": "0.50", "credits.price": "0.50"}
SECOND = 60
MINUTE = 60 * SECOND


class WithCoins(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def cabinet(self, settings=None):
        cabinet = Cabinet(state_dir=self.folder, settings=COINS | (settings or {}))
        self.addCleanup(cabinet.kill)
        return cabinet

    def buy(self, game, settings=None):
        cabinet = self.cabinet(settings)
        cabinet.send("press coin1", "until menu 90")
        begin(cabinet, game)
        return cabinet

    def books(self):
        report = spudcade("books", "--json", "--state-dir", self.folder)
        return json.loads(report.stdout)["lifetime"]


class LeftOpen(WithCoins):
    def practise(self, game, settings=None):
        cabinet = self.cabinet(settings)
        operator = Operator(cabinet)
        operator.enter()
        operator.use("page.practice", *["game.more"] * GAMES.index(game), "start")
        self.assertEqual(cabinet.state("until play 60")["game"], game)
        return cabinet

    def test_practice_ends_with_its_game(self):
        for game in ("mermaid-match", "fry-dodger"):
            with self.subTest(game), self.practise(game, {"service.idle_seconds": 900}) as cabinet:
                cabinet.send("bot random")
                self.assertEqual(wait_while(cabinet, "play")["screen"], "result")
                state = cabinet.state("click retry", "until intro 60", "click start", "wait 20")
                self.assertEqual(state["screen"], "intro")
                self.assertIn("Insert coins: $0.50", strings(state))

    def test_practice_ends_at_the_menus_time_out_however_busy_its_player(self):
        with self.practise("mash-match", {"service.pin": "2468"}) as cabinet:
            cabinet.send(*["wait 594", "press left"] * 5, "down 790 5 0", "down 5 470 1",
                         "until pin 400", "up 0", "up 1", "click back", "click resume")
            self.assertEqual(cabinet.state(*["wait 594", "press left"] * 6)["screen"], "play")
            self.assertIn("Practice is over", strings(cabinet.state("until title 400")))

    def test_the_menu_renews_practice_but_does_not_leave_it_behind(self):
        with self.practise("mash-match", {"service.idle_seconds": 30}) as cabinet:
            for _ in range(2):
                cabinet.send("wait 1500", "press service", "until service 60", "press service",
                             "until pause 60", "click resume")
            state = cabinet.state("press service", "until service 60", "wait 1830")
            self.assertEqual(state["screen"], "title")

    def test_coins_do_not_keep_a_forgotten_coin_test_open(self):
        with self.cabinet({"service.idle_seconds": 30}) as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            operator.use("page.coins")
            self.assertEqual(cabinet.state(*["wait 1200", "press coin1"] * 3)["credits"], 2)


class PullingThePlug(WithCoins):
    def abandon(self, cabinet):
        """Cuts the power, and resumes nothing. Returns the credits that are left."""
        cabinet.state()
        cabinet.kill()
        with self.cabinet() as cabinet:
            return cabinet.state("until pause 60", "until title 12000")["credits"]

    def test_a_game_that_was_looked_at_for_29_seconds_is_not_refunded(self):
        cabinet = self.buy("mash-match")
        cabinet.send(f"wait {29 * SECOND}")
        self.assertEqual(self.abandon(cabinet), 0)

    def test_nor_is_one_that_was_played_for_a_moment(self):
        cabinet = self.buy("fry-dodger")
        cabinet.send("hold left", "wait 200")
        self.assertEqual(self.abandon(cabinet), 0)
        self.assertEqual(len(stored_scores(self.folder)), 1)

    def test_a_game_that_its_player_never_touched_is_refunded_and_scores_nothing(self):
        for game in GAMES:
            with self.subTest(game):
                self.setUp()
                cabinet = self.buy(game)
                cabinet.send("wait 200")
                self.assertEqual(self.abandon(cabinet), 1)
                self.assertEqual(stored_scores(self.folder), [])

    def test_nor_has_a_player_moved_by_beginning_it_with_the_stick(self):
        for game in GAMES:
            with self.subTest(game):
                self.setUp()
                cabinet = self.cabinet()
                cabinet.send("press coin1", "until menu 90")
                open_intro(cabinet, game)
                cabinet.choose("start")
                cabinet.send("until play 120", "wait 400")
                self.assertEqual(self.abandon(cabinet), 1)

    def test_a_move_cannot_be_taken_back_while_it_plays_out(self):
        cabinet = self.buy("mash-match")
        cabinet.send("until settled 600", "bot expert")
        while cabinet.state("wait 1")["settled"]:
            pass
        cabinet.state("bot off", "wait 5")
        cabinet.kill()
        with self.cabinet() as cabinet:
            state = cabinet.state("until pause 60", "click resume", "until settled 900")
            self.assertGreater(state["score"], 0)

    def test_nor_can_a_death(self):
        cabinet = self.buy("fry-dodger")
        alive = cabinet.state("bot random", "until settled 600")["fields"]["fate"]
        while (dying := cabinet.state("wait 10"))["fields"]["fate"] == alive:
            pass
        cabinet.kill()
        with self.cabinet() as cabinet:
            state = cabinet.state("until pause 60")
            self.assertEqual(state["fields"]["fate"], dying["fields"]["fate"])


class PaidTime(WithCoins):
    def test_the_service_menu_uses_up_no_minutes(self):
        with self.buy("mash-match", {"credits.minutes_per_credit": 3,
                                     "service.idle_seconds": 600}) as cabinet:
            cabinet.send("press service", f"wait {4 * MINUTE}", "press service", "until pause 60",
                         "click resume", "bot expert")
            while (state := cabinet.state("wait 120"))["fields"]["level"] == 1:
                self.assertEqual(state["screen"], "play")
        self.assertLess(self.books()["games"]["mash-match"]["seconds"], 180)

    def test_a_trial_in_the_editor_has_ten_minutes_after_closing_time(self):
        with self.cabinet({"game.mash-match.editor": "yes", "hours.friday": "10:00-18:00",
                           "cabinet.idle_seconds": 600}) as cabinet:
            hand = Finger(cabinet)
            cabinet.send("press coin1", "until menu 90")
            sign_up(hand, "MAY")
            open_game(hand)
            cabinet.send("click workshop", "click create", "wait 10", "click try")
            state = cabinet.state("clock 2027-01-01T18:00", f"wait {9 * MINUTE}", "press left")
            self.assertEqual(state["screen"], "editor.trial")
            self.assertIsNotNone(find_widget(cabinet.state("click back"), "save"))
            cabinet.send(f"until closed {MINUTE + SECOND}")

    def test_initials_wait_thirty_seconds_from_the_last_input(self):
        with self.buy("fry-dodger") as cabinet:
            earn_points(cabinet)
            cabinet.send("click quit", "until initials 600")
            for letter in "ABC":
                cabinet.send(f"wait {29 * SECOND}", f"click key.{letter}")
            self.assertEqual(cabinet.state(f"wait {29 * SECOND}")["screen"], "initials")
            cabinet.send(f"until result {2 * SECOND}")
        self.assertEqual(stored_scores(self.folder)[0]["initials"], "ABC")
