"""The job that checks a message. It runs beside the persona's reply, and never delays it."""

import asyncio
import logging
from datetime import timedelta

from sqlalchemy import bindparam, delete, select

from bot.library.content import Scenario
from bot.practice.distress.held import hold_back
from bot.practice.distress.judgement import judgement_request, read_judgement
from bot.practice.distress.local import check_locally
from bot.practice.distress.notices import offer_help
from bot.services import Services
from bot.store.database import WITHOUT_ORM, Transaction
from bot.store.grades import GradeRow
from bot.store.pins import pinned_content
from bot.store.replies import add_spend
from bot.store.sessions import SessionRow, lock_session
from bot.store.unchecked import UncheckedRow
from grading.errors import ModelError
from grading.model import Reply

log = logging.getLogger(__name__)

_DEADLINE_SECONDS = 12
_LONGEST_WAIT = timedelta(seconds=20)
"""For a turn with the model. A slow server would otherwise fall ever further behind a class."""
_WITH_CONTEXT = (
    select(UncheckedRow, SessionRow.scenario, SessionRow.class_id)
    .outerjoin(SessionRow)
    .where(UncheckedRow.id == bindparam("id"))
)
_BEFORE_GRADE = (
    select(UncheckedRow.id)
    .join(GradeRow, GradeRow.session_id == UncheckedRow.session_id)
    .where(GradeRow.id == bindparam("grade"), UncheckedRow.platform_id.is_not(None))
)
_DONE = (
    delete(UncheckedRow)
    .where(UncheckedRow.id == bindparam("row"))
    .returning(UncheckedRow.id)
    .execution_options(**WITHOUT_ORM)
)


async def check_message(services: Services, unchecked_id: str) -> None:
    """Ask a full-size model or, failing one, the local check. On a hit, offer help."""
    async with services.database.read() as tx:
        if (found := (await tx.execute(_WITH_CONTEXT, {"id": unchecked_id})).first()) is None:
            return
        row, pin, class_id = found
        scenario = await pinned_content(tx, Scenario, pin) if pin else None
    is_overdue = tx.now - row.at > _LONGEST_WAIT
    reply = None if is_overdue else await _ask_model(services, row, scenario)
    is_hit = read_judgement(reply) if reply else None
    if is_hit is None:
        is_hit = await check_locally(services.models, row.text)
    async with services.database.write() as tx:
        if reply:
            await add_spend(tx, class_id, row.session_id, row.model or "", reply)
        session = await lock_session(tx, row.session_id) if is_hit and row.session_id else None
        # Whoever deletes the row acts on it, so that help is offered once.
        if await tx.scalar(_DONE, {"row": row.id}) and is_hit:
            held = await hold_back(tx, session, row) if session else None
            await offer_help(tx, row, session, held)


async def check_before_grading(services: Services, grade_id: str) -> None:
    """Check whatever a grade has overtaken, so that no unchecked line is graded."""
    async with services.database.read() as tx:
        waiting = list(await tx.scalars(_BEFORE_GRADE, {"grade": grade_id}))
    for each in waiting:
        await check_message(services, each)


async def give_up_check(tx: Transaction, unchecked_id: str, error: Exception) -> None:
    """Keep no copy of the words. Only a fault of Saywell's own ends here."""
    await tx.execute(_DONE, {"row": unchecked_id})


async def _ask_model(
    services: Services, row: UncheckedRow, scenario: Scenario | None
) -> Reply | None:
    # The embedded model is too small to judge this, and is busy with the reply.
    if row.model is None or row.model.startswith("local:"):
        return None
    try:
        async with asyncio.timeout(_DEADLINE_SECONDS):
            model = await services.models.open(row.model)
            return await model.complete(judgement_request(scenario, row.cue, row.text))
    except (ModelError, TimeoutError) as error:
        log.warning("the local check stands in", extra={"cause": type(error).__name__})
        return None
