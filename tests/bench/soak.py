"""Runs one part of `make soak`, prints its figures, and fails if they are out of bounds."""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

# Each measure may be this much higher in the last third of the run than in the middle third.
GROWTH_ALLOWED = {"heap": 1.02, "resident": 1.10, "descriptors": 1.0, "database": 1.25, "log": 1.25}
GAMES, GAMES_FOR_TWO = 5, 4
# A visitor comes at least every 28 minutes, to each game in turn; every other one seeks matches.
MINUTES_FOR_EVERY_GAME, MINUTES_FOR_EVERY_MATCH = 6 * 60, 24 * 60
TIMINGS = 9
PLAYS_A_DAY = 10
PRICING = "--set=credits.mode=coin", "--set=credits.price=0.25"
NO_SETTINGS = "--config=tests/scripts/empty.ini"


def scratch():
    """In memory where possible: these runs make some hundred thousand commits."""
    return tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None)


def output(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE,
                          stdin=subprocess.DEVNULL, text=True).stdout


def books(build, folder):
    return json.loads(output(build / "spudcade", "books", "--json", NO_SETTINGS,
                             f"--state-dir={folder}"))


def run_cabinet(build, program, place, minutes, *mode):
    """Returns the hourly measurements, having checked the books."""
    with place as folder:
        hours = [json.loads(line) for line in output(program, folder, minutes, *mode).splitlines()]
        booked = books(build, folder)
    lifetime = booked["lifetime"]
    plays = ", ".join(f"{name} {game['plays']} ({game['matches']} matches)"
                      for name, game in lifetime["games"].items())
    print(f"{lifetime['seconds_on'] / 3600:.2f} hours on; {lifetime['pulses']} of "
          f"{hours[-1]['coins']} coins booked; plays: {plays}")
    # The last coin may still have been falling.
    assert 0 <= hours[-1]["coins"] - lifetime["pulses"] <= 1
    assert lifetime["credits"]["held"] == booked["credits"]
    assert abs(lifetime["seconds_on"] - minutes * 60) <= 1
    assert lifetime["plays"] > 0
    games = lifetime["games"].values()
    if minutes >= MINUTES_FOR_EVERY_GAME:
        assert len(games) == GAMES and all(game["plays"] for game in games)
        assert any(game["matches"] for game in games)
    if minutes >= MINUTES_FOR_EVERY_MATCH:
        assert sum(game["matches"] > 0 for game in games) == GAMES_FOR_TWO
    return hours


def endurance(build, minutes):
    hours = run_cabinet(build, build / "soak", scratch(), minutes)
    third = max(len(hours) // 3, 1)
    print(f"{'highest in each third (KiB)':28}{'first':>8}{'middle':>8}{'last':>8}")
    flat = True
    for name, allowed in GROWTH_ALLOWED.items():
        first, middle, last = (max(hour[name] for hour in part)
                               for part in (hours[:third], hours[:-third] or hours, hours[-third:]))
        grows = last > middle * allowed
        print(f"{name:28}{first:8}{middle:8}{last:8}{'  GROWS' if grows else ''}")
        flat &= not grows
    return flat


def threads(build, minutes):
    os.environ["TSAN_OPTIONS"] = "halt_on_error=1"
    # This cabinet is not scripted, so it would take a folder in memory for a fault.
    on_disk = tempfile.TemporaryDirectory(dir=build)
    run_cabinet(build, build / "tsan" / "soak", on_disk, minutes, "threads")
    print("ThreadSanitizer found nothing")
    return True


def cpu_milliseconds(*command):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1000 * (usage.ru_utime + usage.ru_stime)

    before = used()
    output(*command)
    return used() - before


def scale(build, _minutes):
    """A month, a year and ten years: each is ten times the one before."""
    commands = {"start-up": ("run", "--headless=800x480", "--script=-"), "books": ("books",),
                "--csv": ("books", "--csv"), "--json": ("books", "--json")}
    ages = 36, 365, 3650
    print(f"{'median ms of CPU, by days':26}", *(f"{days:7}" for days in ages))
    flat = True
    with scratch() as folder:
        for days in ages:
            output(build / "many-plays", f"{folder}/{days}", days)
            assert books(build, f"{folder}/{days}")["lifetime"]["plays"] == PLAYS_A_DAY * days
        for name, words in commands.items():
            # In turns, so that a busy spell of the machine falls on all alike.
            turns = [[cpu_milliseconds(build / "spudcade", *words, NO_SETTINGS, *PRICING,
                                       f"--state-dir={folder}/{days}") for days in ages]
                     for _ in range(TIMINGS)]
            times = [statistics.median(column) for column in zip(*turns)]
            print(f"{name:26}", *(f"{time:7.1f}" for time in times))
            flat &= all(many <= 2 * few for few, many in pairwise(times))
    return flat


def main():
    parts = {part.__name__: part for part in (endurance, threads, scale)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("build", type=Path)
    parser.add_argument("--minutes", type=int, default=60)
    arguments = parser.parse_args()
    os.environ["SPUDCADE_DATA_DIR"] = str(arguments.build / "share")
    return 0 if parts[arguments.part](arguments.build, arguments.minutes) else 1


if __name__ == "__main__":
    sys.exit(main())
