"""A mark reaches the right row of an LMS, and a teacher hears of one there that is now wrong."""

import pytest
from sqlalchemy import delete, select, update

from bot.chat.events import Actor
from bot.classroom.gradebook.claims import clear_row, match_row
from bot.classroom.gradebook.export import export_grades
from bot.classroom.gradebook.waiting import decide_claims
from bot.store.assignments import AssignmentRow, AttemptRow
from bot.store.marks import ExportedMarkRow, KeptMarkRow
from bot.store.outbox import OutboxRow
from bot.store.sessions import SessionRow
from tests.classroom import test_claims
from tests.classroom.test_claims import (
    ANA,
    ANA_BY_EMAIL,
    BEN,
    BEN_AS_ANA,
    claim,
    export_after_attempt,
    waiting,
)

tess = test_claims.tess


async def read(tess, query):
    async with tess.database.read() as tx:
        return list(await tx.scalars(query))


async def export(tess):
    return await export_grades(tess, *await read(tess, select(AssignmentRow.id)))


def in_moodle(export):
    return sum(each.students for each in export.sheets if each.kind == "moodle")


async def test_a_row_held_by_name_hands_in_nothing_while_its_owner_may_be_waiting(tess):
    await claim(tess, BEN_AS_ANA, "001")
    await claim(tess, Actor("c", "Cleo"), "001")
    assert in_moodle(await export_after_attempt(tess, BEN_AS_ANA)) == 1

    await claim(tess, Actor("a", "Ana"), "ana@x.edu")
    held_back = await export(tess)
    assert (in_moodle(held_back), held_back.left_out["export.contested"]) == (0, ("ana nunez",))

    await decide_claims(tess, None, (), ((await waiting(tess))["a"].id,))
    assert in_moodle(await export(tess)) == 1


async def test_a_claim_that_was_turned_down_is_not_confirmed_with_the_rest(tess):
    await claim(tess, Actor("b", "Ana"), "001")
    await decide_claims(tess, None, (), ((await waiting(tess))["b"].id,))
    await claim(tess, Actor("b", "Ana"), "001")
    assert (await waiting(tess))["b"].doubt == "overruled"


@pytest.mark.parametrize(
    ("change", "is_wrong"),
    [
        (lambda tess: clear_row(tess, None, "001"), True),
        (lambda tess: match_row(tess, None, "002", BEN.id), True),
        (lambda tess: claim(tess, ANA_BY_EMAIL, "001"), True),
        (lambda tess: claim(tess, ANA, "001"), True),
        (lambda tess: match_row(tess, None, "001", BEN.id), False),
    ],
)
async def test_a_mark_that_went_to_another_row_is_reported_and_no_longer_counts_as_exported(
    tess, change, is_wrong
):
    await claim(tess, BEN_AS_ANA, "001")
    await export_after_attempt(tess, BEN_AS_ANA)

    await change(tess)

    cards = await read(tess, select(OutboxRow.card).filter_by(recipient="tess", channel=None))
    told = [card for card in cards if "correct the row of Ana Núñez (001)" in card.blocks[0].text]
    exported = await read(tess, select(ExportedMarkRow))
    assert (len(told), len(exported)) == ((1, 0) if is_wrong else (0, 1))


async def test_an_export_names_whoever_has_lost_the_mark_that_an_earlier_one_gave(tess):
    await claim(tess, ANA, "001")
    assert (await export_after_attempt(tess, ANA)).no_longer_final == ()
    async with tess.database.write() as tx:
        await tx.execute(update(AttemptRow).values(ruling=False))
    assert (await export(tess)).no_longer_final == ("Ana Núñez",)


@pytest.mark.parametrize(
    ("counts", "kept", "handed_in"),
    [("best", [90], 0), ("best", [], 0), ("best", [10], 1), ("best", [None], 1), ("last", [90], 1)],
)
async def test_no_file_puts_a_later_mark_over_an_erased_one_that_may_be_better(
    tess, counts, kept, handed_in
):
    await claim(tess, ANA, "001")
    await export_after_attempt(tess, ANA)
    async with tess.database.write() as tx:
        await tx.execute(update(AttemptRow).values(used=True))
        await tx.execute(delete(SessionRow))
        assignment = await tx.scalar(select(AssignmentRow))
        assignment.counts = counts
        whose = {"assignment_id": assignment.id, "student_id": ANA.id, "at": tx.now}
        tx.add_all(KeptMarkRow(**whose, standing="final", mark=e, is_exported=True) for e in kept)

    later = await export_after_attempt(tess, ANA)

    assert in_moodle(later) == handed_in
    assert ("export.erased_better" in later.left_out) != handed_in
