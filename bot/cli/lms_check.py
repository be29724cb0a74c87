"""What ``saywell doctor`` says about LTI."""

from collections.abc import Sequence

from sqlalchemy import func, select

from bot.chat.platform import Check
from bot.classroom.lms.keys import public_keys, signing_key
from bot.classroom.lms.registrations import Registered, registered
from bot.cli.application import open_database
from bot.cli.settings import Settings, operator_translator
from bot.cli.workload import is_serving
from bot.lti.addresses import origin_of
from bot.lti.client import open_client
from bot.lti.errors import LmsError
from bot.lti.http import open_http
from bot.lti.launch import fetch_keys
from bot.lti.names import SCOPES, Tool
from bot.store.courses import ColumnRow, CourseRow, SentMarkRow
from bot.store.database import Database


async def check_lms(settings: Settings) -> Sequence[Check]:
    """Fetch our keys as an LMS would, and ask each LMS for its keys and for every scope."""
    t = operator_translator()
    async with open_database(settings) as database:
        if not (found := await registered(database)):
            return [Check(True, t("doctor.lms.none"))]
        if (address := settings.public_url) is None:
            return [Check(False, t("lms.cli.no_address"))]
        is_published = await _is_published(database, Tool(address))
        if is_published:
            checks = [Check(True, t("doctor.lms.published", address=Tool(address).keys_url))]
        elif await is_serving(settings, database):
            finding = t("doctor.lms.unpublished", address=Tool(address).keys_url)
            checks = [Check(False, finding, t("doctor.lms.publish"))]
        else:
            checks = [Check(True, t("doctor.lms.idle"), t("doctor.console.later"))]
        for each in found:
            checks.append(await _check_one(database, each, asks_for_tokens=is_published))
            checks += await _check_courses(database, each)
        return checks


async def _is_published(database: Database, tool: Tool) -> bool:
    ours = await public_keys(database)
    try:
        async with open_http([tool.address]) as http:
            return bool((await http.ask("GET", tool.keys_url)).read(dict) == ours)
    except LmsError:
        return False


async def _check_one(database: Database, found: Registered, *, asks_for_tokens: bool) -> Check:
    t, lms, faults = operator_translator(), found.lms, []
    named = {"site": lms.origins[0], "id": found.id}
    try:
        await fetch_keys(lms)
    except LmsError as error:
        remedy = t("doctor.lms.wrong_keys", url=lms.keys_url, id=found.id)
        return Check(False, t("doctor.lms.no_keys", **named), f"{error.explain(t)}\n{remedy}")
    # An LMS checks our request against our published keys.
    if not asks_for_tokens:
        return Check(True, t("doctor.lms.keys_only", **named))
    async with open_client(lms, await signing_key(database)) as client:
        for scope in SCOPES:
            try:
                await client.token(scope)
            except LmsError as error:
                faults.append(error.explain(t))
    if faults:
        return Check(False, t("doctor.lms.failed", **named), "\n".join(dict.fromkeys(faults)))
    awaited = "" if lms.deployments else t("doctor.lms.no_launch")
    return Check(True, t("doctor.lms.works", **named, courses=found.courses), awaited)


async def _check_courses(database: Database, found: Registered) -> list[Check]:
    t, checks = operator_translator(), []
    courses = select(CourseRow).filter_by(lms_id=found.id).where(CourseRow.class_id.is_not(None))
    columns = select(ColumnRow).join(CourseRow).filter_by(lms_id=found.id)
    refused = select(func.count()).select_from(SentMarkRow).filter_by(state="refused")
    refused = refused.where(
        SentMarkRow.assignment_id.in_(columns.with_only_columns(ColumnRow.assignment_id))
    )
    async with database.read() as tx:
        urls = [url for e in await tx.scalars(courses) for url in (e.members_url, e.columns_url)]
        rows = (await tx.scalars(columns)).all()
        count = await tx.scalar(refused) or 0
    named = {origin_of(each) for each in (*urls, *(row.url for row in rows))}
    for origin in sorted(filter(None, named - set(found.lms.origins))):
        finding = t("doctor.lms.foreign", id=found.id, address=origin)
        checks.append(Check(False, finding, t("doctor.lms.allow", id=found.id, address=origin)))
    if (held_up := sum(row.problem is not None for row in rows)) or count:
        finding = t("doctor.lms.held_up", id=found.id, marks=count, columns=held_up)
        checks.append(Check(True, finding, t("doctor.lms.see_console")))
    return checks
