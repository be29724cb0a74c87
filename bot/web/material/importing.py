"""Importing a file of rubrics. It waits on the server while its teacher answers and checks."""

import asyncio

from bot.authoring import adding
from bot.authoring.notices import advice_on, content_blocks
from bot.authoring.rubrics.changes import changes_between
from bot.authoring.rubrics.form import RubricForm
from bot.authoring.rubrics.versions import ClassRubric, class_rubrics
from bot.authoring.uploads import Addition
from bot.chat.cards import File
from bot.classroom.access import Caller
from bot.classroom.classes.material import id_of, kind_of, title_of
from bot.classroom.review.conflicts import ConflictError
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.rubrics import End
from bot.reports.rubric_card import rubric_card
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action
from bot.web.material.editor import editor
from bot.web.material.rubrics import material, rubric_path
from grading.rubric import Rubric

_IMPORT = "/classes/{class_id}/material/import"


@action(_IMPORT, again=material)
async def upload(caller: Caller, class_id: str, file: File) -> Page:
    """Take a file, and show how it was read."""
    upload_id = await adding.receive_file(caller, class_id, file.name, file.data)
    return await _read(caller, class_id, upload_id, [])


@action(f"{_IMPORT}/answer", again=material)
async def answer(caller: Caller, class_id: str, upload_id: str, best: list[End]) -> Page:
    """Read it again, knowing which end of one more scale is the best."""
    return await _read(caller, class_id, upload_id, best)


@action(f"{_IMPORT}/add", again=material)
async def add(
    caller: Caller, class_id: str, upload_id: str, best: list[End], seen: str
) -> Page | Redirect:
    """Save what was shown."""
    try:
        name, added = await adding.add_upload(caller, upload_id, best, seen)
    except ConflictError as conflict:
        return await _read(caller, class_id, upload_id, best, conflict)
    (first, _), *others = added
    news = caller.t("add.added", name=name)
    if any(entry.kind == "scenario" for entry, _ in added):
        news += " " + caller.t("rubrics.import.scenario_in_chat")
    if first.kind == "rubric" and not others:
        return Redirect(rubric_path(first.class_id, id_of(first.content)), news)
    return Redirect(f"/classes/{first.class_id}/material", news)


@action(f"{_IMPORT}/edit", again=material)
async def edit_first(caller: Caller, class_id: str, upload_id: str, best: list[End]) -> Page:
    """Open a file's only rubric in the editor, before anything is saved."""
    classroom, rubrics = await class_rubrics(caller, class_id)
    match await adding.read_upload(caller, upload_id, class_id, "content", best):
        case adding.Additions(additions=[Addition(content=Rubric() as rubric)]):
            current = _current(rubric, rubrics)
            return editor(classroom, RubricForm.of(rubric, current.rubric if current else None))
    raise RefusalError("add.gone")


@action(f"{_IMPORT}/discard", again=material)
async def discard(caller: Caller, class_id: str, upload_id: str) -> Redirect:
    """Delete the waiting file."""
    await adding.discard_upload(caller, upload_id)
    return Redirect(f"/classes/{class_id}/material", caller.t("add.discarded"))


async def _read(
    caller: Caller,
    class_id: str,
    upload_id: str,
    best: list[End],
    refusal: RefusalError | None = None,
) -> Page:
    classroom, rubrics = await class_rubrics(caller, class_id)
    found = await adding.read_upload(caller, upload_id, class_id, "content", best)
    values = {"classroom": classroom, "upload_id": upload_id, "best": best, "found": found}
    if not isinstance(found, adding.Additions):
        return Page("material/which_end.html", **values)
    shown = [await asyncio.to_thread(_shown, each, rubrics, caller.t) for each in found.additions]
    page = Page("material/import.html", **values, shown=shown, refusal=refusal)
    return page.with_status(422 if refusal else 200)


def _shown(
    addition: Addition, rubrics: tuple[ClassRubric, ...], t: Translator
) -> dict[str, object]:
    content = addition.content
    about: dict[str, object] = {"kind": kind_of(content), "title": title_of(content)}
    if not isinstance(content, Rubric):
        blocks = tuple(content_blocks(content, t, addition.notes))
        return about | {"blocks": blocks, "follows": addition.previous is not None}
    current = _current(content, rubrics)
    return about | {
        "blocks": rubric_card(content, t).blocks,
        "advice": [*addition.notes, *advice_on(content)],
        "replaces": current.origin if current else None,
        "changes": changes_between(current.rubric, content) if current else (),
    }


def _current(rubric: Rubric, rubrics: tuple[ClassRubric, ...]) -> ClassRubric | None:
    return next((each for each in rubrics if id_of(each.rubric) == id_of(rubric)), None)
