"""Making, beating, shelving and playing a level; and the operator's hold on the shelf."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

from cabinet import NO_SETTINGS, PROGRAM, Cabinet, find_widget, spudcade, strings
from mash_player import Finger, Stick, open_game, sign_up

ALLOWED = {"game.mash-match.editor": "yes"}
PAID = {**ALLOWED, "credits.mode": "coin", "credits.coin1": "1.00", "credits.price": "1.00"}
MASHERS = (0, 1)
ROCK = 63
MINUTE = 3600


def open_workshop(hand, signed_in=True):
    hand.wake()
    if signed_in:
        sign_up(hand, "MAY")
    open_game(hand)
    hand.choose("workshop")


def make_level(hand):
    """Two Mashers side by side clear the board, which is more than the lowest target."""
    hand.choose("create")
    hand.mark(ROCK)
    hand.choose("brush.masher")
    for cell in MASHERS:
        hand.mark(cell)
    hand.choose("rules")
    for _ in range(7):
        hand.choose("target.less")
    hand.choose("back")


def beat_trial(hand):
    hand.choose("try")
    hand.cabinet.send("wait 60")
    hand.swap(MASHERS)
    while not find_widget(hand.cabinet.state("wait 60"), "finish"):
        pass
    hand.choose("finish")
    hand.cabinet.send("until editor 1200")


class Workshop(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state = self.folder / "state"

    def command(self, *words, **options):
        return spudcade(*words, f"--state-dir={self.state}", f"--config={NO_SETTINGS}", **options)

    def shelf(self, *words):
        return self.command("shelf", "mash-match", *words)

    def test_no_workshop_is_offered_where_nobody_can_sign_in(self):
        for venue, offered in (("museum", False), ("waiting-room", False), ("none", True)):
            with self.subTest(venue), Cabinet(settings={"cabinet.venue": venue}) as cabinet:
                hand = Finger(cabinet)
                hand.wake()
                open_game(hand)
                self.assertEqual(bool(find_widget(cabinet.state(), "workshop")), offered)

    def make_beat_save_and_play(self, kind, size):
        with Cabinet(size=size, state_dir=self.state, settings=ALLOWED) as cabinet:
            hand = kind(cabinet)
            open_workshop(hand)
            make_level(hand)
            self.assertFalse(find_widget(cabinet.state("wait 4"), "save")["enabled"])
            beat_trial(hand)
            hand.choose("save")
            hand.choose("shelf.1")
            cells = cabinet.state("until play 120", "until settled 600")["board"]["cells"]
            self.assertEqual([cells[cell]["kind"] for cell in (*MASHERS, ROCK)],
                             ["masher", "masher", "rock"])
            hand.swap(MASHERS)
            self.assertTrue(cabinet.state("until settled 3600")["fields"]["won"])
            hand.choose("finish")
            cabinet.send("until result 600")
        self.assertRegex(self.shelf("list").stdout, r"^ +1 +1 plays +MAY ")
        self.assertEqual(json.loads(self.command("scores", "--json").stdout), [])

    def test_by_stick_alone(self):
        self.make_beat_save_and_play(Stick, "800x480")

    def test_by_touch_alone_and_the_export_is_an_ordinary_level(self):
        self.make_beat_save_and_play(Finger, "480x800")
        self.assertEqual(self.shelf("export", self.folder / "out").returncode, 0)
        levels = self.folder / "data" / "mash-match" / "levels"
        shutil.copytree(Path(PROGRAM).parent / "share" / "mash-match" / "levels", levels)
        shutil.copy(self.folder / "out" / "mash-match-001.ini", levels / "world-1" / "01.ini")
        played = self.command("simulate", "mash-match", "--player=expert", "--level=1", "--runs=1",
                              env={"SPUDCADE_DATA_DIR": str(self.folder / "data")})
        self.assertEqual((played.returncode, played.stderr), (0, ""))
        self.assertEqual(json.loads(played.stdout)["stars"], 3)

    def test_making_takes_the_operators_leave_and_a_signed_in_player(self):
        with Cabinet(settings={"game.mash-match.editor": "no"}) as cabinet:
            Finger(cabinet).wake()
            open_game(Finger(cabinet))
            self.assertIsNone(find_widget(cabinet.state(), "workshop"))
        with Cabinet(settings=ALLOWED) as cabinet:
            open_workshop(Finger(cabinet), signed_in=False)
            self.assertFalse(find_widget(cabinet.state(), "create")["enabled"])

    def test_a_credit_buys_ten_minutes_and_the_draft_outlasts_them(self):
        with Cabinet(state_dir=self.state, settings=PAID) as cabinet:
            hand = Finger(cabinet)
            open_workshop(hand)
            self.assertEqual(cabinet.state("click create", "wait 10")["screen"], "shelf")
            state = cabinet.state("press coin1", "wait 30", "click create", "wait 10")
            self.assertEqual((state["screen"], state["credits"]), ("editor", 0))
            hand.choose("brush.treasure")
            hand.mark(0)
            for _ in range(19):
                cabinet.send(f"wait {MINUTE // 2}", "click brush.rock")
            self.assertEqual(cabinet.state()["screen"], "editor")
            state = cabinet.state(f"until shelf {MINUTE // 2}", "press coin1", "wait 30",
                                  "click create", "wait 10")
            self.assertIn("Not yet: a treasure in the top row can never be dug up.", strings(state))
            self.assertFalse(find_widget(state, "try")["enabled"])

    def test_once_the_time_is_up_a_stray_touch_does_not_cost_a_beaten_level(self):
        with Cabinet(state_dir=self.state, settings=PAID) as cabinet:
            open_workshop(hand := Finger(cabinet))
            cabinet.send("press coin1", "wait 30")
            make_level(hand)
            beat_trial(hand)
            for _ in range(20):
                cabinet.send(f"wait {MINUTE // 2}", "click brush.rock")
            self.assertFalse(find_widget(cabinet.state(), "try")["enabled"])
            hand.mark(ROCK - 1)
            self.assertEqual(cabinet.state()["screen"], "editor")
            hand.choose("rules")
            state = cabinet.state()
            self.assertEqual([find_widget(state, f"{dial}.more")["enabled"]
                              for dial in ("name", "moves", "target")], [True, False, False])
            hand.choose("back")
            hand.choose("save")
        self.assertRegex(self.shelf("list").stdout, r"^ +1 +0 plays +MAY ")

    def test_a_draft_waits_for_its_author_through_a_walk_and_a_power_cut(self):
        cabinet = Cabinet(state_dir=self.state, settings=ALLOWED)
        self.addCleanup(cabinet.kill)
        open_workshop(hand := Finger(cabinet))
        make_level(hand)
        beat_trial(hand)
        cabinet.state("until title 4000")
        cabinet.kill()
        with Cabinet(state_dir=self.state, settings=ALLOWED) as cabinet:
            open_workshop(Finger(cabinet), signed_in=False)
            self.assertEqual(find_widget(cabinet.state(), "create")["label"], "Make a level")
        with Cabinet(state_dir=self.state, settings=ALLOWED) as cabinet:
            open_workshop(hand := Finger(cabinet))
            self.assertEqual(find_widget(cabinet.state(), "create")["label"], "Back to my level")
            hand.choose("create")
            hand.choose("save")
            self.assertEqual(find_widget(cabinet.state(), "create")["label"], "Make a level")
            hand.choose("shelf.1")
            cells = cabinet.state("until play 120", "until settled 600")["board"]["cells"]
            self.assertEqual(cells[ROCK]["kind"], "rock")

    def test_the_operator_imports_and_deletes(self):
        good = Path(PROGRAM).parent / "share" / "mash-match" / "levels" / "world-2" / "03.ini"
        bad = self.folder / "bad.ini"
        bad.write_text(good.read_text().replace("[layout]", "[layout]\nrow = . . ."))
        result = self.shelf("import", bad, good, good)
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"bad\.ini:\d+: this row has 3 cells")
        self.assertEqual(len(self.shelf("list").stdout.splitlines()), 1)
        with Cabinet(state_dir=self.state) as cabinet:
            open_workshop(Finger(cabinet), signed_in=False)
            self.assertIn("By the house, 0 plays", strings(cabinet.state("wait 30")))
            self.assertIn("in use", self.shelf("delete", 1).stderr)
        self.assertEqual([self.shelf("delete", 1).returncode for _ in range(2)], [0, 1])
        self.assertEqual(self.command("audit", "--csv").stdout.count('"the level '), 1)
        self.assertEqual(self.shelf("list").stdout, "")
