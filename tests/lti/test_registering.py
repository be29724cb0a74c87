"""Registering an LMS, the keys, and keeping several LMSs apart."""

from dataclasses import replace

import pytest

from bot.chat.events import Place
from bot.classroom.classes.settings import name_teachers
from bot.classroom.lms.keys import public_keys, rotate_keys, signing_key
from bot.classroom.lms.links import ask_to_link
from bot.classroom.lms.registrations import add_lms, invite, registered, remove_lms
from bot.classroom.lms.upkeep import sweep_launches
from bot.errors import RefusalError
from bot.lti.addresses import origin_of, read_origins, usual_endpoints
from bot.lti.messages import course_role
from bot.store.courses import ColumnRow, CourseRow, MemberRow, VisitRow
from bot.store.lms import LoginRow, SigningKeyRow
from tests.fakes.lti import FakeLms
from tests.lti.campus import KINDS, Campus, registration_of
from tests.use_cases.stage import SCHOOL

ROLES = "http://purl.imsglobal.org/vocab/lis/v2/"


async def open_invitation(campus, code, lms=None):
    browser = await campus.browser()
    await browser.get((lms or campus.lms).registration_url(f"/lti/register/{code}"))
    return browser


@pytest.mark.parametrize("kind", KINDS)
async def test_a_code_registers_one_lms_which_then_gives_names_and_takes_marks(campus):
    code = await invite(campus.database, [campus.lms.origin])
    browser = await open_invitation(campus, code)
    assert campus.lms.requests == [], "a preview of the link must do nothing"
    assert (await browser.press("Register")).soup.select("[data-registered]")
    assert "has been used" in (await open_invitation(campus, code)).page.text

    # Canvas's answer has no deployment, so the first launch says which it is.
    [before] = await registered(campus.database)
    assert (before.lms.product, len(before.lms.deployments)) == (
        campus.lms.kind,
        0 if campus.lms.is_canvas else 1,
    )
    await campus.launch(campus.teacher, deep_link=True)
    assert (await registered(campus.database))[0].lms.deployments == (campus.lms.deployment_id,)

    campus.activity = campus.course.activity("Talk", {"saywell_assignment": campus.assignment.id})
    await campus.link(campus.teacher, campus.tess)
    person, ana = await campus.student("Ana Ruiz")
    await campus.hand_in(ana)
    await campus.run_jobs()
    assert (await campus.states(), campus.activity.grade(person)) == ({"Ana Ruiz": "sent"}, 60)
    assert campus.lms.refusals == []


async def test_a_code_is_for_its_own_lms_and_outlives_a_failure_but_not_three_days(campus):
    code = await invite(campus.database, [campus.lms.origin])
    async with FakeLms.running("moodle") as other:
        page = await (await open_invitation(campus, code, other)).press("Register")
        assert ("not one of its registered addresses" in page.text, other.requests) == (True, [])
    campus.lms.fail_next("registration", 503)
    browser = await open_invitation(campus, code)
    assert "busy" in (await browser.press("Register")).text
    assert "could not be read" in (await browser.press("Register", registration_token="a\nb")).text
    assert await registered(campus.database) == []
    assert "Paste it where" in (await browser.get(f"/lti/register/{code}")).text
    campus.clock.advance(days=3)
    assert "too old" in (await open_invitation(campus, code)).page.text
    assert "has been used" in (await open_invitation(campus, "made-up")).page.text


async def test_canvas_takes_the_json_configuration(campus):
    browser = await campus.browser()
    async with browser.http.get(f"{browser.address}/lti/canvas.json") as answer:
        campus.lms.install_from(await answer.json())
    await add_lms(campus.database, registration_of(campus.lms))
    await campus.link(campus.teacher, campus.tess)
    assert (await campus.add("25")).points == 25
    assert campus.lms.privacy == "public"
    with pytest.raises(RefusalError, match="already"):
        await add_lms(campus.database, replace(registration_of(campus.lms), keys_url="https://a.b"))


@pytest.mark.parametrize(
    ("product", "address", "issuer", "token_url"),
    [
        ("canvas", "School.instructure.com/login", "https://canvas.instructure.com", "https://sso.canvaslms.com/login/oauth2/token"),
        ("canvas", "https://a.beta.instructure.com", "https://canvas.beta.instructure.com", "https://sso.beta.canvaslms.com/login/oauth2/token"),
        ("canvas", "https://lms.example/", "https://canvas.instructure.com", "https://lms.example/login/oauth2/token"),
        ("moodle", "A.example/my/?lang=es", "https://a.example", "https://a.example/mod/lti/token.php"),
        ("moodle", "https://a.example/m/course/view.php?id=2", "https://a.example/m", "https://a.example/m/mod/lti/token.php"),
        ("moodle", "https://a.example/moodle/", "https://a.example/moodle", "https://a.example/moodle/mod/lti/token.php"),
    ],
)  # fmt: skip
def test_the_usual_endpoints_follow_from_an_address(product, address, issuer, token_url):
    found = usual_endpoints(product, address)
    assert (found["issuer"], found["token_url"]) == (issuer, token_url)


