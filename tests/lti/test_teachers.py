"""A teacher's launch, deep linking and the roster."""

from datetime import datetime, timedelta

import pytest

from bot.classroom.assignments.manage import ChangedTerms, change_terms, terms_fingerprint
from bot.classroom.classes.settings import dismiss_teacher, name_teachers
from bot.classroom.gradebook.roster import upload_roster
from bot.classroom.lms.course import class_course, refresh_roster
from bot.classroom.lms.links import ask_to_link
from bot.errors import RefusalError
from bot.lti import http
from bot.lti.names import SCOPES
from bot.store.assignments import AssignmentRow
from bot.store.courses import CourseRow, MemberRow
from bot.store.rosters import RosterRow
from tests.fakes.lti import FakeLms
from tests.lti.campus import KINDS

IN_A_TAB = {"Sec-Fetch-Dest": "document"}


async def read_roster(campus):
    await refresh_roster(campus.tess, campus.classroom.id)
    await campus.run_jobs()
    return (await class_course(campus.tess, campus.classroom.id))[1]


async def test_a_course_is_connected_only_by_someone_who_teaches_on_both_sides(campus):
    await campus.register()
    browser = await campus.launch(campus.teacher, **IN_A_TAB)
    with pytest.raises(RefusalError, match="teachers_only"):
        await ask_to_link(campus.in_chat("Ana"), browser.code, None, sure=True)
    await ask_to_link(campus.tess, browser.code, None, sure=True)
    assert "will be connected to the class general" in (await browser.press("I have")).text
    assert [each.class_id for each in await campus.rows(CourseRow)] == [None]
    await browser.press("Yes, link it")
    await campus.run_jobs()
    assert "now connected to Nursing 101" in campus.told("general")

    campus.activity = await campus.add()
    browser = await campus.launch(campus.teacher, **IN_A_TAB)
    assert browser.page.path == f"/assignments/{campus.assignment.id}"
    assert browser.page.headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")


@pytest.mark.parametrize("kind", KINDS)
async def test_a_second_teacher_needs_both_roles_and_loses_the_console_with_either(campus):
    await campus.connect()
    person, tom = campus.course.enrol("Tom", "ta"), campus.in_chat("Tom")
    with pytest.raises(RefusalError, match="not_its_teacher"):
        await campus.link(person, tom)
    await name_teachers(campus.tess, "tom", None)
    browser = await campus.link(person, tom)
    await read_roster(campus)
    here = (await browser.press("Open the console")).path
    assert browser.page.status == 200

    await dismiss_teacher(campus.tess, "tom")
    assert (await browser.get(here)).status == 403
    assert "does not teach" in (await campus.launch(person, **IN_A_TAB)).page.text
    await name_teachers(campus.tess, "tom", None)
    campus.course.drop(person)
    await read_roster(campus)
    assert (await browser.get(here)).status == 401


async def test_a_student_of_the_course_gets_no_console_though_they_teach_in_chat(campus):
    await campus.connect()
    browser = await campus.link(campus.course.enrol("Test Student"), campus.tess)
    ticket = browser.page.soup.select_one("[name=ticket]")["value"]
    for action in ("console", "new"):
        assert (await browser.post(f"/lti/visit/{action}", {"ticket": ticket})).status == 403


@pytest.mark.parametrize("kind", KINDS)
async def test_deep_linking_makes_an_assignment_with_its_column_and_points(campus):
    await campus.connect()
    browser = await campus.launch(campus.teacher, deep_link=True)
    await browser.press("Make a new assignment")
    terms = {"scenario": "allergy-check-station", "attempts": 1}
    page = await browser.press("Set", due="yesterday or so", **terms)
    assert (page.status, page.soup.select_one("[name=attempts]")["value"]) == (422, "1")
    for _ in ("pressed", "reloaded"):
        await browser.press("Set", page, due=f"{campus.assignment.due_at:%Y-%m-%dT%H:%M}", **terms)
    page = await browser.press("Add to the course", title="OSCE 1", points="lots")
    assert (page.status, page.soup.select_one("[name=title]")["value"]) == (422, "OSCE 1")
    await browser.press("Add to the course", points="12,5")
    await browser.hand_back()
    [made] = await campus.rows(AssignmentRow, scenario_id="allergy-check-station")
    activity = campus.course.activities[-1]
    assert (activity.title, activity.points) == ("OSCE 1", 12.5)
    assert (activity.custom, campus.lms.refusals) == ({"saywell_assignment": made.id}, [])


