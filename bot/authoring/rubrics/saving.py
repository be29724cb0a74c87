"""Previewing an edited rubric, saving it as a new version, and grading a scenario on it."""

import asyncio
from dataclasses import dataclass

from bot.authoring.rubrics.changes import Change, changes_between, merged
from bot.authoring.rubrics.form import RubricForm
from bot.authoring.rubrics.reading import read_form
from bot.authoring.rubrics.versions import Origin, latest_rubrics
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.material import (
    ClassEntry,
    id_of,
    key_of,
    publish,
    read_entries,
    save_version,
    with_piece,
)
from bot.classroom.review.conflicts import ConflictError
from bot.errors import RefusalError
from bot.library.catalogue import Catalogue
from bot.library.content import Material
from bot.store.classes import lock_class
from grading.rubric import Rubric


@dataclass(frozen=True)
class Preview:
    """What saving a form would do."""

    rubric: Rubric
    form: RubricForm
    """To save, or to go on editing. It follows the version that `changes` are measured from."""
    replaces: Origin | None
    changes: tuple[Change, ...]
    is_overtaken: bool
    """Someone has saved a version since the form was opened."""
    theirs: tuple[Change, ...]
    """What that version changed, where the two could be joined."""


async def preview_rubric(caller: Caller, class_id: str, form: RubricForm) -> Preview:
    """Read a form, and join it with any version that was saved meanwhile."""
    classroom = await access.taught_class(caller, class_id)
    catalogue = Catalogue.load(caller.services.home)
    async with caller.database.read() as tx:
        latest = latest_rubrics(await read_entries(tx, classroom.id, drafts=True), catalogue)
    rubric = await asyncio.to_thread(read_form, form, latest)
    if id_of(rubric) not in latest:
        return Preview(rubric, form, None, (), is_overtaken=False, theirs=())
    current, origin = latest[id_of(rubric)]
    is_overtaken = current.pin != form.seen
    theirs: tuple[Change, ...] = ()
    if is_overtaken and form.base and form.base.pin == form.seen:
        rubric, theirs = merged(form.base, rubric, current), changes_between(form.base, current)
    if is_overtaken:
        form = RubricForm.of(rubric, current)
    return Preview(rubric, form, origin, changes_between(current, rubric), is_overtaken, theirs)


async def save_rubric(caller: Caller, class_id: str, form: RubricForm) -> ClassEntry:
    """Publish a form as the next version, unless another has been saved since it was seen."""
    classroom = await access.taught_class(caller, class_id)
    catalogue = Catalogue.load(caller.services.home)
    async with caller.database.read() as tx:
        latest = latest_rubrics(await read_entries(tx, classroom.id, drafts=True), catalogue)
    rubric = await asyncio.to_thread(read_form, form, latest)
    async with caller.database.write() as tx:
        await lock_class(tx, classroom.id)
        latest = latest_rubrics(await read_entries(tx, classroom.id, drafts=True), catalogue)
        current, _ = latest.get(id_of(rubric), (None, None))
        if current and current != rubric and current.pin != form.seen:
            raise ConflictError("rubrics.overtaken")
        entry, _ = await publish(tx, await save_version(tx, classroom.id, rubric))
    return entry


async def grade_scenario_on(
    caller: Caller, class_id: str, scenario_id: str, rubric_id: str, seen: str
) -> Material:
    """Publish a scenario with the rubric whose pin is ``seen``. Any other edit stays a draft."""
    classroom = await access.taught_class(caller, class_id)
    catalogue = Catalogue.load(caller.services.home)
    async with caller.database.write() as tx:
        await lock_class(tx, classroom.id)
        drafts = await read_entries(tx, classroom.id, drafts=True)
        rubric, _ = latest_rubrics(drafts, catalogue).get(rubric_id.casefold(), (None, None))
        if rubric is None:
            raise RefusalError("rubrics.gone")
        if rubric.pin != seen:
            raise ConflictError("rubrics.changed_since")
        published = await read_entries(tx, classroom.id, drafts=False)
        offered = ClassCatalogue(catalogue, {key_of(e.content): e.content for e in published})
        material = with_piece(offered.material(scenario_id), rubric)
        await publish(tx, await save_version(tx, classroom.id, material))
        for draft in (each.content for each in drafts):
            if isinstance(draft, Material) and id_of(draft) == id_of(material):
                await save_version(tx, classroom.id, with_piece(draft, rubric))
    return material
