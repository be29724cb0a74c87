"""The job that grades a session again, and a teacher's choice of which grade is the current one."""

from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import update

from bot.chat.cards import Button, action, notice
from bot.chat.events import Actor, Workspace
from bot.classroom.access import Caller
from bot.classroom.assignments.edits import edits_on
from bot.classroom.review.batches import adoptable_by, adoptable_grades, advance
from bot.classroom.review.conflicts import check_unchanged, lock_to_decide, version_of
from bot.classroom.review.notices import announce_grade, tell_of_change, tell_requester
from bot.classroom.review.queue import case_of
from bot.classroom.review.regrades import regrade_of, taught_grade
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.practice.grade import run_grader, save_record, set_current_grade
from bot.reports.regrades import regrade_card
from bot.services import Services
from bot.store.database import Transaction
from bot.store.grades import GradeRow, decisions_on, record_of
from bot.store.review import BatchRow, RegradeRow
from bot.store.sessions import SessionRow, add_history, lock_session
from grading import replay
from grading.errors import ModelGoneError
from grading.record import Record


async def regrade_session(services: Services, grade_id: str) -> None:
    """Replay the stored grade, grade afresh, and show the teacher both."""
    async with services.database.read() as tx:
        regrade = await tx.get(RegradeRow, grade_id)
        if regrade is None:
            return
        original = await record_of(tx, regrade.original_id) if regrade.original_id else None
    reproduces = (await replay(original)).reproduces if original else None
    record = await run_grader(services, grade_id)
    if record is None:
        return
    async with services.database.write() as tx:
        session = await save_record(tx, grade_id, record)
        if session is None:
            return
        batch = await tx.get_one(BatchRow, regrade.batch_id, with_for_update=True)
        regrade = await tx.get_one(RegradeRow, grade_id)
        regrade.state, regrade.original_reproduces = "done", reproduces
        add_history(tx, session, "regraded", _teacher(batch), grade_id)
        if batch.assignment_id:
            await advance(tx, batch)
        else:
            grade = await tx.get_one(GradeRow, grade_id)
            compared = await regrade_of(tx, session, grade, await version_of(tx, session.id))
            card = regrade_card(compared, Translator(batch.language))
            await tell_requester(tx, batch, card, session_id=session.id)


async def give_up_regrade(tx: Transaction, grade_id: str, error: Exception) -> None:
    """Tell the teacher that there is no new grade, and why."""
    grade = await tx.get(GradeRow, grade_id)
    session = await lock_session(tx, grade.session_id) if grade else None
    regrade = await tx.get(RegradeRow, grade_id)
    if grade is None or session is None or regrade is None or regrade.state != "waiting":
        return
    regrade.state = "failed"
    batch = await tx.get_one(BatchRow, regrade.batch_id, with_for_update=True)
    add_history(tx, session, "regrade_failed", _teacher(batch), grade.model)
    t = Translator(batch.language)
    if isinstance(error, ModelGoneError):
        target = batch.assignment_id or session.id
        today = Button(t("regrade.with_latest"), action("regrade", session=target, latest=True))
        card = notice(t("regrade.model_gone", model=grade.model), today)
        await tell_requester(tx, batch, card, key=f"{batch.id}/gone")
    elif not batch.assignment_id:
        await tell_requester(tx, batch, notice(t("regrade.failed", session=session.id)))
    if batch.assignment_id:
        await advance(tx, batch)


async def make_grade_current(caller: Caller, grade_id: str, version: int) -> bool:
    """Make another grade its session's current one, and tell whether the student was told."""
    taught, _ = await taught_grade(caller, grade_id)
    return (await _make_current(caller, taught.id, grade_id, version)).released_at is not None


async def make_batch_current(caller: Caller, assignment_id: str, batch_id: str) -> tuple[int, int]:
    """Make a regrade's new grades current. Return how many were, and how many were tried."""
    grades = await adoptable_grades(caller, assignment_id, batch_id)
    return await _make_all_current(caller, grades), len(grades)


