"""``saywell web``: the console, for whoever uses this terminal."""

import asyncio
from contextlib import suppress
from typing import Annotated

import typer


def web(
    demo: Annotated[
        bool, typer.Option("--demo", help="Open a throwaway sample class, graded by your model.")
    ] = False,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Left out, a free one is found.")
    ] = None,
    yes: Annotated[
        bool, typer.Option("--yes", help="Grade the sample class without asking first.")
    ] = False,
) -> None:
    """Open the web console on this machine alone, and print your link to it."""
    from bot.cli import local_console
    from bot.cli.settings import Settings

    settings, port = Settings(), local_console.free_port(port)
    # Stopping is how it is meant to end.
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        if demo:
            from bot.cli.demo.run import run_demo

            run_demo(settings, port, is_agreed=yes)
        else:
            asyncio.run(local_console.run_web(settings, port))
