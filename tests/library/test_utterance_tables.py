"""Conversations in tables and in other programs' JSON."""

import json

import pytest

from bot.library.transcripts import UnclearStudentError, read_transcripts
from bot.library.transcripts.formats import format_of
from bot.library.transcripts.source import Source
from bot.library.transcripts.tabular import headed
from tests.library.files import docx, pdf, refusal, sheets, table_at

A, B, C, D = "I hurt.", "Where is it?", "My knee.", "Since when?"
TALK = [("persona", A), ("student", B), ("persona", C), ("student", D)]
SAID = [("Dale", A), ("Nina", B), ("Dale", C), ("Nina", D)]


def turns(name, data, student="Nina"):
    [read] = read_transcripts(name, data.encode() if isinstance(data, str) else data, student)
    return [(turn.speaker, turn.text) for turn in read.transcript.turns]


def table(header, row, order=(0, 1, 2, 3)):
    roles = {"Dale": "patient", "Nina": "student"}
    rows = (row.format(n=n, who=SAID[n][0], role=roles[SAID[n][0]], text=SAID[n][1]) for n in order)
    return "\n".join([header, *rows])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("speakerLabel,utteranceText", "{who},{text}"),
        ("Speaker Name,Start Time,Transcript text", "{who},0:0{n},{text}"),
        ("segments.speaker,segments.text", "{who},{text}"),
        ("Quién habla,Texto (literal)", "{who},{text}"),
        ("utterance,speaker,transcript", "{n},{who},{text}"),
        ("previous_speaker,previous_text,turn_speaker,turn_text", "Bo,No no,{who},{text}"),
        ("from,to,name,text", "0:0{n},0:09,{who},{text}"),
        ("participant,speaker_id,message", "P01,{who},{text}"),
        ("role,name,content\nsystem,,Play a patient.", "{role},{who},{text}"),
        ("Week 3", "0:0{n},{who}:,{text}"),
        ("Col A,Col B", "{who},{text}"),
    ],
)
def test_the_columns_are_found(header, row):
    assert turns("a.csv", table(header, row)) == TALK


@pytest.mark.parametrize(
    ("header", "row", "order"),
    [
        ("speaker,Turn #,text", "{who},{n},{text}", (0, 2, 1, 3)),
        ("speaker,start,text", "{who},0:0{n}.5,{text}", (0, 2, 1, 3)),
        ("speaker,timestamp,text", "{who},17000000{n},{text}", (3, 2, 1, 0)),
        ("utterance_id,speaker,text,code", "u{n},{who},{text},x", (0, 0, 1, 2, 2, 3)),
        ("coder,turn,speaker,text", "1,{n},{who},{text}\n2,{n},{who},{text}!", (0, 1, 2, 3)),
        ("coder,speaker,text", "1,{who},{text}\n2,{who},{text}", (0, 1, 2, 3)),
    ],
)
def test_rows_are_read_once_and_in_the_order_of_speaking(header, row, order):
    assert turns("a.csv", table(header, row, order)) == TALK


@pytest.mark.parametrize(
    ("heading", "values"),
    [("turn", "1 2 1 2"), ("message_id", "907 13 555 72"), ("time", "0:01 0:09 0:00 0:04")],
)
def test_numbers_that_begin_again_or_are_no_order_move_no_row(heading, values):
    rows = [f"{n},{who},{text}" for n, (who, text) in zip(values.split(), SAID, strict=True)]
    assert turns("a.csv", "\n".join([f"{heading},speaker,text", *rows])) == TALK


@pytest.mark.parametrize("student", ["Nina", "student", None])
def test_the_student_may_be_named_by_name_or_by_role(student):
    assert turns("a.csv", table("Role,Name,Text", "{role},{who},{text}"), student) == TALK
    nameless = table("Role,Name,Text", "{role},{who},{text}").replace("Dale", "")
    assert turns("a.csv", nameless, student) == TALK


