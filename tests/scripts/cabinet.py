"""Plays a headless cabinet through a pipe, for tests that must look before they act.

    with Cabinet(size="480x800", settings={"credits.mode": "coin"}) as cabinet:
        cabinet.send("press coin1", "until menu 120")
        assert cabinet.state()["credits"] == 1

The program is $SPUDCADE, or build/spudcade.
"""

import json
import os
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

State = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ.get("SPUDCADE", ROOT / "build" / "spudcade"))
# So that the settings of the machine that runs the tests play no part.
NO_SETTINGS = ROOT / "tests" / "scripts" / "empty.ini"
# Starts a program under caps on memory and CPU time: guards against a runaway, no measure of speed.
CAPS = ("sh", "-c", 'ulimit -v 300000 && ulimit -t 5 && exec "$0" "$@"')
os.environ.pop("TZ", None)
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class CabinetError(AssertionError):
    """The cabinet stopped or failed; the message holds what it logged."""


def uncrashed(done: subprocess.CompletedProcess[str]) -> subprocess.CompletedProcess[str]:
    """A crash says nothing, which would pass for a refusal or for keeping a secret."""
    if done.returncode not in (0, 1, 2):
        raise CabinetError(f"{done.args} ended with status {done.returncode}:\n{done.stderr}")
    return done


def spudcade(*arguments: object, **options: Any) -> subprocess.CompletedProcess[str]:
    """Runs any subcommand to its end, capturing its output."""
    return uncrashed(subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True,
                                    text=True, **options))


def find_widget(state: State, widget_id: str) -> State | None:
    return next((widget for widget in state["widgets"] if widget["id"] == widget_id), None)


def centre(widget: State) -> tuple[float, float]:
    x, y, width, height = widget["rect"]
    return x + width / 2, y + height / 2


def strings(state: State) -> list[str]:
    """Every string on the screen."""
    return [text["string"] for text in state["text"]]


class Cabinet:
    """One run of the program. Leaving the `with` block is a clean stop, and checks its status."""

    def __init__(self, size: str = "800x480", seed: int = 1, state_dir: Path | str | None = None,
                 settings: Mapping[str, object] | None = None,
                 config: Iterable[Path | str] = (NO_SETTINGS,), wav: Path | str | None = None,
                 cwd: Path | str | None = None, program: Iterable[str] = (PROGRAM,),
                 usb: Path | str | None = None, image: Path | str | None = None) -> None:
        command = [*program, "run", "--headless", size, "--script", "-", "--seed", str(seed)]
        command += [f"--config={file}" for file in config]
        command += [f"--set={key}={value}" for key, value in (settings or {}).items()]
        command += [f"--state-dir={state_dir}"] if state_dir else []
        command += [f"--wav={wav}"] if wav else []
        command += [f"--usb={usb}"] if usb else []
        command += [f"--image={image}"] if image else []
        self.size = size
        self.state_dir = state_dir
        self._sent: list[str] = []
        self._log_file = tempfile.TemporaryFile()
        self._final_log: str | None = None
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=self._log_file, encoding="utf-8", cwd=cwd)

    def __enter__(self) -> "Cabinet":
        return self

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        if raised:
            self.kill()
        else:
            self.stop()

    @property
    def log(self) -> str:
        """What it has written to stderr so far."""
        if self._final_log is not None:
            return self._final_log
        descriptor = self._log_file.fileno()
        return os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode(errors="replace")

    def send(self, *lines: str) -> None:
        """Queues verbs. One that fails is noticed at the next state() or at the end."""
        self._sent += lines
        try:
            self.process.stdin.write("".join(line + "\n" for line in lines))
            self.process.stdin.flush()
        except BrokenPipeError:
            raise self._failure() from None

    def state(self, *lines: str) -> State:
        """Sends any lines, and returns the state after them."""
        self.send(*lines, "state")
        if line := self.process.stdout.readline():
            return json.loads(line)
        raise self._failure()

    def reach(self, widget_id: str, most_presses: int = 300) -> None:
        """Walks the stick's focus to a widget, trying first the way that points at it."""
        tried: Counter[tuple[str, str]] = Counter()
        for _ in range(most_presses):
            state = self.state()
            target = find_widget(state, widget_id)
            if not target:
                raise CabinetError(f"no widget {widget_id} on the {state['screen']} screen")
            if target["focused"]:
                return
            here = next((widget for widget in state["widgets"] if widget["focused"]), target)
            place = f"{here['id']} {(state.get('board') or {}).get('cursor')}"
            (x, y), (to_x, to_y) = centre(here), centre(target)
            way = min(DIRECTIONS, key=lambda name: (
                tried[place, name],
                DIRECTIONS[name][0] * (x - to_x) + DIRECTIONS[name][1] * (y - to_y)))
            tried[place, way] += 1
            self.send(f"press {way}")
        raise CabinetError(f"the stick cannot reach {widget_id} on the {state['screen']} screen")

    def choose(self, widget_id: str) -> None:
        """Reaches a widget by stick and presses A on it."""
        self.reach(widget_id)
        self.send("press a")

    def stop(self) -> None:
        if self._final_log is None and self._finish() != 0:
            raise self._failure()

    def kill(self) -> None:
        """Ends it as a power cut would."""
        self.process.kill()
        self._finish()

    def _finish(self) -> int:
        if self._final_log is None:
            self.process.communicate()
            self._final_log = self.log
            self._log_file.close()
        return self.process.returncode

    def _failure(self) -> CabinetError:
        status = self._finish()
        recent = "\n".join(f"  {number}: {line}"
                           for number, line in list(enumerate(self._sent, 1))[-8:])
        return CabinetError(f"the cabinet ended with status {status}:\n{self.log}after\n{recent}")
