"""``/saywell progress``: a student's history in a scenario, as text and as a chart."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Annotated

from bot.chat.cards import Card, Choice, File, Menu, action
from bot.classroom.measurement.progress import progress_in, scenarios_practised
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command
from bot.i18n import Translator
from bot.reports.progress import progress_blocks
from grading.progress import Series


async def _suggest_practised(call: Call) -> tuple[Choice, ...]:
    return _choices(await scenarios_practised(call))


@command("progress")
async def progress(
    call: Call, scenario: Annotated[str | None, Typed(suggest=_suggest_practised)] = None
) -> Card:
    """Show the caller's own released sessions, and what has changed beyond the noise."""
    t, (title, history, others, held) = call.t, await progress_in(call, scenario)
    menu = Menu(t("progress.other_scenario"), action("progress"), "scenario", _choices(others))
    return Card(
        progress_blocks(title, history, t, held=held),
        menus=(menu,) if others else (),
        files=(File("progress.png", await asyncio.to_thread(_chart, history, t)),),
    )


def _choices(titles: Mapping[str, str]) -> tuple[Choice, ...]:
    return tuple(Choice(title, scenario) for scenario, title in titles.items())


def _chart(history: Sequence[Series], t: Translator) -> bytes:
    # Importing matplotlib takes most of a second, so that happens off the event loop too.
    from bot.reports.chart import progress_chart

    return progress_chart(history, t)
