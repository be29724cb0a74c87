"""Calibrating a class's rubric on its teachers' decisions."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, select

from bot.chat.cards import Button, Card, Choice, Menu, action, note, notice
from bot.chat.language import RefusalError, Voice
from bot.classroom.material.items import Item, with_piece
from bot.classroom.material.versions import Entry, publish, save_version
from bot.classroom.shelf import Shelf
from bot.reports.calibration import proposal_blocks
from bot.services import Services
from bot.store.assignments import AssignmentRow
from bot.store.calibrations import CalibrationRow
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.grades import DecisionRow, GradeRow
from bot.store.outbox import send_direct
from bot.store.pins import pinned_content
from bot.store.replies import KeptModel, ReplyRow, forget_replies
from bot.store.sessions import SessionRow, transcript_of
from grading.anchors import with_anchors
from grading.calibration import MAX_CONVERSATIONS, MIN_STUDENTS, Marked, Proposal, calibrate
from grading.graders import default_grader, is_trial
from grading.rubric import Rubric


async def decided_conversations(
    tx: Transaction, rubric: Rubric, which: ColumnElement[bool]
) -> list[Marked]:
    """Return the latest sessions in which a teacher gave a level that this rubric still has."""
    query = (
        select(DecisionRow, SessionRow, GradeRow.rubric)
        .join_from(DecisionRow, SessionRow)
        .join(GradeRow, GradeRow.id == SessionRow.standing_grade_id)
        .where(which, SessionRow.purpose != "drill")
        .where(GradeRow.rubric.startswith(f"{rubric.id}@", autoescape=True))
        .order_by(SessionRow.started_at.desc(), DecisionRow.id)
    )
    scales = {each.id: list(each.levels) for each in rubric.criteria}
    decided: defaultdict[SessionRow, dict[str, float | None]] = defaultdict(dict)
    for decision, session, pin in (await tx.execute(query)).all():
        then = (await pinned_content(tx, Rubric, pin)).criterion(decision.criterion)
        if scales.get(then.id) == list(then.levels):
            decided[session][then.id] = decision.score
    marked: list[Marked] = []
    for session, outcomes in decided.items():
        scores = {name: score for name, score in outcomes.items() if score is not None}
        if scores and len(marked) < MAX_CONVERSATIONS:
            # A recording is stored under the teacher who sent it, whoever speaks in it.
            student = session.id if session.purpose == "recording" else session.student_id
            marked.append(
                Marked(session.id, student, await transcript_of(tx, session), {"": scores})
            )
    return marked


def check_can_calibrate(marked: Sequence[Marked], model: str) -> None:
    """Refuse too few students to test anything on, and a grader that would read no anchor."""
    if (students := len({each.student for each in marked})) < MIN_STUDENTS:
        raise RefusalError("calibrate.too_few", limit=MIN_STUDENTS, students=students)
    if is_trial(default_grader(model)):
        raise RefusalError("calibrate.trial")


async def run_calibration(services: Services, calibration_id: str) -> None:
    """Propose anchors, and tell the teacher who asked."""
    async with services.database.read() as tx:
        asked = await tx.get(CalibrationRow, calibration_id)
        if asked is None or asked.proposal:
            return
        class_id = (await tx.get_one(AssignmentRow, asked.assignment_id)).class_id
        rubric = await pinned_content(tx, Rubric, asked.rubric)
        marked = await decided_conversations(tx, rubric, SessionRow.class_id == class_id)
    check_can_calibrate(marked, asked.model)
    model = await services.models.open(asked.model)

    def model_for(session_id: str | None) -> KeptModel:
        scope = f"{calibration_id}/{session_id or ''}"
        return KeptModel(model, services.database, scope, session_id, class_id)

    try:
        proposal = await calibrate(rubric, marked, model_for)
    finally:
        # These replies are about several students, so no one erasure would reach them.
        async with services.database.write() as tx:
            await forget_replies(tx, model_for(None).scope)
    async with services.database.write() as tx:
        if proposal is None:
            await give_up_calibration(tx, calibration_id, RefusalError("calibrate.nothing"))
        elif asked := await tx.get(CalibrationRow, calibration_id, with_for_update=True):
            await _forget(tx, calibration_id)
            asked.proposal, say = proposal, Voice(asked.language)
            # The anchors stay behind the button, which checks who is asking at that time.
            look = Button(say("review.look"), action("calibrate", assignment=asked.assignment_id))
            await _tell(tx, asked, notice(say("calibrate.ready", title=rubric.title), look))


async def give_up_calibration(tx: Transaction, calibration_id: str, error: Exception) -> None:
    """Tell the teacher why there are no anchors, and let them ask again."""
    await _forget(tx, calibration_id)
    if asked := await tx.get(CalibrationRow, calibration_id):
        cause = error if isinstance(error, RefusalError) else RefusalError("calibrate.failed")
        await _tell(tx, asked, notice(cause.explain(Voice(asked.language))))
        await tx.delete(asked)


async def accept_anchors(
    tx: Transaction, asked: CalibrationRow, proposal: Proposal, shelf: Shelf
) -> Entry:
    """Save the rubric's next version. No grade and no assignment changes."""
    assignment = await tx.get_one(AssignmentRow, asked.assignment_id)
    material = shelf.material(assignment.scenario_id)
    if material.rubric.pin != asked.rubric:
        raise RefusalError("calibrate.rubric_changed")
    rubric = with_anchors(material.rubric, proposal.anchors)
    item: Item = with_piece(material, rubric) if material in shelf.own.values() else rubric
    row = await save_version(tx, assignment.class_id, item)
    if item is rubric:
        await publish(tx, row)
    await tx.delete(asked)
    return Entry(row, item)


def proposal_card(asked: CalibrationRow, proposal: Proposal, rubric: Rubric, say: Voice) -> Card:
    """Show a proposal for approval."""
    this = {"assignment": asked.assignment_id, "seen": asked.version}
    buttons = (
        Button(say("calibrate.accept"), action("anchors-accept", **this), "primary"),
        Button(say("add.discard"), action("anchors-discard", **this)),
    )
    choices = tuple(
        Choice(f"{rubric.criterion(e.criterion).title}: {say.number(e.level)}", str(place), e.text)
        for place, e in enumerate(proposal.anchors)
    )
    menu = Menu(say("calibrate.leave_out"), action("anchors-drop", **this), "anchor", choices)
    blocks = (*proposal_blocks(rubric, proposal, say), note(say("calibrate.approve")))
    return Card(blocks, buttons, (menu,) if len(choices) > 1 else ())


async def _forget(tx: Transaction, calibration_id: str) -> None:
    await tx.execute(delete(ReplyRow).where(ReplyRow.scope.startswith(f"{calibration_id}/")))


async def _tell(tx: Transaction, asked: CalibrationRow, card: Card) -> None:
    assignment = await tx.get_one(AssignmentRow, asked.assignment_id)
    classroom = await tx.get_one(ClassRow, assignment.class_id)
    await send_direct(tx, classroom.place.workspace, asked.teacher_id, card)
