"""Where an assignment's calibration stands: possible or not, under way, failed, or proposed."""

from dataclasses import dataclass, replace

from sqlalchemy import func, select

from bot.authoring.calibration import ProposedAnchors, check_enough, proposed_anchors
from bot.authoring.teachers_levels import speaker_of, teachers_levels
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.limits import check_budget
from bot.entities import Assignment, Classroom
from bot.errors import RefusalError
from bot.store.calibrations import CalibrationRow
from bot.store.replies import ReplyRow
from bot.store.sessions import SessionRow


@dataclass(frozen=True)
class CalibrationStatus:
    """What a teacher can do about calibration now."""

    classroom: Classroom
    assignment: Assignment
    students: int = 0
    """Those whose marks a new calibration would learn from."""
    obstacle: str = ""
    """Why none can begin."""
    failure: str = ""
    """Why the last one proposed nothing."""
    progress: tuple[int, int] | None = None
    """How many conversations the job has reached, and of how many."""
    proposed: ProposedAnchors | None = None


async def calibration_status(caller: Caller, assignment_id: str) -> CalibrationStatus:
    """Tell a teacher where it stands, without reading any transcript."""
    assignment, classroom = await access.taught_assignment(caller, assignment_id)
    status = CalibrationStatus(classroom.frozen(), assignment.frozen())
    async with caller.database.read() as tx:
        if asked := await tx.scalar(select(CalibrationRow).filter_by(assignment_id=assignment.id)):
            if asked.proposal:
                return replace(status, proposed=await proposed_anchors(tx, asked, asked.proposal))
            if not asked.failure:
                reached = select(func.count(ReplyRow.session_id.distinct()))
                done = await tx.scalar(reached.where(ReplyRow.scope.startswith(f"{asked.id}/")))
                return replace(status, progress=(min(done or 0, asked.size), asked.size))
            status = replace(status, failure=asked.failure)
    try:
        catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
        rubric = catalogue.material(assignment.scenario_id).rubric
        async with caller.database.read() as tx:
            sessions = await teachers_levels(tx, rubric, SessionRow.class_id == classroom.id)
            status = replace(status, students=len(set(map(speaker_of, sessions))))
            await check_budget(tx, classroom)
        check_enough(status.students, caller.services.models.grading)
    except RefusalError as refusal:
        return replace(status, obstacle=refusal.explain(caller.t))
    return status
