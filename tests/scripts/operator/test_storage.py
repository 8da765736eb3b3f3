"""The real program on disks that fail, and through power cuts and crashes."""

import json
import resource
import signal
import sqlite3
import subprocess
import tempfile
import unittest
from contextlib import closing
from pathlib import Path

from cabinet import NO_SETTINGS, PROGRAM, Cabinet, spudcade, strings
from operator_steps import Operator
from power_cuts import cut_power
from visitor import begin, earn_points, quit_and_sign

COINS = {"credits.mode": "coin", "credits.price": "0.25"}
GAME = "mermaid-match"


class StateFolder(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.scratch / "state"
        self.database = self.folder / "spudcade.db"

    def cabinet(self, program=(PROGRAM,)):
        return Cabinet(state_dir=self.folder, settings=COINS, program=program)

    def command(self, *arguments, **options):
        return spudcade(*arguments, "--config", NO_SETTINGS, "--state-dir", self.folder, **options)

    def report(self, name):
        return json.loads(self.command(name, "--json", check=True).stdout)

    def sql(self, statement):
        with closing(sqlite3.connect(self.database)) as database, database:
            database.execute(statement)

    def start_paid_game(self, cabinet):
        """Leaves it paused, with no credits, and returns its score."""
        cabinet.send("press coin1", "until menu 120")
        begin(cabinet, GAME)
        return earn_points(cabinet)


class Failures(StateFolder):
    def test_a_few_power_cuts_lose_and_double_nothing(self):
        self.assertGreater(cut_power(10).pulses.least, 0)

    def test_a_full_disk_takes_a_coin_from_memory_and_stores_it_later(self):
        with self.cabinet() as cabinet:
            cabinet.state("press coin1")
            limits = resource.getrlimit(resource.RLIMIT_FSIZE)
            resource.prlimit(cabinet.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
            state = cabinet.state("press coin1", "wait 300")
            self.assertEqual(state["credits"], 2)
            self.assertIn("Storage cannot be written", state["faults"][0])
            self.assertEqual(self.report("books")["credits"], 1)
            resource.prlimit(cabinet.process.pid, resource.RLIMIT_FSIZE, limits)
            self.assertEqual(cabinet.state("wait 300")["faults"], [])
            self.assertEqual(self.report("books")["credits"], 2)

    def test_no_receipt_is_given_for_a_collection_that_is_not_stored(self):
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            cabinet.send("press coin1")
            operator.enter()
            operator.use("page.collect")
            limits = resource.getrlimit(resource.RLIMIT_FSIZE)
            resource.prlimit(cabinet.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
            operator.use("collect", "yes")
            words = " ".join(strings(cabinet.state("wait 10")))
            self.assertIn("Storage cannot be written", words)
            self.assertNotIn("Collection 1", words)
            resource.prlimit(cabinet.process.pid, resource.RLIMIT_FSIZE, limits)
            self.assertIn("Collection 1", " ".join(strings(cabinet.state("wait 300"))))

    def read_only(self):
        """What starts a program to which the state directory is on a read-only disk."""
        self.folder.mkdir(exist_ok=True)
        read_only = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                     'mount --bind -o ro "$0" "$0" && exec "$@"', self.folder]
        if subprocess.run([*read_only, "true"], capture_output=True).returncode != 0:
            self.skipTest("mounting in a private namespace is not allowed here")
        return read_only

    def test_a_read_only_disk_is_read_and_play_goes_on(self):
        read_only = self.read_only()
        script = f"press coin1\nuntil menu 120\nclick game.{GAME}\nclick start\nstate\n"
        for stop in Cabinet.stop, Cabinet.kill:
            cabinet = self.cabinet()
            cabinet.state("press coin1")
            stop(cabinet)
            done = subprocess.run(
                [*read_only, PROGRAM, "run", "--headless=800x480", "--script=-",
                 f"--config={NO_SETTINGS}", f"--state-dir={self.folder}",
                 *(f"--set={key}={value}" for key, value in COINS.items())],
                input=script, capture_output=True, text=True, check=True)
            state = json.loads(done.stdout)
            self.assertEqual((state["screen"], state["credits"]), ("play", 0))
            self.assertIn("read-only", state["faults"][0].lower())
        self.assertEqual(self.report("books")["credits"], 2)

    def test_an_overwritten_database_is_kept_and_the_cabinet_starts(self):
        with self.cabinet() as cabinet:
            cabinet.send("press coin1")
        self.database.write_text("mashed")
        self.assertEqual(self.command("books").returncode, 1)
        with self.cabinet() as cabinet:
            state = cabinet.state()
        self.assertEqual((state["screen"], state["credits"]), ("title", 0))
        self.assertIn("damaged", state["faults"][0])
        self.assertEqual((self.folder / "damaged-1.db").read_text(), "mashed")
        self.assertEqual(self.report("books")["lifetime"]["gaps"], 1)

    def test_a_newer_database_is_refused_on_screen(self):
        self.cabinet().stop()
        self.sql("PRAGMA user_version = 99")
        before = self.database.read_bytes()
        with self.cabinet() as cabinet:
            self.assertIn("newer release", " ".join(strings(cabinet.state("press coin1"))))
        self.assertEqual(self.database.read_bytes(), before)

    def assert_refunded_and_banked(self, score):
        with self.cabinet() as cabinet:
            state = cabinet.state()
        self.assertEqual((state["screen"], state["credits"]), ("title", 1))
        self.assertEqual(self.report("books")["lifetime"]["credits"]["refunded"], 1)
        self.assertEqual([entry["score"] for entry in self.report("scores")], [score])

    def test_a_save_that_does_not_load_is_refunded(self):
        with self.cabinet() as cabinet:
            score = self.start_paid_game(cabinet)
        self.sql("UPDATE snapshot SET data = substr(data, 1, 60)")
        self.assert_refunded_and_banked(score)

    def crash_twice(self, program):
        for fatal in (signal.SIGSEGV, signal.SIGABRT):
            cabinet = self.cabinet(program)
            self.assertEqual(cabinet.state()["screen"], "pause")
            resource.prlimit(cabinet.process.pid, resource.RLIMIT_CORE, (0, 0))
            cabinet.process.send_signal(fatal)
            self.assertEqual(cabinet.process.wait(), -fatal)
            cabinet.kill()

    def test_a_save_that_crashes_twice_is_refunded(self):
        with self.cabinet() as cabinet:
            score = self.start_paid_game(cabinet)
        self.crash_twice([PROGRAM])
        self.assert_refunded_and_banked(score)
        self.assertEqual(list(self.folder.glob("crashed*")), [])

    def test_a_save_that_crashes_is_given_up_on_a_read_only_disk_too(self):
        with self.cabinet() as cabinet:
            self.start_paid_game(cabinet)
        program = [*self.read_only(), "env", f"RUNTIME_DIRECTORY={self.scratch}", PROGRAM]
        self.crash_twice(program)
        for _ in range(2):
            with self.cabinet(program) as cabinet:
                state = cabinet.state("wait 5")
            self.assertEqual((state["screen"], state["credits"]), ("title", 0))


class Commands(StateFolder):
    def test_a_backup_of_a_running_cabinet_restores_all_of_it(self):
        file = self.scratch / "a backup?#.db"
        with self.cabinet() as cabinet:
            score = self.start_paid_game(cabinet)
            quit_and_sign(cabinet, "AMY")
            cabinet.state("press coin2")
            books, scores = self.report("books"), self.report("scores")
            self.assertEqual(self.command("backup", file).returncode, 0)
            self.assertIn("in use", self.command("restore", file).stderr)
            self.assertEqual(self.command("backup", self.database).returncode, 1)
        self.folder = self.scratch / "another"
        self.assertEqual(self.command("restore", NO_SETTINGS).returncode, 1)
        self.assertEqual(self.command("restore", file).returncode, 0)
        self.assertEqual(self.report("scores"), scores)
        restored = self.report("books")["lifetime"]
        for name in books["lifetime"].keys() - {"credits", "gaps"}:
            self.assertEqual(restored[name], books["lifetime"][name], name)
        self.assertEqual([restored[name] for name in ("money", "pulses", "plays")], [125, 2, 1])
        self.assertEqual((scores[0]["initials"], scores[0]["score"]), ("AMY", score))
        self.assertTrue(scores[0]["time"].startswith("2027-01-01T12:0"))

        self.command("scores", "--replays", self.scratch, check=True)
        replayed = spudcade("replay", self.scratch / f"{GAME}-01.replay")
        self.assertEqual(json.loads(replayed.stdout)["score"], score)

    def test_a_backup_says_that_it_leaves_out_the_links_database(self):
        self.cabinet().stop()
        self.assertNotIn("link.db", self.command("backup", self.scratch / "one", check=True).stderr)
        (self.folder / "link").mkdir()
        (self.folder / "link" / "link.db").touch()
        self.assertIn("link.db is left out", self.command("backup", self.scratch / "two").stderr)

    def test_a_report_that_cannot_be_written_fails(self):
        self.cabinet().stop()
        with open("/dev/full", "w") as full:
            done = subprocess.run([PROGRAM, "books", "--csv", f"--config={NO_SETTINGS}",
                                   f"--state-dir={self.folder}"],
                                  stdout=full, stderr=subprocess.PIPE)
        self.assertEqual((done.returncode, done.stderr.count(b"No space left")), (1, 1))

    def test_reports_tell_an_empty_cabinet_from_a_wrong_folder(self):
        self.assertEqual(self.command("books").returncode, 1)
        self.folder.mkdir()
        self.assertEqual(self.report("books")["lifetime"]["money"], 0)
        self.assertEqual(self.report("scores"), [])
        self.assertEqual(self.command("books", "--period", 3).returncode, 1)
        self.assertEqual(self.command("books", "--json", "--csv").returncode, 2)
        self.assertEqual(list(self.folder.iterdir()), [])


class PeoplesText(StateFolder):
    def test_names_stay_text_in_csv_json_logs_and_on_screen(self):
        with self.cabinet() as cabinet:
            self.start_paid_game(cabinet)
            quit_and_sign(cabinet, "AMY")
        cells = {"=1+1": "\"'=1+1\"", '";--': '""";--"', "%s%n": '"%s%n"', "1E3": "\"'1E3\""}
        for text, cell in cells.items():
            with self.subTest(text):
                self.sql(f"UPDATE scores SET initials = '{text}'")
                name = f"--set=cabinet.name={text}"
                self.assertEqual(self.report("scores")[0]["initials"], text)
                self.assertIn(f"{GAME},{cell},", self.command("scores", "--csv").stdout)
                self.assertIn(f"cabinet,{cell},", self.command("books", "--csv", name).stdout)
                self.assertIn(f'"name":{json.dumps(text)}',
                              self.command("books", "--json", name).stdout)
                with Cabinet(settings={"cabinet.name": text, "audio.volume": text}) as cabinet:
                    self.assertIn(text, strings(cabinet.state("wait 120")))
                self.assertIn(f"not '{text}'", cabinet.log)
