"""The pages that are made from the code. ``make docs`` rewrites them."""

import json
from pathlib import Path

from typer.main import get_command

from bot.adapters.slack import manifest
from bot.cli import app
from bot.commands import COMMANDS, DECLARATIONS
from bot.i18n import Translator

DOCS = Path(__file__).parents[1] / "docs"


def chat_table(for_teachers):
    t = Translator()
    rows = ["| Command | What it does | Options |", "|---|---|---|"]
    for command in COMMANDS:
        if (each := command.declaration) and command.for_teachers == for_teachers:
            options = (f"`{option.name}`: {each.describe(t, option)}" for option in each.options)
            rows.append(f"| `{each.usage}` | {each.describe(t)} | {'<br>'.join(options)} |")
    return "\n".join(rows)


def shell_commands(group, typed):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from shell_commands(command, f"{typed} {name}")
        else:
            yield f"{typed} {name}", " ".join(command.help.split("\n\n")[0].split())


def operator_table():
    rows = ["| Command | What it does |", "|---|---|"]
    rows += [f"| `{name}` | {what} |" for name, what in shell_commands(get_command(app), "saywell")]
    return "\n".join(rows)


def chat_page():
    return f"""\
# Chat commands

<!-- Made from the code by `make docs`. -->

These commands are the same in Discord, Slack and the terminal. You can type one by itself:
Saywell asks for anything that it needs.

On Slack and in the terminal, type the options in order, or as `name:value`. To switch on an option
such as `latest`, type its name: `/regrade k7mq2xw9bd latest`.

Whoever runs Saywell also has the [shell commands](../operators/commands.md).

## For everyone

{chat_table(False)}

## For teachers

{chat_table(True)}
"""


def shell_page():
    return f"""\
# Shell commands

<!-- Made from the code by `make docs`. -->

Add `--help` to a command to see its options. Students and teachers use the
[chat commands](../teachers/commands.md).

{operator_table()}
"""


def pages():
    slack = json.dumps(manifest(DECLARATIONS), indent=2, ensure_ascii=False) + "\n"
    return {
        DOCS / "teachers/commands.md": chat_page(),
        DOCS / "operators/commands.md": shell_page(),
        DOCS / "operators/slack-manifest.json": slack,
    }


if __name__ == "__main__":
    for path, content in pages().items():
        path.write_text(content, encoding="utf-8")
