"""Editing a rubric, and previewing it before it is saved. No step needs a script."""

import asyncio
from dataclasses import replace
from typing import Annotated, get_args

from pydantic import StringConstraints

from bot.authoring.notices import advice_on
from bot.authoring.rubrics.form import RubricForm, Step
from bot.authoring.rubrics.reading import FormError
from bot.authoring.rubrics.saving import preview_rubric, save_rubric
from bot.authoring.rubrics.versions import class_to_edit_in, rubric_detail
from bot.classroom.access import Caller
from bot.classroom.classes.material import id_of
from bot.classroom.review.conflicts import ConflictError
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.reports.rubric_card import rubric_card
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page
from bot.web.material.fields import EditorFields
from bot.web.material.rubrics import RUBRIC, rubric_path
from grading.rubric import MAX_CRITERIA, MAX_LEVELS


@page("/classes/{class_id}/material/new")
async def new(caller: Caller, class_id: str, checklist: bool = False) -> Page:
    """Open an empty rubric or checklist."""
    classroom = await class_to_edit_in(caller, class_id)
    form = RubricForm(language=classroom.language)
    return editor(classroom, form.after("add_item" if checklist else "add_criterion")[0])


@page(f"{RUBRIC}/edit")
async def edit(
    caller: Caller, class_id: str, rubric_id: str, version: int | None = None, apart: bool = False
) -> Page:
    """Open any version, to make the next one of it or else a separate rubric."""
    detail = await rubric_detail(caller, class_id, rubric_id, version)
    form = RubricForm.of(detail.shown, detail.latest.rubric)
    if apart:
        form = replace(form, id="", seen="", title=caller.t("rubrics.copy_of", title=form.title))
    return editor(detail.classroom, form)


@action("/classes/{class_id}/material/edit")
async def change(
    caller: Caller,
    class_id: str,
    fields: EditorFields,
    step: Annotated[str, StringConstraints(pattern=r"^([a-z_]+( \d{1,3}){0,2})?$")] = "",
) -> Page:
    """Add, remove or move a part, as in ``remove_level 2 0``. Nothing is saved."""
    classroom = await class_to_edit_in(caller, class_id)
    form = fields.form()
    name, *places = step.split() or [""]
    if not (known := [each for each in get_args(Step) if each == name]):
        return editor(classroom, form)
    form, place = form.after(known[0], *map(int, places))
    return editor(classroom, form, step=name, place=place)


@action("/classes/{class_id}/material/preview")
async def preview(caller: Caller, class_id: str, fields: EditorFields) -> Page:
    """Show what would be saved."""
    classroom = await class_to_edit_in(caller, class_id)
    return await _preview(caller, classroom, fields.form())


@action("/classes/{class_id}/material/save")
async def save(caller: Caller, class_id: str, fields: EditorFields) -> Page | Redirect:
    """Save what was previewed."""
    classroom = await class_to_edit_in(caller, class_id)
    form = fields.form()
    try:
        entry = await save_rubric(caller, class_id, form)
    except ConflictError:
        return await _preview(caller, classroom, form)
    except RefusalError as refusal:
        return editor(classroom, form, refusal)
    news = caller.t("rubrics.saved", number=entry.latest)
    return Redirect(rubric_path(class_id, id_of(entry.content)), news)


def editor(
    classroom: Classroom,
    form: RubricForm,
    refusal: RefusalError | None = None,
    step: str = "",
    place: int | None = None,
) -> Page:
    """Show a form, with its faults, or else at the criterion where a step was taken."""
    faults = refusal.faults if isinstance(refusal, FormError) else {}
    return (
        Page(
            "material/editor.html",
            classroom=classroom,
            form=form,
            refusal=refusal,
            faults=faults,
            faulty={each.partition("-")[0] for each in faults},
            step=step,
            focus=place,
            max_criteria=MAX_CRITERIA,
            max_levels=MAX_LEVELS,
        )
        .kept()
        .with_status(422 if refusal else 200)
    )


async def _preview(caller: Caller, classroom: Classroom, form: RubricForm) -> Page:
    try:
        found = await preview_rubric(caller, classroom.id, form)
    except RefusalError as refusal:
        return editor(classroom, form, refusal)
    return Page(
        "material/preview.html",
        classroom=classroom,
        preview=found,
        blocks=rubric_card(found.rubric, caller.t).blocks,
        advice=await asyncio.to_thread(advice_on, found.rubric),
    ).kept()
