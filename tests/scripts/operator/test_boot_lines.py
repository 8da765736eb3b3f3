"""boot-lines, on boot files like those of Raspberry Pi OS."""

import re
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
KMS = "dtoverlay=vc4-kms-v3d"
GPIO_KEYS = "--set=cabinet.controls=gpio-keys"


class BootLines(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" [boot]")))
        self.config, self.cmdline = self.folder / "config.txt", self.folder / "cmdline.txt"
        self.config.write_text(CONFIG)
        self.cmdline.write_text(CMDLINE)

    def apply(self, board, *options, status=0):
        done = spudcade("boot-lines", f"--config={NO_SETTINGS}", f"--boot-dir={self.folder}",
                        f"--set=cabinet.board={board}", *options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr if status else done.stdout

    def files(self):
        return {str(path.relative_to(self.folder)): path.read_bytes()
                for path in self.folder.rglob("*") if path.is_file()}

    def refuse(self, board, cause, *options):
        before = self.files()
        self.assertIn(cause, self.apply(board, *options, status=1))
        self.assertEqual(self.files(), before)

    def lay_out(self, config, others=None):
        for name, text in {"config.txt": config, "cmdline.txt": CMDLINE, **(others or {})}.items():
            (self.folder / name).parent.mkdir(exist_ok=True)
            (self.folder / name).write_text(text)

    def settle(self, board, *options):
        """Applies it, and sees that a second run has nothing to do."""
        shown = self.apply(board, *options)
        self.assertIn("already", self.apply(board, *options))
        return shown

    def block(self):
        return self.config.read_text().split(START)[1].split(END)[0].splitlines()

    def test_it_shows_the_change_and_keeps_the_old_files(self):
        shown = self.apply("official-7")
        self.assertEqual(self.config.read_text(),
                         f"{CONFIG}\n{START}display_auto_detect=1\ndisable_splash=1\n{END}")
        self.assertEqual(self.cmdline.read_text(), f"{CMDLINE[:-1]} {QUIET}\n")
        self.assertEqual(self.files()["config.txt.backup-1"].decode(), CONFIG)
        self.assertEqual(self.files()["cmdline.txt.backup-1"].decode(), CMDLINE)
        self.assertIn("+ display_auto_detect=1\n", shown)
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
                         ["- display_auto_detect=1", "+ dtoverlay=vc4-kms-dpi-hyperpixel4"])
        self.assertTrue(self.config.read_text().endswith(f"{END}gpu_mem=64\n"))
        self.assertEqual(self.files()["config.txt.backup-1"].decode(), CONFIG)
        self.assertIn(b"display_auto_detect", self.files()["config.txt.backup-2"])

    def test_the_controls_add_theirs(self):
        self.apply("hdmi-tv", "--set=cabinet.controls=gpio-keys")
        self.assertEqual(self.config.read_text().count("\ndtoverlay=gpio-key,"), 11)
        for controls, keys, leds in (("gpio-two-sticks", 18, 0), ("gpio-money", 9, 3)):
            self.apply("hdmi-tv", f"--set=cabinet.controls={controls}")
            self.assertEqual([self.config.read_text().count(f"\ndtoverlay=gpio-{kind},")
                              for kind in ("key", "led")], [keys, leds])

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
        self.cmdline.write_text('root=/dev/sda2 note="left open\n')
        self.refuse("hdmi-tv", "cmdline.txt:1: a quotation mark is never closed")
        self.cmdline.write_text(CMDLINE, encoding="utf-16")
        self.refuse("hdmi-tv", "cmdline.txt: not plain text")
        self.cmdline.unlink()
        self.refuse("hdmi-tv", "cmdline.txt: No such file")
        self.config.write_text(f"arm_boost=1\n{START}gpu_mem=64\n")
        self.refuse("hdmi-tv", "config.txt:2: ")

    def test_the_old_display_driver_is_replaced_wherever_it_is(self):
        self.lay_out("[pi4]\ndtoverlay=vc4-fkms-v3d\n[all]\ninclude more.txt\n",
                     {"more.txt": "gpu_mem=64\n  dtoverlay=vc4-fkms-v3d,cma-128\n"})
        self.assertEqual(self.settle("hdmi-tv").count("replaces this old display driver"), 2)
        self.assertTrue(self.config.read_text().startswith("[pi4]\n#dtoverlay=vc4-fkms-v3d\n"))
        self.assertEqual(self.files()["more.txt"],
                         b"gpu_mem=64\n  #dtoverlay=vc4-fkms-v3d,cma-128\n")
        self.assertIn("more.txt.backup-1", self.files())
        self.assertIn(KMS, self.block())

    def test_included_files_are_read_in_place_and_under_their_filters(self):
        others = {"kms.txt": f"{KMS},cma-128\n", "all.txt": f"[all]\n{KMS},cma-128\n",
                  "nested.txt": "include sub/kms.txt\n", "sub/kms.txt": f"{KMS}:cma-128\n",
                  "pi5.txt": "[pi5]\n"}
        for text, added in (("include kms.txt\n", False), ("include /nested.txt\n", False),
                            (f"include absent.txt\n{KMS}\n", False),
                            ("[pi4]\ninclude all.txt\n", True), ("#include kms.txt\n", True),
                            (f"include pi5.txt\n{KMS},cma-128\n", True),
                            ("[none]\n[pi4]\ninclude all.txt\n", True)):
            self.lay_out(text, others)
            self.settle("hdmi-tv")
            self.assertEqual(KMS in self.block(), added, text)
        self.assertEqual({name: self.files()[name].decode() for name in others}, others)
        self.lay_out("include config.txt\n")
        self.refuse("hdmi-tv", "include itself")

    def test_an_overlay_for_one_board_is_not_loaded_twice_there(self):
        self.lay_out(f"[pi4]\n{KMS}\n")
        self.settle("hdmi-tv")
        self.assertEqual(self.config.read_text().splitlines().count(KMS), 1)

    def test_the_last_value_of_a_setting_is_the_presets(self):
        self.lay_out("disable_splash=1\n[pi4]\ndisable_splash=0\n")
        self.settle("hdmi-tv")
        self.assertIn("disable_splash=1", self.block())
        self.lay_out(self.config.read_text() + "disable_splash=0\n")
        self.assertIn("would undo", self.settle("hdmi-tv"))
        self.assertTrue(self.config.read_text().endswith(f"{END}#disable_splash=0\n"))

    def test_the_options_go_in_each_file_that_the_firmware_may_read(self):
        names = ("cmdline.txt", "a.txt", "b.txt", "os/cmdline.txt", "os/a.txt", "bare/cmdline.txt")
        systems = dict.fromkeys(("kernel8.img", "pi.dtb", "os/kernel8.img", "os/pi.dtb"), "")
        for text, edited in (("cmdline=b.txt\ncmdline=a.txt\n", {"a.txt"}),
                             ("[pi4]\ncmdline=a.txt\n[pi5]\ncmdline=c.txt",
                              {"cmdline.txt", "a.txt"}),
                             ("[none]\ncmdline=a.txt\n", {"cmdline.txt"}),
                             ("os_prefix=os/\n", {"os/cmdline.txt"}),
                             ("os_prefix=os/\ncmdline=a.txt\n", {"os/a.txt"}),
                             ("os_prefix=os/\ncmdline=/a.txt\n", {"a.txt"}),
                             ("os_prefix=bare/\n", {"cmdline.txt"})):
            self.lay_out(text, dict.fromkeys(names, CMDLINE) | systems)
            self.settle("hdmi-tv")
            self.assertEqual({name for name in names if b"quiet" in self.files()[name]},
                             edited, text)
        for name, cause in (("absent.txt", "absent.txt: No such file"), ("../a.txt", "leads out"),
                            ("config.txt", "both as settings")):
            self.lay_out(f"cmdline={name}\n")
            self.refuse("hdmi-tv", cause)

    def test_a_panel_on_the_header_turns_off_the_interfaces_there(self):
        text = "dtparam=i2c_arm=on\ndtparam=spi,audio=on,i2s=1 # mine\n[pi4]\nenable_uart=1\n"
        self.lay_out(text)
        self.settle("hdmi-tv", GPIO_KEYS)
        self.assertTrue(self.config.read_text().startswith(text))
        self.assertEqual(self.settle("hyperpixel-4").count("turned off"), 3)
        self.assertTrue(self.config.read_text().startswith(
            "dtparam=i2c_arm=off\ndtparam=spi=off,audio=on,i2s=off # mine\n[pi4]\nenable_uart=0\n"))
        self.refuse("hyperpixel-4", "choose controls that use USB", GPIO_KEYS)

    def test_a_pin_with_two_uses_is_refused(self):
        for text, cause in (("dtoverlay=gpio-led,gpio=27,label=spudcade-coins", "txt:1: GPIO 27"),
                            ("[pi4]\ndtoverlay=gpio-fan\ndtparam=gpiopin=17", "txt:2: GPIO 17"),
                            ("dtoverlay=gpio-poweroff", "txt:1: GPIO 26"),
                            ("dtparam=spi=on\ndtoverlay=gpio-led,gpio=8", "txt:1: GPIO 8")):
            self.lay_out(text)
            self.refuse("hdmi-tv", cause, GPIO_KEYS)
        self.lay_out("dtoverlay=w1-gpio")
        self.refuse("hyperpixel-4", "GPIO 4 has two uses")

    def test_pins_that_only_seem_shared_are_accepted(self):
        for text in ("dtparam=spi=on\ndtparam=spi=off\ndtoverlay=gpio-led,gpio=8",
                     "[none]\ndtoverlay=gpio-led,gpio=27", "dtparam=i2s=on\ndtoverlay=max98357a",
                     "[pi4]\ndtoverlay=gpio-led,gpio=4\n[pi5]\ndtoverlay=w1-gpio",
                     "dtoverlay=gpio-key,gpio=17,keycode=6,label=coin"):
            self.lay_out(text)
            self.settle("hdmi-tv", GPIO_KEYS)

    def test_the_manuals_inhibit_pin_is_free(self):
        lines = re.findall(r"dtoverlay=gpio-led,gpio=\d[^`\s]*",
                           "".join(page.read_text() for page in (ROOT / "docs").glob("*.md")))
        self.assertTrue(lines)
        for line in lines:
            self.lay_out(f"dtparam=i2c_arm=on,spi=on,i2s=on\nenable_uart=1\n{line}\n")
            self.settle("hdmi-tv", GPIO_KEYS)

    def test_the_firmware_is_left_to_find_a_dsi_panel(self):
        for board in ("official-7", "touch-display-2"):
            self.lay_out(f"{KMS}\n{START}dtoverlay=vc4-kms-dsi-7inch\n{END}")
            self.settle(board)
            self.assertEqual(self.block(), ["display_auto_detect=1", "disable_splash=1"])
            self.lay_out(f"{KMS}\ndisplay_auto_detect=0\ndtoverlay=vc4-kms-dsi-7inch,invx\n")
            self.settle(board)
            self.assertEqual(self.block(), ["disable_splash=1"])
