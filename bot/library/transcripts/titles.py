"""Telling a title above an app's text from a typed dialogue that quotes the app."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.library.transcripts.labels import read_label


def is_title(above: Sequence[str], below: Iterable[str]) -> bool:
    """Tell whether nobody takes turns in the lines above, nor goes on in the loose lines below."""
    names = Counter(label.name for label in map(read_label, above) if label)
    if len(names) < 2:
        return True
    again = {label.name for label in map(read_label, below) if label} & names.keys()
    return len(again | {name for name, count in names.items() if count > 1}) < 2
