"""Making a channel a class, changing its settings, and naming its teachers."""

from functools import cache
from typing import NamedTuple
from zoneinfo import available_timezones

from sqlalchemy import delete

from bot.chat.events import Place
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.limits import spent_this_month
from bot.classroom.classes.notices import introduce, welcome
from bot.entities import Classroom, Feedback
from bot.errors import RefusalError
from bot.i18n import LANGUAGES
from bot.store.classes import ClassRow, TeacherRow, class_at, lock_class, teachers_of
from bot.store.database import Transaction
from grading.frozen import Frozen

_MAX_NAME_CHARACTERS = 75
# As zones these keep no summer time, though most people who type them do.
_MISLEADING_ZONES = {"EST", "MST"}


class Settings(Frozen):
    """What a teacher chooses for a class."""

    name: str
    language: str
    time_zone: str
    feedback: Feedback
    help_contact: str = ""


class ClassOverview(NamedTuple):
    """A class, its teachers as pairs of name and id, and the tokens that it spent this month."""

    classroom: Classroom
    teachers: tuple[tuple[str, str], ...]
    spent: int
    may_dismiss: bool


async def class_overview(caller: Caller) -> ClassOverview:
    """Show this class to one of its teachers, or to an admin."""
    check = access.administered_class if caller.actor.is_admin else access.taught_class
    classroom = await check(caller)
    async with caller.database.read() as tx:
        return await _overview(tx, caller, classroom)


async def settings_to_edit(caller: Caller, channel: Place) -> Settings:
    """Return this class's settings or, where there is no class yet, those to begin from."""
    if caller.here:
        return Settings.model_validate(await access.taught_class(caller), from_attributes=True)
    access.check_own_place(caller, channel)
    if not await access.may_set_up_classes(caller):
        raise RefusalError("rights.may_not_set_up")
    if channel.direct:
        raise RefusalError("class.needs_a_channel")
    return Settings(name=channel.name, language=caller.t.language, time_zone="", feedback="private")


async def save_settings(caller: Caller, channel: Place, settings: Settings) -> ClassOverview:
    """Change this class, or make the channel one. Whoever makes a class is its first teacher."""
    # Whoever may not open the form may not save it.
    await settings_to_edit(caller, channel)
    if settings.language not in LANGUAGES:
        raise RefusalError("language.unknown", typed=settings.language)
    if len(settings.name) > _MAX_NAME_CHARACTERS:
        raise RefusalError("class.name_too_long", limit=_MAX_NAME_CHARACTERS)
    values = settings.model_dump() | {"time_zone": _read_time_zone(settings.time_zone)}
    async with caller.database.write() as tx:
        if caller.here:
            classroom = await tx.merge(ClassRow(id=caller.here.id, **values))
        elif await class_at(tx, channel):
            raise RefusalError("rights.teachers_only")
        else:
            here = {"workspace": caller.workspace.key, "channel": channel.channel}
            tx.add(classroom := ClassRow(created_at=tx.now, **here, **values))
            await tx.flush()
            first = {"platform_id": caller.actor.id, "name": caller.actor.name}
            tx.add(TeacherRow(class_id=classroom.id, kind="user", **first))
            await welcome(tx, classroom, caller.actor)
        return await _overview(tx, caller, classroom)


async def name_teachers(caller: Caller, user: str | None, role: str | None) -> ClassOverview:
    """Let an admin make a member of this class, the holders of a role, or both, its teachers."""
    classroom, named = await access.administered_class(caller), []
    if user:
        if (member := await access.member_of(caller, classroom, user)) is None:
            raise RefusalError("class.not_a_member")
        named.append(("user", member.id, member.name))
    if role:
        platform = caller.services.platform(caller.workspace)
        if (name := await platform.role_name(caller.workspace, role)) is None:
            raise RefusalError("class.no_such_role")
        named.append(("role", role, name))
    async with caller.database.write() as tx:
        await lock_class(tx, classroom.id)
        known = {each.platform_id for each in await teachers_of(tx, classroom.id)}
        for kind, teacher, name in named:
            if teacher not in known:
                tx.add(TeacherRow(class_id=classroom.id, kind=kind, platform_id=teacher, name=name))
                await introduce(tx, classroom, name)
        return await _overview(tx, caller, classroom)


async def dismiss_teacher(caller: Caller, teacher: str) -> ClassOverview:
    """Let an admin stop a person or a role teaching this class, unless nobody would be left."""
    classroom = await access.administered_class(caller)
    async with caller.database.write() as tx:
        await lock_class(tx, classroom.id)
        if [each.platform_id for each in await teachers_of(tx, classroom.id)] == [teacher]:
            raise RefusalError("class.last_teacher")
        await tx.execute(delete(TeacherRow).filter_by(class_id=classroom.id, platform_id=teacher))
        return await _overview(tx, caller, classroom)


async def _overview(tx: Transaction, caller: Caller, classroom: ClassRow) -> ClassOverview:
    teachers = tuple((each.name, each.platform_id) for each in await teachers_of(tx, classroom.id))
    spent = await spent_this_month(tx, classroom)
    may_dismiss = caller.actor.is_admin and len(teachers) > 1
    return ClassOverview(classroom.frozen(), teachers, spent, may_dismiss)


@cache
def _time_zones() -> list[str]:
    known = available_timezones() - _MISLEADING_ZONES
    return sorted(known, key=lambda zone: ("/" not in zone, zone))


def _read_time_zone(typed: str) -> str:
    """Understand a zone's full name or its city, in any letter case."""
    wanted = typed.casefold().replace(" ", "_")
    zones = _time_zones()
    exact = [zone for zone in zones if zone.casefold() == wanted]
    by_city = [zone for zone in zones if zone.casefold().endswith(f"/{wanted}")]
    # Names such as Etc/GMT+2 count their hours backwards, and would put every due date wrong.
    if found := exact or [zone for zone in by_city if not zone.startswith("Etc/")]:
        return found[0]
    raise RefusalError("class.unknown_time_zone", typed=typed)
