import pytest

from bot.i18n import LANGUAGES, Translator
from bot.library.transcripts import read_transcripts
from tests.library.files import refusal, sample


def read(text, student=None, name="a.txt"):
    """Return the student's turns, and what the teacher is told."""
    [(transcript, notes)] = read_transcripts(name, text.encode(), student)
    told = {each: " ".join(note.explain(Translator(each)) for note in notes) for each in LANGUAGES}
    return [turn.text for turn in transcript.turns if turn.speaker == "student"], told["en"]


@pytest.mark.parametrize(
    "text",
    [
        "Pat: Well?\nStudent: Take this.\nIbuprofen: twice a day.\nRest.\nPat: Fine.",
        "Pat: Well?\nStudent: Take this.\nIbuprofen: 400 mg a day.\nRest.",
        "Pat: Well?\nStudent: Take this:\nIbuprofen: Twice a day.\nRest.\nPat: Fine.",
        "Pat: Well?\nStudent: Take this.\n- Ibuprofen: Twice a day.\nRest.\nPat: Fine.",
        "Pat: Well?\n\nStudent: Take this.\nIbuprofen: Twice a day.\nRest.\n\nPat: Fine.",
        "[0:01] Pat: Well?\n[0:05] Student: Take this.\nIbuprofen: Twice a day.\nRest.",
    ],
    ids=["lower case", "a number", "announced", "a bullet", "no blank line", "no time"],
)
def test_a_label_that_is_not_set_out_like_a_turn_stays_in_the_students_and_is_named(text):
    [said], told = read(text)
    assert said.startswith("Take this")
    assert said.endswith("a day. Rest.")
    assert "Ibuprofen" in told
    assert "was read as more of what “Student” says" in told


@pytest.mark.parametrize(
    ("line", "listed"),
    [
        ("Ibuprofen: Twice a day.", "“Pat” (2), “Ibuprofen” (1)"),
        ("Nurse: Time is up.", "“Pat” (2), “Nurse” (1)"),
        ("Studnet: Go on.", "“Pat” (2), “Studnet” (1)"),
        ("Student B: Go on.", "“Pat” (2), “Student B” (1)"),
    ],
)
def test_a_third_speaker_is_not_graded_and_is_named(line, listed):
    said, told = read(f"Pat: Well?\nStudent: Hello.\n{line}\nPat: Bye.")
    assert said == ["Hello."]
    assert f"“Student” (1). Not graded: {listed}." in told


def test_the_only_other_speaker_is_one_however_their_line_is_set_out():
    assert read("Student: Hello.\nPat: ok\nStudent: Bye.") == (["Hello.", "Bye."], "")


@pytest.mark.parametrize("student", ["Ana", "Ana Perez"])
def test_a_first_name_and_the_full_name_are_one_student(student):
    text = "Ana: One.\nPat: Well?\nAna Perez: Two.\nPat: And?\nAna Perez: Three."
    said, told = read(text, student)
    assert said == ["One.", "Two.", "Three."]
    assert "“Ana” (1), “Ana Perez” (2). Not graded: “Pat” (2)." in told


@pytest.mark.parametrize("surname", ["Pe\u0301rez", "O'Neill", "de la Cruz"])
def test_any_surname_will_do(surname):
    assert read(f"Ana: One.\nPat: Well?\nAna {surname}: Two.", "Ana")[0] == ["One.", "Two."]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Ana: One.\nAna Perez: Two.\nPat: Well?"),
        ("a.txt", "Ana: One.\nPat: Well?\nAna Perez: Two.\nPat: And?\nAna Lopez: Three."),
        ("a.txt", "Ana: One.\nPat: Well?\nAna 2: Two."),
        ("a.csv", "speaker,text\nAna,One.\nPat,Well?\nAna Perez,Two."),
    ],
    ids=["one answers the other", "two surnames", "a number", "names from accounts"],
)
def test_names_that_may_be_two_peoples_stay_apart_and_are_named(name, text):
    said, told = read(text, "Ana", name)
    assert said == ["One."]
    assert "“Ana” (1). Not graded: " in told


@pytest.mark.parametrize("line", ["Student Go on.", "Student. Go on.", "Student to Pat: Go on."])
def test_a_turn_whose_label_cannot_be_read_is_pointed_out(line):
    _, told = read(f"Student: Hello.\nPat: Well?\n{line}\nPat: Bye.")
    assert f"Line 3, “{line}”, was read as more of what “Pat” says" in told


def test_two_plain_speakers_need_no_word():
    assert read(sample("talk.txt").decode(), "Ana Pérez")[1] == ""
    assert read("Pat: Well?\nStudent: Take this.\n  Ibuprofen: Twice a day.\nPat, rest.")[1] == ""


def test_a_case_sheet_is_not_graded_as_a_conversation():
    sheet = b"Setting: a ward\nStudent: third year\nPatient: Al Lee\nTask: Explain the delay."
    assert "description of a case" in refusal(read_transcripts, "a.txt", sheet)
