"""The queue's order and filters, and accepting in bulk."""

from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import delete, select, text

from bot.classroom.assignments.manage import set_assignment
from bot.classroom.classes.settings import name_teachers
from bot.classroom.gradebook.roster import upload_roster
from bot.classroom.review import class_queue, queue
from bot.classroom.review.acceptances import UNDO_TIME, accept_grades
from bot.classroom.review.decisions import decide
from bot.classroom.review.detail import session_detail
from bot.classroom.review.flags import raise_flag
from bot.classroom.review.queue_filter import QueueFilter, place_in_queue
from bot.classroom.review.release import release_report
from bot.classroom.review.reports import CriterionRef
from bot.errors import RefusalError
from bot.jobs.housekeeping import keep_house
from bot.practice.start import begin_attempt
from bot.store.migrations.versions import v0005_console
from bot.store.review import FlagRow
from bot.store.sessions import lock_session
from tests.fakes.application import run_jobs
from tests.use_cases.exam import Exam
from tests.use_cases.stage import TERMS
from tests.web.marking import LINE, appeal, hand_in, is_released, set_terms


async def flagged(site, name, concern, criterion=""):
    session_id = await hand_in(site, site.student(name))
    async with site.bot.database.write() as tx:
        await raise_flag(tx, await lock_session(tx, session_id), concern, criterion)
    return session_id


async def override(site, session_id, level, criterion=0):
    detail = await session_detail(site.tess, session_id)
    seen = {"grade": detail.case.session.current_grade_id, "version": detail.version}
    await decide(
        site.tess, CriterionRef(session=session_id, criterion=criterion, **seen), level, ""
    )


def names(page):
    return [each.find(dir="auto").text for each in page.soup.select("tbody th")]


def tick(page, name):
    return page.soup.find("input", attrs={"aria-label": f"Tick {name}"})["value"]


async def accept_ticked(tess, page, *who):
    form = page.soup.find(id="ticked")
    ticks = [("seen", tick(page, each)) for each in who]
    return await tess.post(form["action"], [("csrf", await tess.csrf()), *ticks])


async def test_both_doors_put_the_greatest_need_first_and_accept_only_the_routine(
    site, monkeypatch
):
    held = await hand_in(site, site.student("Held"))
    await flagged(site, "Flag", "to_grader")
    unsure = await flagged(site, "Unsure", "disagreement", "invites")
    near = await flagged(site, "Near", "near_pass")
    await hand_in(site, site.student("Blank"), blanks=1)
    appealed = await hand_in(site, student := site.student("Appeal"))
    await release_report(site.tess, appealed, 1)
    await appeal(site, student, appealed, "Too low.")
    tess, order = (
        await site.visitor(site.tess),
        ["Appeal", "Blank", "Near", "Unsure", "Flag", "Held"],
    )
    home = tess.page

    assert names(home) == order
    for why in (
        "Appeal Validates feelings",
        "1 blank to settle",
        "widely Invites them",
        "Blanks 1",
    ):
        assert why in home.text
    assert names(await tess.get(f"{home.path}?need=held")) == ["Held"]
    assert names(await tess.get(f"{home.path}?state=released")) == ["Appeal"]
    assert names(await tess.get(f"{home.path}?assignment=another")) == []
    assert await place_in_queue(site.tess, near, QueueFilter()) == (3, 6, ids(home)[1], unsure)
    assert (await place_in_queue(site.tess, held, QueueFilter())).next == appealed
    assert (await place_in_queue(site.tess, held, QueueFilter(need="held"))).next is None

    monkeypatch.setattr(queue, "PAGE_SIZE", 4)
    monkeypatch.setattr(class_queue, "ROWS", 4)
    in_chat = [await queue.review_queue(site.tess, site.classroom.id, page) for page in (0, 1)]
    assert [case.session.student_name for each in in_chat for case in each.cases] == order
    assert names(await tess.get(f"{home.path}?page=7")) == order[4:]

    everything = [f"{e}:{(await session_detail(site.tess, e)).version}" for e in ids(home)]
    assert "3 were left out" in (await tess.press("Accept all 3", seen=everything)).text
    await run_jobs(site.bot)
    assert names(await tess.get(home.path)) == ["Appeal", "Blank", "Flag"]
    history = (await session_detail(site.tess, near)).history
    assert [(e.kind, e.who) for e in history[1:]] == [("reviewed", "Tess"), ("released", "Tess")]


def ids(page):
    return [each["href"].split("/")[2] for each in page.soup.select("tbody th a")]


async def test_a_mark_near_the_pass_mark_is_queued_until_it_moves_away(site):
    terms = TERMS.model_copy(update={"scenario": "allergy-check-station"})
    site.assignment, _ = await set_assignment(site.tess, None, terms)
    session_id = await hand_in(site, site.student("Ana"))
    seen = []
    for criterion in (3, 4, 5, 6, 7, 9, 10):
        await override(site, session_id, 0, criterion)
        detail = await session_detail(site.tess, session_id)
        seen.append((detail.report.marking.mark, "near_pass" in detail.case.reasons))
    assert [is_near for _, is_near in seen] == [55 <= mark <= 65 for mark, _ in seen]
    assert [seen[0][1], any(each for _, each in seen), seen[-1][1]] == [False, True, False]


