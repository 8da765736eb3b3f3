"""`spudcade run --headless`: what each verb does, and how a script fails."""

import json
import os
import struct
import tempfile
import unittest
import wave
from pathlib import Path

from cabinet import NO_SETTINGS, Cabinet, centre, find_widget, spudcade

COINS = {"credits.mode": "coin", "credits.coin1": "0.50", "credits.price": "0.50"}


def run(script, *options, size="800x480", **keywords):
    return spudcade("run", "--headless", size, "--script", "-", "--config", NO_SETTINGS, *options,
                    input=script, **keywords)


class Verbs(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_each_verb_takes_the_ticks_it_should(self):
        with Cabinet() as cabinet:
            for line, ticks in (("wait 7", 7), ("down 1 1", 1), ("move 2 2", 1), ("tap 3 3", 2),
                                ("up", 1), ("press b", 6), ("hold b", 0), ("release b", 0)):
                before = cabinet.state()["tick"]
                self.assertEqual(cabinet.state(line)["tick"] - before, ticks, line)

    def test_a_coin_press_is_one_pulse_whatever_the_limits(self):
        for least, most in ((10, 250), (90, 120), (10, 30)):
            limits = {"credits.pulse_min_ms": least, "credits.pulse_max_ms": most}
            with Cabinet(settings=COINS | limits) as cabinet:
                self.assertEqual(cabinet.state("press coin1", "press coin1")["credits"], 2)

    def test_touches_are_upright_and_shots_are_as_the_panel_gets_them(self):
        shot = self.folder / "turned.png"
        with Cabinet("1024x600", settings={"display.rotation": 90}) as cabinet:
            menu = cabinet.state("tap 20 20", "until menu 120", "wait 60", f"shot {shot}")
            x, y = centre(find_widget(menu, "game.fry-dodger"))
            self.assertLess(x, 600)
            self.assertEqual(cabinet.state(f"tap {x} {y}", "until intro 120")["game"], "fry-dodger")
        self.assertEqual(struct.unpack(">II", shot.read_bytes()[16:24]), (1024, 600))

    def test_the_gpu_paints_a_shot_of_the_same_tick(self):
        shot = self.folder / "gpu.png"
        with Cabinet("480x320") as cabinet:
            before = cabinet.state("wait 60")["tick"]
            self.assertEqual(cabinet.state(f"gpu-shot {shot}")["tick"], before)
        self.assertEqual(struct.unpack(">II", shot.read_bytes()[16:24]), (480, 320))

    def test_the_clock_starts_on_a_friday_noon_and_can_be_set(self):
        with Cabinet(settings={"hours.friday": "11:59-12:01"}) as cabinet:
            self.assertNotEqual(cabinet.state("wait 3500")["screen"], "closed")
            cabinet.send("until closed 300", "clock 2027-01-08T12:00", "until title 120")

    def test_the_clock_follows_tz_into_summer_time(self):
        script = "clock 2027-03-14T01:59:55\nwait 60\nstate\nwait 480\nstate\n"
        for zone, closed in (({"TZ": "EST5EDT,M3.2.0,M11.1.0"}, [True, False]), ({}, [True, True])):
            done = run(script, "--set=hours.sunday=03:00-09:00", env=os.environ | zone)
            self.assertEqual([json.loads(line)["screen"] == "closed"
                              for line in done.stdout.splitlines()], closed, zone)

    def test_the_clock_page_keeps_to_the_month_that_was_chosen(self):
        for start, button, date in (("2027-01-31", "month.more", "2027 February 28"),
                                    ("2028-02-29", "year.less", "2027 February 28"),
                                    ("2024-02-29", "year.less", "2024 February 28"),
                                    ("2027-12-31", "day.more", "2028 January 01")):
            with Cabinet() as cabinet:
                state = cabinet.state(f"clock {start}T12:34", "press service", "until service 60",
                                      "click page.clock", f"click {button}")
            shown = [text["string"] for text in state["text"]]
            values = [text for text in shown if text.isdigit() or text.endswith("uary")]
            self.assertEqual(values[:3], date.split())

    def test_a_seed_repeats_a_run_and_its_sound(self):
        script = "play mash-match\nbot casual\nwait 299\nstate\n"
        runs = [run(script, "--seed", seed, "--wav", self.folder / f"{name}.wav").stdout
                for name, seed in (("a", 5), ("b", 5), ("c", 6))]
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(runs[0], runs[2])
        self.assertEqual((self.folder / "a.wav").read_bytes(), (self.folder / "b.wav").read_bytes())
        with wave.open(str(self.folder / "a.wav")) as sound:
            self.assertEqual(sound.getnframes(), 800 * json.loads(runs[0])["tick"])
            self.assertGreater(len(set(sound.readframes(sound.getnframes()))), 100)

    def test_a_verb_that_fails_names_its_line(self):
        for line, cause in (("until menu 5", "waited 5 ticks for menu; the screen is title"),
                            ("click pause", "no widget 'pause' on the title screen"),
                            ("move 1 1", "finger 0 is not down"), ("play pong", "pong"),
                            ("bot clever", "expert"), ("shot /absent/x.png", "/absent/x.png"),
                            ("jump", "no verb 'jump'")):
            done = run(f"# first\nwait 1\n{line}\nstate\n")
            self.assertEqual((done.returncode, done.stdout), (1, ""), line)
            self.assertRegex(done.stderr, f"(?m)^-:3: .*{cause}")

    def test_wrong_usage_and_unreadable_scripts(self):
        self.assertEqual(run("", size="800").returncode, 2)
        self.assertEqual(run("", size="0x480").returncode, 2)
        self.assertEqual(spudcade("run", "--headless", "800x480").returncode, 2)
        for script in (self.folder, self.folder / "absent"):
            done = spudcade("run", "--headless", "800x480", "--script", script)
            self.assertEqual(done.returncode, 1)
            self.assertIn(str(script), done.stderr)

    def test_temporary_state_is_removed_even_after_a_failure(self):
        done = run("press coin1\njump\n", env=os.environ | {"TMPDIR": str(self.folder)})
        self.assertEqual((done.returncode, list(self.folder.iterdir())), (1, []))

    def test_the_doctor_reports_bad_settings_and_storage(self):
        (self.folder / "spudcade.db").write_text("not a database" * 100)
        done = spudcade("doctor", "--config", NO_SETTINGS, "--set", "buttons.a=KEY_NOPE",
                        "--set", "audio.device=none", "--state-dir", self.folder)
        self.assertEqual(done.returncode, 1)
        self.assertRegex(done.stdout, r"FAULT .*KEY_NOPE.*\n +To mend it: ")
        self.assertRegex(done.stdout, r"Storage\n(  ok .*\n)*  FAULT ")
