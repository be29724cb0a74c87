"""Naming students to their teachers: as on the roster, where a claim is confirmed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.entities import Session
from bot.store.database import Transaction
from bot.store.rosters import roster_names
from bot.store.sessions import SessionRow


async def with_roster_names(tx: Transaction, sessions: Sequence[SessionRow]) -> list[Session]:
    """Return sessions as a teacher's list shows them."""
    classes = {each.class_id for each in sessions}
    names = {each: await roster_names(tx, each) if each else {} for each in classes}
    return [
        replace(e.frozen(), student_name=names[e.class_id].get(e.student_id, e.student_name))
        for e in sessions
    ]


async def full_name(tx: Transaction, session: SessionRow) -> str:
    """Give a student's name on the roster and, if it is another, their name in the chat."""
    [named] = await with_roster_names(tx, [session])
    on_roster, in_chat = named.student_name, session.student_name
    return in_chat if on_roster == in_chat else f"{on_roster} ({in_chat})"
