"""Every kind of job: what runs it, how long it is retried, and who is told if it never works."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta

from bot.authoring.calibration import give_up_calibration, run_calibration
from bot.authoring.drafting.job import draft_scenario, give_up_draft
from bot.classroom.assignments.reminders import give_up_reminders, remind
from bot.classroom.lms.roster import read_lms_roster
from bot.classroom.lms.sending import give_up_marks, send_marks
from bot.classroom.review.acceptances import carry_out_acceptances, give_up_acceptances
from bot.classroom.review.settling import carry_out_settling, give_up_settling
from bot.jobs.deliver import deliver, give_up_delivery
from bot.practice.coach import give_up_suggestion, write_suggestion
from bot.practice.distress.check import check_message, give_up_check
from bot.practice.grade import give_up_grade, grade_session
from bot.practice.late_reply import (
    LATE_REPLY_PATIENCE,
    give_up_late_reply,
    put_off_reply,
    write_late_reply,
)
from bot.practice.measure import give_up_rerun, measure_grader, rerun_session
from bot.practice.regrade import adopt_batch, end_adoption, give_up_regrade, regrade_session
from bot.practice.reply import write_reply
from bot.practice.rooms import give_up_rooms, open_rooms
from bot.practice.voice.hear import give_up_hearing, hear_clip
from bot.practice.voice.last_look import end_last_look, give_up_last_look
from bot.practice.voice.speak import speak_line
from bot.services import Services
from bot.store.database import Transaction
from bot.store.scrubbing import scrub


@dataclass(frozen=True)
class JobKind:
    """A job may run twice, so ``run`` must skip whatever is already stored."""

    run: Callable[[Services, str], Awaitable[None]]
    give_up: Callable[[Transaction, str, Exception], Awaitable[None]]
    patience: timedelta
    """How long to wait out an overload or an outage."""
    longest_pause: timedelta = timedelta.max
    """Between attempts. Newer jobs for the same target wait that long too."""


async def _tell_nobody(tx: Transaction, target: str, error: Exception) -> None:
    """Nobody waits for it."""


async def _scrub(services: Services, target: str) -> None:
    # If it is held up, the next housekeeping finishes it.
    await scrub(services.database)


# The names are stored with waiting jobs, so they outlive an upgrade.
KINDS: Mapping[str, JobKind] = {
    "reply": JobKind(write_reply, put_off_reply, timedelta(seconds=45), timedelta(seconds=5)),
    "late_reply": JobKind(write_late_reply, give_up_late_reply, LATE_REPLY_PATIENCE),
    "hear": JobKind(hear_clip, give_up_hearing, timedelta(minutes=2), timedelta(seconds=20)),
    "speak": JobKind(speak_line, _tell_nobody, timedelta()),
    "last_look": JobKind(end_last_look, give_up_last_look, timedelta(minutes=30)),
    "check": JobKind(check_message, give_up_check, timedelta(minutes=30)),
    "grade": JobKind(grade_session, give_up_grade, timedelta(minutes=30)),
    "regrade": JobKind(regrade_session, give_up_regrade, timedelta(minutes=30)),
    "adopt": JobKind(adopt_batch, end_adoption, timedelta(minutes=30)),
    "coach": JobKind(write_suggestion, give_up_suggestion, timedelta(minutes=2)),
    "draft": JobKind(draft_scenario, give_up_draft, timedelta(minutes=10)),
    "calibrate": JobKind(run_calibration, give_up_calibration, timedelta(minutes=30)),
    "measure": JobKind(measure_grader, _tell_nobody, timedelta(minutes=30)),
    "rerun": JobKind(rerun_session, give_up_rerun, timedelta(minutes=30)),
    "accept": JobKind(carry_out_acceptances, give_up_acceptances, timedelta(minutes=30)),
    "settle": JobKind(carry_out_settling, give_up_settling, timedelta(minutes=30)),
    "scrub": JobKind(_scrub, _tell_nobody, timedelta(minutes=30)),
    "remind": JobKind(remind, give_up_reminders, timedelta(hours=1)),
    "rooms": JobKind(open_rooms, give_up_rooms, timedelta(minutes=30)),
    "lms_roster": JobKind(read_lms_roster, _tell_nobody, timedelta(minutes=10)),
    "lms_marks": JobKind(send_marks, give_up_marks, timedelta(hours=6)),
    "deliver": JobKind(deliver, give_up_delivery, timedelta(days=1)),
}
