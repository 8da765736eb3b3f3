"""A free game's turn, and a game that outlasts a free hour."""

import tempfile
import unittest

from cabinet import Cabinet, find_widget, strings
from visitor import GAMES, begin, open_intro, open_menu, pause, stored_scores, wait_while

MINUTE = 3600
TURNS = {"cabinet.turn_minutes": 1, "cabinet.idle_seconds": 3600, "scores.names": "no"}
NEXT_PLAYER = "Time to give the next player a turn."


class Turns(unittest.TestCase):
    def begin(self, game, settings=None, **options):
        cabinet = Cabinet(settings=TURNS | (settings or {}), **options)
        self.addCleanup(cabinet.kill)
        open_menu(cabinet)
        cabinet.send("press coin2")
        begin(cabinet, game)
        return cabinet

    def test_it_ends_at_the_next_break_and_the_score_stands(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        cabinet = self.begin("mash-match", state_dir=folder)
        self.assertEqual(cabinet.state("wait 1500", "bot expert", "wait 2040")["screen"], "play")
        state = cabinet.state(f"until result {MINUTE // 2}")
        self.assertTrue(state["fields"]["won"])
        self.assertIn(NEXT_PLAYER, strings(state))
        self.assertEqual([row["score"] for row in stored_scores(folder)], [state["score"]])

    def test_no_game_can_be_dragged_out(self):
        for game in GAMES:
            with self.subTest(game):
                cabinet = self.begin(game)
                cabinet.send("bot staller")
                deadline = cabinet.state()["tick"] + 2 * MINUTE + 30 * 60
                while (state := cabinet.state("wait 120"))["screen"] != "result":
                    self.assertLess(state["tick"], deadline)
                    if state["screen"] == "lost":
                        cabinet.send("wait 40", "click retry", "bot staller")

    def test_a_player_is_warned_and_a_pause_or_a_resting_finger_does_not_help(self):
        for stall in (pause, lambda cabinet: cabinet.send("down 400 240")):
            cabinet = self.begin("mash-match")
            self.assertIn("Last minute of your turn", strings(cabinet.state(f"wait {MINUTE + 20}")))
            stall(cabinet)
            self.assertIn(NEXT_PLAYER, strings(cabinet.state(f"until result {MINUTE + 16 * 60}")))

    def test_continues_and_a_power_cut_share_one_turn(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        settings = {"cabinet.turn_minutes": 10}
        cabinet = self.begin("mash-match", settings, state_dir=folder)
        began = cabinet.state()["tick"]
        cabinet.send("bot random", f"until lost {9 * MINUTE}", "wait 900", "click retry")
        used = pause(cabinet)["tick"] - began
        cabinet.kill()
        with Cabinet(settings=TURNS | settings, state_dir=folder) as cabinet:
            state = cabinet.state("click resume", f"until result {11 * MINUTE}")
            self.assertAlmostEqual(used + state["tick"], 11 * MINUTE, delta=180)

    def test_a_game_that_is_lost_after_its_turn_is_not_continued(self):
        cabinet = self.begin("mash-match")
        cabinet.send("wait 3000", "bot random")
        self.assertEqual(wait_while(cabinet, "play")["screen"], "result")
        self.assertIn(NEXT_PLAYER, strings(cabinet.state("wait 30")))

    def test_a_paid_game_has_no_turn(self):
        cabinet = self.begin("mash-match", {"credits.mode": "coin"})
        self.assertEqual(cabinet.state(f"wait {3 * MINUTE}")["screen"], "play")

    def test_a_free_match_is_drawn_when_its_turn_is_over_and_a_paid_one_goes_on(self):
        for mode, ending in ("free", ("result", 0)), ("coin", ("play", None)):
            settings = TURNS | {"credits.mode": mode, "credits.minutes_per_credit": 1}
            with self.subTest(mode), Cabinet(settings=settings) as cabinet:
                open_menu(cabinet)
                cabinet.send("press coin2", "press coin2")
                open_intro(cabinet, "mash-match")
                cabinet.send("click versus", "until play 120")
                for _ in range(3):
                    cabinet.send("wait 300", "click pause", "wait 1800", "until play 600")
                state = cabinet.state(f"wait {MINUTE // 2 + 120}")
                self.assertEqual((state["screen"], state["winner"]), ending)

    def test_a_game_that_outlasts_a_free_hour_has_a_last_minute_and_then_costs_a_credit(self):
        cabinet = self.begin("mash-match", {
            "cabinet.turn_minutes": 0, "credits.mode": "coin", "credits.minutes_per_credit": 1,
            "schedule.noon.days": "fri", "schedule.noon.mode": "free"})
        self.assertEqual(cabinet.state(f"wait {4 * MINUTE}")["screen"], "play")
        state = cabinet.state("clock 2027-01-02T00:00", "wait 30")
        self.assertIn("Last minute of this credit", strings(state))
        self.assertEqual(cabinet.state(f"wait {MINUTE - 120}")["screen"], "play")
        self.assertTrue(find_widget(cabinet.state("until continue 180", "wait 40"), "next"))
        self.assertEqual(cabinet.state("click next", "until play 60")["credits"], 1)
