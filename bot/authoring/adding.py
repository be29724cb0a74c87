"""Taking a teacher's file, showing what was understood of it, and adding that to a class."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.authoring.drafting.descriptions import keep_description
from bot.authoring.recordings import Progress, read_recording
from bot.authoring.uploads import (
    Addition,
    Reading,
    case_beside_rubric,
    read_additions,
    read_description,
    readings_of,
)
from bot.authoring.waiting import dropped_if_refused, own_upload, remember, using_up
from bot.classroom import access
from bot.classroom.access import Caller, WhichClassError
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.material import Published, id_of, kind_of, publish, save_version
from bot.classroom.review.conflicts import ConflictError
from bot.fingerprints import fingerprint
from bot.library.problems import Note
from bot.library.rubrics import End, UnclearDirectionError
from bot.store.classes import ClassRow, lock_class
from bot.store.database import Transaction
from bot.store.material import entry_named
from bot.store.uploads import UploadRow, keep_upload


@dataclass(frozen=True)
class WhichReading:
    """A file that can be read in several ways."""

    name: str
    readings: tuple[Reading, ...]


@dataclass(frozen=True)
class WhichEnd:
    """A rubric whose scale may run either way, with the level at each end."""

    question: Note
    ends: Mapping[End, str]


@dataclass(frozen=True)
class Description:
    """A file that describes a case, from which a scenario can be drafted."""

    name: str
    class_id: str
    text: str


@dataclass(frozen=True)
class Additions:
    """What a file would add to a class."""

    name: str
    class_name: str
    additions: tuple[Addition, ...]
    seen: str
    """Names the versions that it would follow, so that none is replaced unseen."""


async def receive_file(caller: Caller, class_id: str | None, name: str, data: bytes) -> str:
    """Keep a file until its teacher has said what to do with it, and return the upload's id."""
    # A teacher of several classes is asked which one when the upload is read.
    with suppress(WhichClassError):
        await access.taught_class(caller, class_id)
    async with caller.database.write() as tx:
        return (await keep_upload(tx, caller.workspace, caller.actor.id, name, data)).id


async def read_upload(
    caller: Caller,
    upload_id: str,
    class_id: str | None,
    reading: Reading | None = None,
    best: Sequence[End] = (),
) -> Additions | Description | WhichEnd | WhichReading | Progress:
    """Return what an upload holds, or what must be asked first. An unreadable one is deleted."""
    upload, classroom = await own_upload(caller, upload_id, class_id)
    await remember(caller, upload, class_id=classroom.id)
    if reading is None:
        async with dropped_if_refused(caller, upload):
            readings = await asyncio.to_thread(readings_of, upload.name, upload.data)
        if len(readings) > 1:
            return WhichReading(upload.name, tuple(readings))
        [reading] = readings
    if reading == "recording":
        return await read_recording(caller, upload, classroom)
    if reading == "description":
        async with dropped_if_refused(caller, upload):
            words = await asyncio.to_thread(read_description, upload.name, upload.data)
        return Description(upload.name, classroom.id, words)
    async with dropped_if_refused(caller, upload):
        try:
            additions = await _read_content(caller, upload, classroom, best)
        except UnclearDirectionError as doubt:
            return WhichEnd(Note(doubt.key, **doubt.values), doubt.ends)
    async with caller.database.read() as tx:
        seen = await _fingerprint(tx, classroom, additions)
    return Additions(upload.name, classroom.name, additions, seen)


async def add_upload(
    caller: Caller, upload_id: str, best: Sequence[End] = (), seen: str | None = None
) -> tuple[str, tuple[Published, ...]]:
    """Add a file's content, publishing all but its scenarios. Return the class's name with it."""
    upload, classroom = await own_upload(caller, upload_id)
    async with dropped_if_refused(caller, upload):
        additions = await _read_content(caller, upload, classroom, best)
    case = await asyncio.to_thread(case_beside_rubric, upload.name, upload.data)
    added: list[Published] = []
    async with using_up(caller, upload) as tx:
        await lock_class(tx, classroom.id)
        if seen and seen != await _fingerprint(tx, classroom, additions):
            raise ConflictError("add.changed_since")
        if case:
            # It is then in the form that drafts a scenario for the new rubric.
            await keep_description(tx, caller, classroom, case)
        for each in additions:
            entry = await save_version(tx, classroom.id, each.content)
            added.append((entry, ()) if entry.kind == "scenario" else await publish(tx, entry))
    return classroom.name, tuple(added)


async def discard_upload(caller: Caller, upload_id: str) -> None:
    """Delete a waiting upload."""
    upload, _ = await own_upload(caller, upload_id)
    async with using_up(caller, upload):
        pass


async def _read_content(
    caller: Caller, upload: UploadRow, classroom: ClassRow, best: Sequence[End]
) -> tuple[Addition, ...]:
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    return await asyncio.to_thread(read_additions, upload.name, upload.data, catalogue, best)


async def _fingerprint(tx: Transaction, classroom: ClassRow, additions: Sequence[Addition]) -> str:
    names = ((kind_of(each.content), id_of(each.content)) for each in additions)
    entries = [await entry_named(tx, classroom.id, *name) for name in names]
    return fingerprint([each and each.latest for each in entries], length=8)
