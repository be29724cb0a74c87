"""Looking at a class's entries, and trying one out."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue, pin_material
from bot.classroom.classes.limits import check_budget
from bot.classroom.classes.material import ClassEntry, read_entries, read_entry
from bot.entities import Classroom, Difficulty, Session
from bot.errors import RefusalError
from bot.library.content import Material, Scenario
from bot.practice.start import NewSession, start_session
from bot.store.classes import ClassRow
from bot.store.material import VersionRow, entry_named
from grading.rubric import Rubric

_LISTED_VERSIONS = 25


@dataclass(frozen=True)
class ClassMaterial:
    """A class's own entries, and every scenario and rubric that its teachers can choose."""

    classroom: Classroom
    entries: tuple[ClassEntry, ...]
    scenarios: tuple[Scenario, ...]
    rubrics: tuple[Rubric, ...]


@dataclass(frozen=True)
class EntryDetail:
    """An entry, with the versions that it can go back to and the classes it can be copied to."""

    entry: ClassEntry
    classroom: Classroom
    earlier: tuple[tuple[int, datetime], ...]
    other_classes: tuple[Classroom, ...]


async def class_material(caller: Caller, class_id: str | None) -> ClassMaterial:
    """Return what a class has, drafts included."""
    classroom = await access.taught_class(caller, class_id)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    async with caller.database.read() as tx:
        entries = await read_entries(tx, classroom.id, drafts=True)
    scenarios = tuple(catalogue.scenarios(classroom.language))
    rubrics = tuple(catalogue.rubrics(classroom.language))
    return ClassMaterial(classroom.frozen(), tuple(entries), scenarios, rubrics)


async def taught_entry(caller: Caller, entry_id: str) -> tuple[ClassEntry, ClassRow]:
    """Return an entry's latest version and its class to a teacher of that class, or refuse."""
    async with caller.database.read() as tx:
        entry = await read_entry(tx, entry_id)
    return entry, await access.taught_class(caller, entry.class_id)


async def open_entry(caller: Caller, entry_id: str) -> ClassEntry:
    """Return an entry's latest version."""
    entry, _ = await taught_entry(caller, entry_id)
    return entry


async def entry_detail(caller: Caller, entry_id: str) -> EntryDetail:
    """Return an entry with its newest earlier versions."""
    entry, classroom = await taught_entry(caller, entry_id)
    newest = select(VersionRow).filter_by(entry_id=entry.id).order_by(VersionRow.number.desc())
    async with caller.database.read() as tx:
        versions = await tx.scalars(newest.offset(1).limit(_LISTED_VERSIONS))
        earlier = tuple((each.number, each.at) for each in versions)
    taught = await access.classes_taught(caller, beside=classroom)
    others = tuple(each.frozen() for each in taught if each.id != classroom.id)
    return EntryDetail(entry, classroom.frozen(), earlier, others)


async def start_tryout(caller: Caller, entry_id: str, difficulty: Difficulty) -> Session:
    """Begin a private session with the latest version, which counts for nothing."""
    entry, classroom = await taught_entry(caller, entry_id)
    if not isinstance(material := entry.content, Material):
        raise RefusalError("material.gone")
    async with caller.database.write() as tx:
        await check_budget(tx, classroom)
        pins = await pin_material(tx, caller.services.models, material, difficulty)
    plan = NewSession(caller.actor, classroom.place, classroom, material, pins, "private", "tryout")
    return await start_session(caller.services, plan)


async def entry_tried_in(caller: Caller, session_id: str) -> ClassEntry:
    """Return the class's scenario that a session was held with, as it is now."""
    session = await access.taught_session(caller, session_id)
    async with caller.database.read() as tx:
        if row := await entry_named(tx, session.class_id, "scenario", session.scenario_id):
            return await read_entry(tx, row.id)
    raise RefusalError("material.gone")
