"""A class that goes on practising whatever is done to Saywell, and the harm that it comes to."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from itertools import count

from bot.classroom.classes import limits
from bot.store.database import OUTAGES
from bot.store.sessions import SessionRow
from tests.fakes.deployment import SCENARIO, Student
from tests.faults.ledger import bought_again, keep_ledger
from tests.faults.site import Site, told
from tests.faults.tally import OPENING, Tally, take_tally
from tests.journeys.school import LINES

Question = Callable[[], Awaitable[bool]]

DELAY = 0.5
STUDENTS = 12
TURNS = 4
TAKEOVER_SECONDS = 5
SECONDS_BEFORE_ASKING_AGAIN = 15
SECONDS_TO_RECOVER = 300
HARMS = (
    *(f"{what} {how}" for what in ("turns", "grades", "reports") for how in ("lost", "doubled")),
    *("transcripts out of order", "grades that do not replay", "messages posted twice"),
    "unfit log lines",
)


class Lesson:
    """Students who practise session after session, and never type a turn twice."""

    def __init__(self, site: Site, seed: int) -> None:
        self.site, self.seed = site, seed
        self.is_over = False
        self.died_with_serve = 0
        self.ignored = 0
        students = [site.student(f"Student {number}") for number in range(STUDENTS)]
        self._attending = [asyncio.create_task(self._attend(each)) for each in students]

    async def end(self) -> tuple[Tally, dict[str, int]]:
        """Let each student finish the session in hand. Return the tally, and each harm's count."""
        self.is_over = True
        done, stranded = await asyncio.wait(self._attending, timeout=SECONDS_TO_RECOVER)
        await asyncio.gather(*done)
        await self.site.until_idle()
        tally = await take_tally(self.site)
        return tally, {name: tally.harm[name] for name in HARMS} | {
            "stored replies bought again": bought_again(self.site),
            "students left waiting": len(stranded),
        }

    async def _attend(self, student: Student) -> None:
        """Practise until the lesson is over, typing whether or not Saywell is there."""
        dice = random.Random(f"{self.seed}/{student.name}")
        for number in count(1):
            await self._practise(student, number, dice)
            if self.is_over:
                return

    async def _practise(self, student: Student, number: int, dice: random.Random) -> None:
        async def has_begun() -> bool:
            return await self._sessions(student) == number

        async def has_ended() -> bool:
            return not await self._sessions(student, state="open")

        await self._ask(lambda: student.command(f"/practice {SCENARIO}"), has_begun)
        await student.until(lambda: told(student, OPENING) >= number, seconds=None)
        for line in LINES[:TURNS]:
            await asyncio.sleep(dice.uniform(0.5, 2))
            wanted = len(student.lines) + 1
            await student.say(f"{line} ({number})")
            await student.until(lambda n=wanted: len(student.lines) >= n, seconds=None)
        await asyncio.sleep(dice.uniform(0.5, 2))
        await self._ask(lambda: student.press("Finish"), has_ended)
        await student.until(lambda: len(student.reports) >= number, seconds=None)

    async def _sessions(self, student: Student, **where: str) -> int:
        """Count a student's sessions, as soon as the database is there to be asked."""
        while True:
            try:
                return int(await self.site.count(SessionRow, student_id=student.id, **where))
            except OUTAGES:
                await asyncio.sleep(0.5)

    async def _ask(self, ask: Question, is_stored: Question) -> None:
        """Use a command until it takes effect. Slack reports one that nobody acknowledged."""
        slack = self.site.slack
        while True:
            await slack.online()
            connection = slack.calls["socket"]
            if await ask():
                for _ in range(SECONDS_BEFORE_ASKING_AGAIN):
                    await asyncio.sleep(1)
                    if await is_stored():
                        return
                await slack.online()
                if slack.calls["socket"] == connection:
                    self.ignored += 1
                else:
                    self.died_with_serve += 1
            else:
                # A closing socket refuses at once, and needs the loop in order to finish closing.
                await asyncio.sleep(0.1)


def prepare_process() -> None:
    """Keep the ledger, and lift the daily caps, which these tireless students would reach."""
    keep_ledger()
    limits.DAILY_SESSIONS = limits.DAILY_TURNS = 10_000


def show(tally: Tally, figures: dict[str, int]) -> None:
    """Print how much work was done, and the counts."""
    print(f"{tally.sessions} sessions, {tally.turns} turns, {tally.calls} model calls")
    for name, figure in figures.items():
        print(f"{figure:6}  {name}")
