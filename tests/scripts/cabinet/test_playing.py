"""A visit: paying, losing, retrying, naming a score, signing in, and a power cut."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from cabinet import PROGRAM, Cabinet, find_widget, strings
from visitor import (GAMES, begin, earn_points, open_intro, open_menu, quit_and_sign,
                     stored_scores, type_keys, wait_while)

COINS = {"credits.mode": "coin", "credits.coin1": "0.50", "credits.price": "0.50"}


class Visit(unittest.TestCase):
    def setUp(self):
        self.folder = self.enterContext(tempfile.TemporaryDirectory())

    def cabinet(self, **settings):
        cabinet = Cabinet(state_dir=self.folder, settings=settings)
        self.addCleanup(cabinet.kill)
        return cabinet

    def lose(self, cabinet):
        cabinet.send("bot random")
        state = wait_while(cabinet, "play", step=20)
        self.assertEqual(state["screen"], "lost")
        return state["score"]

    def test_a_refusal_names_only_what_is_still_to_pay(self):
        settings = {"credits.price": "0.75", "credits.coin1": "0.25",
                    "game.mermaid-match.credits": 2}
        with self.cabinet(**COINS | settings) as cabinet:
            cabinet.send("press coin1", "until menu 90")
            open_intro(cabinet, "mermaid-match")
            for coins, due in ((0, "2 credits"), (2, "$0.75"), (1, "$0.50"), (1, "$0.25")):
                cabinet.send(*["press coin1", "wait 10"] * coins)
                state = cabinet.state("wait 40", "click start", "wait 20")
                self.assertIn(f"Insert coins: {due}", strings(state))

    def test_a_retry_costs_a_credit_and_the_first_try_stands(self):
        with self.cabinet(**COINS) as cabinet:
            cabinet.send("press coin1", "until menu 90")
            open_intro(cabinet, "mermaid-match")
            self.assertEqual(cabinet.state()["credits"], 1)
            self.assertEqual(cabinet.state("click start")["credits"], 0)
            first = self.lose(cabinet)
            level = cabinet.state()["fields"]["level"]
            self.assertEqual(cabinet.state("press a")["screen"], "lost")
            state = cabinet.state("wait 40", "click retry", "wait 20")
            self.assertIn("Insert coins: $0.50", strings(state))
            self.assertEqual(cabinet.state("wait 10000")["screen"], "lost")
            state = cabinet.state("press coin1", "wait 10", "click retry")
            self.assertEqual((state["screen"], state["score"], state["credits"]), ("play", 0, 0))
            self.assertEqual(state["fields"]["level"], level)
            self.assertLess(earn_points(cabinet), first)
            self.assertIn("Number 1 of all time!", strings(quit_and_sign(cabinet, "BOB")))
        self.assertEqual([(row["initials"], row["score"]) for row in stored_scores(self.folder)],
                         [("BOB", first)])

    def test_going_on_after_the_time_is_up_costs_a_credit(self):
        with self.cabinet(**COINS, **{"credits.minutes_per_credit": 1}) as cabinet:
            cabinet.send("press coin1", "until menu 90")
            begin(cabinet, "mash-match")
            state = cabinet.state("bot expert", "until continue 30000", "click next")
            self.assertEqual(state["screen"], "continue")
            self.assertGreater(state["tick"], 3600)
            state = cabinet.state("press coin1", "wait 10", "click next", "wait 600")
            self.assertEqual((state["screen"], state["credits"]), ("play", 0))

    def test_no_credit_is_asked_for_when_the_next_world_is_locked(self):
        data = Path(self.folder, "data")
        shutil.copytree(Path(PROGRAM).parent / "share", data,
                        copy_function=lambda source, copy: Path(copy).symlink_to(source))
        for level in (data / "mash-match/levels/world-1").glob("[0-9]*.ini"):
            if level.name != "01.ini":
                level.unlink()
        settings = COINS | {"credits.minutes_per_credit": 1, "cabinet.idle_seconds": 120}
        program = ("env", f"SPUDCADE_DATA_DIR={data}", PROGRAM)
        with Cabinet(settings=settings, program=program) as cabinet:
            cabinet.send("press coin1", "press coin1", "until menu 90")
            open_intro(cabinet, "mash-match")
            cabinet.send("click levels", "wait 60", "click level.1", "until play 120")
            cabinet.send("wait 3600", "bot expert")
            state = wait_while(cabinet, "play", step=20)
            self.assertTrue(state["fields"]["won"])
            self.assertEqual((state["screen"], state["credits"]), ("result", 1))

    def test_a_score_is_stored_before_it_is_named(self):
        cabinet = self.cabinet()
        open_menu(cabinet)
        begin(cabinet, "mash-match")
        score = earn_points(cabinet)
        cabinet.state("click quit", "until initials 120")
        cabinet.kill()
        self.assertEqual([(row["initials"], row["score"]) for row in stored_scores(self.folder)],
                         [("---", score)])

    def test_initials_time_out_and_a_blocked_word_loses_its_name(self):
        with self.cabinet() as cabinet:
            open_menu(cabinet)
            for keys in ("A55", "JO"):
                begin(cabinet, "mash-match")
                earn_points(cabinet)
                cabinet.send("click quit", "until initials 120",
                             *(f"click key.{key}" for key in keys), "wait 1700")
                cabinet.send("until result 120", "click back")
        self.assertEqual({row["initials"] for row in stored_scores(self.folder)}, {"---", "JO"})

    def test_the_result_has_a_code_that_decodes(self):
        picture = Path(self.folder, "result.png")
        with self.cabinet(**{"cabinet.name": 'Bar";--'}) as cabinet:
            open_menu(cabinet)
            begin(cabinet, "mash-match")
            score = earn_points(cabinet)
            quit_and_sign(cabinet, "ZED")
            cabinet.send(f"shot {picture}")
        read = subprocess.run(["zbarimg", "--raw", "-q", picture], capture_output=True, text=True)
        self.assertEqual(read.stdout.strip(),
                         f'ZED scored {score:,} in Mash Match\nBar";--\n2027-01-01')

    def test_practice_touches_nothing(self):
        with self.cabinet(**COINS) as cabinet:
            cabinet.send("press coin1", "wait 30", "play mash-match 3")
            earn_points(cabinet)
            state = cabinet.state("click quit", "until result 60")
            self.assertEqual(state["credits"], 1)
        self.assertEqual(stored_scores(self.folder), [])

    def test_every_game_comes_back_from_a_power_cut_as_it_stood(self):
        for game in GAMES:
            with self.subTest(game=game):
                cabinet = self.cabinet()
                open_menu(cabinet)
                begin(cabinet, game)
                earn_points(cabinet)
                before = cabinet.state()
                cabinet.kill()
                with self.cabinet() as cabinet:
                    after = cabinet.state()
                    self.assertEqual((after["screen"], after["game"]), ("pause", game))
                    self.assertEqual(after["fields"], before["fields"])
                    quit_and_sign(cabinet, "OFF")
        self.assertEqual(len(stored_scores(self.folder)), len(GAMES))

    def test_progress_belongs_to_the_profile_that_is_signed_in(self):
        def second_level_is_open(cabinet):
            open_intro(cabinet, "mash-match")
            state = cabinet.state("click levels", "wait 60")
            if not find_widget(state, "level.2"):
                state = cabinet.state("click world.1", "wait 60")
            return find_widget(state, "level.2")["enabled"]

        def sign(cabinet, way, code):
            cabinet.send("click profile", f"click {way}")
            type_keys(cabinet, "ANN")
            type_keys(cabinet, code)
            return cabinet.state("wait 30")

        with self.cabinet() as cabinet:
            open_menu(cabinet)
            sign(cabinet, "create", "0042")
            begin(cabinet, "mash-match")
            cabinet.send("bot expert")
            while cabinet.state("wait 300")["fields"]["level"] == 1:
                pass
            cabinet.send("bot off", "until title 9000")
            open_menu(cabinet)
            self.assertFalse(second_level_is_open(cabinet))
        with self.cabinet() as cabinet:
            open_menu(cabinet)
            self.assertIn("Wrong initials or code", strings(sign(cabinet, "sign_in", "0043")))
            type_keys(cabinet, "0042")
            self.assertTrue(second_level_is_open(cabinet))
