import gzip
import random
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.library.files import read_text
from bot.library.roster import read_roster
from bot.library.rubrics import read_rubrics
from bot.library.transcripts import read_transcripts
from tests.library.files import refusal

# Each of these leads a detector away from UTF-8: a declaration, a signature, or what looks garbled.
BAIT = ("# coding: cp1252\n", 'charset="windows-1252"', "+/v8", "Ã©", "â€™", "¿¡", "ÿþ", "\x1b[1m")
CHARACTERS = st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")
TEXTS = st.builds(
    lambda pieces, times: "".join(pieces) * times,
    st.lists(st.text(CHARACTERS) | st.sampled_from(BAIT), min_size=1),
    st.sampled_from([1, 1, 500]),
).filter(str.strip)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(TEXTS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
@example("é", "utf-8")
@example("☐,☐,☐\n✓,✗,½", "utf-8")
@example("\x01é\x02", "utf-8")
def test_unicode_is_read_as_it_was_written_however_short_or_odd(text, encoding):
    assert read_text("a.txt", text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["é", "¿Sí?", "Ñ;Ü;½;€", "“It’s fine” – she said…"])
def test_windows_1252_is_read_however_short(text):
    assert read_text("a.txt", text.encode("cp1252")) == text


def test_excels_plain_csv_keeps_its_accents():
    data = "Nombre;Matrícula\r\nJosé Muñoz;007\r\nZoë O’Neill;008\r\n".encode("cp1252")
    students = read_roster("a.csv", data).students
    assert [(each.name, each.number) for each in students] == [
        ("José Muñoz", "007"),
        ("Zoë O’Neill", "008"),
    ]


def test_a_rubric_and_a_transcript_may_be_excels_plain_csv_as_their_pages_say():
    [imported] = read_rubrics("a.csv", "Ítem;Sí;No\r\nPregunta qué pasó\r\n".encode("cp1252"))
    assert imported.rubric.criteria[0].title == "Pregunta qué pasó"
    [(transcript, _)] = read_transcripts(
        "a.csv", "Quién;Texto\r\nstudent;¿Qué?\r\n".encode("cp1252")
    )
    assert transcript.turns[0].text == "¿Qué?"
    for page in ("importing.md", "transcripts.md"):
        assert "Windows-1252" in (Path(__file__).parents[2] / "docs/teachers" / page).read_text(
            "utf-8"
        )


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", id="png"),
        pytest.param(b"\xff\xd8\xff\xe0\x00\x10JFIF\x00", id="jpeg"),
        pytest.param(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16), id="xls"),
        pytest.param(gzip.compress(b"Student: Hi", mtime=0), id="gzip"),
        pytest.param(random.Random(0).randbytes(200), id="noise"),
        pytest.param("Student: Hi".encode("utf-16-le"), id="unmarked utf-16"),
        pytest.param("Student: Sí".encode("utf-16")[:-1], id="marked utf-16, cut short"),
    ],
)
def test_a_binary_or_damaged_file_is_refused(data):
    assert "a.txt is not a text file" in refusal(read_text, "a.txt", data)