@pytest.mark.parametrize(
    ("data", "student"),
    [
        (table("name,role,text", "Nina,{role},{text}"), "Nina"),
        (table("role,name,text", "student,{who},{text}"), "student"),
        ("speaker,speaker_id,text\nNina,1,Hi\nNina,2,Hello\nBo,3,Yes", "Nina"),
    ],
    ids=range(3),
)
def test_a_name_or_a_role_that_two_speakers_share_is_neither(data, student):
    with pytest.raises(UnclearStudentError):
        turns("a.csv", data, student)


def test_a_blank_speaker_is_unknown_where_names_are_written_on_every_row():
    data = "speaker,text\nDale,a\nDale,b\nNina,c\nNina,d\n,e"
    assert turns("a.csv", data) == [("persona", "a b"), ("student", "c d"), ("persona", "e")]


@pytest.mark.parametrize(
    ("data", "student"),
    [
        (f"Date,3 May\nDale,Nina\n{A},\n,{B}\n{C},\n,{D}", "Nina"),
        (f"#,Patient,Student (Nina),Tutor's notes\n1,{A},{B},Good.\n2,{C},{D},", "student"),
        (f"Dale,Nina,Mood\n{A},,low\n,{B},calm\n{C},,low\n,{D},calm", "Nina"),
    ],
    ids=range(3),
)
def test_each_speaker_may_have_a_column(data, student):
    assert turns("a.csv", data, student) == TALK


@pytest.mark.parametrize(
    "data",
    [
        "Student,Teacher\nAna Ruiz,Mr Lee\nBo Li,Mr Lee\nCy Wu,Ms Ng\nDi Xu,Mr Lee",
        "Criterion,Poor,Good\nOpens,No greeting.,Greets.\nCloses,Stops.,Sums up.",
        "Section,Item\nOpening,\n,Greets.\n,Asks.\nClosing,\n,Sums up.",
        "Opening,Greets.\nOpening,Asks.\nClosing,Sums up.\nClosing,Says goodbye.",
        "Skill,Done,Not done\nGreets,x,\nAsks,,x\nListens,x,\nSums up,x,",
    ],
    ids=range(5),
)
def test_a_roster_or_a_rubric_is_no_conversation(data):
    assert "no header" in refusal(read_transcripts, "a.csv", data.encode())


def test_a_table_is_read_in_text_markdown_and_word():
    title = "Role play, week 3\nStudent: Nina\n\n"
    assert turns("a.txt", title + table("Speaker;Text", "{who};{text}")) == TALK
    marked = table("Speaker | Text\n--- | ---", "**{who}** | {text}").replace("My ", "My<br>")
    assert turns("a.md", f"{title}{marked}\n\nIt went well.") == TALK
    cover = [["Name", "Nina"], ["Date", "3 May"]]
    for header in ([["Speaker", "Text"]], []):
        assert turns("a.docx", docx(cover, "Week 3", [*header, *map(list, SAID)], "Fine.")) == TALK


def test_a_table_may_run_over_the_pages_of_a_pdf():
    pages = (table_at([("Speaker", "Text"), *rows]) for rows in (SAID[:2], SAID[2:]))
    assert turns("a.pdf", pdf(*pages)) == TALK


def test_a_table_beside_a_typed_dialogue_or_a_case_is_not_the_conversation():
    quoted = "| Speaker | Text |\n|---|---|\n| Bo | Hi |"
    assert turns("a.md", f"{table('', '{who}: {text}')}\n{quoted}")[:3] == TALK[:3]
    case = docx("Dale is 50, and his knee hurts.", [["If asked", "Say"], [B, C], [D, "May."]])
    assert format_of(Source("a.docx", case)) is None


def test_typed_words_that_could_be_headings_make_no_table():
    text = "Nina: Hello\nwho, said\nDale: a, b\nNina: c, d"
    assert turns("a.txt", text)[1:] == [("persona", "a, b"), ("student", "c, d")]


def test_two_students_in_one_table_have_a_conversation_each():
    rows = [f"{name},{who},Hi" for name in ("Ana", "Bo") for who in ("Patient", "Student")]
    found = read_transcripts("a.csv", "\n".join(["Student,Speaker,Text", *rows]).encode())
    assert [each.transcript.id for each in found] == ["Ana", "Bo"]


