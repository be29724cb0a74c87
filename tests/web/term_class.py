"""Tess's class in mid-term, written straight to the store."""

import csv
import io
import random
from datetime import timedelta

from sqlalchemy import delete, update

from bot.classroom.gradebook.roster import upload_roster
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.columns import new_id
from bot.store.pins import pin_content
from bot.store.rosters import RosterRow
from tests.classroom.crowd import FIRST, LAST, PINS, add_attempt, regrade_alike, whole
from tests.reports.samples import RUBRIC
from tests.use_cases.stage import SCHOOL

TITLES = ("Support a colleague", "Break bad news", "Calm an angry customer", "Take a history")


class TermClass:
    """A student's id and their name in the chat are the same."""

    def __init__(self, site):
        self.site, self.tess, self.database = site, site.tess, site.tess.database
        self.id = site.classroom.id
        self.path = f"/classes/{self.id}"

    async def clear(self):
        async with self.database.write() as tx:
            await tx.execute(delete(AssignmentRow))
            await pin_content(tx, RUBRIC)
        return self

    async def assignment(self, title, due_in=-1, **terms):
        async with self.database.write() as tx:
            terms = {"attempts": 3, "counts": "best", "free_practice": True, **PINS, **terms}
            when = {"due_at": tx.now + timedelta(due_in), "created_at": tx.now}
            about = {"id": new_id(), "class_id": self.id, "scenario_id": "support", "title": title}
            tx.add(row := AssignmentRow(**about, **when, **terms))
        return row

    async def attempt(self, assignment, name, scores=None, **how):
        async with self.database.write() as tx:
            return await self.add(tx, assignment, name, scores or whole(), **how)

    async def add(self, tx, assignment, name, scores, **how):
        session = await add_attempt(tx, assignment, name, scores, **how)
        session.workspace, session.class_id = SCHOOL.key, self.id
        await tx.flush()
        await tx.execute(update(AttemptRow).filter_by(session_id=session.id).values(used=True))
        return session

    async def roster(self, lines, **holders):
        """Upload “name,id,group” lines. Each keyword is a student, given the row with that id."""
        data = "\n".join(["Name,Student ID,Group", *lines]).encode()
        await upload_roster(self.tess, self.id, "roster.csv", data)
        async with self.database.write() as tx:
            for student, number in holders.items():
                row = update(RosterRow).filter_by(number=number)
                await tx.execute(row.values(student_id=student, claimed_as=student))

    async def fill(self, students, assignments, attempts=2):
        """Add a seeded term, with missing work, blanks, held reports and measured noise."""
        chance = random.Random(5)
        names = [
            f"{FIRST[n % 10]} {LAST[(n // 10 + n) % 10]}" + "-Okafor" * (n // 100)
            for n in range(students)
        ]
        await self.roster(
            [f"{name},{20_400 + n},Seminar {'ABC'[n % 3]}" for n, name in enumerate(names)],
            **{name: str(20_400 + n) for n, name in enumerate(names) if n != 3},
        )
        rows = []
        for place in range(assignments):
            due_in = 7 * (place - assignments) + 10
            rows.append(await self.assignment(TITLES[place % 4], due_in, weight=1 + place % 2))
            async with self.database.write() as tx:
                for name in (e for e in names if chance.random() < (0.95 if due_in < 0 else 0.5)):
                    for _ in range(attempts):
                        scores = {
                            each.id: chance.choice(list(each.levels)[index % 2 :])
                            for index, each in enumerate(RUBRIC.criteria)
                            if chance.random() > 0.005
                        }
                        is_held = chance.random() < 0.02
                        session = await self.add(tx, rows[-1], name, scores, held=is_held)
                        session.scenario_id = f"scenario-{place}"
                        if place == 0:
                            regrade_alike(tx, session, scores | {"validates": 3})
        return names, rows


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
