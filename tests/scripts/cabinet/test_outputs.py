"""Tickets and the coin meter, and the ways in which a player might get more than is due."""

import json
import tempfile
import unittest
from pathlib import Path

from cabinet import Cabinet, spudcade, strings
from operator_site import give_pin
from operator_steps import Operator
from visitor import begin, earn_points, open_intro, open_menu, wait_while

GAME = "mash-match"
CAP = 12
WIRED = {"credits.mode": "coin", "credits.coin1": "0.25", "credits.coin2": "1.00",
         "credits.price": "0.50", "scores.names": "no", "outputs.meter": "spudcade-meter",
         "outputs.ticket_motor": "spudcade-tickets", "outputs.max_tickets": CAP,
         f"game.{GAME}.points_per_ticket": 1}
STUCK = "The ticket dispenser is empty or jammed. Tickets owed: {}."


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, settings=None):
        self.cabinet = Cabinet(state_dir=self.folder / "state", settings=WIRED | (settings or {}))
        self.addCleanup(self.cabinet.kill)
        return self.cabinet

    def begin(self, settings=None):
        cabinet = self.start(settings)
        cabinet.send("press coin2", "until menu 120")
        begin(cabinet, GAME)
        return cabinet

    def win(self, stock, settings=None):
        """Returns the score, as the game ends."""
        cabinet = self.begin(settings)
        score = earn_points(cabinet)
        cabinet.send(f"tickets {stock}", "wait 10", "click quit")
        return score

    def books(self, name):
        self.cabinet.state()
        done = spudcade("books", "--json", "--state-dir", self.folder / "state")
        return json.loads(done.stdout)["lifetime"][name]

    def expect(self, won, paid, cleared=0):
        self.assertEqual(self.books("tickets"), {"won": won, "paid": paid, "cleared": cleared})

    def ticks_on(self, line, ticks):
        return [self.cabinet.state("wait 1")["outputs"][line] for _ in range(ticks)]


