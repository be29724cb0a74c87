import asyncio
import logging

import pytest

from bot.adapters.slack import SlackAdapter, connection
from bot.errors import RefusalError
from bot.i18n import Translator
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(connection, "WATCH_SECONDS", 0.01)


async def caught_up(router):
    return await asyncio.wait_for(router.catch_ups.get(), 20)


async def test_a_routine_refresh_is_followed_and_caught_up(app, slack, router, ana):
    await caught_up(router)
    await slack.refresh()
    assert await caught_up(router) == "slack"


async def test_an_outage_that_closes_the_http_session_is_recovered_from(app, slack, router, ana):
    await caught_up(router)
    await app.adapter._api.close()
    slack.fail("apps.connections.open", 503, "dropped", "internal_error")
    slack.drop_sockets()
    await caught_up(router)
    await app.do(ana.say("Back"))
    assert [each.text for each in router.received] == ["Back"]


async def test_a_failed_handshake_is_retried_at_a_new_address(app, slack, router, monkeypatch):
    monkeypatch.setattr(connection, "_HELLO_SECONDS", 0.2)
    await caught_up(router)
    slack.fail("socket", 503)
    slack.drop_sockets()
    await caught_up(router)
    assert slack.calls["apps.connections.open"] >= 3


@pytest.mark.parametrize(
    ("tokens", "named"),
    [(("xoxb-wrong", APP_TOKEN), "SLACK_BOT_TOKEN"), ((BOT_TOKEN, BOT_TOKEN), "SLACK_APP_TOKEN")],
)
async def test_a_bad_token_ends_the_run_and_is_named(slack, router, tokens, named):
    with pytest.raises(RefusalError) as raised:
        await SlackAdapter(router, *tokens, base_url=slack.base_url).run()
    assert named in raised.value.explain(Translator())


async def test_a_token_revoked_later_ends_the_run(app, slack):
    del slack.tokens[APP_TOKEN]
    slack.drop_sockets()
    with pytest.raises(RefusalError, match="bad_app_token"):
        await asyncio.wait_for(app.running, 20)


async def test_oauth_settings_in_the_environment_change_nothing(app, ana, monkeypatch, tmp_path):
    for name, value in {"SLACK_CLIENT_ID": "1.2", "SLACK_CLIENT_SECRET": "s"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("HOME", str(tmp_path))
    await app.restart()
    await app.do(ana.say("Hi"))
    assert (len(app.router.received), list(tmp_path.iterdir())) == (1, [])


async def test_stopping_finishes_what_was_acknowledged(app, router, ana):
    router.gate.clear()
    await ana.say("Keep this")
    asyncio.get_running_loop().call_later(0.02, router.gate.set)
    await app.stop()
    assert [each.text for each in router.received] == ["Keep this"]


async def test_no_log_holds_a_message_or_a_token(app, slack, ana, caplog):
    caplog.set_level(logging.DEBUG)
    await app.restart()
    slack.fail("chat.postMessage", "invalid_blocks")
    await app.do(ana.say("my secret"))
    await app.do(ana.command("/practice my secret"))
    await app.do(slack.send("interactive", {"type": "block_actions", "text": "my secret"}))
    assert "unexpected KeyError" in caplog.text
    assert not any(word in caplog.text for word in ("secret", BOT_TOKEN, APP_TOKEN))


@pytest.mark.parametrize("method", ["auth.test", "apps.connections.open"])
async def test_a_move_to_enterprise_or_an_unknown_refusal_is_waited_out(app, slack, router, method):
    await caught_up(router)
    slack.fail(method, "team_added_to_org", "org_login_required", "brand_new_error")
    slack.drop_sockets()
    assert await caught_up(router) == "slack"
