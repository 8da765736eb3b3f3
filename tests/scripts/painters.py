"""Plays the gallery's scenes once with each painter, and compares every picture."""

import argparse
import dataclasses
import shutil
import subprocess
import sys
from pathlib import Path

from audit import TEST_SIZES
from gallery import Scene, find_scenes, play

# Two pixels agree if no channel differs by more than LEVELS of 255, and two pictures if at most
# MOST_PERCENT of their pixels do not.
LEVELS = 8
MOST_PERCENT = 1.0


def percent_differing(first: Path, second: Path) -> float:
    command = ["convert", first, second, "-compose", "difference", "-composite", "-separate",
               "-evaluate-sequence", "max", "-threshold", f"{100 * (LEVELS + 0.5) / 255}%",
               "-format", "%[fx:100*mean]", "info:"]
    return float(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def compare(scene: Scene, size: str, folder: Path) -> dict[str, float]:
    """Leaves the pictures in `folder`/cpu and `folder`/gpu."""
    shutil.rmtree(folder, ignore_errors=True)
    for renderer in ("cpu", "gpu"):
        (folder / renderer).mkdir(parents=True)
        settings = scene.settings | {"display.renderer": renderer}
        shots = play(dataclasses.replace(scene, settings=settings), size, folder / renderer).shots
    return {shot: percent_differing(folder / "cpu" / shot, folder / "gpu" / shot) for shot in shots}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", default=TEST_SIZES)
    parser.add_argument("--scenes", nargs="*", default=[], help="beginnings of their names")
    arguments = parser.parse_args()
    results: list[float] = []
    for size in arguments.sizes:
        for scene in find_scenes(arguments.scenes):
            percents = compare(scene, size, arguments.folder / size / scene.name)
            worst = max(percents, key=percents.__getitem__)
            print(f"{size} {scene.name}: {len(percents)} pictures; "
                  f"{percents[worst]:.3f}% differs in the worst, {worst}", flush=True)
            results += percents.values()
    failed = sum(percent > MOST_PERCENT for percent in results)
    print(f"{failed} of {len(results)} pictures differ in more than {MOST_PERCENT}% of pixels")
    return 1 if failed or not results else 0


if __name__ == "__main__":
    sys.exit(main())
