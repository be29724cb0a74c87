"""The console and a fake LMS side by side, and people who go from one to the other."""

import re
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache

from aiohttp import ClientSession, CookieJar
from sqlalchemy import select

from bot.classroom.assignments.manage import set_assignment
from bot.classroom.lms.links import ask_to_link
from bot.classroom.lms.overview import column_overview
from bot.classroom.lms.registrations import add_lms
from bot.classroom.review.decisions import decide
from bot.classroom.review.detail import session_detail
from bot.classroom.review.release import release_report
from bot.classroom.review.reports import CriterionRef
from bot.lti.addresses import Registration
from bot.lti.keys import new_key
from bot.store.lms import SigningKeyRow
from tests.fakes.application import run_jobs
from tests.fakes.lti import FakeLms, read_form
from tests.use_cases.stage import TERMS
from tests.web.site import GENERAL, Visitor, open_site

LINE = "That sounds really painful, and no wonder you are upset."
KINDS = ("canvas", "moodle")
one_key = cache(new_key)


class Traveller(Visitor):
    """A browser with no script that an LMS can send here. It follows the LMS's forms by hand."""

    async def begin(self, start, **headers):
        """Go as far as the LMS's answer, and return the fields that it would post."""
        async with self.http.post(start.url, data=start.params, headers=headers) as answer:
            assert answer.status == 200, await answer.text()
            return read_form(await answer.text())[1]

    async def finish(self, fields, **headers):
        headers = {"Origin": "https://lms.example", **headers}
        url = f"{self.address}/lti/launch"
        return await self._see(self.http.post(url, data=fields, headers=headers))

    async def launch(self, start, **headers):
        return await self.finish(await self.begin(start, **headers), **headers)

    async def hand_back(self):
        """Post a deep link to the LMS, as the page's script would."""
        form = self.page.soup.form
        async with self.http.post(form["action"], data={"JWT": form.input["value"]}) as answer:
            assert "Activities added: 1" in await answer.text()

    @property
    def code(self):
        return re.search(r"/saywell link code:(\S+)", self.page.text)[1]

    @property
    def reason(self):
        return self.page.soup.code.text if self.page.status == 400 else None


@asynccontextmanager
async def travelling(address):
    jar = CookieJar(unsafe=True, treat_as_secure_origin=address)
    async with ClientSession(cookie_jar=jar) as http:
        yield Traveller(http, address)


def registration_of(lms):
    """Describe an installed fake as ``saywell lti add`` would."""
    endpoints = lms.auth_url, lms.token_url, lms.jwks_url, lms.token_url
    return Registration(
        lms.kind, lms.issuer, lms.client_id, *endpoints, (lms.origin,), (lms.deployment_id,)
    )


class Campus:
    """Tess teaches a class in chat and a course in the LMS."""

    def __init__(self, site, lms, stack):
        self.site, self.lms, self._stack = site, lms, stack
        self.database, self.clock = site.bot.database, site.bot.database.clock
        self.course = lms.course("Nursing 101")
        self.teacher = self.course.enrol("Tess Okafor", "instructor")
        self.activity = None

    async def set_up(self, channel=GENERAL, name="Tess"):
        tess, self.classroom = await self.site.teacher_with_class(name, channel, "review")
        self.tess = replace(tess, services=self.site.bot, here=self.classroom)
        self.assignment = await self.assign()

    async def register(self):
        self.lms.install(self.site.address)
        return await add_lms(self.database, registration_of(self.lms))

    async def assign(self, **changes):
        due = f"{self.clock() + timedelta(days=7):%Y-%m-%d %H:%M}"
        easy = {"due": due, "min_turns": 1, "min_coverage": 0, "attempts": 3}
        return (await set_assignment(self.tess, None, TERMS.model_copy(update=easy | changes)))[0]

    async def browser(self):
        return await self._stack.enter_async_context(travelling(self.site.address))

    async def launch(self, person, activity=None, *, deep_link=False, **headers):
        browser = await self.browser()
        activity = None if deep_link else activity or self.activity
        await browser.launch(self.lms.login(person, self.course, activity, deep_link), **headers)
        return browser

    async def link(self, person, caller):
        """Go through both sides of linking, and return the browser."""
        browser = await self.launch(person)
        await ask_to_link(replace(caller, members={}), browser.code, None, sure=True)
        await browser.press("I have typed it")
        await browser.press("Yes, link it")
        await self.run_jobs()
        return browser

    async def add(self, points="100", title="Hard talk"):
        """Add the newest assignment to the course by deep linking, and return its activity."""
        browser = await self.launch(self.teacher, deep_link=True)
        await browser.press("Add to the course", title=title, points=points)
        await browser.hand_back()
        return self.course.activities[-1]

    async def connect(self, points="100"):
        await self.register()
        await self.link(self.teacher, self.tess)
        self.activity = await self.add(points)

    def in_chat(self, name):
        return replace(
            self.site.join(self.classroom.place, name, self.site.bot), here=self.classroom
        )

    async def student(self, name, **details):
        """Return someone who is in both, and has linked: as the LMS and the chat know them."""
        person, caller = self.course.enrol(name, **details), self.in_chat(name.split()[0])
        await self.link(person, caller)
        return person, caller

    async def hand_in(self, student, *, released=True):
        session = await self.site.attempt(student, self.assignment, [LINE])
        if released:
            await self.release(session.id)
        return session.id

    async def release(self, session_id):
        await release_report(self.tess, session_id, await self.version(session_id))

    async def version(self, session_id):
        return (await session_detail(self.tess, session_id)).version

    async def ref(self, session_id, criterion=0):
        detail = await session_detail(self.tess, session_id)
        grade = detail.case.session.current_grade_id
        return CriterionRef(
            session=session_id, grade=grade, criterion=criterion, version=detail.version
        )

    async def override(self, session_id, level):
        """Give the critical criterion a level. At 5 the mark goes from 60 to 72."""
        await decide(self.tess, await self.ref(session_id), level, "I read it again.")

    async def run_jobs(self, **which):
        await run_jobs(self.site.bot, **which)

    async def states(self):
        """Return each student's state and the last word of its reason, by their name."""
        lines = (await column_overview(self.tess, self.assignment.id)).lines
        return {
            each.name: f"{each.state} {each.reason.rpartition('.')[2]}".strip() for each in lines
        }

    async def rows(self, table, **where):
        async with self.database.read() as tx:
            return list(await tx.scalars(select(table).filter_by(**where)))

    def told(self, user):
        return "\n".join(self.site.chat.posted[user])

    def posts(self):
        return [each for each in self.lms.requests if each.path.endswith("/scores")]


@asynccontextmanager
async def open_campus(database, home, kind, stack):
    # The fake keeps real time, and refuses work that is handed in after now.
    database.clock.now = datetime.now(UTC) - timedelta(days=30)
    async with database.write() as tx:
        tx.add(SigningKeyRow(id=1, jwk=one_key(), signs_from=tx.now))
    # Two names for loopback, which a browser takes for two sites.
    async with (
        open_site(database, home, is_empty=True) as site,
        FakeLms.running(kind, host="localhost") as lms,
    ):
        campus = Campus(site, lms, stack)
        await campus.set_up()
        yield campus
