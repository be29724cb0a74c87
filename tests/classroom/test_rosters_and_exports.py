"""A roster's ids reach the gradebook's files, and those files read back as score sheets."""

import csv
import io
import random
import unicodedata
from dataclasses import replace

import pytest

from bot.chat.events import Actor
from bot.classroom.gradebook.claims import claim_row
from bot.classroom.gradebook.export import export_grades
from bot.classroom.gradebook.roster import class_roster, upload_roster
from bot.i18n import Translator
from bot.library.ratings import read_ratings
from bot.store.pins import pin_content
from bot.store.rosters import RosterRow
from tests.classroom.crowd import add_attempt, override, set_assignment, teacher, whole
from tests.classroom.test_lms_files import some_rubric

BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator
#00412,#jnúñez,Núñez,José,#
"""


async def test_a_brightspace_roster_in_either_unicode_form_gives_files_with_plain_ids(database):
    jose = Actor("j", unicodedata.normalize("NFD", "José Núñez"))
    async with database.write() as tx:
        assignment, classroom = await set_assignment(tx)
        (await add_attempt(tx, assignment, "j", whole())).student_name = jose.name
    tess = replace(teacher(database, jose), here=classroom.frozen())
    await upload_roster(tess, None, "grades.csv", BRIGHTSPACE.encode())
    typed = unicodedata.normalize("NFD", "JNÚÑEZ")
    assert (await claim_row(replace(tess, actor=jose), None, typed)).confirmed_by == "name"
    from_a_mac = unicodedata.normalize("NFD", BRIGHTSPACE).encode()
    change = await upload_roster(tess, None, "grades.csv", from_a_mac)
    assert (change.kept, change.newcomers) == (1, 0)

    export = await export_grades(tess, assignment.id)
    rows = {e.kind: [*csv.DictReader(io.StringIO(e.data.decode()))][-1] for e in export.sheets}
    assert not export.left_out
    assert rows["plain"]["Student id"] == rows["canvas"]["SIS User ID"] == "00412"
    assert (rows["moodle"]["ID number"], rows["moodle"]["Username"]) == ("00412", "jnúñez")


async def test_a_stored_row_with_brightspaces_mark_keeps_its_claim(database):
    async with database.write() as tx:
        _, classroom = await set_assignment(tx)
        stored = {"name": "Núñez, José", "login": "#jnúñez", "student_id": "j"}
        blank = dict.fromkeys(("number", "email", "canvas_id", "section"), "")
        tx.add(RosterRow(class_id=classroom.id, **stored, **blank))
    tess = teacher(database)
    await upload_roster(tess, classroom.id, "grades.csv", BRIGHTSPACE.encode())
    _, [row] = await class_roster(tess, classroom.id)
    assert (row.login, row.student_id) == ("jnúñez", "j")


@pytest.mark.parametrize("seed", range(4))
async def test_our_own_exports_read_back_as_the_levels_that_were_given(database, seed):
    dice = random.Random(seed)
    rubric, given = some_rubric(dice), {}
    async with database.write() as tx:
        assignment, classroom = await set_assignment(tx)
        await pin_content(tx, rubric)
        for key in ("501", "502", "503"):
            ids = {"number": key, "canvas_id": key, "email": "", "login": "", "section": ""}
            tx.add(RosterRow(class_id=classroom.id, student_id=key, name="Ana", **ids))
            given[key] = {each.id: dice.choice([*each.levels]) for each in rubric.criteria}
            first, *rest = rubric.criteria
            scores = {e.id: given[key][e.id] for e in (rest if key == "503" else rubric.criteria)}
            session = await add_attempt(tx, assignment, key, scores, quotes=(), marked_on=rubric)
        override(tx, session, first.id, None, "not_done")
        given["503"][first.id] = first.lowest_level
    tess = replace(teacher(database), t=Translator("es" if seed % 2 else "en"))
    files = {each.kind: each for each in (await export_grades(tess, assignment.id)).sheets}
    for sheet in (files["plain"], files["canvas_rubric"]):
        assert read_ratings(sheet.name, sheet.data, rubric, given).raters == {"": given}
