"""What students and teachers are told of claims on the roster."""

from bot.chat.cards import Button, Card, action, notice
from bot.classroom.classes.notices import tell_teachers
from bot.i18n import Translator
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


async def ask_again(tx: Transaction, classroom: ClassRow, student_id: str) -> None:
    """Ask a student who has lost their row to claim one."""
    card = _with_claim_button(classroom.translator("claim.lost", name=classroom.name), classroom)
    await send_direct(tx, classroom.place.workspace, student_id, card)


async def alert_teachers(tx: Transaction, classroom: ClassRow, news: str) -> None:
    """Tell the teachers of a claim that went wrong, with the way to the roster."""
    look = roster_button(classroom.id, classroom.translator)
    await tell_teachers(tx, classroom, notice(news, look))


def _with_claim_button(words: str, classroom: ClassRow) -> Card:
    label = classroom.translator("claim.button")
    return notice(words, Button(label, action("claim", classroom=classroom.id), "primary"))
