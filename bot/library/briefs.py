"""As much of a scenario's briefing as fits at the head of a conversation."""

import re
from collections.abc import Sequence

from bot.library.content import Scenario
from bot.library.words import fold

TASK_WORDS = 45
"""So many words always fit, whatever else the opening has to say."""

_SENTENCE_BREAK = re.compile(
    r"(?<=[.!?…])(?<!\b[DMS]r\.)(?<!\b(?:Mrs|Dra|Sra)\.)(?<!\bMs\.)\s+|\n\s*\n\s*|\n(?=[-*•] )"
)
# The surest sign of what the student is to achieve comes first.
_GOALS = (
    re.compile(r"\b(?:your (?:task|goal|aim|job|objective)|tu (?:tarea|objetivo|mision|meta))\b"),
    re.compile(
        r"^(?:find out|tell|explain|persuade|convince|negotiate|reach|agree|help|take|buy|ask"
        r"|averigua|dile|dale|explica(?:le)?|convence|negocia|consigue|ayuda|haz(?:la)?|compra)\b"
    ),
    re.compile(r"\b(?:you (?:must|need to|have to)|asked you to|debes|tienes que|te pide)\b"),
)


def count_words(*texts: str) -> int:
    """Count what stands between spaces."""
    return sum(len(each.split()) for each in texts)


def first_words(text: str, limit: int) -> str:
    """Cut a text after so many words, and show that it was cut."""
    words = text.split()
    return text if len(words) <= limit else " ".join(words[:limit]) + "…"


def brief(scenario: Scenario, limit: int) -> str:
    """Return the whole briefing if it fits, or else the task, or else the sentences that matter."""
    for written in (scenario.briefing, scenario.task):
        if 0 < count_words(written) <= limit:
            return written
    sentences = [each for each in _SENTENCE_BREAK.split(scenario.task or scenario.briefing) if each]
    # A briefing begins with who the student is, and the goal can be anywhere.
    essential = {0, _goal(sentences)}
    kept = {at: first_words(sentences[at], limit // len(essential)) for at in essential}
    for at, sentence in enumerate(sentences):
        if count_words(*(kept | {at: sentence}).values()) > limit:
            break
        kept[at] = sentence
    return "".join(
        (" " if at - 1 in kept else "\n\n") + " ".join(kept[at].split()) for at in sorted(kept)
    ).strip()


def _goal(sentences: Sequence[str]) -> int:
    folded = [fold(each) for each in sentences]
    found = (at for sign in _GOALS for at, words in enumerate(folded) if sign.search(words))
    return next(found, len(sentences) - 1)
