"""A class starts together, under strict rate limits: python -m benchmarks.starts slack."""

import argparse
import asyncio
import random
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import yaml

from benchmarks.compare import Figures, compare
from tests.fakes.deployment import ROOT, SCENARIO, Deployment
from tests.fakes.discord_api import TOKEN
from tests.fakes.discord_server import DiscordServer
from tests.fakes.slack import SlackUser
from tests.fakes.slack.world import is_reply, words

SIZES = {"slack": 80, "slack-open": 30, "discord": 120}
WITHIN = 10.0
OTHER_COMMAND_AFTER = 1.0
_LONGEST_SECONDS = 900
_REFUSAL = "Try again"
_HELP = "For everyone"

Heard = list[tuple[float, str]]


class Seat(NamedTuple):
    """A student: how they type a command, and when each of the bot's words reached them."""

    command: Callable[[str], Awaitable[object]]
    heard: Callable[[], Heard]


@asynccontextmanager
async def on_slack(site: Deployment, size: int, feedback: str) -> AsyncIterator[list[Seat]]:
    """Seat a class whose students have never used the bot."""
    await site.serve()
    channel, teacher = site.slack.channel("general"), SlackUser(site.slack, "Tess", admin=True)
    students = [SlackUser(site.slack, f"Student {number:03}") for number in range(size)]
    for each in (teacher, *students):
        await each.join(channel)
    await teacher.command("/saywell class", channel)
    await _until(lambda: teacher.view, 30)
    await teacher.submit(name="Class", time_zone="UTC", feedback=feedback)
    await _until(lambda: channel.messages, 30)
    site.slack.rate_limits = True
    offset = time.monotonic() - time.time()

    def seat(student: SlackUser) -> Seat:
        def is_theirs(message: dict[str, str]) -> bool:
            parent = channel.messages[message["thread_ts"]] if is_reply(message) else message
            return words(parent).endswith(student.name)

        def heard() -> Heard:
            shown = (
                m
                for at, m in student.seen()
                if at is student.dm or m.get("ephemeral") or is_theirs(m)
            )
            return [(float(each["ts"]) + offset, words(each)) for each in shown]

        return Seat(lambda line: student.command(line, channel), heard)

    yield [seat(each) for each in students]


@asynccontextmanager
async def on_discord(site: Deployment, size: int) -> AsyncIterator[list[Seat]]:
    """Seat students in one channel, none of whom has a thread yet."""
    async with DiscordServer() as server:
        site.preamble = server.preamble
        site.settings |= {"DISCORD_TOKEN": TOKEN, "SLACK_BOT_TOKEN": "", "SLACK_APP_TOKEN": ""}
        await site.serve()
        students = [server.student(f"student{number}") for number in range(size)]
        yield [Seat(each.command, each.heard.copy) for each in students]


async def measure(checkout: Path | None, start: str, students: int | None) -> Figures:
    """Have everyone type ``/practice`` at a random moment, and ask for help a second later."""
    scenario = (checkout or ROOT) / f"personas/scenarios/{SCENARIO}.yaml"
    opening = " ".join(yaml.safe_load(scenario.read_text())["opening_line"].split())[:40]
    size, dice = students or SIZES[start], random.Random(1)
    with tempfile.TemporaryDirectory() as home:
        async with Deployment(Path(home), checkout=checkout) as site:
            feedback = "open" if start == "slack-open" else "private"
            room = on_discord(site, size) if start == "discord" else on_slack(site, size, feedback)
            async with room as seats:
                began = time.monotonic()
                times = await asyncio.gather(*(_begin(e, dice.uniform(0, WITHIN)) for e in seats))

                def is_over() -> bool:
                    heard = [each.heard() for each in seats]
                    return all(_when(e, opening, _REFUSAL) and _when(e, _HELP) for e in heard)

                with suppress(TimeoutError):
                    await _until(is_over, _LONGEST_SECONDS)
                heard = [each.heard() for each in seats]
    return _figures(heard, times, opening, began)


def _figures(heard: list[Heard], typed: list[float], opening: str, began: float) -> Figures:
    now, silences, other = time.monotonic(), [], []
    for said, at in zip(heard, typed, strict=True):
        end = _when(said, opening, _REFUSAL) or now
        # The answer to the other command says nothing about the start.
        news = [when for when, text in said if when < end and _HELP not in text]
        silences += [later - sooner for sooner, later in pairwise([at, *news, end])]
        other.append((_when(said, _HELP) or now) - at - OTHER_COMMAND_AFTER)
    openings = [when for said in heard if (when := _when(said, opening))]
    return {
        "got in": len(openings),
        "refused": sum(bool(_when(said, _REFUSAL)) for said in heard),
        "longest time without a word, s": max(silences),
        "last opening line, s": max(openings) - began,
        "slowest other command, s": max(other),
    }


async def _begin(seat: Seat, after: float) -> float:
    await asyncio.sleep(after)
    typed = time.monotonic()
    await seat.command(f"/practice {SCENARIO}")
    await asyncio.sleep(typed + OTHER_COMMAND_AFTER - time.monotonic())
    await seat.command("/saywell help")
    return typed


def _when(heard: Heard, *phrases: str) -> float | None:
    return next((at for at, text in heard if any(each in text for each in phrases)), None)


async def _until(condition: Callable[[], object], seconds: float) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("start", choices=SIZES)
    parser.add_argument("--students", type=int, help="80, 30 and 120 unless given")
    compare(measure, parser)
