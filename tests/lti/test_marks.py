"""Marks going back, under each LMS's own rules."""

import random
from datetime import timedelta
from itertools import pairwise

import pytest
from sqlalchemy import update

from bot.classroom.assignments.extensions import Extension, grant_extension
from bot.classroom.lms import sending
from bot.classroom.lms.course import refresh_roster
from bot.classroom.lms.overview import resend_marks
from bot.classroom.lms.upkeep import request_recent_marks
from bot.classroom.privacy.retention import apply_retention
from bot.classroom.review.appeals import lodge_appeal
from bot.classroom.review.decisions import decide, set_attempt_counts
from bot.classroom.term.weights import set_excused
from bot.lti.names import SCOPES
from bot.practice.finish import cancel, finish
from bot.practice.start import begin_attempt
from bot.store.classes import ClassRow
from bot.store.courses import SentMarkRow
from bot.store.marks import ExportedMarkRow
from bot.store.sessions import SessionRow
from tests.fakes.model import evidence, item
from tests.lti.campus import KINDS, LINE
from tests.use_cases.exam import Exam

both = pytest.mark.parametrize("kind", KINDS)


@pytest.fixture
async def ana(campus):
    """A linked student, in a column that is worth 25 points."""
    await campus.connect("25")
    campus.person, caller = await campus.student("Ana")
    return caller


async def held(campus):
    """Run the jobs, and return her grade, its attempts and its comments as the LMS has them."""
    await campus.run_jobs()
    activity, person = campus.activity, campus.person
    assert all(
        each["gradingProgress"] == "FullyGraded" and each["scoreGiven"] is not None
        for each in activity.accepted(person)
    )
    return activity.grade(person), activity.attempts(person), len(activity.comments(person))


async def marks_page(campus):
    tess = await campus.site.visitor(campus.tess)
    await tess.get(f"/assignments/{campus.assignment.id}/lms")
    return tess


@both
async def test_a_mark_goes_once_released_and_again_after_an_override_or_a_regrade(campus, ana):
    assert await campus.states() == {"Ana": "waiting not_due"}
    session = await campus.hand_in(ana, released=False)
    assert (await held(campus), await campus.states()) == ((None, 0, 0), {"Ana": "waiting held"})
    campus.clock.advance(days=1)
    await campus.release(session)
    assert await campus.states() == {"Ana": "waiting sending"}
    assert (await held(campus), await campus.states()) == ((15, 1, 1), {"Ana": "sent"})
    assert [each.mark for each in await campus.rows(ExportedMarkRow)] == [60]
    if campus.lms.is_canvas:
        handed_in = campus.activity.column.cells[campus.person].submitted_at
        assert handed_in < campus.clock() - timedelta(days=1)

    await campus.override(session, 5)
    assert (await held(campus))[:2] == (18, 1)
    campus.site.model.scores["invites"] = 5
    tess = await campus.site.visitor(campus.tess)
    await tess.get(f"/attempts/{session}/regrade")
    await tess.press("Regrade")
    assert (await held(campus))[0] == 18, "a regrade changes nothing until it is adopted"
    await tess.get(f"/attempts/{session}/regrade")
    await tess.press("Use the regrade")
    assert await held(campus) == (20, 1, 3 if campus.lms.is_canvas else 1)

    await campus.override(session, 1)
    await campus.run_jobs()
    assert "The result is a fail" in campus.activity.comments(campus.person)[-1]
    asked = len(campus.lms.requests)
    await request_recent_marks(campus.site.bot)
    await campus.run_jobs()
    assert (len(campus.lms.requests), campus.lms.refusals) == (asked, [])


