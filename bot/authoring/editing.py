"""Changing a class's material: editing, publishing, copying and deleting an entry."""

from collections.abc import Mapping

from sqlalchemy import delete

from bot.authoring.entries import open_entry, taught_entry
from bot.authoring.parts import EditError, Part
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.material import (
    ClassEntry,
    Published,
    lock_entry,
    pieces_of,
    publish,
    read_entry,
    save_version,
    set_published,
    with_piece,
)
from bot.errors import RefusalError
from bot.library.content import Material
from bot.library.documents import Piece
from bot.store.material import EntryRow
from grading.rubric import Rubric


async def edit_part(
    caller: Caller, entry_id: str, part: str, answers: Mapping[str, str], version: int | None = None
) -> tuple[ClassEntry, tuple[Piece, ...]]:
    """Save a part's fields as the next version. Return it, with the pieces that changed.

    Refuse if the part is no longer as it was in ``version``, which its teacher was shown.
    """
    entry, classroom = await taught_entry(caller, entry_id)
    catalogue = await ClassCatalogue.of(caller.services, classroom)
    async with caller.database.write() as tx:
        entry = await lock_entry(tx, entry)
        shown = await read_entry(tx, entry.id, version)
        if Part(entry.content, part).texts() != Part(shown.content, part).texts():
            raise EditError("edit.changed_since")
        before, edited = pieces_of(entry.content), Part(entry.content, part).changed(answers)
        if isinstance(edited, Material) and edited.rubric not in before:
            edited = _unshared(edited, catalogue)
        entry = await save_version(tx, classroom.id, edited)
    return entry, tuple(each for each in pieces_of(edited) if each not in before)


async def pair_with(caller: Caller, entry_id: str, other_id: str) -> tuple[ClassEntry, Rubric]:
    """Give a scenario another rubric. The entry is either of them, and ``other_id`` the other."""
    entry, classroom = await taught_entry(caller, entry_id)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    if isinstance(entry.content, Material):
        material = with_piece(entry.content, catalogue.get(Rubric, other_id))
    else:
        material = with_piece(catalogue.material(other_id), entry.content)
    async with caller.database.write() as tx:
        return await save_version(tx, classroom.id, material), material.rubric


async def adapt_scenario(caller: Caller, class_id: str | None, scenario_id: str) -> ClassEntry:
    """Make the class its own copy of a ready-made scenario."""
    classroom = await access.taught_class(caller, class_id)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    async with caller.database.write() as tx:
        return await save_version(tx, classroom.id, catalogue.material(scenario_id))


async def publish_entry(caller: Caller, entry_id: str, version: int) -> Published:
    """Let students have this version. If it is no longer the latest, nothing changes."""
    entry = await open_entry(caller, entry_id)
    async with caller.database.write() as tx:
        entry = await lock_entry(tx, entry)
        return await publish(tx, entry) if version == entry.latest else (entry, ())


async def withdraw_entry(caller: Caller, entry_id: str) -> ClassEntry:
    """Take an entry off offer. Sessions and assignments keep their pins."""
    entry = await open_entry(caller, entry_id)
    async with caller.database.write() as tx:
        return await set_published(tx, await lock_entry(tx, entry), None)


async def restore_version(caller: Caller, entry_id: str, version: int) -> ClassEntry:
    """Make an earlier version the latest."""
    entry = await open_entry(caller, entry_id)
    async with caller.database.write() as tx:
        earlier = await lock_entry(tx, entry, version)
        return await save_version(tx, entry.class_id, earlier.content)


async def copy_entry(caller: Caller, entry_id: str, class_id: str) -> tuple[ClassEntry, str]:
    """Copy an entry to another class, never over what that publishes. Return the class's name."""
    entry = await open_entry(caller, entry_id)
    target = await access.taught_class(caller, class_id)
    async with caller.database.write() as tx:
        copy = await save_version(tx, target.id, entry.content)
        if copy.kind != "scenario" and copy.latest == 1:
            copy, _ = await publish(tx, copy)
    return copy, target.name


async def delete_entry(caller: Caller, entry_id: str, *, sure: bool) -> ClassEntry:
    """Delete an entry that is not published. Unless ``sure``, only check that it could be."""
    entry = await open_entry(caller, entry_id)
    async with caller.database.write() as tx:
        entry = await lock_entry(tx, entry)
        if entry.published is not None:
            raise RefusalError("material.withdraw_first")
        if sure:
            await tx.execute(delete(EntryRow).filter_by(id=entry.id))
    return entry


def _unshared(material: Material, catalogue: ClassCatalogue) -> Material:
    """Give a shared rubric, once edited inside a scenario, that scenario's id for its own."""
    own = material.rubric.model_copy(update={"id": material.scenario.id})
    return with_piece(material, own) if catalogue.is_shared(material.rubric) else material
