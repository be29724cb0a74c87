"""The router's declarations as Discord's application commands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from discord import AppCommandOptionType, AppCommandType

from bot.chat.declarations import GROUP, Declaration, Option
from bot.chat.paging import shorten
from bot.i18n import Translator

MAX_SUBCOMMANDS = 25

_LOCALES = ("es-ES", "es-419")
_IN_SERVERS = {"contexts": [0], "integration_types": [0]}
_TYPES = {
    "text": AppCommandOptionType.string,
    "flag": AppCommandOptionType.boolean,
    "user": AppCommandOptionType.user,
    "role": AppCommandOptionType.role,
    "file": AppCommandOptionType.attachment,
}


def definitions(declarations: Sequence[Declaration]) -> list[dict[str, Any]]:
    """Describe every slash command and every entry of the message menu."""
    grouped = [_command(each) for each in declarations if not each.standalone]
    if len(grouped) > MAX_SUBCOMMANDS:
        raise ValueError(f"Discord allows {MAX_SUBCOMMANDS} commands under /{GROUP}")
    slash = [_command(each) for each in declarations if each.standalone]
    if grouped:
        options = [each | {"type": AppCommandOptionType.subcommand.value} for each in grouped]
        slash.append(_named(GROUP, lambda t: t("discord.group")) | {"options": options})
    menu = [{"name": each.name.capitalize()} for each in declarations if each.in_message_menu]
    return [
        command | _IN_SERVERS | {"type": kind.value}
        for kind, commands in ((AppCommandType.chat_input, slash), (AppCommandType.message, menu))
        for command in commands
    ]


def _command(declaration: Declaration) -> dict[str, Any]:
    options = [_option(declaration, each) for each in declaration.options]
    return _named(declaration.name, declaration.describe) | {"options": options}


def _option(declaration: Declaration, option: Option) -> dict[str, Any]:
    return _named(option.name, partial(declaration.describe, option=option)) | {
        "type": _TYPES[option.kind].value,
        "autocomplete": option.suggests and option.kind == "text",
    }


def _named(name: str, describe: Callable[[Translator], str]) -> dict[str, Any]:
    return {
        "name": name,
        "description": shorten(describe(Translator()), 100),
        "description_localizations": {
            locale: shorten(describe(Translator.of(locale)), 100) for locale in _LOCALES
        },
    }
