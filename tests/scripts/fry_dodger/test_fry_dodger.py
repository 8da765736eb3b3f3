"""Fry Dodger as a player meets it: by touch alone, by stick alone, and from one day to the next."""

import tempfile
import unittest

from cabinet import Cabinet, centre, find_widget, strings
from visitor import open_intro, open_menu, wait_while

# At 480x800 the field is 8/7 of its size, centred across the screen.
SIZE = "480x800"
SCALE = 8 / 7
LEFT = (480 - 400 * SCALE) / 2


def pixel(x, y):
    return f"{round(LEFT + x * SCALE)} {round(y * SCALE)}"


def place(state):
    return state["fields"]["x"], state["fields"]["y"]


def visit_intro(cabinet):
    open_menu(cabinet)
    open_intro(cabinet, "fry-dodger")
    return cabinet.state()


def wait_for_death(cabinet):
    """Stands still, and returns the state on the screen that follows."""
    return cabinet.state(f"until {wait_while(cabinet, 'play')['screen']} 120")


class Steering(unittest.TestCase):
    """The first knife cannot get far down the field in the two seconds that each of these takes."""

    def setUp(self):
        self.cabinet = self.enterContext(Cabinet(size=SIZE))
        self.start = self.cabinet.state("play fry-dodger", "until play 120")

    def assert_at(self, state, x, y):
        self.assertAlmostEqual(place(state)[0], x, delta=1)
        self.assertAlmostEqual(place(state)[1], y, delta=1)

    def test_the_potato_answers_in_the_tick_of_the_touch(self):
        self.assertEqual(place(self.start), (200, 520))
        self.assertEqual(place(self.cabinet.state(f"down {pixel(240, 570)}")), (206, 520))

    def test_it_settles_50_above_the_finger(self):
        self.assert_at(self.cabinet.state(f"down {pixel(100, 500)}", "wait 60"), 100, 450)

    def test_the_bottom_edge_is_within_reach(self):
        self.assert_at(self.cabinet.state("down 240 790", "wait 60"), 200, 680)

    def test_lifting_stops_it(self):
        lifted = self.cabinet.state(f"down {pixel(20, 570)}", "wait 5", "up")
        self.assertEqual(place(lifted), (152, 520))
        self.assertEqual(place(self.cabinet.state("wait 20")), place(lifted))

    def test_a_second_finger_does_not_move_it(self):
        self.cabinet.send(f"down {pixel(100, 500)} 0", "wait 45")
        state = self.cabinet.state(f"down {pixel(350, 650)} 1", f"move {pixel(380, 300)} 1",
                                   "wait 20")
        self.assert_at(state, 100, 450)
        self.assert_at(self.cabinet.state("up 1", f"move {pixel(110, 500)} 0", "wait 25"), 110, 450)

    def test_dragging_across_the_pause_button_does_not_pause(self):
        x, y = centre(find_widget(self.start, "pause"))
        state = self.cabinet.state("down 240 400", f"move {x:.0f} {y:.0f}", "up", "wait 5")
        self.assertEqual(state["screen"], "play")

    def test_the_stick_walks_and_a_dashes(self):
        walking = self.cabinet.state("hold left", "wait 2")
        self.assertEqual(place(walking)[0] - place(self.cabinet.state("wait 10"))[0], 50)
        dashing = self.cabinet.state("release left", "hold a", "hold right", "wait 2")
        self.assertEqual(place(self.cabinet.state("wait 10"))[0] - place(dashing)[0], 80)

    def test_b_pauses_and_time_stands_still(self):
        paused = self.cabinet.state("press b", "until pause 60")
        self.assertEqual(self.cabinet.state("wait 120")["fields"], paused["fields"])

    def test_a_finger_put_down_during_the_count_in_steers(self):
        self.cabinet.send("click pause", "until pause 60", "click resume", "until play 60")
        waiting = self.cabinet.state(f"down {pixel(100, 500)}", "wait 10")
        self.assertEqual(place(waiting), (200, 520))
        self.assert_at(self.cabinet.state("until settled 300", "wait 60"), 100, 450)


class WholeVisits(unittest.TestCase):
    def test_by_touch_alone(self):
        with Cabinet(size=SIZE) as cabinet:
            self.assertIn("Tap to Start", strings(visit_intro(cabinet)))
            moved = cabinet.state("click start", "until play 120", "down 100 700", "wait 30")
            self.assertLess(place(moved)[0], 100)
            cabinet.send("up")
            self.assertEqual(wait_for_death(cabinet)["screen"], "initials")
            result = cabinet.state("click done", "until result 120", "wait 60")
            self.assertLessEqual({"Survival", "Toppings", "Close calls", "Wave bonus"},
                                 set(strings(result)))
            again = cabinet.state("click retry", "until play 120")
            self.assertEqual((again["fields"]["wave"], again["fields"]["fate"]), (1, 0))

    def test_by_stick_alone(self):
        with Cabinet() as cabinet:
            cabinet.send("press a", "until menu 120")
            cabinet.choose("game.fry-dodger")
            moved = cabinet.state("until intro 120", "press a", "until play 120", "hold right",
                                  "wait 20", "release right")
            self.assertGreater(place(moved)[0], 290)
            self.assertEqual(wait_for_death(cabinet)["screen"], "initials")
            cabinet.choose("done")
            again = cabinet.state("until result 120", "press a", "until play 120")
            self.assertEqual((again["fields"]["wave"], again["fields"]["fate"]), (1, 0))

    def test_a_skin_is_earned_and_worn_and_kept(self):
        with tempfile.TemporaryDirectory() as folder:
            with Cabinet(size=SIZE, state_dir=folder) as cabinet:
                intro = visit_intro(cabinet)
                self.assertFalse(find_widget(intro, "skin.red")["enabled"])
                self.assertLessEqual({"Survive 60 seconds", "0/60"}, set(strings(intro)))
                cabinet.send("click start", "until play 120", "bot expert", "wait 3600", "bot off")
                wait_for_death(cabinet)
                result = cabinet.state("click done", "until result 120")
                self.assertRegex("\n".join(strings(result)), "New skins?: Red Potato")
                cabinet.send("click back", "until menu 300", "click game.fry-dodger",
                             "until intro 120", "click skin.red")
            with Cabinet(size=SIZE, state_dir=folder) as cabinet:
                visit_intro(cabinet)
                playing = cabinet.state("click start", "until play 120")
                self.assertEqual(playing["fields"]["skin"], 1)
