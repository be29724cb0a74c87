"""Every command and control, run with real ids by people who have no right to them."""

import pytest
from sqlalchemy import select

from bot.chat.cards import File, Form
from bot.chat.events import Invocation, Place, Workspace
from bot.commands import COMMANDS
from bot.i18n import catalogue
from bot.store.classes import ClassRow
from bot.store.columns import new_id
from bot.store.grades import GradeRow
from bot.store.material import EntryRow
from bot.store.schema import metadata
from bot.store.uploads import UploadRow
from tests.journeys.authoring import GRID, draft, upload
from tests.journeys.school import SCENARIO

pytestmark = pytest.mark.only_on("discord", "slack")

SECRET = "Zanzibar pickles are the answer."
REFUSALS = {phrase for key, phrase in catalogue("en").items() if key.startswith("rights.")}
NOT_YOUR_UPLOAD = catalogue("en")["add.gone"]
IDS = {"session", "grade", "classroom", "assignment", "entry", "upload"}
"""Options that name something of one class."""
OPEN_TO_ADMINS = {"class", "class-dismiss"}
PLAUSIBLE = {
    "attempts": "2", "counts": "best", "criterion": "0", "daily_sessions": "1", "daily_turns": "1",
    "difficulty": "easy", "due": "2027-02-20", "feedback": "open", "free_practice": "true",
    "language": "en", "min_coverage": "10", "min_turns": "1", "name": "Mine", "note": "Unfair.",
    "reason": "Because.", "scenario": SCENARIO, "time_zone": "UTC",
    "speech": "forbidden", "message": "1",
    "timing": ".10.0", "day": "2027-09-10", "file": File("a.csv", b"name,id\nA,1\n"),
}  # fmt: skip


class Walk:
    def __init__(self, school):
        self.school = school

    async def set_up(self):
        school = self.school
        self.tess = await school.teacher_with_class()
        self.ana, self.ben = await school.person("Anastasia"), await school.person("Ben")
        self.tom = await school.teacher_with_class("Tom", channel="sales")
        await self.install_in("elsewhere")
        self.eve = await school.teacher_with_class("Eve", workspace="elsewhere")
        await self.install_in("school")
        self.classes = sorted(await school.rows(ClassRow), key=lambda each: each.created_at)
        assignment = await self.tess.assign()
        session = await self.ana.attempt([SECRET])
        await self.tess.command("regrade", session=session.id)
        [regrade] = await school.rows(GradeRow, purpose="regrade")
        await draft(school, self.tess)
        await upload(self.tess, "grid.csv", GRID)
        [entry], [waiting] = await school.rows(EntryRow), await school.rows(UploadRow)
        self.values = PLAUSIBLE | {
            "entry": entry.id,
            "upload": waiting.id,
            "to": session.class_id,
            "into": session.class_id,
            "session": session.id,
            "grade": regrade.id,
            "classroom": session.class_id,
            "assignment": assignment.id,
            "student": self.ana.id,
            "picked": 0,
            "doubts": "y",
            "teacher": self.tess.id,
        }
        return self

    async def install_in(self, workspace):
        """A Slack token serves one workspace, so a second one's data comes from another token."""
        if self.school.surface.name == "slack":
            self.school.surface.slack.installed_in = workspace
            await self.school.restart()

    async def actor(self, person, classroom):
        return await self.school.services.platforms[self.school.surface.name].member(
            classroom.place, person.id
        )

    async def run(self, command, actor, place):
        fields = command.options.model_fields
        wanted = [name for name, field in fields.items() if field.is_required() or name in IDS]
        options = {name: self.values.get(name, "1") for name in wanted}
        if "sure" in fields:
            options["sure"] = "true"
        answer = await self.school.router.invoke(
            Invocation(new_id(), actor, place, command.name, options)
        )
        if isinstance(answer, Form):
            return "(a form)"
        files = "".join(file.data.decode(errors="replace") for file in answer.files)
        choices = "".join(choice.label for menu in answer.menus for choice in menu.choices)
        return "\n".join(block.text for block in answer.blocks) + files + choices

    async def dump(self):
        async with self.school.database.read() as tx:
            tables = metadata.sorted_tables
            return {each.name: (await tx.execute(select(each))).all() for each in tables}

    async def not_refused(self, commands, actor, place):
        before = await self.dump()
        answers = {each.name: await self.run(each, actor, place) for each in commands}
        assert await self.dump() == before
        refusals = {*REFUSALS, NOT_YOUR_UPLOAD}
        return {name: answer for name, answer in answers.items() if answer not in refusals}


def names_something(command):
    # A link's class counts for nothing without a code, and `tests/lti` checks that.
    return command.name != "link" and bool(IDS & command.options.model_fields.keys())


def names_a_session(command):
    return "session" in command.options.model_fields


async def test_every_command_and_control_is_refused_where_it_should_be(school):
    walk = await Walk(school).set_up()
    general, sales, abroad = walk.classes
    for_teachers = [each for each in COMMANDS if each.for_teachers]
    of_a_student = [each for each in COMMANDS if not each.for_teachers and names_a_session(each)]
    by_id = [each for each in COMMANDS if names_something(each)]
    ana, ben = await walk.actor(walk.ana, general), await walk.actor(walk.ben, general)
    tess = await walk.actor(walk.tess, general)
    tom, eve = await walk.actor(walk.tom, sales), await walk.actor(walk.eve, abroad)

    assert await walk.not_refused(for_teachers, ana, general.place) == {}
    assert await walk.not_refused([*for_teachers, *of_a_student], ben, general.place) == {}
    assert await walk.not_refused(of_a_student, tess, general.place) == {}
    assert await walk.not_refused(by_id, eve, abroad.place) == {}
    assert await walk.not_refused(by_id, tess, abroad.place) == {}, "ids stop at a workspace"
    # Discord lets an admin into every channel, which makes them a student there and no more.
    private = [each for each in by_id if each.for_teachers or names_a_session(each)]
    assert await walk.not_refused(private, tom, sales.place) == {}
    teaching = [each for each in for_teachers if each.name not in {*OPEN_TO_ADMINS, "console"}]
    assert await walk.not_refused(teaching, tom, general.place) == {}
    if school.surface.name == "discord":
        direct = Place(Workspace("discord", ""), "1", direct=True)
        assert await walk.not_refused(private, ben, direct) == {}

    for command in (each for each in COMMANDS if not each.for_teachers):
        answer = await walk.run(command, ben, general.place)
        assert "Zanzibar" not in answer, command.name
        assert "Anastasia" not in answer, command.name

    # The same ids do work for the right people, so the refusals above were about who asked.
    wrongly_refused = [
        each.name
        for commands, actor in ((of_a_student, ana), (for_teachers, tess))
        for each in commands
        if await walk.run(each, actor, general.place) in REFUSALS
    ]
    assert wrongly_refused == []


def test_no_command_hides_another_of_the_same_name():
    names = [each.name for each in COMMANDS]
    assert sorted(names) == sorted(set(names))