async def test_a_mark_from_before_the_upgrade_is_flagged_once_if_it_is_near(site, monkeypatch):
    terms = TERMS.model_copy(update={"scenario": "allergy-check-station"})
    site.assignment, _ = await set_assignment(site.tess, None, terms)
    near, far = [await hand_in(site, site.student(name)) for name in ("Near", "Far")]
    for criterion in (3, 4, 5, 6, 7, 9, 10):
        if "near_pass" not in (await session_detail(site.tess, near)).case.reasons:
            await override(site, near, 0, criterion)
    statements = []
    monkeypatch.setattr(v0005_console, "op", SimpleNamespace(execute=statements.append))
    v0005_console._near_pass()
    async with site.bot.database.write() as tx:
        await tx.execute(delete(FlagRow))
        await tx.execute(text(*statements))

    async def flags():
        async with site.bot.database.read() as tx:
            return {(e.session_id, e.settled_at is None) for e in await tx.scalars(select(FlagRow))}

    assert await flags() == {(near, False), (far, False)}
    await keep_house(site.bot)
    assert await flags() == {(near, True)}


async def test_a_search_ignores_accents_and_case_and_finds_no_hidden_name(site):
    await upload_roster(
        site.tess, None, "roster.csv", "Name,Student ID\nJosé Núñez,1001\n".encode()
    )
    jose = await hand_in(site, site.student("José Núñez"))
    tess = await site.visitor(site.tess)

    async def found(words):
        return names(await tess.get(f"/classes/{site.classroom.id}?state=all&search={words}"))

    for words in ("NUNEZ jo", "josé", jose):
        assert await found(words) == ["José Núñez"]
    for words in ("%25", "jose smith"):
        assert await found(words) == []
    await set_terms(site, anonymous=True)
    for words in ("nunez", "josé núñez", "1001"):
        assert await found(words) == []
        assert "Waiting 0 Released 0 All 0" in tess.page.text
    assert await found(jose[:6]) == [f"Anon {jose[:6].upper()}"]
    await release_report(site.tess, jose, 1)
    assert await found("nunez") == ["José Núñez"]


async def test_an_undo_leaves_no_trace_and_comes_too_late_once_reports_are_sent(site):
    ana = await flagged(site, "Ana", "disagreement", "invites")
    ben = await hand_in(site, site.student("Ben"))
    tess, before = await site.visitor(site.tess), await session_detail(site.tess, ana)
    home, told = tess.page, repr(site.chat.posted)
    assert "Tick the attempts" in (await accept_ticked(tess, home)).text

    accepted = await accept_ticked(tess, home, "Ana")
    assert "Tess accepted 1. Nothing goes to students for another 120 seconds" in accepted.text
    assert names(accepted) == ["Ben"]
    site.bot.database.clock.now += UNDO_TIME - timedelta(seconds=1)
    await run_jobs(site.bot, wait=False)
    assert "Back in the queue: 1. No student" in (await tess.press("Undo")).text
    await run_jobs(site.bot)
    assert (await session_detail(site.tess, ana), repr(site.chat.posted)) == (before, told)

    accepted = await tess.press("Accept all 2")
    assert "Nothing was accepted" in (await tess.press("Accept all 2", home)).text
    assert "2 to go" in (await tess.press("Send now", accepted)).text
    await run_jobs(site.bot, wait=False)
    assert [await is_released(site, each) for each in (ana, ben)] == [True, True]
    assert "nothing to undo" in (await tess.press("Undo", accepted)).text


async def test_what_arrives_or_changes_is_never_accepted_unseen(site):
    ana, ben, cai = [await hand_in(site, site.student(each)) for each in ("Ana", "Ben", "Cai")]
    tess = await site.visitor(site.tess)
    dan = await hand_in(site, student := site.student("Dan"))
    await override(site, ana, 1)
    assert "One was left out" in (await tess.press("Accept all 3")).text
    await override(site, ben, 1)
    assert sorted(names(await tess.get("/"))) == ["Ana", "Ben", "Dan"]

    # Another process than the one that took the form, as after a restart.
    await site.run_console_jobs()
    released = [await is_released(site, each) for each in (ana, ben, cai, dan)]
    assert released == [False, False, True, False]

    await tess.press("Accept all 3", await tess.get("/"))
    await set_terms(site, min_turns=5)
    await run_jobs(site.bot)
    assert not await is_released(site, dan)

    await set_terms(site, min_turns=1)
    await name_teachers(replace(site.tess, here=site.classroom), "dan", None)
    with pytest.raises(RefusalError, match="none_accepted"):
        await accept_grades(student, site.classroom.id, {dan: 1})
    assert await accept_grades(site.tess, site.classroom.id, {dan: 1}) == 1


async def test_attempts_that_have_no_grade_are_counted_and_can_be_ended(site):
    sessions = []
    for student in (site.student("Ana"), site.student("Ben")):
        sessions.append(await begin_attempt(student, site.assignment.id))
        await run_jobs(site.bot)
        await Exam.say(site, student, sessions[-1], LINE)
    await Exam.fail(site, sessions[0])
    tess = await site.visitor(site.tess)
    assert "Grading failed 1" in tess.page.text
    assert "One attempt is still under way" in tess.page.text
    failed = await tess.get(tess.page.soup.select_one("tbody a")["href"])
    assert failed.soup.select_one("a.primary")["href"] == f"/attempts/{sessions[0].id}/regrade"
    assert names(await tess.press("Close without a grade")) == []

    site.bot.database.clock.now = site.assignment.due_at + timedelta(hours=2)
    tess = await site.visitor(site.tess)
    assert "Not finished in time" in tess.page.text
    assert LINE in (await tess.get(tess.page.soup.select_one("tbody a")["href"])).text
    grading = await tess.press("Grade it as it is")
    assert "One conversation is being graded" in grading.soup.select_one("[data-working]").text
    await run_jobs(site.bot)
    assert names(await tess.get("/")) == ["Ben"]
    assert not tess.page.soup.select("[data-working]")
