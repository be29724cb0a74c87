import csv
import io

import pytest

from bot.chat.cards import File
from bot.store.rosters import ClaimRow
from tests.classroom.crowd import QUOTES, add_attempt, override, whole
from tests.journeys.school import LINES
from tests.journeys.test_regrade import rewrite_rubric

ROSTER = """\
Student,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,
"Núñez, Ana",501,00123,ana@example.edu,A
"Ito, Benjiro",502,00124,ben@example.edu,A
"Roy, Cleo",503,00125,cleo@example.edu,A
"""


def sheet(person, kind):
    data = [data for name, data in person.files.items() if name.startswith(kind)][-1]
    assert data.startswith(b"\xef\xbb\xbf"), "Excel needs the mark to read accents"
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def upload(teacher, text=ROSTER):
    await teacher.command("roster", file=File("roster.csv", text.encode()))


async def export(teacher, **column):
    await teacher.command("export")
    if "Files for Canvas and Moodle" in [e for e in teacher.seen() if e.files][-1].buttons:
        await teacher.press("Files for Canvas and Moodle")
        await teacher.submit(**column)


async def confirm(school, teacher):
    await teacher.command("roster")
    await teacher.press("Confirm or turn down")
    await teacher.submit(confirm=",".join(each.id for each in await school.rows(ClaimRow)))


async def test_a_term_from_setting_up_the_class_to_handing_in_grades(school):
    """In the terminal all four people are its one user, who makes three attempts."""
    is_chat = school.surface.name != "terminal"
    tess = await school.teacher_with_class()
    ana, ben, cleo = [await school.person(name) for name in ("Ana", "Ben", "Cleo")]
    await tess.assign()
    await tess.press("Who has finished")
    await tess.press("Change the terms")
    await tess.submit(min_turns="1")
    await upload(tess)
    await ana.press("Claim my row")
    await ana.submit(id="00123")
    await confirm(school, tess)
    await ben.command("claim", id="BEN@example.edu")
    if is_chat:
        await confirm(school, tess)
    await cleo.attempt(LINES[:1])
    await ben.attempt(LINES[:1])
    session = await ana.attempt(LINES[:1])
    await ana.press("Share with the class")
    await ana.press("Appeal")
    await ana.choose("Validates feelings")
    await ana.submit(note="I named her feelings.")

    await export(tess, points="10")
    assert "with an open appeal: " in tess.text
    assert not any("00123" in str(data) for name, data in tess.files.items() if "moodle" in name)

    rewrite_rubric(school)
    school.model.requests.clear()
    if is_chat:
        await tess.use_message_menu(tess.reports()[-1])
    else:
        await tess.command("regrade", session=session.id)
    assert "reproduces exactly" in tess.text
    asked = school.model.asked("score")[-1].system
    assert "Never acknowledges a feeling." in asked
    assert "Rewritten" not in asked

    await tess.command("review", session=session.id)
    await tess.choose("Validates feelings")
    await tess.press("Override")
    await tess.submit(score="5", reason="Turn 2 shows it.")
    assert "Turn 2 shows it." in ana.text

    await tess.command("export")
    expected = {"00123": "7.2", "00124": "6.0"} if is_chat else {"00123": "7.2"}
    canvas, moodle = sheet(tess, "canvas-gradebook")[1:], sheet(tess, "moodle")
    column = session.title
    assert {row["SIS User ID"]: row[column] for row in canvas} == expected
    assert {row["ID number"]: row[f"Assignment: {column}"] for row in moodle} == expected
    by_criterion = sheet(tess, "canvas-rubric")[0]
    assert (by_criterion["Student Name"], by_criterion["Student Id"]) == ("Núñez, Ana", "501")
    assert by_criterion["Validates feelings - Points"] == "3.0"
    assert LINES[0] in sheet(tess, "grades")[0]["Validates feelings: quotes"]
    if is_chat:
        assert "Not matched with the roster: Cleo" in tess.text
        assert "Núñez" not in ana.text + ben.text + cleo.text

    await tess.press("Class page")
    assert any(b"Decided by" in data for name, data in tess.files.items() if "class-" in name)


