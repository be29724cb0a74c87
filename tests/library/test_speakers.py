import pytest

from bot.i18n import LANGUAGES, Translator
from bot.library.transcripts import describe_speakers, read_transcripts
from bot.library.transcripts.conversation import Conversation, Speech
from bot.library.transcripts.speakers import nobody_to_ask, single_out
from tests.library.files import refusal, sample


def read(text, student=None, name="a.txt", **answer):
    """Return the student's turns, and what the teacher is told."""
    [found] = read_transcripts(name, text.encode(), student, **answer)
    notes = describe_speakers(name, [found])
    told = {each: " ".join(note.explain(Translator(each)) for note in notes) for each in LANGUAGES}
    return [turn.text for turn in found.transcript.turns if turn.speaker == "student"], told["en"]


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
        ("Marta Gil: time is up.", "“Pat” (2), “Marta Gil” (1)"),
        ("Dale Porter [SP]: No.", "“Pat” (2), “Dale Porter [SP]” (1)"),
        ("+44 7700 900123: no", "“Pat” (2), “+44 7700 900123” (1)"),
        ("~ Dale: no", "“Pat” (2), “~ Dale” (1)"),
        ("Nurse: Time is up.", "“Pat” (2), “Nurse” (1)"),
        ("Student's mother: Go on.", "“Pat” (2), “Student's mother” (1)"),
        ("Student B: Go on.", "“Pat” (2), “Student B” (1)"),
    ],
)
def test_a_third_speaker_is_not_graded_and_is_named(line, listed):
    said, told = read(f"Pat: Well?\nStudent: Hello.\n{line}\nPat: Bye.")
    assert said == ["Hello."]
    assert f"“Student” (1). Not graded: {listed}." in told


def test_the_only_other_speaker_is_one_however_their_line_is_set_out():
    assert read("Student: Hello.\nPat: ok\nStudent: Bye.")[0] == ["Hello.", "Bye."]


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
        ("a.txt", "Ana: One.\nAna Perez: Two."),
        ("a.txt", "Pat: Well?\nAna Perez: Two.\nAna: One.\nAna Perez: Three."),
        ("a.txt", "Ana: One.\nPat: Well?\nAna 2: Two."),
        ("a.csv", "speaker,text\nAna,One.\nPat,Well?\nAna Perez,Two."),
    ],
    ids=["nobody else", "they answer each other", "a number", "names from accounts"],
)
def test_names_that_are_two_peoples_stay_apart_and_are_named(name, text):
    said, told = read(text, "Ana", name)
    assert said == ["One."]
    assert "“Ana” (1). Not graded: " in told


@pytest.mark.parametrize(
    ("text", "asked", "if_yes", "if_no"),
    [
        (
            "Ana: One.\nIbuprofen: Two.\nPat: Bye.",
            "more of what",
            ["One. Ibuprofen: Two."],
            ["One."],
        ),
        ("Ana: One.\nMarta: ok\nPat: Bye.", "more of what", ["One. Marta: ok"], ["One."]),
        (
            "Ana: One.\nMarta: all good\nPat: Bye.",
            "more of what",
            ["One. Marta: all good"],
            ["One."],
        ),
        ("Ana: One.\nPat Go on.\nPat: Bye.", "more of what", ["One. Pat Go on."], ["One."]),
        (
            "Ana: Call:\n- Nurse: Two.\nPat: Bye.",
            "more of what",
            ["Call: - Nurse: Two."],
            ["Call:"],
        ),
        ("Ana. Two.\nPat: Hm.\nAna: One.", "a turn of the student", ["Two.", "One."], ["One."]),
        ("Ana: One.\nPat: Hm.\nAnna: Two.", "another name", ["One.", "Two."], ["One."]),
        ("Ana: One.\nAna Perez: Two.\nPat: Hm.", "another name", ["One.", "Two."], ["One."]),
        (
            "Ana: One.\nPat: Hm.\nNurse: Hm.\nAna Gil: Two.",
            "another name",
            ["One.", "Two."],
            ["One."],
        ),
    ],
    ids=[
        "a word",
        "a first name",
        "in lower case",
        "no colon",
        "a list",
        "own slip",
        "misspelt",
        "side by side",
        "a crowd",
    ],
)
def test_a_doubt_about_the_students_words_is_asked_and_never_guessed(text, asked, if_yes, if_no):
    text = f"Pat: Well?\n{text}"
    assert asked in refusal(read, text, "Ana")
    assert read(text, "Ana", ask=lambda _: True)[0] == if_yes
    assert read(text, "Ana", ask=lambda _: False)[0] == if_no


