"""Every use-case, called with real ids by people who have no right to them.

A use-case is held to be for a class's teachers unless it is listed here. A parameter of a new
name needs a value in `Walk.set_up` or `PLAUSIBLE`.
"""

from dataclasses import replace
from typing import get_type_hints

import pytest
from sqlalchemy import select

from bot.authoring.adding import read_upload, receive_file
from bot.authoring.editing import adapt_scenario
from bot.authoring.recordings import Answers
from bot.authoring.rubrics.form import RubricForm
from bot.chat.events import Place, Workspace
from bot.classroom.assignments.accommodations import Accommodation
from bot.classroom.assignments.extensions import (
    Extension,
)
from bot.classroom.assignments.manage import ChangedTerms, NewTerms, set_assignment
from bot.classroom.assignments.schedule import Timing
from bot.classroom.classes.catalogue import material_for
from bot.classroom.classes.limits import Limits
from bot.classroom.classes.settings import Settings, dismiss_teacher, save_settings
from bot.classroom.gradebook.roster import upload_roster
from bot.classroom.review.batches import batch_summary, regrade_attempts
from bot.classroom.review.blanks import BlanksRef, assignment_blanks
from bot.classroom.review.detail import session_detail
from bot.classroom.review.evidence import Selection
from bot.classroom.review.marking import Marks
from bot.classroom.review.queue_filter import QueueFilter
from bot.classroom.review.reports import CriterionRef
from bot.errors import RefusalError
from bot.practice.start import begin_practice
from bot.store.schema import metadata
from tests.use_cases.shape import every_use_case
from tests.use_cases.stage import SCHOOL, TERMS, Stage

USE_CASES = {each.__name__: each for each in every_use_case()}
OPEN_TO_EVERYONE = {
    "choose_language", "erase_own_data", "export_own_data", "is_scheme_hidden", "own_sessions",
    "progress_in", "scenarios_here", "scenarios_practised", "unfinished_session",
    "ask_to_link", "own_links", "undo_own_link", "choose_audio",
}  # fmt: skip
FOR_MEMBERS = {
    "begin_attempt", "begin_practice", "claim_row", "class_to_claim_in", "rubric_for",
    "scenarios_offered",
}  # fmt: skip
FOR_ITS_STUDENT = {
    "appealable_criterion", "appealable_report", "ask_for_suggestion", "begin_drill", "cancel",
    "finish", "full_briefing", "lodge_appeal", "own_report", "retry", "rubric_of_session",
    "own_report_link", "place_in_line", "share_report",
    "erase_message", "own_help", "restore_message", "correct_words", "words_to_correct",
}  # fmt: skip
FOR_ADMINS = {"dismiss_teacher", "name_teachers"}
OPEN_TO_ADMINS = {"class_overview", *FOR_ADMINS}
OPEN_TO_ANY_TEACHER = {"console_classes", "console_link", "sessions_taught"}
"""These answer about whichever classes the caller teaches."""
FOR_TEACHERS = USE_CASES.keys() - OPEN_TO_EVERYONE - FOR_MEMBERS - FOR_ITS_STUDENT
ABOUT_HERE = {"save_settings", "settings_to_edit", *OPEN_TO_ADMINS}
"""These take no id: they act on ``caller.here``."""
BY_ID = USE_CASES.keys() - OPEN_TO_EVERYONE - OPEN_TO_ANY_TEACHER - ABOUT_HERE

SECRET = "Zanzibar pickles are the answer."
GRID = b"Criterion,Good (2),Poor (1)\nWarns,Gives a warning.,Blurts it out.\n"
ROSTER = b"Name,Student ID\nAnastasia Alonso,1001\n"
PLAUSIBLE = {
    "agreed": "", "answers": {"title": "Mine"}, "counts": False, "days": 30, "data": ROSTER,
    "description": "A vet must give an owner bad news.", "difficulty": "easy", "is_sure": True,
    "feedback": "review", "page": 0, "revision": 0, "with_grade": False,
    "latest": True, "message_id": "none", "missed_turns": (), "name": "roster.csv",
    "named": TERMS.scenario, "note": "Unfair.", "other_id": "supportive-listening", "outcome": 5,
    "part": "scene", "place": 0, "reading": None, "reason": "Because.", "role": None,
    "rubric_id": "supportive-listening", "same_rubric": True, "scenario": TERMS.scenario,
    "scenario_id": TERMS.scenario, "seen": "", "settlement": "excused", "speaker": 0, "sure": True,
    "best": (), "uploaded": "", "confirmed": (), "points": "10", "title": "Talk",
    "turned_down": (), "turn": 2, "typed": "1001", "version": 1,
    "search": "", "group": "", "keys": ("anastasia",), "weights": {}, "is_excused": False,
    ("export_sheet", "kind"): "plain",
    "member_id": "nobody", "member_ids": (), "over": {}, "is_right": True,
    "speech": "forbidden", "words": "Hello.", ("choose_audio", "wanted"): False,
    "levels": {}, "marker_id": "tess", "sample_id": "", "size": 1, "tokens": None,
    ChangedTerms: ChangedTerms(
        due=TERMS.due, attempts=3, counts="last", min_turns=1, min_coverage=10
    ),
    Selection: Selection(turn=2, words="pickles", kind="against"),
    "shown": None, "change": "struck", "item": "shown-2-0-8",
    Limits: Limits(daily_sessions=9, daily_turns=99),
    NewTerms: TERMS,
    ("across_class", "criterion_id"): "", ("across_class", "start"): "",
    ("accept_grades", "seen"): {},
    RubricForm: RubricForm(),
    Timing: Timing(), Accommodation: Accommodation(extra_days=1),
    "only": "", "first_due": "2027-09-01",
    QueueFilter: QueueFilter(),
    ("grade_recording", "answers"): Answers(0), ("settle_doubts", "answers"): Answers(0),
    Settings: Settings(name="Mine", language="en", time_zone="UTC", feedback="open"),
}  # fmt: skip


