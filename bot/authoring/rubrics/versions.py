"""The rubrics that a class can use, their versions, and where each is used."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.material import ClassEntry, id_key, id_of, read_entries
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.library.catalogue import Catalogue
from bot.library.content import Material
from bot.store.assignments import assignments_of
from bot.store.material import VersionRow
from bot.store.pins import pinned_content
from grading.rubric import Rubric

Origin = Literal["own", "scenario", "ready_made"]
"""An entry of its own, a part of one of the class's scenarios, or the catalogue's."""


@dataclass(frozen=True)
class Use:
    """An assignment, or a scenario on offer, with the pin of the version that grades it."""

    id: str
    title: str
    pin: str


@dataclass(frozen=True)
class ClassRubric:
    """A rubric at its latest, with its uses at any version."""

    rubric: Rubric
    origin: Origin
    entry: ClassEntry | None
    assignments: tuple[Use, ...]
    scenarios: tuple[Use, ...]


@dataclass(frozen=True)
class Version:
    """One saved version."""

    number: int
    pin: str
    at: datetime


@dataclass(frozen=True)
class RubricDetail:
    """One version of a rubric, beside the one that it followed."""

    classroom: Classroom
    latest: ClassRubric
    versions: tuple[Version, ...]
    """Newest first. Only an entry has any."""
    number: int | None
    shown: Rubric
    previous: Rubric | None
    other_scenarios: tuple[Use, ...]
    """Those on offer that have another rubric."""


async def class_to_edit_in(caller: Caller, class_id: str) -> Classroom:
    """Return a class to a teacher who is editing one of its rubrics."""
    return (await access.taught_class(caller, class_id)).frozen()


async def class_rubrics(caller: Caller, class_id: str) -> tuple[Classroom, tuple[ClassRubric, ...]]:
    """Return every rubric that a class can use, its own first."""
    classroom = await access.taught_class(caller, class_id)
    offered = await ClassCatalogue.of(caller.services, classroom)
    async with caller.database.read() as tx:
        entries = await read_entries(tx, classroom.id, drafts=True)
        assigned = [Use(a.id, a.title, a.rubric) for a in await assignments_of(tx, classroom.id)]
    materials = (offered.material(each.id) for each in offered.scenarios(classroom.language))
    scenarios = [Use(m.scenario.id, m.scenario.title, m.rubric.pin) for m in materials]
    own = {id_of(each.content): each for each in entries if each.kind == "rubric"}
    latest = latest_rubrics(entries, offered.catalogue)
    others = sorted(latest, key=lambda name: latest[name][0].title)
    return classroom.frozen(), tuple(
        ClassRubric(*latest[name], own.get(name), _of(name, assigned), _of(name, scenarios))
        for name in dict.fromkeys([*own, *others])
    )


async def rubric_detail(
    caller: Caller, class_id: str, rubric_id: str, version: int | None = None
) -> RubricDetail:
    """Return a rubric at one version, by default its latest."""
    classroom, rubrics = await class_rubrics(caller, class_id)
    latest = next((each for each in rubrics if id_of(each.rubric) == id_key(rubric_id)), None)
    if latest is None:
        raise RefusalError("rubrics.gone")
    others = tuple(use for each in rubrics if each is not latest for use in each.scenarios)
    if latest.entry is None:
        return RubricDetail(classroom, latest, (), None, latest.rubric, None, others)
    number, previous = version or latest.entry.latest, None
    query = select(VersionRow).filter_by(entry_id=latest.entry.id)
    async with caller.database.read() as tx:
        rows = await tx.scalars(query.order_by(VersionRow.number.desc()))
        versions = {row.number: Version(row.number, row.rubric or "", row.at) for row in rows}
        if number not in versions:
            raise RefusalError("rubrics.gone")
        shown = await pinned_content(tx, Rubric, versions[number].pin)
        if number > 1:
            previous = await pinned_content(tx, Rubric, versions[number - 1].pin)
    if previous is None:
        with suppress(RefusalError):
            previous = Catalogue.load(caller.services.home).get(Rubric, rubric_id)
    return RubricDetail(classroom, latest, (*versions.values(),), number, shown, previous, others)


def latest_rubrics(
    entries: list[ClassEntry], catalogue: Catalogue
) -> Mapping[str, tuple[Rubric, Origin]]:
    """Return what each id means to a class's teachers, given its entries at their latest."""
    found: dict[str, tuple[Rubric, Origin]] = {
        id_of(each): (each, "ready_made") for each in catalogue.all(Rubric)
    }
    ready_made = dict(found)
    for content in (each.content for each in reversed(entries)):
        if isinstance(content, Material):
            rubric = content.rubric
            is_as_made = ready_made.get(id_of(rubric)) == (rubric, "ready_made")
            found[id_of(rubric)] = rubric, "ready_made" if is_as_made else "scenario"
    for content in (each.content for each in entries):
        if isinstance(content, Rubric):
            found[id_of(content)] = content, "own"
    return found


def _of(name: str, uses: list[Use]) -> tuple[Use, ...]:
    return tuple(each for each in uses if id_key(each.pin.partition("@")[0]) == name)
