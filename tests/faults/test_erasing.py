"""A student erases their data while the disk is full, and is told what really happened."""

import resource

import pytest
from sqlalchemy import text

from bot.store.scrubbing import ScrubRow
from bot.store.sessions import SessionRow
from tests.faults.site import Site, told, until
from tests.journeys.school import LINES
from tests.store.test_scrubbing import stored_bytes

pytestmark = [
    pytest.mark.faults,
    pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to limit files"),
]

ROOM = 2_000_000


async def test_the_answer_is_true_however_much_room_is_left(home):
    file = home / "saywell.sqlite"
    async with Site(home) as site:
        serve = await site.serve()
        async with site.database.write() as tx:
            await tx.execute(text(f"CREATE TABLE filler AS SELECT zeroblob({ROOM})"))
        ana = await site.seat(lines=["Zanzibar pickles.", *LINES])
        await ana.finish()
        await ana.command("/saywell mydata")
        await until(lambda: told(ana, "Saywell stores"))
        await ana.press("Erase it")
        await until(lambda: told(ana, "cannot be undone"))
        await site.until_idle()
        async with site.database.read() as tx:
            assert await tx.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)")) == 0

        async def erase_with(room, answer):
            resource.prlimit(serve.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
            await ana.press("Yes, erase it for good")
            await until(lambda: told(ana, answer))

        await erase_with(0, "cannot use its database")
        assert await site.count(SessionRow) == 1

        # Room for the log, but not for copying it to the end of the file.
        await erase_with(ROOM, "could not yet wipe it")
        assert await site.count(SessionRow) == 0
        assert b"Zanzibar" in stored_bytes(file)

        await serve.kill()
        await site.serve()
        await site.until_count(ScrubRow, 0)
        assert b"Zanzibar" not in stored_bytes(file)
        assert site.unfit_log_lines() == []