def test_a_conversation_of_too_many_rows_is_refused(monkeypatch):
    monkeypatch.setattr(headed, "MAX_ROWS", 3)
    data = table("speaker,text", "{who},{text}").encode()
    assert "over the limit" in refusal(read_transcripts, "a.csv", data)


def test_a_sheet_of_notes_is_left_alone():
    notes = [["Student", "Tutor"], ["It went well.", "It did."]]
    assert turns("a.xlsx", sheets(notes=notes, talk=[["Speaker", "Text"], *SAID])) == TALK


def entries(make):
    return [make(who, text) for who, text in SAID]


ROLES, NUMBERS = {"Dale": "assistant", "Nina": "user"}, {"Dale": 0, "Nina": 1}
MESSAGES = [
    {"role": "system", "content": "Play a patient."},
    *entries(lambda who, text: {"role": ROLES[who], "content": text}),
    {"role": "assistant", "content": None},
    {"role": "tool", "content": "42"},
]


@pytest.mark.parametrize(
    ("value", "student"),
    [
        (MESSAGES, "user"),
        ([{"id": "a", "messages": MESSAGES}], "user"),
        (
            entries(
                lambda who, text: {
                    "role": ROLES[who],
                    "name": who,
                    "content": [
                        {"type": "tool_result", "text": "42"},
                        {"type": "text", "text": text},
                    ],
                }
            ),
            "user",
        ),
        ({"conversations": entries(lambda who, text: {"from": who, "value": text})}, "Nina"),
        (
            {
                "results": {
                    "utterances": entries(lambda w, t: {"speaker": NUMBERS[w], "transcript": t})
                }
            },
            "1",
        ),
        (
            {
                "monologues": entries(
                    lambda who, text: {
                        "speaker": {"id": NUMBERS[who], "name": who},
                        "elements": [{"value": text[:-1]}, {"type": "punct", "value": text[-1]}],
                    }
                )
            },
            "Nina",
        ),
        ({"segments": [{"text": A}, *entries(lambda w, t: {"Speaker": w, "Text": t})[1:]]}, "Nina"),
        (
            {
                "data": entries(
                    lambda w, t: {"role": w, "content": t, "created_at": [A, B, C, D].index(t)}
                )[::-1]
            },
            "Nina",
        ),
    ],
    ids=range(8),
)
def test_other_programs_json_is_read(value, student):
    assert turns("a.json", json.dumps(value), student) == TALK


def test_a_name_on_both_sides_messages_is_neither_sides():
    data = json.dumps(entries(lambda w, t: {"name": "Nina", "role": ROLES[w], "content": t}))
    assert "“Nina (user)” (2)" in refusal(read_transcripts, "a.json", data.encode(), "Nina")


def test_someone_may_play_a_developer():
    data = "role,text\nclient,Hi\ndeveloper,Hello"
    assert turns("a.csv", data, "developer") == [("persona", "Hi"), ("student", "Hello")]


def test_json_lines_may_hold_a_message_or_a_conversation_each():
    assert turns("a.jsonl", "\n".join(map(json.dumps, MESSAGES)), "user") == TALK
    lines = [json.dumps({"id": n, "messages": MESSAGES}) for n in (7, 8)]
    rows = [json.dumps({**each, "session_id": n}) for n in (7, 8) for each in MESSAGES]
    for each in (lines, rows):
        found = read_transcripts("a.jsonl", "\n".join(each).encode(), "user")
        assert [(read.transcript.id, len(read.transcript.turns)) for read in found] == [
            ("7", 4),
            ("8", 4),
        ]


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ({"text": A, "segments": [{"id": 0, "start": 0.0, "text": A}]}, "does not say who speaks"),
        ({"text": A}, "does not say who speaks"),
        ({"results": {"transcripts": [{"transcript": A}]}}, "does not say who speaks"),
        ({"turns": [{"speaker": "Nina", "text": A}, {"text": B}]}, "turn 2"),
        ({"messages": [{"role": "Nina", "content": "\ud800"}]}, "turn 1"),
        ({"settings": [1, 2]}, "not a transcript"),
    ],
    ids=range(6),
)
def test_json_without_speakers_is_refused(value, words):
    assert words in refusal(read_transcripts, "a.json", json.dumps(value).encode(), "Nina")
