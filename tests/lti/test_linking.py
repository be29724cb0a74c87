"""A student's page, and linking a chat account."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import update

from bot.chat.events import Place
from bot.classroom.assignments.extensions import Extension, grant_extension
from bot.classroom.gradebook.claims import claim_row
from bot.classroom.lms.links import ask_to_link
from bot.classroom.lms.overview import resend_marks
from bot.classroom.lms.unlinking import own_links, undo_own_link
from bot.classroom.privacy.erasure import erase_own_data
from bot.classroom.privacy.export import export_own_data
from bot.errors import RefusalError
from bot.practice.start import begin_attempt
from bot.store.courses import MemberRow, SentMarkRow
from bot.store.rosters import RosterRow
from bot.store.schema import metadata
from tests.lti.campus import LINE
from tests.use_cases.stage import SCHOOL


@pytest.fixture
async def campus(campus):
    await campus.connect()
    return campus


async def linked(campus):
    return {each.name: each.user_id for each in await campus.rows(MemberRow, role="student")}


async def test_a_student_goes_from_the_task_to_a_link_an_attempt_and_their_report(campus):
    person, ana = campus.course.enrol("Ana <b>Ruiz"), campus.in_chat("Ana")
    browser = await campus.launch(person)
    due = f"{campus.assignment.due_at:%b %Y, %H:%M}"
    assert [each in browser.page.text for each in ("Your task", due, "To begin")] == [True] * 3
    policy = browser.page.headers["Content-Security-Policy"]
    assert policy.endswith(f"frame-ancestors {campus.lms.origin}")

    # Typing the code links nothing, and neither does confirming in chat alone.
    offer = await ask_to_link(ana, f" {browser.code.lower()} ", None, sure=False)
    assert (offer.name, offer.course) == ("Ana <b>Ruiz", "Nursing 101")
    assert "has not seen your code" in (await browser.press("I have typed it")).text
    await ask_to_link(ana, offer.code, None, sure=True)
    assert await linked(campus) == {"Ana <b>Ruiz": None}
    assert "“Ana” has typed your code" in (await browser.press("I have typed it")).text
    assert "Your chat account is linked" in (await browser.press("Yes, link it")).text
    await campus.run_jobs()
    assert "now linked in Nursing 101" in campus.told("ana")

    def way_in():
        return browser.page.soup.select_one("a.primary")["href"]

    browser = await campus.launch(person)
    assert way_in().startswith("https://chat.example/general//"), "the assignment's own card"
    assert not way_in().endswith("/")
    session = await begin_attempt(ana, campus.assignment.id)
    browser = await campus.launch(person)
    assert way_in() == f"https://chat.example/general/{session.room.thread}/"


async def test_a_report_is_shown_once_released_and_to_its_student_alone(campus):
    (person, ana), (other, _) = await campus.student("Ana"), await campus.student("Ben")
    session = await campus.hand_in(ana, released=False)
    browser = await campus.launch(person)
    assert "will be here once it is released" in browser.page.text

    async def ask(browser):
        ticket = browser.page.soup.select_one("[name=ticket]")["value"]
        page = await browser.post("/lti/visit/report", {"ticket": ticket, "session_id": session})
        return LINE in page.body.decode()

    assert not await ask(browser)
    await campus.release(session)
    assert LINE in (await (await campus.launch(person)).press("Read your report")).body.decode()
    assert not await ask(await campus.launch(other))
    browser = await campus.launch(person)
    campus.clock.advance(minutes=61)
    assert not await ask(browser)
    assert "open for too long" in browser.page.text


async def test_the_page_has_the_students_own_terms_and_gives_nothing_away_early(campus):
    person, _ = await campus.student("Ana")
    later = campus.assignment.due_at + timedelta(days=3)
    extension = Extension(student="ana", due=f"{later:%Y-%m-%d %H:%M}")
    await grant_extension(campus.tess, campus.assignment.id, extension)
    page = (await campus.launch(person)).page
    assert f"{later.day} {later:%b %Y}" in page.text
    task = page.soup.select_one(".task").text

    opens = f"{campus.clock() + timedelta(days=1):%Y-%m-%d %H:%M}"
    for terms, words in (({"minutes": 10}, "against the clock"), ({"opens": opens}, "opens")):
        await campus.assign(**terms)
        page = (await campus.launch(person, await campus.add(title=words))).page
        assert (words in page.text, task[:30] in page.text) == (True, False)
    campus.lms.locale = "es-MX"
    assert (await campus.launch(person)).page.soup.html["lang"] == "es"


async def test_a_code_is_short_lived_and_for_one_member_of_the_class(campus):
    person, ana, ben = campus.course.enrol("Ana"), campus.in_chat("Ana"), campus.in_chat("Ben")
    outsider = campus.site.join(Place(SCHOOL, "sales"), "Olga", campus.site.bot)
    browser = await campus.launch(person)
    first = browser.code
    assert (await campus.launch(person)).code == first
    with pytest.raises(RefusalError, match="not_in_class"):
        await ask_to_link(outsider, first, None, sure=True)

    # Ben has read it over her shoulder.
    await ask_to_link(ben, first, None, sure=True)
    with pytest.raises(RefusalError, match="no_such_code"):
        await ask_to_link(ana, first, None, sure=True)
    asking = await browser.press("I have typed it")
    await browser.press("No, give me a new code")
    assert browser.code != first
    await ask_to_link(ana, browser.code, None, sure=True)
    assert "run out" in (await browser.press("Yes, link it", asking)).text

    campus.clock.advance(minutes=11)
    assert "run out" in (await browser.press("Yes, link it")).text
    code = browser.code
    campus.clock.advance(minutes=11)
    with pytest.raises(RefusalError, match="no_such_code"):
        await ask_to_link(ana, code, None, sure=True)
    assert await linked(campus) == {"Ana": None}


async def test_one_chat_account_is_one_student_and_a_typed_id_proves_nothing(campus):
    _, ana = await campus.student("Ana")
    browser = await campus.launch(campus.course.enrol("Ben", sis_id="7"))
    with pytest.raises(RefusalError, match="account_taken"):
        await ask_to_link(ana, browser.code, None, sure=True)
    # Nor once she has become an observer.
    async with campus.database.write() as tx:
        await tx.execute(update(MemberRow).filter_by(user_id="ana").values(role="other"))
    with pytest.raises(RefusalError, match="account_taken"):
        await ask_to_link(ana, browser.code, None, sure=True)
    with pytest.raises(RefusalError, match="instead_of_claim"):
        await claim_row(campus.in_chat("Ben"), None, "7")


@pytest.mark.parametrize("terms", [{"free_practice": False}, {"minutes": 10}])
async def test_an_exam_cannot_be_rehearsed_from_a_second_chat_account(campus, terms):
    exam = await campus.assign(**terms)
    await campus.launch(campus.teacher, await campus.add(title="Exam"))
    (_, ana), alias = await campus.student("Ana"), campus.in_chat("Alias")
    await begin_attempt(ana, exam.id, sure=True)
    with pytest.raises(RefusalError, match="before_exam"):
        await begin_attempt(alias, exam.id, sure=True)
    await grant_extension(campus.tess, exam.id, Extension(student="alias", extra_attempts=1))
    assert (await begin_attempt(alias, exam.id, sure=True)).purpose == "assignment"


async def test_an_exam_that_is_deleted_from_the_course_needs_no_link(campus):
    exam = await campus.assign(free_practice=False)
    await campus.launch(campus.teacher, activity := await campus.add(title="Exam"))
    campus.course.delete(activity)
    await resend_marks(campus.tess, exam.id, (), {})
    await campus.run_jobs()
    assert (await begin_attempt(campus.in_chat("Ana"), exam.id, sure=True)).purpose == "assignment"


async def test_a_form_from_another_site_cannot_use_a_ticket(campus):
    browser = await campus.launch(campus.teacher)
    ticket = browser.page.soup.select_one("[name=ticket]")["value"]
    url, foreign = f"{browser.address}/lti/visit/console", {"Origin": "https://evil.example"}
    async with browser.http.post(url, data={"ticket": ticket}, headers=foreign) as answer:
        assert (answer.status, "sign-in" in str(answer.cookies)) == (422, False)


async def test_a_link_that_is_undone_before_any_attempt_can_simply_be_made_again(campus):
    person, ana = await campus.student("Ana", email="ana@example.edu")
    [link] = await own_links(ana)
    with pytest.raises(RefusalError, match="undone_already"):
        await undo_own_link(campus.in_chat("Ben"), link.member_id)
    await undo_own_link(ana, link.member_id)
    assert [each.student_id for each in await campus.rows(RosterRow)] == [None]
    await campus.link(person, ana)
    await campus.hand_in(ana)
    await campus.run_jobs()
    assert campus.activity.grade(person) == 60


@pytest.mark.parametrize("moved", ["the work to a friend", "the student to a fresh account"])
async def test_after_an_attempt_a_new_link_sends_nothing_until_a_teacher_confirms_it(campus, moved):
    person, ana = await campus.student("Ana")
    session = await campus.hand_in(ana)
    await campus.run_jobs()
    await (await campus.launch(person)).press("Undo the link")
    if "friend" in moved:
        await campus.link(other := campus.course.enrol("Ben"), ana)
    else:
        await campus.link(other := person, again := campus.in_chat("Anna"))
        session = await campus.hand_in(again)
    await campus.override(session, 5)
    await campus.run_jobs()
    assert (await campus.states())[other.name] == "waiting in_doubt"
    assert (len(campus.posts()), campus.activity.grade(person)) == (1, 60)
    assert "undone after marks had been sent" in campus.told("tess")
    assert "until you confirm the new link" in campus.told("tess")

    tess = await campus.site.visitor(campus.tess)
    await tess.get(f"/classes/{campus.classroom.id}/lms")
    await tess.press("Confirm")
    await campus.run_jobs()
    assert (campus.activity.grade(other), campus.activity.attempts(other)) == (72, 1)


async def test_erasure_removes_the_link_and_clears_no_grade_and_is_no_way_round(campus):
    person, ana = await campus.student("Anastasia Ruiz", email="stasia@example.edu")
    await campus.hand_in(ana)
    await campus.run_jobs()
    own = json.loads((await export_own_data(ana))[1])
    assert [each["sub"] for each in own["lms_links"]] == [person.sub]
    assert [each["mark"] for each in own["lms_marks"]] == [60]

    browser = await campus.launch(person)
    await erase_own_data(replace(ana, members={}), is_sure=True)
    await campus.run_jobs()
    async with campus.database.read() as tx:
        stored = str([(await tx.execute(each.select())).all() for each in metadata.sorted_tables])
    assert ("Ruiz" in stored, "stasia@" in stored) == (False, False)
    assert (await campus.rows(SentMarkRow), await own_links(ana)) == ([], ())
    assert "open for too long" in (await browser.press("Read your report")).text
    assert campus.activity.grade(person) == 60

    await campus.link(person, campus.in_chat("Fresh"))
    assert await campus.states() == {"Anastasia Ruiz": "waiting in_doubt"}
