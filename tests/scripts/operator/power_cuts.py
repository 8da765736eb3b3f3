"""Usage: power_cuts.py KILLS

Pays for games and matches on one cabinet, kills it at random moments, and after each kill audits
what is stored against what was put in and what was shown.
"""

import json
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from cabinet import NO_SETTINGS, Cabinet, find_widget, spudcade
from visitor import GAMES

SETTINGS = {"credits.mode": "coin", "credits.price": "0.50", "credits.bonus": "2.00:5",
            "credits.max": 9999}
COIN = 25
MOST_STEPS = 14
KILLS_FOR_EVERYTHING = 200  # enough to cut short each game, and a match
PLAY_ON = "wait 121"  # long enough for a snapshot


class Range:
    """A count of which the cabinet has shown `least`, and cannot have seen more than `most`."""

    def __init__(self):
        self.least = self.most = 0

    def settle(self, stored, what):
        assert self.least <= stored <= self.most, f"{what}: {stored}, not {self.least}..{self.most}"
        self.least = self.most = stored


class Route:
    def __init__(self, folder, seed):
        self.folder = Path(folder) / "state"
        self.random = random.Random(seed)
        self.pulses, self.plays, self.matches = Range(), Range(), Range()
        self.shown_score = None  # (game, score), while it waits to be audited
        self.playing = None  # (game, a score that is at least a snapshot old)
        self.continued = False  # then its score may be past the one that is ranked
        self.saved = None  # the game that the database holds
        self.resumed, self.totals = Counter(), Counter()
        self.seconds = {}  # how long each kind of step took last time

    def next_step(self, state):
        """Lines to send, and the counter that they should raise."""
        screen, chance = state["screen"], self.random.random()
        if chance < 0.15 or (screen in ("intro", "lost") and state["credits"] == 0):
            return ["press coin1"], self.pulses
        if screen == "menu":
            games = [w["id"] for w in state["widgets"] if w["id"].startswith("game.")]
            return [f"click {min(games, key=lambda game: self.resumed[game[5:]])}", "wait 30"], None
        in_match = len(state["players"]) == 2
        bots = "bot casual casual" if in_match else "bot casual"
        for widget in ("versus", "rematch"):
            if self.plays.least > 2 * self.matches.least and find_widget(state, widget):
                if state["credits"] < 2:
                    return ["press coin1"], self.pulses
                return ["wait 40", f"click {widget}", "bot casual casual"], self.matches
        if screen == "pause" and in_match and chance < 0.4:
            return ["until pause 60", "click quit", "click p2-quit", "until result 360"], None
        if screen == "intro":
            return ["click start", "bot casual"], self.plays
        if screen == "lost":
            if chance < 0.5:
                self.continued = True
                return ["wait 40", "click retry", "bot casual"], self.plays
            return ["wait 40", "click quit"], None
        if screen == "play":
            pausing = chance < 0.3 and (find_widget(state, "pause") or {}).get("enabled")
            return ["click pause" if pausing else PLAY_ON], None
        if screen == "pause":
            quitting = chance < 0.4 and state["score"]
            return ["click quit"] if quitting else [bots, "wait 30", "click resume"], None
        if screen == "initials":
            return ["wait 40", "click key.P", "click done"], None
        if screen == "result":
            return ["wait 60", "click back"], None
        return ["wait 20", "tap 20 20", "wait 40"], None

    def observe(self, before, after, lines, counter):
        if counter is self.pulses:
            assert (after["credits"], after["money"]) > (before["credits"], before["money"])
        if counter:
            counter.least += 1
        if "click start" in lines:
            self.continued = False
        if after["score"] and not self.continued and (
                (before["screen"], after["screen"]) in (("pause", "initials"), ("play", "lost"))):
            shown = before if before["screen"] == "pause" else after
            self.shown_score = (shown["game"], shown["score"])
        if after["screen"] not in ("play", "pause") or len(after["players"]) == 2:
            self.playing = None
        elif PLAY_ON in lines:
            self.playing = (after["game"], before["score"])
        elif not self.playing:
            self.playing = (after["game"], 0)

    def check_resumption(self, state):
        found = state["game"] if state["screen"] == "pause" else None
        assert found == self.saved, f"{found} came back, not {self.saved}"
        assert not state["faults"], state["faults"]
        if self.saved:
            self.resumed[self.saved] += 1
            self.totals["matches resumed"] += len(state["players"]) == 2
        if self.saved and self.playing:
            assert state["game"] == self.playing[0] and state["score"] >= self.playing[1]

    def timed(self, cabinet, kind, lines):
        started = time.monotonic()
        state = cabinet.state(*lines)
        self.seconds[kind] = time.monotonic() - started
        return state

    def run_until_killed(self):
        cabinet = Cabinet(size="480x320", seed=self.random.randrange(1 << 30),
                          state_dir=self.folder, settings=SETTINGS)
        kind = "start-up"
        try:
            if steps := self.random.randrange(MOST_STEPS):
                state = self.timed(cabinet, kind, [])
                self.check_resumption(state)
                for left in reversed(range(steps)):
                    lines, counter = self.next_step(state)
                    kind = " ".join(lines)
                    if counter:
                        counter.most += 1
                    if left == 0:
                        cabinet.send(*lines)
                        break
                    before, state = state, self.timed(cabinet, kind, lines)
                    self.observe(before, state, lines, counter)
            time.sleep(self.random.uniform(0, self.seconds.get(kind, 0.02)))
        finally:
            cabinet.kill()
        self.totals["kills in start-up"] += kind == "start-up"
        return kind

    def audit_database(self, last_step):
        """Works on a copy, so that recovering from the kill is left to the cabinet."""
        with tempfile.TemporaryDirectory() as folder:
            for file in self.folder.glob("spudcade.db*"):
                shutil.copy(file, folder)
            with closing(sqlite3.connect(Path(folder) / "spudcade.db")) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                scores = database.execute("SELECT game, score, serial FROM scores").fetchall()
                saved = database.execute("SELECT game FROM play, snapshot").fetchone()
        before, self.saved = self.saved, saved[0] if saved else None
        assert last_step != "start-up" or self.saved == before
        if self.playing and not self.saved:
            game, least = self.playing
            best = max((score for name, score, _ in scores if name == game), default=0)
            assert self.continued or best >= least, (game, best, least)
            self.playing = None
        if self.shown_score:
            game, score = self.shown_score
            rivals = [other for name, other, _ in scores if name == game]
            assert score in rivals or sum(other > score for other in rivals) >= 10, (game, score)
            self.totals["scores checked"] += 1
            self.shown_score = None
        return max((serial for *_, serial in scores), default=0)

    def audit(self, last_step):
        if not (self.folder / "spudcade.db").exists():
            assert self.pulses.least == 0
            return
        scores_ever = self.audit_database(last_step)
        done = spudcade("books", "--json", "--state-dir", self.folder, "--config", NO_SETTINGS)
        books = json.loads(done.stdout)
        lifetime, credits = books["lifetime"], books["lifetime"]["credits"]
        self.pulses.settle(lifetime["pulses"], "pulses")
        matches = sum(game["matches"] for game in lifetime["games"].values())
        self.matches.settle(matches, "matches")
        self.plays.settle(lifetime["plays"] - 2 * matches, "plays")
        assert lifetime["money"] == COIN * lifetime["pulses"]
        assert lifetime["money"] == 2 * COIN * credits["paid"] + books["remainder"]
        assert credits["held"] == books["credits"] and credits["spent"] == lifetime["plays"]
        assert credits["refunded"] == lifetime["gaps"] == 0
        assert scores_ever <= min(self.plays.least, lifetime["plays"] - bool(self.saved))


def cut_power(kills, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        route = Route(folder, seed)
        for _ in range(kills):
            route.audit(route.run_until_killed())
    return route


def main():
    kills = int(sys.argv[1])
    route = cut_power(kills)
    print(f"{kills} kills, {route.pulses.least} coins, {route.plays.least} plays, "
          f"{route.matches.least} matches")
    print(*(f"{count} {name}" for name, count in route.totals.items()), sep=", ")
    print("resumed:", ", ".join(f"{game} {count}" for game, count in sorted(route.resumed.items())))
    if kills >= KILLS_FOR_EVERYTHING:
        assert len(+route.resumed) == len(GAMES), "some game was never cut short"
        assert route.totals["matches resumed"] and route.totals["scores checked"]


if __name__ == "__main__":
    main()
