"""Usage: exchange.py NAME=COMMAND...

Each COMMAND starts spudcade as built for one architecture. Each records every game and leaves a
saved one; all of them must then get the same from every recording and every save. They must
also paint the same pictures and mix the same sound, to the byte.
"""

import itertools
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cabinet import Cabinet, State
from visitor import GAMES, begin, earn_points, open_menu

Programs = dict[str, list[str]]
TICKS_AFTER_LOADING = 600
SHOTS, TICKS_BETWEEN_SHOTS = 4, 150


def result_line(program: list[str], *arguments: object) -> State:
    return json.loads(subprocess.check_output([*program, *map(str, arguments)]))


def exchange_replays(programs: Programs, game: str, folder: Path) -> str:
    ticks = 0
    for seed, (writer, program) in enumerate(programs.items(), 1):
        recorded = result_line(program, "simulate", game, "--player=casual", f"--seed={seed}",
                               f"--record={folder}")
        ticks += recorded["ticks"]
        for reader in programs.keys() - {writer}:
            played = result_line(programs[reader], "replay", folder / f"{game}-{seed}.replay")
            assert played == recorded, f"{game}: {writer} gave {recorded} and {reader} {played}"
    return f"{len(programs)} replays of {ticks} ticks in all give the same hashes"


def leave_paused(program: list[str], game: str, seed: int, state_dir: Path) -> State:
    with Cabinet(program=program, seed=seed, state_dir=state_dir) as cabinet:
        open_menu(cabinet)
        begin(cabinet, game)
        earn_points(cabinet)
        return cabinet.state()["fields"]


def resume(program: list[str], state_dir: Path) -> tuple[State, State]:
    """The game's fields as it was loaded, and after some more play."""
    with Cabinet(program=program, state_dir=state_dir) as cabinet:
        loaded = cabinet.state("until pause 120")
        later = cabinet.state("click resume", "bot casual", f"wait {TICKS_AFTER_LOADING}")
        return loaded["fields"], later["fields"]


def exchange_saves(programs: Programs, game: str, folder: Path) -> str:
    for seed, (writer, program) in enumerate(programs.items(), 1):
        saved = leave_paused(program, game, seed, folder / writer)
        endings = {}
        for reader in programs:
            copy = shutil.copytree(folder / writer, folder / f"{writer}-on-{reader}")
            loaded, endings[reader] = resume(programs[reader], copy)
            assert loaded == saved, f"{game}: {writer}'s save loads differently on {reader}"
        for one, other in itertools.pairwise(programs):
            assert endings[one] == endings[other], \
                f"{game}: {writer}'s save plays on differently on {one} and {other}"
    return f"{len(programs)} saves load and play on alike"


def perform(program: list[str], game: str, folder: Path) -> dict[str, bytes]:
    """The panel is of a size at which all of the art is scaled."""
    folder.mkdir()
    with Cabinet("1024x600", program=program, wav=folder / "sound.wav") as cabinet:
        cabinet.send(f"play {game}", "bot expert")
        for shot in range(SHOTS):
            cabinet.send(f"wait {TICKS_BETWEEN_SHOTS}", f"shot {folder}/{shot}.png")
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def compare_performances(programs: Programs, game: str, folder: Path) -> str:
    made = {name: perform(program, game, folder / f"{name}-performs")
            for name, program in programs.items()}
    for one, other in itertools.pairwise(programs):
        differing = [file for file in made[one] if made[one][file] != made[other][file]]
        assert len(made[one]) == SHOTS + 1 and not differing, \
            f"{game}: {one} and {other} differ in {differing}"
    return "pictures and sound are the same"


def main() -> None:
    named = (argument.split("=", 1) for argument in sys.argv[1:])
    programs = {name: shlex.split(command) for name, command in named}
    if len(programs) < 2:
        sys.exit(__doc__)

    def exchange(game: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            return (f"{game}: {exchange_replays(programs, game, Path(folder))}; "
                    f"{exchange_saves(programs, game, Path(folder))}; "
                    f"{compare_performances(programs, game, Path(folder))}")

    print(f"Between {', '.join(programs)}:")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for line in pool.map(exchange, GAMES):
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
