"""The page of a class's spend and drop rate."""

from datetime import UTC, date, datetime

import pytest
from sqlalchemy import update

from bot.classroom.classes.limits import spent_this_month
from bot.classroom.measurement.usage import Spend, class_usage
from bot.store.classes import ClassRow
from bot.store.replies import SpendRow, add_spend
from grading.model import Reply, Usage
from tests.fakes.model import evidence, item
from tests.use_cases.exam import LINE

PRICED = "anthropic:claude-sonnet-5"


async def test_an_attempt_is_charged_to_its_assignment_and_its_dropped_quotes_counted(site):
    here, tess = f"/classes/{site.classroom.id}/usage", await site.visitor(site.tess)
    assert "Nothing has been spent yet" in (await tess.get(here)).text
    site.model.queue("extract", evidence(item("validates", 2, LINE), item("validates", 2, "Never")))
    await site.attempt(site.student("Ana"), site.assignment, [LINE])
    async with site.bot.database.write() as tx:
        charged = await spent_this_month(tx, await tx.get(ClassRow, site.classroom.id))
        reply = Reply(text="", usage=Usage(input_tokens=1_000_000, output_tokens=100_000))
        await add_spend(tx, site.classroom.id, None, PRICED, reply)
        await add_spend(tx, None, None, PRICED, reply)

    text = (await tess.get(here)).text
    assert f"Tokens {1_100_000 + charged:,} Cost $3.00 or more" in text
    assert f"Support a colleague {charged:,} Not known" in text
    assert "all other use 1,100,000 $3.00" in text
    assert "Quotes dropped 50%" in text

    assert (await tess.press("Save the budget", tokens=-1)).status == 422
    assert "55% of the month’s budget" in (await tess.press("Save", tokens=2_000_000)).text
    assert "is used up" in (await tess.press("Save", tokens=0)).text
    assert "has no budget" in (await tess.press("Save", tokens="")).text


@pytest.mark.parametrize(("zone", "tokens"), [("UTC", [11]), ("America/Lima", [10, 1])])
async def test_weeks_and_months_begin_in_the_classs_time_zone(site, zone, tokens):
    clock = site.bot.database.clock
    clock.advance(seconds=(datetime(2027, 2, 3, tzinfo=UTC) - clock()).total_seconds())
    async with site.bot.database.write() as tx:
        await tx.execute(update(ClassRow).values(time_zone=zone))
        for hour, size in ((2, 1), (9, 10)):
            at = datetime(2027, 2, 1, hour, tzinfo=UTC)
            tx.add(SpendRow(class_id=site.classroom.id, model=PRICED, tokens=size, at=at))
    usage = await class_usage(site.tess, site.classroom.id)
    assert [each.spend.tokens for each in usage.weeks] == tokens
    assert usage.weeks[0].monday == date(2027, 2, 1)
    assert (usage.month.tokens, usage.other) == (tokens[0], Spend(11, 0, 2))