@pytest.mark.only_on("discord", "slack")
async def test_a_real_id_answers_like_an_unknown_one_and_the_teacher_decides_the_claims(school):
    tess = await school.teacher_with_class()
    ana, ben = await school.person("Ana"), await school.person("Ben")
    await tess.command("roster")
    await tess.submit(file=File("roster.csv", ROSTER.encode()))
    await ben.command("claim", id="00999")
    unknown = ben.last.text
    await ben.command("claim", id="00123")
    await ana.command("claim", id="00123")
    assert ana.last.text == ben.last.text == unknown.replace("00999", "00123")

    await tess.press("Open the roster")
    assert "Ben claims Núñez, Ana (00123). Someone else claims it too." in tess.last.text
    await tess.press("Confirm or turn down")
    await tess.submit(turn_down=(await school.rows(ClaimRow, student_id=ben.id))[0].id)
    assert "could not confirm" in ben.last.text
    await tess.press("Confirm the one whose names agree")
    assert "has confirmed who you are" in ana.last.text
    assert "Núñez" not in ana.text + ben.text
    await tess.press("Upload a roster")
    listed = "Name,Tutor email,Email\nAna Núñez,eva@example.edu,ana@example.edu"
    await tess.submit(file=File("roster.xls", listed.replace(",", "\t").encode("utf-16")))
    assert "Columns not used (1): Tutor email" in tess.last.text
    assert "Ana Núñez (ana@example.edu): Ana" in tess.last.text
    await tess.press("Clear a claim")
    await tess.submit(id="ana@example.edu")
    assert "no longer matched" in ana.last.text


@pytest.mark.only_on("terminal")
async def test_exports_leave_blanks_empty_run_nothing_and_say_what_is_not_final(school):
    tess = await school.teacher_with_class()
    assignment = await tess.assign()
    formula = (QUOTES[0].model_copy(update={"quote": "ok;=1+1"}),)
    async with school.database.write() as tx:
        await add_attempt(tx, assignment, "=cmd()", {"validates": 3}, quotes=formula)
        await add_attempt(tx, assignment, "Ben", {"validates": 4}, held=True)
        yours = await add_attempt(tx, assignment, "you", {"invites": 5}, model="anthropic:newer")
    await tess.command("export", assignment="support")
    assert len(tess.last.files) == 1
    assert "report held: Ben" in tess.last.text
    assert "anthropic:newer), so not comparable with them: you" in tess.last.text
    [row] = (each for each in sheet(tess, "grades") if each["Name in chat"] == "'=cmd()")
    assert row["Name on roster"] == ""
    assert (row["Mark"], row["Unsettled criteria"], row["Shows understanding"]) == ("", "5", "")
    assert row["Validates feelings: quotes"] == "Turn 2 (+): “ok;'=1+1”"

    await upload(tess)
    await tess.command("claim", id="00125")
    await confirm(school, tess)
    await tess.command("export", assignment=assignment.id)
    assert "Unsettled, with no mark until you decide: =cmd(); you" in tess.last.text
    assert len(tess.last.files) == 1
    async with school.database.write() as tx:
        for blank in whole().keys() - {"invites"}:
            override(tx, yours, blank, None, "excused" if blank == "validates" else "not_done")
    await export(tess)
    [marked] = sheet(tess, "canvas-rubric")
    column = f"Assignment: {assignment.title}"
    assert marked["Validates feelings - Points"] == ""
    assert marked["Shows understanding - Points"] == "0.0"
    assert marked["Invites them to say more - Points"] == sheet(tess, "moodle")[0][column]


@pytest.mark.only_on("terminal")
async def test_a_digest_is_posted_once_and_only_as_previewed(school):
    tess = await school.teacher_with_class()
    assignment = await tess.assign()

    async def finish(*names):
        async with school.database.write() as tx:
            for name in names:
                await add_attempt(tx, assignment, name, {"validates": 3})

    await finish(*"ABCDE")
    await tess.press("Who has finished")
    await tess.press("Digest for the channel")
    await finish("F")
    await tess.press("Post it in the channel")
    assert "nothing was posted" in tess.last.text
    await tess.press("Post it in the channel")
    await tess.press("Post it in the channel")
    [posted] = [each for each in tess.seen() if "How it went" in each.text and not each.buttons]
    assert "6 students" in posted.text
