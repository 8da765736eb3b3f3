"""boot-lines, on boot files like those of Raspberry Pi OS."""

import tempfile
import unittest
from pathlib import Path

from cabinet import NO_SETTINGS, ROOT, spudcade

CONFIG = """# For more options see the documentation
dtparam=audio=on
dtoverlay=vc4-kms-v3d
#disable_splash=1

[cm4]
otg_mode=1
"""
CMDLINE = "console=serial0,115200 console=tty1 root=PARTUUID=12345678-02 rootwait\n"
QUIET = "quiet loglevel=1 logo.nologo consoleblank=0 vt.global_cursor_default=0"
START = "# Spudcade's lines, which 'spudcade boot-lines' rewrites\n[all]\n"
END = "# End of Spudcade's lines\n"


class BootLines(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.config, self.cmdline = self.folder / "config.txt", self.folder / "cmdline.txt"
        self.config.write_text(CONFIG)
        self.cmdline.write_text(CMDLINE)

    def apply(self, board, *options, status=0):
        done = spudcade("boot-lines", f"--config={NO_SETTINGS}", f"--boot-dir={self.folder}",
                        f"--set=cabinet.board={board}", *options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def refuse(self, board, cause):
        before = self.files()
        self.assertIn(cause, self.apply(board, status=1))
        self.assertEqual(self.files(), before)

    def test_it_shows_the_change_and_keeps_the_old_files(self):
        shown = self.apply("official-7")
        self.assertEqual(self.config.read_text(),
                         f"{CONFIG}\n{START}dtoverlay=vc4-kms-dsi-7inch\ndisable_splash=1\n{END}")
        self.assertEqual(self.cmdline.read_text(), f"{CMDLINE[:-1]} {QUIET}\n")
        self.assertEqual(self.files()["config.txt.backup-1"].decode(), CONFIG)
        self.assertEqual(self.files()["cmdline.txt.backup-1"].decode(), CMDLINE)
        self.assertIn("+ dtoverlay=vc4-kms-dsi-7inch\n", shown)
        self.assertIn(f"- {CMDLINE}+ {CMDLINE[:-1]} {QUIET}\n", shown)
        self.assertNotIn("otg_mode", shown)

    def test_a_second_run_changes_nothing_whatever_the_board(self):
        for preset in (ROOT / "board-config/boards").iterdir():
            self.apply(preset.stem)
            before = self.files()
            self.assertIn("already", self.apply(preset.stem))
            self.assertEqual(self.files(), before)

    def test_a_dry_run_only_shows(self):
        before = self.files()
        self.assertIn("+ disable_splash=1\n", self.apply("hdmi-tv", "--dry-run"))
        self.assertEqual(self.files(), before)

    def test_another_board_replaces_the_lines_where_they_stand(self):
        self.apply("official-7")
        self.config.write_text(self.config.read_text() + "gpu_mem=64\n")
        shown = self.apply("hyperpixel-4").splitlines()
        self.assertEqual([line for line in shown if line[0] in "+-"],
                         ["- dtoverlay=vc4-kms-dsi-7inch", "+ dtoverlay=vc4-kms-dpi-hyperpixel4"])
        self.assertTrue(self.config.read_text().endswith(f"{END}gpu_mem=64\n"))
        self.assertEqual(self.files()["config.txt.backup-1"].decode(), CONFIG)
        self.assertIn(b"dsi-7inch", self.files()["config.txt.backup-2"])

    def test_the_controls_add_theirs(self):
        self.apply("hdmi-tv", "--set=cabinet.controls=gpio-keys")
        self.assertEqual(self.config.read_text().count("\ndtoverlay=gpio-key,"), 11)

    def test_a_line_counts_only_if_it_applies_to_every_board(self):
        for text, count in (("dtoverlay=vc4-kms-v3d,cma-256\n", 0),
                            ("[pi4]\n[all]\n  dtoverlay=vc4-kms-v3d \n", 0),
                            ("[pi4]\ndtoverlay=vc4-kms-v3d\n", 1),
                            ("dtoverlay=vc4-kms-v3d-pi4\n", 1), ("", 1)):
            self.config.write_text(text)
            self.apply("hdmi-tv")
            block = self.config.read_text().split(START)[1]
            self.assertEqual(block.count("vc4-kms-v3d"), count, text)

    def test_files_saved_on_windows_keep_their_line_ends(self):
        self.config.write_bytes(b"arm_boost=1\r\ndtoverlay=vc4-kms-v3d")
        self.cmdline.write_bytes(b"root=/dev/sda2 \r\n\r\n")
        self.apply("hdmi-tv")
        self.assertEqual(self.config.read_bytes().decode().split("\r\n"),
                         f"arm_boost=1\ndtoverlay=vc4-kms-v3d\n\n{START}disable_splash=1\n{END}"
                         .split("\n"))
        self.assertEqual(self.cmdline.read_bytes().decode(), f"root=/dev/sda2 {QUIET} \r\n\r\n")
        self.assertIn("already", self.apply("hdmi-tv"))

    def test_lone_carriage_returns_and_a_byte_order_mark_are_mended(self):
        self.apply("official-7")
        plain = self.config.read_bytes(), self.cmdline.read_bytes()
        for start, end in (("", "\r"), ("\ufeff", "\n")):
            self.config.write_bytes((start + CONFIG.replace("\n", end)).encode())
            self.cmdline.write_bytes((start + CMDLINE.replace("\n", end)).encode())
            before = self.config.read_bytes()
            self.assertIn("rewritten without", self.apply("official-7"))
            self.assertEqual((self.config.read_bytes(), self.cmdline.read_bytes()), plain)
            self.assertIn(before, self.files().values())

    def test_kernel_options_are_replaced_by_key(self):
        self.cmdline.write_text('loglevel=7 quietly note="a consoleblank=9" quiet -- single')
        self.apply("x86-kiosk")
        self.assertEqual(self.cmdline.read_text(),
                         'loglevel=1 quietly note="a consoleblank=9" quiet consoleblank=0 '
                         "vt.global_cursor_default=0 -- single")

    def test_any_fault_leaves_both_files_alone(self):
        self.refuse("oficial-7", "official-7")
        self.refuse("none", "set [cabinet] board")
        self.cmdline.write_text("\nroot=/dev/sda2\n")
        self.refuse("hdmi-tv", "cmdline.txt:1: ")
        self.cmdline.write_text(CMDLINE, encoding="utf-16")
        self.refuse("hdmi-tv", "cmdline.txt: not plain text")
        self.cmdline.unlink()
        self.refuse("hdmi-tv", "cmdline.txt: No such file")
        self.config.write_text(f"arm_boost=1\n{START}gpu_mem=64\n")
        self.refuse("hdmi-tv", "config.txt:2: ")
