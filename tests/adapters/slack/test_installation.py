import pytest

from bot.adapters.slack import check, manifest
from bot.commands import DECLARATIONS
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN
from tests.fakes.slack.limits import check_manifest


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_manifest_takes_no_reserved_name(language):
    described = manifest(DECLARATIONS, language=language)
    check_manifest(described)
    commands = {each["command"] for each in described["features"]["slash_commands"]}
    assert {"/practice", "/saywell"} <= commands


async def test_an_app_made_from_the_manifest_passes(slack):
    slack.scopes = set(manifest(())["oauth_config"]["scopes"]["bot"])
    checks = await check(BOT_TOKEN, APP_TOKEN, base_url=slack.base_url)
    assert [each.passed for each in checks] == [True] * 3


async def test_missing_scopes_are_listed(slack):
    slack.scopes -= {"files:read", "im:history"}
    checks = await check(BOT_TOKEN, APP_TOKEN, base_url=slack.base_url)
    [failed] = [each for each in checks if not each.passed]
    assert "files:read, im:history" in failed.finding
    assert "reinstall" in failed.remedy


async def test_swapped_tokens_are_both_named(slack):
    bot, app = await check(APP_TOKEN, BOT_TOKEN, base_url=slack.base_url)
    assert (bot.passed, app.passed) == (False, False)
    assert "xoxb-" in bot.remedy
    assert "xapp-" in app.remedy


async def test_a_workspace_that_refuses_uploads_is_pointed_out(slack):
    slack.upload_refusal = "file_uploads_disabled"
    checks = await check(BOT_TOKEN, APP_TOKEN, base_url=slack.base_url)
    [advice] = [each for each in checks if each.remedy]
    assert "without their page" in advice.finding
    assert "file_uploads_disabled" in advice.remedy
