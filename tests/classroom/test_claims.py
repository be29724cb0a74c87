import json
from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.chat.events import TERMINAL, Actor, Workspace
from bot.classroom.gradebook.claims import claim_row, clear_row, match_row
from bot.classroom.gradebook.export import export_grades
from bot.classroom.gradebook.roster import class_roster, upload_roster
from bot.classroom.gradebook.waiting import claims_waiting, confirm_likely, decide_claims
from bot.classroom.privacy.export import export_own_data
from bot.errors import RefusalError
from bot.reports.spreadsheet import spreadsheet
from bot.store.assignments import AssignmentRow
from bot.store.outbox import OutboxRow
from bot.store.rosters import erase_roster_data, roster_data_of
from tests.classroom.crowd import add_attempt, set_assignment, teacher, whole

ANA, BEN = Actor("a", "Ana Núñez"), Actor("b", "Ben Ito")
ANA_BY_EMAIL, BEN_AS_ANA = Actor("a", "nana", email="Ana@X.edu"), Actor("b", "ana nunez")
ROWS = [("Ana Núñez", "001", "ana@x.edu"), ("Ben Ito", "002", "")]


@pytest.fixture
async def tess(database):
    async with database.write() as tx:
        _, classroom = await set_assignment(tx)
    tess = replace(teacher(database, ANA, BEN), here=classroom.frozen())
    await upload(tess, ROWS)
    return tess


async def upload(tess, rows):
    data = spreadsheet([("Name", "Student ID", "Email"), *rows])
    return await upload_roster(tess, None, "roster.csv", data)


async def claim(tess, student, typed):
    return await claim_row(replace(tess, actor=student), None, typed)


async def holders(tess):
    _, rows = await class_roster(tess, None)
    return [row.student_id for row in rows]


async def waiting(tess):
    return {each.student.id: each for each in (await claims_waiting(tess, None)).claims}


async def own_data(tess, student):
    _, data = await export_own_data(replace(tess, actor=student))
    return json.loads(data)["rosters"]


async def erase(tess, student, workspace=TERMINAL):
    async with tess.database.write() as tx:
        await erase_roster_data(tx, workspace, student.id)


async def export_after_attempt(tess, student):
    async with tess.database.write() as tx:
        assignment = await tx.scalar(select(AssignmentRow))
        (await add_attempt(tx, assignment, student.id, whole())).student_name = student.name
    return await export_grades(tess, assignment.id)


async def test_a_classmates_id_hands_in_nothing_shows_nothing_and_blocks_nobody(tess):
    assert (await claim(tess, BEN, "001")).confirmed_by is None
    export = await export_after_attempt(tess, BEN)
    [plain] = export.sheets
    assert plain.data.splitlines()[1].startswith(b",,,Ben Ito,")
    assert export.left_out["export.unconfirmed"] == ("Ben Ito",)
    [own] = await own_data(tess, BEN)
    assert (own["state"], own["typed"]) == ("waiting", "001")
    assert "ana" not in str(own).casefold()

    assert (await claim(tess, ANA, "001")).confirmed_by == "name"
    await erase(tess, BEN)
    assert (await holders(tess), await waiting(tess)) == (["a", None], {})


async def test_a_free_a_taken_and_an_unknown_id_look_alike(tess):
    await claim(tess, ANA, "001")
    seen = []
    for student, typed in zip("xyz", ("001", "002", "999"), strict=True):
        outcome = await claim(tess, Actor(student, "Cleo Roy"), typed)
        [own] = await own_data(tess, Actor(student, ""))
        seen.append((outcome, own | {"typed": "", "claimed_at": ""}))
    assert seen[0] == seen[1] == seen[2]
    assert [each.doubt for each in (await waiting(tess)).values()] == [
        "taken", "other_name", "unknown",
    ]  # fmt: skip
    async with tess.database.read() as tx:
        direct = await tx.scalars(select(OutboxRow.recipient).filter_by(channel=None))
    assert list(direct) == ["tess"]


async def test_a_claim_can_be_corrected_until_the_tries_run_out_and_erasure_gives_none_back(tess):
    tries = [await claim(tess, BEN, each) for each in ("001", "2", "Ben Ito", "8", "9")]
    assert [each.tries_left for each in tries] == [4, 3, 2, 1, 0]
    assert [each.key for each in (await waiting(tess)).values()] == ["9"]
    await erase(tess, BEN)
    with pytest.raises(RefusalError, match="no_tries"):
        await claim(tess, BEN, "002")
    await claim(tess, ANA, "002")
    await claim(tess, ANA, "001")
    with pytest.raises(RefusalError, match="already"):
        await claim(tess, ANA, "002")
    assert (await holders(tess), await waiting(tess)) == (["a", None], {})


@pytest.mark.parametrize(
    ("chat_name", "classmate", "confirmed_by", "doubts"),
    [
        ("ANA NUNEZ", "Ana Ruiz", "name", []),
        ("Ana", "Ben Ito", None, [None]),
        ("Ana Núñez", "Ana Núñez Ruiz", None, [None]),
        ("Ana Núñez García", "Ana Núñez García", None, ["namesake"]),
        ("Ben Núñez", "Ben Ito", None, ["other_name"]),
        ("🙂", "Ben Ito", None, ["other_name"]),
    ],
)
async def test_a_name_confirms_only_if_it_is_full_and_no_other_rows(
    tess, chat_name, classmate, confirmed_by, doubts
):
    await upload(tess, [("Núñez García, Ana", "001", ""), (classmate, "002", "")])
    assert (await claim(tess, Actor("a", chat_name), "001")).confirmed_by == confirmed_by
    assert [each.doubt for each in (await waiting(tess)).values()] == doubts


