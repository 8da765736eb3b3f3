"""Measures the cabinet, and prints the Markdown tables of docs/performance.md."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import arm
import windows
from scenes import ATTRACT, LARGE, LEVELS, NAMES, SMALL, mode_of, report_counts, scenes_of

# Each part, and the target in bench.mk that makes what it needs.
PARTS = {"peers": "peers", "counts": "host", "arm64": "arm64", "armhf": "armhf", "vc4": "mesa",
         "v3d": "mesa"}
SIZES = {mode_of(size): size for size in (SMALL, LARGE)}
GAMES = [*LEVELS, ATTRACT]


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--sysroots", type=Path, required=True)
    parser.add_argument("--suite", required=True)
    for name, choices in (("part", PARTS), ("game", GAMES), ("scene", NAMES), ("size", SIZES)):
        parser.add_argument(f"--{name}", action="append", choices=choices,
                            help="only this one; may be repeated")
    parser.add_argument("--profile", action="store_true",
                        help="list the functions that run the most ARM instructions")
    return parser.parse_args()


def main() -> None:
    options = read_options()
    build, parts = options.build.resolve(), options.part or [*PARTS]
    names, sizes = options.scene or NAMES, [SIZES[size] for size in options.size or SIZES]
    needs = [PARTS[part] for part in parts] + ["host"] * ("busiest" in names)
    for need in dict.fromkeys(needs):
        subprocess.run(["make", f"-j{os.cpu_count()}", f"bench-for-{need}"], check=True,
                       stdout=sys.stderr)
    probe = build / "bench-probe"
    scenes = [scene for game in options.game or GAMES for scene in scenes_of(probe, game, names)]
    print("Figures in bold miss the target that is in their heading.")
    moving = [scene for scene in scenes if scene.name != "resting"] or scenes
    if "peers" in parts:
        windows.report(build, moving, sizes)
    if "counts" in parts:
        report_counts(probe, scenes)
    emulator = arm.Emulator(build, options.sysroots.resolve(), options.suite)
    arm.report(emulator, parts, moving, sizes, options.profile)


if __name__ == "__main__":
    main()
