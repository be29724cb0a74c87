"""A class of thirty sits the checklist station on a real process. The model is scripted."""

import asyncio
import csv
import io
import json
import random
import re

import pytest

from bot.library.catalogue import Catalogue
from bot.store.rosters import RosterRow
from bot.store.sessions import SessionRow
from tests.fakes.model import evidence, item, scores
from tests.faults.site import act, until

pytestmark = [pytest.mark.faults, pytest.mark.parametrize("store_url", ["sqlite"], indirect=True)]

STATION = "allergy-check-station"


async def set_exam(site, size):
    """Return a teacher and students whose class has a roster and a hidden-scheme exam."""
    await site.serve()
    channel, teacher = site.slack.channel("osce"), site.student("Tess")
    site.slack.users[teacher.id]["is_admin"] = True
    students = [site.student(f"Student {number:02}") for number in range(size)]
    for person in (teacher, *students):
        await person.join(channel)
    await act(teacher, teacher.command("/saywell class", channel))
    await act(teacher, teacher.submit(name="OSCE", time_zone="UTC"), "OSCE")
    roster = "Name,Student ID\n" + "".join(f"Student {n:02},{n:03}\n" for n in range(size))
    await act(teacher, teacher.command("/saywell roster", channel))
    upload = site.slack.add_file("roster.csv", roster.encode())
    await act(teacher, teacher.submit(file=upload), f"I read {size} students")
    await act(teacher, teacher.command(f"/saywell assign {STATION}", channel))
    terms = {"attempts": "1", "counts": "best+not_done", "free_practice": "hidden"}
    await act(
        teacher,
        teacher.submit(due=f"{site.database.clock().year + 1}-06-01", **terms),
        "One attempt",
    )
    for number, student in enumerate(students):
        await student.command(f"/saywell claim {number:03}", channel)
    await site.until_count(RosterRow, 0, student_id=None)
    return teacher, students


async def begin(student):
    await student.press("Start")
    await until(lambda: student.cards >= 2)


async def hand_in(site, teacher, size):
    """Release every report, and return each student's mark and pass, as both files give them."""
    await site.until_count(SessionRow, size, state="graded")
    [channel] = teacher.channels
    await act(teacher, teacher.command("/saywell review", channel), "sessions are waiting")
    await act(teacher, teacher.press("Release all"), "held reports?")
    await act(teacher, teacher.press("Yes, release them"), "on their way")
    await act(teacher, teacher.command("/saywell export", channel), "how many points")
    await act(teacher, teacher.press("Files for Canvas and Moodle"))
    await teacher.submit()

    def sheet(kind):
        files = (site.slack.files[f["id"]] for _, m in teacher.seen() for f in m.get("files", []))
        data = next((data for about, data in files if about["name"].startswith(kind)), b"")
        return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))

    await until(lambda: sheet("moodle") and sheet("canvas-gradebook"))
    canvas = {int(row[2]): (float(row[5]), row[6] == "1") for row in sheet("canvas-gradebook")[2:]}
    assert canvas == {int(row[1]): (float(row[2]), row[4] == "1") for row in sheet("moodle")[1:]}
    return canvas


async def test_nobody_passes_without_a_critical_item_or_gains_by_stopping_early(site, home):
    rubric = Catalogue.load(home).material(STATION).rubric
    ids, dice = [each.id for each in rubric.criteria], random.Random(0)
    critical = {each.id for each in rubric.criteria if each.critical}

    async def find(request):
        turns = re.findall(r'^(\d+) student: (".*")$', request.messages[-1].text, re.MULTILINE)
        said = [(word, int(turn)) for turn, text in turns for word in json.loads(text).split()]
        found = [item(word, turn, word) for word, turn in said if word in ids]
        if said[-1][0] == "Goodbye":
            found += [item(name, said[-1][1], "Goodbye", "omitted") for name in ids]
        return evidence(*found)

    async def score(request):
        parts = re.findall(r"^## (\S+)\n\d+ (\w+)", request.messages[-1].text, re.MULTILINE)
        ends = {name: (max if kind == "shown" else min) for name, kind in parts}
        return scores(**{name: end(rubric.criterion(name).levels) for name, end in ends.items()})

    site.api.model.queue("extract", *[find] * 60)
    site.api.model.queue("score", *[score] * 90)
    # Each even student closes properly. The next one does the same, but breaks off part way.
    plans = []
    for _ in range(15):
        whole = [each for each in ids if dice.random() < 0.85]
        plans += [[*whole, "Goodbye"], whole[: dice.randrange(6, len(whole))]]
    teacher, students = await set_exam(site, len(plans))

    async def sit(student, plan):
        await begin(student)
        for turn in range(6):
            await student.take_turn(
                " ".join(plan[turn * len(plan) // 6 : (turn + 1) * len(plan) // 6])
            )
        await student.press("Finish")

    await asyncio.gather(*map(sit, students, plans))
    marks = await hand_in(site, teacher, len(plans))

    assert len(marks) == len(plans)
    for number, plan in enumerate(plans):
        mark, passed = marks[number]
        weight = sum(each.weight for each in rubric.criteria if each.id in plan)
        assert mark == pytest.approx(100 * weight / 21, abs=3)
        assert passed == (critical <= {*plan} and mark >= rubric.pass_mark)
    assert any(mark > rubric.pass_mark and not passed for mark, passed in marks.values())
    assert all(marks[number + 1][0] < marks[number][0] for number in range(0, len(plans), 2))
