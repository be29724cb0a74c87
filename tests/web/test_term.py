"""The term: its mark, its groups, and one student's page."""

import json
from dataclasses import replace
from typing import get_args

import pytest
from sqlalchemy import delete, update

from bot.chat.events import Actor
from bot.classroom.assignments.accommodations import Accommodation, set_accommodation
from bot.classroom.gradebook.export import export_grades
from bot.classroom.privacy.erasure import erase_student
from bot.classroom.privacy.export import export_own_data
from bot.classroom.term.rule import Entry, Standing, term_mark
from bot.classroom.term.sheet import export_term
from bot.classroom.term.student import student_term
from bot.classroom.term.students import set_group
from bot.classroom.term.table import class_term
from bot.classroom.term.weights import set_excused
from bot.errors import RefusalError
from bot.i18n import LANGUAGES, Translator
from bot.store.assignments import AttemptRow
from bot.store.rosters import RosterRow
from bot.store.sessions import SessionRow
from tests.classroom.crowd import regrade_alike, whole
from tests.reports.samples import RUBRIC
from tests.use_cases.stage import SCHOOL
from tests.web.site import GENERAL
from tests.web.term_class import TermClass, rows_of

BEST = {each.id: each.top_level for each in RUBRIC.criteria}


@pytest.fixture
async def term(site):
    return await TermClass(site).clear()


async def lines(term, **asked):
    found = await class_term(term.tess, term.id, **asked)
    return {each.student.name: each for each in found.lines}


async def standings(term):
    return {
        name: ([entry.standing for entry in line.entries], line.total.mark)
        for name, line in (await lines(term)).items()
    }


def test_the_term_mark_is_exact_and_rounded_once():
    # Rounded as a float, 70.05 goes down.
    assert term_mark([(Entry("final", 70.0), 1), (Entry("final", 70.1), 1)]).mark == 70.1
    assert term_mark([(Entry("final", 60.0), 0.1), (Entry("final", 90.0), 0.2)]).mark == 80
    assert term_mark([(Entry("final", 60.0), 1), (Entry("held", 90.0), 0)]).mark == 60
    assert term_mark([(Entry("not_due"), 1), (Entry("excused"), 1)]).mark is None


async def test_missing_work_is_a_zero_that_is_named_and_waiting_work_gives_no_term_mark(term):
    first, second = await term.assignment("One", -9), await term.assignment("Two", weight=3)
    await term.assignment("Three", 5)
    for name in ("Done", "Missing", "Excused", "Extended", "Held", "Blank", "Out"):
        await term.attempt(first, name, BEST)
    await term.attempt(second, "Done", BEST)
    await term.attempt(second, "Held", held=True)
    await term.attempt(second, "Blank", {"validates": 3})
    ruled_out = await term.attempt(second, "Out")
    await set_excused(term.tess, second.id, "Excused", is_excused=True)
    term.site.people[GENERAL].append(Actor("Extended", "Extended"))
    await set_accommodation(term.tess, term.id, "Extended", Accommodation(extra_days=3), "")
    async with term.database.write() as tx:
        await tx.execute(update(AttemptRow).filter_by(session_id=ruled_out.id).values(ruling=False))
    term.site.student("Idle")

    assert await standings(term) == {
        "Blank": (["final", "unsettled", "not_due"], None),
        "Done": (["final", "final", "not_due"], 100),
        "Excused": (["final", "excused", "not_due"], 100),
        "Extended": (["final", "not_due", "not_due"], 100),
        "Held": (["final", "held", "not_due"], None),
        "Idle": (["missing", "missing", "not_due"], 0),
        "Missing": (["final", "missing", "not_due"], 25),
        "Out": (["final", "none", "not_due"], 25),
    }
    tess = await term.site.visitor(term.tess)
    text = (await tess.get(f"{term.path}/term")).text
    assert "Missing 25 so far · 1 missing 100 0 Missing Not due" in text
    assert "Held Waits on one assignment" in text
    sheet = {e["Name in chat"]: e for e in rows_of((await tess.get(f"{term.path}/term.csv")).body)}
    asked = ("Term mark", "Two (10 Jan, weight 3)", "Two (10 Jan): status")
    assert [sheet["Missing"][each] for each in asked] == ["25.0", "0", "Missing"]
    assert [sheet["Held"][each] for each in asked] == ["", "", "To release"]
    with pytest.raises(RefusalError, match=r"excuse\.own"):
        await set_excused(term.tess, second.id, "tess", is_excused=True)


