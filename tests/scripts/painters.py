"""Has both painters paint every picture of the gallery's scenes, and compares them."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from audit import TEST_SIZES
from gallery import Scene, find_scenes, play

# A pixel differs if a channel is off by more than LEVELS of 255. Many do along the edges of
# triangles, which only the CPU smooths. So a pixel is astray only if it is also that far outside
# the range of the three by three pixels around it in the GPU's picture.
LEVELS = 8
MOST_PERCENT_DIFFERING = 10.0
MOST_PERCENT_ASTRAY = 0.1


class Disagreement(NamedTuple):
    differing: float
    astray: float

    def tolerable(self) -> bool:
        return self.differing <= MOST_PERCENT_DIFFERING and self.astray <= MOST_PERCENT_ASTRAY


def percent_over_levels(*recipe: str | Path) -> float:
    """`recipe` makes one or more pictures of differences, in ImageMagick's terms."""
    command = ["convert", *recipe, "-separate", "-evaluate-sequence", "max",
               "-threshold", f"{100 * (LEVELS + 0.5) / 255}%", "-format", "%[fx:100*mean]", "info:"]
    return float(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def disagreement(cpu: Path, gpu: Path) -> Disagreement:
    def beyond(extreme: str, subtraction: str) -> list[str | Path]:
        return ["(", gpu, "-morphology", extreme, "Square:1", cpu,
                "-compose", subtraction, "-composite", ")"]

    differing = percent_over_levels(cpu, gpu, "-compose", "difference", "-composite")
    # Only a pixel that differs can be astray, and looking for those is slow.
    return Disagreement(differing, differing and percent_over_levels(
        *beyond("Dilate", "minus_dst"), *beyond("Erode", "minus_src")))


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
