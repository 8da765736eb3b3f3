"""Markdown tables, in which a figure that misses its target is bold."""

from collections.abc import Sequence
from math import inf
from statistics import mean

DEAREST_OVER_MEAN = 4


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title: str, *headings: str) -> None:
    print(f"\n### {title}\n")
    row(*headings)
    print("|" + "---|" * len(headings))


def judged(value: float, digits: int, most: float = inf, after: str = "") -> str:
    text = f"{value:,.{digits}f}{after}"
    return text if value <= most else f"**{text}**"


def ratio(value: float, peer: float, digits: int, most: float = inf) -> str:
    return judged(value, digits, most * peer, f" ({value / peer:.2f}×)")


def spread(values: Sequence[float], digits: int, most_mean: float = inf, most: float = inf) -> str:
    return f"{judged(mean(values), digits, most_mean)} / {judged(max(values), digits, most)}"


def dearest_over_mean(values: Sequence[float]) -> str:
    return judged(max(values) / mean(values), 1, DEAREST_OVER_MEAN)