@pytest.mark.parametrize("counts", ["best", "last"])
async def test_a_cell_is_the_attempt_that_the_export_hands_in(term, counts):
    assignment = await term.assignment("One", counts=counts)
    for scores in (BEST, whole()):
        await term.attempt(assignment, "Ana", scores)
    [exported] = rows_of((await export_grades(term.tess, assignment.id)).sheets[0].data)
    [entry] = (await lines(term))["Ana"].entries
    assert (str(entry.mark), entry.session_id) == (exported["Mark"], exported["Session"])
    assert (entry.mark == 100) == (counts == "best")


async def test_erasing_is_no_way_to_a_better_term_mark_nor_to_a_zero(term):
    assignment = await term.assignment("One")
    await term.attempt(assignment, "Kept", BEST)
    await term.attempt(assignment, "Held", held=True)
    expired = await term.attempt(assignment, "Expired")
    for name in ("Kept", "Held"):
        await erase_student(term.site.bot, SCHOOL, name)
    async with term.database.write() as tx:
        await tx.execute(delete(SessionRow).filter_by(id=expired.id))
    await term.attempt(assignment, "Kept")
    assert await standings(term) == {
        "Expired": (["erased"], None),
        "Held": (["erased"], None),
        "Kept": (["kept"], 100),
    }


async def test_the_roster_names_students_and_no_mark_stands_beside_a_doubtful_id(term):
    assignment = await term.assignment("One")
    rows = ["Núñez Ana,1001,A", "Ben Ito,1002,B", "=Cy Chen,1003,B", "Di Evans,1004,A"]
    await term.roster(rows, ana="1001", ben="1002", impostor="1004")
    for name in ("ana", "stray", "impostor"):
        await term.attempt(assignment, name, BEST)
    async with term.database.write() as tx:
        await tx.execute(update(RosterRow).filter_by(number="1004").values(is_by_name=True))

    found = await standings(term)
    assert (found["Ben Ito"], found["=Cy Chen"]) == ((["missing"], 0), (["unclaimed"], None))
    assert list(await lines(term, search="nunez")) == ["Núñez Ana"]
    assert list(await lines(term, group="B")) == ["Ben Ito", "=Cy Chen"]
    sheet = rows_of(await export_term(term.tess, term.id))
    assert [(e["Name on roster"], e["Student id"], e["Term mark"]) for e in sheet] == [
        ("Ben Ito", "1002", "0.0"),
        ("'=Cy Chen", "1003", ""),
        ("", "", "100.0"),
        ("Núñez Ana", "1001", "100.0"),
        ("", "", "100.0"),
    ]


async def test_a_group_set_here_outlasts_a_new_roster_and_goes_with_an_erasure(term):
    rows = ["Ana Ito,1001,A", "Ben Ito,1002,A"]
    await term.roster(rows, ana="1001")
    tess = await term.site.visitor(term.tess)
    await tess.get(f"{term.path}/term")
    refused = await tess.press("Set the group", new_group="Tuesday")
    assert "Tick at least one" in refused.text
    assert refused.soup.find("input", {"name": "new_group"})["value"] == "Tuesday"
    await tess.press("Set the group", students=["ana", "row 1002"])
    await term.roster(rows)
    assert list(await lines(term, group="Tuesday")) == ["Ana Ito", "Ben Ito"]
    await set_group(term.tess, term.id, ("row 1002",), "")
    assert list(await lines(term, group="A")) == ["Ben Ito"]

    ana = replace(term.tess, actor=Actor("ana", "Ana"))
    assert json.loads((await export_own_data(ana))[1])["groups"][0]["name"] == "Tuesday"
    await erase_student(term.site.bot, SCHOOL, "ana")
    assert json.loads((await export_own_data(ana))[1])["groups"] == []


async def test_every_student_is_on_one_page_and_all_are_exported(term):
    await term.roster([f"Student {n:02},{1000 + n},A" for n in range(30)])
    first, last = await lines(term, page=-1), await lines(term, page=99)
    assert [*first, *last] == [f"Student {n:02}" for n in range(30)]
    assert len(rows_of(await export_term(term.tess, term.id))) == 30


