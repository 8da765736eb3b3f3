"""Each thing that XRP pays for: from the code on screen, by the link, to the books."""

import json
import tempfile
import unittest
from pathlib import Path

from cabinet import NO_SETTINGS, Cabinet, find_widget, spudcade, strings
from customer import (SWITCHES, find_ware, go, leave_to_menu, open_intro, play_entry,
                      printed_order, quit_play, scan, table)
from ledger import OPERATOR, PLAYER, XRP, Ledger, address_of, read_code
from mash_player import Finger, Stick, make_quick_level, sign_up, type_in
from operator_steps import Operator


class Buying(unittest.TestCase):
    def setUp(self):
        self.state = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.ledger = self.enterContext(Ledger())

    def arrive(self, game, kind=Finger, initials="ANN", settings=None):
        settings = self.ledger.settings(*SWITCHES) | (settings or {})
        self.cabinet = self.enterContext(Cabinet(state_dir=self.state, settings=settings))
        self.hand = kind(self.cabinet)
        self.hand.wake()
        if initials:
            sign_up(self.hand, initials)
        open_intro(self.hand, game)

    def sync(self):
        self.cabinet.state()
        self.ledger.sync(self.state)
        return self.cabinet.state("wait 70")

    def order(self, widget_id, drops):
        state = go(self.hand, widget_id, "pay")
        code = scan(self.cabinet)
        self.assertEqual(read_code(code)[:2], (OPERATOR, drops))
        self.assertEqual(read_code(code), printed_order(state))
        return code

    def buy(self, widget_id, drops, sender=PLAYER):
        """Pays, checks that exactly that much is booked, and returns from the thanks."""
        before = self.booked()
        self.ledger.pay_code(self.order(widget_id, drops), sender)
        self.assertEqual(self.sync()["screen"], "thanks")
        self.hand.choose("back")
        state = self.sync()
        self.assertEqual(self.booked(), before + drops)
        return state

    def booked(self):
        self.cabinet.state()
        books = spudcade("books", "--json", f"--state-dir={self.state}", f"--config={NO_SETTINGS}")
        return json.loads(books.stdout)["lifetime"].get("xrp_drops", 0)

    def payouts(self):
        done = self.ledger.link(self.state, "payouts")
        payments = [json.loads(line) for line in done.stdout.splitlines()]
        return {payment["Destination"]: int(payment["Amount"]) for payment in payments}

    def in_use(self):
        """The names of the wares that are in use, on every page of the shop."""
        names = set()
        for _ in range(3):
            words = strings(state := self.cabinet.state())
            names |= {name for status, name in zip(words, words[1:]) if status == "In use"}
            if find_widget(state, "more"):
                self.hand.choose("more")
        return names

    def sign_in_again(self, game):
        leave_to_menu(self.hand)
        go(self.hand, "profile", "profile")
        go(self.hand, "sign_out", "menu")
        go(self.hand, "profile", "profile")
        self.hand.choose("sign_in")
        type_in(self.hand, "ANN")
        type_in(self.hand, "1234")
        self.cabinet.send("until menu 120", "wait 30")
        self.sync()
        open_intro(self.hand, game)

    def test_a_tip_is_thanked_even_after_its_code_has_gone(self):
        self.arrive("fry-dodger", initials=None, settings={"scores.names": "no"})
        go(self.hand, "start", "play")
        quit_play(self.hand)
        tip = find_widget(self.cabinet.state("until result 600", "wait 20"), "tip")
        self.assertEqual(tip["label"], "Buy this potato a drink?")
        self.assertEqual(self.buy("tip", XRP)["screen"], "result")
        code = self.order("tip", XRP)
        self.hand.choose("back")
        self.ledger.pay_code(code)
        self.assertIn("Thank you for the tip!", strings(self.sync()))

    def test_an_outfit_is_bought_by_stick_and_is_its_buyers_alone(self):
        self.arrive("mash-match", Stick)
        go(self.hand, "shop", "shop")
        self.buy("ware.viking", 3 * XRP)
        self.assertEqual(self.in_use(), {"Viking"})
        self.assertIn("Yours", strings(go(self.hand, "ware.viking", "shop")))
        leave_to_menu(self.hand)
        go(self.hand, "profile", "profile")
        go(self.hand, "sign_out", "menu")
        open_intro(self.hand, "mash-match")
        self.assertNotIn("Yours", strings(go(self.hand, "shop", "shop")))
        go(self.hand, "ware.viking", "profile")

    def test_a_back_a_border_and_two_packs_that_complete_the_set(self):
        self.arrive("spud-brawl")
        go(self.hand, "shop", "shop")
        self.buy("ware.gold_back", 2 * XRP)
        self.buy("ware.flame_border", 10 * XRP)
        self.assertEqual(self.in_use(), {"Gold back", "Flame border"})
        for worn in (5, 8):
            self.buy(find_ware(self.hand, "pack"), 5 * XRP)
            self.assertEqual(len(self.in_use()), worn)
        self.assertIsNone(find_widget(go(self.hand, find_ware(self.hand, "gold_back"), "shop"),
                                      "ware.pack"))

    def test_a_pass_brings_its_seasons_looks_in_both_games(self):
        self.arrive("spud-brawl")
        go(self.hand, "shop", "shop")
        self.assertIsNone(find_widget(self.buy("ware.pass", 50 * XRP), "ware.pass"))
        self.assertEqual(self.in_use(), {"Frost back", "Frost border"})
        leave_to_menu(self.hand)
        open_intro(self.hand, "mash-match")
        go(self.hand, "shop", "shop")
        self.hand.choose("ware.bobble")
        self.assertTrue(find_widget(self.cabinet.state("clock 2027-04-01T00:00", "wait 2"),
                                    "ware.pass"))
        self.assertEqual(self.in_use(), {"Bobble hat"})

    def test_a_german_price_has_a_comma_and_the_wallets_code_a_point(self):
        self.arrive("fry-dodger", settings={
            "cabinet.language": "de", "scores.tournaments": "yes", "xrp.entry_price": "1.125"})
        go(self.hand, "tournament", "tournament")
        self.assertIn("1,125 XRP", " ".join(strings(go(self.hand, "enter", "pay"))))
        self.assertEqual(read_code(scan(self.cabinet))[1], 1125000)

    def test_paid_entries_are_used_once_and_their_pool_is_owed_to_the_winners(self):
        self.arrive("fry-dodger", settings={"scores.tournaments": "yes"})
        go(self.hand, "tournament", "tournament")
        for payer, ticks in (("second", 150), ("first", 400)):
            self.buy("enter", XRP, address_of(payer))
            play_entry(self.hand, "", ticks)
        self.assertIn("Closes in 11 hours. Pool: 2 XRP", strings(self.cabinet.state()))
        self.cabinet.send("clock 2027-01-02T00:00", "wait 2")
        self.assertIn("1.411765 XRP", strings(go(self.hand, "other", "tournament")))
        # 60 and 25 parts of 85, since nobody came third.
        self.assertEqual(self.payouts(),
                         {address_of("first"): 1_411_765, address_of("second"): 588_235})

    def enter_and_cut_the_power(self, ticks):
        """Nobody resumes the game. Gives the tournament's screen when its player is back."""
        settings = {"scores.tournaments": "yes"}
        self.arrive("spud-brawl", settings=settings)
        go(self.hand, "tournament", "tournament")
        self.buy("enter", XRP)
        go(self.hand, "enter", "play")
        self.cabinet.state(f"wait {ticks}")
        self.cabinet.kill()
        with Cabinet(state_dir=self.state, settings=settings) as cabinet:
            cabinet.send("until pause 60", "until title 9000")
        self.arrive("spud-brawl", settings=settings)
        return go(self.hand, "tournament", "tournament")

    def test_an_entry_that_a_power_cut_ends_at_once_is_given_back(self):
        state = self.enter_and_cut_the_power(300)
        self.assertEqual((table(state), find_widget(state, "enter")["label"]), ([], "Enter"))

    def test_a_later_power_cut_buys_no_second_entry(self):
        state = self.enter_and_cut_the_power(2000)
        self.assertEqual((table(state), find_widget(state, "enter")["label"]),
                         (["ANN"], "Enter for 1 XRP"))

    def test_a_deleted_entry_leaves_the_pool_and_goes_back_to_its_player(self):
        self.arrive("mash-match", settings={"scores.tournaments": "yes"})
        go(self.hand, "tournament", "tournament")
        for payer in ("deleted", "kept"):
            self.buy("enter", XRP, address_of(payer))
            play_entry(self.hand, "", 300)
        operator = Operator(self.cabinet)
        operator.enter()
        entries = [widget["id"] for widget in operator.use("page.scores")["widgets"]
                   if widget["id"].startswith("delete.entry.")]
        operator.use(min(entries), "yes")
        self.cabinet.send("press service", "until intro 120")
        state = go(self.hand, "tournament", "tournament")
        self.assertEqual((table(state), find_widget(state, "enter")["label"]), (["ANN"], "Enter"))
        self.cabinet.state("clock 2027-01-04T00:00", "wait 2")
        self.assertEqual(self.payouts(), {address_of("kept"): XRP})

    def test_a_skin_is_worn_only_while_its_token_is_held(self):
        self.ledger.give_token(PLAYER, 1)
        self.ledger.give_token(PLAYER, 0, issuer=address_of("forger"))
        self.arrive("fry-dodger")
        go(self.hand, "shop", "shop")
        self.buy("ware.wallet", XRP // 100)
        for skin in ("robo", "cosmic"):
            self.hand.choose(f"ware.{skin}")
        self.assertEqual(self.in_use(), {"Robo Spud"})
        self.ledger.tokens.clear()
        self.sign_in_again("fry-dodger")
        self.assertEqual(strings(go(self.hand, "shop", "shop")).count("Needs its token"), 3)

    def shelve_an_authors_level(self):
        self.arrive("mash-match")
        go(self.hand, "shop", "shop")
        self.buy("ware.wallet", XRP // 100, address_of("author"))
        go(self.hand, "back", "intro")
        make_quick_level(self.hand)

    def test_a_tip_on_a_level_is_owed_to_its_author(self):
        self.shelve_an_authors_level()
        self.assertEqual(self.buy("tip.1", XRP)["screen"], "shelf")
        self.assertEqual(self.payouts(), {address_of("author"): XRP})

    def test_a_power_cut_refunds_no_credit_that_earned_an_author_a_share(self):
        self.shelve_an_authors_level()
        self.cabinet.state()
        for share, credits, owed in (("0", 1, {}), ("0.5", 0, {address_of("author"): XRP // 2})):
            settings = {"credits.mode": "coin", "credits.coin1": "0.50", "credits.price": "0.50",
                        "xrp.level_share": share}
            self.cabinet.kill()
            self.arrive("mash-match", initials=None, settings=settings)
            if credits:
                self.cabinet.send("press coin1")
            go(self.hand, "workshop", "shelf")
            go(self.hand, "shelf.1", "play")
            self.cabinet.kill()
            with Cabinet(state_dir=self.state, settings=settings) as cabinet:
                state = cabinet.state("until pause 60", "until title 12000")
            self.assertEqual((state["credits"], self.payouts()), (credits, owed))

    def test_what_is_worn_changes_the_picture_and_not_the_game(self):
        self.arrive("mash-match",
                    settings={"scores.tournaments": "yes", "xrp.paid_tournaments": "no"})
        games = []
        for picture in ("plain.png", "dressed.png"):
            go(self.hand, "tournament", "tournament")
            go(self.hand, "enter", "play")
            games.append(self.cabinet.state("wait 200", f"shot {self.state / picture}")["fields"])
            quit_play(self.hand)
            self.cabinet.send("until initials 600", "wait 10", "click done", "until result 60")
            go(self.hand, "retry", "tournament")
            go(self.hand, "back", "intro")
            if picture == "plain.png":
                go(self.hand, "shop", "shop")
                self.buy("ware.jester", 3 * XRP)
                go(self.hand, "back", "intro")
        self.assertEqual(*games)
        self.assertNotEqual((self.state / "plain.png").read_bytes(),
                            (self.state / "dressed.png").read_bytes())

    def test_the_other_games_show_no_trace_of_it(self):
        self.arrive("merge-it", initials=None,
                    settings={"scores.tournaments": "yes", "scores.names": "no"})
        for game in ("merge-it", "mermaid-match"):
            seen = [self.cabinet.state()]
            self.cabinet.send(f"play {game}")
            quit_play(self.hand)
            seen.append(self.cabinet.state("until result 600", "wait 20"))
            for state in seen:
                self.assertNotIn("XRP", " ".join(strings(state)))
                self.assertFalse({"shop", "tip", "tournament"}
                                 & {widget["id"] for widget in state["widgets"]})
            leave_to_menu(self.hand)
            open_intro(self.hand, "mermaid-match")
