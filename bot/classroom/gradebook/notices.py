"""What students and teachers are told of claims on the roster."""

from bot.chat.cards import Button, Card, action, notice
from bot.classroom.classes.notices import tell_teachers
from bot.i18n import Translator
from bot.library.roster import Enrolment
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.outbox import send, send_direct


def roster_button(class_id: str, t: Translator) -> Button:
    """Return the way to a class's roster."""
    return Button(t("roster.open"), action("roster", classroom=class_id))


async def invite_claims(tx: Transaction, classroom: ClassRow, teacher_id: str) -> None:
    """Ask the class to claim their rows."""
    card = _with_claim_button(classroom.translator("claim.invitation"), classroom)
    await send(tx, classroom.place, card, recipient=teacher_id)


async def ask_again(tx: Transaction, classroom: ClassRow, student_id: str, phrase: str) -> None:
    """Ask a student who has lost their row, or their claim, to claim one."""
    card = _with_claim_button(classroom.translator(phrase, name=classroom.name), classroom)
    await send_direct(tx, classroom.place.workspace, student_id, card)


async def tell_confirmed(tx: Transaction, classroom: ClassRow, student_id: str) -> None:
    """Tell a student that their claim no longer waits."""
    card = notice(classroom.translator("claim.confirmed", name=classroom.name))
    await send_direct(tx, classroom.place.workspace, student_id, card)


async def ask_teachers(tx: Transaction, classroom: ClassRow, oldest_claim_id: str) -> None:
    """Tell the teachers that claims wait: once a day, or sooner if they have dealt with some."""
    t = classroom.translator
    card = notice(t("roster.waiting.news", name=classroom.name), roster_button(classroom.id, t))
    await tell_teachers(tx, classroom, card, key=f"claims/{tx.now.date()}/{oldest_claim_id}")


async def tell_of_wrong_row(
    tx: Transaction, classroom: ClassRow, row: Enrolment, titles: list[str]
) -> None:
    """Tell the teachers that marks were exported for someone who no longer holds this row."""
    t = classroom.translator
    news = t("roster.wrong_row", name=classroom.name, row=row.label, titles="; ".join(titles))
    await tell_teachers(tx, classroom, notice(news, roster_button(classroom.id, t)))


def _with_claim_button(words: str, classroom: ClassRow) -> Card:
    label = classroom.translator("claim.button")
    return notice(words, Button(label, action("claim", classroom=classroom.id), "primary"))
