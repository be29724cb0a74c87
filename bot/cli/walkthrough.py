"""The questions of ``saywell setup``. Each part is checked, then saved before the next begins."""

import asyncio
import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import typer
from dotenv import dotenv_values, set_key

from bot.chat.platform import Check
from bot.cli.checkup import Examination, check_discord, check_models, check_slack, examine
from bot.cli.settings import CONSOLE_PORT, Settings, operator_translator
from bot.speech.service import is_installed
from grading.backends import DEFAULT_CLAUDE

Variables = Mapping[str, str]

_NEEDS_NO_QUOTES = re.compile(r"[\w.:/@+=-]*")
_OLLAMA = "http://localhost:11434/v1"


class Walkthrough:
    """One run of the questions, over one ``.env`` file."""

    def __init__(self, file: Path) -> None:
        self._file = file
        saved = dotenv_values(file, encoding="utf-8-sig")
        self._from_shell = {
            name: value for name, value in os.environ.items() if saved.get(name) != value
        }

    def run(self) -> None:
        """Ask about the chat, the model and the console, and say what comes next."""
        t = operator_translator()
        typer.echo(t("setup.welcome", file=self._file.resolve()))
        where = _pick(t("setup.where"), "discord", "slack", "both", "terminal")
        if where in ("discord", "both"):
            _explain(t("setup.discord.steps"))
            self._settle(_ask_discord, check_discord)
        if where in ("slack", "both"):
            _explain(t("setup.slack.steps", manifest=_manifest(t.language)))
            self._settle(_ask_slack, check_slack)
        self._settle(_ask_model, check_models)
        settings = Settings()
        serves = settings.discord_token or settings.slack_bot_token
        if serves:
            self._settle(_ask_console, _check_address)
        if not is_installed():
            _explain(t("setup.voice"))
        _explain(t("setup.next_serve") if serves else t("setup.next_practice"))

    def _settle(self, ask: Callable[[], Variables], examination: Examination) -> None:
        """Ask and check until the answers work, or are kept or dropped as they are."""
        t = operator_translator()
        before = dict(os.environ)
        answers = ask()
        while True:
            # The model SDKs read the environment, so that is where answers are tried.
            os.environ.update(answers)
            if not asyncio.run(examine([examination], Settings())):
                break
            choice = _pick(t("setup.what_now"), "again", "retype", "keep", "skip")
            if choice == "keep":
                break
            if choice == "retype":
                retyped = ask()
                _restore(answers, before)
                answers = retyped
            elif choice == "skip":
                _restore(answers, before)
                return
        self._save(answers)

    def _save(self, answers: Variables) -> None:
        t = operator_translator()
        self._file.touch(mode=0o600)
        for name, value in answers.items():
            quoting = "never" if _NEEDS_NO_QUOTES.fullmatch(value) else "always"
            set_key(self._file, name, value, quote_mode=quoting, follow_symlinks=True)
            if self._from_shell.get(name, value) != value:
                typer.echo(t("setup.shadowed", name=name))
        self._file.chmod(0o600)
        typer.echo(t("setup.saved", file=self._file))


def _ask_discord() -> Variables:
    t = operator_translator()
    return {"DISCORD_TOKEN": _secret(t("setup.discord.token"), "DISCORD_TOKEN")}


def _ask_slack() -> Variables:
    t = operator_translator()
    return {
        "SLACK_BOT_TOKEN": _secret(t("setup.slack.bot_token"), "SLACK_BOT_TOKEN"),
        "SLACK_APP_TOKEN": _secret(t("setup.slack.app_token"), "SLACK_APP_TOKEN"),
    }


def _ask_model() -> Variables:
    from grading.backends.local import DEFAULT

    t = operator_translator()
    backend, _, name = os.environ.get("SAYWELL_MODEL", "").partition(":")
    match _pick(t("setup.model.which"), "claude", "server", "embedded"):
        case "claude":
            _explain(t("setup.model.claude_steps"))
            return {
                "ANTHROPIC_API_KEY": _secret(t("setup.model.claude_key"), "ANTHROPIC_API_KEY"),
                "SAYWELL_MODEL": f"{backend}:{name}" if backend == "anthropic" else DEFAULT_CLAUDE,
            }
        case "server":
            address = os.environ.get("OPENAI_BASE_URL") or _OLLAMA
            address = typer.prompt(t("setup.model.address"), address)
            name = typer.prompt(t("setup.model.name"), name if backend == "openai" else None)
            return {
                "OPENAI_BASE_URL": address.strip(),
                "SAYWELL_MODEL": "openai:" + name.strip().removeprefix("openai:"),
                "OPENAI_API_KEY": _secret(t("setup.model.key"), "OPENAI_API_KEY", optional=True),
            }
        case _:
            return {"SAYWELL_MODEL": DEFAULT}


def _ask_console() -> Variables:
    t, port = operator_translator(), str(Settings().port or CONSOLE_PORT)
    current = os.environ.get("SAYWELL_PUBLIC_URL") or None
    choices = ("no_console", "this_machine", "public_address")
    # Enter must not replace an address that is in use.
    match _pick(t("setup.console.where"), *choices, default=3 if current else 1):
        case "this_machine":
            address = f"http://127.0.0.1:{port}"
        case "public_address":
            _explain(t("setup.console.steps", port=port))
            address = typer.prompt(t("setup.console.address"), current).strip()
        case _:
            address = ""
    return {"SAYWELL_PUBLIC_URL": address}


async def _check_address(settings: Settings) -> Sequence[Check]:
    # Nothing can answer there before "saywell serve" starts with it.
    t, address = operator_translator(), settings.public_url
    return [Check(True, t("doctor.console.idle", address=address))] if address else []


def _manifest(language: str) -> str:
    from bot.adapters.slack import manifest
    from bot.commands import DECLARATIONS

    return json.dumps(manifest(DECLARATIONS, language=language), indent=2, ensure_ascii=False)


def _explain(words: str) -> None:
    typer.echo(f"\n{words}\n")


def _pick(question: str, *choices: str, default: int = 1) -> str:
    """Ask for one of the choices by its number."""
    t = operator_translator()
    numbered = {str(number): choice for number, choice in enumerate(choices, 1)}
    typer.secho(f"\n{question}", bold=True)
    for number, choice in numbered.items():
        typer.echo(f"  {number}. {t(f'setup.choice.{choice}')}")
    while (typed := typer.prompt(t("setup.number"), str(default)).strip(" .")) not in numbered:
        typer.echo(t("setup.not_a_choice", count=len(choices)))
    return numbered[typed]


def _secret(label: str, name: str, *, optional: bool = False) -> str:
    """Ask without showing what is typed. Enter keeps the value that there is."""
    t = operator_translator()
    current = os.environ.get(name, "")
    question = t("setup.hidden_kept" if current else "setup.hidden", label=label)
    while True:
        typed: str = typer.prompt(question, "", hide_input=True, show_default=False)
        value = typed.strip().removeprefix(f"{name}=").strip("\"'") or current
        if value or optional:
            return value


def _restore(answers: Variables, before: Variables) -> None:
    for name in answers:
        if name in before:
            os.environ[name] = before[name]
        else:
            del os.environ[name]
