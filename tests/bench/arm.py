"""Counts the instructions that a Pi would run, under qemu-user with qemu_counter.c."""

import os
import subprocess
import tempfile
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from statistics import mean

from scenes import ATTRACT, LARGE, SMALL, Frames, Scene, Size, mode_of, read_frames
from tables import dearest_over_mean, row, spread, table

EMULATORS = {"arm64": ("qemu-aarch64", "cortex-a53"), "armhf": ("qemu-arm", "cortex-a7")}
DRIVERS = {"vc4": "VC4 V3D 2.1", "v3d": "on V3D"}
# Millions of instructions a frame at 800x480: the mean and the worst.
TARGETS = {"arm64": (4, 12), "armhf": (4, 12), "vc4": (1.5, inf), "v3d": (inf, inf)}
# The same for every driver.
TRAFFIC = {"Draw calls": "calls", "KB uploaded": "uploaded_kb"}
PROFILE_LINES = 25


@dataclass(frozen=True)
class Count:
    millions: list[float]
    frames: Frames
    total: Counter[str]
    dearest: Counter[str]


def read_log(log: str, frames: Frames) -> Count:
    """Code with no symbol is put down to its library."""
    lines = [line.split() for line in log.splitlines()]
    maps = [(int(words[1].split("-")[0], 16), Path(words[-1]).name)
            for words in lines if words[0] == "map"]
    count = Count([int(words[1]) / 1e6 for words in lines if words[0] == "frame"], frames,
                  Counter(), Counter())
    for _, address, total, dearest, *function in (words for words in lines if words[0] == "block"):
        name = function[0] if function else maps[bisect(maps, (int(address, 16) + 1,)) - 1][1]
        count.total[name] += int(total)
        count.dearest[name] += int(dearest)
    return count


@dataclass(frozen=True)
class Emulator:
    build: Path
    sysroots: Path
    suite: str

    def command(self, part: str) -> list[str]:
        """For an architecture's CPU painter, or a driver's GPU painter on arm64."""
        arch = "arm64" if part in DRIVERS else part
        program, cpu = EMULATORS[arch]
        qemu = self.sysroots / "bookworm-qemu"
        loader = next(qemu.glob("lib/*/ld-linux*"))
        own = self.sysroots / f"{self.suite}-{arch}"
        root = self.sysroots / "trixie-arm64-mesa" if part in DRIVERS else own
        variables = [] if part not in DRIVERS else [
            f"LD_LIBRARY_PATH={root}/usr/lib/aarch64-linux-gnu:{own}/usr/lib/aarch64-linux-gnu:"
            f"{own}/usr/lib",
            f"LD_PRELOAD={next(root.glob(f'usr/lib/*/lib{part}_noop_drm_shim.so'))}",
            f"MESA_LOADER_DRIVER_OVERRIDE={part}", "MESA_SHADER_CACHE_DISABLE=true",
            f"__EGL_VENDOR_LIBRARY_DIRS={root}/usr/share/glvnd/egl_vendor.d"]
        libraries = f"{loader.parent}:{qemu}/usr/lib/{loader.parent.name}"
        # QEMU reads symbols only when it logs something.
        return [str(loader), "--library-path", libraries,
                f"{qemu}/usr/bin/{program}", "-cpu", cpu, "-L", str(root), "-d", "plugin",
                "-plugin", f"{self.build}/qemu_counter.so",
                *(word for variable in variables for word in ("-E", variable)),
                f"{self.build}/{arch}/bench-probe"]

    def count(self, part: str, scene: Scene, size: Size) -> Count:
        renderer = "gpu" if part in DRIVERS else "cpu"
        with tempfile.NamedTemporaryFile("r") as log:
            run = subprocess.run([*self.command(part), *scene.arguments("counts", size, renderer)],
                                 env={**os.environ, "COUNTER_LOG": log.name}, text=True,
                                 capture_output=True)
            if run.returncode != 0 or DRIVERS.get(part, "") not in run.stderr:
                raise RuntimeError(f"{scene} did not run on {part}:\n{run.stderr[-2000:]}")
            return read_log(log.read(), read_frames(run.stdout))


def cpu_cells(count: Count, most: tuple[float, float]) -> list[str]:
    return [spread(count.millions, 2, *most), dearest_over_mean(count.millions)]


def gpu_cells(count: Count, most: tuple[float, float]) -> list[str]:
    driver = sum(total for name, total in count.total.items() if name.startswith("libgallium"))
    return [spread(count.millions, 2, *most), f"{driver / len(count.millions) / 1e6:.2f}",
            f"{max(count.frames['video_mb']):.0f}"]


def headings(part: str, most: tuple[float, float]) -> list[str]:
    target = " / ".join(f"{limit:g}" for limit in most if limit < inf)
    first = f"{part} (≤ {target})" if target else part
    if part in DRIVERS:
        return [first, "Mesa's part", "Video MB"]
    return [first, "Dearest over the mean (≤ 4)"]


def print_profile(title: str, count: Count) -> None:
    table(title, "Function or library", "Thousand a frame", "In the dearest")
    names = [name for counter, lines in ((count.total, PROFILE_LINES), (count.dearest, 5))
             for name, _ in counter.most_common(lines)]
    for name in dict.fromkeys(names):
        row(name, f"{count.total[name] / len(count.millions) / 1000:,.0f}",
            f"{count.dearest[name] / 1000:,.0f}")
    row("all", f"{mean(count.millions) * 1000:,.0f}", f"{max(count.millions) * 1000:,.0f}")


def report_table(emulator: Emulator, parts: Sequence[str], scenes: Sequence[Scene], size: Size,
                 cells: Callable[..., list[str]]) -> Iterator[tuple[str, Count]]:
    targets = {part: TARGETS[part] if size == SMALL else (inf, inf) for part in parts}
    traffic = TRAFFIC if parts[0] in DRIVERS else {}
    table(f"Million ARM instructions a frame at {mode_of(size)}, "
          f"`{'gpu' if traffic else 'cpu'}`, mean / worst", "Scene",
          *(heading for part in parts for heading in headings(part, targets[part])), *traffic)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = {scene: {part: pool.submit(emulator.count, part, scene, size) for part in parts}
                for scene in scenes}
        for scene, counts in runs.items():
            row(scene, *(cell for part in parts
                         for cell in cells(counts[part].result(), targets[part])),
                *(spread(counts[parts[0]].result().frames[name], 0) for name in traffic.values()))
            yield from ((f"{scene}, {part}, {mode_of(size)}", counts[part].result())
                        for part in parts)


def report(emulator: Emulator, parts: Sequence[str], scenes: Sequence[Scene],
           sizes: Sequence[Size], profile: bool) -> None:
    """Emulation is slow, so the large size has only half of each game's ordinary play."""
    ordinary = [replace(scene, frames=scene.frames // 2) for scene in scenes
                if scene.name == "ordinary" and scene.game != ATTRACT]
    for kinds, cells in ((EMULATORS, cpu_cells), (DRIVERS, gpu_cells)):
        chosen = [part for part in kinds if part in parts]
        for size in sizes if chosen else ():
            shown = ordinary if size == LARGE and ordinary else scenes
            counts = list(report_table(emulator, chosen, shown, size, cells))
            for title, count in counts if profile else ():
                print_profile(title, count)
