"""What each release stored must go on working. The fixtures are never regenerated."""

import json
import shutil
import sqlite3
import tempfile
import unittest
from contextlib import closing
from pathlib import Path

from cabinet import NO_SETTINGS, ROOT, Cabinet, find_widget, spudcade, strings
from customer import table
from visitor import open_intro, open_menu, pause, quit_and_sign, stored_scores, type_keys

FIXTURES = ROOT / "tests" / "fixtures"
FIRST, SECOND = FIXTURES / "release-1.0", FIXTURES / "release-2.0"


def rules_of(replay, game):
    """The version follows the game's id, as a zigzag number."""
    return replay[replay.index(game.encode()) + len(game)] // 2


def play(replay):
    played = spudcade("replay", replay)
    assert (played.returncode, played.stderr) == (0, ""), (replay, played.stderr)
    return json.loads(played.stdout)


def cut_to(now, then):
    """Leaves out the fields that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: cut_to(now.get(key), value) for key, value in then.items()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(cut_to, now, then))
    return now


class FirstRelease(unittest.TestCase):
    def restore(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        with closing(sqlite3.connect(folder / "spudcade.db")) as database:
            database.executescript((FIRST / "spudcade.sql").read_text())
        return folder

    def test_a_database_keeps_its_books_scores_progress_pricing_and_game(self):
        folder = self.restore()
        with Cabinet(state_dir=folder) as cabinet:
            state = cabinet.state("until pause 60")
            self.assertEqual((state["game"], state["credits"], state["faults"]),
                             ("mermaid-match", 2, []))
            cabinet.send("click resume", "until title 9000")
            open_menu(cabinet)
            cabinet.send("click profile", "click sign_in")
            type_keys(cabinet, "ANN")
            type_keys(cabinet, "1234")
            open_intro(cabinet, "mash-match")
            self.assertTrue(find_widget(cabinet.state("click levels"), "level.2")["enabled"])
        books = spudcade("books", "--json", f"--state-dir={folder}", f"--config={NO_SETTINGS}")
        self.assertEqual(json.loads(books.stdout)["lifetime"]["money"], 200)
        self.assertIn(("mash-match", "ANN"),
                      [(row["game"], row["initials"]) for row in stored_scores(folder)])
        self.assertTrue((folder / "backups" / "version-3.db").exists())

    def add(self, folder, *statements):
        with closing(sqlite3.connect(folder / "spudcade.db")) as database, database:
            for statement in ("DELETE FROM play", "DELETE FROM snapshot", *statements):
                database.execute(statement)

    def test_scores_of_changed_rules_stand_apart_and_mermaid_matchs_table_carries_on(self):
        folder = self.restore()
        self.add(folder, "INSERT INTO scores VALUES"
                 " ('a', 'here', 2, 'mermaid-match', 'BOB', 7770, 3, 1798804927, 0)")
        with Cabinet(state_dir=folder) as cabinet:
            open_menu(cabinet)
            mash = cabinet.state("click tables", "wait 90")
            self.assertNotIn("34,420", strings(mash))
            self.assertIn("34,420", strings(cabinet.state("click earlier", "wait 90")))
            mermaid = cabinet.state("click next", "wait 90")
            self.assertIn("7,770", strings(mermaid))
            self.assertIsNone(find_widget(mermaid, "earlier"))
        self.assertEqual({row["initials"]: (row["rules"], row["earlier"])
                          for row in stored_scores(folder)},
                         {"ANN": (1, True), "BOB": (1, False)})
        spudcade("scores", "--state-dir", folder, "--replays", folder / "out", check=True)
        self.assertEqual([play(file)["score"] for file in (folder / "out").iterdir()], [34420])

    def test_an_open_tournament_keeps_its_rules_once_it_has_an_entrant(self):
        folder = self.restore()
        self.add(folder,
                 "INSERT INTO rounds VALUES (1, 'mash-match', 1798416000, 1799020800, 7, 0, 0),"
                 " (2, 'spud-brawl', 1798761600, 1798848000, 7, 0, 0)",
                 "INSERT INTO entries VALUES (3, 1, 'OLD', 500, 0, 0, 0, NULL)")
        with Cabinet(state_dir=folder, settings={"scores.tournaments": "yes"}) as cabinet:
            open_menu(cabinet)
            for game in "mash-match", "spud-brawl":
                open_intro(cabinet, game)
                cabinet.send("click tournament", "click enter", "until play 120", "wait 60")
                pause(cabinet)
                quit_and_sign(cabinet, "NEW")
                cabinet.send("click back", "until menu 120")
        with closing(sqlite3.connect(folder / "spudcade.db")) as database:
            entered = dict(database.execute(
                "SELECT game, data FROM entries JOIN rounds ON round = rounds.serial"
                " WHERE initials = 'NEW'"))
        spudcade("simulate", "spud-brawl", "--player", "random", "--record", folder, check=True)
        self.assertEqual(rules_of(entered["mash-match"], "mash-match"), 1)
        self.assertEqual(rules_of(entered["spud-brawl"], "spud-brawl"),
                         rules_of((folder / "spud-brawl-1.replay").read_bytes(), "spud-brawl"))

    def test_euros_on_the_old_defaults_keep_them_and_tokens_get_their_own(self):
        for currency, coin1, price in (("EUR", "0.25", "0.50"), ("tokens", "1", "1")):
            folder = self.restore()
            with closing(sqlite3.connect(folder / "spudcade.db")) as database, database:
                database.execute("UPDATE facts SET text = ? WHERE name = 'credits.currency'",
                                 (currency,))
            (folder / "my.ini").write_text(f"[credits]\ncurrency = {currency}\n")
            for _ in range(2):
                with Cabinet(state_dir=folder, config=[folder / "my.ini"]) as cabinet:
                    self.assertEqual(len(cabinet.state()["faults"]), currency == "EUR")
            printed = spudcade("check-config", f"--state-dir={folder}", folder / "my.ini").stdout
            self.assertRegex(printed, f"\ncoin1 = {coin1}\n(coin.*\n)*price = {price}\n")


class SecondRelease(unittest.TestCase):
    """A cabinet in its second day, with a collection, a match, a tournament, a player's level,
    purchases, tickets owed and a paused game. Each .json is what that release printed for it."""
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.settings = shutil.copy(SECOND / "spudcade.ini", self.folder)

    def run_command(self, *words):
        return spudcade(*words, f"--state-dir={self.folder}", f"--config={self.settings}",
                        check=True).stdout

    def assert_prints(self, name, *words, part=lambda printed: printed):
        then = part(json.loads((SECOND / name).read_text()))
        self.assertEqual(cut_to(part(json.loads(self.run_command(*words, "--json"))), then), then)

    def assert_holds_the_records(self):
        self.assert_prints("scores.json", "scores")
        self.assert_prints("audit.json", "audit", part=lambda entries: entries[:3])
        self.assertIn("ANN  Spicy Acres", self.run_command("shelf", "mash-match", "list"))
        self.run_command("scores", "--replays", self.folder / "out")
        self.assertLessEqual({row["score"] for row in stored_scores(self.folder)},
                             {play(file).get("score") for file in (self.folder / "out").iterdir()})

    def test_a_database_keeps_its_books_records_profile_and_game(self):
        shutil.copy(SECOND / "spudcade.db", self.folder)
        self.assert_prints("books.json", "books")
        self.assert_prints("days.json", "books", "--days")
        self.assert_holds_the_records()
        with Cabinet(state_dir=self.folder, config=[self.settings]) as cabinet:
            state = cabinet.state("clock 2027-01-02T16:00", "until pause 60", "wait 120")
            self.assertEqual((state["game"], state["score"], state["credits"], state["faults"]),
                             ("fry-dodger", 1141, 10,
                              ["The ticket dispenser is empty or jammed. Tickets owed: 15."]))
            quit_and_sign(cabinet, "")
            cabinet.send("click back", "until menu 120")
            open_intro(cabinet, "fry-dodger")
            self.assertEqual(table(cabinet.state("click tournament", "wait 30")), ["ANN"])
            cabinet.send("click back", "click back")
            open_intro(cabinet, "spud-brawl")
            shop = cabinet.state("click shop", "wait 30")
            self.assertEqual((shop["screen"], find_widget(shop, "ware.pass")), ("shop", None))
            cabinet.send("click back", "click back")
            open_intro(cabinet, "mash-match")
            self.assertTrue(find_widget(cabinet.state("click levels"), "level.2")["enabled"])

    def test_a_backup_brings_back_the_same_and_its_settings(self):
        Path(self.settings).write_text("")
        self.run_command("restore", SECOND / "backup.db")
        self.assertIn((SECOND / "spudcade.ini").read_bytes(),
                      [file.read_bytes() for file in self.folder.rglob("*spudcade.ini")])
        shutil.copy(SECOND / "spudcade.ini", self.folder)
        self.assert_prints("books.json", "books", part=lambda books: [
            books["collections"][0], *map(books["lifetime"].get, ("money", "xrp_drops", "slots"))])
        self.assert_prints("days.json", "books", "--days", part=lambda days: days[0])
        self.assert_holds_the_records()


class Replays(unittest.TestCase):
    def test_each_replay_plays_to_its_score(self):
        self.assertEqual(
            {replay.stem: play(replay)["score"] for replay in FIRST.glob("*.replay")},
            {"fry-dodger-1": 400, "mash-match-1": 25060, "merge-it-1": 3170,
             "mermaid-match-1": 1240, "spud-brawl-1": 600})

    def test_long_games_late_levels_and_matches_play_to_what_their_release_printed(self):
        printed = {results.with_name(name): json.loads(result)
                   for results in FIXTURES.glob("release-*/results.txt")
                   for name, result in map(str.split, results.read_text().splitlines())}
        self.assertEqual(sorted(printed), sorted(FIXTURES.glob("release-*-games/*.replay")))
        self.assertEqual(len(printed), 21 + 23)
        for replay, result in printed.items():
            with self.subTest(replay):
                self.assertEqual(cut_to(play(replay), result), result)
