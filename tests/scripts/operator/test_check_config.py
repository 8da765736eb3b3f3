"""check-config, the presets, and the files that are made from the settings table."""

import re
import tempfile
import unittest
from pathlib import Path

from cabinet import NO_SETTINGS, ROOT, Cabinet, spudcade

CLEAN = """[cabinet]
name = Café Zoë
reduce_flashing = yes
venue = bar
[audio]
volume = 55
[credits]
mode = coin
currency = EUR
price = 0.70
bonus = 2.00:3, 5.50:10
[hours]
friday = 18:00-02:00
[game.fry-dodger]
credits = 2
"""

TYPED = """; my settings
  [ Cabinet ]
\tNAME="Café Zoë"   # on the title
\tReduce_Flashing : On
\tVenue = 'Bar'

[AUDIO]
   volume = 55%
[Credits]   ; money
   Mode = COIN
   Price = 0,70 €
   Bonus = "2,00:3; 5,50:10"
   Currency = eur
[hours]
   Friday = 6pm – 2am
[Game.Fry-Dodger]
   Credits = 2"""


class CheckConfig(unittest.TestCase):
    def check(self, content, *options):
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "my.ini").write_bytes(content)
            return spudcade("check-config", *options, "my.ini", cwd=folder)

    def test_every_way_of_saving_and_typing_gives_the_same_output(self):
        clean = self.check(CLEAN.encode())
        self.assertEqual((clean.returncode, clean.stderr), (0, ""))
        self.assertIn("name = Café Zoë\n", clean.stdout)
        self.assertIn("price = 0.70\n", clean.stdout)
        for text in (CLEAN, TYPED):
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
                with self.subTest(encoding=encoding, typed=text is TYPED):
                    mark = "\ufeff" if encoding == "utf-16-be" else ""
                    done = self.check((mark + text).replace("\n", "\r\n").encode(encoding))
                    self.assertEqual((done.stdout, done.stderr), (clean.stdout, ""))

    def test_problems_go_to_stderr_in_order_and_the_rest_applies(self):
        done = self.check(b"[audio]\nvolume = 101\nmusic_volum = 5\nmono = yes\n[buttons]\na = ?")
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stderr, r"^my.ini:2: volume .* 0 to 100.*\n"
                                      r"my.ini:3: .*nearest is 'music_volume'\nmy.ini:6: a: .*\n$")
        self.assertIn("mono = yes\n", done.stdout)

    def test_a_brokers_address_gets_its_port_and_never_echoes_a_password(self):
        for typed, meant in (("MQTTS://hub.example/", "mqtts://hub.example:8883"),
                             ("mqtt://[::1]", "mqtt://[::1]:1883"),
                             ("mqtt://127.0.0.1:99", "mqtt://127.0.0.1:99")):
            self.assertIn(f"broker = {meant}\n",
                          self.check(f"[link]\nbroker = {typed}".encode()).stdout)
        for typed in ("hub.example", "mqtt://hub.example:0", "mqtt://[::1", "mqtts://a:hush@hub"):
            done = self.check(f"[link]\nbroker = {typed}".encode())
            self.assertRegex(done.stderr, "^my.ini:2: broker")
            self.assertNotIn("hush", done.stderr + done.stdout)
            self.assertIn("broker = none\n", done.stdout)

    def test_no_secret_is_printed_or_logged_from_a_good_line_or_a_bad_one(self):
        good = self.check(b"[service]\npin = 739184\n[link]\npassword_file = hush\n"
                          b"[xrp]\nserver = https://127.0.0.1/hush\n", "--origins")
        self.assertIn("; pin is set, and not shown  ; my.ini:2\n", good.stdout)
        self.assertNotRegex(good.stdout + good.stderr, "739184|hush")
        bad = ["[service]", "pin = 739184x", "pin 739184", "pin739184 = 1", "739184 = pin",
               "pn = 739184", "idle_seconds = 739184", "pin = 739184", "pin = 7391840",
               "[audio]", "mono = yes pin = 739184", "[service pin=739184", "a = 1",
               "[link]", "password = hush", "password hush:1", "username = me:hush",
               "broker mqtt://me:hush@127.0.0.1"]
        with tempfile.NamedTemporaryFile("w") as file:
            Path(file.name).write_text("\n".join(bad))
            done = spudcade("check-config", file.name, "--set=service.pin:739184")
            with Cabinet(config=[file.name]) as cabinet:
                faults = cabinet.state()["faults"]
        self.assertEqual(len(done.stderr.splitlines()), 15)
        self.assertIn("on line 8 and another on line 9", cabinet.log)
        self.assertNotRegex(f"{done.stdout} {done.stderr} {faults} {cabinet.log}", "739184|hush")

    def test_origins_name_the_layer(self):
        printed = self.check(CLEAN.encode(), "--origins", "--set=audio.mono=1").stdout
        self.assertIn("volume = 55  ; my.ini:6\n", printed)
        self.assertIn("mono = yes  ; --set\n", printed)
        self.assertIn("rotation = 0  ; default\n", printed)
        self.assertRegex(printed, r"idle_seconds = 90  ; .*venues/bar.ini:\d+\n")

    def test_a_first_pricing_that_was_bad_is_not_forgotten_with_its_file(self):
        with tempfile.TemporaryDirectory() as folder:
            for settings in ({"cabinet.venue": "arcde"}, {}):
                with Cabinet(state_dir=folder, settings=settings) as cabinet:
                    self.assertIn("Out of order", cabinet.state()["faults"][0])

    def test_a_cabinet_starts_on_binary_junk(self):
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(bytes(range(256)))
            with Cabinet(config=[file.name]) as cabinet:
                state = cabinet.state()
        self.assertEqual(state["screen"], "title")
        self.assertEqual(state["faults"], ["Out of order: the pricing settings are bad.",
                                           f"{file.name}:1: this is binary data, not a text file; "
                                           "save it as UTF-8"])


