from bot.library.roster import read_roster
from bot.library.rubrics import read_rubrics
from bot.library.transcripts import read_transcripts
from tests.library.files import archive, docx, refusal

HEADER = ["Criterion", "Good (2)", "Poor (1)"]
GREETS = ["Greets", "Says hello.", "Says nothing."]
ASKS = ["Asks", "Asks open questions.", "Asks none."]
CLOSES = ["Closes", "Sums up.", "Walks out."]


def titles(*blocks):
    found = read_rubrics("a.docx", docx(*blocks))
    return {each.rubric.title: [c.title for c in each.rubric.criteria] for each in found}


def test_a_rubric_takes_its_title_from_above_and_not_from_instructions_or_fields():
    above = ["Opening a visit", "Name: ________", "Circle one level in each row."]
    assert titles(*above, [HEADER, GREETS, ASKS]) == {"Opening a visit": ["Greets", "Asks"]}


def test_a_rubric_in_several_tables_is_one_with_or_without_its_header():
    parts = "Start", [HEADER, GREETS], "Middle", [HEADER, ASKS], "", [CLOSES]
    assert titles("Visit rubric", *parts) == {"Visit rubric": ["Greets", "Asks", "Closes"]}


def test_a_dialogue_in_two_tables_is_one_unless_a_title_parts_them():
    table = [["Speaker", "Text"], ["student", "Hello."], ["Ben", "Hi."]]
    [whole] = read_transcripts("a.docx", docx(table, "", table))
    assert len(whole.transcript.turns) == 4
    assert len(read_transcripts("a.docx", docx(table, "The second visit", table))) == 2


def test_a_roster_in_a_table_for_each_group_has_every_student_and_no_heading():
    header = ["Name", "Email"]
    first, second = [header, ["Ana Ruiz", "a@u.example"]], [header, ["Ben Lee", "b@u.example"]]
    roster = read_roster("a.docx", docx("Group A", first, "Group B", second))
    assert [each.name for each in roster.students] == ["Ana Ruiz", "Ben Lee"]


def test_an_archive_that_no_reader_knows_is_not_called_prose():
    slides = archive({"ppt/presentation.xml": "<a/>"})
    assert "Word (.docx), PDF" in refusal(read_transcripts, "a.pptx", slides)