async def test_a_due_date_that_moves_here_moves_in_canvas(campus):
    await campus.connect()
    assignment = campus.assignment
    assert datetime.fromisoformat(campus.activity.submission["endDateTime"]) == assignment.due_at
    later = assignment.due_at + timedelta(days=2)
    terms = ChangedTerms(
        due=f"{later:%Y-%m-%d %H:%M}", attempts=3, counts="best", min_turns=1, min_coverage=0
    )
    await change_terms(campus.tess, assignment.id, terms, terms_fingerprint(assignment))
    await campus.run_jobs()
    fields = campus.activity.column.fields
    assert (datetime.fromisoformat(fields["endDateTime"]), fields["label"]) == (later, "Hard talk")


@pytest.mark.parametrize("kind", KINDS)
async def test_the_roster_is_read_in_pages_and_follows_the_course(campus):
    people = [campus.course.enrol(f"Pupil {n:03}", sis_id=f"{n:04}") for n in range(120)]
    await campus.connect()
    assert (await class_course(campus.tess, campus.classroom.id))[1].students == 120
    await campus.link(people[7], campus.in_chat("Seven"))
    [held] = await campus.rows(RosterRow, student_id="seven")
    assert (held.name, held.number) == ("Pupil 007", "0007")

    for each in people[7:10]:
        campus.course.drop(each)
    assert (await read_roster(campus)).students == 117
    assert len(await campus.rows(RosterRow)) == 118, "a row that somebody holds stays"


@pytest.mark.parametrize("kind", KINDS)
async def test_everything_works_with_no_names_and_no_emails(campus):
    campus.lms.privacy = "anonymous"
    other = campus.course.enrol("Ben Hidden", email="ben@example.edu")
    await campus.connect()
    person, ana = await campus.student("Ana Hidden")
    await campus.hand_in(ana)
    await campus.run_jobs()
    nameless = f"Student …{other.sub[-8:]}"
    assert await campus.states() == {"Ana": "sent", nameless: "waiting unlinked"}
    assert (campus.activity.grade(person), await campus.rows(RosterRow)) == (60, [])


async def test_an_uploaded_roster_is_kept_and_not_doubled(campus):
    sheet = 'Name,Student ID,Section\n"Ruiz, Ana",1,A\nBen Cole,2,B\nCy Dent,3,B\n'
    await upload_roster(campus.tess, None, "roster.csv", sheet.encode())
    ana = campus.course.enrol("Ana Ruiz", sis_id="1")
    campus.course.enrol("Cole Ben", email="ben@example.edu")
    campus.course.enrol("Di Ekdal", sis_id="4")
    # Two who give one id: either may have typed it in.
    twins = [campus.course.enrol(name, sis_id="3") for name in ("Cy Dent", "Mal Lory")]
    await campus.connect()
    await campus.link(ana, campus.in_chat("Ana"))
    await campus.link(twins[1], campus.in_chat("Mal"))
    assert {(e.name, e.section, e.student_id) for e in await campus.rows(RosterRow)} == {
        ("Ruiz, Ana", "A", "ana"),
        ("Ben Cole", "B", None),
        ("Cy Dent", "B", None),
        ("Di Ekdal", "", None),
    }
    for each in list(campus.course.roles):
        campus.course.drop(each)
    await read_roster(campus)
    assert {e.name for e in await campus.rows(RosterRow)} == {"Ruiz, Ana", "Ben Cole", "Cy Dent"}


@pytest.mark.parametrize("cut", ["from the start", "later"])
async def test_an_upload_gives_linked_students_their_rows_though_no_roster_can_be_read(campus, cut):
    if cut == "from the start":
        campus.lms.allowed_scopes.remove(SCOPES["roster"])
    await campus.connect()
    await campus.student("Ana Ruiz", sis_id="1")
    if cut == "later":
        campus.lms.allowed_scopes.remove(SCOPES["roster"])
    for row in ("Ben Cole,2", "Ana Ruiz,1"):
        await upload_roster(campus.tess, None, "roster.csv", f"Name,Student ID\n{row}\n".encode())
        await campus.run_jobs()
    assert [each.student_id for each in await campus.rows(RosterRow)] == ["ana"]
    assert not (await class_course(campus.tess, campus.classroom.id))[1].is_reading