@pytest.mark.parametrize(
    "address",
    ["http://lms.example", "ftp://a.example", "https://u:p@a.example", "https://a;b", "https://", "https://a:x"],
)  # fmt: skip
def test_an_address_must_be_plain_and_secure(address):
    assert origin_of(address) is None
    with pytest.raises(RefusalError, match="bad_address"):
        read_origins([address])


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        ("membership#Instructor", "teacher"),
        ("membership/Instructor#TeachingAssistant", "teacher"),
        ("membership#Learner membership#Instructor", "teacher"),
        ("membership#Learner membership/Instructor#TeachingAssistant", "student"),
        ("institution/person#Instructor membership#Learner", "student"),
        ("institution/person#Instructor system/person#Administrator", "other"),
        ("membership#Mentor institution/person#Learner", "other"),
    ],
)
def test_only_a_role_in_the_course_counts(roles, role):
    assert course_role(tuple(ROLES + each for each in roles.split())) == role


async def test_a_key_is_made_on_first_use_and_its_private_half_is_never_published(database):
    [published] = (await public_keys(database))["keys"]
    assert published.keys() == {"kty", "n", "e", "kid", "alg", "use"}
    assert (await signing_key(database))["kid"] == published["kid"]


async def test_a_new_key_is_published_before_it_signs_and_the_old_one_after(campus):
    await campus.connect()
    person, ana = await campus.student("Ana")
    database, old = campus.database, (await signing_key(campus.database))["kid"]

    async def keys():
        published = [each["kid"] for each in (await public_keys(database))["keys"]]
        return old in published, len(published), (await signing_key(database))["kid"] == old

    await rotate_keys(database, at_once=False)
    assert await keys() == (True, 2, True)
    campus.clock.advance(minutes=61)
    assert await keys() == (True, 2, False)
    await campus.hand_in(ana)
    await campus.run_jobs()
    assert campus.activity.grade(person) == 60
    campus.clock.advance(minutes=60)
    assert await keys() == (False, 1, False)
    old = (await signing_key(database))["kid"]
    await rotate_keys(database, at_once=True)
    assert await keys() == (False, 1, False)


@pytest.mark.parametrize("kind", KINDS)
async def test_two_schools_see_nothing_of_each_other(campus, stack):
    """In Moodle their ids are all alike, and in Canvas their issuer is."""
    await campus.connect()
    person, ana = await campus.student("Ana")
    session = await campus.hand_in(ana)
    lms = await stack.enter_async_context(FakeLms.running(campus.lms.kind, host="localhost"))
    other = Campus(campus.site, lms, stack)
    await other.set_up(Place(SCHOOL, "sales"), "Tom")
    other_id = await other.register()

    # Tess teaches there too, and so could connect either class.
    other.site.people[other.classroom.place].append(campus.tess.actor)
    await name_teachers(other.tess, "tess", None)
    browser = await other.launch(other.teacher)
    with pytest.raises(RefusalError, match="class_taken"):
        await ask_to_link(campus.tess, browser.code, None, sure=True)
    browser = await other.link(other.teacher, replace(campus.tess, here=other.classroom))
    assert (await browser.press("Open the console")).path == f"/classes/{other.classroom.id}"
    for path in (f"/classes/{campus.classroom.id}/lms", f"/attempts/{session}"):
        assert (await browser.get(path)).status == 403
    assert (await browser.get("/")).path == f"/classes/{other.classroom.id}"

    picker = await other.launch(other.teacher, deep_link=True)
    theirs = {"assignment_id": campus.assignment.id, "title": "Mine"}
    assert (await picker.press("Add to the course", **theirs)).status == 403
    other.activity = other.course.activity("Copy", {"saywell_assignment": campus.assignment.id})
    namesake = await other.launch(other.course.enrol("Ana"))
    assert "leads to no assignment" in namesake.page.text
    assert "/saywell link" in namesake.page.text
    await campus.run_jobs()
    assert (campus.activity.grade(person), other.posts()) == (60, [])

    await remove_lms(campus.database, other_id)
    assert [each.class_id for each in await campus.rows(CourseRow)] == [campus.classroom.id]
    assert len(await campus.rows(ColumnRow)) == 1


async def test_what_has_expired_is_deleted_with_a_course_that_was_never_connected(campus):
    await campus.register()
    await campus.launch(campus.teacher)
    await (await campus.browser()).begin(campus.lms.login(campus.teacher, campus.course))
    tables = LoginRow, VisitRow, CourseRow, MemberRow, SigningKeyRow
    await sweep_launches(campus.site.bot)
    assert [len(await campus.rows(each)) for each in tables] == [1, 1, 1, 1, 1]
    campus.clock.advance(minutes=61)
    await sweep_launches(campus.site.bot)
    assert [len(await campus.rows(each)) for each in tables] == [0, 0, 0, 0, 1]
