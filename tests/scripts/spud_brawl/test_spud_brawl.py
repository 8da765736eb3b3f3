"""Spud Brawl as a player meets it: by touch alone, by stick alone, and across a power cut."""

import tempfile
import unittest

from cabinet import Cabinet, centre, find_widget, strings
from visitor import begin, open_menu

DEPLOY, BATTLE, VERDICT, LOOT, SHOP = 1, 2, 3, 4, 5
NOBODY = -1
TIERS = 3


def deck(state):
    pile = state["fields"]["draw"]
    return pile["cards"][:pile["count"]]


class Spudbook(unittest.TestCase):
    def test_every_frame_has_the_buttons_of_the_page_that_it_shows(self):
        with Cabinet() as cabinet:
            open_menu(cabinet)
            cabinet.send("click game.spud-brawl", "until intro 120")
            for widget, screen in (("cards", "spudbook"), ("back", "intro")):
                x, y = centre(find_widget(cabinet.state(), widget))
                for line in (f"down {x:.0f} {y:.0f}", "up", "wait 1", "wait 1"):
                    state = cabinet.state(line)
                    self.assertEqual(bool(find_widget(state, "tier")),
                                     state["screen"] == "spudbook")
                self.assertEqual(state["screen"], screen)
            cabinet.choose("cards")
            state = cabinet.state("press b")
            self.assertEqual(state["screen"], "intro")
            self.assertTrue(find_widget(state, "cards")["focused"])


class Player:
    """Plays from the title screen on, with one kind of input."""

    size = "800x480"

    def setUp(self):
        self.cabinet = self.enterContext(Cabinet(size=self.size))

    def act(self, *widgets):
        for widget in widgets:
            self.press(widget)
            state = self.cabinet.state("until settled 9000")
        return state

    def fight(self):
        slot = 1
        for hand in range(self.cabinet.state()["fields"]["hand"]["count"]):
            if slot <= 3:
                placed = self.act(f"hand.{hand + 1}", f"slot.{slot}")["fields"]["placed"]
                slot += placed[slot - 1] != NOBODY
        return self.insist("fight")

    def insist(self, widget):
        """Presses Fight or Leave, and again if the innkeeper asks."""
        state = self.act(widget)
        return self.act(widget) if any("anyway" in text for text in strings(state)) else state

    def test_a_shop_visit_with_a_purchase_a_sale_and_a_combine(self):
        self.start()
        self.cabinet.send("until play 120", "until settled 200")
        for _ in range(3):
            self.assertEqual(self.fight()["fields"]["stage"], VERDICT)
            shop = self.act("next", "loot.1", "take")
        self.assertEqual(shop["fields"]["stage"], SHOP)
        self.assertIn("Spud Shop", strings(shop))

        bought = self.act("stock.1", "buy")
        self.assertIn(shop["fields"]["points"] - bought["fields"]["points"], (3, 4, 5, 6, 8))
        self.assertEqual(deck(bought), sorted(deck(shop) + shop["fields"]["shop"]["stock"][:1]))

        single = next(card for card in deck(bought) if deck(bought).count(card) == 1)
        sold = self.act(f"deck.{deck(bought).index(single) + 1}", "sell")
        self.assertIn(sold["fields"]["points"] - bought["fields"]["points"], (1, 2, 3, 4))
        self.assertNotIn(single, deck(sold))

        trio = next(card for card in deck(sold) if deck(sold).count(card) >= 3)
        combined = self.act(f"deck.{deck(sold).index(trio) + 1}", "combine")
        self.assertEqual(len(deck(combined)), len(deck(sold)) - 2)
        self.assertEqual([card for card in deck(combined) if card % TIERS], [trio + 1])

        fields = self.insist("leave")["fields"]
        self.assertEqual((fields["round"], fields["stage"], fields["starch"]), (4, DEPLOY, 6))

    def lose(self):
        self.start()
        state = self.cabinet.state("until play 120", "until settled 200")
        while state["fields"]["hearts"] > 0:
            stage = state["fields"]["stage"]
            if stage == DEPLOY:
                self.act("hand.1", "slot.2")
                state = self.insist("fight")
            elif stage == SHOP:
                state = self.insist("leave")
            else:
                state = self.act(*(("next",) if stage == VERDICT else ("loot.1", "take")))
        self.cabinet.send("until lost 900", "wait 90")
        return state["fields"]

    def test_a_run_of_lone_cards_ends_in_initials(self):
        self.lose()
        self.press("quit")
        self.cabinet.send("until initials 900", "wait 40")
        self.press("done")
        result = self.cabinet.state("until result 120", "wait 60")
        self.assertIn("Enemies mashed", strings(result))

    def test_a_continue_goes_on_from_the_lost_round(self):
        lost = self.lose()
        self.press("retry")
        fields = self.cabinet.state("until play 200", "until settled 300")["fields"]
        self.assertEqual((fields["round"], fields["score"], fields["hearts"]),
                         (lost["round"], lost["score"], 3))