async def test_a_row_that_two_students_fit_by_different_ids_goes_to_neither(campus):
    sheet = b"Name,Student ID,Email\nAna Ruiz,1,ana@example.edu\n"
    await upload_roster(campus.tess, None, "roster.csv", sheet)
    campus.course.enrol("Ana Ruiz", email="ana@example.edu")
    await campus.connect()
    await campus.student("Mal Lory", sis_id="1")
    assert [each.student_id for each in await campus.rows(RosterRow)] == [None]


async def test_canvas_can_send_the_name_of_a_variable_for_a_student_number(campus):
    await campus.connect()
    for name in ("Ana", "Ben"):
        person = campus.course.enrol(name, email=f"{name}@example.edu", sis_id="$Person.sourcedId")
        await campus.link(person, campus.in_chat(name))
    assert {(e.student_id, e.number) for e in await campus.rows(RosterRow)} == {
        ("ana", ""),
        ("ben", ""),
    }


@pytest.mark.parametrize("kind", KINDS)
async def test_a_teacher_who_becomes_a_student_loses_the_console(campus):
    await campus.connect()
    browser = await campus.launch(campus.teacher, **IN_A_TAB)
    campus.course.enrol(campus.teacher, "learner")
    await read_roster(campus)
    assert (await browser.get("/")).status == 401


async def test_a_teacher_is_warned_of_an_activity_that_has_no_assignment(campus):
    await campus.connect()
    browser = await campus.launch(campus.teacher, campus.course.activity("Empty"), **IN_A_TAB)
    assert "will get no marks" in browser.page.text


async def test_a_roster_that_cannot_be_read_whole_changes_nothing_and_says_why(campus, monkeypatch):
    campus.course.enrol("Ana")
    await campus.connect()
    lms = campus.lms
    async with FakeLms.running("moodle") as stranger:
        for spoil, reason in (
            (lambda: lms.next_page_at(stranger.jwks_url), "foreign_address"),
            (lambda: lms.next_page_at("http://lms.example/2"), "insecure_address"),
            (lambda: lms.next_page_at("http://["), "unreadable"),
            (lambda: lms.redirect("members", stranger.jwks_url), "refused"),
            (lambda: lms.oversize("members", http.MAX_BYTES), "too_large"),
            (lambda: lms.allowed_scopes.remove(SCOPES["roster"]), "scope_roster"),
        ):
            spoil()
            course = await read_roster(campus)
            assert (course.problem[0], course.students, stranger.requests) == (reason, 1, [])
            lms.heal()
    tess = await campus.site.visitor(campus.tess)
    assert (
        "read the list of members" in (await tess.get(f"/classes/{campus.classroom.id}/lms")).text
    )

    lms.allowed_scopes.add(SCOPES["roster"])
    monkeypatch.setattr(http, "SECONDS", 0.2)
    lms.stall("members")
    await refresh_roster(campus.tess, campus.classroom.id)
    await campus.run_jobs(wait=False)
    assert (await class_course(campus.tess, campus.classroom.id))[1].problem[0] == "busy"
    monkeypatch.undo()
    lms.heal()
    await campus.run_jobs()
    assert (await class_course(campus.tess, campus.classroom.id))[1].problem is None


async def test_disconnecting_deletes_the_links_and_ends_a_sign_in_from_the_course(campus):
    await campus.connect()
    campus.course.enrol("Ben", sis_id="2")
    person, ana = await campus.student("Ana", sis_id="1")
    session = await campus.hand_in(ana)
    await read_roster(campus)
    browser = await campus.launch(campus.teacher, **IN_A_TAB)
    assert (
        "by themselves" in (await browser.get(f"/assignments/{campus.assignment.id}/export")).text
    )
    await browser.get(f"/classes/{campus.classroom.id}/lms")
    assert "The course is disconnected" in (await browser.press("Disconnect it")).text
    assert ((await browser.get("/")).status, await campus.rows(MemberRow)) == (401, [])
    assert [each.name for each in await campus.rows(RosterRow)] == ["Ana"]
    await campus.override(session, 5)
    await campus.run_jobs()
    assert campus.activity.grade(person) == 60