async def test_a_mark_waits_for_whatever_could_change_it_and_goes_when_that_ends(campus, ana):
    async def waits_for(reason):
        posts = len(campus.posts())
        await campus.run_jobs()
        return (await campus.states(), len(campus.posts())) == ({"Ana": f"waiting {reason}"}, posts)

    names = ("validates", "invites", "understands", "holds_advice", "stays_on_them")
    campus.site.model.queue("extract", evidence(*(item(each, 2, "painful") for each in names)))
    campus.site.model.queue("look", evidence())
    session = await campus.hand_in(ana)
    assert await waits_for("unsettled")
    await set_excused(campus.tess, campus.assignment.id, "ana", is_excused=True)
    await decide(campus.tess, await campus.ref(session, 5), "excused", "")
    assert await waits_for("excused")
    await set_excused(campus.tess, campus.assignment.id, "ana", is_excused=False)
    first, _, _ = await held(campus)
    assert await campus.states() == {"Ana": "sent"}

    await lodge_appeal(ana, await campus.ref(session, 1), "Too low.", ())
    await campus.override(session, 5)
    assert await waits_for("appealed")
    again = await begin_attempt(ana, campus.assignment.id)
    await campus.run_jobs()
    await Exam.say(campus.site, ana, again, LINE)
    await decide(campus.tess, await campus.ref(session, 1), "uphold", "It stands.")
    assert await waits_for("under_way")
    await cancel(ana, again.id, sure=True)
    assert (await held(campus))[0] > first


async def test_a_late_attempt_goes_when_an_extension_makes_it_count(campus, ana):
    session = await begin_attempt(ana, campus.assignment.id)
    await campus.run_jobs()
    campus.clock.advance(days=8)
    await Exam.say(campus.site, ana, session, LINE)
    await finish(ana, session.id, sure=True)
    await campus.run_jobs()
    await campus.release(session.id)
    assert ((await held(campus))[0], await campus.states()) == (None, {"Ana": "waiting waiting"})
    due = f"{campus.clock() + timedelta(days=1):%Y-%m-%d %H:%M}"
    await grant_extension(campus.tess, campus.assignment.id, Extension(student="ana", due=due))
    assert (await held(campus))[0] == 15


@both
async def test_nothing_clears_a_grade_and_missing_work_is_no_zero(campus, ana):
    ben, _ = await campus.student("Ben")
    session = await campus.hand_in(ana)
    await campus.run_jobs()
    await set_attempt_counts(campus.tess, session, await campus.version(session), counts=False)
    campus.clock.advance(days=8)
    await resend_marks(campus.tess, campus.assignment.id, (), {})
    assert (await held(campus), campus.activity.grade(ben)) == ((15, 1, 1), None)
    assert await campus.states() == {"Ana": "waiting none", "Ben": "waiting missing"}
    assert "The grade in the LMS stays" in (await marks_page(campus)).page.text


@both
@pytest.mark.parametrize("can_read", [True, False])
async def test_a_lost_answer_doubles_no_attempt_and_no_comment(campus, ana, can_read):
    if not can_read:
        campus.lms.allowed_scopes.remove(SCOPES["results"])
    campus.activity.allowed_attempts = 1
    session = await campus.hand_in(ana)
    campus.lms.fail_next("score", after_applying=True)
    assert (await held(campus), await campus.states()) == ((15, 1, 1), {"Ana": "sent"})

    # The mark changes while the last is still in doubt.
    await campus.override(session, 5)
    campus.lms.fail_next("score", after_applying=True)
    campus.clock.advance(seconds=4)
    await campus.run_jobs(wait=False)
    await campus.override(session, 3)
    assert await held(campus) == (15, 1, 3 if campus.lms.is_canvas else 1)
    assert await campus.states() == {"Ana": "sent"}


@both
@pytest.mark.parametrize("can_read", [True, False])
async def test_a_rate_limit_is_waited_out_and_an_expired_token_replaced(campus, ana, can_read):
    if not can_read:
        campus.lms.allowed_scopes.remove(SCOPES["results"])
    await campus.hand_in(ana)
    campus.lms.fail_next("score", 429, retry_after=300)
    campus.clock.advance(seconds=4)
    await campus.run_jobs(wait=False)
    assert await campus.states() == {"Ana": "waiting busy"}
    campus.clock.advance(seconds=290)
    await campus.run_jobs(wait=False)
    campus.lms.fail_next("score", 401)
    assert len(campus.posts()) == 1
    assert (await held(campus), await campus.states()) == ((15, 1, 1), {"Ana": "sent"})


