"""In every format, each word reads back on its own speaker, whatever people are called."""

import os
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.library.transcripts import read_transcripts
from bot.library.words import fold
from tests.library.writers import all_writers, sides

EXAMPLES = int(os.environ.get("EXAMPLES", "20"))
AWKWARD_NAMES = [
    *("Dale Porter [SP]", 'Dale "DJ" Porter', "+44 7700 900123", "14155550142", "~ Dale", "🌻"),
    *("🌻 Nina", "Porter, Dale (he/him)", "ana's iPhone", "dale_p", "x", "李明", "نينا", "Ó'Neill"),
    *("Dale Porter - School of Nursing (he/him) Leeds", "Dr. de la Cruz", "Ana", "Ana Perez"),
    *("Speaker 2", "Room 101", "The thing is", "Summary", "Transcript", "Note", "Nina to Dale"),
    *("R&D <Leeds>", "Dale | Nursing", "Dale — SP", "SP: Dale", "*Dale*", "Who?", "May", "Today"),
]
AWKWARD_LINES = [
    *("The thing is: I can't sleep.", "Ibuprofen: Twice a day.", "Come back at 10:30", "12", "ok"),
    *("Dale: that is my name.", "Less than 3 < 5 & more.", "¿Qué le quita el sueño?", "Thanks"),
    *('She said "go home"; I did, too.', "See https://a.example/b?c=1", "- one thing", "Summary"),
]
LETTERS = st.characters(categories=("L", "N", "P", "S"), include_characters=" ")
NAMES = st.sampled_from(AWKWARD_NAMES) | st.text(LETTERS, min_size=1, max_size=32).map(
    lambda name: " ".join(unicodedata.normalize("NFC", name).split())
).filter(bool)


@st.composite
def conversations(draw, allows):
    names = draw(st.lists(NAMES.filter(allows), min_size=2, max_size=3, unique_by=fold))
    order = names[:2] + draw(st.lists(st.sampled_from(names), min_size=2, max_size=6))
    lines = st.sampled_from(AWKWARD_LINES) | st.just("That sounds hard. Since when?")
    return [(name, draw(lines)) for name in order], draw(st.sampled_from(names[:2]))


@pytest.mark.parametrize("writer", all_writers(), ids=lambda each: each.file)
def test_each_word_reads_back_on_its_own_speaker(writer):
    @settings(
        max_examples=3 + EXAMPLES // 20 if writer.is_slow else EXAMPLES,
        derandomize=True,
        deadline=None,
        database=None,
    )
    @given(conversations(writer.allows))
    def check(drawn):
        turns, student = drawn
        # Here every name is its own person, and every turn begins a line.
        [read] = read_transcripts(
            writer.file, writer.data(turns), student, lambda doubt: doubt.about == "own_line"
        )
        found = [(turn.speaker == "student", turn.text) for turn in read.transcript.turns]
        assert sides(found) == sides([(name == student, text) for name, text in turns])

    check()
