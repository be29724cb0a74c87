"""The console's address, its health, and what is kept of a sign-in."""

import json
from dataclasses import replace
from unittest.mock import Mock

import pytest
from sqlalchemy import select

from bot.adapters.terminal.render import open_console
from bot.adapters.terminal.screen import HERE, Screen, local_user
from bot.classroom.access import caller_at
from bot.classroom.console.probes import stored_probe
from bot.classroom.console.sign_in import console_link
from bot.classroom.privacy.erasure import erase_own_data
from bot.classroom.privacy.export import export_own_data
from bot.cli.console_check import check_console
from bot.cli.settings import Settings
from bot.errors import RefusalError
from bot.jobs.housekeeping import keep_house
from bot.jobs.process import run_alone
from bot.store.sign_ins import SignInRow
from bot.web.server import serve_console
from tests.cli.process import free_port
from tests.web.site import Visitor


@pytest.mark.parametrize(
    ("typed", "more", "address", "listens"),
    [
        (" HTTPS://Saywell.Example:443/ ", {}, "https://saywell.example", (None, 8080)),
        ("https://a.example:8443", {"port": 5000}, "https://a.example:8443", (None, 5000)),
        ("https://ñ.example", {"saywell_listen": "::1"}, "https://xn--ida.example", ("::1", 8080)),
        ("http://LOCALHOST:9000/", {}, "http://localhost:9000", ("localhost", 9000)),
        ("http://[::1]:9000", {"port": 9001}, "http://[::1]:9000", ("::1", 9001)),
    ],
)
def test_an_address_is_written_as_a_browser_would(typed, more, address, listens):
    settings = Settings(saywell_public_url=typed, **{"port": None} | more)
    assert settings.public_url == address
    assert (settings.console_host, settings.console_port) == listens


@pytest.mark.parametrize(
    ("why", "addresses"),
    [
        ("unreadable", ["a.example", "ftp://a.example", "https://", "https://a:b", "https://a b"]),
        ("has_more", ["https://a/saywell", "https://a?b=c", "https://a#b", "https://me:pw@a"]),
        ("needs_https", ["http://a.example", "http://localhost.example", "http://0.0.0.0:80"]),
    ],
)
def test_an_address_that_would_not_work_is_refused(why, addresses):
    for typed in addresses:
        with pytest.raises(RefusalError, match=why):
            _ = Settings(saywell_public_url=typed).public_url


async def test_on_loopback_a_forged_host_gets_no_page_but_a_proxy_gets_the_health(site):
    http = (await site.visitor(site.tess)).http
    for path, host, status in [
        ("/sign-in", "attacker.example", 421),
        ("/sign-in", "localhost:x", 421),
        ("/sign-in", "localhost:1", 200),
        ("/health", "proxy.example", 200),
    ]:
        async with http.get(site.address + path, headers={"Host": host}) as answer:
            assert answer.status == status, host


async def test_doctor_tells_this_console_from_another_and_from_none(site, store_url, home):
    database = site.bot.database
    url = None if database.is_sqlite else store_url.render_as_string(hide_password=False)

    async def check(address, home=home, url=url):
        settings = Settings(saywell_home=home, database_url=url, saywell_public_url=address)
        [found] = await check_console(settings)
        return found.passed, f"{found.finding} {found.remedy}"

    assert await check(site.address) == (True, f"The web console answers at {site.address}. ")
    passed, words = await check(site.address, home / "other", None)
    assert (passed, "Another Saywell answers" in words) == (False, True)
    with run_alone(home / "other", "serve"):
        passed, words = await check(f"http://127.0.0.1:{free_port()}", home / "other", None)
    assert (passed, "the proxy forwards to port" in words) == (False, True)
    async with stored_probe(database) as token:
        assert "has been used" in (await (await site.visitor()).sign_in(f"#{token}")).text


async def test_health_waits_for_a_chat_and_fails_with_the_database(site, faults, monkeypatch):
    port, connected = free_port(), []
    proxy = Visitor((await site.visitor()).http, f"http://127.0.0.1:{port}")
    async with serve_console(site.bot, "127.0.0.1", port, lambda: bool(connected)):
        assert (await proxy.get("/health")).status == 503
        connected.append("slack")
        assert (await proxy.get("/health")).status == 200
        monkeypatch.setattr(site.bot.database, "read", Mock(side_effect=OSError))
        assert (await proxy.get("/health")).status == 503
    assert "OSError" in faults.pop()


async def test_sign_ins_are_exported_erased_and_swept(site):
    async def kinds():
        async with site.bot.database.read() as tx:
            return list(await tx.scalars(select(SignInRow.kind)))

    her = await site.visitor(site.tess)
    await console_link(site.tess)
    site.bot.database.clock.advance(minutes=11)
    await keep_house(site.bot)
    assert await kinds() == ["browser"]
    [exported] = json.loads((await export_own_data(site.tess))[1])["console_sign_ins"]
    assert exported.keys() == {"kind", "expires_at"}
    await erase_own_data(replace(site.tess, services=site.bot), is_sure=True)
    assert (await kinds(), (await her.get("/")).status) == ([], 401)


async def test_the_terminals_user_is_told_their_own_way_in_and_can_make_a_class(site, home):
    site.bot.platforms["terminal"] = Screen(open_console(), local_user(), home)
    assert "press Enter in the terminal" in (await (await site.visitor()).get("/")).text
    you = await site.visitor(await caller_at(site.bot, local_user(), HERE))
    refused = await you.press("Make the class", name="Mine", time_zone="Atlantis")
    assert refused.soup.find("input", {"name": "name"})["value"] == "Mine"
    made = await you.press("Make the class", time_zone="madrid")
    assert (await you.get("/")).path == made.path != "/"
    classroom = (await caller_at(site.bot, local_user(), HERE)).here
    assert (classroom.name, classroom.time_zone) == ("Mine", "Europe/Madrid")
