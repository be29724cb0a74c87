"""Mending an app's own lines where a printed page has broken them in two."""

from collections.abc import Callable, Sequence


def unwrapped(lines: Sequence[str], is_whole: Callable[[str], object]) -> list[str]:
    """Join two lines that are the app's only together, and leave the second one's place empty."""
    joined = list(lines)
    for index in range(len(lines) - 1):
        first, second = joined[index : index + 2]
        if first and is_whole(f"{first} {second}") and not (is_whole(first) or is_whole(second)):
            joined[index : index + 2] = f"{first} {second}", ""
    return joined
