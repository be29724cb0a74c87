from dataclasses import replace

import pytest

from bot.chat.events import TERMINAL, Actor, Workspace
from bot.classroom.gradebook.claims import claim_row, clear_row, match_row
from bot.classroom.gradebook.roster import class_roster, upload_roster
from bot.errors import RefusalError
from bot.reports.spreadsheet import spreadsheet
from bot.store.rosters import erase_roster_data, roster_data_of
from tests.classroom.crowd import set_assignment, teacher

ANA, BEN = Actor("a", "nana"), Actor("b", "benji")


@pytest.fixture
async def tess(database):
    async with database.write() as tx:
        _, classroom = await set_assignment(tx)
    tess = replace(teacher(database, ANA, BEN), here=classroom.frozen())
    await upload(tess, [("Ana Núñez", "001", "ana@x.edu"), ("Ben Ito", "002", "")])
    await claim(tess, ANA, " Ana@X.edu")
    return tess


async def upload(tess, rows):
    data = spreadsheet([("Name", "Student ID", "Email"), *rows])
    return await upload_roster(tess, None, "roster.csv", data)


async def claim(tess, student, typed):
    return await claim_row(replace(tess, actor=student), None, typed)


async def holders(tess):
    _, rows = await class_roster(tess, None)
    return [row.student_id for row in rows]


async def test_a_row_has_one_holder_and_guesses_run_out(tess):
    tries = [await claim(tess, BEN, each) for each in ("001", "2", "Ben Ito", "", "9")]
    assert [(e.is_claimed, e.tries_left) for e in tries] == [(False, n) for n in (4, 3, 2, 1, 0)]
    with pytest.raises(RefusalError, match="no_tries"):
        await claim(tess, BEN, "002")
    with pytest.raises(RefusalError, match="already"):
        await claim(tess, ANA, "002")
    assert await holders(tess) == ["a", None]


async def test_a_teacher_moves_and_clears_claims(tess):
    await claim(tess, BEN, "002")
    assert (await match_row(tess, None, "001", BEN.id)).claimed_as == "benji"
    assert await holders(tess) == ["b", None]
    await clear_row(tess, None, "ana@x.edu")
    assert (await claim(tess, ANA, "001")).is_claimed


@pytest.mark.parametrize(
    ("students", "holder"),
    [
        ([("NUNEZ, Ana María", "001", "")], ["a"]),
        ([("Anita Ruiz", "777", "ana@x.edu")], ["a"]),
        ([("Ben Ito", "001", "")], [None]),
        ([("Ana Núñez", "001", ""), ("Ana Núñez", "3", "ana@x.edu")], [None, None]),
    ],
)
async def test_a_new_roster_keeps_a_claim_only_for_the_same_person(tess, students, holder):
    change = await upload(tess, students)
    assert await holders(tess) == holder
    assert [row.claimed_as for row in change.lost] == ([] if holder[0] else ["nana"])


async def test_erasure_takes_the_row_and_opens_no_way_to_the_next(database, tess):
    elsewhere = Workspace("terminal", "other")
    async with database.write() as tx:
        assert await roster_data_of(tx, elsewhere, "a") == []
        await erase_roster_data(tx, elsewhere, "a")
        [data] = await roster_data_of(tx, TERMINAL, "a")
        assert (data["number"], data["claimed_as"]) == ("001", "nana")
        await erase_roster_data(tx, TERMINAL, "a")
    assert await holders(tess) == [None]
    with pytest.raises(RefusalError, match="no_tries"):
        await claim(tess, ANA, "002")
