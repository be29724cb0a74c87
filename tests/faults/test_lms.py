"""LTI in real processes: the operator's commands, and a class's marks through every fault."""

import random
import re
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

from bot.lti.names import SCOPES
from bot.store.assignments import AssignmentRow
from bot.store.courses import MemberRow, SentMarkRow
from bot.store.pins import pin_content
from tests.classroom.crowd import add_attempt, whole
from tests.fakes.lti import FakeLms
from tests.lti.campus import KINDS, travelling
from tests.lti.school import cli, give_address, make_class, type_code
from tests.reports.samples import RUBRIC

pytestmark = pytest.mark.faults

SIZE = 300


async def register(site, lms, browser):
    link = re.search(r"/lti/register/\S+", await cli(site, "lti", "invite", lms.origin))[0]
    await browser.get(lms.registration_url(link))
    await browser.press("Register")


async def connect_course(site, lms, course, browser):
    """Connect a course to a new class, make an assignment in it, and return its activity."""
    tess, channel = await make_class(site)
    await browser.launch(lms.login(course.enrol("Tess", "instructor"), course, deep_link=True))
    await type_code(tess, channel, browser.page.text)
    for button in ("I have typed it", "Yes, link it", "Make a new assignment"):
        await browser.press(button)
    due = f"{datetime.now(UTC) + timedelta(days=7):%Y-%m-%d %H:%M}"
    await browser.press("Set", scenario="support-a-colleague", due=due)
    await browser.press("Add to the course", points="40")
    await browser.hand_back()
    return course.activities[-1]


async def hand_in_for_all(site):
    """Store a link and a released attempt for each student. Return their marks, by their ids."""
    chance, marks = random.Random(300), {}
    async with site.database.write() as tx:
        assignment = (await tx.scalars(select(AssignmentRow))).one()
        await pin_content(tx, RUBRIC)
        for member in (await tx.scalars(select(MemberRow).filter_by(role="student"))).all():
            member.user_id = member.user_name = member.name
            member.linked_at = tx.now
            levels = {each.id: chance.choice(list(each.levels)) for each in RUBRIC.criteria}
            await add_attempt(tx, assignment, member.name, whole(**levels))
            earned = sum(e.weight * levels[e.id] / max(e.levels) for e in RUBRIC.criteria)
            marks[member.sub] = 100 * earned / sum(each.weight for each in RUBRIC.criteria)
    return assignment.id, marks


@pytest.mark.parametrize("kind", KINDS)
async def test_300_marks_arrive_once_through_a_kill_a_429_and_an_expired_token(site, kind):
    async with FakeLms.running(kind) as lms, travelling(give_address(site)) as browser:
        course = lms.course("Nursing 101")
        people = [course.enrol(f"Student {number:03}") for number in range(SIZE)]
        first = await site.serve()
        await register(site, lms, browser)
        activity = await connect_course(site, lms, course, browser)
        activity.allowed_attempts = 1
        teacher = next(each for each, role in course.roles.items() if role == "instructor")
        await browser.launch(lms.login(teacher, course, activity), **{"Sec-Fetch-Dest": "document"})
        await site.until_count(MemberRow, SIZE, role="student")
        await site.until_idle()
        assignment, marks = await hand_in_for_all(site)

        async def meddle():
            """Act once a score is applied, and before Saywell has heard so."""
            match sum(len(activity.accepted(each)) for each in people):
                case 80:
                    await first.kill()
                case 150:
                    lms.fail_next("score", 429, times=2, retry_after=1)
                case 220:
                    lms.expire_tokens()
                case 260:
                    lms.fail_next("score", after_applying=True)

        lms.on_score = meddle
        await browser.get(f"/assignments/{assignment}/lms")
        await browser.press("Check the LMS now")
        await site.until_killed(first)
        assert await site.count(SentMarkRow, state="sending") == 1
        await site.serve()
        await site.until_count(SentMarkRow, SIZE, state="sent")
        await site.until_idle()

        statuses = [each.status for each in lms.requests if each.path.endswith("/scores")]
        assert [statuses.count(each) for each in (429, 401, 500)] == [2, 1, 1]
        assert len(set(marks.values())) > 10
        for each in people:
            assert activity.grade(each) == pytest.approx(marks[each.sub] * 0.4, abs=0.021)
            counts = activity.accepted(each), activity.comments(each)
            assert (activity.attempts(each), *map(len, counts)) == (1, 1, 1)
        page = await browser.get(f"/assignments/{assignment}/lms")
        assert f"Sent {SIZE} Waiting 0 Refused 0" in page.text


@pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)
async def test_an_operator_registers_by_hand_checks_it_and_rotates_the_key(site):
    async def refusal(*arguments):
        status, said, errors = await site.run(*arguments)
        assert status == 1
        return said + errors

    assert "SAYWELL_PUBLIC_URL" in await refusal("lti", "invite", "https://lms.example")
    address = give_address(site)
    assert "must use HTTPS" in await refusal("lti", "invite", "http://lms.example")
    assert "--issuer, --auth-url" in await refusal("lti", "add", "other", "a.b", "--client-id", "1")
    async with FakeLms.running("canvas") as lms, travelling(address) as browser:
        lms.install(address)
        said = await cli(site, "lti", "add", "canvas", lms.origin, "--client-id", lms.client_id)
        lms_id = said.split()[0]
        assert "no LMS was asked for access" in await cli(site, "doctor")
        await site.serve()
        assert "Nobody has launched from it yet" in await cli(site, "doctor")
        course = lms.course("Nursing 101")
        await connect_course(site, lms, course, browser)

        await cli(site, "lti", "rotate", "--now")
        assert "Courses connected: 1" in await cli(site, "doctor")
        lms.allowed_scopes.remove(SCOPES["scores"])
        assert "does not let Saywell send grades" in await refusal("doctor")

        lms.deployment_id, teacher = "2:sub-account", course.enrol("Tom", "instructor")
        await browser.launch(lms.login(teacher, course))
        assert browser.reason == "deployment"
        await cli(site, "lti", "allow", lms_id, "--deployment", lms.deployment_id)
        assert (await browser.launch(lms.login(teacher, course))).status == 200
        assert "2:sub-account" in await cli(site, "lti", "list")
        assert "Courses that are connected: 1" in await refusal("lti", "remove", lms_id)
        await cli(site, "lti", "remove", lms_id, typed="y\n")
        assert "No LMS is registered" in await cli(site, "lti", "list")
    # The commands above wrote their refusals where a log would go.
    site.processes = [each for each in site.processes if each.said("started")]
