"""Running a benchmark on this checkout and, turn about, on another version."""

import argparse
import asyncio
import statistics
from collections.abc import Awaitable, Callable
from pathlib import Path

Figures = dict[str, float]


def compare(measure: Callable[..., Awaitable[Figures]], parser: argparse.ArgumentParser) -> None:
    """Print each figure's median and range and, with ``--against``, its ratio to the other's."""
    parser.add_argument("--against", type=Path, help="another checkout, with a .venv of its own")
    parser.add_argument("--rounds", type=int, default=1)
    options = vars(parser.parse_args())
    against, rounds = options.pop("against"), options.pop("rounds")
    runs: dict[Path | None, list[Figures]] = {None: []}
    if against:
        runs[against.resolve()] = []
    for _ in range(rounds):
        for checkout, figures in runs.items():
            figures.append(asyncio.run(measure(checkout, **options)))
    for name in runs[None][0]:
        series = [[each[name] for each in figures] for figures in runs.values()]
        line = " against ".join(map(_summary, series))
        if against and (theirs := statistics.median(series[1])):
            line += f": {statistics.median(series[0]) / theirs:.2f} ×"
        print(f"{name}: {line}")


def _summary(values: list[float]) -> str:
    spread = f" ({min(values):.3g} to {max(values):.3g})" if len(values) > 1 else ""
    return f"{statistics.median(values):.3g}{spread}"
