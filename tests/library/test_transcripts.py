import json

import pytest

from bot.library.transcripts import UnclearStudentError, read_transcripts
from tests.library.files import refusal, sample, workbook

FORMATS = ["talk.txt", "zoom.vtt", "teams.vtt", "talk.srt", "otter.txt", "talk.csv", "talk.json"]
TURNS = [
    ("student", "Good morning, Ana. What brings you here?"),
    (
        "persona",
        "I can't sleep. I wake at 3:30 and lie there. "
        "The thing is: I'm worried about work & money.",
    ),
    ("student", "That sounds hard. Since when?"),
    ("persona", "Since March, I think."),
]


def turns(name, data, student=None, **answer):
    [(transcript, _)] = read_transcripts(name, data, student, **answer)
    return [(turn.speaker, turn.text) for turn in transcript.turns]


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_gives_the_same_turns(name, ending):
    assert turns(name, b"\xef\xbb\xbf" + sample(name).replace(b"\n", ending), "DR. NÚÑEZ") == TURNS


def test_a_workbook_gives_the_same_turns():
    assert turns("talk.xlsx", workbook([["Week 3"], ["Hablante", "Texto"], *TURNS])) == TURNS


@pytest.mark.parametrize("name", FORMATS)
def test_an_unclear_student_lists_the_speakers(name):
    with pytest.raises(UnclearStudentError) as caught:
        read_transcripts(name, sample(name))
    assert caught.value.speakers == ("Dr. Núñez", "Ana Pérez")


@pytest.mark.parametrize(
    "line",
    [
        "student:Hello.",
        "\x1b[32mStudent: Hello.\x1b[0m",
        "**Student:** Hello.",
        "- Student (00:01:02): Hello.",
        "10:02 AM Student: Hello.",
        "25/12/26, 10:02 - Student: Hello.",
        "Student: [00:03] Hello.",
        "Student:\n  Hello.",
    ],
)
def test_a_label_may_be_typed_in_many_ways(line):
    text = f"Angry customer: Well?\n{line}"
    assert turns("a.txt", text.encode()) == [("persona", "Well?"), ("student", "Hello.")]


@pytest.mark.parametrize("more", ["Remember: rest.", "See https://a.example", "at 10:30 sharp."])
def test_a_colon_in_a_wrapped_line_is_not_a_speaker(more):
    text = f"Pat: Well?\nStudent: Go home.\n{more}\nPat: Fine."
    assert turns("a.txt", text.encode())[1] == ("student", f"Go home. {more}")


@pytest.mark.parametrize("name", ["Nurse", "nurse", "Ana de la Cruz", "patient's wife"])
def test_someone_who_speaks_once_is_not_taken_for_the_student(name):
    text = f"Pat: Well?\nStudent: Hello.\n{name}: Time is up.\nStudent (sighing): Bye."
    assert turns("a.txt", text.encode())[1:] == [
        ("student", "Hello."),
        ("persona", "Time is up."),
        ("student", "Bye."),
    ]


def test_a_cast_list_is_not_a_turn():
    text = b"Student: Ana Ruiz\n\nAna: Hi.\nBo: Hello.\nAna: Bye.\nBo: Bye."
    assert "“Ana” (2), “Bo” (2)" in refusal(read_transcripts, "a.txt", text)


@pytest.mark.parametrize(
    "text",
    [
        "Week 3\nStudent: Ana Ruiz\nDate: 3 May\n\nPat: Well?\nStudent: Hello.\nPat: Bye.",
        "Student: Ana Ruiz\nPat: Mr Lee\n\nPat: Well?\nStudent: Hello.\nPat: Bye.",
        "Pat: Well?\nStudent: Hello.\nPat; Bye.",
        "Pat: Well?\nStudent: Hello.\nPat - Bye.",
        "Pat: Well?\nStudent: Hello.\nPat: Bye.\n\n[End of transcript]\nI think I did well.",
    ],
    ids=range(5),
)
def test_a_cover_a_slip_or_an_afterword_changes_no_turn(text):
    said = [("persona", "Well?"), ("student", "Hello."), ("persona", "Bye.")]
    assert turns("a.txt", text.encode()) == said


def test_a_greeting_is_not_a_cover():
    text = b"Student: Hello Mr Lee\n\nPat: Hi\n\nStudent: Sit down\n\nPat: Thanks"
    assert turns("a.txt", text)[0] == ("student", "Hello Mr Lee")


@pytest.mark.parametrize(
    ("student", "other", "speaker"),
    [("María", "MARIA", "student"), ("Dr. Li", "Dr Li", "student"), ("Thúy", "Thủy", "persona")],
)
def test_a_name_may_lose_its_accents_and_full_stops(student, other, speaker):
    text = f"{student}: Hello.\nPat: Well?\n{other}: Bye."
    assert turns("a.txt", text.encode(), student, ask=lambda _: False)[2] == (speaker, "Bye.")


def test_speech_that_ends_in_a_time_is_not_a_heading():
    text = b"Student  0:03\nCome back tomorrow 10:30\n\nPat  0:09\nFine."
    assert turns("a.txt", text) == [("student", "Come back tomorrow 10:30"), ("persona", "Fine.")]


def test_excels_unicode_text_gives_the_same_turns():
    text = "\r\n".join(map("\t".join, [("Hablante", "Texto"), *TURNS]))
    assert turns("talk.txt", text.encode("utf-16")) == TURNS


def test_json_keeps_its_numbering_and_exact_text():
    said = [{"speaker": "Student", "text": text} for text in (" a\r\n b ", "", "c\u2028d")]
    lines = [json.dumps({"id": number, "turns": said}, ensure_ascii=False) for number in (7, 8)]
    (first, _), (second, _) = read_transcripts("a.jsonl", "\n".join(lines).encode())
    assert (first.id, second.id) == ("7", "8")
    assert [turn.text for turn in second.turns] == [turn["text"] for turn in said]


def test_a_column_tells_conversations_apart():
    data = b"conversation,speaker,text\na,student,Hi\nb,student,Yo\na,Pat,Bye"
    assert [(t.id, len(t.turns)) for t, _ in read_transcripts("a.csv", data)] == [
        ("a", 2),
        ("b", 1),
    ]


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.txt", b"Student: " + b"a" * 10_001, "10,000 characters"),
        ("a.txt", b"Student: a\nPat: b\n" * 1_501, "3,000 turns"),
        ("a.txt", (b"Student: " + b"a" * 9_000 + b"\nPat: b\n") * 56, "500,000 characters"),
        ("a.txt", b"Student: \x00\xff", "not a text file"),
        ("a.txt", b"Just some prose.", "who is speaking"),
        ("a.txt", b" \n", "empty"),
        ("a.json", b"[" * 100_000, "nested"),
        ("a.json", b'{"turns": [{"speaker": "student", "text": "\\ud800"}]}', "turn 1"),
        ("a.jsonl", b'{"turns": [{"speaker": "student", "text": "a"}]}\n{,}', "line 2"),
        ("a.csv", b"speaker,text\nstudent,Hello, you", "line 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(name, data, words):
    assert words in refusal(read_transcripts, name, data)
