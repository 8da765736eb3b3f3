"""The baselines: a bare SDL loop, and one scene in LÖVE and in Chromium."""

import os
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
SPRITE_UNITS = {"tile": 52, "particle": 16}
SHORT_SIDE_UNITS = 480

# The page is a local file, and no name resolves, so Chromium reaches no network.
CHROMIUM_FLAGS = [
    "--kiosk", "--no-first-run", "--enable-logging=stderr", "--window-position=0,0",
    "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings",
    "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND", "--password-store=basic",
]

# The other two never wait for a display under Xvfb.
FLAT_OUT = {"Chromium": ["--disable-frame-rate-limit", "--disable-gpu-vsync"]}


def stage(name: str, folder: Path, width: int, height: int) -> Path:
    """Copies a peer's source, and gives it pictures at the size at which it will draw them."""
    scene = Path(shutil.copytree(HERE / name, folder / name))
    sides = {sprite: round(units * height / SHORT_SIDE_UNITS)
             for sprite, units in SPRITE_UNITS.items()}
    sizes = {"backdrop": (width, height)} | {sprite: (side, side) for sprite, side in sides.items()}
    for picture, (across, down) in sizes.items():
        subprocess.run(["rsvg-convert", f"--width={across}", f"--height={down}",
                        "-o", scene / f"{picture}.png", HERE / "art" / f"{picture}.svg"],
                       check=True)
    return scene


def commands(floor: Path, folder: Path, width: int, height: int) -> dict[str, list[str]]:
    page = stage("chromium", folder, width, height) / "index.html"
    # Chromium will not start as root with its sandbox on.
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    return {
        "SDL, clearing": [str(floor)],
        "LÖVE": ["love", str(stage("love", folder, width, height))],
        "Chromium": ["chromium", *CHROMIUM_FLAGS, *as_root, f"--window-size={width},{height}",
                     f"--user-data-dir={folder / 'profile'}", page.as_uri()],
    }
