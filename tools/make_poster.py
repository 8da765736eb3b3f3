"""Films the title, the menu and each game's bot, and makes the README's animated picture."""

import subprocess
import sys
import tempfile
from pathlib import Path

TICKS_PER_FRAME = 5
HUNDREDTHS_PER_FRAME = 8
FRAMES_PER_CLIP = 20
SIZE = "600x360"
SETTINGS = Path(__file__).resolve().parents[1] / "board-config" / "spudcade.ini"
# The game, its level, and how long the bot plays before filming starts.
CLIPS = (("mash-match", 4, 330), ("mermaid-match", 1, 200), ("fry-dodger", 8, 330),
         ("merge-it", 4, 260), ("spud-brawl", 5, 300))


def film(name: str) -> list[str]:
    return [line for frame in range(FRAMES_PER_CLIP)
            for line in (f"shot {name}-{frame:02}.png", f"wait {TICKS_PER_FRAME}")]


def script() -> str:
    lines = ["wait 120", *film("0"), "tap 9 9", "wait 70", *film("1")]
    for number, (game, level, ticks) in enumerate(CLIPS, 2):
        lines += [f"play {game} {level}", "bot expert", f"wait {ticks}", *film(str(number))]
    return "\n".join(lines) + "\n"


def main() -> None:
    program, poster = (Path(argument).resolve() for argument in sys.argv[1:3])
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program, "run", "--headless", SIZE, "--script", "-", "--config",
                        SETTINGS],
                       input=script(), text=True, cwd=folder, check=True)
        # One palette a clip keeps still pixels equal, so that frames store only what moved.
        clips = [f"{number}.gif" for number in range(len(CLIPS) + 2)]
        for clip in clips:
            subprocess.run(["convert", "-delay", str(HUNDREDTHS_PER_FRAME), f"{clip[0]}-*.png",
                            "+dither", "+remap", "-fuzz", "3%", "-layers", "Optimize", clip],
                           cwd=folder, check=True)
        subprocess.run(["convert", *clips, "-loop", "0", poster], cwd=folder, check=True)


if __name__ == "__main__":
    main()
