#!/usr/bin/env python3
"""Prints Mash Match's difficulty table as Markdown. Exits 1 if a level is outside the limits."""

import argparse
import itertools
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

WORLD_LEVELS = 15
BONUS_BASE = 200
TEACHING_LEVELS = 5
HEADINGS = ("Level", "Name", "Objective", "Moves", "Target",
            "Random", "Casual", "Expert", "Three stars")


@dataclass(frozen=True)
class Level:
    number: int
    path: Path

    def setting(self, key: str) -> str:
        """For show only: the program is the judge of what a level file means."""
        text = self.path.read_text(encoding="utf-8", errors="replace")
        found = re.search(rf"^\s*{key}\s*=(.*)$", text, re.IGNORECASE | re.MULTILINE)
        return found.group(1).strip().replace("|", "\\|") if found else "?"


@dataclass(frozen=True)
class Rates:
    """Percentages of runs: won by each bot, and won with three stars by the expert."""

    random: float
    casual: float
    expert: float
    three_stars: float


def find_levels(folder: Path) -> Iterator[Level]:
    for world in itertools.count(1):
        files = folder / f"world-{world}"
        if not files.is_dir():
            return
        for place in range(1, WORLD_LEVELS + 1):
            yield Level((world - 1) * WORLD_LEVELS + place, files / f"{place:02}.ini")
        if (files / "bonus.ini").exists():
            yield Level(BONUS_BASE + world, files / "bonus.ini")


def stars_won(program: Path, level: Level, player: str, runs: int) -> list[int]:
    command = [str(program.resolve()), "simulate", "mash-match", "--player", player,
               "--level", str(level.number), "--runs", str(runs)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"level {level.number}: {result.stderr.strip()}")
    return [json.loads(line)["stars"] for line in result.stdout.splitlines()]


def measure(program: Path, level: Level, runs: int) -> Rates:
    def percent(stars: list[int], least: int) -> float:
        return 100 * sum(count >= least for count in stars) / len(stars)

    random, casual, expert = (stars_won(program, level, player, runs)
                              for player in ("random", "casual", "expert"))
    return Rates(percent(random, 1), percent(casual, 1), percent(expert, 1), percent(expert, 3))


def broken_limits(number: int, rates: Rates) -> Iterator[str]:
    place = number % WORLD_LEVELS if number < BONUS_BASE else None
    if rates.expert < 35:
        yield "the expert wins under 35%"
    if rates.three_stars < 2:
        yield "the expert gets three stars in under 2%"
    if number <= TEACHING_LEVELS and rates.casual < 90:
        yield "the casual bot wins a teaching level under 90%"
    if place == 1 and rates.casual < 65:
        yield "the casual bot wins a world's first level under 65%"
    if place == 0 and rates.random > 25:
        yield "the random bot wins a world's last level over 25%"


def print_row(cells: list[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the spudcade program")
    parser.add_argument("levels", type=Path, help="the folder of worlds that it reads")
    parser.add_argument("--runs", type=int, default=200, help="for each level and bot")
    parser.add_argument("--only", type=int, nargs="+", metavar="LEVEL")
    options = parser.parse_args()
    levels = [level for level in find_levels(options.levels)
              if not options.only or level.number in options.only]
    if not levels:
        parser.error(f"no such level in {options.levels}")

    print_row(list(HEADINGS))
    print_row(["---"] * len(HEADINGS))
    faults = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        measured = pool.map(lambda level: measure(options.program, level, options.runs), levels)
        for level, rates in zip(levels, measured):
            settings = [level.setting(key) for key in ("name", "objective", "moves", "target")]
            percents = (rates.random, rates.casual, rates.expert, rates.three_stars)
            print_row([str(level.number), *settings, *(f"{value:.0f}" for value in percents)])
            faults += [f"{level.path}: {cause}" for cause in broken_limits(level.number, rates)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
