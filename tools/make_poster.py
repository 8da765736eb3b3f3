"""Films the title, the menu and the liveliest moment of each game's demo, for the README."""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

TICKS_PER_FRAME = 5
HUNDREDTHS_PER_FRAME = 8
FRAMES_PER_CLIP = 19
SIZE = "600x360"
SETTINGS = Path(__file__).resolve().parents[1] / "board-config" / "spudcade.ini"
GAMES = 5
# A demo is watched from when its logo has landed, and not as far as its curtain.
OPEN_DEMO = ("until title 3000", "until demo 900", "wait 60")
DEMO_FRAMES = 210
# What flies up from the action: "+60", "-5", "x3!" or "Splash! +180".
POPUP = re.compile(r"^[-+x]\d+!?$|! \+\d")


def play(program: Path, lines: list[str], folder: str) -> str:
    return subprocess.run([program, "run", "--headless", SIZE, "--script", "-", "--config",
                           SETTINGS], input="\n".join(lines) + "\n", stdout=subprocess.PIPE,
                          text=True, cwd=folder, check=True).stdout


def film(clip: int) -> list[str]:
    return [line for frame in range(FRAMES_PER_CLIP)
            for line in (f"shot {clip}-{frame:02}.png", f"wait {TICKS_PER_FRAME}")]


def liveliest_frame(states: list[str]) -> int:
    """Where to start a clip so that most popups appear in it."""
    popups = [Counter(filter(POPUP.search, (text["string"] for text in json.loads(state)["text"])))
              for state in states]
    news = [(after - before).total() for before, after in pairwise(popups)]
    return max(range(len(news) - FRAMES_PER_CLIP),
               key=lambda first: sum(news[first:first + FRAMES_PER_CLIP]))


def film_demos(program: Path, folder: str, first_clip: int) -> None:
    """Runs are repeatable, so one finds the moments and a second films them."""
    watch = [*OPEN_DEMO, *["state", f"wait {TICKS_PER_FRAME}"] * DEMO_FRAMES]
    states = play(program, watch * GAMES, folder).splitlines()
    lines = []
    for game in range(GAMES):
        first = liveliest_frame(states[game * DEMO_FRAMES:(game + 1) * DEMO_FRAMES])
        lines += [*OPEN_DEMO, f"wait {first * TICKS_PER_FRAME}", *film(first_clip + game)]
    play(program, lines, folder)


def main() -> None:
    program, poster = (Path(argument).resolve() for argument in sys.argv[1:3])
    with tempfile.TemporaryDirectory() as folder:
        play(program, ["wait 120", *film(0), "tap 9 9", "wait 70", *film(1)], folder)
        film_demos(program, folder, first_clip=2)
        # One palette a clip keeps still pixels equal, so that frames store only what moved.
        clips = [f"{number}.gif" for number in range(GAMES + 2)]
        for clip in clips:
            subprocess.run(["convert", "-delay", str(HUNDREDTHS_PER_FRAME), f"{clip[0]}-*.png",
                            "+dither", "+remap", "-fuzz", "3%", "-layers", "Optimize", clip],
                           cwd=folder, check=True)
        subprocess.run(["convert", *clips, "-loop", "0", poster], cwd=folder, check=True)


if __name__ == "__main__":
    main()
