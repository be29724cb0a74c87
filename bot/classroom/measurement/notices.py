"""Telling teachers that the grader's quotes have begun to fail."""

from collections.abc import Sequence

from sqlalchemy import select

from bot.chat.cards import Card, notice
from bot.chat.events import TERMINAL
from bot.i18n import Translator
from bot.store.classes import ClassRow, teachers_of
from bot.store.database import Transaction
from bot.store.outbox import send, send_direct
from bot.store.sessions import SessionRow
from grading.drop_rate import WINDOW, Rise


async def announce_rise(
    tx: Transaction, session: SessionRow, rise: Rise, class_ids: Sequence[str | None]
) -> None:
    """Tell the teachers of the classes whose grades show the rise, or the terminal's user."""

    def card(t: Translator) -> Card:
        rates = {"baseline": t.percent(rise.baseline), "recent": t.percent(rise.recent)}
        pins = {"grader": session.grader, "model": session.model}
        return notice(t("health.alert", **pins, **rates, window=WINDOW))

    if session.workspace == TERMINAL.key:
        await send_direct(tx, TERMINAL, session.student_id, card(session.translator))
        return
    for classroom in await tx.scalars(select(ClassRow).where(ClassRow.id.in_(class_ids))):
        place, t = classroom.place, classroom.translator
        teachers = await teachers_of(tx, classroom.id)
        people = [each.platform_id for each in teachers if each.kind == "user"]
        for user in people:
            # Keyed by person, so that whoever teaches two of these classes is told once.
            await send_direct(tx, place.workspace, user, card(t), key=f"alarm/{session.id}/{user}")
        if not people:
            await send(tx, place, notice(t("health.pointer")))
