"""A student's private link to their released report, in place of the attached file."""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import delete, select

from bot.chat.events import TERMINAL, Workspace
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.console.sign_in import hash_token
from bot.classroom.review.reports import current_report, with_remarks
from bot.i18n import Translator
from bot.public_url import is_open_to_others
from bot.reports.report import Report
from bot.services import Services
from bot.store.report_links import ReportLinkRow
from bot.store.sessions import SessionRow, lock_session

LINK_LIFETIME = timedelta(days=7)


def gives_links(services: Services, workspace: Workspace) -> bool:
    """Tell whether a workspace's students can open this console. The terminal saves a file."""
    return workspace != TERMINAL and is_open_to_others(services.public_url)


async def own_report_link(caller: Caller, session_id: str) -> str | None:
    """Give a student a new link to their report, unless they could not open one."""
    session = await access.released_session(caller, session_id)
    if not gives_links(caller.services, caller.workspace):
        return None
    return await issue_link(caller.services, session.id, caller.t)


async def linked_report(
    services: Services, session_id: str, tokens: Sequence[str]
) -> tuple[Report, Translator] | None:
    """Return a report as it stands now, if one of these tokens is a live link to it."""
    live = (
        select(SessionRow, ReportLinkRow.language)
        .join(ReportLinkRow)
        .where(SessionRow.id == session_id, ReportLinkRow.token_hash.in_(map(hash_token, tokens)))
        .where(SessionRow.state == "graded", SessionRow.released_at == ReportLinkRow.released_at)
        .where(ReportLinkRow.expires_at > services.database.clock())
        .order_by(ReportLinkRow.expires_at.desc())
    )
    async with services.database.read() as tx:
        if (found := (await tx.execute(live)).first()) is None:
            return None
        session, t = found[0], Translator.of(found[1])
        return await with_remarks(tx, session, await current_report(tx, session), t), t


async def prune_report_links(services: Services) -> None:
    """Delete the links that have expired."""
    async with services.database.write() as tx:
        await tx.execute(delete(ReportLinkRow).where(ReportLinkRow.expires_at <= tx.now))


async def issue_link(services: Services, session_id: str, t: Translator) -> str | None:
    """Make a link to a report, unless it has been erased or is no longer released."""
    token = secrets.token_urlsafe(32)
    async with services.database.write() as tx:
        session = await lock_session(tx, session_id)
        if session is None or session.released_at is None:
            return None
        tx.add(
            ReportLinkRow(
                token_hash=hash_token(token),
                session_id=session.id,
                released_at=session.released_at,
                language=t.language,
                expires_at=tx.now + LINK_LIFETIME,
            )
        )
    # After the #, a token reaches no log, no Referer and no link preview.
    return f"{services.public_url}/reports/{session_id}/open#{token}"
