"""``saywell setup``, ``voice`` and ``doctor``: getting an installation ready for a class."""

import asyncio
from pathlib import Path

import typer


def setup() -> None:
    """Connect Discord, Slack and a model, step by step, and write .env."""
    from bot.cli.walkthrough import Walkthrough

    Walkthrough(Path(".env")).run()


def voice() -> None:
    """Download and try the models that hear and speak, so that no student waits for them."""
    from bot.cli.checkup import examine
    from bot.cli.settings import Settings
    from bot.cli.voice import prepare_voice

    if asyncio.run(examine([prepare_voice], Settings())):
        raise typer.Exit(1)


def doctor() -> None:
    """Check the tokens, the models, the content, the database, the queues, the console and LTI."""
    from bot.cli.checkup import CHECKS, examine
    from bot.cli.settings import Settings, operator_translator

    failures = asyncio.run(examine(CHECKS, Settings()))
    t = operator_translator()
    typer.echo("\n" + (t("doctor.failed", count=failures) if failures else t("doctor.ready")))
    if failures:
        raise typer.Exit(1)
