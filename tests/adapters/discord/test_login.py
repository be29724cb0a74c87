import discord
import pytest

from bot.adapters.discord import DiscordAdapter, adapter, check
from bot.chat.platform import MissingRightError
from tests.fakes.discord_api import INVITED, TOKEN, DiscordApi


@pytest.fixture
async def api():
    async with DiscordApi() as api:
        yield api


async def failures(token=TOKEN):
    return [f"{each.finding} {each.remedy}" for each in await check(token) if not each.passed]


async def test_a_bad_token_ends_the_run_before_the_gateway(api, router):
    with pytest.raises(MissingRightError, match="bad_token"):
        await DiscordAdapter(router, "wrong").run()
    assert api.identified == []


async def test_a_missing_intent_ends_the_run_without_using_up_a_login(api, router):
    api.flags = discord.ApplicationFlags()
    with pytest.raises(MissingRightError, match="no_content_intent"):
        await DiscordAdapter(router, TOKEN).run()
    assert api.identified == []


@pytest.mark.parametrize(("code", "phrase"), [(4014, "no_content_intent"), (4004, "bad_token")])
async def test_the_gateways_refusal_ends_the_run(api, router, code, phrase):
    api.close_codes = [code]
    with pytest.raises(MissingRightError, match=phrase):
        await DiscordAdapter(router, TOKEN).run()
    (identified,) = api.identified
    asked = discord.Intents(identified["intents"])
    assert (asked.message_content, asked.members, asked.presences) == (True, False, False)


async def test_an_outage_is_waited_out_with_ever_longer_pauses(api, router, monkeypatch, caplog):
    monkeypatch.setattr(adapter, "FIRST_PAUSE", 0.001)
    monkeypatch.setattr(adapter, "LONGEST_PAUSE", 0.004)
    api.outages, api.close_codes = 4, [4004]
    with pytest.raises(MissingRightError):
        await DiscordAdapter(router, TOKEN).run()
    pauses = [each.args[0] for each in caplog.records if "again in" in each.msg]
    assert pauses == [0.001, 0.002, 0.004, 0.004]


async def test_a_ready_bot_passes_with_a_word_on_the_optional_intent(api):
    api.public = False
    checks = await check(TOKEN)
    assert [each.passed for each in checks] == [True] * 4
    assert "switch on Server Members Intent" in checks[2].remedy


async def test_a_bot_that_anyone_can_invite_passes_with_a_warning(api):
    (warning,) = [each for each in await check(TOKEN) if "Public Bot" in each.remedy]
    assert warning.passed
    assert "at your expense" in warning.finding


@pytest.mark.parametrize("token", ["wrong", "two\nlines", "“curly”"])
async def test_a_bad_token_is_named_with_where_to_get_another(api, token):
    (failure,) = await failures(token)
    assert "Reset Token" in failure


async def test_each_thing_left_undone_in_the_portal_has_its_remedy(api):
    api.flags, api.servers, api.endpoint = discord.ApplicationFlags(), [], "https://x.test"
    intent, endpoint, invitation = await failures()
    assert "applications/123/bot, switch on Message Content Intent" in intent
    assert "Interactions Endpoint URL" in endpoint
    assert f"client_id=123&scope=bot+applications.commands&permissions={INVITED}" in invitation


async def test_a_missing_permission_is_named_unless_the_bot_is_an_administrator(api):
    short = INVITED - discord.Permissions(attach_files=True).value
    api.servers = [
        {"id": "1", "name": "School", "permissions": str(short)},
        {"id": "2", "name": "Club", "permissions": "8"},
    ]
    (failure,) = await failures()
    assert failure.startswith("In “School” the bot lacks: Attach Files.")


async def test_an_outage_is_not_blamed_on_the_token(api):
    api.outages = 1
    (failure,) = await failures()
    assert failure.startswith("Discord could not be asked.")


async def test_a_server_without_voice_messages_passes_with_a_note(api):
    api.servers[0]["permissions"] = str(INVITED - (1 << 46))
    note = (await check(TOKEN))[-1]
    assert note.passed
    assert "Send Voice Messages" in note.finding
    assert f"permissions={INVITED}" in note.remedy