class ByTouch(Player, unittest.TestCase):
    def start(self):
        open_menu(self.cabinet)
        begin(self.cabinet, "spud-brawl")

    def press(self, widget):
        self.cabinet.send(f"click {widget}")

    def test_holding_a_finger_speeds_a_battle_up(self):
        self.cabinet.send("play spud-brawl 5", "until settled 300", "click hand.1", "click slot.2")
        state = self.cabinet.state("click fight", "wait 1", "click fight", "wait 1")
        x, y = centre(find_widget(state, "hurry"))
        held = self.cabinet.state(f"down {x:.0f} {y:.0f}", "wait 9")
        self.assertEqual(held["fields"]["clock"] - state["fields"]["clock"], 30)


class ByStick(Player, unittest.TestCase):
    def start(self):
        self.cabinet.send("until title 60", "press a", "until menu 120")
        self.cabinet.choose("game.spud-brawl")
        self.cabinet.send("until intro 120", "press a")

    def press(self, widget):
        self.cabinet.choose(widget)

    def test_a_picks_and_places_and_b_undoes_and_then_pauses(self):
        self.cabinet.send("play spud-brawl 4", "until settled 300")
        fields = self.cabinet.state(*["press a"] * 4)["fields"]
        self.assertEqual(fields["placed"], [0, 1, NOBODY])
        self.assertEqual(self.cabinet.state("press b")["fields"]["placed"], [0, NOBODY, NOBODY])
        self.assertEqual(self.cabinet.state("press b")["fields"]["starch"], 6)
        self.assertEqual(self.cabinet.state("press b", "wait 30")["screen"], "pause")


class ByStickUpright(ByStick):
    size = "480x800"


class PowerCut(unittest.TestCase):
    def play_until(self, cabinet, stage, round_number):
        cabinet.send("bot expert")
        while True:
            fields = cabinet.state("wait 10")["fields"]
            if (fields["stage"], fields["round"]) == (stage, round_number):
                return cabinet.state("bot off", "wait 130")["fields"]

    def cut_and_resume(self, stage, round_number):
        """The fields just before the cut, and those of the paused game that comes back."""
        folder = self.enterContext(tempfile.TemporaryDirectory())
        cabinet = Cabinet(state_dir=folder)
        open_menu(cabinet)
        begin(cabinet, "spud-brawl")
        before = self.play_until(cabinet, stage, round_number)
        cabinet.kill()
        self.cabinet = self.enterContext(Cabinet(state_dir=folder))
        return before, self.cabinet.state("until pause 120")["fields"]

    def test_the_shop_comes_back_as_it_was(self):
        before, after = self.cut_and_resume(SHOP, 3)
        for name in ("stage", "shop", "draw", "points", "score", "random"):
            self.assertEqual(after[name], before[name], name)

    def test_a_battle_comes_back_and_plays_to_its_verdict(self):
        before, after = self.cut_and_resume(BATTLE, 5)
        self.assertEqual((after["stage"], after["fielded"]), (BATTLE, before["fielded"]))
        state = self.cabinet.state("click resume", "until settled 9000")
        self.assertEqual(state["fields"]["stage"], VERDICT)
