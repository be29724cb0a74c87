"""``/saywell add``: the class's material, and the way in for a file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from bot.authoring import adding
from bot.authoring.entries import ClassMaterial, class_material
from bot.authoring.notices import content_blocks, entry_card, status
from bot.authoring.uploads import Addition, Reading
from bot.chat.cards import (
    Block,
    Button,
    Card,
    Choice,
    Field,
    File,
    Form,
    Menu,
    action,
    heading,
    note,
    notice,
    text,
)
from bot.classroom.access import WhichClassError
from bot.classroom.classes.material import ClassEntry, id_of, kind_of, title_of
from bot.classroom.review.conflicts import ConflictError
from bot.commands.core.call import Call, which_class
from bot.commands.core.command import Typed, command, control
from bot.commands.material.recording import discard_button, recording_card
from bot.i18n import Translator
from bot.library.rubrics import End


@command("add", for_teachers=True)
async def add(
    call: Call, class_id: str | None = None, file: Annotated[File | None, Typed("file")] = None
) -> Card:
    """Take a file or, without one, show the class's material and the ways to add to it."""
    if call.teaches_themselves and call.here is None:
        make = Button(call.t("add.make_class"), action("class"), "primary")
        return notice(call.t("add.class_first"), make)
    if file is None:
        return _material_card(await class_material(call, class_id), call.t)
    upload_id = await adding.receive_file(call, class_id, file.name, file.data)
    try:
        return await _read(call, upload_id, class_id)
    except WhichClassError as doubt:
        # A menu cannot carry a file, so it names the upload.
        return which_class(doubt, call.t, "add-read", {"upload": upload_id})


@control("add-file", for_teachers=True)
async def ask_for_file(call: Call, class_id: str | None = None) -> Form:
    """Ask for a file, which a Slack command cannot carry."""
    classroom, t = (await class_material(call, class_id)).classroom, call.t
    field = Field("file", t("add.file"), "file", t("add.file_hint"))
    return Form(t("add.upload"), action("add", classroom=classroom.id), (field,))


@control("add-read", for_teachers=True)
async def read(
    call: Call,
    upload_id: str,
    class_id: str | None = None,
    reading: Reading | None = None,
    best: str = "",
) -> Card:
    """Go on with an upload, now that its teacher has said where it goes or how to read it."""
    return await _read(call, upload_id, class_id, reading, best)


@control("add-confirm", for_teachers=True)
async def confirm(call: Call, upload_id: str, best: str = "", seen: str | None = None) -> Card:
    """Add what was shown."""
    t = call.t
    try:
        class_name, added = await adding.add_upload(call, upload_id, _ends(best), seen)
    except ConflictError as conflict:
        card = await _read(call, upload_id, None, "content", best)
        return replace(card, blocks=(text(conflict.explain(t)), *card.blocks))
    news = [t("add.added", name=class_name)]
    news += [t("material.followed", title=e.title) for _, followers in added for e in followers]
    entries = [entry for entry, _ in added]
    if len(entries) == 1:
        return entry_card(entries[0], t, *news, shown=())
    listing, menu = _listed(entries, t)
    return Card((*map(text, news), listing), menus=(menu,))


@control("add-discard", for_teachers=True)
async def discard(call: Call, upload_id: str) -> Card:
    """Delete a waiting upload."""
    await adding.discard_upload(call, upload_id)
    return notice(call.t("add.discarded"))


def _material_card(material: ClassMaterial, t: Translator) -> Card:
    classroom = material.classroom
    blocks = (heading(t("add.title", name=classroom.name)), text(t("add.ways")))
    buttons = (
        Button(t("add.describe"), action("describe", classroom=classroom.id), "primary"),
        Button(t("add.upload"), action("add-file", classroom=classroom.id)),
        Button(t("add.adapt"), action("adapt", classroom=classroom.id)),
    )
    if not material.entries:
        return Card(blocks, buttons)
    listing, menu = _listed(material.entries, t)
    return Card((*blocks, heading(t("add.so_far")), listing), buttons, (menu,))


def _listed(entries: Sequence[ClassEntry], t: Translator) -> tuple[Block, Menu]:
    choices = tuple(
        Choice(t(f"material.named.{each.kind}", title=each.title), each.id, status(each, t))
        for each in entries
    )
    listing = text("\n".join(f"{each.label} · {each.description}" for each in choices))
    return listing, Menu(t("add.open"), action("material"), "entry", choices)


async def _read(
    call: Call, upload_id: str, class_id: str | None, reading: Reading | None = None, best: str = ""
) -> Card:
    found, t = await adding.read_upload(call, upload_id, class_id, reading, _ends(best)), call.t
    no = discard_button(upload_id, t)
    if isinstance(found, adding.WhichReading):
        buttons = (
            Button(t(f"add.as.{each}"), action("add-read", upload=upload_id, reading=each))
            for each in found.readings
        )
        has_both = found.readings[-2:] == ("content", "description")
        question = t("add.rubric_and_case" if has_both else "add.which_reading", name=found.name)
        return notice(question, *buttons, no)
    if isinstance(found, adding.WhichEnd):
        answers = (
            Button(
                t("add.is_best", level=level),
                action("add-read", upload=upload_id, reading="content", best=best + end[0]),
            )
            for end, level in found.ends.items()
        )
        return notice(found.question.explain(t), *answers, no)
    if isinstance(found, adding.Description):
        describe = action("describe", classroom=found.class_id, upload=upload_id)
        offer = (text(t("add.description", name=found.name)), note(t("add.not_description")))
        return Card(offer, (Button(t("add.draft_it"), describe, "primary"), no))
    if not isinstance(found, adding.Additions):
        return recording_card(upload_id, found, t)
    blocks = (
        text(t("add.understood", name=found.name)),
        *(block for each in found.additions for block in _addition_blocks(each, t)),
        text(t("add.is_it_right", name=found.class_name)),
    )
    yes = action("add-confirm", upload=upload_id, best=best or None, seen=found.seen)
    return Card(blocks, (Button(t("add.confirm"), yes, "primary"), no))


def _ends(initials: str) -> list[End]:
    """Read the answers so far about a file's scales, which a button carries as one letter each."""
    return ["first" if initial == "f" else "last" for initial in initials]


def _addition_blocks(addition: Addition, t: Translator) -> Iterator[Block]:
    yield from content_blocks(addition.content, t, addition.notes)
    if addition.previous:
        yield text(t("add.next_version", title=title_of(addition.previous)))
    elif addition.hides_ready_made:
        yield text(t("add.takes_the_place", id=id_of(addition.content)))
    yield note(t("add.as_a_draft") if kind_of(addition.content) == "scenario" else t("add.at_once"))
