"""The teachers' queue: appeals, flagged grades and reports that are held."""

from collections import defaultdict
from dataclasses import dataclass

from sqlalchemy import ColumnElement, and_, or_, select

from bot.store.database import Transaction
from bot.store.review import AppealRow, FlagRow
from bot.store.sessions import SessionRow


@dataclass(frozen=True)
class Case:
    """A session, and all that is still open about it."""

    session: SessionRow
    appeals: list[AppealRow]
    flags: list[FlagRow]

    @property
    def is_held(self) -> bool:
        """Tell whether the report is waiting to be released."""
        return self.session.state == "graded" and self.session.released_at is None

    @property
    def can_be_accepted(self) -> bool:
        """Tell whether accepting the grade would close anything. It settles no blank."""
        return any(flag.concern != "unsettled" for flag in self.flags)

    @property
    def reasons(self) -> list[str]:
        """Name each kind of reason why a teacher is wanted."""
        reasons = ["appeal"] if self.appeals else []
        reasons += dict.fromkeys(flag.concern for flag in self.flags)
        reasons += ["held"] if self.is_held else []
        return reasons + (["failed"] if self.session.state == "failed" else [])


async def queue_of(tx: Transaction, class_id: str | None, workspace: str) -> list[Case]:
    """Return a class's open cases: appeals first, then flags, each oldest first."""
    of_class = and_(SessionRow.workspace == workspace, SessionRow.class_id == class_id)
    cases = await _cases(tx, of_class, only_open=True)
    return sorted(cases, key=lambda case: (not case.appeals, not case.flags))


async def case_of(tx: Transaction, session_id: str) -> Case:
    """Return what is open about one session, which may be nothing."""
    [case] = await _cases(tx, SessionRow.id == session_id, only_open=False)
    return case


async def _cases(tx: Transaction, which: ColumnElement[bool], *, only_open: bool) -> list[Case]:
    open_appeals = select(AppealRow).filter_by(settled_at=None).join(SessionRow).where(which)
    open_flags = select(FlagRow).filter_by(settled_at=None).join(SessionRow).where(which)
    appeals, flags = defaultdict(list), defaultdict(list)
    for appeal in await tx.scalars(open_appeals.order_by(AppealRow.at)):
        appeals[appeal.session_id].append(appeal)
    for flag in await tx.scalars(open_flags.order_by(FlagRow.id)):
        flags[flag.session_id].append(flag)
    query = select(SessionRow).where(which).order_by(SessionRow.started_at)
    if only_open:
        held = and_(SessionRow.state == "graded", SessionRow.released_at.is_(None))
        query = query.where(
            or_(held, SessionRow.state == "failed", SessionRow.id.in_([*appeals, *flags]))
        )
    return [Case(each, appeals[each.id], flags[each.id]) for each in await tx.scalars(query)]
