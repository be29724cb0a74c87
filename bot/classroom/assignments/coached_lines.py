"""Noticing when an assigned attempt repeats, word for word, a line that anyone was coached."""

import hashlib
import re
import unicodedata

from sqlalchemy import select

from bot.store.coaching import CoachedLineRow
from bot.store.database import Transaction
from bot.store.sessions import SessionRow
from grading.transcript import Transcript

_FEWEST_WORDS = 4
"""Anything shorter is what everybody says."""


async def remember_line(tx: Transaction, session: SessionRow, line: str) -> None:
    """Keep a suggested line's fingerprint."""
    if len(words := _words(line)) >= _FEWEST_WORDS:
        scope = {"workspace": session.workspace, "scenario_id": session.scenario_id}
        await tx.add_once(CoachedLineRow, **scope, digest=_digest(words), word_count=len(words))


async def repeats_coached_line(
    tx: Transaction, session: SessionRow, transcript: Transcript
) -> bool:
    """Tell whether a turn holds a whole suggested line, whatever its case and punctuation."""
    scope = {"workspace": session.workspace, "scenario_id": session.scenario_id}
    lines = list(await tx.scalars(select(CoachedLineRow).filter_by(**scope)))
    digests, lengths = {each.digest for each in lines}, {each.word_count for each in lines}
    return any(
        _digest(words[start : start + length]) in digests
        for words in (_words(turn.text) for turn in transcript.graded_turns.values())
        for length in lengths
        for start in range(len(words) - length + 1)
    )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())


def _digest(words: list[str]) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:24]
