import asyncio
import json
import os
import ssl
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import aiohttp
import pytest
from dotenv import dotenv_values
from typer.testing import CliRunner

from bot.cli import app, checkup
from bot.cli.settings import Settings
from bot.i18n import Translator
from tests.cli.process import free_port
from tests.fakes.anthropic_api import KEY, AnthropicApi
from tests.fakes.discord_api import TOKEN, DiscordApi
from tests.fakes.openai_api import OpenAiApi
from tests.fakes.slack import APP_TOKEN, BOT_TOKEN, FakeSlack
from tests.fakes.speech_server import SpeechServer

ENV = Path(".env")
DISCORD, SLACK, BOTH, TERMINAL = CLAUDE, SERVER, EMBEDDED, _ = AGAIN, RETYPE, KEEP, SKIP = "1234"


@pytest.fixture(autouse=True)
async def peers(tmp_path, monkeypatch):
    """An empty folder, and an environment in which every service is on loopback."""
    monkeypatch.chdir(tmp_path)
    # Or doctor would try whatever speech model this machine has downloaded.
    monkeypatch.setattr("huggingface_hub.constants.HF_ASSETS_CACHE", str(tmp_path / "assets"))
    async with DiscordApi() as discord, FakeSlack() as slack, AnthropicApi() as claude:
        environment = {
            "SAYWELL_HOME": str(tmp_path / "home"),
            "SLACK_API_URL": slack.base_url,
            "ANTHROPIC_BASE_URL": claude.url,
        }
        with patch.dict(os.environ, environment, clear=True):
            yield SimpleNamespace(discord=discord, slack=slack, claude=claude)


async def saywell(command, *typed):
    with patch.dict(os.environ):
        lines = "".join(f"{line}\n" for line in typed)
        return await asyncio.to_thread(CliRunner().invoke, app, [command], lines)


async def test_setup_writes_what_doctor_then_passes_and_shows_no_secret():
    ENV.write_text("# ours\nSAYWELL_TEACHERS=1,2\nDISCORD_TOKEN=old")
    result = await saywell("setup", BOTH, f' "{TOKEN}" ', BOT_TOKEN, APP_TOKEN, CLAUDE, KEY, "2")
    assert result.exit_code == 0
    assert ENV.read_text().startswith(f"# ours\nSAYWELL_TEACHERS=1,2\nDISCORD_TOKEN={TOKEN}\n")
    assert ENV.stat().st_mode & 0o777 == 0o600
    assert dotenv_values(ENV)["SAYWELL_PUBLIC_URL"] == "http://127.0.0.1:8080"
    ENV.write_text(ENV.read_text().replace("8080", str(free_port())))
    manifest, _ = json.JSONDecoder().raw_decode(result.output[result.output.index("{\n") :])
    assert manifest["features"]["slash_commands"][0]["command"] == "/practice"
    doctor = await saywell("doctor")
    assert (doctor.exit_code, doctor.output.count("is not set up")) == (0, 0)
    assert "The model anthropic:" in doctor.output
    assert "The web console will be at http://127.0.0.1:" in doctor.output
    shown = result.output + doctor.output
    assert [secret for secret in (TOKEN, BOT_TOKEN, APP_TOKEN, KEY) if secret in shown] == []


async def test_setup_takes_a_second_token_and_waits_for_the_invitation(peers):
    servers, peers.discord.servers = peers.discord.servers, []
    peers.discord.on_listing = lambda: setattr(peers.discord, "servers", servers)
    result = await saywell("setup", "9", DISCORD, "", "wrong", RETYPE, TOKEN, AGAIN, EMBEDDED, "")
    steps = ("from 1 to 4", "refused the token", "oauth2/authorize", "in “School”", "saywell serve")
    positions = [result.output.index(step) for step in steps]
    assert positions == sorted(positions)
    assert dotenv_values(ENV)["DISCORD_TOKEN"] == TOKEN
    assert dotenv_values(ENV)["SAYWELL_MODEL"].startswith("local:")


async def test_setup_takes_only_a_safe_address_for_the_console_and_then_keeps_it():
    first, address = (DISCORD, TOKEN, EMBEDDED), "https://saywell.example"
    result = await saywell("setup", *first, "3", "http://saywell.example", RETYPE, "3", address)
    assert "must begin with https://" in result.output
    assert (await saywell("setup", *first, "", "")).exit_code == 0
    assert dotenv_values(ENV)["SAYWELL_PUBLIC_URL"] == address


async def test_a_skipped_part_saves_nothing_and_a_kept_one_is_saved_as_typed():
    result = await saywell("setup", SLACK, "xoxb-no", "xapp-no", SKIP, CLAUDE, "odd #key", KEEP)
    assert set(dotenv_values(ENV)) == {"ANTHROPIC_API_KEY", "SAYWELL_MODEL"}
    assert dotenv_values(ENV)["ANTHROPIC_API_KEY"] == "odd #key"
    assert "saywell practice" in result.output


async def test_stopping_halfway_keeps_the_finished_parts_and_warns_of_the_shell():
    os.environ["DISCORD_TOKEN"] = "from-the-shell"
    result = await saywell("setup", DISCORD, TOKEN)
    assert (result.exit_code, dotenv_values(ENV)) == (1, {"DISCORD_TOKEN": TOKEN})
    assert "Your shell also sets DISCORD_TOKEN" in result.output