async def begin_adoption(caller: Caller, assignment_id: str, batch_id: str) -> None:
    """Have a job make a regrade's new grades current."""
    await adoptable_grades(caller, assignment_id, batch_id)
    async with caller.database.write() as tx:
        batch = await tx.get_one(BatchRow, batch_id, with_for_update=True)
        if batch.adopter_id is None:
            batch.adopter_id, batch.adopter_name = caller.actor.id, caller.actor.name
            tx.enqueue("adopt", batch.id, queue="grades", workspace=batch.workspace)


async def adopt_batch(services: Services, batch_id: str) -> None:
    """Make current each of a regrade's grades that still can be."""
    async with services.database.read() as tx:
        batch = await tx.get(BatchRow, batch_id)
        if batch is None or batch.adopter_id is None:
            return
        actor = Actor(batch.adopter_id, batch.adopter_name or "")
        teacher = Caller(services, actor, Workspace.from_key(batch.workspace))
        grades = await adoptable_by(tx, teacher, batch_id)
    await _make_all_current(teacher, grades)
    async with services.database.write() as tx:
        await end_adoption(tx, batch_id)


async def end_adoption(tx: Transaction, batch_id: str, _error: Exception | None = None) -> None:
    """Offer again whichever grades are left."""
    batch = update(BatchRow).filter_by(id=batch_id)
    await tx.execute(batch.values(adopter_id=None, adopter_name=None))


async def _make_all_current(caller: Caller, grades: Iterable[tuple[str, str, int]]) -> int:
    changed = 0
    for session_id, grade_id, version in grades:
        with suppress(RefusalError):
            await _make_current(caller, session_id, grade_id, version)
            changed += 1
    return changed


async def _make_current(caller: Caller, session_id: str, grade_id: str, version: int) -> SessionRow:
    async with caller.database.write() as tx:
        session = await lock_to_decide(tx, caller, session_id)
        if (former_id := session.current_grade_id) == grade_id:
            raise RefusalError("regrade.stands_already")
        await check_unchanged(tx, caller, session, version, events=("adopted",))
        record = await record_of(tx, grade_id)
        if former_id:
            await _check_nothing_is_lost(tx, session, record)
        add_history(tx, session, "adopted", caller.actor, grade_id)
        await set_current_grade(tx, session, grade_id, record)
        if former_id:
            phrase = _news_of(*[await tx.get_one(GradeRow, each) for each in (grade_id, former_id)])
            await tell_of_change(tx, session, session.translator(phrase, teacher=caller.actor.name))
        else:
            await announce_grade(tx, session, record)
    return session


def _news_of(grade: GradeRow, former: GradeRow) -> str:
    if grade.requested_at < former.requested_at:
        return "regrade.told_restored"
    is_comparable = grade.purpose != "latest" and grade.pins == former.pins
    return "regrade.told" if is_comparable else "regrade.told_latest"


async def _check_nothing_is_lost(tx: Transaction, session: SessionRow, record: Record) -> None:
    """Refuse a grade whose rubric has no place for a teacher's quote or decision, or an appeal."""
    current = (await record_of(tx, session.current_grade_id)).rubric
    scales = {each.id: list(each.levels) for each in record.rubric.criteria}
    for edit in await edits_on(tx, session.id):
        if edit.action == "added" and edit.criterion not in scales:
            title = current.criterion(edit.criterion).title
            raise RefusalError("evidence.would_be_lost", criterion=title)
    for decision in await decisions_on(tx, session.id):
        criterion = current.criterion(decision.criterion)
        if not decision.is_for_strikes and scales.get(criterion.id) != list(criterion.levels):
            raise RefusalError("regrade.would_displace", criterion=criterion.title)
    for appealed in (await case_of(tx, session)).appealed:
        if appealed not in scales:
            title = current.criterion(appealed).title
            raise RefusalError("regrade.would_lose_appeal", criterion=title)


def _teacher(batch: BatchRow) -> Actor:
    return Actor(batch.teacher_id, batch.teacher_name)
