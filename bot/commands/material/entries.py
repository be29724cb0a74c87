"""One of a class's entries: looking at it, trying it, publishing it and taking it away."""

import asyncio
from collections.abc import Iterator

from pydantic import Field as Bounds

from bot.authoring import editing
from bot.authoring.entries import entry_detail, entry_tried_in, open_entry, start_tryout
from bot.authoring.notices import entry_card, status
from bot.chat.cards import Button, Card, Choice, File, Menu, action, notice, text
from bot.classroom.classes.material import ClassEntry, id_of, pieces_of
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.practice.start import way_to_room
from bot.entities import Difficulty
from bot.i18n import Translator
from bot.library.documents import dump_content
from bot.reports.filenames import safe_stem


@control("material", for_teachers=True)
async def show(call: Call, entry_id: str) -> Card:
    """Show an entry in full."""
    return entry_card(await open_entry(call, entry_id), call.t)


@control("try", for_teachers=True)
async def try_out(call: Call, entry_id: str, difficulty: Difficulty = "normal") -> Card:
    """Begin a try-out of a scenario."""
    return way_to_room(call, await start_tryout(call, entry_id, difficulty))


@control("tried", for_teachers=True)
async def back_to_entry(call: Call, session_id: str) -> Card:
    """Go from a try-out's report to the scenario that was tried."""
    return entry_card(await entry_tried_in(call, session_id), call.t, shown=())


@control("publish", for_teachers=True)
async def publish(call: Call, entry_id: str, version: int = Bounds(ge=1, lt=2**31)) -> Card:
    """Publish the latest version, if that is the one that the teacher saw."""
    entry, followers = await editing.publish_entry(call, entry_id, version)
    if version != entry.latest:
        return entry_card(entry, call.t, call.t("material.changed_since"))
    news = (call.t("material.followed", title=each.title) for each in followers)
    return entry_card(entry, call.t, call.t(f"material.published.{entry.kind}"), *news, shown=())


@control("download", for_teachers=True)
async def download(call: Call, entry_id: str) -> Card:
    """Hand over the latest version as YAML."""
    entry = await open_entry(call, entry_id)
    name = f"{safe_stem(id_of(entry.content))}-v{entry.latest}.yaml"
    file = File(name, await asyncio.to_thread(dump_content, *pieces_of(entry.content)))
    return Card((text(call.t("material.downloaded", title=entry.title)),), files=(file,))


@control("manage", for_teachers=True)
async def manage(call: Call, entry_id: str) -> Card:
    """Offer what is wanted less often."""
    detail, t = await entry_detail(call, entry_id), call.t
    entry, zone = detail.entry, detail.classroom.time_zone
    others = tuple(Choice(each.name, each.id) for each in detail.other_classes)
    earlier = tuple(
        Choice(t("material.version", number=number), str(number), t.moment(at, zone))
        for number, at in detail.earlier
    )
    menus = (
        Menu(t("material.copy_to"), action("copy", entry=entry.id), "to", others),
        Menu(t("material.restore"), action("restore", entry=entry.id), "version", earlier),
    )
    about = text(f"{entry.title} · {status(entry, t)}")
    return Card((about,), tuple(_rarer_buttons(entry, t)), tuple(m for m in menus if m.choices))


@control("copy", for_teachers=True)
async def copy(call: Call, entry_id: str, to: str) -> Card:
    """Copy the latest version to another of the teacher's classes."""
    entry, class_name = await editing.copy_entry(call, entry_id, to)
    return entry_card(entry, call.t, call.t("material.copied", name=class_name), shown=())


@control("restore", for_teachers=True)
async def restore(call: Call, entry_id: str, version: int = Bounds(ge=1, lt=2**31)) -> Card:
    """Go back to an earlier version."""
    entry = await editing.restore_version(call, entry_id, version)
    return entry_card(entry, call.t, call.t("material.restored", number=version))


@control("withdraw", for_teachers=True)
async def withdraw(call: Call, entry_id: str) -> Card:
    """Take an entry off offer."""
    entry = await editing.withdraw_entry(call, entry_id)
    return entry_card(entry, call.t, call.t("material.withdrawn"), shown=())


@control("delete", for_teachers=True)
async def delete(call: Call, entry_id: str, sure: bool = False) -> Card:
    """Delete an entry, after asking."""
    entry, t = await editing.delete_entry(call, entry_id, sure=sure), call.t
    if sure:
        return notice(t("material.deleted", title=entry.title))
    yes = Button(t("material.delete_it"), action("delete", entry=entry.id, sure=True), "danger")
    return notice(t("material.really_delete", title=entry.title), yes)


def _rarer_buttons(entry: ClassEntry, t: Translator) -> Iterator[Button]:
    if entry.kind == "scenario":
        yield Button(t("material.other_rubric"), action("pair", entry=entry.id))
        for each in ("easy", "hard"):
            yield Button(t(f"material.try_{each}"), action("try", entry=entry.id, difficulty=each))
    if entry.published is None:
        yield Button(t("material.delete"), action("delete", entry=entry.id), "danger")
    else:
        yield Button(t("material.withdraw"), action("withdraw", entry=entry.id), "danger")