async def test_taking_a_classmates_name_neither_shows_nor_erases_their_row(tess):
    await claim(tess, BEN_AS_ANA, "001")
    assert "x.edu" not in str(await own_data(tess, BEN))
    export = await export_after_attempt(tess, BEN)
    assert (len(export.sheets), export.left_out["export.renamed"]) == (1, ("Ben Ito",))
    await erase(tess, BEN)
    assert await holders(tess) == [None, None]


async def test_two_people_under_one_name_both_wait_whoever_asks_again(tess):
    for student in (BEN_AS_ANA, ANA, BEN_AS_ANA):
        await claim(tess, student, "001")
    claims = await waiting(tess)
    assert {key: each.doubt for key, each in claims.items()} == dict.fromkeys("ab", "contested")
    assert await holders(tess) == [None, None]

    ids = (claims["a"].id, claims["b"].id)
    for confirmed, turned_down, refusal in (
        (ids, (), "same_row"), (ids[:1], ids, "both"), (ids[:1], ("gone",), "changed"),
    ):  # fmt: skip
        with pytest.raises(RefusalError, match=refusal):
            await decide_claims(tess, None, confirmed, turned_down)
        assert await waiting(tess) == claims
    await decide_claims(tess, None, ids[:1], ids[1:])
    assert (await holders(tess), await waiting(tess)) == (["a", None], {})


async def test_a_verified_email_takes_its_row_whatever_is_typed_and_proves_it(tess):
    await claim(tess, BEN_AS_ANA, "001")
    assert (await claim(tess, ANA_BY_EMAIL, "002")).confirmed_by == "email"
    await claim(tess, BEN_AS_ANA, "001")
    assert await holders(tess) == ["a", None]

    elsewhere = Workspace("terminal", "other")
    await erase(tess, ANA, elsewhere)
    async with tess.database.read() as tx:
        assert await roster_data_of(tx, elsewhere, "a") == []
    [own] = await own_data(tess, ANA)
    assert (own["number"], own["claimed_as"]) == ("001", "nana")
    await erase(tess, ANA)
    assert await holders(tess) == [None]


async def test_one_press_confirms_the_claims_that_were_seen_to_be_in_no_doubt(tess):
    await claim(tess, Actor("c", "Cleo"), "999")
    await claim(tess, Actor("a", "Ana"), "001")
    seen = (await claims_waiting(tess, None)).fingerprint
    await claim(tess, Actor("b", "Ben"), "002")
    with pytest.raises(RefusalError, match="changed"):
        await confirm_likely(tess, None, seen)
    assert await confirm_likely(tess, None, (await claims_waiting(tess, None)).fingerprint) == 2
    await upload(tess, ROWS)
    assert await holders(tess) == ["a", "b"]

    with pytest.raises(RefusalError, match="no_such_row"):
        await decide_claims(tess, None, ((await waiting(tess))["c"].id,), ())


async def test_a_match_by_hand_ends_the_wait_and_the_student_is_told(tess):
    await claim(tess, BEN, "999")
    await match_row(tess, None, "002", BEN.id)
    async with tess.database.read() as tx:
        [card] = await tx.scalars(select(OutboxRow.card).filter_by(recipient=BEN.id))
    assert "has confirmed who you are" in card.blocks[0].text
    assert await waiting(tess) == {}


async def test_a_teacher_moves_and_clears_claims_and_a_name_does_not_undo_that(tess):
    await claim(tess, ANA, "001")
    await claim(tess, BEN, "002")
    assert (await match_row(tess, None, "001", BEN.id)).claimed_as == "Ben Ito"
    assert await holders(tess) == ["b", None]
    await clear_row(tess, None, "ana@x.edu")
    assert (await claim(tess, BEN_AS_ANA, "001")).confirmed_by is None
    assert (await claim(tess, ANA_BY_EMAIL, "001")).confirmed_by == "email"


@pytest.mark.parametrize(
    ("student", "rows", "holder"),
    [
        (ANA_BY_EMAIL, [("NUNEZ, Ana María", "001", "")], ["a"]),
        (ANA_BY_EMAIL, [("Anita Ruiz", "777", "ana@x.edu")], ["a"]),
        (ANA_BY_EMAIL, [("Ben Ito", "001", "")], [None]),
        (ANA_BY_EMAIL, [("Ana Núñez", "001", ""), ("Ana Núñez", "3", "ana@x.edu")], [None, None]),
        (ANA, [("Ana Núñez", "001", ""), ("Ana Núñez", "3", "")], [None, None]),
    ],
)
async def test_a_new_roster_keeps_a_claim_only_for_the_same_person(tess, student, rows, holder):
    await claim(tess, student, "001")
    change = await upload(tess, rows)
    assert await holders(tess) == holder
    assert [row.claimed_as for row in change.lost] == ([] if holder[0] else [student.name])
