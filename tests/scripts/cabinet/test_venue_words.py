"""The operator's own text, in any script, from the settings file to the screen."""

import os
import signal
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from cabinet import Cabinet, centre, strings


class VenueWords(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "spudcade.ini"
        no_fonts = self.folder / "fonts.conf"
        no_fonts.write_text(f"<fontconfig><cachedir>{self.folder}</cachedir></fontconfig>")
        self.enterContext(mock.patch.dict(os.environ, FONTCONFIG_FILE=str(no_fonts)))

    def write(self, key, text):
        self.file.write_text(f"[cabinet]\n{key} = {text}\n", encoding="utf-8")

    def test_these_names_need_no_more_fonts(self):
        for name in ("Картошка ₽", "Πατάτα", "\u200fمقهى البطاطا", "ポテト\u3000横丁", "Cafe\u0301 ₹"):
            self.write("name", name)
            with self.subTest(name), Cabinet(config=[self.file]) as cabinet:
                state = cabinet.state("wait 60")
                self.assertIn(name, strings(state))
                self.assertEqual(state["faults"], [])

    def test_a_letter_with_no_font_is_a_fault_until_the_text_changes(self):
        self.write("name", "감자 골목")
        with Cabinet(config=[self.file]) as cabinet:
            self.assertEqual(cabinet.state("wait 1")["faults"], [
                "No font has the letter U+AC10, so it shows as a question mark. "
                "Install the package fonts-noto-cjk, and restart."])
            self.write("name", "Gamja Golmok")
            cabinet.process.send_signal(signal.SIGHUP)
            self.assertEqual(cabinet.state("wait 1")["faults"], [])

    def test_a_long_footer_passes_in_the_order_that_it_is_read(self):
        for words, leftward in (("Welcome ", True), ("مرحبا ", False)):
            footer = (words * 22).strip()
            self.write("footer", footer)
            with self.subTest(words), Cabinet(size="480x800", config=[self.file]) as cabinet:
                first, later = (next(text for text in cabinet.state(wait)["text"]
                                     if text["string"] == footer) for wait in ("wait 1", "wait 20"))
                self.assertEqual(centre(later)[0] < centre(first)[0], leftward)