async def test_setup_connects_a_schools_own_server():
    async with OpenAiApi() as server:
        result = await saywell("setup", TERMINAL, SERVER, server.url, server.names[0], "")
    assert result.exit_code == 0
    assert dotenv_values(ENV) == server.environment | {"OPENAI_API_KEY": ""}


async def test_doctor_passes_a_bare_installation_and_says_that_the_model_is_a_trial():
    result = await saywell("doctor")
    assert result.exit_code == 0
    assert "only a trial" in result.output
    assert "saywell voice downloads it now" in result.output


async def test_without_the_voice_extra_doctor_says_how_to_add_it(monkeypatch):
    monkeypatch.setattr("bot.speech.service.is_installed", lambda: False)
    doctor, voice = await saywell("doctor"), await saywell("voice")
    assert (doctor.exit_code, voice.exit_code) == (0, 1)
    assert all('pip install ".[voice]"' in each.output for each in (doctor, voice))


@pytest.mark.voice
async def test_doctor_and_voice_try_a_speech_servers_hearing_and_its_voices():
    async with SpeechServer() as server:
        settings = (
            f"SAYWELL_SPEECH_URL={server.url}\n"
            "SAYWELL_HEARING=openai:whisper-1\nSAYWELL_SPEAKING=openai:tts-1\n"
        )
        ENV.write_text(settings)
        assert "heard by openai:whisper-1" in (await saywell("doctor")).output
        assert "speak aloud in: en, es" in (await saywell("voice")).output
        ENV.write_text(f"{settings}SAYWELL_VOICES=male=nobody")
        doctor = await saywell("doctor")
    assert (doctor.exit_code, "SAYWELL_VOICES" in doctor.output) == (1, True)


async def test_doctor_names_every_failure_and_exits_with_one(peers, tmp_path):
    ENV.write_text(f"DISCORD_TOKEN=no\nSLACK_BOT_TOKEN={BOT_TOKEN}\nANTHROPIC_API_KEY={KEY}\n")
    peers.claude.fail("spend_limit")
    (tmp_path / "home" / "rubrics").mkdir(parents=True)
    (tmp_path / "home" / "rubrics" / "mine.yaml").write_text("id: mine\ncriteria: [")
    result = await saywell("doctor")
    assert result.exit_code == 1
    for words in ("Reset Token", "SLACK_APP_TOKEN", "model cannot be used", "mine.yaml"):
        assert words in result.output


@pytest.mark.parametrize(
    ("kind", "context", "advice"),
    [
        ("no_schema", None, "rejected response_format"),
        ("ignores_schema", None, "ignored the JSON schema"),
        ("ollama", 4096, "context of 4,096 tokens"),
        (None, 4096, "read only 4,096 tokens"),
    ],
)
async def test_doctor_fails_a_server_that_could_greet_but_not_grade(kind, context, advice):
    async with OpenAiApi(context=context, truncates=True) as server:
        server.kind = kind
        os.environ.update(server.environment)
        [check] = await checkup.check_models(Settings())
    assert (check.passed, advice in check.remedy) == (False, True)


async def test_doctor_names_a_home_that_cannot_be_written(tmp_path):
    (tmp_path / "home").write_text("a file")
    result = await saywell("doctor")
    assert (result.exit_code, "Set SAYWELL_HOME" in result.output) == (1, True)


async def test_a_check_that_breaks_stops_no_other(monkeypatch):
    async def broken(settings):
        raise KeyError("a secret")

    monkeypatch.setattr(checkup, "CHECKS", (broken, checkup.check_home))
    result = await saywell("doctor")
    assert [line[:4] for line in result.output.splitlines()[:2]] == ["FAIL", "ok  "]
    assert "a secret" not in result.output


async def test_setup_and_doctor_speak_the_language_of_lang():
    os.environ["LANG"] = "es_MX.UTF-8"
    setup = await saywell("setup", BOTH, TOKEN, BOT_TOKEN, APP_TOKEN, EMBEDDED, "")
    doctor = await saywell("doctor")
    assert (setup.exit_code, doctor.exit_code) == (0, 0)
    assert Translator("es")("slack.app.about") in setup.output
    for phrase in ("discord.check.content_on", "slack.check.app", "doctor.not_serving"):
        assert Translator("es")(phrase) in doctor.output
    assert " the " not in setup.output + doctor.output


async def test_an_untrusted_certificate_is_not_taken_for_an_outage():
    os.environ.update(DISCORD_TOKEN=TOKEN, SLACK_BOT_TOKEN=BOT_TOKEN, SLACK_APP_TOKEN=APP_TOKEN)
    peer = SimpleNamespace(host="chat.test", port=443, is_ssl=True)
    untrusted = aiohttp.ClientConnectorCertificateError(peer, ssl.SSLCertVerificationError())
    with patch.object(aiohttp.TCPConnector, "connect", side_effect=untrusted):
        doctor = await saywell("doctor")
    assert doctor.output.count("does not trust the certificate of chat.test") == 3


async def test_a_tilde_in_the_env_file_means_the_users_own_folder(tmp_path):
    del os.environ["SAYWELL_HOME"]
    os.environ["HOME"] = str(tmp_path / "ana")
    ENV.write_text("SAYWELL_HOME=~/data\n")
    await saywell("migrate")
    assert (tmp_path / "ana/data/saywell.sqlite").is_file()
    assert not Path("~").exists()
