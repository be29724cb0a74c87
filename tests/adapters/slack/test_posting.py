import asyncio

import pytest

from bot.adapters.slack import placeholders
from bot.chat.cards import Button, Card, File, heading, notice, quote
from bot.chat.events import Actor
from bot.chat.platform import MissingRightError, PlaceGoneError, PlatformBusyError
from bot.i18n import Translator
from tests.fakes.slack import SlackUser
from tests.fakes.slack.server import POSTS_IN_A_BURST
from tests.fakes.slack.world import words

REPORT = Card(
    tuple(b for n in range(6) for b in (heading(f"Part {n}"), quote(f"{n} said " * 400))),
    (Button("Share", "share?"),),
    files=(File("report.html", b"<p>Report</p>"),),
)
WHOLE = "\n".join(block.text for block in REPORT.blocks)


def contents(channel):
    messages = channel.messages.values()
    files = [file["name"] for message in messages for file in message.get("files", [])]
    return "\n".join(filter(None, map(words, messages))), files


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.001)


async def test_a_report_over_the_undocumented_total_arrives_whole(app, slack, ana):
    receipt = await app.post(ana.dm, REPORT)
    assert contents(ana.dm) == (WHOLE, ["report.html"])
    assert (len(receipt.message_ids), slack.refusals) == (3, [])


@pytest.mark.parametrize("total", [11_000, 4_000], ids=["whole pages", "pages split again"])
@pytest.mark.parametrize(
    ("method", "fault", "after"),
    [
        ("chat.postMessage", "lost", 1),
        ("chat.postMessage", "dropped", 2),
        ("chat.postMessage", 503, 0),
        ("upload", 500, 0),
        ("files.completeUploadExternal", "lost", 0),
    ],
)
async def test_a_resumed_post_adds_only_what_is_missing(app, ana, total, method, fault, after):
    app.slack.blocks_total, app.slack.page_size = total, 2
    app.slack.fail(method, fault, after=after)
    with pytest.raises(PlatformBusyError):
        await app.post(ana.dm, REPORT)
    await ana.say("Hello?")
    receipt = await app.post(ana.dm, REPORT, resumed=True)
    assert await app.post(ana.dm, REPORT, resumed=True) == receipt
    assert contents(ana.dm) == (WHOLE, ["report.html"])


async def test_another_cards_parts_and_files_are_not_mistaken_for_ours(app, ana):
    await app.post(ana.dm, REPORT, "first")
    await app.post(ana.dm, REPORT, "second", resumed=True)
    assert contents(ana.dm) == (f"{WHOLE}\n{WHOLE}", ["report.html"] * 2)


async def test_a_rate_limit_is_waited_out(app, slack, ana):
    slack.fail("chat.postMessage", 429, 429)
    await app.post(ana.dm, notice("Hi"))
    assert contents(ana.dm) == ("Hi", [])


async def test_an_edit_over_four_thousand_characters_is_accepted(app, ana):
    receipt = await app.post(ana.dm, notice("Grading…"))
    await app.adapter.edit(app.place(ana.dm), receipt.message_ids[0], notice("<&> " * 1500))
    assert contents(ana.dm) == ("<&> " * 1500, [])


@pytest.mark.parametrize(
    ("fault", "kind", "said"),
    [
        ("not_in_channel", MissingRightError, "/invite @Saywell"),
        ("restricted_action", MissingRightError, "Slack admin"),
        ("token_revoked", MissingRightError, "SLACK_BOT_TOKEN"),
        ("brand_new_error", MissingRightError, "brand_new_error"),
        ("is_archived", PlaceGoneError, "no longer there"),
        ("team_added_to_org", PlatformBusyError, "Try again"),
        ("org_login_required", PlatformBusyError, "Try again"),
        ("internal_error", PlatformBusyError, "Try again"),
    ],
)
async def test_each_failure_has_its_kind_and_remedy(app, slack, general, fault, kind, said):
    slack.fail("chat.postMessage", fault)
    with pytest.raises(kind) as raised:
        await app.post(general, notice("Hi"))
    assert said in raised.value.explain(Translator())


