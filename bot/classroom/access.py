"""Who is asking, and what they may reach. What they may not is refused as if it did not exist."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, false

from bot.chat.events import TERMINAL, Actor, Place, Workspace
from bot.chat.platform import PlaceGoneError
from bot.entities import Classroom
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.services import Services
from bot.store.assignments import AssignmentRow
from bot.store.classes import ClassRow, class_at, classes_in, classes_on, teachers_of
from bot.store.database import Database
from bot.store.people import PreferenceRow
from bot.store.second_marks import note_opened
from bot.store.sessions import SessionRow


@dataclass(frozen=True)
class Caller:
    """The person behind a request. Each door makes one, and every use-case takes it."""

    services: Services
    actor: Actor
    workspace: Workspace
    t: Translator = field(default_factory=Translator)
    here: Classroom | None = None
    """The class that is meant unless another is named. The door vouches that they are in it."""
    only_class: str | None = None
    """For someone whom an LMS has vouched for: the one class that they may teach."""
    members: dict[tuple[str, str], Actor | None] = field(default_factory=dict, compare=False)
    """What `member_of` has learnt during this request, since platforms ration such questions."""

    @property
    def database(self) -> Database:
        """Return the store."""
        return self.services.database

    @property
    def teaches_themselves(self) -> bool:
        """Tell whether this is the terminal's user, who reviews their own work with no class."""
        return self.workspace == TERMINAL and self.only_class is None


class WhichClassError(Exception):
    """Several classes fit. The door asks which, and repeats the request with that one named."""

    def __init__(self, classes: list[ClassRow]) -> None:
        super().__init__()
        self.classes = [each.frozen() for each in classes]


async def caller_at(services: Services, actor: Actor, place: Place) -> Caller:
    """Meet someone in a chat: in the language they chose, else the class's, else the platform's."""
    async with services.database.read() as tx:
        here = await class_at(tx, place)
        chosen = await tx.get(PreferenceRow, (place.workspace.platform, actor.id)) or here
    t = Translator.of(chosen.language if chosen else actor.locale)
    return Caller(services, actor, place.workspace, t, here.frozen() if here else None)


async def own_session(caller: Caller, session_id: str) -> SessionRow:
    """Return a session to the student who held it."""
    session = await _session(caller, session_id)
    if session is None or session.student_id != caller.actor.id:
        raise RefusalError("rights.not_your_session")
    return session


async def released_session(caller: Caller, session_id: str) -> SessionRow:
    """Return a session to its student if they may see its report, or say why not."""
    session = await own_session(caller, session_id)
    if session.state != "graded":
        raise RefusalError(f"practice.no_report.{'paused' if session.retry_at else session.state}")
    if session.released_at is None:
        raise RefusalError("feedback.held")
    return session


async def taught_session(caller: Caller, session_id: str) -> SessionRow:
    """Return a session to a teacher of its class. One held outside any class has no teacher.

    Every way of opening one comes through here, so this is where a second marker stops being blind.
    """
    session = await _session(caller, session_id)
    if session and (caller.teaches_themselves or await _class_if_taught(caller, session.class_id)):
        await note_opened(caller.database, session, caller.actor.id)
        return session
    raise RefusalError("rights.not_a_session_you_teach")


async def graded_session(caller: Caller, session_id: str) -> SessionRow:
    """Return a session to its teacher, if it has a grade."""
    session = await taught_session(caller, session_id)
    if session.state != "graded":
        raise RefusalError(f"review.not_graded.{session.state}")
    return session


def is_own_attempt(caller: Caller, session: SessionRow) -> bool:
    """Tell whether a teacher is the student of an attempt, which only another may then decide."""
    is_theirs = session.purpose == "assignment" and session.student_id == caller.actor.id
    return is_theirs and not caller.teaches_themselves


def own_attempts(caller: Caller) -> ColumnElement[bool]:
    """Return `is_own_attempt` as a condition on sessions."""
    is_theirs = (SessionRow.purpose == "assignment") & (SessionRow.student_id == caller.actor.id)
    return false() if caller.teaches_themselves else is_theirs


def check_not_own_attempt(caller: Caller, session: SessionRow) -> None:
    """Refuse a teacher their own attempt."""
    if is_own_attempt(caller, session):
        raise RefusalError("rights.own_attempt")


async def taught_sessions(caller: Caller) -> ColumnElement[bool]:
    """Return the condition that picks out every session that the caller teaches."""
    if caller.teaches_themselves:
        return SessionRow.workspace == caller.workspace.key
    if classes := await classes_taught(caller):
        return SessionRow.class_id.in_([each.id for each in classes])
    raise RefusalError("rights.teachers_only")


async def taught_class(caller: Caller, class_id: str | None = None) -> ClassRow:
    """Return the class that a teacher means: the one named, this one, or their only one.

    Being an admin is not enough.
    """
    if meant := class_id or (caller.here and caller.here.id):
        if classroom := await _class_if_taught(caller, meant):
            return classroom
    elif classes := await classes_taught(caller):
        if len(classes) > 1:
            raise WhichClassError(classes)
        return classes[0]
    raise RefusalError("rights.teachers_only")


