"""Has both painters paint every picture of the gallery's scenes, and compares them."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from audit import TEST_SIZES
from cabinet import PROGRAM
from gallery import Scene, find_scenes, play

COMPARE = Path(PROGRAM).with_name("bench-compare")  # tests/bench/compare.c defines its two figures.
MOST_PERCENT_DIFFERING = 10.0
MOST_PERCENT_ASTRAY = 0.1


class Disagreement(NamedTuple):
    differing: float
    astray: float

    def tolerable(self) -> bool:
        return self.differing <= MOST_PERCENT_DIFFERING and self.astray <= MOST_PERCENT_ASTRAY


def disagreement(cpu: Path, gpu: Path) -> Disagreement:
    return Disagreement(*map(float, subprocess.check_output([COMPARE, cpu, gpu]).split()))


def compare(scene: Scene, size: str, folder: Path) -> dict[str, Disagreement]:
    """Leaves both painters' pictures in `folder`."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return {shot: disagreement(folder / shot, folder / f"gpu-{shot}")
            for shot in play(scene, size, folder, twins=True).shots}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=TEST_SIZES)
    parser.add_argument("--scenes", nargs="*", default=[], help="beginnings of their names")
    arguments = parser.parse_args()
    results: list[Disagreement] = []
    for size in arguments.sizes:
        for scene in find_scenes(arguments.scenes):
            shots = compare(scene, size, arguments.folder / size / scene.name)
            differing, astray = map(max, zip(*shots.values()))
            print(f"{size} {scene.name}: {len(shots)} pictures; at worst {differing:.3f}% of "
                  f"pixels differ and {astray:.3f}% are astray",
                  *(shot for shot, found in shots.items() if not found.tolerable()), flush=True)
            results += shots.values()
    failed = sum(not found.tolerable() for found in results)
    print(f"{failed} of {len(results)} pictures are out of tolerance")
    return 1 if failed or not results else 0


if __name__ == "__main__":
    sys.exit(main())
