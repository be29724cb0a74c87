"""Every way in which a launch is refused. The operators' page lists the same reasons."""

import asyncio
import re
import time
from dataclasses import replace

import pytest

from bot.classroom.lms.registrations import add_lms, allow
from bot.i18n import catalogue
from bot.lti.names import CLAIM, DEEP_LINKING_CLAIM
from bot.store.courses import MemberRow, VisitRow
from tests.generated_docs import DOCS
from tests.lti.campus import KINDS, registration_of

ABSENT = object()
SETTINGS = f"{DEEP_LINKING_CLAIM}deep_linking_settings"


def claims(**changes):
    """Change a token's claims. A name that the token does not have is one of LTI's long ones."""

    def tamper(_header, said):
        for name, value in changes.items():
            name = name if name in said or name in ("azp", "nbf") else CLAIM + name
            said[name] = value(said) if callable(value) else value
            if value is ABSENT:
                del said[name]

    return tamper


def header(**changes):
    return lambda said, _claims: said.update(changes)


def from_now(seconds):
    return lambda _said: int(time.time()) + seconds


TAMPERED = [
    ("algorithm", header(alg="none")),
    ("algorithm", header(alg="HS256")),
    ("key", header(kid="another")),
    ("issuer", claims(iss="https://elsewhere.example")),
    ("issuer", claims(iss=ABSENT)),
    ("audience", claims(aud="another-tool")),
    ("audience", claims(azp="another-tool")),
    ("audience", claims(aud=lambda said: [said["aud"], "another-tool"], azp=ABSENT)),
    ("nonce", claims(nonce="another")),
    ("time", claims(exp=from_now(-120))),
    ("time", claims(exp=ABSENT)),
    ("time", claims(iat=from_now(600))),
    ("time", claims(nbf=from_now(600))),
    ("deployment", claims(deployment_id="another")),
    ("message", claims(version="1.1.0")),
    ("message", claims(message_type="LtiSubmissionReviewRequest")),
    ("message", claims(resource_link=ABSENT)),
    ("claims", claims(deployment_id=ABSENT)),
    ("claims", claims(roles="Instructor")),
    ("claims", lambda _header, said: said.update({SETTINGS: {"data": [[[]]]}})),
    ("no_user", claims(sub=ABSENT)),
    ("no_course", claims(context=ABSENT)),
    ("role", claims(roles=[])),
]
OTHERS = {
    "incomplete", "unregistered", "ambiguous", "lms_error", "state", "browser", "no_keys",
    "signature", "not_teacher", "return_address", "not_connected",
}  # fmt: skip


def is_helpful(browser, reason):
    opening = catalogue("en")[f"lms.launch.{reason}"].partition("{")[0]
    may_be_framed = "frame-ancestors *" in browser.page.headers["Content-Security-Policy"]
    return browser.reason == reason and opening.strip() in browser.page.text and may_be_framed


@pytest.mark.parametrize("kind", KINDS)
async def test_a_token_that_is_wrong_in_any_way_is_refused_and_leaves_nothing(campus):
    await campus.register()
    for reason, tamper in TAMPERED:
        campus.lms.tamper = tamper
        browser = await campus.launch(campus.teacher)
        assert is_helpful(browser, reason), (reason, browser.page.text)
    assert await campus.rows(MemberRow) == await campus.rows(VisitRow) == []

    # Within the leeway, and with a second audience that `azp` accounts for, it is good.
    campus.lms.tamper = claims(
        iat=from_now(30), azp=campus.lms.client_id, aud=["other", campus.lms.client_id]
    )
    assert (await campus.launch(campus.teacher)).page.status == 200


async def test_a_forged_or_broken_token_is_refused(campus):
    await campus.register()
    browser, lms = await campus.browser(), campus.lms
    first = (await browser.begin(lms.login(campus.teacher, campus.course)))["id_token"]
    for spoil in (
        lambda token: f"{token.rpartition('.')[0]}.{first.rpartition('.')[2]}",
        lambda token: token[:40],
        lambda _token: "W10.W10.W10",
        lambda _token: "é" * 10,
    ):
        fields = await browser.begin(lms.login(campus.teacher, campus.course))
        await browser.finish(fields | {"id_token": spoil(fields["id_token"])})
        assert is_helpful(browser, "signature"), browser.page.text


async def test_a_login_that_names_no_one_lms_is_refused(campus):
    browser, lms = await campus.browser(), campus.lms
    await browser.get("/lti/login")
    assert is_helpful(browser, "incomplete")
    asked = {"iss": lms.issuer, "login_hint": "1"}
    await browser.post("/lti/login", asked)
    assert is_helpful(browser, "unregistered")
    await campus.register()
    await browser.post("/lti/login", asked | {"client_id": "another"})
    assert is_helpful(browser, "unregistered")
    await add_lms(campus.database, replace(registration_of(lms), client_id="another"))
    await browser.post("/lti/login", asked)
    assert is_helpful(browser, "ambiguous")


