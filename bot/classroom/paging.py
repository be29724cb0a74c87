"""Showing a long list a page at a time."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

_Row = TypeVar("_Row")


def page_of(rows: Sequence[_Row], wanted: int, size: int) -> tuple[tuple[_Row, ...], int, int]:
    """Return a page's rows, its number from 0, and how many pages there are.

    A list can shrink after a page is offered, so one that is gone gives way to the nearest.
    """
    pages = ceil(len(rows) / size) or 1
    page = min(max(wanted, 0), pages - 1)
    return tuple(rows[page * size : (page + 1) * size]), page, pages
