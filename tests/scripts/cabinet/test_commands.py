"""The command line, `simulate` and `replay`."""

import json
import tempfile
import unittest
from pathlib import Path

from cabinet import spudcade
from visitor import GAMES

COMMANDS = ("run", "check-config", "simulate", "replay", "books", "scores", "doctor", "backup",
            "restore")


class CommandLine(unittest.TestCase):
    def test_help_and_version_work_everywhere(self):
        for command in ((), *zip(COMMANDS)):
            for flag, expected in (("--help", "--state-dir"), ("--version", "spudcade 2.")):
                done = spudcade(*command, flag)
                self.assertEqual((done.returncode, done.stderr), (0, ""), command)
                self.assertIn(expected, done.stdout)

    def test_wrong_usage_is_2_and_bad_input_is_1(self):
        for status, cause, *words in (
                (2, 'unknown command "frob"', "frob"),
                (2, "unknown option --frob", "simulate", "--frob"),
                (2, "--seed needs a value", "simulate", "mash-match", "--seed"),
                (2, "needs GAME", "simulate"),
                (2, 'unexpected argument "b"', "replay", "a", "b"),
                (2, "random, casual, expert", "simulate", "mash-match", "--player=good"),
                (2, "--runs must be", "simulate", "mash-match", "--player=random", "--runs=0"),
                (1, "there are mash-match", "simulate", "pong", "--player=random"),
                (1, "at level 999", "simulate", "mash-match", "--player=random", "--level=999"),
                (1, "absent: No such file", "--state-dir", "x", "replay", "absent"),
                (1, "not a Spudcade replay", "replay", __file__)):
            done = spudcade(*words)
            self.assertEqual((done.returncode, done.stdout), (status, ""), words)
            self.assertIn(cause, done.stderr)

    def test_a_recording_gives_its_line_again(self):
        for game in GAMES:
            with self.subTest(game=game), tempfile.TemporaryDirectory() as folder:
                level = 2 if game == "mash-match" else 1
                lines = spudcade("simulate", game, "--player=casual", f"--level={level}",
                                 "--seed=8", "--runs=2",
                                 f"--record={folder}/new").stdout.splitlines()
                line = json.loads(lines[1])
                self.assertEqual((line["seed"], line["reached"]), (9, level))
                self.assertEqual("stars" in line, game == "mash-match")
                recording = Path(folder, "new", f"{game}-9.replay")
                self.assertEqual(json.loads(spudcade("replay", recording).stdout), line)

                damaged = bytearray(recording.read_bytes())
                damaged[-1] ^= 2
                recording.write_bytes(damaged)
                done = spudcade("replay", recording)
                self.assertEqual(done.returncode, 1)
                self.assertRegex(done.stderr, r"tick \d+")
