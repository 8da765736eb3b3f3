"""Someone who cannot read can find the way from the attract loop to a game, and to another."""

import unittest

from cabinet import Cabinet, find_widget, strings
from visitor import GAMES, open_intro, open_menu, pause


class NoReading(unittest.TestCase):
    def assert_pictured(self, state, *ids):
        for widget_id in ids:
            with self.subTest(game=state["game"], screen=state["screen"], widget=widget_id):
                self.assertTrue(find_widget(state, widget_id)["pictured"])

    def test_each_games_way_in_and_out_is_pictured(self):
        with Cabinet(settings={"scores.names": "no"}) as cabinet:
            open_menu(cabinet)
            for game in GAMES:
                open_intro(cabinet, game)
                self.assert_pictured(cabinet.state(), "start", "help", "back")
                self.assert_pictured(cabinet.state("click help"), "back")
                cabinet.send("click back", "click start", "until play 120", "until settled 900")
                self.assert_pictured(cabinet.state(), "pause")
                self.assert_pictured(pause(cabinet), "resume", "help", "quit")
                self.assert_pictured(cabinet.state("click quit", "until result 240"),
                                     "retry", "back")
                cabinet.send("click back", "until menu 120")

    def test_a_match_is_pictured(self):
        with Cabinet() as cabinet:
            open_menu(cabinet)
            open_intro(cabinet, "fry-dodger")
            self.assert_pictured(cabinet.state(), "versus", "bots")
            self.assert_pictured(cabinet.state("click bots"), "easy", "help", "back")
            self.assert_pictured(cabinet.state("click back", "click versus", "until play 120"),
                                 "pause")
            self.assert_pictured(pause(cabinet), "resume", "help", "quit", "p2-quit")
            self.assert_pictured(cabinet.state("click quit", "click p2-quit", "until result 900"),
                                 "rematch", "replay", "back")

    def test_coins_and_one_button_lead_to_a_game_and_a_retry(self):
        with Cabinet(settings={"credits.mode": "coin", "credits.price": "0.25"}) as cabinet:
            cabinet.send("attach no_touch", "press a", "until menu 120")
            cabinet.choose("game.fry-dodger")
            self.assertEqual(cabinet.state("until intro 120", "press a")["screen"], "intro")
            lost = cabinet.state("press coin1", "wait 10", "press a", "until play 120",
                                 "until lost 36000")
            self.assert_pictured(lost, "retry", "quit")
            again = cabinet.state("press coin1", "wait 10", "press a", "until play 120")
            self.assertEqual(again["credits"], 0)

    def test_a_cabinet_with_no_panel_does_not_ask_to_be_touched(self):
        with Cabinet() as cabinet:
            self.assertIn("Touch to play!", strings(cabinet.state("wait 90")))
            self.assertIn("Press A to play!", strings(cabinet.state("attach no_touch", "wait 1")))

    def test_in_a_lobby_a_toast_keeps_below_the_game_and_its_buttons(self):
        for size in ("800x480", "480x800"):
            with self.subTest(size), Cabinet(size, settings={"credits.mode": "coin"}) as cabinet:
                open_menu(cabinet)
                open_intro(cabinet, "mash-match")
                state = cabinet.state("click start", "wait 30")
                toast, = (text for text in state["text"] if text["string"].startswith("Insert"))
                self.assertGreater(toast["rect"][1],
                                   max(sum(widget["rect"][1::2]) for widget in state["widgets"]))