@both
async def test_through_any_run_of_faults_the_lms_ends_with_the_right_marks(campus, ana):
    chance, lms = random.Random(14), campus.lms
    ben, caller = await campus.student("Ben")
    sessions = {campus.person: await campus.hand_in(ana), ben: await campus.hand_in(caller)}
    levels = dict.fromkeys(sessions, 3)
    for _ in range(14):
        person = chance.choice(list(sessions))
        levels[person] = chance.choice([each for each in (1, 3, 5) if each != levels[person]])
        await campus.override(sessions[person], levels[person])
        kind, applies = chance.choice(["score", "score", "results", "token"]), chance.random() < 0.5
        lms.fail_next(kind, chance.choice([429, 500, 503]), after_applying=applies)
        campus.clock.advance(seconds=chance.choice([0, 4, 70]))
        await campus.run_jobs(wait=False)
    await campus.run_jobs()
    for person, level in levels.items():
        comments = campus.activity.comments(person)
        assert campus.activity.grade(person) == {1: 12, 3: 15, 5: 18}[level]
        assert campus.activity.attempts(person) == 1
        assert all(one != following for one, following in pairwise(comments))
    assert await campus.states() == {"Ana": "sent", "Ben": "sent"}


async def test_a_refusal_is_shown_with_its_reason_and_can_be_resent(campus, ana):
    campus.activity.published = False
    await campus.hand_in(ana)
    assert ((await held(campus))[0], len(campus.posts())) == (None, 1)
    assert "did not reach the LMS" in campus.told("tess")
    tess = await marks_page(campus)
    assert "Refused The LMS answered: 422 the assignment is unpublished" in tess.page.text
    campus.activity.published = True
    assert (await tess.press("Resend the refused mark")).soup.select("[data-working]")
    assert await held(campus) == (15, 1, 1)
    tess = await marks_page(campus)
    assert not tess.page.soup.select("[data-working]")
    await tess.press("Resend")
    assert (await held(campus), await campus.states()) == ((15, 1, 1), {"Ana": "sent"})


@both
async def test_one_student_whom_the_lms_will_not_take_holds_up_nobody(campus, ana):
    ben, caller = await campus.student("Ben")
    sessions = [await campus.hand_in(each, released=False) for each in (ana, caller)]
    campus.course.drop(campus.person)
    for each in sessions:
        await campus.release(each)
    await campus.run_jobs()
    assert await campus.states() == {"Ana": "refused refused", "Ben": "sent"}
    assert campus.activity.grade(ben) == 15


@both
async def test_a_grade_that_a_teacher_gave_in_the_lms_is_replaced_only_on_their_word(campus, ana):
    session = await campus.hand_in(ana)
    await campus.run_jobs()
    campus.activity.grade_by_hand(campus.person, 24)
    cell = campus.activity.column.cells[campus.person]
    cell.changed_at = campus.clock() - timedelta(seconds=1)
    await (await marks_page(campus)).press("Check the LMS now")
    assert ((await held(campus))[0], await campus.states()) == (24, {"Ana": "refused changed"})
    await campus.override(session, 5)
    assert ((await held(campus))[0], await campus.states()) == (24, {"Ana": "refused changed"})

    tess = await marks_page(campus)
    assert "72 18 / 25 96 24 / 25" in tess.page.text
    await tess.press("Replace")
    if not campus.lms.is_canvas:
        # Moodle accepts the mark, and keeps the teacher's until they untick it.
        assert ((await held(campus))[0], await campus.states()) == (24, {"Ana": "refused changed"})
        cell.by_hand, cell.comments = False, ["Well done, Ana."]
        await (await marks_page(campus)).press("Replace")
    assert ((await held(campus))[:2], await campus.states()) == ((18, 1), {"Ana": "sent"})
    assert campus.lms.is_canvas or cell.comments == ["Well done, Ana."]