async def test_a_missing_scope_is_named(app, slack, ana):
    slack.scopes.remove("files:write")
    receipt = await app.post(ana.dm, REPORT)
    assert "files:write" in receipt.files_refused.explain(Translator("es"))


async def test_a_watched_room_in_a_private_channel_asks_for_an_invitation(app, slack, ana):
    origin = app.place(slack.channel("secret", private=True, with_bot=False))
    with pytest.raises(MissingRightError) as raised:
        await app.adapter.open_room(Actor(ana.id, "Ana"), origin, "Title", watched=True)
    assert "/invite @Saywell" in raised.value.explain(Translator())


async def test_a_quick_reply_needs_no_placeholder(app, slack, ana):
    app.adapter.show_typing(app.place(ana.dm))
    await app.post(ana.dm, notice("Hi"))
    await app.stop()
    assert slack.calls["chat.postMessage"] == 1


@pytest.fixture
async def typing(app, ana, monkeypatch):
    monkeypatch.setattr(placeholders, "DELAY_SECONDS", 0)
    app.adapter.show_typing(app.place(ana.dm))
    app.adapter.show_typing(app.place(ana.dm))
    await until(lambda: ana.dm.messages)


@pytest.mark.usefixtures("typing")
async def test_the_reply_stands_after_what_was_typed_under_the_placeholder(app, ana):
    await ana.say("One more thing")
    await app.post(ana.dm, notice("Reply"))
    await until(lambda: len(ana.dm.messages) == 2)
    assert [each["text"] for each in ana.dm.messages.values()] == ["One more thing", "Reply"]


@pytest.mark.usefixtures("typing")
async def test_stopping_removes_the_placeholder(app, ana):
    await app.stop()
    assert ana.dm.messages == {}


@pytest.mark.usefixtures("typing")
async def test_catching_up_removes_a_placeholder_that_was_left_behind(app, slack, ana):
    slack.fail("chat.delete", 503)
    await app.restart()
    assert len(ana.dm.messages) == 1
    assert await app.adapter.history(app.place(ana.dm), 0) == []
    await until(lambda: not ana.dm.messages)


async def test_no_more_placeholders_are_shown_than_can_be_deleted(app, slack, monkeypatch):
    monkeypatch.setattr(placeholders, "DELAY_SECONDS", 0)
    slack.rate_limits, slack.echoes = True, False
    rooms = [SlackUser(slack, f"Student {n}").dm for n in range(60)]
    for room in rooms:
        app.adapter.show_typing(app.place(room))
    await until(lambda: slack.calls["chat.postMessage"] >= placeholders.PER_MINUTE)
    await app.stop()
    assert (slack.calls["chat.delete"], slack.limited) == (placeholders.PER_MINUTE, {})
    assert not any(room.messages for room in rooms)


async def test_a_thread_gets_no_placeholder(app, slack, ana, general, monkeypatch):
    monkeypatch.setattr(placeholders, "DELAY_SECONDS", 0)
    parent = await ana.say("A thread", general)
    app.adapter.show_typing(app.place(general, parent["ts"]))
    app.adapter.show_typing(app.place(ana.dm))
    await until(lambda: ana.dm.messages)
    assert slack.calls["chat.postMessage"] == 1


async def test_a_crowded_channel_takes_its_posts_in_turn_after_one_refusal(app, slack, general):
    slack.rate_limits = True
    numbers = [str(n) for n in range(POSTS_IN_A_BURST + 2)]
    await asyncio.gather(*(app.post(general, notice(n), n) for n in numbers))
    assert contents(general) == ("\n".join(numbers), [])
    assert slack.limited.total() <= 1


async def test_an_upload_that_met_its_limit_is_resumed_without_reading_the_history(app, slack, ana):
    slack.exhaust("files.getUploadURLExternal", 60)
    with pytest.raises(PlatformBusyError):
        await app.post(ana.dm, REPORT)
    slack.rate_limits = False
    await app.post(ana.dm, REPORT, resumed=True)
    assert contents(ana.dm) == (WHOLE, ["report.html"])
    assert slack.calls["conversations.history"] == 0
