"""Faults and the audit trail are kept in English, and shown in the venue's language."""

import tempfile
import unittest
from pathlib import Path

from cabinet import Cabinet, spudcade, strings
from operator_steps import Operator

ITALIAN = r'''
msgctxt "how numbers are written"
msgid "1,234.5"
msgstr "1.234,5"

msgctxt "the value of a setting"
msgid "free"
msgstr "gratis"

msgid "A setting has a mistake. Please correct it."
msgstr "Correggi questa impostazione."

msgctxt "the value of a setting"
msgid "none"
msgstr "nessuno"

msgctxt "message"
msgid "The coin%d switch is jammed."
msgstr "Inceppato: coin%d."

msgctxt "message"
msgid "%s: %s -> %s (%s)"
msgstr "%4$s: %1$s da %2$s a %3$s"

msgctxt "message"
msgid "service menu"
msgstr "menu di servizio"
'''


class InItalian(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "it.po").write_text(ITALIAN)

    def cabinet(self, settings):
        (self.folder / "spudcade.ini").write_text(settings)
        return Cabinet(state_dir=self.folder / "state", config=[self.folder / "spudcade.ini"])

    def test_an_entry_made_in_english_is_shown_in_italian_and_printed_in_english(self):
        with self.cabinet("") as cabinet:
            Operator(cabinet).enter()
            Operator(cabinet).use("page.sound", "audio.volume.less")
        with self.cabinet("[cabinet]\nlanguage = it\n") as cabinet:
            Operator(cabinet).enter()
            state = Operator(cabinet).use("page.changes", "page.audit")
        self.assertIn("menu di servizio: audio.volume da 80 a 75", " ".join(strings(state)))
        self.assertIn("audio.volume: 80 -> 75 (service menu)",
                      spudcade("audit", "--state-dir", self.folder / "state").stdout)

    def test_a_fault_is_translated_and_a_parser_is_quoted(self):
        settings = "[cabinet]\nlanguage = it\nnmae = x\n[credits]\nmode = coin\n"
        with self.cabinet(settings) as cabinet:
            state = cabinet.state("hold coin2", "wait 60", "press service", "until service 60")
        jam, mistake = state["faults"]
        self.assertEqual(jam, "The coin2 switch is jammed.")
        self.assertIn("Inceppato: coin2.", strings(state))
        self.assertIn(f"Correggi questa impostazione.\n“{mistake}”", strings(state))

    def test_a_keyword_is_translated_but_not_the_venues_own_text(self):
        with self.cabinet("[cabinet]\nlanguage = it\nname = none\n") as cabinet:
            Operator(cabinet).enter()
            own = Operator(cabinet).use("page.cabinet")
            keyword = Operator(cabinet).use("back", "page.pricing")
        self.assertIn("none", strings(own))
        self.assertIn("nessuno", strings(keyword))

    def test_three_decimals_never_look_like_thousands(self):
        settings = ("[cabinet]\nlanguage = it\nname = Bar 2.0\n[books]\ntax = 8.875%\n"
                    "[credits]\ncurrency = KWD\nprice = 0.250\ncoin1 = 1.125\n")
        with self.cabinet(settings) as cabinet:
            operator = Operator(cabinet)
            cabinet.send("press coin1", "wait 30")
            operator.enter()
            self.assertIn("1,125", strings(operator.use("page.pricing")))
            self.assertIn("1,500", strings(operator.type("credits.coin1", "1,500")))
            operator.use("back", "page.collect", "collect", "yes")
            receipt = " ".join(strings(cabinet.state("wait 10")))
        self.assertRegex(receipt, r"(?s)Bar 2\.0\n.*Money 1,125 KWD\n.*\(8,875%\)")

    def test_the_keyboard_says_what_each_choice_means(self):
        for language, hint in (("it", "free = gratis, coin"), ("en", "free, coin")):
            with self.cabinet(f"[cabinet]\nlanguage = {language}\n") as cabinet:
                Operator(cabinet).enter()
                state = Operator(cabinet).use("page.pricing", "credits.mode")
                refused = Operator(cabinet).use("key.X", "done")
            self.assertIn(f"Mode: {hint}", strings(state))
            self.assertIn("That is not one of the choices", strings(refused))
