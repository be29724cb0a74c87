import asyncio

import pytest

from bot.adapters.slack import directory
from tests.fakes.slack import SlackUser


async def test_a_profile_is_fetched_once_for_several_clicks(app, slack, router, general):
    teacher = SlackUser(slack, "Inés", admin=True, locale="es-ES")
    await app.do(asyncio.gather(*(teacher.command("/saywell", general) for _ in range(3))))
    assert {(each.actor.is_admin, each.actor.locale) for each in router.received} == {
        (True, "es-ES")
    }
    assert slack.calls["users.info"] == 1


@pytest.mark.parametrize(
    ("is_confirmed", "has_scope", "email"),
    [(True, True, "ana@x.edu"), (False, True, ""), (True, False, "")],
)
async def test_an_email_is_known_only_if_slack_has_verified_it(
    app, slack, router, ana, is_confirmed, has_scope, email
):
    slack.users[ana.id]["profile"]["email"] = "ana@x.edu"
    slack.users[ana.id]["is_email_confirmed"] = is_confirmed
    if not has_scope:
        slack.scopes.remove("users:read.email")
    await app.do(ana.command("/saywell"))
    assert router.received[0].actor.email == email


async def test_clicks_past_the_rate_limit_of_profiles_are_all_answered(app, slack, general):
    slack.rate_limits = True
    students = [SlackUser(slack, f"Student {n}") for n in range(150)]
    await app.do(asyncio.gather(*(each.command("/saywell", general) for each in students)))
    assert [len(each.seen()) for each in students] == [1] * 150


async def test_a_profile_that_hangs_does_not_hold_up_the_click(app, router, ana, monkeypatch):
    monkeypatch.setattr(directory, "WAIT_SECONDS", 0.01)
    app.slack.fail("users.info", release := asyncio.Event())
    await app.do(ana.command("/saywell"))
    release.set()
    assert router.received[0].actor.name == "ana.ruiz"


async def test_an_old_profile_keeps_its_name_but_not_its_rank(app, slack, router, monkeypatch):
    monkeypatch.setattr(directory, "FRESH_SECONDS", 0)
    await app.restart()
    admin = SlackUser(slack, "Inés", admin=True)
    slack.fail("users.info", 503, after=1)
    await app.do(admin.command("/saywell"))
    await app.do(admin.command("/saywell"))
    actors = [(each.actor.name, each.actor.is_admin) for each in router.received]
    assert actors == [("Inés", True), ("Inés", False)]


async def test_a_large_class_is_listed_in_few_requests_without_bots(app, slack, general):
    slack.page_size = 100
    students = [SlackUser(slack, f"Student {n}") for n in range(250)]
    general.members.update(each.id for each in students)
    slack.users[students[0].id]["deleted"] = True
    members = await app.adapter.members(app.place(general))
    assert [each.name for each in members] == [each.name for each in students[1:]]
    assert (slack.calls["users.list"], slack.calls["users.info"]) == (3, 0)


async def test_joining_and_leaving_count_at_once(app, slack, general):
    bo, place = SlackUser(slack, "Bo"), app.place(general)
    assert await app.adapter.member(place, bo.id) is None
    await app.do(bo.join(general))
    assert (await app.adapter.member(place, bo.id)).name == "Bo"
    await app.do(bo.leave(general))
    assert await app.adapter.member(place, bo.id) is None


async def test_an_admin_of_another_workspace_is_none_here(app, slack, router, general):
    outsider, sister = (SlackUser(slack, n, workspace="other", admin=True) for n in ("Eve", "Sis"))
    slack.users[sister.id]["enterprise_user"] = {"teams": [sister.team, general.team]}
    for each in (outsider, sister):
        await app.do(each.command("/saywell", general))
    assert [each.actor.is_admin for each in router.received] == [False, True]