async def test_state_and_nonce_are_spent_once_even_in_a_race(campus):
    await campus.register()
    browser, lms = await campus.browser(), campus.lms
    fields = await browser.begin(lms.login(campus.teacher, campus.course))
    pages = await asyncio.gather(*(browser.finish(fields) for _ in range(4)))
    assert sorted(each.status for each in pages) == [200, 400, 400, 400]
    await browser.finish(fields)
    assert is_helpful(browser, "state")

    # An old token under a new state.
    fresh = await browser.begin(lms.login(campus.teacher, campus.course))
    await browser.finish(fresh | {"id_token": fields["id_token"]})
    assert is_helpful(browser, "nonce")
    await browser.finish(fresh)
    assert is_helpful(browser, "state")

    slow = await browser.begin(lms.login(campus.teacher, campus.course))
    campus.clock.advance(minutes=11)
    await browser.finish(slow)
    assert is_helpful(browser, "state")
    await browser.get("/lti/launch")
    assert is_helpful(browser, "state")


async def test_a_launch_cannot_be_finished_in_another_browser(campus):
    await campus.register()
    mallory, victim = await campus.browser(), await campus.browser()
    fields = await mallory.begin(campus.lms.login(campus.teacher, campus.course))
    [proof] = [each.value for each in mallory.http.cookie_jar if "launch" in each.key]
    # Another site's form is not believed, whatever proof it has.
    page = await victim.finish(fields | {"proof": proof})
    assert (page.soup.select_one("[name=proof]")["value"], await campus.rows(VisitRow)) == ("", [])
    await victim.post("/lti/launch", fields)
    assert is_helpful(victim, "browser")


async def test_what_the_lms_itself_fails_at_is_named(campus):
    await campus.register()
    browser, lms = await campus.browser(), campus.lms
    start = lms.login(campus.teacher, campus.course)
    await browser.launch(replace(start, params=start.params | {"login_hint": "someone else"}))
    assert is_helpful(browser, "lms_error")
    assert "login_required" in browser.page.text
    lms.fail_next("jwks", 503)
    assert is_helpful(await campus.launch(campus.teacher), "no_keys")


async def test_its_keys_are_kept_and_fetched_again_once_for_an_unknown_one(campus):
    await campus.register()

    async def fetches_after_a_launch():
        await campus.launch(campus.teacher)
        return sum("jwks" in each.path for each in campus.lms.requests)

    assert [await fetches_after_a_launch() for _ in range(2)] == [1, 1]
    campus.lms.rotate_key()
    assert await fetches_after_a_launch() == 2
    assert len(await campus.rows(VisitRow)) == 3
    campus.lms.sign_with_unknown_key = True
    assert await fetches_after_a_launch() == 3
    assert len(await campus.rows(VisitRow)) == 3
    campus.clock.advance(hours=2)
    campus.lms.fail_next("jwks")
    assert (await campus.launch(campus.teacher)).page.status == 200


async def test_rights_come_from_the_course_alone(campus):
    await campus.register()
    course = campus.course
    ana = course.enrol("Ana", institution="instructor")
    assert is_helpful(await campus.launch(ana), "not_connected")
    assert await campus.rows(MemberRow) == []
    campus.lms.locale = "es"
    assert (await campus.launch(ana)).page.soup.html["lang"] == "es"
    campus.lms.locale = "en"
    await campus.link(campus.teacher, campus.tess)
    assert is_helpful(await campus.launch(ana, deep_link=True), "not_teacher")
    assert "To begin, link your chat account" in (await campus.launch(ana)).page.text
    for role, institution in ((None, "sysadmin"), ("observer", None), ("designer", "instructor")):
        person = course.enrol("Adam", role, institution=institution)
        assert is_helpful(await campus.launch(person), "role")


async def test_a_deep_link_is_answered_only_at_an_address_of_the_lms(campus):
    lms_id = await campus.register()
    for address, is_allowed in (("https://evil.example", False), ("https://own.example", True)):
        await allow(campus.database, lms_id, ["own.example"], [])
        back = {"deep_link_return_url": f"{address}/back"}
        campus.lms.tamper = lambda _header, said, back=back: said[SETTINGS].update(back)
        browser = await campus.launch(campus.teacher, deep_link=True)
        assert browser.page.status == 200 if is_allowed else is_helpful(browser, "return_address")


def test_the_table_lists_every_reason_and_each_is_tested():
    phrases = {key.rpartition(".")[2] for key in catalogue("en") if key.startswith("lms.launch.")}
    table = (DOCS / "operators" / "lti-launches.md").read_text("utf-8")
    assert set(re.findall(r"^\| `(\w+)` \|", table, re.MULTILINE)) == phrases
    assert {reason for reason, _ in TAMPERED} | OTHERS == phrases