class Shipped(unittest.TestCase):
    def test_every_preset_passes_and_says_whether_it_was_tried(self):
        for key, folder, least in (("board", "boards", 8), ("controls", "controls", 4),
                                   ("venue", "venues", 4)):
            presets = sorted((ROOT / "board-config" / folder).glob("*.ini"))
            self.assertGreaterEqual(len(presets), least)
            for preset in presets:
                with self.subTest(preset.name):
                    done = spudcade("check-config", "--origins", NO_SETTINGS,
                                    f"--set=cabinet.{key}={preset.stem}")
                    self.assertEqual((done.returncode, done.stderr), (0, ""))
                    self.assertIn(f"{folder}/{preset.name}:", done.stdout)
                    self.assertRegex(preset.read_text(), "[Tt]ried")

    def test_the_sample_file_is_the_table_and_states_the_true_defaults(self):
        sample = (ROOT / "board-config" / "spudcade.ini").read_text()
        self.assertEqual(sample, spudcade("check-config", "--sample").stdout,
                         "run `make settings-docs`")
        with tempfile.NamedTemporaryFile("w") as file:
            Path(file.name).write_text(re.sub("^;", "", sample, flags=re.M))
            done = spudcade("check-config", file.name, check=True)
        self.assertIn("[credits]", done.stdout)
        defaults = spudcade("check-config", NO_SETTINGS, "--set=schedule.happy-hour.days=none")
        self.assertEqual((done.stdout, done.stderr), (defaults.stdout, ""))

    def test_the_sample_file_left_alone_is_free_and_a_coin_cabinet_that_gets_it_is_not(self):
        sample = ROOT / "board-config" / "spudcade.ini"
        with tempfile.TemporaryDirectory() as folder:
            priced = Path(folder) / "priced.ini"
            priced.write_text("[credits]\ncurrency = IDR\ncoin1 = 15.000\nprice = Rp15,000\n"
                              "[game.merge-it]\ncredits = 2\n")
            seen = []
            for file in (sample, sample, priced, sample, Path(folder) / "deleted.ini"):
                with Cabinet(config=[file], state_dir=Path(folder) / "state") as cabinet:
                    state = cabinet.state("press coin1", "wait 10")
                    seen.append((state["credits"], len(state["faults"])))
            kept = spudcade("check-config", f"--state-dir={folder}/state", sample).stdout
        self.assertEqual(seen, [(0, 0), (0, 0), (1, 0), (2, 1), (3, 1)])
        self.assertIn("[game.merge-it]\ncredits = 2\n", kept)

    def test_the_reference_is_the_table(self):
        page = (ROOT / "docs" / "settings.md").read_text()
        reference = spudcade("check-config", "--reference", check=True).stdout
        self.assertIn("coin1", reference)
        self.assertTrue(page.endswith(reference), "run `make settings-docs`")
