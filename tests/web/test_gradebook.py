"""The roster, an assignment's export, and what its class most often misses."""

import io

import pytest
from aiohttp import FormData

from bot.classroom.gradebook.claims import claim_row
from bot.classroom.gradebook.export import export_grades
from bot.classroom.gradebook.roster import class_roster
from bot.classroom.privacy.exported_marks import ever_exported
from tests.classroom.crowd import whole
from tests.web.term_class import TermClass


@pytest.fixture
async def term(site):
    return await TermClass(site).clear()


async def test_the_export_names_who_is_left_out_and_then_gives_chats_files(term):
    assignment = await term.assignment("One")
    tess, path = await term.site.visitor(term.tess), f"/assignments/{assignment.id}/export"
    assert "Nothing to export yet" in (await tess.get(path)).text
    await term.roster(["Ana Ito,1001,A", "Ben Ito,1002,A", "Cy Ito,1003,A"], Ana="1001", Ben="1002")
    await term.attempt(assignment, "Ana")
    await term.attempt(assignment, "Ben", held=True)

    async def exported():
        async with term.database.read() as tx:
            return await ever_exported(tx, assignment.id)

    await tess.get(path)
    assert "Give the points as a number" in (await tess.press("Save", points="many")).text
    page = await tess.press("Save", points="20")
    before_files = page.text.partition("Spreadsheet")[0]
    assert "report held: 1 Ben" in before_files
    assert "matched with nobody: 1 Cy Ito (1003)" in before_files
    files = [await tess.press("Download Spreadsheet", page)]
    assert await exported() == set()
    files += [await tess.press(f"Download {each}", page) for each in ("Canvas", "Moodle")]
    assert await exported() == {"Ana"}
    in_chat = await export_grades(term.tess, assignment.id)
    assert [each.body for each in files] == [each.data for each in in_chat.sheets]
    gone = await tess.press("Download", page, sheet="canvas_rubric")
    assert (gone.status, "no marks in it" in gone.text) == (422, True)


async def test_the_most_missed_criterion_comes_first_with_its_quotes(term):
    assignment = await term.assignment("One")
    tess, path = await term.site.visitor(term.tess), f"/assignments/{assignment.id}/misses"
    assert "Nothing to sum up yet" in (await tess.get(path)).text
    worst = await term.attempt(assignment, "Ana", whole(validates=1))
    await term.attempt(assignment, "Ben", {k: v for k, v in whole().items() if k != "validates"})
    await term.attempt(assignment, "Cy")
    first = (await tess.get(path)).soup.select_one(".miss")
    assert "Validates" in first.h3.text
    assert "Left out by 1 of 3" in first.text
    assert "at least you still have a job" in first.blockquote.text
    assert first.blockquote.a["href"] == f"/attempts/{worst.id}"


async def test_a_roster_is_uploaded_and_its_claims_are_settled(term):
    tess, path = await term.site.visitor(term.tess), f"{term.path}/roster"

    async def upload(data):
        form = FormData({"csrf": await tess.csrf()})
        form.add_field("file", io.BytesIO(data), filename="list.csv")
        return await tess.post(path, form)

    async def holders():
        return [row.student_id for row in (await class_roster(term.tess, term.id))[1]]

    assert "I found no roster" in (await upload(b"a,b\n1,2")).text
    seen = await upload(b"Name,Student ID,Age\nAna Ito,1001,20\nBen Ito,1002,21\nCy Ito,1003,22")
    assert "I read 3 students from list.csv" in seen.text
    assert "Columns not used (1): Age" in seen.text
    assert await holders() == []
    assert "on its way to the channel" in (await tess.press("Use this roster")).text
    for name, typed in (("Ana", "1001"), ("Zed", "1002"), ("Yan", "1003")):
        await claim_row(term.site.student(name), term.id, typed)
    await tess.get(path)
    for button in ("Confirm the one", "Confirm Zed", "Turn down Yan"):
        assert (await tess.press(button)).status == 200
    assert await holders() == ["ana", "zed", None]

    await tess.get(f"{path}/row?row=1003")
    assert "Yan is now matched" in (await tess.press("Match", student_id="yan")).text
    await tess.get(f"{path}/row?row=1002")
    await tess.press("Clear")
    assert await holders() == ["ana", None, "yan"]
    assert "Ben" not in (await tess.get(f"{path}?search=yan")).text

    assert "One student would lose their row" in (await upload(b"Name,ID\nAna Ito,1001")).text
    assert (await tess.press("Use this roster", encoded="é")).status == 422
    assert await holders() == ["ana", None, "yan"]
