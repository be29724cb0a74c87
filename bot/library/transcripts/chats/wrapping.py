"""Mending an app's own lines where a printed page has broken them in two."""

import re
from collections.abc import Callable, Sequence


def unwrapped(lines: Sequence[str], is_whole: Callable[[str], object]) -> list[str]:
    """Join two lines that are the app's only together, and leave the second one's place empty."""
    joined = list(lines)
    for index in range(len(lines) - 1):
        first, second = joined[index : index + 2]
        # A name such as IMG-20260204-WA0001.jpg breaks at a hyphen, and its end looks whole.
        is_in_name = bool(re.search(r"\d-$", first[-2:]))
        both = first + second if is_in_name else f"{first} {second}"
        if not first or not is_whole(both) or is_whole(first):
            continue
        if is_in_name or not is_whole(second):
            joined[index : index + 2] = both, ""
    return joined