async def test_weights_and_an_excusal_change_the_term_mark(term):
    first, _ = await term.assignment("One", -9), await term.assignment("Two")
    await term.attempt(first, "Ana", BEST)
    tess = await term.site.visitor(term.tess)
    await tess.get(f"{term.path}/weights")
    refused = await tess.press("Save", weights=["7,5", "-1"])
    assert "Give “Two” a weight" in refused.text
    assert [each["value"] for each in refused.soup("input", {"name": "weights"})] == ["7,5", "-1"]
    assert (await lines(term))["Ana"].total.mark == 50
    assert "Ana 75 1 missing" in (await tess.press("Save", weights=["7,5", "2.5"])).text
    await tess.get(f"{term.path}/students/Ana")
    assert "Term mark 0 1 missing · 1 excused" in (await tess.press("Excuse : One")).text
    assert "Term mark 75" in (await tess.press("Count it again")).text


async def test_weights_are_not_saved_over_a_colleagues_unseen(term):
    await term.assignment("One", -9), await term.assignment("Two")
    first, second = [await term.site.visitor(term.tess) for _ in range(2)]
    for each in (first, second):
        await each.get(f"{term.path}/weights")

    async def saved():
        return [each.weight for each in (await class_term(term.tess, term.id)).assignments]

    await first.press("Save", weights=["2.5", "1"])
    refused = await second.press("Save", weights=["1", "4"])
    assert "“One” is now 2.5" in refused.text
    assert await saved() == [2.5, 1]
    await second.press("Save")
    assert await saved() == [2.5, 4]


async def test_nothing_ties_an_anonymous_attempt_to_a_name_until_it_is_released(term):
    assignment = await term.assignment("One", anonymous=True)
    await term.roster(["Ana Ito,1001,A"], Ana="1001")
    await term.attempt(assignment, "Ana")
    session = await term.attempt(assignment, "Ana", BEST, held=True)
    tess = await term.site.visitor(term.tess)

    async def named_pages():
        seen = [await tess.get(term.path + e) for e in ("/term", "/term.csv", "/students/Ana")]
        await tess.get(f"/assignments/{assignment.id}/export")
        return [each.body for each in (*seen, tess.page, await tess.press("Download"))]

    for body in await named_pages():
        assert session.id.encode() not in body
        assert not [e for e in (b"(100)", b"100.0", b"humiliating", b"<small>100") if e in body]
    misses = await tess.get(f"/assignments/{assignment.id}/misses")
    assert session.id.encode() in misses.body
    assert "Ana" not in misses.text

    async with term.database.write() as tx:
        await tx.execute(update(SessionRow).values(released_at=tx.now))
    leads_to_it = [session.id.encode() in each for each in await named_pages()]
    assert leads_to_it == [True, False, True, False, True]


async def test_progress_has_a_band_only_once_measured_and_nothing_from_outside_the_class(term):
    assignment = await term.assignment("One")
    await term.attempt(assignment, "Ana")
    await term.attempt(assignment, "Ana", whole(validates=5))
    private = await term.attempt(assignment, "Ana", BEST)
    async with term.database.write() as tx:
        await tx.execute(delete(AttemptRow).filter_by(session_id=private.id))
        outside = update(SessionRow).filter_by(id=private.id)
        await tx.execute(outside.values(class_id=None, purpose="practice"))
    tess = await term.site.visitor(term.tess)
    seen = await tess.get(f"{term.path}/students/Ana")
    assert (len(seen.soup.select(".plot circle")), seen.soup.select(".plot .band")) == (2, [])
    assert private.id.encode() not in seen.body

    async with term.database.write() as tx:
        for n in range(30):
            session = await term.add(tx, assignment, f"Other {n}", whole())
            regrade_alike(tx, session, whole(validates=(1, 5)[n % 2]))
    seen = await tess.get(f"{term.path}/students/Ana")
    [series] = (await student_term(term.tess, term.id, "Ana")).history
    assert series.since_first.delta is None
    assert seen.soup.select(".plot .band")
    assert "▲" not in seen.text
    assert (await tess.get(f"{term.path}/students/nobody")).status == 404


def test_every_standing_has_its_words_in_each_language():
    for language in LANGUAGES:
        words = {Translator(language)(f"term.standing.{each}") for each in get_args(Standing)}
        assert len(words) == len(get_args(Standing))
