"""Measures the cabinet in a window, in real time, beside its peers."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import groupby
from math import inf
from pathlib import Path
from statistics import mean, median

import peers
from scenes import LARGE, NO_SETTINGS, SMALL, Scene, Size, mode_of
from tables import judged, ratio, row, table
from watch import Measurement, first_frame_seconds, measure, x_server

STARTS = 5
PEER_FRAMES = {SMALL: 300, LARGE: 120}
PEER_WARM_UP_FRAMES = {SMALL: 120, LARGE: 30}
GPU_FRAMES = 120
ENDLESS = 1_000_000


@dataclass(frozen=True)
class Stage:
    """An X server and a scratch folder, for windows of one size."""

    build: Path
    folder: Path
    size: Size
    environment: dict[str, str]

    @property
    def mode(self) -> str:
        return mode_of(self.size)

    def first_frame(self, command: Sequence[str]) -> float:
        return median(first_frame_seconds(command, self.environment) for _ in range(STARTS))

    def cabinet_first_frame(self, renderer: str) -> float:
        return self.first_frame([
            str(self.build / "spudcade"), "run", f"--config={NO_SETTINGS}",
            f"--state-dir={self.folder / 'state'}", f"--set=display.mode={self.mode}",
            f"--set=display.renderer={renderer}"])

    def play(self, scene: Scene, renderer: str, *flags: str) -> Measurement:
        arguments = replace(scene, frames=ENDLESS).arguments("live", self.size, renderer)
        return measure([str(self.build / "bench-probe"), *arguments, *flags], self.environment,
                       scene.frames, 0)

    def measure_peer(self, command: Sequence[str]) -> Measurement:
        return measure(command, self.environment, PEER_FRAMES[self.size],
                       PEER_WARM_UP_FRAMES[self.size])


@contextmanager
def open_stage(build: Path, size: Size) -> Iterator[Stage]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, \
            x_server(*size) as display:
        yield Stage(build, Path(folder), size, {
            "PATH": os.environ["PATH"], "HOME": folder, "TMPDIR": folder, "DISPLAY": display,
            "BENCH_WIDTH": str(size[0]), "BENCH_HEIGHT": str(size[1])})


def report_starts(stage: Stage, commands: dict[str, list[str]]) -> dict[str, Measurement]:
    table(f"Start-up and baselines at {stage.mode}", "Program", "CPU ms a frame", "First frame, s",
          "PSS, MB")
    measured, starts = {}, {}
    for name, command in commands.items():
        starts[name], measured[name] = stage.first_frame(command), stage.measure_peer(command)
        row(name, f"{measured[name].cpu_ms:.1f}", f"{starts[name]:.2f}",
            f"{measured[name].memory_mb:.0f}")
    row("Spudcade, `cpu` (≤ 0.25× LÖVE)", "",
        ratio(stage.cabinet_first_frame("cpu"), starts["LÖVE"], 3, 0.25), "")
    row("Spudcade, `gpu`", "", ratio(stage.cabinet_first_frame("gpu"), starts["LÖVE"], 3), "")
    return measured


def report_small(stage: Stage, scenes: Sequence[Scene]) -> None:
    commands = peers.commands(stage.build / "bench-floor", stage.folder, *SMALL)
    measured = report_starts(stage, commands)
    better = min("LÖVE", "Chromium", key=lambda name: measured[name].cpu_ms)
    memory = measured["LÖVE"].memory_mb
    table(f"Play at {stage.mode}", "Scene", f"{better} beside it, ms",
          "`cpu` ms a frame (ordinary ≤ 0.1×)", "`cpu` PSS, MB (≤ 0.25× LÖVE)", "`gpu` PSS, MB")
    after = measured[better]
    for _, group in groupby(scenes, lambda scene: scene.game):
        # A shared machine's speed drifts from minute to minute, so the peer runs on both sides.
        plays = {scene: stage.play(scene, "cpu") for scene in group}
        before, after = after, stage.measure_peer(commands[better])
        peer = mean([before.cpu_ms, after.cpu_ms])
        for scene, play in plays.items():
            ordinary = scene.name == "ordinary"
            gpu = stage.play(replace(scene, frames=GPU_FRAMES), "gpu") if ordinary else None
            row(scene, f"{peer:.1f}", ratio(play.cpu_ms, peer, 2, 0.1 if ordinary else inf),
                ratio(play.memory_mb, memory, 1, 0.25),
                ratio(gpu.memory_mb, memory, 1) if gpu else "")


def report_large(stage: Stage, scenes: Sequence[Scene]) -> None:
    table(f"Flat out at {stage.mode}", "Program or scene", "CPU ms a frame", "Frames a second",
          "PSS, MB (`cpu` ≤ 64)")
    for name, command in peers.commands(stage.build / "bench-floor", stage.folder, *LARGE).items():
        peer = stage.measure_peer(command + peers.FLAT_OUT.get(name, []))
        row(name, f"{peer.cpu_ms:.1f}", f"{peer.frame_rate:.0f}", f"{peer.memory_mb:.0f}")
    for scene in [scene for scene in scenes if scene.name == "ordinary"] or scenes:
        ours = stage.play(scene, "cpu", "--flat-out")
        row(scene, f"{ours.cpu_ms:.1f}", f"{ours.frame_rate:.0f}", judged(ours.memory_mb, 0, 64))


def report(build: Path, scenes: Sequence[Scene], sizes: Sequence[Size]) -> None:
    for size in sizes:
        with open_stage(build, size) as stage:
            (report_small if size == SMALL else report_large)(stage, scenes)
