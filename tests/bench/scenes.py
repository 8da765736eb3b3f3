"""What is played, and the figures that need no display."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tables import dearest_over_mean, row, spread, table

Size = tuple[int, int]
Frames = dict[str, list[float]]

SMALL, LARGE = (800, 480), (1920, 1080)
# An early level, wave or round, a middling one and a late one.
LEVELS = {
    "mash-match": (3, 25, 50),
    "mermaid-match": (3, 12, 25),
    "fry-dodger": (2, 7, 12),
    "merge-it": (2, 6, 10),
    "spud-brawl": (1, 4, 8),
}
MATCH_GAMES = ("mash-match", "fry-dodger", "merge-it", "spud-brawl")
MATCH_LEVEL = 0
ATTRACT = "attract"
WORDY = ("spud-brawl", ATTRACT)
NAMES = ("resting", "ordinary", "busiest", "match", "japanese")
SECOND = 60
PLAYED_FRAMES, SURVEYED_FRAMES, BUSIEST_FRAMES = 10 * SECOND, 20 * SECOND, 2 * SECOND
NO_SETTINGS = Path(__file__).resolve().parents[1] / "scripts" / "empty.ini"


def mode_of(size: Size) -> str:
    return "{}x{}".format(*size)


@dataclass(frozen=True)
class Scene:
    game: str
    name: str
    level: int
    bot: str
    frames: int
    skip: int = 0
    settings: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.game}, {self.name}"

    def arguments(self, verb: str, size: Size, renderer: str) -> list[str]:
        settings = [f"display.mode={mode_of(size)}", f"display.renderer={renderer}", *self.settings]
        return [verb, self.game, str(self.level), self.bot, str(self.frames), f"--skip={self.skip}",
                f"--config={NO_SETTINGS}", *(f"--set={setting}" for setting in settings)]


def read_frames(output: str) -> Frames:
    """Each figure that the probe prints, frame by frame."""
    frames = [json.loads(line) for line in output.splitlines()]
    return {key: [frame[key] for frame in frames] for key in frames[0]}


def count(probe: Path, scene: Scene, *flags: str) -> Frames:
    command = [str(probe), *scene.arguments("counts", SMALL, "cpu"), *flags]
    return read_frames(subprocess.check_output(command, text=True))


def frame_times(probe: Path, scene: Scene) -> list[float]:
    """Play repeats exactly and interruptions do not, so each frame's lesser time is taken."""
    return list(map(min, count(probe, scene)["ms"], count(probe, scene)["ms"]))


def find_busiest(probe: Path, ordinary: Scene) -> Scene:
    """Ordinary play is among what is searched, so this cannot be the cheaper."""
    plays = [ordinary, *(replace(ordinary, level=level, bot="expert", frames=SURVEYED_FRAMES)
                         for level in LEVELS[ordinary.game])]
    costs = {}
    for play in plays:
        times = frame_times(probe, play)
        for skip in range(0, len(times) - BUSIEST_FRAMES + 1, SECOND // 2):
            window = replace(play, name="busiest", frames=BUSIEST_FRAMES, skip=skip)
            costs[window] = sum(times[skip:skip + BUSIEST_FRAMES])
    return max(costs, key=costs.__getitem__)


def scenes_of(probe: Path, game: str, names: Sequence[str]) -> Iterator[Scene]:
    if game == ATTRACT:
        # The title, a demo and the scores.
        ordinary = Scene(game, "ordinary", 1, "off", 35 * SECOND)
    else:
        ordinary = Scene(game, "ordinary", LEVELS[game][0], "casual", PLAYED_FRAMES)
    for name in (name for name in NAMES if name in names):
        if name == "ordinary":
            yield ordinary
        elif name == "resting" and game != ATTRACT:
            yield replace(ordinary, name=name, bot="off", frames=2 * SECOND)
        elif name == "busiest" and game != ATTRACT:
            yield find_busiest(probe, ordinary)
        elif name == "match" and game in MATCH_GAMES:
            yield replace(ordinary, name=name, level=MATCH_LEVEL)
        elif name == "japanese" and game in WORDY:
            yield replace(ordinary, name=name, frames=PLAYED_FRAMES,
                          settings=("cabinet.language=ja",))


def report_counts(probe: Path, scenes: Sequence[Scene]) -> None:
    """Fails if damage was painted wrongly."""
    table(f"Work a frame at {mode_of(SMALL)}, mean / worst", "Scene", "`cpu` ms, with no display",
          "Dearest over the mean (≤ 4)", "Items", "Screens painted, `cpu`",
          "Screens shaded, `gpu` (≤ 1.6)")
    for scene in scenes:
        counts, times = count(probe, scene, "--verify", "--shade"), frame_times(probe, scene)
        row(scene, spread(times, 2), dearest_over_mean(times), spread(counts["items"], 0),
            spread(counts["painted"], 2), spread(counts["shaded"], 2, 1.6))
