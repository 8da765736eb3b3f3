"""Sums gcov's line counts by area, from a build folder in which the tests have run."""

import json
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path
from typing import Sequence

LEAST_PERCENT = 95
AREAS = {
    "rules": "games/**/rules/*.c",
    "credits": "cabinet/money/*.c",
    "settings": "config/*.c",
    "storage": "store/**/*.c",
    "visit": "cabinet/visit/*.c",
    "records": "cabinet/records/*.c",
    "xrp": "xrp/*.c",
    "payments": "cabinet/payments/**/*.c",
    "link": "link/**/*.c",
}


def line_counts(source: Path, build: Path, apart: Sequence[str] = ()) -> dict[int, int]:
    """Leaves out the functions whose names match a pattern in `apart`."""
    report = subprocess.run(["gcov", "--json-format", "--stdout", build / source.with_suffix(".o")],
                            capture_output=True, check=True).stdout
    return {line["line_number"]: line["count"] for file in json.loads(report)["files"]
            if file["file"].endswith(str(source)) for line in file["lines"]
            if not any(fnmatch(line.get("function_name", ""), pattern) for pattern in apart)}


def main() -> int:
    build = Path(sys.argv[1])
    enough = True
    with open(build / "missed.txt", "w", encoding="utf-8") as missed:
        for area, pattern in AREAS.items():
            counts = {(source, number): count for source in sorted(Path("src").glob(pattern))
                      for number, count in line_counts(source, build).items()}
            missed.writelines(f"{source}:{number}\n" for (source, number), count in counts.items()
                              if count == 0)
            percent = 100 * sum(count > 0 for count in counts.values()) / len(counts)
            print(f"{area:9} {percent:5.1f}% of {len(counts)} lines")
            enough &= percent >= LEAST_PERCENT
    print(f"The lines that never ran are listed in {missed.name}.")
    return 0 if enough else 1


if __name__ == "__main__":
    sys.exit(main())
