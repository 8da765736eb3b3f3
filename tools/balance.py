#!/usr/bin/env python3
"""Prints each bot's median score and minutes in each game, and how the matches go, as Markdown."""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

GAMES = ("mash-match", "mermaid-match", "fry-dodger", "merge-it", "spud-brawl")
MATCH_GAMES = ("mash-match", "fry-dodger", "merge-it", "spud-brawl")
PAIRS = (("casual", "casual"), ("expert", "expert"), ("expert", "casual"), ("casual", "novice"))
PLAYERS = ("random", "casual", "expert", "masher", "staller")
TICKS_PER_MINUTE = 60 * 60


def simulate(program: Path, game: str, player: str, flags: list[str]) -> list[dict[str, Any]]:
    command = [str(program.resolve()), "simulate", game, "--player", player, *flags]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{game} could not be played by {player}")
    return [json.loads(line) for line in result.stdout.splitlines()]


def median_minutes(runs: list[dict[str, Any]]) -> float:
    return statistics.median(int(run["ticks"]) for run in runs) / TICKS_PER_MINUTE


def medians(runs: list[dict[str, Any]]) -> str:
    score = statistics.median(run["score"] for run in runs)
    return f"{score:,.0f} in {median_minutes(runs):.1f} min"


def first_seats_share(matches: list[dict[str, Any]]) -> str:
    winners = [match["winner"] for match in matches]
    if None in winners:
        sys.exit(f"the match of seed {matches[winners.index(None)]['seed']} did not end")
    share = winners.count(1) / max(len(winners) - winners.count(0), 1)
    return f"{share:.1%} in {median_minutes(matches):.1f} min, {winners.count(0)} drawn"


def print_row(cells: list[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(cells: list[str]) -> None:
    print_row(cells)
    print_row(["---"] * len(cells))


def print_scores(program: Path, games: list[str], flags: list[str]) -> None:
    print_heading(["Game", *(f"`{player}`" for player in PLAYERS)])
    for game in games:
        print_row([game, *(medians(simulate(program, game, player, flags)) for player in PLAYERS)])


def print_matches(program: Path, games: list[str], count: int) -> None:
    print(f"\nThe first seat's wins in {count:,} matches, draws aside:\n")
    print_heading(["Game", *(f"`{player}` v `{rival}`" for player, rival in PAIRS)])
    for game in games:
        results = (simulate(program, game, player, ["--rival", rival, "--runs", str(count)])
                   for player, rival in PAIRS)
        print_row([game, *map(first_seats_share, results)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the spudcade program")
    parser.add_argument("--games", nargs="+", default=GAMES, metavar="GAME")
    parser.add_argument("--runs", type=int, default=200, help="for each game and bot; 0 for none")
    parser.add_argument("--matches", type=int, default=1000, help="for each game and pair of bots")
    parser.add_argument("--rules", help="the version to play under, if not the newest")
    options = parser.parse_args()
    flags = ["--runs", str(options.runs)] + (["--rules", options.rules] if options.rules else [])

    if options.runs:
        print_scores(options.program, options.games, flags)
    for_two = [game for game in options.games if game in MATCH_GAMES]
    if options.matches and for_two:
        print_matches(options.program, for_two, options.matches)


if __name__ == "__main__":
    main()
