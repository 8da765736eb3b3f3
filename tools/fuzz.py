"""Usage: fuzz.py FOLDER RUNS [READER...]

Fuzzes the readers of tests/fuzz/readers.ini in turn, with the programs in FOLDER. Each keeps its
corpus, its logs, any finding and the lines that it missed in FOLDER/READER.
"""

import configparser
import hashlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from typing import Iterable, Iterator

from coverage import line_counts

# Stacks of allocations and a long quarantine cost more than the readers do.
ASAN_OPTIONS = "malloc_context_size=0:quarantine_size_mb=4:allocator_release_to_os_interval_ms=-1"
# Short inputs are quick, and find more. A few long ones follow them, for the limits.
LONG_ONE_IN, LONG_BYTES = 100, 4096
WORD = re.compile(rb'"((?:[^"\\%\n]|\\[n"]){2,24})"')


def files(patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in sorted(Path().glob(pattern))]


def seeds(reader: configparser.SectionProxy, made: Path) -> Iterator[bytes]:
    for path in [*files(reader.get("seeds", "")), *made.glob(f"{reader.name}-*")]:
        yield path.read_bytes()
    for path in files(f"{reader.get('pieces', '')} tests/fuzz/seeds/{reader.name}.txt"):
        text = path.read_bytes()
        yield from text.split(b"\n\n") if b"\n\n" in text else text.splitlines()


def dictionary(sources: list[Path]) -> str:
    """The short strings in the reader's own code."""
    words = {word.replace(b"\\n", b"\n").replace(b'\\"', b'"')
             for source in sources for line in source.read_bytes().splitlines()
             if not line.startswith(b"#include") for word in WORD.findall(line)}
    return "".join('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n'
                   for word in sorted(words | {b"-1", b"2147483647", b"9223372036854775807"}))


def run(reader: str, command: list[str | Path], log: Path) -> bool:
    environment = {"ASAN_OPTIONS": ASAN_OPTIONS, **os.environ, "FUZZ_READER": reader}
    with tempfile.TemporaryDirectory() as scratch, log.open("w") as out:
        return subprocess.run(command, cwd=scratch, env=environment, stdout=out, stderr=out,
                              check=False).returncode == 0


def own_lines(reader: configparser.SectionProxy, source: Path, build: Path) -> dict[int, int]:
    lines = line_counts(source, build, reader.get("apart", "").split())
    others = line_counts(source, build, reader["only"].split()) if "only" in reader else {}
    return {number: count for number, count in lines.items() if number not in others}


def count_lines(reader: configparser.SectionProxy, build: Path) -> tuple[int, int]:
    home = build / reader.name
    for counts in (build / "lines").rglob("*.gcda"):
        counts.unlink()
    if not run(reader.name, [build / "counter", *home.glob("*/*")], home / "count.log"):
        sys.exit(f"{reader.name}: see {home}/count.log")
    lines = {f"{source}:{number}\n": count for source in files(reader["sources"])
             for number, count in own_lines(reader, source, build / "lines").items()}
    missed = [line for line, count in lines.items() if count == 0]
    (home / "missed.txt").write_text("".join(missed))
    return len(lines) - len(missed), len(lines)


def stretched(seed: bytes, random: Random) -> Iterator[bytes]:
    """With one byte, or one line, repeated to around each size that a buffer tends to have."""
    for size in (64, 256, 1000, 2000, 3000) if seed else ():
        at = random.randrange(len(seed))
        yield seed[:at] + seed[at:at + 1] * (size - random.randrange(32)) + seed[at:]
    line = random.choice(seed.splitlines(keepends=True) or [b""])
    yield seed.replace(line, line * 70, 1)


def explore(name: str, inputs: Iterable[bytes], runs: int, longest: int, corpus: Path) -> bool:
    home, log = corpus.parent, corpus.with_suffix(".log")
    corpus.mkdir(exist_ok=True)
    for data in inputs:
        (corpus / hashlib.sha1(data[:longest]).hexdigest()).write_bytes(data[:longest])
    clean = run(name, [home.parent / "fuzzer", f"-runs={runs}", f"-max_len={longest}",
                       "-len_control=0", "-timeout=20", "-reload=0", f"-dict={home}/words",
                       "-entropic_scale_per_exec_time=1", f"-artifact_prefix={home}/", corpus], log)
    if not clean:
        print(*log.read_text(errors="replace").splitlines()[-60:], sep="\n")
        print(f"{name}: a finding; see {log}")
    return clean


def fuzz(reader: configparser.SectionProxy, runs: int, build: Path, made: Path) -> bool:
    name, longest, random = reader.name, int(reader["longest"]), Random(1)
    home = build / name
    home.mkdir(exist_ok=True)
    (home / "words").write_text(dictionary(files(reader["sources"])))
    began = sum(os.times()[2:4])
    if not explore(name, seeds(reader, made), runs, longest, home / "short"):
        return False
    speed = runs / (sum(os.times()[2:4]) - began)
    long = (data for seed in seeds(reader, made) for data in stretched(seed, random))
    if not explore(name, long, runs // LONG_ONE_IN, longest + LONG_BYTES, home / "long"):
        return False
    reached, lines = count_lines(reader, build)
    print(f"{name:13}{runs + runs // LONG_ONE_IN:10,} inputs,{speed:8,.0f} a second; "
          f"{100 * reached / lines:5.1f}% of {lines} lines", flush=True)
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    readers = configparser.ConfigParser()
    readers.read("tests/fuzz/readers.ini")
    names = sys.argv[3:] or readers.sections()
    if not set(names) <= set(readers.sections()):
        sys.exit(f"The readers are: {' '.join(readers.sections())}")
    with tempfile.TemporaryDirectory() as made:
        subprocess.run([build / "write_seeds"], cwd=made, check=True)
        clean = [fuzz(readers[name], int(sys.argv[2]), build, Path(made)) for name in names]
    return 0 if all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
