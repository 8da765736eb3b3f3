"""Statements, days and a route's table, as the menu and the commands show them."""

import csv
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from cabinet import Cabinet, find_widget, spudcade, strings
from operator_steps import Operator

FILE = """[cabinet]
name = {name}
[credits]
currency = {currency}
coin1 = 1
coin2 = 5
coin2_kind = note
coin3 = 2
coin3_kind = card
coin4 = 1
coin4_kind = token
price = 1
expire_hours = 1
[books]
tax = {tax}
venue_share = 33,333 %
"""
EACH_KIND = [f"press coin{slot}" for slot in (1, 2, 3, 4)]
PARTS = ("gross", "tax", "venue", "operator")


class Bar:
    def __init__(self, folder, name="The Crown", currency="EUR", tax="20"):
        folder.mkdir()
        self.state, self.file = folder / "state", folder / "spudcade.ini"
        self.file.write_text(FILE.format(name=name, currency=currency, tax=tax))

    def cabinet(self, size="800x480"):
        return Cabinet(size=size, state_dir=self.state, config=[self.file])

    def run(self, *lines):
        with self.cabinet() as cabinet:
            return cabinet.state(*lines)

    def books(self, *flags):
        return spudcade("books", *flags, "--config", self.file, "--state-dir", self.state,
                        check=True).stdout

    def collect(self, counted="", times=1):
        with self.cabinet() as cabinet:
            collect(cabinet, counted)
            Operator(cabinet).use(*["collect", "yes"] * (times - 1))

    def export(self, folder):
        folder.mkdir(parents=True)
        (folder / "books.json").write_text(self.books("--json"))
        return folder / "books.json"


def collect(cabinet, counted):
    operator = Operator(cabinet)
    operator.enter()
    operator.use("page.collect")
    if counted:
        operator.use("count", *(f"key.{digit}" for digit in counted), "done")
    operator.use("collect", "yes")


def parts(row):
    return [row[part] for part in PARTS]


class Scratch(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))


class Statements(Scratch):
    def test_the_screen_the_code_and_the_json_agree_in_any_number_of_decimals(self):
        cases = (("JPY", "800x480", "7", [8, 1, 2, 5], 1, "Venue 2 (33.333%), operator 5"),
                 ("EUR", "480x800", "595", [800, 133, 222, 445], -5, "difference -0.05"),
                 ("KWD", "480x320", "6000", [8000, 1333, 2222, 4445], 0, "tax 1.333 (20%)"))
        for currency, size, counted, wanted, difference, words in cases:
            with self.subTest(currency):
                bar = Bar(self.scratch / currency, "Zum goldenen Löwen, Hinterzimmer", currency)
                picture = self.scratch / "receipt.png"
                with bar.cabinet(size) as cabinet:
                    cabinet.state(*EACH_KIND)
                    before = json.loads(bar.books("--json"))["period"]["statement"]
                    collect(cabinet, counted)
                    state = cabinet.state("wait 30", f"shot {picture}")
                [shown] = [text for text in state["text"] if words in text["string"]]
                self.assertFalse(shown.get("cut"))
                code = subprocess.run(["zbarimg", "--raw", "-q", "--nodbus", picture],
                                      capture_output=True, encoding="utf-8").stdout
                self.assertEqual(code.strip(), shown["string"])
                [closed] = json.loads(bar.books("--json", "--set=books.tax=5"))["collections"]
                self.assertEqual([parts(before), parts(closed["statement"])], [wanted] * 2)
                self.assertEqual(closed["statement"]["difference"], difference)

    def test_a_mistyped_rate_holds_up_the_collection_until_it_is_set(self):
        bar = Bar(self.scratch / "bar", tax="2O")
        with bar.cabinet() as cabinet:
            self.assertIn("spudcade.ini:15: tax must be", " ".join(
                cabinet.state(*EACH_KIND)["faults"]))
            operator = Operator(cabinet)
            operator.enter()
            self.assertIsNone(find_widget(operator.use("page.collect"), "collect"))
            operator.use("page.statements")
            operator.type("books.tax", "0")
            self.assertIn("The cash box should hold €6.00", strings(operator.use("back")))

    def test_credits_expire_while_it_is_off_and_the_days_are_charted(self):
        bar = Bar(self.scratch / "bar")
        bar.run("clock 2026-12-31T03:59", *EACH_KIND, "clock 2026-12-31T04:00", "press coin1")
        with bar.cabinet() as cabinet:
            self.assertEqual(cabinet.state()["credits"], 0)
            operator = Operator(cabinet)
            operator.enter()
            self.assertIn("By day. Best: €8.00. Today: €0.00", strings(operator.use("page.charts")))
        self.assertEqual(json.loads(bar.books("--json"))["period"]["credits"]["cleared"], 10)
        rows = csv.DictReader(bar.books("--days", "--csv").splitlines())
        self.assertEqual([(row["date"], row["money"], row["card"], row["token"]) for row in rows],
                         [("2026-12-30", "8.00", "2.00", "1.00"),
                          ("2026-12-31", "1.00", "0.00", "0.00")])