class Winning(Case):
    def test_a_score_wins_by_its_games_rule_and_the_result_says_so(self):
        score = self.win(1000, {f"game.{GAME}.points_per_ticket": 7, "outputs.max_tickets": 1000})
        state = self.cabinet.state("until result 60", "wait 120")
        self.assertIn(f"{score // 7} tickets", " ".join(strings(state)))
        self.assertFalse(self.cabinet.state(f"wait {15 * (score // 7)}")["outputs"]["ticket_motor"])
        self.expect(score // 7, score // 7)

    def test_none_without_a_rule_a_dispenser_or_a_payment(self):
        free_hour = {"schedule.noon.days": "daily", "schedule.noon.mode": "free"}
        for settings in ({f"game.{GAME}.points_per_ticket": 0}, {"outputs.ticket_motor": "none"},
                         {"credits.mode": "free"}, {f"game.{GAME}.credits": 0}, free_hour):
            with self.subTest(settings):
                self.win(100, settings)
                self.expect(0, 0)
                self.cabinet.kill()

    def test_a_game_begun_in_a_free_hour_wins_none_after_it(self):
        cabinet = self.begin({"schedule.noon.days": "fri", "schedule.noon.mode": "free"})
        earn_points(cabinet)
        cabinet.send("clock 2027-01-02T12:00", "wait 5", "click quit")
        self.expect(0, 0)

    def test_none_on_a_credit_from_staff(self):
        cabinet = self.start({"service.pin": "2468", "service.staff_pin": "1357"})
        give_pin(cabinet, "1357")
        cabinet.send("click credit.add", "click back", "wait 30")
        open_menu(cabinet)
        begin(cabinet, GAME)
        earn_points(cabinet)
        cabinet.send("click quit")
        self.expect(0, 0)

    def test_a_continue_does_not_win_the_same_points_again(self):
        cabinet = self.begin()
        for _ in range(2):
            cabinet.send("bot random", "until lost 200000", "wait 40", "click retry")
            self.expect(CAP, 0)

    def test_none_in_practice_or_a_match(self):
        cabinet = self.start()
        cabinet.send("press coin2", "until menu 120")
        open_intro(cabinet, GAME)
        cabinet.send("click versus", "until play 120", "bot expert random", "until result 60000")
        self.assertEqual(cabinet.state()["credits"], 0)
        cabinet.send(f"play {GAME}")
        earn_points(cabinet)
        cabinet.send("click quit")
        self.expect(0, 0)

    def test_a_game_that_a_power_cut_interrupts_wins_once(self):
        earn_points(self.begin())
        self.cabinet.kill()
        self.start().state("until pause 60", "click quit", "until result 60")
        self.cabinet.kill()
        self.assertEqual(self.start().state("tickets 100", "wait 300")["screen"], "title")
        self.expect(CAP, CAP)


class Paying(Case):
    def test_an_empty_or_jammed_dispenser_stops_and_pays_the_rest_once_it_is_put_right(self):
        for games, (stock, mishap) in enumerate(((5, "wait 0"), (100, "jam"))):
            with self.subTest(mishap):
                self.win(stock)
                while self.books("tickets")["paid"] < games * CAP + 5:
                    self.cabinet.send("wait 10")
                state = self.cabinet.state(mishap, "wait 100")
                self.assertEqual(state["faults"], [STUCK.format(CAP - 5)])
                self.assertIn("Please ask the staff for your tickets.", strings(state))
                self.assertNotIn(True, self.ticks_on("ticket_motor", 30))
                self.assertEqual(self.cabinet.state("tickets 100", "wait 200")["faults"], [])
                self.expect((games + 1) * CAP, (games + 1) * CAP)
                self.cabinet.kill()

    def test_leaving_the_service_menu_tries_again(self):
        self.win(0)
        self.cabinet.send("wait 200")
        operator = Operator(self.cabinet)
        operator.enter()
        self.assertFalse(self.cabinet.state()["outputs"]["ticket_motor"])
        self.assertTrue(operator.use("back")["outputs"]["ticket_motor"])

    def test_power_cuts_in_mid_payout_keep_the_count(self):
        """A ticket takes 15 ticks, and is on the disk two ticks later."""
        self.win(0)
        self.cabinet.state()
        paid = 0
        for ticks in (1, 12, 14, 17, 18, 29, 32):
            self.cabinet.kill()
            self.start().state("tickets 100", f"wait {ticks}")
            paid += ticks // 15
            self.expect(CAP, paid)

    def test_a_notch_that_is_flicked_by_hand_restarts_the_motor_only_twice(self):
        self.win(0)
        self.cabinet.send("wait 200")
        started = [self.cabinet.state("wait 200", "press ticket_notch")["outputs"]["ticket_motor"]
                   for _ in range(4)]
        self.assertEqual(started, [True, True, False, False])
        self.expect(CAP, 0)

    def test_the_operator_can_write_the_debt_off_and_test_the_dispenser(self):
        self.win(0)
        operator = Operator(self.cabinet)
        operator.enter()
        state = operator.use("page.pricing", "page.outputs")
        self.assertIn(f"Tickets owed: {CAP}", strings(state))
        self.assertTrue(state["outputs"]["start_lamp"])
        self.assertEqual(operator.use("tickets.clear", "yes")["faults"], [])
        self.cabinet.send("tickets 100", "wait 60", "click tickets.test", "wait 60")
        self.expect(CAP + 1, 1, CAP)
        self.assertIn(f"tickets written off: {CAP}",
                      spudcade("audit", "--state-dir", self.folder / "state").stdout)

    def test_a_restored_backup_owes_nothing(self):
        self.win(0)
        self.cabinet.state("press coin2")
        self.cabinet.kill()
        for command in ("backup", "restore"):
            spudcade(command, self.folder / "copy.db", "--state-dir", self.folder / "state",
                     check=True)
        self.start().send("tickets 100")
        self.assertNotIn(True, self.ticks_on("meter", 20) + self.ticks_on("ticket_motor", 5))
        self.expect(CAP, 0, CAP)

    def test_closing_time_does_not_interrupt_a_payout(self):
        self.win(1000, {"hours.saturday": "closed", "outputs.max_tickets": 30})
        self.cabinet.send("click back", "clock 2027-01-02T12:00")
        self.assertEqual(wait_while(self.cabinet, "menu")["screen"], "closed")
        self.cabinet.send("wait 500")
        self.expect(30, 30)


class Meter(Case):
    def pulses(self, ticks):
        return "".join(" #"[on] for on in self.ticks_on("meter", ticks)).split()

    def test_a_pulse_for_each_unit_with_odd_money_carried_across_a_restart(self):
        dimes = {"credits.coin3": "0.10"}
        self.start(dimes).send("hold coin2", "wait 3", "release coin2")
        self.assertEqual(self.pulses(60), ["####"] * 4)
        self.cabinet.state("press coin3", "press coin3", "press service_credit", "wait 30")
        self.cabinet.kill()
        self.start(dimes).send("press coin3", "wait 30")
        self.assertEqual(self.books("meter"), {"due": 5, "sent": 5})

    def test_pulses_that_are_owed_outlast_a_power_cut(self):
        self.start({"credits.coin2": "2.00"}).send("press coin2", "wait 18")
        self.assertEqual(self.books("meter"), {"due": 8, "sent": 2})
        self.cabinet.kill()
        self.start()
        self.assertEqual(len(self.pulses(80)), 6)

    def test_none_for_a_coin_test_or_without_a_meter(self):
        self.start({"outputs.meter": "none"}).state("press coin2")
        self.cabinet.kill()
        operator = Operator(self.start())
        operator.enter()
        operator.use("page.coins")
        self.cabinet.send("press coin2", "wait 30")
        self.assertEqual(self.books("meter"), {"due": 0, "sent": 0})
