"""Plays the scenes in tests/gallery at each size, keeps their shots, and makes contact sheets.

A scene is a script, or a Python module with `tour(cabinet)` and perhaps a dict `SETTINGS` and a
function `prepare(state_dir)`, which may make the folders `stick` and `image` there, for --usb and
--image. Every shot is audited for its layout, except one with a `# moving` comment: in the thick of
an effect, words may fly over each other.

In the pseudo-language the audit also fails on a word that was not translated. A scene lists in
`OWN_WORDS` what it shows that nobody translates, beyond its SETTINGS: a venue's or a file's name.
"""

import argparse
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from audit import TEST_SIZES, layout_faults
from cabinet import NO_SETTINGS, PROGRAM, ROOT, Cabinet, spudcade
from pseudo import pseudo_faults

SCENES = ROOT / "tests" / "gallery"
PSEUDO_FILE = Path(PROGRAM).with_name("qps.po")
SHEET_PICTURES = 12
SHEET_WIDTH = 1920
QUICKEST_PNG = "11"  # By default, packing a sheet takes longer than playing its scene.


@dataclass(frozen=True)
class Scene:
    name: str
    tour: Callable[[Cabinet], None]
    settings: dict[str, object]
    seed: int
    prepare: Callable[[Path], None] | None = None
    own_words: str = ""


class AuditedCabinet(Cabinet):
    """Audits the screen at each shot. With `pictures` off, that is all that a shot does.

    With `twins` on, the GPU paints the same frame too, into gpu-NAME. With `own_words`, it speaks
    the pseudo-language.
    """

    def __init__(self, pictures: bool, twins: bool = False, own_words: str | None = None,
                 **options: Any) -> None:
        super().__init__(**options)
        self.pictures, self.twins, self.own_words = pictures, twins, own_words
        self.shots: list[str] = []
        self.faults: list[str] = []

    def send(self, *lines: str) -> None:
        for line in lines:
            shot = re.match(r"\s*shot\s+(\S+)", line)
            if not shot or self.pictures:
                super().send(line)
            if shot and self.twins:
                super().send(f"gpu-shot gpu-{shot[1]}")
            if shot:
                self.shots.append(shot[1])
                self.faults += [f"{shot[1]}: {fault}" for fault in self.audit("# moving" in line)]

    def audit(self, moving: bool) -> list[str]:
        state = self.state()
        faults = [] if moving else layout_faults(state, self.size)
        return faults + ([] if self.own_words is None else pseudo_faults(state, self.own_words))


def script_scene(path: Path) -> Scene:
    text = path.read_text(encoding="utf-8")
    settings = dict(re.findall(r"^# set: (.+?)=(.*)$", text, re.M))
    seed = re.search(r"^# seed: (\d+)$", text, re.M)
    lines = [line for line in text.splitlines() if line.strip() != "state"]
    return Scene(path.stem, lambda cabinet: cabinet.send(*lines), settings,
                 int(seed[1]) if seed else 1)


def module_scene(path: Path) -> Scene | None:
    spec = importlib.util.spec_from_file_location(f"scene_{path.stem}", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    if not hasattr(module, "tour"):
        return None
    return Scene(path.stem, module.tour, getattr(module, "SETTINGS", {}),
                 getattr(module, "SEED", 1), getattr(module, "prepare", None),
                 getattr(module, "OWN_WORDS", ""))


def find_scenes(prefixes: list[str]) -> list[Scene]:
    paths = [path for path in sorted(SCENES.iterdir())
             if not prefixes or path.stem.startswith(tuple(prefixes))]
    scenes = [script_scene(path) if path.suffix == ".script" else module_scene(path)
              for path in paths if path.suffix in (".script", ".py")]
    return [scene for scene in scenes if scene]


def settings_in(language: str, folder: Path) -> Path:
    """A file, and not --set, so that the service menu can still change the language."""
    if language == "en":
        return NO_SETTINGS
    if language == "pseudo":
        language = Path(shutil.copy(PSEUDO_FILE, folder)).stem
    (folder / "spudcade.ini").write_text(f"[cabinet]\nlanguage = {language}\n")
    checked = spudcade("check-config", folder / "spudcade.ini")
    assert checked.returncode == 0, checked.stderr
    return folder / "spudcade.ini"


def play(scene: Scene, size: str, folder: Path | None, twins: bool = False,
         language: str = "en") -> AuditedCabinet:
    """Leaves the pictures in `folder`, or takes none."""
    own_words = " ".join(map(str, [scene.own_words, *scene.settings.values()]))
    with tempfile.TemporaryDirectory() as state_dir, tempfile.TemporaryDirectory() as settings_dir:
        if scene.prepare:
            scene.prepare(Path(state_dir))
        # The cabinet would look for a missing one at every tick.
        usb, image = (path if path.exists() else None
                      for path in (Path(state_dir, "stick"), Path(state_dir, "image")))
        with AuditedCabinet(folder is not None, twins, own_words if language == "pseudo" else None,
                            size=size, seed=scene.seed,
                            config=[settings_in(language, Path(settings_dir))],
                            state_dir=state_dir, settings=scene.settings, cwd=folder,
                            usb=usb, image=image) as cabinet:
            scene.tour(cabinet)
    return cabinet


def make_sheets(folder: Path, shots: list[str], size: str) -> None:
    width, height = map(int, size.split("x"))
    columns = 2 if width > 2 * height else 3 if width > height else 4 if width == height else 6
    cell = f"{SHEET_WIDTH // columns}x"
    for page, first in enumerate(range(0, len(shots), SHEET_PICTURES), 1):
        subprocess.run(["montage", *shots[first:first + SHEET_PICTURES], "-tile", f"{columns}x",
                        "-filter", "Triangle", "-geometry", f"{cell}+4+4", "-depth", "8",
                        "-background", "#18141f", "-quality", QUICKEST_PNG,
                        f"../{folder.name}-sheet-{page}.png"], cwd=folder, check=True)


def picture(scene: Scene, size: str, language: str, gallery: Path) -> list[str]:
    folder = (gallery if language == "en" else gallery / language) / size / scene.name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    try:
        cabinet = play(scene, size, folder, language=language)
    except AssertionError as error:
        return [f"{folder}: {error}"]
    make_sheets(folder, cabinet.shots, size)
    print(f"{folder}: {len(cabinet.shots)} pictures", flush=True)
    return [f"{folder}/{fault}" for fault in cabinet.faults]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gallery", type=Path)
    parser.add_argument("--sizes", nargs="+", default=TEST_SIZES)
    parser.add_argument("--languages", nargs="+", default=["en"], help="codes, or pseudo")
    parser.add_argument("--scenes", nargs="*", default=[], help="beginnings of their names")
    arguments = parser.parse_args()
    jobs = list(product(find_scenes(arguments.scenes), arguments.sizes, arguments.languages))
    if not jobs:
        parser.error(f"no scene in {SCENES} has such a name")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        found = pool.map(lambda job: picture(*job, arguments.gallery), jobs)
        faults = [fault for each in found for fault in each]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