class Route(Scratch):
    def route(self, *flags):
        return spudcade("books", "--route", self.scratch / "stick", *flags)

    def test_each_cabinet_counts_once_by_its_newest_export_and_in_its_own_currency(self):
        stick = self.scratch / "stick"
        crown, pier = Bar(self.scratch / "crown"), Bar(self.scratch / "pier", "=Pier()", "€")
        tokyo = Bar(self.scratch / "tokyo", "東京の店", "JPY")
        for bar in crown, pier, tokyo:
            bar.run(*EACH_KIND)
        crown.export(stick / "a")
        crown.export(stick / "z/old")
        crown.collect("595", times=2)
        crown.run("press coin1")
        pier.collect()
        for bar, folder in (crown, "m"), (pier, "pier"), (tokyo, "tokyo"):
            bar.export(stick / folder)
        (stick / "holiday.jpg").write_text("not ours")
        done = self.route("--json")
        self.assertEqual((done.returncode, done.stderr.count("same cabinet")), (0, 2))
        self.assertEqual([(*parts(row), row["difference"], row["uncollected"], row["lifetime"])
                          for row in json.loads(done.stdout)["totals"]],
                         [(1600, 266, 444, 890, -5, 100, 1700), (0, 0, 0, 0, 0, 8, 8)])
        rows = csv.DictReader(self.route("--csv").stdout.splitlines())
        self.assertEqual([(row["cabinet"], row["gross"]) for row in rows],
                         [("'=Pier()", "8.00"), ("The Crown", "8.00"), ("Total", "16.00"),
                          ("東京の店", "0"), ("Total", "0")])
        self.assertRegex(self.route().stdout, r"\nThe Crown \w{6} (.*\n)+東京の店  \w{6} ")

    def test_a_bad_export_is_named_and_the_rest_are_added_up(self):
        bar = Bar(self.scratch / "bar")
        bar.run(*EACH_KIND)
        bar.collect()
        self.assertEqual(self.route().returncode, 1)
        good = bar.export(self.scratch / "stick/good").read_text()
        bad = bar.export(self.scratch / "stick/bad")
        for text in ("", good[:900], "[]", '{"title": "Emma"}', "[" * 100000, " " * 2000000,
                     good.replace('"tax":133', '"tax":138'), good.replace("The", "\\u001b[2J"),
                     good.replace('"money":800', '"money":9223372036854775807')):
            with self.subTest(text[:20]):
                bad.write_text(text)
                done = self.route()
                self.assertEqual(done.returncode, 1)
                self.assertIn(str(bad), done.stderr)
                self.assertRegex(done.stdout, r"Total +EUR +8\.00 +1\.33 +2\.22 +4\.45")
