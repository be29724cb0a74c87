"""``/saywell help``."""

from collections.abc import Sequence

from bot.chat.cards import Block, Card, heading, note, text
from bot.commands.core.call import Call
from bot.commands.core.command import Command, command
from bot.i18n import Translator


def help_for(commands: Sequence[Command]) -> Command:
    """Make the command that describes all the others."""

    @command("help")
    async def show_help(call: Call) -> Card:
        t = call.t
        return Card(
            (
                text(t("help.about")),
                heading(t("help.for_students")),
                _listing(t, [each for each in (*commands, show_help) if not each.for_teachers]),
                heading(t("help.for_teachers")),
                _listing(t, [each for each in commands if each.for_teachers]),
                note(t("help.problems")),
            )
        )

    return show_help


def _listing(t: Translator, commands: Sequence[Command]) -> Block:
    lines = []
    for declaration in filter(None, (each.declaration for each in commands)):
        options = "".join(f" [{option.name}]" for option in declaration.options)
        lines.append(f"{declaration.usage}{options}: {declaration.describe(t)}")
    return text("\n".join(lines))
