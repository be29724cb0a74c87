"""The quotes that a teacher adds and strikes, and what follows from them."""

import json

import pytest

from bot.classroom.assignments.results import student_results
from bot.classroom.gradebook.export import export_grades
from bot.classroom.privacy.erasure import erase_own_data
from bot.classroom.privacy.export import export_own_data
from bot.classroom.review.conflicts import ConflictError
from bot.classroom.review.decisions import decide
from bot.classroom.review.detail import session_detail
from bot.classroom.review.evidence import Selection, add_evidence, change_evidence
from bot.classroom.review.regrades import request_regrade
from bot.classroom.review.release import own_report
from bot.classroom.review.reports import CriterionRef
from bot.classroom.review.strikes import carry_edits_over
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.practice.coach import ask_for_suggestion
from bot.practice.regrade import make_grade_current
from bot.reports.card import report_card
from bot.reports.edits import is_true_to, name_of
from bot.reports.records import read_records, record_file
from bot.reports.redaction import without_turns
from bot.reports.results import results
from bot.store.assignments import AssignmentRow
from bot.store.evidence import EvidenceEditRow
from bot.store.sessions import lock_session
from grading import replay
from grading.transcript import Turn
from tests.fakes.application import run_jobs
from tests.fakes.model import evidence, item
from tests.use_cases.exam import Exam

SAID = "😀 I can't say it is hard. 𝒪h, it is hard. Calm down."


class Marked(Exam):
    """Ana's attempt, in which the grader has quoted for the first criterion alone."""

    async def set_up(self, *found, **terms):
        await super().set_up(**terms)
        self.model.queue("extract", evidence(*found))
        self.model.queue("look", evidence())
        self.session = await self.sit(self.ana, SAID)
        return self

    async def look(self):
        self.detail = await session_detail(self.tess, self.session.id)
        grade, version = self.detail.case.session.current_grade_id, self.detail.version
        place = [each.id for each in self.detail.report.rubric.criteria].index("validates")
        self.ref = CriterionRef(
            session=self.session.id, grade=grade, criterion=place, version=version
        )
        return results(self.detail.report)[place]

    async def add(self, words, turn=2, kind="shown", start=0):
        await self.look()
        selection = Selection(turn=turn, words=words, kind=kind, start=start)
        return (await add_evidence(self.tess, self.ref, selection)).after

    async def change(self, change, words):
        now = await self.look()
        [name] = (name_of(each) for each in (*now.evidence, *now.struck) if each.quote == words)
        return (await change_evidence(self.tess, self.ref, change, name)).after

    async def adopt(self, *found):
        self.model.queue("extract", evidence(*found))
        await request_regrade(self.tess, self.session.id, latest=False)
        await self.run_console_jobs()
        await self.look()
        await make_grade_current(self.tess, self.detail.other_grades[-1][0], self.detail.version)
        return await self.look()


def against(words):
    return item("validates", 2, words, "against")


@pytest.fixture
def marked(database, home, faults):
    return Marked(database, home)


async def test_an_added_quote_is_verified_and_is_the_teachers_everywhere(marked):
    await marked.set_up(against("Calm down."), against("I can't say"))
    for words, turn, why in (
        ("Scripted line", 3, "not_the_students"),
        ("it is hard", 99, "not_the_students"),
        ("I can", 2, "not_word_for_word"),
        ("it is … hard", 2, "not_word_for_word"),
        ("😀", 2, "not_word_for_word"),
    ):
        with pytest.raises(RefusalError, match=why):
            await marked.add(words, turn)
    record, second = marked.detail.record, SAID.rindex("it is hard")
    added = (await marked.add("IT is  hard", start=second)).evidence[1]
    assert (added.start, added.quote, added.teacher) == (second, "it is hard", "Tess")
    with pytest.raises(RefusalError, match="quoted_already"):
        await marked.add("is hard", start=second)
    assert (await marked.change("struck", "Calm down.")).score == 3

    _, report = await own_report(marked.ana, marked.session.id)
    card = report_card(report, Translator())
    sheet = (await export_grades(marked.tess, marked.assignment.id)).sheets[0]
    for shown in (repr(card.blocks), card.files[0].data.decode(), sheet.data.decode()):
        assert "Added by Tess." in shown
        assert "Struck by Tess, so it does not count: “Calm down.”" in shown
    public = report_card(without_turns(report, {2}, "[withdrawn]"), Translator())
    assert not [each for each in ("it is hard", "Calm down") if each in repr(public)]
    await run_jobs(marked.bot)
    assert "Tess struck a quote" in marked.chat.posted["clinic"][-1]

    await marked.look()
    assert marked.detail.record == record
    assert (await replay(record)).reproduces
    file = record_file("a", record, report.edits)
    [(read, edits)] = read_records(file.name, file.data)
    assert read == record
    assert [is_true_to(read, each) for each in edits] == [True, True]
    [(_, forged)] = read_records("", file.data.replace(b'"it is hard"', b'"it is easy"'))
    assert not is_true_to(read, forged[0])

    [theirs] = json.loads((await export_own_data(marked.ana))[1])["sessions"]
    assert [each["action"] for each in theirs["evidence_edits"]] == ["added", "struck"]
    await erase_own_data(marked.ana, is_sure=True)
    assert await marked.rows(EvidenceEditRow) == []


