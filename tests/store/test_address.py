import socket

import pytest

from bot.cli.application import database_url, open_database
from bot.cli.settings import Settings
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.store.address import postgres_url


async def refusal_of(home, url):
    with pytest.raises(RefusalError) as caught:
        await open_database(Settings(saywell_home=home, database_url=url)).__aenter__()
    assert "s3cret" not in caught.value.explain(Translator())
    return caught.value.key


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg", " Postgres"])
def test_every_spelling_of_an_address_means_the_same(scheme):
    url = postgres_url(f"{scheme}://ana:p%40ss@db.example:6543/school?sslmode=require\n")
    assert (url.drivername, url.password, url.port) == ("postgresql+psycopg", "p@ss", 6543)
    assert (url.database, url.query["sslmode"]) == ("school", "require")


@pytest.mark.parametrize(
    "url", ["s3cret", "mysql://a:s3cret@h/d", "postgres://a:p@s3cret@h/d", "postgres://h:s3cret/d"]
)
def test_a_bad_address_is_refused_without_being_repeated(url):
    with pytest.raises(RefusalError) as caught:
        postgres_url(url)
    assert (caught.value.key, caught.value.values) == ("database.bad_url", {})


async def test_a_server_that_is_not_listening_is_named_as_the_cause(home):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://ana:s3cret@127.0.0.1:{closed.getsockname()[1]}/school"
        assert await refusal_of(home, url) == "database.refused.unreachable"


@pytest.mark.postgres
async def test_a_wrong_password_and_a_wrong_name_are_told_apart(home, postgres):
    wrong = postgres_url(postgres).set(password="s3cret").render_as_string(hide_password=False)
    assert await refusal_of(home, wrong) == "database.refused.password"
    assert await refusal_of(home, postgres + "_typo") == "database.refused.unknown"


async def test_a_file_that_is_no_database_is_named(home):
    (home / "saywell.sqlite").write_text("These are my notes, not a database.")
    assert await refusal_of(home, None) == "database.bad_file"


async def test_sqlite_is_refused_on_a_disk_that_will_be_wiped(home, monkeypatch):
    monkeypatch.setenv("DYNO", "bot.1")
    assert await refusal_of(home, None) == "database.wiped_disk"
    kept = Settings(saywell_home=home, saywell_disk_is_kept=True, database_url=None)
    assert database_url(kept).get_backend_name() == "sqlite"