class Walk:
    """Tess's class, with one of everything, and two classes of other teachers."""

    async def set_up(self, stage):
        self.stage, general = stage, Place(SCHOOL, "general")
        abroad = Place(Workspace("slack", "elsewhere"), "general")
        self.tess = await self.teacher("Tess", general)
        self.tom = await self.teacher("Tom", Place(SCHOOL, "sales"))
        self.eve = await self.teacher("Eve", abroad)
        tess, self.classroom = self.tess, self.tess.here
        self.ana = replace(stage.join(general, "Anastasia", stage.bot), here=self.classroom)
        self.ben = replace(stage.join(general, "Ben", stage.bot), here=self.classroom)
        await upload_roster(tess, None, "roster.csv", ROSTER)
        assignment, _ = await set_assignment(tess, None, TERMS)
        session = await stage.attempt(self.ana, assignment, [SECRET])
        how = {"latest": True, "same_rubric": True}
        estimate = await regrade_attempts(tess, assignment.id, agreed="", **how)
        await regrade_attempts(tess, assignment.id, agreed=estimate.offer, **how)
        await stage.run_console_jobs()
        detail = await session_detail(tess, session.id)
        grade = detail.case.session.current_grade_id
        blanks = await assignment_blanks(tess, assignment.id)
        self.values = PLAUSIBLE | {
            "assignment_id": assignment.id,
            "batch_id": (await batch_summary(tess, assignment.id)).id,
            "channel": general,
            "class_id": self.classroom.id,
            "counted_at": tess.database.clock(),
            "entry_id": (await adapt_scenario(tess, None, TERMS.scenario)).id,
            "grade_id": detail.other_grades[0][0],
            "into": self.classroom.id,
            "material": await material_for(stage.bot, None, TERMS.scenario),
            "origin": general,
            "room": session.room,
            "session_id": session.id,
            "student": self.ana.actor.id,
            "student_id": self.ana.actor.id,
            "teacher": tess.actor.id,
            "user": self.ben.actor.id,
            "words": f"Session {session.id}",
            ("find_assignments", "named"): assignment.id,
            ("names_assignment", "typed"): assignment.id,
            ("erase_message", "message_id"): 2,
            ("restore_message", "message_id"): 2,
            BlanksRef: BlanksRef(assignment=assignment.id, seen=blanks.fingerprint),
            CriterionRef: CriterionRef(session=session.id, grade=grade, criterion=0),
            Marks: Marks(grade, detail.version),
            ("save_marks", "accept"): False,
            ("report_if_saved", "outcomes"): {},
            Extension: Extension(student=self.ana.actor.id, extra_attempts=1),
        }
        await self.upload()
        return self

    async def teacher(self, name, channel):
        teacher, classroom = await self.stage.teacher_with_class(name, channel)
        return replace(teacher, here=classroom)

    async def upload(self):
        self.values["upload_id"] = await receive_file(self.tess, None, "grid.csv", GRID)
        await read_upload(self.tess, self.values["upload_id"], None)

    def arguments(self, name, **instead):
        """Find each parameter a value: the use-case's own, or else by its name or its type."""
        values, arguments = self.values | instead, {}
        for parameter, kind in parameters(name).items():
            keys = [key for key in ((name, parameter), parameter, kind) if key in values]
            assert keys, f"give a value for `{parameter}` of {name}"
            arguments[parameter] = values[keys[0]]
        return arguments

    async def run(self, name, caller, **instead):
        """Return a use-case's answer, or its refusal."""
        try:
            # Each call is a request of its own, which remembers no members.
            caller = replace(caller, members={})
            return await USE_CASES[name](caller, **self.arguments(name, **instead))
        except RefusalError as refusal:
            return refusal

    async def dump(self):
        async with self.tess.database.read() as tx:
            tables = metadata.sorted_tables
            return {each.name: (await tx.execute(select(each))).all() for each in tables}

    async def check_refused(self, names, caller, **instead):
        before = await self.dump()
        answers = {name: await self.run(name, caller, **instead) for name in sorted(names)}
        assert [name for name, answer in answers.items() if not is_about_rights(answer)] == []
        assert await self.dump() == before