def test_a_doubt_that_does_not_touch_the_student_is_not_asked():
    assert read("Student: Hi.\nPat: Well?\nIbuprofen: Twice a day.\nStudent: Bye.")[0] == [
        "Hi.",
        "Bye.",
    ]


@pytest.mark.parametrize(
    "more",
    [
        "Dose: Two a day.",
        "Situation: He fell.\nBackground: He is 80.",
        "Remember: Rest.\nRemember: Drink.",
        "Ask your doctor: Is it safe?",
        "Thanks again. Ibuprofen: Twice a day.",
        "  Nurse: Ring twice.",
        "Pat, rest.",
    ],
)
def test_words_that_are_no_name_stay_in_the_turn_without_a_question(more):
    said, told = read(f"Pat: Well?\nStudent: Listen.\n{more}\nPat: Bye.")
    assert said == [" ".join(f"Listen. {more}".split())]
    assert told.endswith("Not graded: “Pat” (2).")


@pytest.mark.parametrize(
    "text",
    [
        "Pat: Well? Student: One. Pat: And? Student: Two.",
        "Pat: Well?\nStudent: One. Pat: And?\nStudent: Two. Nurse: Time is up.",
        "PAT\nWell?\nSTUDENT\nOne.\nPAT\nAnd?\nSTUDENT\nTwo.",
        "Pat - Well?\nStudent - One.\nPat - And?\nStudent - Two.",
        "Pat\tWell?\nStudent\tOne.\nPat\tAnd?\nStudent\tTwo.",
        "[Pat] Well?\n[Student] One.\n[Pat] And?\n[Student] Two.",
        "Pat: Well?\nStudent: One.\nPat: And?\nStudent to Pat: Two.",
        "Pat: Well?\nStudent: One.\n(Pat cries.)\n## Next\nPat: And?\nStudent: Two.\n[Pat leaves]",
        "Scenario: A delay.\nTask: Calm Pat.\nPat: Well?\nStudent: One.\nPat: And?\nStudent: Two.",
        "Student: Be a nurse.\nTranscript\nPat: Well?\nStudent: One.\nPat: And?\nStudent: Two.",
        "Student: Ana Ruiz\nPat: Well?\nStudent: One.\nPat: And?\nStudent: Two.",
    ],
    ids=range(11),
)
def test_other_ways_of_typing_a_conversation_give_the_same_turns(text):
    assert read(text)[0] == ["One.", "Two."]


@pytest.mark.parametrize(
    "afterword",
    [
        "Feedback: good work.",
        "Tutor's comments\nGood.",
        "## Reflection\nI was kind.",
        "\nSummary: Kind.",
    ],
)
def test_what_follows_the_conversation_is_left_out_and_named(afterword):
    said, told = read(f"Pat: Well?\nStudent: One.\n{afterword}")
    assert said == ["One."]
    assert "what follows it were left out" in told


def test_the_speakers_are_always_given_with_their_turns():
    told = read(sample("talk.txt").decode(), "Ana Pérez")[1]
    assert told.endswith("Graded: “Ana Pérez” (2). Not graded: “Dr. Núñez” (2).")


def test_two_accounts_whose_names_differ_only_in_case_are_two_people():
    said = [Speech("ana", "One.", 1), Speech("Ana", "Two.", 2)]
    conversation = Conversation.between_accounts("a", said)
    transcript, _ = single_out(conversation, "a", "Ana", "a", nobody_to_ask)
    assert [turn.speaker for turn in transcript.turns] == ["persona", "student"]


PARAGRAPH = "Listening well is the first skill of a nurse, and it is seldom taught as one. " * 3


@pytest.mark.parametrize(
    "text",
    [
        PARAGRAPH,
        f"Student: Ana Ruiz\n{PARAGRAPH}",
        f"Student: Ana\n\n{PARAGRAPH}\n\nExample: a ward.\n\n{PARAGRAPH}",
        f"{PARAGRAPH}\nNote: Listen.\n{PARAGRAPH}\nNote: Wait.",
        "Introduction: Why.\nMethod: How.\nFindings: What.\nConclusion: So.",
    ],
    ids=range(5),
)
def test_prose_is_refused_as_such(text):
    assert "reads like prose" in refusal(read, text)


def test_a_case_sheet_is_not_graded_as_a_conversation():
    sheet = b"Setting: a ward\nStudent: third year\nPatient: Al Lee\nTask: Explain the delay."
    assert "description of a case" in refusal(read_transcripts, "a.txt", sheet)
