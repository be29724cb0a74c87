"""Saying what the demo will cost, and running it in a folder that is deleted afterwards."""

import asyncio
import os
import signal
import sys
import webbrowser
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from sqlalchemy import func, select

from bot.adapters.terminal.render import open_console
from bot.adapters.terminal.screen import local_user
from bot.classroom.access import Caller
from bot.cli.application import open_services
from bot.cli.demo.sample import Sample, SampleScreen, load_sample, store_sample
from bot.cli.local_console import (
    local_console,
    offer_links,
    on_stop_signals,
    print_link,
    stop_on_signals,
)
from bot.cli.settings import Settings, operator_translator
from bot.errors import RefusalError
from bot.jobs.loops import cancel_all
from bot.library.catalogue import Catalogue
from bot.store.sessions import SessionRow
from grading.backends import close_models, resolve_model
from grading.backends.local import prepare_grader
from grading.cost import cost, estimate
from grading.model import Usage


def run_demo(settings: Settings, port: int, *, is_agreed: bool) -> None:
    """Take the model from the settings, and nothing else that could reach real data."""
    t, sample = operator_translator(), load_sample()
    model = asyncio.run(_pin(settings))
    # So that the folder goes too if the terminal is closed while the question waits.
    on_stop_signals(signal.default_int_handler)
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(prefix="saywell-demo-")))
        is_chosen = bool(settings.saywell_model)
        typer.echo(_plan(sample, Catalogue.load(home), model, is_chosen=is_chosen))
        if not (is_agreed or _agrees()):
            raise RefusalError("demo.not_agreed")
        stack.callback(typer.echo, "\n" + t("demo.gone"))
        throwaway = {
            "saywell_home": home,
            "saywell_disk_is_kept": True,
            "database_url": None,
            "saywell_model": model,
            "saywell_persona_model": None,
            # Quiet reruns would double the cost that was agreed.
            "saywell_noise_reruns": 0,
        }
        asyncio.run(_serve(settings.model_copy(update=throwaway), sample, port))


async def _pin(settings: Settings) -> str:
    try:
        return await resolve_model(settings.saywell_model)
    finally:
        await close_models()


def _plan(sample: Sample, catalogue: Catalogue, model: str, *, is_chosen: bool) -> str:
    t, usage = operator_translator(), Usage()
    for each in sample.assignments:
        material = catalogue.material(each.scenario)
        usage += estimate(model, material.rubric, each.transcripts(material.scenario).values())
    is_trial = model.startswith("local:")
    name = t("demo.trial_model") if is_trial else model
    plan = t("demo.plan", students=len(sample.students), count=sample.conversations, model=name)
    if is_trial:
        price = t("measure.cost.free" if is_chosen else "demo.no_model")
    elif (dollars := cost(model, usage)) is None:
        price = t("measure.cost.unknown", tokens=round(usage.tokens, -3))
    else:
        price = t("measure.cost.known", dollars=f"{max(dollars, 0.01):,.2f}")
    return f"{plan}\n{price}"


def _agrees() -> bool:
    try:
        answer: str = typer.prompt(operator_translator()("demo.go_on"), "", show_default=False)
    except typer.Abort:
        typer.echo()
        return False
    return answer.strip().lower() in ("", "y", "yes", "s", "si", "sí")


async def _serve(settings: Settings, sample: Sample, port: int) -> None:
    stop_on_signals()
    async with open_services(settings, is_lazy=True) as opened:
        services = replace(opened, is_sample=True)
        await prepare_grader(services.models.grading, "en")
        screen = SampleScreen(open_console(), local_user(), services.downloads)
        screen.students = sample.actors
        services.platforms["terminal"] = screen
        await store_sample(services, sample)
        async with local_console(settings, services, port) as caller:
            link = await print_link(caller)
            if _has_desktop():
                await asyncio.to_thread(webbrowser.open, link)
            counting = asyncio.create_task(_count_grades(caller, sample.conversations))
            try:
                await offer_links(caller)
            finally:
                await cancel_all([counting])


def _has_desktop() -> bool:
    # Without one, Python would start a text browser in this very terminal.
    is_shown = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    return sys.stdout.isatty() and bool(is_shown)


async def _count_grades(caller: Caller, count: int) -> None:
    graded, said = select(func.count()).where(SessionRow.state == "graded"), 0
    while said < count:
        await asyncio.sleep(0.5)
        async with caller.database.read() as tx:
            done = await tx.scalar(graded) or 0
        if done > said:
            typer.echo(caller.t("demo.done", done=done, count=count))
            said = done
