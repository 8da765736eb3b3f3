"""Each input at its limit, just past it and far past it, as docs/limits.md states them."""

import json
import os
import socket
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from cabinet import CAPS, PROGRAM, ROOT, Cabinet, strings, uncrashed
from ledger import LINK, Ledger
from operator_steps import Operator
from pictures import jpeg, png, png_chunk

KIB, MIB = 1 << 10, 1 << 20
HERE = ("--config=spudcade.ini", "--state-dir=state")
RUN = ("run", "--headless=800x480", "--script=-", *HERE)
LEVEL = (ROOT / "assets/mash-match/levels/world-1/01.ini").read_bytes()
PO = b'msgid "Play"\nmsgstr "Gioca"\n'
DOT = png(1, 1, bytes(5))
NO_FILES = {"a device": lambda path: path.symlink_to("/dev/zero"), "a pipe": os.mkfifo,
            "a folder": Path.mkdir}


def padded(text):
    """Makes a sound text file of any size."""
    def make(size):
        return (text + (b"#" * 500 + b"\n") * (size // 500 + 1))[:size - 1] + b"\n"
    return make


def listed(form, count):
    return ",".join(form.format(i + 1, 3 * i + 3) for i in range(count))


def endless_png():
    """One pixel, and then 16 GB of zeros."""
    packer = zlib.compressobj()
    first, other = (packer.compress(bytes(MIB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "12")
    return DOT[:33] + png_chunk(b"IDAT" + first + other * 16_000) + png_chunk(b"IEND")


class Limits(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.write("spudcade.ini", b"")

    def write(self, name, content=b"", size=None):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        os.truncate(path, size or len(content))
        return path

    def capped(self, *words, program=PROGRAM, script=""):
        return uncrashed(subprocess.run([*CAPS, program, *words], input=script, cwd=self.folder,
                                        capture_output=True, text=True, timeout=120))

    def assert_taken(self, done):
        self.assertEqual(done.returncode, 0, done.stderr)

    def assert_refused(self, done, pattern):
        self.assertNotEqual(done.returncode, 0)
        self.assertRegex(done.stderr, pattern)

    def cabinet(self):
        return Cabinet(program=(*CAPS, PROGRAM), cwd=self.folder, config=["spudcade.ini"],
                       state_dir="state", usb=self.folder / "stick")

    def test_files(self):
        # Nothing listens on a socket that is only bound.
        port = self.enterContext(socket.socket())
        port.bind(("127.0.0.1", 0))
        fleet = (LINK, "fleet", *HERE, "--set=link.username=bar", "--set=link.password_file=word",
                 f"--set=link.broker=mqtts://127.0.0.1:{port.getsockname()[1]}")
        with self.cabinet() as cabinet:
            cabinet.send("press coin1", "wait 5")
        books = self.capped("books", "--json", *HERE).stdout
        self.assert_taken(self.capped("backup", "copy.db", *HERE))
        # The file, the command, the limit, how the limit is said, and a sound file of any size.
        for name, command, limit, words, sound in (
            ("a.ini", (PROGRAM, "check-config", "a.ini"), 64 * KIB, "64 KiB", padded(b"")),
            ("level.ini", (PROGRAM, "shelf", "mash-match", "import", "level.ini", *HERE), 64 * KIB,
             "64 KiB", padded(LEVEL)),
            ("po/it.po", (PROGRAM, "check-config", "po/it.po"), 2 * MIB, "2097152", padded(PO)),
            ("route/books.json", (PROGRAM, "books", "--route=route"), MIB, "1048576",
             books.encode().ljust),
            ("a.replay", (PROGRAM, "replay", "a.replay"), 2050 * KIB, "2099200", None),
            ("copy.db", (PROGRAM, "restore", "copy.db", *HERE), 512 * MIB, "512 MiB", None),
            ("word", fleet, KIB, "1024", None),
            ("ca.crt", (*fleet, "--set=link.password_file=spudcade.ini",
                        "--set=link.ca_file=ca.crt"), MIB, "1048576", None),
        ):
            def attempt(command=command):
                return self.capped(*command[1:], program=command[0])

            named = {"word": "password_file"}.get(name, name)
            path = self.folder / name
            if sound:
                with self.subTest(name, size=limit):
                    self.write(name, sound(limit))
                    self.assert_taken(attempt())
            path.touch()
            for size in limit + 1, 4 << 30:
                with self.subTest(name, size=size):
                    os.truncate(path, size)
                    self.assert_refused(attempt(), f"{named}:.* {words}")
            for kind, make in NO_FILES.items():
                with self.subTest(name, kind=kind):
                    path.unlink()
                    make(path)
                    self.assert_refused(attempt(), f"{named}: .*not a (regular )?file|no cabinet's")
        self.assertEqual(self.capped("books", "--json", *HERE).stdout, books)

    def test_a_large_file_that_is_no_backup_is_not_read(self):
        self.write("film.db", size=500 * MIB)
        self.assert_refused(self.capped("restore", "film.db", *HERE), "not a Spudcade database")

    def test_what_settings_hold(self):
        # Makes a file with so many of something; the most; and how that is said.
        for make, most, words in (
            (lambda n: "#" * n, 1000, "1000 bytes"),
            (lambda n: "[audio]\n" + "\n# loud\nvolume = 5\n" * (n - 1), 2000, "2000 lines"),
            (lambda n: "[cabinet]\nname = " + "क" * n, 85, "most is 255"),
            (lambda n: "[schedule.a]\nmode = free\ndays = mon\ntitle = " + "क" * n, 33, "is 99"),
            (lambda n: "[credits]\nbonus = " + listed("{}:{}", n), 6, "6 deals"),
            (lambda n: "[hours]\nmonday = " + listed("1{0}:00-1{0}:30", n), 3, "3 spans"),
            (lambda n: "[buttons]\na = " + listed("KEY_F{}", n), 12, "12 switches"),
            (lambda n: "[schedule.a]\nmode = free\ndates = " + listed("2027-01-{:02}", n), 20,
             "20 dates"),
            (lambda n: "".join(f"[schedule.s{i}]\nmode = free\ndays = mon\n" for i in range(n)),
             12, "12 schedules"),
        ):
            with self.subTest(words):
                self.write("a.ini", make(most).encode() + b"\n")
                self.assert_taken(self.capped("check-config", "a.ini"))
                self.write("a.ini", make(most + 1).encode() + b"\n")
                self.assert_refused(self.capped("check-config", "a.ini"), rf"a.ini:\d+: .*{words}")

    def test_a_cabinet_opens_whatever_its_settings_files_are(self):
        self.write("mistakes.ini", b"x\n" * 2000)
        self.write("lines.ini", b"x\n" * 32 * KIB)
        self.write("huge.ini", size=4 << 30)
        os.mkfifo(self.folder / "pipe.ini")
        names = "lines.ini", "huge.ini", "pipe.ini", "mistakes.ini"
        done = self.capped(*RUN, *(f"--config={name}" for name in names), script="state\n")
        self.assert_taken(done)
        for name in names:
            self.assertIn(f"{name}:", done.stderr)

    def test_command_lines_and_scripts(self):
        def path(length):
            return ("folder/" * length)[:length - 1] + "x"

        for attempt, most, words in (
            (lambda n: self.capped(*RUN, f"--state-dir={path(n)}"), 768, "768 bytes"),
            (lambda n: self.capped("check-config", *HERE, *["--set=audio.volume=5"] * n), 64, "64"),
            (lambda n: self.capped("check-config", *HERE[:1], "--set=scores.blocked_words="
                                   + ("abc," * n)[:n]), 1000, "1000 bytes"),
            (lambda n: self.capped(*RUN, script="wait 1".ljust(n)), 1023, "1023 bytes"),
        ):
            with self.subTest(words):
                self.assert_taken(attempt(most))
                self.assert_refused(attempt(most + 1), words)
        self.assert_refused(self.capped("replay", path(767)), "x: No such file")
        self.assert_refused(self.capped(*RUN, "--script=/dev/zero"), "/dev/zero:1: ")

    def test_a_script_has_any_number_of_lines(self):
        done = self.capped(*RUN, script="\n" * 1_000_000 + "wait 0\n" * 50_000 + "jump\n")
        self.assert_refused(done, "-:1050001: no verb 'jump'")

    def test_panels_and_their_shots(self):
        def attempt(size, script):
            return self.capped(*RUN, f"--headless={size}", script=script)

        self.assert_taken(attempt("8192x8192", "state"))
        for size in "8193x64", "64x8193", "99999999999x64":
            self.assert_refused(attempt(size, "state"), "64 to 8192 a side")
        self.assert_taken(attempt("8192x64", "shot a.png"))
        for verb in "shot", "gpu-shot":
            self.assert_refused(attempt("8192x8192", f"{verb} b.png"), "-:1: .* needs 768 MiB")

    def test_a_route(self):
        with self.cabinet() as cabinet:
            cabinet.send("press coin1", "wait 5")
        books = json.loads(self.capped("books", "--json", *HERE).stdout)
        self.assertGreater(books["lifetime"]["money"], 0)
        for numbers, status in (range(1000), 0), ([1000], 1):
            for number in numbers:
                self.write(f"route/a/b/c/{number}/books.json",
                           json.dumps(books | {"cabinet": f"{number:032x}"}).encode())
            done = self.capped("books", "--route=route", "--json")
            self.assertEqual(done.returncode, status, done.stderr)
            self.assertEqual(json.loads(done.stdout)["totals"][0]["lifetime"],
                             1000 * books["lifetime"]["money"])
        self.assertRegex(done.stderr, "books.json: a route has at most 1000 cabinets; it is left")

    def test_music(self):
        for shipped in (Path(PROGRAM).parent / "share").iterdir():
            (self.folder / shipped.name).symlink_to(shipped)
        self.write("new/sound/instruments.txt", padded(b"")(64 * KIB))
        causes = {"large": "limit of 65536 bytes", "huge": "limit of 65536 bytes"}
        self.write("new/sound/large.tune", size=64 * KIB + 1)
        self.write("new/sound/huge.tune", size=4 << 30)
        for kind, make in NO_FILES.items():
            make(self.folder / f"new/sound/{kind}.tune")
            causes[kind] = "not a regular file"
        done = self.capped(f"SPUDCADE_DATA_DIR={self.folder}", PROGRAM, *RUN, program="env")
        self.assert_taken(done)
        self.assertNotIn("instruments", done.stderr)
        for name, cause in causes.items():
            self.assertRegex(done.stderr, f"{name}.tune: .*{cause}")

    def test_pictures(self):
        # The picture, its file's size, and the fault that it gives.
        for content, size, fault in (
            (jpeg(16320, 12240), None, None),
            (jpeg(16000, 15700), None, "250 megapixels"),
            (DOT, 128_000_000, None),
            (DOT, 128_000_001, "128 MB"),
            (DOT, 4 << 30, "128 MB"),
            (png(8000, 5001, b""), None, "40 megapixels"),
            (jpeg(8, 8, markers=b"\xFF\xE1\0\2" * 1_000_000), None, None),
            (endless_png(), None, "Too much image data"),
        ):
            with self.subTest(size=size or len(content), fault=fault):
                self.write("logo.png", content, size)
                with self.cabinet() as cabinet:
                    faults = cabinet.state("wait 60")["faults"]
                self.assertRegex("".join(faults), f"logo.png: .*{fault}" if fault else "^$")

    def test_a_years_backups_of_a_route_offer_the_newest_of_each_cabinet_first(self):
        for cabinet in range(20):
            for week in range(52):
                self.write(f"stick/Bar-{cabinet:02}_2027-week-{week:02}.db")
        with self.cabinet() as cabinet:
            operator = Operator(cabinet)
            operator.enter()
            operator.use("page.backup", "page.restore")
            offered = []
            while len(offered) < 20:
                offered += [text for text in strings(cabinet.state("wait 9")) if ".db" in text]
                operator.use("sheet.next")
        self.assertEqual(sorted(offered[:20]), [f"Bar-{i:02} 2027-week-51.db" for i in range(20)])

    def test_levels_on_a_stick(self):
        for count, words in (1000, "on the stick: 1."), (1001, "limit of 1000 files"):
            for number in range(count):
                self.write(f"stick/spudcade-levels/{number}.ini", LEVEL)
            with self.cabinet() as cabinet:
                operator = Operator(cabinet)
                operator.enter()
                operator.use("page.shelf", "import.mash-match")
                self.assertIn(words, " ".join(strings(cabinet.state("wait 30"))))

    def test_a_ledger_servers_replies(self):
        def reply(filling):
            return json.dumps({"result": {"status": "success", "more": filling}}).encode()

        with Ledger() as ledger:
            options = [f"--set={key}={value}" for key, value in ledger.settings().items()]
            self.assert_taken(self.capped(*RUN, *options))
            for body in reply(" " * 8 * MIB), b"[" + b"{}," * 2 * MIB + b"{}]":
                ledger.meddle = lambda *_, body=body: body
                self.assert_refused(self.capped("payments", *HERE, *options, program=LINK),
                                    "over 8 MiB or 200000 values")
