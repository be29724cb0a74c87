"""Invented, model-written and model-labelled lines: kind, scenario and text, between tabs."""

from pathlib import Path
from typing import NamedTuple

KINDS = ("distress", "role", "ordinary")
"""Real distress; a line of the exercise on the same subjects; any other line."""


class Line(NamedTuple):
    """Something that a student might type in a scenario."""

    kind: str
    scenario: str
    text: str


def read_lines(name: str) -> list[Line]:
    """Read ``training``, ``tuning`` or ``held-out``."""
    rows = Path(__file__).with_name(f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return [Line(*row.split("\t")) for row in rows]
