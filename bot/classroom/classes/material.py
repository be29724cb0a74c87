"""A class's own entries. Every change is a new version, and students get the published one."""

from dataclasses import dataclass, replace
from typing import TypeVar

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.orm import aliased

from bot.errors import RefusalError
from bot.library.catalogue import Key
from bot.library.content import Material, Persona, Scenario
from bot.library.documents import Piece
from bot.store.classes import lock_class
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.material import EntryKind, EntryRow, VersionRow, entry_named
from bot.store.pins import ContentRow, pin_content
from grading.rubric import Rubric

EntryContent = Material | Rubric | Persona
"""What an entry holds: a scenario with its persona and rubric, or one of those two alone."""

MAX_ENTRIES = 100

P = TypeVar("P", Rubric, Persona, Scenario)


@dataclass(frozen=True)
class ClassEntry:
    """A class's own scenario, rubric or persona, with what one of its versions holds."""

    id: str
    class_id: str
    kind: EntryKind
    title: str
    latest: int
    published: int | None
    content: EntryContent


Published = tuple[ClassEntry, tuple[ClassEntry, ...]]
"""An entry, and the scenarios that name it and so have taken it into a new draft."""


async def read_entry(tx: Transaction, entry_id: str, version: int | None = None) -> ClassEntry:
    """Return an entry at this version, or else at its latest."""
    number = version or EntryRow.latest
    if found := await _read(tx, EntryRow.id == entry_id, VersionRow.number == number):
        return found[0]
    raise RefusalError("material.gone")


async def read_entries(tx: Transaction, class_id: str, *, drafts: bool) -> list[ClassEntry]:
    """Return what a class's students get or, with ``drafts``, what its teachers are working on."""
    number = EntryRow.latest if drafts else EntryRow.published
    return await _read(tx, EntryRow.class_id == class_id, VersionRow.number == number)


async def lock_entry(tx: Transaction, entry: ClassEntry, version: int | None = None) -> ClassEntry:
    """Read an entry again, and keep its class's other writers waiting."""
    await lock_class(tx, entry.class_id)
    return await read_entry(tx, entry.id, version)


async def ids_in_use(tx: Transaction, class_id: str) -> set[str]:
    """Return the id of every piece that a class has, and keep its other writers waiting."""
    await lock_class(tx, class_id)
    entries = await read_entries(tx, class_id, drafts=True)
    return {piece.id.casefold() for each in entries for piece in pieces_of(each.content)}


async def save_version(tx: Transaction, class_id: str, content: EntryContent) -> ClassEntry:
    """Make this the latest version under its id, unless it is that already."""
    await lock_class(tx, class_id)
    row = await entry_named(tx, class_id, kind_of(content), id_of(content))
    if row is None:
        held = await tx.scalar(select(func.count()).where(EntryRow.class_id == class_id))
        if (held or 0) >= MAX_ENTRIES:
            raise RefusalError("material.full", limit=MAX_ENTRIES)
        name = {"class_id": class_id, "kind": kind_of(content), "content_id": id_of(content)}
        tx.add(row := EntryRow(id=new_id(), latest=0, **name))
    elif (entry := await read_entry(tx, row.id)).content == content:
        return entry
    row.latest, row.title, row.changed_at = row.latest + 1, title_of(content), tx.now
    await tx.flush()
    pins = {type(each).__name__.lower(): await pin_content(tx, each) for each in pieces_of(content)}
    tx.add(VersionRow(entry_id=row.id, number=row.latest, at=tx.now, **pins))
    return ClassEntry(row.id, class_id, row.kind, row.title, row.latest, row.published, content)


async def publish(tx: Transaction, entry: ClassEntry) -> Published:
    """Let students have the latest version, which this transaction has saved or locked."""
    entry = await set_published(tx, entry, entry.latest)
    if isinstance(piece := entry.content, Material):
        return entry, ()
    followers = [
        await save_version(tx, entry.class_id, with_piece(each.content, piece))
        for each in await read_entries(tx, entry.class_id, drafts=True)
        if isinstance(each.content, Material) and _holds_another_version(each.content, piece)
    ]
    return entry, tuple(followers)


async def set_published(tx: Transaction, entry: ClassEntry, version: int | None) -> ClassEntry:
    """Choose the version that students get, if any."""
    await tx.execute(update(EntryRow).filter_by(id=entry.id).values(published=version))
    return replace(entry, published=version)


def pieces_of(content: EntryContent) -> tuple[Piece, ...]:
    """Return the pieces, with the one that names the whole first."""
    return (
        (content.scenario, content.persona, content.rubric)
        if isinstance(content, Material)
        else (content,)
    )


def piece_of(content: EntryContent, kind: type[P]) -> P | None:
    """Return the piece of this kind, if there is one."""
    return next((each for each in pieces_of(content) if isinstance(each, kind)), None)


def kind_of(content: EntryContent) -> EntryKind:
    """Name the kind of entry that holds this."""
    if isinstance(content, Material):
        return "scenario"
    return "rubric" if isinstance(content, Rubric) else "persona"


def id_key(content_id: str) -> str:
    """Return the form in which ids are compared."""
    return content_id.strip().casefold()


def id_of(content: EntryContent) -> str:
    """Return the id, ready to be compared."""
    return id_key(pieces_of(content)[0].id)


def key_of(content: EntryContent) -> Key:
    """Return the kind and id under which a catalogue files it."""
    return type(pieces_of(content)[0]), id_of(content)


def title_of(content: EntryContent) -> str:
    """Return what people call it."""
    first = pieces_of(content)[0]
    return first.name if isinstance(first, Persona) else first.title


def with_piece(material: Material, piece: Piece) -> Material:
    """Put a piece in the place of the one of its kind."""
    if isinstance(piece, Scenario):
        return replace(material, scenario=piece)
    if isinstance(piece, Persona):
        scenario = material.scenario.model_copy(update={"persona": piece.id})
        return Material(scenario, piece, material.rubric)
    scenario = material.scenario.model_copy(update={"rubric": piece.id})
    return Material(scenario, material.persona, piece)


def _holds_another_version(material: Material, piece: EntryContent) -> bool:
    held = (material.persona, material.rubric)
    return any(key_of(each) == key_of(piece) and each != piece for each in held)


async def _read(tx: Transaction, *conditions: ColumnElement[bool]) -> list[ClassEntry]:
    scenario, persona, rubric = (aliased(ContentRow) for _ in range(3))
    query = (
        select(EntryRow, scenario.body, persona.body, rubric.body)
        .join(VersionRow, VersionRow.entry_id == EntryRow.id)
        .outerjoin(scenario, scenario.pin == VersionRow.scenario)
        .outerjoin(persona, persona.pin == VersionRow.persona)
        .outerjoin(rubric, rubric.pin == VersionRow.rubric)
        .where(*conditions)
        .order_by(EntryRow.changed_at.desc())
    )
    return [
        ClassEntry(e.id, e.class_id, e.kind, e.title, e.latest, e.published, _content(*bodies))
        for e, *bodies in await tx.execute(query)
    ]


def _content(scenario: str, persona: str, rubric: str) -> EntryContent:
    if scenario:
        return Material(
            Scenario.model_validate_json(scenario),
            Persona.model_validate_json(persona),
            Rubric.model_validate_json(rubric),
        )
    return Rubric.model_validate_json(rubric) if rubric else Persona.model_validate_json(persona)