async def administered_class(caller: Caller) -> ClassRow:
    """Return this class to an admin, who chooses its teachers without having to be one."""
    classroom = await class_in_reach(caller, caller.here.id if caller.here else None)
    if classroom and caller.actor.is_admin and caller.workspace.key == classroom.workspace:
        return classroom
    raise RefusalError("rights.admins_only")


async def taught_assignment(caller: Caller, assignment_id: str) -> tuple[AssignmentRow, ClassRow]:
    """Return an assignment and its class to a teacher of that class."""
    async with caller.database.read() as tx:
        assignment = await tx.get(AssignmentRow, assignment_id.lower())
    if assignment is None:
        raise RefusalError("assignment.gone")
    return assignment, await taught_class(caller, assignment.class_id)


async def attended_class(caller: Caller, class_id: str | None = None) -> ClassRow | None:
    """Return the class that a student means, or nothing if they are in none."""
    if caller.here and class_id in (None, caller.here.id):
        return await class_in_reach(caller, caller.here.id)
    if class_id:
        classroom = await class_in_reach(caller, class_id)
        if classroom and await member_of(caller, classroom):
            return classroom
        raise RefusalError("rights.not_your_class")
    if caller.workspace.id:
        classes = await _classes(caller, caller.workspace)
    else:
        # A direct message on Discord is in no server, so the class can be in any.
        async with caller.database.read() as tx:
            classes = await classes_on(tx, caller.workspace.platform)
    if attended := [each for each in classes if await member_of(caller, each)]:
        raise WhichClassError(attended)
    return None


async def classes_taught(caller: Caller, beside: ClassRow | None = None) -> list[ClassRow]:
    """Return the classes that the caller teaches in their workspace, or else in ``beside``'s.

    A direct message on Discord is in no server, so it finds none without ``beside``.
    """
    classes = await _classes(caller, beside.place.workspace if beside else caller.workspace)
    return [each for each in classes if await teaches(caller, each)]


async def teaches(caller: Caller, classroom: ClassRow) -> bool:
    """Tell whether the caller is named as a class's teacher, in person or by role."""
    if caller.only_class not in (None, classroom.id):
        return False
    # A direct message on Discord says neither which roles its author holds, nor that they are
    # still in the server.
    is_there = caller.workspace.key == classroom.workspace
    if (actor := caller.actor if is_there else await member_of(caller, classroom)) is None:
        return False
    async with caller.database.read() as tx:
        teachers = await teachers_of(tx, classroom.id)
    return any(e.platform_id in (actor.roles if e.kind == "role" else {actor.id}) for e in teachers)


async def may_set_up_classes(caller: Caller) -> bool:
    """Tell whether the caller is an admin, was named by the operator, or teaches here already."""
    is_named = caller.actor.id in caller.services.named_teachers
    return caller.actor.is_admin or is_named or bool(await classes_taught(caller))


def check_in_workspace(caller: Caller) -> None:
    """Refuse a direct message on Discord, which does not say whose server's data is meant."""
    if not caller.workspace.id:
        raise RefusalError("mydata.which_server")


def check_own_place(caller: Caller, place: Place) -> None:
    """Refuse a place in another workspace."""
    if place.workspace != caller.workspace:
        raise RefusalError("rights.not_your_class")


async def member_of(caller: Caller, classroom: ClassRow, user: str | None = None) -> Actor | None:
    """Return the caller, or another person, if they are in a class now."""
    user = caller.actor.id if user is None else user
    if (classroom.id, user) not in caller.members:
        directory = caller.services.directory(classroom.place.workspace)
        # Last term's deleted channel must not stand in the way of every other class.
        with suppress(PlaceGoneError):
            caller.members[classroom.id, user] = await directory.member(classroom.place, user)
    return caller.members.setdefault((classroom.id, user), None)


async def students_of(caller: Caller, classroom: ClassRow) -> list[Actor]:
    """Return a class's members who do not teach it."""
    return await students_in(caller.services, classroom)


async def students_in(
    services: Services, classroom: ClassRow, among: Sequence[str] | None = None
) -> list[Actor]:
    """Return a class's students, or ask one by one which of some people are."""
    async with services.database.read() as tx:
        teaching = {each.platform_id for each in await teachers_of(tx, classroom.id)}
    directory, channel = services.directory(classroom.place.workspace), classroom.place
    if among is None:
        members = await directory.members(channel)
    else:
        members = [each for user in among if (each := await directory.member(channel, user))]
    return [each for each in members if not teaching & {each.id, *each.roles}]


async def class_in_reach(caller: Caller, class_id: str | None) -> ClassRow | None:
    """Return a class of the caller's workspace, whether or not they have a part in it."""
    async with caller.database.read() as tx:
        classroom = await tx.get(ClassRow, class_id) if class_id else None
    return classroom if classroom and caller.workspace.reaches(classroom.workspace) else None


async def _classes(caller: Caller, workspace: Workspace) -> list[ClassRow]:
    async with caller.database.read() as tx:
        return await classes_in(tx, workspace)


async def _class_if_taught(caller: Caller, class_id: str | None) -> ClassRow | None:
    classroom = await class_in_reach(caller, class_id)
    return classroom if classroom and await teaches(caller, classroom) else None


async def _session(caller: Caller, session_id: str) -> SessionRow | None:
    async with caller.database.read() as tx:
        session = await tx.get(SessionRow, session_id.strip().lower())
    return session if session and caller.workspace.reaches(session.workspace) else None
