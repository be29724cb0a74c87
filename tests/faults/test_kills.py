"""SIGKILL at every boundary of reply, grade and deliver. On PostgreSQL the heir has a new id."""

import asyncio

import pytest

from bot.store.messages import MessageRow
from bot.store.replies import ReplyRow
from tests.fakes.deployment import SCENARIO
from tests.faults.site import Hold, assert_unharmed, converse, told, until
from tests.faults.tally import OPENING, SURPLUS, conversation
from tests.faults.traps import Trap, arm
from tests.journeys.school import LINES

pytestmark = pytest.mark.faults

ASK = "bot.store.replies:CachedModel.complete"
BUY = "bot.jobs.limits:LimitedModel.complete"
POST = "bot.adapters.slack.adapter:SlackAdapter.post"
PART = "bot.adapters.slack.posting:Posting._post"
REPORT = "Report: "

# Each with the number of calls whose answer dies with the process.
IN_A_REPLY = {
    "message acknowledged": (Trap("before", "bot.practice.messages:store_messages"), 0),
    "message stored": (Trap("before", "job:reply"), 0),
    "before the call": (Trap("before", BUY, of="reply/"), 0),
    "reply bought": (Trap("after", BUY, of="reply/"), 1),
    "line not committed": (Trap("after", "bot.practice.reply:send_to_room"), 1),
    "line committed": (Trap("after", "job:reply"), 0),
    "before posting": (Trap("before", POST), 0),
    "posted, not recorded": (Trap("after", POST), 0),
}
IN_A_GRADE = {
    "Finish stored": (Trap("before", "job:grade"), 0),
    "evidence bought": (Trap("after", BUY), 1),
    "evidence stored": (Trap("after", ASK), 0),
    "samples stored": (Trap("before", "bot.practice.grade:save_record"), 0),
    "record not committed": (Trap("after", "bot.practice.grade:announce_grade"), 0),
    "record committed": (Trap("after", "job:grade"), 0),
    "before the report": (Trap("before", POST, of=REPORT), 0),
    "between its messages": (Trap("after", PART, of=REPORT), 0),
    "before its page": (Trap("before", "bot.adapters.slack.posting:upload"), 0),
    "posted, not recorded": (Trap("after", POST, of=REPORT), 0),
}


async def serve_with(site, trap):
    site.prepare = trap
    return await site.serve()


@pytest.mark.parametrize("boundary", IN_A_REPLY)
async def test_a_kill_in_a_reply_loses_and_doubles_nothing(site, boundary):
    trap, wasted = IN_A_REPLY[boundary]
    doomed = await serve_with(site, trap)
    ana = await site.seat(lines=LINES[:3])
    arm(site)
    await ana.say(LINES[3])
    await site.until_killed(doomed)

    await site.serve()
    await until(lambda: len(ana.lines) == 4)
    await site.until_idle()
    await ana.finish()
    tally = await assert_unharmed(site)
    assert (tally.turns, tally.unstored_calls) == (9, wasted)


@pytest.mark.parametrize("boundary", IN_A_GRADE)
async def test_a_kill_in_a_grade_still_brings_one_whole_report(site, boundary):
    trap, wasted = IN_A_GRADE[boundary]
    doomed = await serve_with(site, trap)
    ana = await site.seat()
    # So that the report takes several messages.
    site.slack.blocks_total = 4_000
    arm(site)
    await ana.press("Finish")
    await site.until_killed(doomed)
    if boundary == "between its messages":
        assert (told(ana, REPORT), told(ana, "\nSession ")) == (1, 0)

    await site.serve()
    await until(lambda: ana.reports)
    tally = await assert_unharmed(site)
    assert (tally.sessions, tally.unstored_calls) == (1, wasted)


async def test_a_kill_between_samples_repeats_only_the_unfinished_one(site):
    doomed = await site.serve()
    ana = await site.seat()
    third = Hold(site, "score")
    await ana.press("Finish")
    await third.reached()
    await site.until_count(ReplyRow, 3)
    await doomed.kill()

    await site.serve()
    await until(lambda: ana.reports)
    await assert_unharmed(site)
    assert [len(site.api.model.asked(kind)) for kind in ("extract", "score")] == [1, 4]


async def test_turns_typed_around_a_kill_keep_their_order_and_get_one_reply(site):
    doomed = await site.serve()
    ana = await site.seat()
    reply = Hold(site, "reply")
    await ana.say("First.")
    await reply.reached()
    await ana.say("Second.")
    await doomed.kill()
    await ana.say("Third.")
    stale = Hold(site, "reply")

    await site.serve()
    await ana.say("Fourth.")
    await site.until_count(MessageRow, 1, text="Fourth.")
    stale.release()
    await until(lambda: len(ana.lines) == 5)
    await site.until_idle()
    await ana.finish()

    said = [text for _, text in conversation(ana)[-5:]]
    assert said[:4] == ["First.", "Second.", "Third.", "Fourth."]
    assert "First.\nSecond.\nThird.\nFourth." in site.api.model.asked("reply")[-1].messages[-1].text
    await assert_unharmed(site, but=SURPLUS)


async def test_a_line_that_was_answered_during_the_outage_is_graded_even_if_finish_is_first(site):
    doomed = await serve_with(site, Trap("after", POST))
    ana = await site.seat()
    arm(site)
    await ana.say(LINES[4])
    await site.until_killed(doomed)
    await ana.say(LINES[5])
    site.slack.fail("conversations.history", looking := asyncio.Event())
    too_late = Hold(site, "reply")

    await site.serve()
    await ana.press("Finish")
    await until(lambda: told(ana, "has just come back"))
    looking.set()
    await until(lambda: ana.reports)
    too_late.release()
    assert (await assert_unharmed(site, but=SURPLUS)).turns == 12


async def test_what_is_typed_under_a_briefing_that_was_never_recorded_counts(site):
    doomed = await serve_with(site, Trap("after", POST))
    arm(site)
    ana = site.student("Ana")
    await ana.command(f"/practice {SCENARIO}")
    await site.until_killed(doomed)
    await ana.say(LINES[0])

    await site.serve()
    await until(lambda: told(ana, OPENING))
    await site.until_count(MessageRow, 1, text=LINES[0])
    await converse(ana, LINES[1:5])
    await site.until_idle()
    await ana.finish()
    await assert_unharmed(site)
