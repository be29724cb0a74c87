"""``/saywell words``, which corrects what was heard, and ``/saywell audio``."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from bot.chat.cards import (
    MAX_FIELD_CHARACTERS,
    MAX_LABEL_CHARACTERS,
    Answer,
    Button,
    Card,
    Choice,
    Field,
    Form,
    Menu,
    action,
    notice,
    text,
)
from bot.chat.paging import paginate, shorten
from bot.commands.core.call import SILENCE, Call
from bot.commands.core.command import Typed, command, control
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.practice.voice.corrections import correct_words, words_to_correct
from bot.practice.voice.speak import choose_audio

_PART_CHARACTERS = MAX_FIELD_CHARACTERS - 400
"""This leaves each field room to grow, and the longest turn still fits in one form."""

Switch = Annotated[Literal["on", "off"], BeforeValidator(lambda typed: str(typed).strip().lower())]


@command("words")
async def ask_for_correction(
    call: Call, session_id: str | None = None, message_id: int | None = None
) -> Answer:
    """Open a form that holds a spoken message, asking first which one if there are several."""
    session_id, spoken = await words_to_correct(call, session_id)
    t = call.t
    if message_id is None and len(spoken) > 1:
        choices = (Choice(shorten(e, MAX_LABEL_CHARACTERS), str(key)) for key, e in spoken.items())
        menu = Menu(t("voice.pick"), action("words", session=session_id), "message", (*choices,))
        return Card((text(t("voice.which")),), menus=(menu,))
    if (message_id := message_id or max(spoken)) not in spoken:
        raise RefusalError("voice.not_correctable")
    then = action("corrected-words", session=session_id, message=message_id)
    return Form(t("voice.form.title"), then, _fields(spoken[message_id], t))


def _fields(words: str, t: Translator) -> tuple[Field, ...]:
    parts = paginate([text(words)], lambda page: len(page[0].text) <= _PART_CHARACTERS)
    first, *rest = (page[0].text.strip() for page in parts)
    more = (
        Field(f"words{number}", t("voice.form.more"), "paragraph", initial=each, required=False)
        for number, each in enumerate(rest, start=2)
    )
    return Field("words", t("voice.form.words"), "paragraph", t("voice.form.hint"), first), *more


@control("corrected-words")
async def save_correction(call: Call, /, session_id: str, message_id: int, **parts: str) -> Card:
    """Store the correction."""
    words = " ".join(part for _, part in sorted(parts.items()) if part)
    session = await correct_words(call, session_id, message_id, words)
    is_shown = session.room == call.place and session.feedback != "open"
    return SILENCE if is_shown else notice(call.t("voice.saved"))


async def _suggest_switch(call: Call) -> tuple[Choice, ...]:
    return tuple(Choice(call.t(f"voice.audio.turn.{each}"), each) for each in ("on", "off"))


@command("audio")
async def audio(
    call: Call, switch: Annotated[Switch | None, Typed(suggest=_suggest_switch)] = None
) -> Card:
    """Say whether the caller gets replies as audio too, and offer the opposite."""
    is_on, t = await choose_audio(call, None if switch is None else switch == "on"), call.t
    now, other = ("on", "off") if is_on else ("off", "on")
    button = Button(t(f"voice.audio.turn.{other}"), action("audio", switch=other))
    return notice(t(f"voice.audio.is.{now}"), button)