def parameters(name):
    hints = get_type_hints(USE_CASES[name])
    return {each: kind for each, kind in hints.items() if each not in ("caller", "return")}


def is_about_rights(answer):
    # Somebody else's upload is refused as one that has expired.
    return isinstance(answer, RefusalError) and answer.key.startswith(("rights.", "add.gone"))


@pytest.fixture
async def walk(database, home, faults):
    return await Walk().set_up(Stage(database, home))


async def test_within_a_class_each_is_refused_what_is_anothers(walk):
    await walk.check_refused(FOR_TEACHERS, walk.ana)
    await walk.check_refused(FOR_TEACHERS | FOR_ITS_STUDENT, walk.ben)
    await walk.check_refused(FOR_TEACHERS, walk.ben, class_id=None)
    await walk.check_refused(FOR_ITS_STUDENT, walk.tess)
    no_admin = replace(walk.tess, actor=replace(walk.tess.actor, is_admin=False))
    await walk.check_refused(FOR_ADMINS, no_admin)


async def test_a_teacher_of_another_class_or_workspace_is_refused(walk):
    tom, eve = walk.tom, walk.eve
    # The last has Tess's own id, and ids stop at a workspace.
    for stranger in (tom, replace(tom, here=None), eve, replace(eve, actor=walk.tess.actor)):
        await walk.check_refused(BY_ID, stranger)

    # In her class's channel he is an admin, and no more.
    visitor, taught = replace(tom, here=walk.classroom), FOR_TEACHERS - OPEN_TO_ANY_TEACHER
    await walk.check_refused((taught | FOR_ITS_STUDENT) - OPEN_TO_ADMINS, visitor)
    await walk.check_refused(taught, replace(visitor, actor=replace(tom.actor, is_admin=False)))

    # Where two things are named, one of his own does not bring the other with it.
    hers = {"assignment_id", "entry_id", "grade_id", "session_id", "upload_id"}
    both = {name for name in BY_ID if "class_id" in parameters(name) and hers & {*parameters(name)}}
    await walk.check_refused({*both, "find_assignments"}, tom, class_id=tom.here.id)
    his = await adapt_scenario(tom, None, TERMS.scenario)
    await walk.check_refused({"copy_entry"}, tom, entry_id=his.id)


async def test_what_is_open_neither_shows_nor_erases_anothers_work(walk):
    session = walk.values["session_id"]
    for caller in (walk.ben, walk.tom, walk.eve):
        for name in sorted(OPEN_TO_EVERYONE | OPEN_TO_ANY_TEACHER):
            answer = await walk.run(name, caller)
            assert name in OPEN_TO_ANY_TEACHER or not is_about_rights(answer), name
            assert not [each for each in ("Zanzibar", "Anastasia", session) if each in repr(answer)]
    assert SECRET in repr(await walk.run("export_own_data", walk.ana))


async def test_the_same_ids_work_for_the_right_people(walk):
    calls = [(name, walk.ana) for name in sorted(FOR_ITS_STUDENT)]
    calls += [(name, walk.ben) for name in sorted(FOR_MEMBERS)]
    # Of all that Tess does, only a tryout needs the chat. The entry is deleted last.
    calls += [("start_tryout", replace(walk.tess, services=walk.stage.bot))]
    others = sorted(FOR_TEACHERS - {"start_tryout", "delete_entry"})
    calls += [(name, walk.tess) for name in (*others, "delete_entry")]
    for name, caller in calls:
        if "upload_id" in parameters(name):
            await walk.upload()
        answer = await walk.run(name, caller)
        assert not is_about_rights(answer), name
        # A thing that is gone is refused before anyone's rights are looked at.
        assert getattr(answer, "key", "") not in ("assignment.gone", "material.gone"), name


def test_each_name_that_is_listed_is_that_of_one_use_case():
    assert len(USE_CASES) == len(every_use_case())
    listed = OPEN_TO_EVERYONE | FOR_MEMBERS | FOR_ITS_STUDENT | OPEN_TO_ANY_TEACHER | ABOUT_HERE
    assert listed <= USE_CASES.keys()


async def test_a_class_or_a_channel_of_another_workspace_is_out_of_reach(database, home):
    stage, ours = Stage(database, home), Place(SCHOOL, "general")
    tess, classroom = await stage.teacher_with_class("Tess", ours)
    eve = stage.join(Place(Workspace("slack", "elsewhere"), "c"), "Eve", stage.bot, is_admin=True)
    settings = Settings(name="Mine", language="en", time_zone="UTC", feedback="open")
    for request in (
        dismiss_teacher(replace(eve, here=classroom), "nobody"),
        begin_practice(eve, ours, None, TERMS.scenario, "normal"),
        save_settings(eve, ours, settings),
        save_settings(tess, ours, settings),
    ):
        with pytest.raises(RefusalError, match="rights"):
            await request