@both
async def test_marks_that_were_held_up_by_the_lms_go_by_themselves_once_it_is_mended(campus, ana):
    campus.lms.allowed_scopes.remove(SCOPES["scores"])
    await campus.hand_in(ana)
    assert ((await held(campus))[0], await campus.states()) == (
        None,
        {"Ana": "refused scope_scores"},
    )
    assert "not reaching the LMS" in campus.told("tess")
    campus.lms.allowed_scopes.add(SCOPES["scores"])
    await request_recent_marks(campus.site.bot)
    assert (await held(campus), await campus.states()) == ((15, 1, 1), {"Ana": "sent"})


@both
@pytest.mark.parametrize("can_read", [True, False])
async def test_a_deleted_column_is_not_made_again_and_a_new_one_gets_the_marks(
    campus, ana, can_read
):
    if not can_read:
        campus.lms.allowed_scopes.remove(SCOPES["results"])
    session = await campus.hand_in(ana)
    await campus.run_jobs()
    campus.course.delete(campus.activity)
    await campus.override(session, 5)
    await campus.run_jobs()
    assert (await campus.states(), campus.course.columns) == ({"Ana": "refused gone"}, [])
    campus.activity = await campus.add("50")
    assert await held(campus) == (36, 1, 1)


async def test_an_assignment_that_is_deleted_and_added_again_gets_its_marks_again(campus, ana):
    await campus.hand_in(ana)
    await campus.run_jobs()
    campus.course.delete(campus.activity)
    campus.activity = await campus.add("50")
    assert (await held(campus), await campus.states()) == ((30, 1, 1), {"Ana": "sent"})


async def test_resend_replaces_no_grade_and_replace_only_the_one_that_was_shown(campus, ana):
    await campus.hand_in(ana)
    await campus.run_jobs()
    for button, typed in (("Resend", 24), ("Replace", 23)):
        earlier = await marks_page(campus)
        campus.activity.grade_by_hand(campus.person, typed)
        await (await marks_page(campus)).press("Check the LMS now")
        await campus.run_jobs()
        await earlier.press(button)
        assert (await held(campus))[0] == typed
    await (await marks_page(campus)).press("Replace")
    campus.lms.fail_next("score", after_applying=True)
    assert await held(campus) == (15, 1, 1)


async def test_a_long_run_heeds_what_has_changed_since_it_began(campus, ana, monkeypatch):
    monkeypatch.setattr(sending, "RESULTS_KEPT_SECONDS", 0)
    people = {campus.person: ana} | dict([await campus.student(e) for e in ("Ben", "Cy")])
    sessions = [await campus.hand_in(each) for each in people.values()]
    await campus.run_jobs()
    for each in sessions:
        await campus.override(each, 5)

    async def meanwhile():
        campus.lms.on_score = None
        excused, typed = (each for each in people if campus.activity.grade(each) == 15)
        await set_excused(campus.tess, campus.assignment.id, excused.name.lower(), is_excused=True)
        campus.activity.grade_by_hand(typed, 24)

    campus.lms.on_score = meanwhile
    await campus.run_jobs()
    assert sorted(map(campus.activity.grade, people)) == [15, 18, 24]


async def test_a_student_who_returns_to_the_course_gets_the_mark_that_waited(campus, ana):
    await refresh_roster(campus.tess, campus.classroom.id)
    await campus.run_jobs()
    campus.course.drop(campus.person)
    await refresh_roster(campus.tess, campus.classroom.id)
    await campus.hand_in(ana)
    assert ((await held(campus))[0], await campus.states()) == (None, {"Ana": "waiting left"})
    await campus.launch(campus.course.enrol(campus.person))
    assert (await held(campus))[0] == 15


async def test_retention_keeps_the_record_of_a_mark_for_as_long_as_the_mark(campus, ana):
    await campus.hand_in(ana)
    await campus.run_jobs()
    async with campus.database.write() as tx:
        await tx.execute(update(ClassRow).values(retention_days=30))
    for days, records in ((40, 1), (340, 1), (40, 0)):
        campus.clock.advance(days=days)
        await apply_retention(campus.site.bot)
        assert (await campus.rows(SessionRow), len(await campus.rows(SentMarkRow))) == ([], records)
        assert await campus.states() == {"Ana": "sent" if records else "waiting erased"}


