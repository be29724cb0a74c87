"""``/saywell language``."""

from typing import Annotated

from bot.chat.cards import Button, Card, Choice, action, notice
from bot.classroom.classes.language import choose_language
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command
from bot.i18n import LANGUAGES

LANGUAGE_CHOICES = tuple(Choice(name, code) for code, name in LANGUAGES.items())


async def _suggest_languages(call: Call) -> tuple[Choice, ...]:
    return LANGUAGE_CHOICES


@command("language")
async def language(
    call: Call, language: Annotated[str | None, Typed(suggest=_suggest_languages)] = None
) -> Card:
    """Choose the language that the bot speaks to the caller."""
    if language is None:
        buttons = (Button(n, action("language", language=code)) for code, n in LANGUAGES.items())
        return notice(call.t("language.which"), *buttons)
    t = await choose_language(call, language)
    return notice(t("language.chosen"))
