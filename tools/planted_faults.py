"""Plants one fault at a time in a copy of a source file, and checks that a suite fails.

The faulty object is linked ahead of the library, so the checkout is never changed.
"""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

TIME_LIMIT_SECONDS = 300


class Fault(NamedTuple):
    source: str
    right: str
    wrong: str
    suites: str  # a folder under tests/


FAULTS = (
    Fault("games/mash_match/rules/play.c", ">= MASH_WEEDS_TAKE_OVER", "> MASH_WEEDS_TAKE_OVER",
          "games/mash_match/rules"),
    Fault("games/mash_match/rules/play.c", "play->score >= mash_level_star_score",
          "play->score > mash_level_star_score", "games/mash_match/rules"),
    Fault("games/mermaid_match/rules/play.c", "state->coins < mermaid_booster_cost",
          "state->coins <= mermaid_booster_cost", "games/mermaid_match"),
    Fault("games/mermaid_match/rules/play.c", "state->collected >= mermaid_goal",
          "state->collected > mermaid_goal", "games/mermaid_match"),
    Fault("games/merge_it/rules/board.c", "merge_column_of(cell) < MERGE_COLUMNS - 1",
          "cell < MERGE_CELLS - 1", "games/merge_it/rules"),
    Fault("games/spud_brawl/rules/battle.c", "? seat < other", "? seat > other",
          "games/spud_brawl"),
    Fault("cabinet/money/pulses.c", "width >= limits.min_us", "width > limits.min_us",
          "cabinet/money"),
    Fault("cabinet/money/purse.c", "least > deposit", "least >= deposit", "cabinet/money"),
    Fault("cabinet/visit/play_start.c", "crashes >= CRASH_LIMIT", "crashes > CRASH_LIMIT",
          "cabinet/visit"),
    Fault("cabinet/records/play_money.c", "refund && play->row.credits > 0",
          "(refund || true) && play->row.credits > 0", "cabinet/visit"),
    Fault("config/pricing.c", "!mistaken && missing < 0", "!mistaken", "config"),
    Fault("config/pricing.c", "!mistaken && missing < 0", "missing < 0", "config"),
    Fault("store/soundness.c", "stamp > schema.version", "stamp > schema.version + 1000",
          "cabinet/records"),
    Fault("store/database_open.c", "synchronous = FULL", "synchronous = OFF", "faults"),
    Fault("cabinet/money/till.c", "store_settled(till->store, till->pending[0].change)", "true",
          "faults"),
)


def command(name: str) -> list[str]:
    return shlex.split(os.environ[name])


def compile_faulty(fault: Fault, scratch: Path) -> Path:
    text = Path("src", fault.source).read_text(encoding="utf-8")
    if text.count(fault.right) != 1:
        sys.exit(f"{fault.source} no longer has exactly one {fault.right!r}")
    (scratch / "faulty.c").write_text(text.replace(fault.right, fault.wrong), encoding="utf-8")
    subprocess.run([*command("COMPILE_COMMAND"), "-w", "-c", scratch / "faulty.c",
                    "-o", scratch / "faulty.o"], check=True)
    return scratch / "faulty.o"


def catcher(fault: Fault, build: Path, scratch: Path) -> Path | None:
    faulty = compile_faulty(fault, scratch)
    for suite in sorted(Path("tests", fault.suites).rglob("test_*.c")):
        subprocess.run([*command("LINK_COMMAND"), build / suite.with_suffix(".o"), faulty,
                        *command("LINK_LIBRARIES"), "-o", scratch / "suite"], check=True)
        if subprocess.run([scratch / "suite"], capture_output=True,
                          timeout=TIME_LIMIT_SECONDS).returncode != 0:
            return suite
    return None


def main() -> int:
    missed = 0
    for fault in FAULTS:
        with tempfile.TemporaryDirectory() as scratch:
            suite = catcher(fault, Path(sys.argv[1]), Path(scratch))
        print(f"{fault.source}: {fault.wrong}: {f'caught by {suite}' if suite else 'MISSED'}",
              flush=True)
        missed += suite is None
    print(f"{len(FAULTS) - missed} of {len(FAULTS)} caught")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
