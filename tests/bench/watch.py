"""Measures a program from outside, in the same way whatever it is.

The program logs `first frame` and, now and then, `frames N` on stderr. A line `interval` says that
the time since the last count is not to be measured.
"""

import os
import re
import signal
import subprocess
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

TIME_LIMIT_SECONDS = 300
SECONDS_TO_STOP = 10
MEMORY_EVERY_SECONDS = 2.0
PROCESS_CPU_CLOCK = 2


@dataclass(frozen=True)
class Stretch:
    frames: int
    cpu_ms: float
    seconds: float


@dataclass(frozen=True)
class Measurement:
    cpu_ms: float
    frame_rate: float
    memory_mb: float


def family(pid: int) -> list[int]:
    children: list[int] = []
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            with suppress(OSError):
                children += map(int, listing.read_text().split())
    return [pid, *(member for child in children for member in family(child))]


def cpu_ms_by_process(pid: int) -> dict[int, float]:
    times = {}
    for member in family(pid):
        with suppress(OSError):
            times[member] = time.clock_gettime(~member << 3 | PROCESS_CPU_CLOCK) * 1000
    return times


def memory_mb(pid: int) -> float:
    kilobytes = 0
    for member in family(pid):
        with suppress(OSError):
            rollup = Path(f"/proc/{member}/smaps_rollup").read_text()
            kilobytes += sum(map(int, re.findall(r"^Pss: +(\d+)", rollup, re.M)))
    return kilobytes / 1024


@contextmanager
def running(command: Sequence[str],
            environment: Mapping[str, str]) -> Iterator[tuple[int, Iterator[str]]]:
    """Gives its process id and the lines of its stderr, and ends it and its children after."""
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL,
                               stderr=subprocess.PIPE, text=True, errors="replace",
                               start_new_session=True)
    assert process.stderr

    def signal_group(number: int) -> None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, number)

    deadline = threading.Timer(TIME_LIMIT_SECONDS, signal_group, [signal.SIGKILL])
    deadline.start()
    try:
        yield process.pid, process.stderr
    finally:
        deadline.cancel()
        signal_group(signal.SIGTERM)
        try:
            process.communicate(timeout=SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            signal_group(signal.SIGKILL)
            process.wait()


def first_frame_seconds(command: Sequence[str], environment: Mapping[str, str]) -> float:
    start = time.monotonic()
    line = ""
    with running(command, environment) as (_, lines):
        for line in lines:
            if "first frame" in line:
                return time.monotonic() - start
    raise RuntimeError(f"{command[0]} showed no frame: {line}")


def measure(command: Sequence[str], environment: Mapping[str, str], frames: int,
            warm_up_frames: int) -> Measurement:
    stretches: list[Stretch] = []
    last: tuple[int, dict[int, float], float] | None = None
    memory = memory_read_at = 0.0
    line = ""
    with running(command, environment) as (pid, lines):
        for line in lines:
            last = None if line.startswith("interval") else last
            if not (found := re.search(r"frames (\d+)", line)) or int(found[1]) < warm_up_frames:
                continue
            count, cpu, now = int(found[1]), cpu_ms_by_process(pid), time.monotonic()
            if last:
                spent = sum(ms - last[1].get(member, 0) for member, ms in cpu.items())
                stretches.append(Stretch(count - last[0], spent, now - last[2]))
            last = count, cpu, now
            if now - memory_read_at > MEMORY_EVERY_SECONDS:
                memory, memory_read_at = max(memory, memory_mb(pid)), now
            if (counted := sum(s.frames for s in stretches)) >= frames:
                return Measurement(sum(s.cpu_ms for s in stretches) / counted,
                                   counted / sum(s.seconds for s in stretches),
                                   max(memory, memory_mb(pid)))
    raise RuntimeError(f"{command[0]} stopped early: {line}")


@contextmanager
def x_server(width: int, height: int) -> Iterator[str]:
    """Starts an Xvfb of its own, and gives the value for DISPLAY."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
               "-screen", "0", f"{width}x{height}x24"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    try:
        yield f":{int(server.stdout.readline())}"
    finally:
        server.terminate()
        server.communicate()
