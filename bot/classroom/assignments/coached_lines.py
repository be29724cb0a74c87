"""Noticing when an assigned attempt has the same words as a line that the coach suggested."""

import hashlib
import re
import unicodedata

from sqlalchemy import select

from bot.store.coaching import CoachedLineRow, SuggestionRow
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.sessions import SessionRow
from grading.transcript import Transcript

_FEWEST_OF_OWN = 8
"""A line of fewer words is what everybody says, such as "How are you feeling about it?"."""
_FEWEST_OF_ANOTHERS = 15
"""A student may never have seen another's line, so the match must be too long to be chance."""


async def remember_line(tx: Transaction, session: SessionRow, line: str) -> None:
    """Keep a suggested line's fingerprint."""
    if len(words := _words(line)) >= _FEWEST_OF_ANOTHERS:
        scope = {"workspace": session.workspace, "scenario_id": session.scenario_id}
        await tx.add_once(CoachedLineRow, **scope, digest=_digest(words), word_count=len(words))


async def repeats_coached_line(
    tx: Transaction, session: SessionRow, transcript: Transcript
) -> bool:
    """Tell whether a turn holds a whole suggested line, whatever its case and punctuation."""
    scope = {"workspace": session.workspace, "scenario_id": session.scenario_id}
    anyones = select(CoachedLineRow).filter_by(**scope)
    anyones = anyones.where(CoachedLineRow.word_count >= _FEWEST_OF_ANOTHERS)
    lines = {each.digest: each.word_count for each in await tx.scalars(anyones)}
    own = select(SuggestionRow.text).join(GradeRow).join(SessionRow)
    for line in await tx.scalars(own.filter_by(**scope, student_id=session.student_id)):
        if len(words := _words(line)) >= _FEWEST_OF_OWN:
            lines[_digest(words)] = len(words)
    lengths = set(lines.values())
    return any(
        _digest(words[start : start + length]) in lines
        for words in (_words(turn.text) for turn in transcript.graded_turns.values())
        for length in lengths
        for start in range(len(words) - length + 1)
    )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())


def _digest(words: list[str]) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:24]
