"""A model that cannot be used: saying so once, and resuming its grades when it answers again."""

import logging
from collections.abc import Iterable, Sequence
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, exists, select, update

from bot.chat.cards import notice
from bot.classroom.classes.notices import tell_teachers
from bot.entities import Failure
from bot.errors import log_errors
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.grades import GradeRow
from bot.store.outages import OutageRow
from bot.store.sessions import IS_PAUSED, SessionRow
from grading.errors import (
    ModelAccessError,
    ModelBusyError,
    ModelError,
    ModelGoneError,
    RequestTooLongError,
)
from grading.model import GREETING

log = logging.getLogger(__name__)

INTERVAL_SECONDS = 60
OUTAGE_CAUSES: tuple[Failure, ...] = ("no_access", "busy")
"""The failures that are not the session's own, and so end without anybody touching it."""
_LONGEST_PAUSE = timedelta(hours=1)
# The first that fits is meant: a request that is too long is a ModelAccessError too.
_CAUSES: dict[type[Exception], Failure] = {
    RequestTooLongError: "too_long",
    ModelAccessError: "no_access",
    ModelBusyError: "busy",
    ModelGoneError: "model_gone",
}


def cause_of(error: Exception) -> Failure:
    """Name the kind of a failure."""
    return next((cause for kind, cause in _CAUSES.items() if isinstance(error, kind)), "other")


async def report_trouble(
    tx: Transaction, session: SessionRow, model: str, error: Exception
) -> None:
    """Tell those who can act of what stopped a session, unless they have been told."""
    cause, classes = cause_of(error), [session.class_id]
    if cause in OUTAGE_CAUSES:
        await _report_outage(tx, session.room.workspace.platform, model, error, classes)
    elif cause == "too_long":
        await _tell_classes(tx, classes, cause, key=f"{model}/{tx.now.date()}")


async def resume_grading(services: Services, platforms: Sequence[str]) -> None:
    """Send each model in trouble one small request, and take up its grades if it answers."""
    for platform in platforms:
        async with services.database.read() as tx:
            due = select(SessionRow.model).where(_paused(platform), SessionRow.retry_at <= tx.now)
            down = select(OutageRow.model).filter_by(platform=platform)
            models = list(await tx.scalars(due.union(down)))
        for model in models:
            with log_errors():
                await _try_model(services, platform, model)


async def _try_model(services: Services, platform: str, model: str) -> None:
    paused = _paused(platform) & (SessionRow.model == model)
    try:
        await (await services.models.open(model)).complete(GREETING)
    except ModelError as error:
        # Of any other failure, such as a retirement, each grade is to learn for itself.
        if cause_of(error) in OUTAGE_CAUSES:
            async with services.database.write() as tx:
                # The fault is the model's, so no grade need sit out its pause once that is mended.
                later = update(SessionRow).where(paused, SessionRow.retry_at > tx.now)
                await tx.execute(later.values(retry_at=tx.now))
                classes = await tx.scalars(select(SessionRow.class_id).where(paused).distinct())
                await _report_outage(tx, platform, model, error, list(classes))
            return
    async with services.database.write() as tx:
        await _retry_due(tx, paused)
        # Not at the first answer: a limit that was raised too little is still the same outage.
        is_over = ~exists().where(paused) | (OutageRow.failed_at < tx.now - _LONGEST_PAUSE)
        ended = delete(OutageRow).filter_by(platform=platform, model=model).where(is_over)
        if await tx.scalar(ended.returning(OutageRow.model)):
            log.info("a model can be used again", extra={"model": model})


async def _retry_due(tx: Transaction, paused: ColumnElement[bool]) -> None:
    """Grade without a word: a session stays failed until it has its grade."""
    due = (
        select(SessionRow, GradeRow.id)
        .join(GradeRow, GradeRow.session_id == SessionRow.id)
        .where(paused, SessionRow.retry_at <= tx.now, GradeRow.purpose == "first")
        .order_by(SessionRow.ended_at)
        .with_for_update(of=SessionRow, key_share=True, skip_locked=True)
    )
    for session, grade_id in (await tx.execute(due)).all():
        # The pause doubles, for a grade that keeps failing on a model that answers all others.
        session.retry_at = tx.now + min(tx.now - (session.ended_at or tx.now), _LONGEST_PAUSE)
        tx.enqueue("grade", grade_id, queue="grades", workspace=session.workspace)


async def _report_outage(
    tx: Transaction, platform: str, model: str, error: Exception, classes: Iterable[str | None]
) -> None:
    cause, name = cause_of(error), {"platform": platform, "model": model}
    alike = select(OutageRow.notice_key).filter_by(platform=platform, cause=cause)
    shared = await tx.scalar(alike.limit(1))
    key = shared or new_id()
    is_news = await tx.add_once(OutageRow, **name, cause=cause, notice_key=key, failed_at=tx.now)
    outage = await tx.get_one(OutageRow, name, with_for_update=True)
    # A busy model needs only patience. One that then refuses needs a person.
    if (outage.cause, cause) == ("busy", "no_access"):
        outage.cause, outage.notice_key, is_news = cause, key, True
    outage.failed_at = tx.now
    if is_news and not shared:
        log.error("a model cannot be used", extra={"model": model, "cause": str(error)})
    await _tell_classes(tx, classes, outage.cause, key=outage.notice_key)


async def _tell_classes(
    tx: Transaction, classes: Iterable[str | None], cause: Failure, *, key: str
) -> None:
    for class_id in filter(None, classes):
        classroom = await tx.get_one(ClassRow, class_id)
        card = notice(classroom.translator(f"outage.model.{cause}", name=classroom.name))
        await tell_teachers(tx, classroom, card, key=f"{cause}/{key}")


def _paused(platform: str) -> ColumnElement[bool]:
    return IS_PAUSED & SessionRow.workspace.startswith(f"{platform}:")