async def test_a_level_goes_with_its_last_quote_and_comes_back_with_it(marked):
    await marked.set_up(against("Calm down."), blanks="not_done")
    before, stale, mark = await marked.look(), marked.ref, marked.detail.report.marking.mark
    assert (await ask_for_suggestion(marked.ana, marked.session.id)).quote == "Calm down."

    # Not "not done": striking a quote against a student must not cost them the points.
    assert (await marked.change("struck", "Calm down.")).is_blank
    assert (await marked.add("it is hard")).is_blank
    assert await ask_for_suggestion(marked.ana, marked.session.id) is None
    await marked.look()
    assert {"unsettled", "lost_quotes"} <= set(marked.detail.case.reasons)
    assert (await export_grades(marked.tess, marked.assignment.id)).has_blanks
    with pytest.raises(ConflictError):
        await decide(marked.tom, stale, "uphold", "Fair.")

    await marked.change("removed", "it is hard")
    assert await marked.change("restored", "Calm down.") == before
    await marked.look()
    assert marked.detail.report.marking.mark == mark is not None
    assert not {"unsettled", "lost_quotes"} & set(marked.detail.case.reasons)

    await decide(marked.tess, marked.ref, 5, "Kindly meant.")
    assert (await marked.change("struck", "Calm down.")).score == 5


async def test_a_quote_in_favour_disproves_an_omission(marked):
    await marked.set_up(item("validates", 2, "Calm down.", "omitted"))
    result = await marked.add("it is hard")
    assert result.is_blank
    assert [each.kind for each in result.struck] == ["omitted"]
    with pytest.raises(RefusalError, match="shown_after_all"):
        await marked.change("restored", "Calm down.")
    assert (await marked.change("removed", "it is hard")).score == 1


async def test_edits_outlast_a_regrade_and_follow_their_words(marked):
    await marked.set_up(against("Calm down."))
    await marked.change("struck", "Calm down.")
    await marked.add("it is hard")

    result = await marked.adopt(against("down"), against("I can't say"))
    assert [each.quote for each in result.evidence] == ["I can't say", "it is hard"]
    assert ([each.quote for each in result.struck], result.score) == (["down"], 3)
    assert (await marked.adopt(against("Calm"))).is_blank
    assert (await marked.change("restored", "Calm")).score == 3

    record = marked.detail.record
    first, _, *rest = record.transcript.turns
    turns = (first, Turn(speaker="student", text=f"A late line.\n{SAID}"), *rest)
    longer = record.transcript.model_copy(update={"turns": turns})
    amended = record.model_copy(update={"transcript": longer})
    async with marked.tess.database.write() as tx:
        await carry_edits_over(tx, await lock_session(tx, marked.session.id), amended)
    await marked.look()
    assert [is_true_to(amended, each) for each in marked.detail.report.edits] == [True]


@pytest.mark.parametrize("then", ["restored", "regraded"])
async def test_a_struck_blank_with_a_comment_never_becomes_not_done_by_itself(
    database, home, faults, then
):
    found = item("validates", 2, "it is hard")
    exam = await Marked(database, home).set_up(found, blanks="not_done")
    await exam.change("struck", "it is hard")
    await exam.look()
    await decide(exam.tess, exam.ref, "uphold", "Let me think.")
    await (exam.change("restored", "it is hard") if then == "restored" else exam.adopt(found))
    await exam.look()
    async with database.read() as tx:
        [student] = await student_results(tx, await tx.get_one(AssignmentRow, exam.assignment.id))
    assert (exam.detail.report.marking.mark, student.attempts[0].marking.mark) == (None, None)
    assert "unsettled" in exam.detail.case.reasons
