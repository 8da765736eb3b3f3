"""Runs the scripted tests under some paths: *.script files, and unittest modules named test_*.py.

A script passes if it runs to its end. Its leading comments may hold `# size: WxH`, `# seed: N` and
any number of `# set: SECTION.KEY=VALUE`. It runs in an empty folder, where its shots are lost.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from cabinet import NO_SETTINGS, PROGRAM

HERE = Path(__file__).resolve().parent
OPTIONS = {"size": "--headless", "seed": "--seed", "set": "--set"}
TIME_LIMIT_SECONDS = 600
MEMORY = "/dev/shm"  # Cabinets sync at every coin, which costs nothing there.


@dataclass(frozen=True)
class Result:
    path: Path
    passed: int
    failed: int
    seconds: float
    output: str


def script_command(path: Path) -> list[str]:
    found = re.findall(r"^# (size|seed|set): (.+)$", path.read_text(encoding="utf-8"), re.M)
    return [PROGRAM, "run", "--headless=800x480", f"--config={NO_SETTINGS}", f"--script={path}",
            *(f"{OPTIONS[name]}={value}" for name, value in found)]


def count_tests(output: str, succeeded: bool) -> tuple[int, int]:
    """Passed and failed, from unittest's summary. A script, or a module that broke, is one test."""
    ran = re.search(r"^Ran (\d+) tests? in", output, re.M)
    total = int(ran[1]) if ran else 1
    broken = set(re.findall(r"^(?:FAIL|ERROR): (\S+ \(\S+\))", output, re.M))
    failed = 0 if succeeded and total else max(len(broken), 1)
    return max(total - failed, 0), failed


def run(path: Path) -> Result:
    if path.suffix == ".py":
        command = [sys.executable, "-B", "-m", "unittest", path.stem]
    else:
        command = script_command(path.resolve())
    modules = os.pathsep.join([str(path.parent.resolve()), str(HERE)])
    environment = os.environ | {"PYTHONPATH": modules, "SPUDCADE": PROGRAM}
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(command, cwd=folder, env=environment,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                                  errors="replace", timeout=TIME_LIMIT_SECONDS)
            output, succeeded = done.stderr, done.returncode == 0
        except subprocess.TimeoutExpired:
            output, succeeded = f"still running after {TIME_LIMIT_SECONDS} s\n", False
    return Result(path, *count_tests(output, succeeded), time.monotonic() - started, output)


def find(paths: list[Path]) -> list[Path]:
    files = {file for path in paths for file in (path, *path.rglob("*"))}
    return sorted(file for file in files if HERE in file.resolve().parents
                  and (file.suffix == ".script" or file.match("test_*.py")))


def suits_scratch(folder: str) -> bool:
    """A container's is small, and runs no programs."""
    return (os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > 1 << 30
            and not os.statvfs(folder).f_flag & os.ST_NOEXEC)


def main() -> int:
    paths = [Path(argument) for argument in sys.argv[1:]] or [HERE]
    if missing := [str(path) for path in paths if not path.exists()]:
        print("no such path:", *missing, file=sys.stderr)
        return 2
    if suits_scratch(MEMORY):
        os.environ.setdefault("TMPDIR", MEMORY)
    passed = failed = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for result in pool.map(run, find(paths)):
            verdict = "FAIL" if result.failed else "ok  "
            print(f"{verdict} {result.path} ({result.seconds:.1f} s)", flush=True)
            if result.failed:
                print(result.output, flush=True)
            passed, failed = passed + result.passed, failed + result.failed
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
