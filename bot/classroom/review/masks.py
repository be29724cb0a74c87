"""Hiding a student's name where it is said, from a marker who may not know whose work it is."""

import re
from collections import defaultdict
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from sqlalchemy import ColumnElement, select

from bot.classroom.review.names import IS_ANONYMOUS, ON_ROSTER
from bot.library.content import Persona
from bot.store.database import Transaction
from bot.store.pins import pinned_content
from bot.store.sessions import SessionRow
from grading.frozen import Content, Frozen
from grading.matching import Searchable
from grading.record import Record, Span
from grading.transcript import Turn

T = TypeVar("T")

_WORD = re.compile(r"[^\W\d_]{2,}")
_INTRODUCTION = re.compile(r"\b(i['’]?m|i am|name['’]s|name is|soy|llamo|nombre es) $", re.I)
_LONGEST_INTRODUCTION = 12


@dataclass(frozen=True)
class Mask:
    """The words of a name. With none, it hides nothing."""

    names: frozenset[str] = frozenset()

    def text(self, said: str, instead: str = "") -> str:
        """Hide the name. Without ``instead`` the length is kept, and so is each quote's place."""
        return _WORD.sub(
            lambda word: (instead or "_" * len(word[0])) if self._is_name(word) else word[0], said
        )

    def over(self, shown: T) -> T:
        """Copy data to be shown, with the name hidden in every turn, quote and reason."""
        return cast(T, self._over(shown)) if self.names else shown

    def as_said(self, selected: str, said: str, start: int) -> str:
        """Return the real words for some that were selected in a masked turn."""
        masked = Searchable(self.text(said))
        found = self.names and (masked.find(selected, start) or masked.find(selected, 0))
        return said[found[0] : found[1]] if found else selected

    def _is_name(self, word: re.Match[str]) -> bool:
        """A capital or an introduction tells Mark from a mark."""
        if word[0].casefold() not in self.names:
            return False
        before = (max(0, word.start() - _LONGEST_INTRODUCTION), word.start())
        return not word[0].islower() or bool(_INTRODUCTION.search(word.string, *before))

    def _over(self, value: Any) -> Any:
        if isinstance(value, Frozen) and not isinstance(value, Content):
            parts = {name: self._over(each) for name, each in value}
            if isinstance(value, Turn):
                parts["text"] = self.text(value.text)
            elif isinstance(value, Span):
                parts["quote"] = self.text(value.quote)
            elif isinstance(value, Record):
                reasons = {key: tuple(map(self.text, e)) for key, e in value.reasons.items()}
                parts |= {"reasons": reasons, "replies": {}}
            return value.model_copy(update=parts)
        if is_dataclass(value) and not isinstance(value, type):
            parts = {e.name: self._over(getattr(value, e.name)) for e in fields(value)}
            return replace(value, **parts)
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(map(self._over, value))
        return value


async def masks_of(tx: Transaction, sessions: ColumnElement[bool]) -> defaultdict[str, Mask]:
    """Return each of these sessions' masks, by its id. The persona's name is never hidden."""
    query = select(SessionRow.id, SessionRow.student_name, ON_ROSTER, SessionRow.persona)
    masks: defaultdict[str, Mask] = defaultdict(Mask)
    rows = (await tx.execute(query.where(sessions))).all()
    pins = {pin for *_, pin in rows if pin}
    personas = {pin: (await pinned_content(tx, Persona, pin)).name for pin in pins}
    for session_id, in_chat, on_roster, pin in rows:
        names = _words(f"{in_chat} {on_roster or ''}") - _words(personas.get(pin or "", ""))
        masks[session_id] = Mask(names)
    return masks


async def mask_if_anonymous(tx: Transaction, session: SessionRow) -> Mask:
    """Return the mask for all that a teacher is shown of a session."""
    return (await masks_of(tx, (SessionRow.id == session.id) & IS_ANONYMOUS))[session.id]


def _words(name: str) -> frozenset[str]:
    return frozenset(_WORD.findall(name.casefold()))
