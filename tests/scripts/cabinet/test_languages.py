"""Who is spoken to in which language, with two languages of an operator's own."""

import signal
import tempfile
import unittest
from pathlib import Path

from cabinet import Cabinet, find_widget, spudcade, strings
from operator_steps import Operator, touch_targets
from pseudo import text_faults
from visitor import begin, earn_points, open_menu, pause

WORDS = ("Pick a game!", "Touch to play!", "Resume", "Back", "Which way is up?")
HOLD = ("down 5 5", "wait 95", "up")


def spoken(state):
    """Each of WORDS is translated as its language's code in brackets."""
    shown = strings(state) + [widget["label"] for widget in state["widgets"]]
    return {text[1:3] if text[0] == "[" else "en"
            for text in shown if text in WORDS or text in ("[it]", "[nl]")}


class Languages(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for code in ("it", "nl"):
            (self.folder / f"{code}.po").write_text(
                "".join(f'msgid "{words}"\nmsgstr "[{code}]"\n' for words in WORDS))

    def cabinet(self, lines="language = it\nlanguages = nl, en"):
        file = self.folder / "spudcade.ini"
        file.write_text(f"[cabinet]\n{lines}\n")
        cabinet = Cabinet(state_dir=self.folder / "state", config=[file])
        self.addCleanup(cabinet.kill)
        return cabinet

    def choose_dutch(self, cabinet):
        open_menu(cabinet)
        self.assertEqual(spoken(cabinet.state()), {"it"})
        cabinet.choose("language")
        cabinet.send("until language 120")
        cabinet.choose("language.nl")
        self.assertEqual(spoken(cabinet.state("until menu 120")), {"nl"})

    def test_one_language_needs_no_button(self):
        cabinet = self.cabinet("language = it\nlanguages = it")
        open_menu(cabinet)
        self.assertIsNone(find_widget(cabinet.state(), "language"))

    def test_a_choice_lasts_for_the_visit_and_is_not_the_operators(self):
        cabinet = self.cabinet()
        self.choose_dutch(cabinet)
        begin(cabinet, "fry-dodger")
        self.assertEqual(spoken(pause(cabinet)), {"nl"})
        operator = Operator(cabinet)
        operator.enter()
        self.assertEqual(spoken(operator.use("page.sound")), {"it"})
        operator.use("back", "back")
        self.assertEqual(spoken(cabinet.state("until pause 120")), {"nl"})
        cabinet.send("until title 9000")
        open_menu(cabinet)
        self.assertEqual(spoken(cabinet.state()), {"it"})

    def test_a_resumed_game_keeps_its_language_while_that_is_on_offer(self):
        cabinet = self.cabinet()
        self.choose_dutch(cabinet)
        begin(cabinet, "mash-match")
        earn_points(cabinet)
        cabinet.kill()
        cabinet = self.cabinet()
        self.assertEqual(spoken(cabinet.state("until pause 120")), {"nl"})
        cabinet.kill()
        self.assertEqual(spoken(self.cabinet("language = it").state("until pause 120")), {"it"})

    def test_the_attract_loop_takes_turns_and_a_visit_begins_in_the_venues(self):
        cabinet = self.cabinet("language = it\nlanguages = nl\ngames = merge-it, fry-dodger")
        self.assertEqual(spoken(cabinet.state("until title 60")), {"it"})
        self.assertEqual(spoken(cabinet.state("until demo 900", "until title 3000")), {"nl"})
        open_menu(cabinet)
        self.assertEqual(spoken(cabinet.state()), {"it"})

    def test_a_coin_is_thanked_in_the_language_that_follows_it(self):
        with open(self.folder / "nl.po", "a") as file:
            file.write('msgid "Credits: %s"\nmsgstr "Tegoed: %s"\n')
        cabinet = self.cabinet("language = it\nlanguages = nl\ngames = merge-it, fry-dodger\n"
                               "[credits]\ncoin1 = 0.50")
        state = cabinet.state("until title 60", "until demo 900", "until title 3000")
        self.assertIn("Tegoed: 0", strings(state))
        state = cabinet.state("press coin1", "until menu 120")
        self.assertEqual(strings(state).count("Credits: 1"), 2)

    def test_it_trades_in_english_when_the_languages_file_is_gone(self):
        cabinet = self.cabinet("language = it\nlanguages = all\n[credits]\ncoin1 = 0.50")
        self.choose_dutch(cabinet)
        for file in self.folder.glob("*.po"):
            file.unlink()
        cabinet.process.send_signal(signal.SIGHUP)
        self.assertEqual(spoken(cabinet.state("wait 5")), {"en"})
        state = cabinet.state("press coin1", "wait 30")
        self.assertEqual(state["credits"], 1)
        self.assertIn("there is no language 'it'", state["faults"][0])

    def test_with_one_game_it_asks_on_arrival(self):
        cabinet = self.cabinet("language = it\nlanguages = nl\ngames = fry-dodger")
        cabinet.send("until title 60", "tap 20 20", "until language 120", "click language.nl")
        self.assertEqual(spoken(cabinet.state("until intro 120")), {"nl"})

    def test_the_service_menu_sets_both(self):
        cabinet = self.cabinet("")
        operator = Operator(cabinet)
        operator.enter()
        operator.use("page.cabinet", "page.language", "cabinet.language.less")
        self.assertEqual(spoken(operator.use("language.it.more")), {"nl"})
        cabinet.stop()
        checked = spudcade("check-config", self.folder / "spudcade.ini",
                           "--state-dir", self.folder / "state")
        self.assertIn("language = nl\nlanguages = it\n", checked.stdout)

    def test_the_wizard_asks_first_by_any_button_or_touch(self):
        cabinet = self.cabinet("setup = yes")
        cabinet.send("until setup 60", "click language.ja", "tap 5 5", "press b", *HOLD)
        self.assertEqual(spoken(cabinet.state("wait 20")), {"it"})
        cabinet.send(*HOLD)
        touch_targets(cabinet, 800, 480)
        cabinet.send(*["click next"] * 14, "click done", "click yes")
        cabinet.stop()
        self.assertEqual(spoken(self.cabinet("setup = yes").state("until title 60")), {"it"})

    def test_check_config_names_a_mistake_beside_the_settings_or_alone(self):
        (self.folder / "it.po").write_text('\nmsgid "Best %s"\nmsgstr "%n"\n')
        (self.folder / "spudcade.ini").write_text("[cabinet]\nlanguage = it\n")
        for name in ("spudcade.ini", "it.po"):
            checked = spudcade("check-config", self.folder / name)
            self.assertEqual(checked.returncode, 1)
            self.assertRegex(checked.stderr, r"\A\S+/it.po:3: a % begins no directive.*\n\Z")
        doctor = spudcade("doctor", "--config", self.folder / "spudcade.ini",
                          "--set", "audio.device=none", "--state-dir", self.folder)
        self.assertRegex(doctor.stdout, r"FAULT .*it.po:3: ")
        self.assertIn("it.po:3: ", self.cabinet().state("wait 1")["faults"][0])


class PseudoAudit(unittest.TestCase):
    def test_it_tells_translated_texts_from_those_that_escaped(self):
        for text in ("«Béést 1.200»", "ABC · Mash Match", "«Óné.» «Twó.»", "«Lévél «Búttér»»"):
            self.assertEqual(text_faults(text, set()), [], text)
        for text in ("Best", "OK", "«Béést» score", "«Réd» «pótátó»", "«Cléár 5 «réd» ónés»"):
            self.assertEqual(len(text_faults(text, set())), 1, text)
