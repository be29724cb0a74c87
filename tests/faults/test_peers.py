"""The model and Slack misbehave."""

import asyncio
from unittest.mock import patch

import pytest

from tests.faults.site import Hold, assert_unharmed, told, until
from tests.faults.tally import SURPLUS
from tests.journeys.school import LINES

pytestmark = [pytest.mark.faults, pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)]


def impatient():
    """Shorten the waits, which are minutes in all."""
    from dataclasses import replace
    from datetime import timedelta

    import anthropic

    from bot.jobs.kinds import KINDS

    patch("bot.practice.reply._DEADLINE_SECONDS", 5).start()
    timeout = anthropic.Timeout
    patch("anthropic.Timeout", lambda *_, **__: timeout(5)).start()
    for kind in ("reply", "grade"):
        KINDS[kind] = replace(KINDS[kind], patience=timedelta(0))


@pytest.mark.parametrize("fault", [429, 529, "timeout", "disconnect", "html"])
async def test_a_passing_fault_of_the_model_only_delays_a_reply_and_a_grade(site, fault):
    site.prepare = impatient if fault == "timeout" else None
    await site.serve()
    ana = await site.seat(lines=LINES[:3])
    site.api.fail(fault)
    await ana.take_turn(LINES[3])
    await site.until_idle()
    site.api.fail(None, None, fault)
    await ana.finish()
    assert (await assert_unharmed(site)).unstored_calls == 2


@pytest.mark.parametrize("fault", ["cut_off", "malformed", "refusal"])
async def test_an_unusable_answer_is_asked_for_again_and_nothing_else_is(site, fault):
    await site.serve()
    ana = await site.seat()
    site.api.fail(fault, None, fault)
    await ana.finish()
    await assert_unharmed(site, but=SURPLUS)
    assert [len(site.api.model.asked(kind)) for kind in ("extract", "score")] == [2, 4]


async def test_a_reply_that_is_given_up_can_be_retried_and_a_grade_resumes_after_a_restart(site):
    site.prepare = impatient
    first = await site.serve()
    ana = await site.seat(lines=LINES[:3])
    site.api.fail(529, 529, 529)
    await ana.say(LINES[3])
    await until(lambda: told(ana, "No reply could be written"))
    await ana.press("Try again")
    await until(lambda: len(ana.lines) == 4)
    await site.until_idle()

    site.api.fail(None, None, None, 529, 529, 529)
    await ana.press("Finish")
    await until(lambda: told(ana, "Grading is paused"))
    await first.kill()
    assert not ana.reports
    await site.serve()
    await until(lambda: ana.reports)
    # Six that failed, and the one that found the model mended.
    assert (await assert_unharmed(site)).unstored_calls == 7


async def test_a_model_that_only_writes_nonsense_gives_an_error_and_never_a_blank_report(site):
    await site.serve()
    ana = await site.seat()
    site.api.fail(*["malformed"] * 3)
    await ana.press("Finish")
    await until(lambda: told(ana, "Grading could not be completed"))
    assert told(ana, "Report: ") == 0
    await ana.press("Try again")
    await until(lambda: ana.reports)
    assert (await assert_unharmed(site, but=SURPLUS)).calls == 4 + 3 + 4


@pytest.mark.parametrize("fault", [429, 503, "dropped", "lost"])
async def test_a_line_and_a_report_arrive_once_whatever_slack_answers(site, fault):
    await site.serve()
    ana = await site.seat(lines=LINES[:3])
    site.slack.fail("chat.postMessage", fault, fault)
    await ana.take_turn(LINES[3])
    await site.until_idle()
    for method in ("chat.postMessage", "conversations.history", "files.completeUploadExternal"):
        site.slack.fail(method, fault)
    await ana.finish()
    assert (await assert_unharmed(site)).unstored_calls == 0


@pytest.mark.parametrize("answers", [LINES[5:], ()])
async def test_a_line_whose_receipt_was_lost_is_graded_if_the_student_finishes(site, answers):
    await site.serve()
    ana = await site.seat()
    site.slack.fail("chat.postMessage", "lost", "lost")
    site.slack.fail("conversations.history", looking := asyncio.Event())
    site.api.model.queue("reply", None)
    too_late = Hold(site, "reply")
    await ana.take_turn(LINES[4])
    for line in answers:
        await ana.say(line)
    await ana.press("Finish")
    # Time for a Finish that did not wait to do its harm.
    await asyncio.sleep(1)
    looking.set()
    await until(lambda: ana.reports)
    too_late.release()
    assert (await assert_unharmed(site, but=SURPLUS)).turns == 11 + len(answers)


async def test_a_dropped_connection_loses_nothing_that_was_typed_in_the_gap(site):
    await site.serve()
    ana, ben = await site.seat("Ana", LINES[:3]), await site.seat("Ben", LINES[:3])
    site.slack.fail("apps.connections.open", 503)
    site.slack.drop_sockets()
    await ana.say(LINES[3])
    await ben.say(LINES[3])
    await until(lambda: len(ana.lines) == len(ben.lines) == 4)
    await site.until_idle()
    await ana.finish()
    await ben.finish()
    assert (await assert_unharmed(site)).unstored_calls == 0
