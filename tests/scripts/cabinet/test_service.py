"""The service menu and the wizard."""

import json
import random
import sqlite3
import subprocess
import tempfile
import unittest
from contextlib import closing
from pathlib import Path

from cabinet import Cabinet, find_widget, spudcade, strings
from operator_steps import MOST_SHEETS, Operator, touch_targets
from visitor import GAMES, begin, earn_points, open_menu, quit_and_sign, stored_scores, type_keys

COINS = {"credits.mode": "coin"}
PIN = {"service.pin": "2468"}
HOLD_CORNERS = ("down 790 5 0", "down 5 470 1", "wait 330", "up 0", "up 1")


class WithState(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def cabinet(self, settings=None, **options):
        return Cabinet(state_dir=self.folder, settings=settings, **options)

    def books(self):
        return json.loads(spudcade("books", "--json", "--state-dir", self.folder).stdout)

    def changes(self):
        with closing(sqlite3.connect(self.folder / "spudcade.db")) as database:
            return dict(database.execute("SELECT name, value FROM settings"))


class ByTouch(WithState):
    BY_STICK = False

    def enter(self, cabinet):
        operator = Operator(cabinet, self.BY_STICK)
        operator.enter()
        return operator

    def test_accented_letters_are_typed_in_both_cases_and_erased_whole(self):
        letters = "ÁÀÂÄÃÆÇÉÈÊËÍÎÏÑÓÔÖÕŒẞÚÙÛÜŸ¿¡"
        keys = [f"key.{letter}" for letter in letters]
        with self.cabinet({"cabinet.footer": "Cafe\u0301 आलू"}) as cabinet:
            operator = self.enter(cabinet)
            operator.use("page.cabinet", "cabinet.footer", *["erase"] * 4, "accents", "key.É",
                         "accents", "key.S", "done")
            operator.use("attract.message", "accents", *keys, "shift", *keys, "done")
        self.assertEqual(self.changes()["cabinet.footer"], "Cafés")
        self.assertEqual(self.changes()["attract.message"], letters + letters.lower())

    def test_a_page_slides_in_and_takes_input_meanwhile(self):
        with self.cabinet() as cabinet:
            self.enter(cabinet)
            sliding = cabinet.state("click page.sound")
            resting = cabinet.state("wait 20")
            self.assertEqual(sliding["widgets"], resting["widgets"])
            self.assertEqual(strings(sliding), strings(resting))
            self.assertNotEqual(sliding["text"], resting["text"])
            again = cabinet.state("click back", "click page.sound", "click audio.volume.less")
            self.assertNotEqual(strings(again), strings(resting))

    def test_every_page_opens_and_closes(self):
        with self.cabinet() as cabinet:
            operator = self.enter(cabinet)
            self.assertGreater(len(operator.pages()), 20)
            for page in operator.pages():
                self.assertIsNone(find_widget(operator.use(page), page))
                operator.leave_page(page)
                self.assertIsNotNone(find_widget(cabinet.state(), page), page)
            operator.use("back")
            cabinet.send("until title 60")

    def test_changes_are_stored_listed_and_undone(self):
        with self.cabinet() as cabinet:
            operator = self.enter(cabinet)
            operator.use("page.pricing", "credits.mode.more", "credits.price.less")
            state = operator.type("credits.bonus", "x")
            self.assertIsNotNone(find_widget(state, "done"))
            operator.use("back")
            operator.type("credits.bonus", "2:5")
            operator.use("back", "page.games", "game.merge-it", "back", "page.sound",
                         "audio.volume.less", "test.left", "back", "page.display",
                         "display.brightness.less", "back", "page.cabinet")
            operator.type("cabinet.name", "%s%n")
            operator.use("back", "page.hours", "open.more", "closes.more", "back")
        self.assertEqual(self.changes(), {
            "credits.mode": "coin", "credits.price": "0.45", "credits.bonus": "2:5",
            "cabinet.games": ", ".join(game for game in GAMES if game != "merge-it"),
            "audio.volume": "75", "display.brightness": "95", "cabinet.name": "%s%n",
            "hours.monday": "10:00-22:30"})
        with self.cabinet() as cabinet:
            self.assertIn("%s%n", strings(cabinet.state("wait 90")))
            operator = self.enter(cabinet)
            operator.use("page.changes", "undo.credits.price", "yes")
            self.assertEqual(len(self.changes()), 7)
            operator.use("reset", "yes")
        self.assertEqual(self.changes(), {})

    def test_collecting_asks_first_and_shows_a_code(self):
        picture = self.folder / "receipt.png"
        with self.cabinet(COINS) as cabinet:
            cabinet.send("press coin2", "press coin1", "wait 200")
            operator = self.enter(cabinet)
            operator.use("page.coins")
            self.assertIn("Slot 1 pulses: 1", strings(cabinet.state("press coin1", "wait 5")))
            self.assertIn("$1.25", strings(operator.use("back", "page.books")))
            self.assertIn("Plays", strings(operator.use("back", "page.charts", "measure")))
            state = operator.use("back", "page.collect", "collect")
            self.assertTrue(find_widget(state, "no")["focused"])
            operator.use("no")
            self.assertEqual(self.books()["period"]["money"], 125)
            operator.use("collect", "yes")
            cabinet.send("wait 5", f"shot {picture}")
        self.assertEqual((self.books()["period"]["money"], self.books()["lifetime"]["money"]),
                         (0, 125))
        self.assertIn("1.25", subprocess.run(["zbarimg", "--raw", "-q", picture],
                                             capture_output=True, text=True).stdout)

    def test_a_score_is_deleted_the_clock_set_and_a_level_practised(self):
        with self.cabinet() as cabinet:
            open_menu(cabinet)
            begin(cabinet, "mash-match")
            earn_points(cabinet)
            quit_and_sign(cabinet, "BAD")
            operator = self.enter(cabinet)
            operator.use("page.scores", "delete.1", "yes", "back", "page.profiles", "reset", "yes",
                         "back", "page.clock", "day.more", "set", "back")
            self.assertIn("That is a Saturday", strings(operator.use("page.clock")))
            operator.use("back", "page.practice", "level.less", "level.less", "start")
            state = cabinet.state("until play 60")
        self.assertGreater(state["fields"]["level"], 70)
        self.assertEqual(stored_scores(self.folder), [])


class ByButtons(ByTouch):
    BY_STICK = True


class WaysIn(WithState):
    def test_it_opens_on_faults_closes_when_idle_and_gives_the_game_back(self):
        with self.cabinet({"audio.volum": "5%"}) as cabinet:
            open_menu(cabinet)
            begin(cabinet, "mash-match")
            score = earn_points(cabinet)
            state = cabinet.state("press service", "until service 60")
            self.assertIn("volum", " ".join(strings(state)))
            self.assertEqual(cabinet.state("wait 7100", "until pause 200")["score"], score)

    def test_corners_need_a_pin_and_must_be_opposite(self):
        with self.cabinet() as cabinet:
            self.assertNotEqual(cabinet.state(*HOLD_CORNERS)["screen"], "pin")
        with self.cabinet(PIN) as cabinet:
            state = cabinet.state("down 5 475 0", "down 795 475 1", "wait 330", "up 0", "up 1")
            self.assertNotEqual(state["screen"], "pin")
            self.assertEqual(cabinet.state(*HOLD_CORNERS)["screen"], "pin")
            type_keys(cabinet, "2468")
            cabinet.send("until service 60")

    def test_wrong_pins_back_off_to_five_minutes_and_never_block_the_button(self):
        with self.cabinet(PIN) as cabinet:
            cabinet.send(*HOLD_CORNERS)
            for seconds in (2, 4, 8, 16, 32, 64, 128, 256, 300):
                type_keys(cabinet, "1111")
                self.assertIn(f"Wait {seconds} s", strings(cabinet.state()))
                type_keys(cabinet, "2468")
                self.assertEqual(cabinet.state()["screen"], "pin")
                cabinet.send(*["wait 60", "press up"] * (seconds % 300))
            cabinet.send("press service", "until service 60")

    def test_an_hour_of_a_players_fumbling_changes_nothing(self):
        chance = random.Random(1)
        buttons = ("up", "down", "left", "right", "a", "b", "start")
        seen = set()
        with self.cabinet(PIN | COINS) as cabinet:
            state = cabinet.state()
            while state["tick"] < 3600 * 60:
                for _ in range(12):
                    x, y = chance.randrange(800), chance.randrange(480)
                    cabinet.send(*chance.choice((
                        [f"tap {x} {y}"], [f"press {chance.choice(buttons)}"], ["press a"],
                        [f"down {x} {y} 1", f"tap {799 - x} {479 - y}",
                         f"move {y} {x % 480} 1", "wait 40", "up 1"],
                        [f"wait {chance.randrange(90)}"], ["press coin1"])))
                    if "menu" not in seen:  # Almost any press leaves it.
                        seen.add(cabinet.state()["screen"])
                state = cabinet.state()
                seen.add(state["screen"])
        self.assertLessEqual({"menu", "intro", "play", "pause"}, seen)
        self.assertFalse({"service", "setup"} & seen)
        self.assertEqual(self.changes(), {})


class EveryControl(WithState):
    # These leave the menu, or take the screen; other tests use them.
    ELSEWHERE = {"page.practice", "page.power", "page.patterns", "page.touch", "page.switches"}
    FRAME = {"back", "sheet.next", "sheet.previous"}

    def use_all(self, operator, page):
        """Presses each control on each sheet, agrees to any question, and closes any keyboard."""
        used, deeper = set(), 0
        for _ in range(MOST_SHEETS):
            state = operator.cabinet.state()
            while fresh := [widget["id"] for widget in state["widgets"]
                            if widget["enabled"] and widget["id"] not in used | self.FRAME]:
                used.add(fresh[0])
                state = operator.use(fresh[0])
                if fresh[0].startswith("page."):
                    deeper += self.use_all(operator, fresh[0])
                    state = operator.cabinet.state()
                elif find_widget(state, "yes"):
                    self.assertTrue(find_widget(state, "no")["focused"], fresh[0])
                    state = operator.use("yes")
                elif find_widget(state, "done"):
                    state = operator.use("done")
                    self.assertIsNone(find_widget(state, "done"), f"{fresh[0]} refuses its value")
                self.assertEqual((state["screen"], state["faults"]), ("service", []), fresh[0])
            if find_widget(state, "sheet.next"):
                operator.use("sheet.next")
        operator.leave_page(page)
        return len(used) + deeper

    def test_a_script_finds_the_cabinets_settings_on_their_sheets(self):
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            self.assertTrue(find_widget(operator.use("page.cabinet"), "scores.blocked_words"))
            self.assertTrue(find_widget(operator.use("sheet.next"), "scores.tournaments"))

    def test_none_breaks_the_settings_or_the_books(self):
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            used = 0
            for page in operator.pages():
                if page not in self.ELSEWHERE:
                    operator.use(page)
                    used += self.use_all(operator, page)
        self.assertGreater(used, 100)
        credits = self.books()["lifetime"]["credits"]
        self.assertEqual((credits["service"], credits["cleared"], credits["held"]), (1, 1, 0))


class Wizard(WithState):
    HOLD = ("down 100 100", "wait 95", "up")

    def go_through(self, cabinet):
        """Turns the picture, mends a mirrored panel, swaps A and B, and sets a PIN."""
        cabinet.send("until setup 60", *self.HOLD, "tap 9 9", "tap 9 9", *self.HOLD,
                     *["tap 400 240"] * 5)
        self.assertIn("Once more", strings(cabinet.state("wait 2")))
        touch_targets(cabinet, 800, 480, mirrored=True)
        cabinet.send(*(f"press {button}" for button in ("up", "down", "left", "right", "b", "a")),
                     *["click next"] * 6, "wait 70", "press coin1")
        self.assertIn("Those buttons send a coin!", strings(cabinet.state()))
        cabinet.send("click next", "click next")
        type_keys(cabinet, "13579")
        self.assertIn("Keep this set-up?", strings(cabinet.state()))

    def test_it_runs_once_from_a_file_and_its_result_is_kept(self):
        settings = self.folder / "first.ini"
        settings.write_text("[cabinet]\nsetup = yes\n")
        with self.cabinet(config=[settings]) as cabinet:
            self.go_through(cabinet)
            self.assertEqual(cabinet.state("click yes")["screen"], "title")
        changes = self.changes()
        self.assertEqual((changes["display.rotation"], changes["service.pin"]), ("180", "13579"))
        for found, wanted in zip(changes["touch.calibration"].split(), (-1, 0, 1, 0, 1, 0),
                                 strict=True):
            self.assertAlmostEqual(float(found), wanted, delta=0.005)
        self.assertEqual(changes["buttons.a"], "KEY_SPACE, BTN_SOUTH, BTN_TRIGGER, KEY_LEFTALT")
        self.assertNotIn("buttons.up", changes)
        self.assertEqual(changes["buttons.coin1"], "none")
        self.assertEqual(self.books()["lifetime"]["money"], 0)
        with self.cabinet(config=[settings]) as cabinet:
            self.assertEqual(cabinet.state()["screen"], "title")

    def test_nothing_is_stored_unless_it_is_confirmed(self):
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            operator.use("page.wizard")
            self.go_through(cabinet)
            self.assertEqual(self.changes(), {})
            cabinet.send("wait 1700", "until service 200")
        self.assertEqual(self.changes(), {})

    def test_it_can_be_finished_by_buttons_alone(self):
        with self.cabinet() as cabinet:
            operator = Operator(cabinet, by_stick=True)
            operator.enter()
            operator.use("page.wizard")
            cabinet.send("until setup 60", *["hold a", "wait 95", "release a", "wait 2"] * 2,
                         "press a",
                         *(f"press {button}" for button in (
                             "up", "down", "left", "right", "a", "b", "start", "p2_up", "p2_down",
                             "p2_left", "p2_right", "p2_a", "p2_b", "p2_start", "service",
                             "service_credit", "coin1", "coin2")), "wait 1240")
            operator.use("volume.less", "next", "done", "yes")
            self.assertEqual(cabinet.state("until service 60")["credits"], 0)
        self.assertEqual(self.changes(), {"audio.volume": "75", "buttons.sticks": "2"})
