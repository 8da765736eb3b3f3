"""Checks that includes point one way, as docs/architecture.md describes."""

import re
import sys
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

GAME_USES = {"game", "ui", "gfx", "audio", "config", "lang"}
# Every folder may also use itself and base.
MAY_USE: dict[str, set[str]] = {
    "base": set(),
    "lang": set(),
    "gfx": set(),
    "audio": set(),
    "xrp": set(),
    "config": {"xrp", "lang"},
    "store": {"xrp"},
    "ui": {"gfx", "audio", "lang"},
    "game": GAME_USES,
    "games": GAME_USES,
    "platform": {"ui", "gfx", "audio", "config", "lang"},
    "cabinet": GAME_USES | {"store", "xrp"},
    "link": {"game", "games", "config", "store", "xrp"},
    "system": {"config"},
    "cli": GAME_USES | {"games", "store", "cabinet", "platform", "xrp"},
}
# The cabinet's folders. Each may use those before it.
ROOMS = ["time", "money", "audit", "records", "reports", "payments", "visit", "venue", "look",
         "stage", "screens", "service"]
ABOVE_THE_ROOMS = {"cabinet.c", "cabinet.h", "cabinet_private.h", "screen_list.c", "scripting.c"}
# What the folders that players meet may not include.
OPERATORS_HEADERS = r"store/|config/config\.h|cabinet/records/records\.h"
# The folder that alone may include a library's headers.
LIBRARY_HOMES = {
    r"SDL|libinput|libudev|libevdev|xf86drm|drm|alsa/|systemd/": "platform",
    r"sqlite3": "store",
    r"mosquitto|curl/|netdb|netinet/": "link",
}
PURE_SYSTEM_HEADERS = {"limits.h", "stdbool.h", "stddef.h", "stdint.h", "string.h"}
PURE_HEADERS = {"base/common.h", "base/fixed.h", "base/hash.h", "base/random.h", "lang/mark.h"}
SHARED_BY_GAMES = "match3"
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')


def library_fault(source: tuple[str, ...], header: str) -> str | None:
    if "rules" in source and header not in PURE_SYSTEM_HEADERS:
        return "rules are pure: no clock, heap or I/O"
    for pattern, home in LIBRARY_HOMES.items():
        if re.match(pattern, header) and source[0] != home:
            return f"only {home}/ may use this library"
    return None


def names_foreign_game(source: tuple[str, ...], game: str) -> bool:
    if source[0] != "games":
        return True
    return source[1] != "catalog.c" and game not in (source[1], SHARED_BY_GAMES)


def room_fault(room: str, header: str) -> str | None:
    if room not in ROOMS:
        return f"cabinet/{room} is not among the cabinet's folders"
    if room in ("look", "stage", "screens") and re.match(OPERATORS_HEADERS, header):
        return "only service/ may reach the store, the settings files or all of the records"
    module, *inside = Path(header).parts
    may_use = ["look"] if room == "look" else ROOMS[:ROOMS.index(room) + 1]
    if module == "cabinet" and inside[0] not in may_use:
        return f"cabinet/{room}/ may not use cabinet/{inside[0]}"
    return None


def project_fault(source: tuple[str, ...], header: str) -> str | None:
    target = Path(header).parts
    if "rules" in source and "rules" not in target and header not in PURE_HEADERS:
        return "rules may use only other rules and the integer parts of base/"
    if header in ("version.h", "shipped_languages.h", "art/atlases.h", "art/cabinet.h",
                  "lang/mark.h"):
        return None
    if target[0] == "art":
        game = Path(header).stem.replace("-", "_")
        return "a game's art is its own" if names_foreign_game(source, game) else None
    if target[0] not in MAY_USE[source[0]] | {source[0], "base"}:
        return f"{source[0]}/ may not use {target[0]}/"
    if target[0] == "games" and len(target) > 2 and names_foreign_game(source, target[1]):
        return "only games/catalog.c may name a game"
    if source[0] == "cabinet" and source[1] not in ABOVE_THE_ROOMS:
        return room_fault(source[1], header)
    return None


def parting(source: Path, header: Path) -> tuple[Path, Path]:
    """The two folders in which the paths part. A folder's loose files count as that folder."""
    here, there = source.parent.parts, header.parent.parts
    depth = 1
    while depth < max(len(here), len(there)) and here[:depth] == there[:depth]:
        depth += 1
    return Path(*here[:depth]), Path(*there[:depth])


def cycles(uses: dict[tuple[Path, Path], str]) -> list[str]:
    """`uses` has, for each folder that uses another, a line that does so."""
    sorter: TopologicalSorter[Path] = TopologicalSorter()
    for user, used in uses:
        sorter.add(used, user)
    try:
        sorter.prepare()
    except CycleError as error:
        ring = list(pairwise(error.args[1]))
        names = " -> ".join(f"{folder}/" for folder in error.args[1])
        rest = {pair: line for pair, line in uses.items() if pair not in ring}
        return [f"{uses[pair]}: a cycle of folders: {names}" for pair in ring] + cycles(rest)
    return []


def faults_in(root: Path) -> list[str]:
    faults = []
    uses: dict[tuple[Path, Path], str] = {}
    for path in sorted(root.rglob("*.[ch]")):
        source = path.relative_to(root)
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if not (match := INCLUDE.match(line)):
                continue
            where = f"{path}:{number}: {match[2]}"
            judge = library_fault if match[1] == "<" else project_fault
            if fault := judge(source.parts, match[2]):
                faults.append(f"{where}: {fault}")
            user, used = parting(source, Path(match[2]))
            if user != used and (root / match[2]).exists():
                uses.setdefault((user, used), where)
    return faults + cycles(uses)


def main() -> int:
    faults = faults_in(Path(sys.argv[1]))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
