"""Whether words speak of good or bad work. That is a reason to ask, and never settles a scale."""

import re
from collections.abc import Sequence

from bot.library.rubrics.names import is_fault
from bot.library.words import fold, vocabulary

_LACKS = vocabulary(
    """no, not, never, nothing, none, without, avoids, little, rarely, fails, lacks, lacking,
    missing, absent, unable, cannot, doesn, poor, poorly, unclear, limited, minimal, nunca, nada,
    sin, evita, carece, apenas, poco, poca, ausente"""
)
_BAD_HABIT = re.compile(
    r"\b(?:interru[mp]|jargon|jerga|tecnicismo|judge?mental|judges|juzga|blam|culpa|dismiss|ignor"
    r"|rush|lectur|sermone|patroni[sz]|rude|argues|leading question|talks over)"
)


def names_a_fault(title: str) -> bool:
    """Tell “Interrupts” and “Uses jargon” from “Never interrupts” and “Explains jargon”."""
    words = re.sub(r"^(?:\d+ )*(?:(?:uses|is|asks|usa|utiliza) )?", "", fold(title))
    return bool(_BAD_HABIT.match(words)) and not _lacks(title)


def leaning(descriptors: Sequence[Sequence[str]]) -> int:
    """Return 1 if most criteria seem to begin with their worst level, and -1 if most end so."""
    lead = sum(_tone(each[-1]) > _tone(each[0]) for each in descriptors)
    lead -= sum(_tone(each[-1]) < _tone(each[0]) for each in descriptors)
    return (lead * 2 > len(descriptors)) - (-lead * 2 > len(descriptors))


def _tone(descriptor: str) -> int:
    """Return -1 for a fault or a lack, 1 for the lack of a fault, and otherwise 0."""
    if _BAD_HABIT.search(fold(descriptor)):
        return 1 if _lacks(descriptor) else -1
    if _lacks(descriptor):
        return 1 if is_fault(descriptor) else -1
    return 0


def _lacks(text: str) -> bool:
    return not _LACKS.isdisjoint(fold(text).split())
