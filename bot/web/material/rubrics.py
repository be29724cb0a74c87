"""The list of a class's rubrics, and one rubric with its versions and uses."""

import asyncio

from bot.authoring.editing import publish_entry
from bot.authoring.notices import advice_on
from bot.authoring.rubrics.changes import changes_between
from bot.authoring.rubrics.saving import grade_scenario_on
from bot.authoring.rubrics.versions import class_rubrics, rubric_detail
from bot.chat.cards import File
from bot.classroom.access import Caller
from bot.errors import RefusalError
from bot.library.documents import dump_content
from bot.reports.filenames import safe_stem
from bot.reports.rubric_card import rubric_card
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page

RUBRIC = "/classes/{class_id}/material/rubrics/{rubric_id}"


@page("/classes/{class_id}/material")
async def material(caller: Caller, class_id: str) -> Page:
    """List the class's own rubrics, and the ready-made ones."""
    classroom, rubrics = await class_rubrics(caller, class_id)
    return Page("material/list.html", classroom=classroom, rubrics=rubrics)


@page(RUBRIC)
async def rubric(caller: Caller, class_id: str, rubric_id: str, version: int | None = None) -> Page:
    """Show one version as students see it."""
    detail = await rubric_detail(caller, class_id, rubric_id, version)
    return Page(
        "material/rubric.html",
        classroom=detail.classroom,
        detail=detail,
        blocks=rubric_card(detail.shown, caller.t).blocks,
        advice=await asyncio.to_thread(advice_on, detail.shown),
        changes=changes_between(detail.previous, detail.shown) if detail.previous else (),
    )


@page(f"{RUBRIC}/download")
async def download(
    caller: Caller, class_id: str, rubric_id: str, version: int | None = None
) -> File:
    """Hand over one version as YAML."""
    detail = await rubric_detail(caller, class_id, rubric_id, version)
    name = safe_stem(detail.shown.id) + (f"-v{detail.number}" if detail.number else "")
    return File(f"{name}.yaml", await asyncio.to_thread(dump_content, detail.shown))


@action(f"{RUBRIC}/publish", again=rubric)
async def publish(
    caller: Caller, class_id: str, rubric_id: str, entry_id: str, version: int
) -> Redirect:
    """Publish a draft that was made in chat."""
    entry, _ = await publish_entry(caller, entry_id, version)
    if version != entry.latest:
        raise RefusalError("rubrics.changed_since")
    return Redirect(rubric_path(class_id, rubric_id), caller.t("material.published.rubric"))


@action(f"{RUBRIC}/use", again=rubric)
async def use(
    caller: Caller, class_id: str, rubric_id: str, scenario_id: str, seen: str
) -> Redirect:
    """Grade a scenario on the latest version from now on."""
    paired = await grade_scenario_on(caller, class_id, scenario_id, rubric_id, seen)
    news = caller.t("rubrics.now_graded", title=paired.scenario.title)
    return Redirect(rubric_path(class_id, rubric_id), news)


def rubric_path(class_id: str, rubric_id: str) -> str:
    """Return the address of a rubric's page."""
    return RUBRIC.format(class_id=class_id, rubric_id=rubric_id)