async def test_a_link_that_is_given_another_assignment_takes_only_its_marks(campus, ana):
    first = await campus.hand_in(ana)
    await campus.run_jobs()
    earlier, campus.assignment = campus.assignment, await campus.assign()
    campus.activity.custom["saywell_assignment"] = campus.assignment.id
    await campus.launch(campus.teacher)
    await campus.override(first, 1)
    assert (await held(campus))[0] == 15
    await campus.override(await campus.hand_in(ana), 5)
    assert (await held(campus))[0] == 18

    # The column still bears the first assignment's id, and must not be taken for its own.
    campus.assignment, second = earlier, campus.activity
    browser = await campus.launch(campus.teacher, deep_link=True)
    await browser.press("Add to the course", assignment_id=earlier.id, title="Once more")
    await browser.hand_back()
    campus.activity = campus.course.activities[-1]
    assert ((await held(campus))[0], second.grade(campus.person)) == (48, 18)


async def test_a_second_activity_to_an_assignment_does_not_move_its_marks(campus, ana):
    twin = campus.course.activity("Again", campus.activity.custom)
    assert "in the course already" in (await campus.launch(campus.teacher, twin)).page.text
    await campus.hand_in(ana)
    assert ((await held(campus))[0], twin.grade(campus.person)) == (15, None)


async def test_work_that_was_done_before_linking_goes_when_its_student_links(campus, ana):
    person, ben = campus.course.enrol("Ben Cole"), campus.in_chat("Benny")
    await campus.hand_in(ben)
    assert "cannot be sent: Benny" in (await marks_page(campus)).page.text
    await campus.run_jobs()
    assert campus.told("benny").count("only once you have linked") == 1
    await campus.link(person, ben)
    assert campus.activity.grade(person) == 15


@both
@pytest.mark.parametrize("cut", ["results", "columns"])
async def test_a_column_that_is_added_again_gets_the_marks_whichever_scope_is_cut(campus, ana, cut):
    await campus.hand_in(ana)
    await campus.run_jobs()
    campus.lms.allowed_scopes.remove(SCOPES[cut])
    campus.course.delete(campus.activity)
    await resend_marks(campus.tess, campus.assignment.id, (), {})
    await campus.run_jobs()
    assert await campus.states() == {"Ana": "refused gone"}
    campus.activity = await campus.add("50")
    await campus.launch(campus.teacher)
    assert (await held(campus), await campus.states()) == ((30, 1, 1), {"Ana": "sent"})


async def test_a_refusal_is_told_though_the_run_that_met_it_was_cut_short(campus, ana):
    _, ben = await campus.student("Ben")
    for session in [await campus.hand_in(each, released=False) for each in (ana, ben)]:
        await campus.release(session)
    campus.lms.fail_next("score", 422)
    campus.lms.fail_next("score", 429)
    await campus.run_jobs()
    assert sorted((await campus.states()).values()) == ["refused refused", "sent"]
    assert "did not reach the LMS" in campus.told("tess")


async def test_a_check_that_is_given_up_stops_showing_as_under_way(campus, ana):
    campus.lms.fail_next("results", 503, retry_after=86_400)
    await resend_marks(campus.tess, campus.assignment.id, (), {})
    await campus.run_jobs()
    assert not (await marks_page(campus)).page.soup.select("[data-working]")


async def test_a_mark_that_goes_back_before_its_change_arrived_repeats_no_comment(campus, ana):
    session = await campus.hand_in(ana)
    await campus.run_jobs()
    await campus.override(session, 5)
    campus.lms.fail_next("score", 500)
    campus.clock.advance(seconds=4)
    await campus.run_jobs(wait=False)
    await campus.override(session, 3)
    assert (await held(campus), await campus.states()) == ((15, 1, 1), {"Ana": "sent"})
