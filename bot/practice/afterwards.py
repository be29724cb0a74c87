"""Answering a message that is no part of a conversation."""

from dataclasses import replace

from bot.chat.cards import Button, Card, action, notice, text
from bot.classroom.classes.notices import practise_button
from bot.classroom.review.notices import next_steps
from bot.i18n import Translator
from bot.practice.controls import try_again
from bot.practice.voice.last_look import waiting_card
from bot.store.database import Transaction
from bot.store.outbox import send_to_room
from bot.store.sessions import SessionRow


async def answer_after_the_end(tx: Transaction, session: SessionRow, message_id: str) -> None:
    """Say how a session stands, and offer what its student can do next."""
    t = session.translator
    ended = t("afterwards.ended", title=session.title)
    if session.last_look_until:
        waiting = await waiting_card(tx, session)
        card = replace(waiting, blocks=(text(ended), *waiting.blocks))
        await send_to_room(tx, session, card, key="afterwards/last-look")
        return
    is_held = session.state == "graded" and not session.released_at
    state = "held" if is_held else "paused" if session.retry_at else session.state
    buttons = [] if state in ("grading", "paused") else [replace(practise_button(t), style="plain")]
    if state == "graded":
        again = Button(t("afterwards.report"), action("report", session=session.id))
        buttons = [again, *next_steps(session, t), *buttons]
    elif state == "failed":
        buttons = [try_again(session)]
    words = f"{ended} {t(f'afterwards.{state}')}"
    # In a thread that the class can watch, the student may well be talking to classmates.
    key = f"afterwards/{state if session.feedback == 'open' else message_id}"
    await send_to_room(tx, session, notice(words, *buttons), key=key)


def stray_card(unfinished: SessionRow | None, t: Translator) -> Card:
    """Answer someone who has had no conversation in this place."""
    if unfinished and not unfinished.channel:
        return notice(t("practice.waiting.why", title=unfinished.title))
    return notice(t("afterwards.none"), practise_button(t))
