"""The ways in which students type up a conversation."""

import pytest

from bot.errors import RefusalError
from bot.library.transcripts import DoubtError, read_transcripts

OWN = ["What brings you in?", "When is it worst?", "Do you smoke?"]
OTHER = ["A cough.", "At night.", "Not now."]


def typed(style="{name}: {text}", student="Ana", other="Dale"):
    pairs = zip(OWN, OTHER, strict=True)
    turns = [turn for pair in pairs for turn in zip((student, other), pair, strict=True)]
    return "\n".join(
        style.format(name=name, text=text, n=n, round=(n + 1) // 2)
        for n, (name, text) in enumerate(turns, start=1)
    )


def after_the_student(line, **names):
    return typed(**names).replace(OWN[1], f"{OWN[1]}\n{line}")


def said(text, student="Ana", name="a.txt", side="student", **answer):
    [found] = read_transcripts(name, text.encode(), student, **answer)
    return [turn.text for turn in found.transcript.turns if turn.speaker == side]


@pytest.mark.parametrize(
    "style",
    [
        "{name}{round}: {text}",
        "{name} {n}: {text}",
        "{n}\t{name}:\t{text}",
        "{name} said:\n{text}",
        "{name}; {text}",
        "{name}- {text}",
        "{name}.— {text}",
        "{name}. {text}",
        "—{name}: {text}",
        "{name}: {text} #00:00:0{n}-4#",
        "[00:00:0{n}.120] - {name}\n{text}\n",
        "00:00:0{n}:00 - 00:00:0{n}:20\n{name}\n{text}\n",
        "10:1{n} AM {name}\n{text}",
        "10:1{n} AM\n{name}: {text}",
        "00:1{n}\n{name}: {text}",
        "user avatar\n{name}\n00:0{n}\n{text}",
    ],
)
def test_each_habit_gives_the_same_turns(style):
    text = typed(style, "ANA", "DALE")
    assert (said(text), said(text, side="persona")) == (OWN, OTHER)


def test_a_number_that_comes_back_is_part_of_a_name():
    groups = [typed(student=f"Student {n}", other=f"Patient {n}") for n in (1, 2, 3)]
    assert said("\n".join(groups), "Student 2") == OWN


@pytest.mark.parametrize(
    "line",
    [
        "Dale and Marta: Every night!",
        "?: Wrong room.",
        "Both: Ha ha.",
        "Comment: I should have paused here.",
        "Skill used: open question",
        "[Dale] Well.",
        "Dale > Well.",
        "*Dale coughs*",
        "\nPART 2 - EXPLORING\n",
    ],
)
def test_what_the_student_did_not_say_stays_out_of_their_turn(line):
    assert said(after_the_student(line)) == OWN


@pytest.mark.parametrize(
    "line",
    ["Patient safety comes first.", "Food and drink: anything you like.", "*really* sorry."],
)
def test_the_students_own_further_line_needs_no_question(line):
    assert said(after_the_student(line, other="Patient"))[1] == f"{OWN[1]} {line}"


@pytest.mark.parametrize(
    ("other", "line"),
    [
        ("Dale", "Dale and wife: Every night!"),
        ("Dale", "Mum of the patient: He coughs."),
        ("Dale", "Dale looks at the floor."),
        ("Dale", "Dale then said: I cannot sleep."),
        ("Dale", "Dale—I cannot sleep."),
        ("Dale", "and so Dale: I cannot sleep."),
        ("Patient", "The patient starts to cry."),
        ("Paciente", "La paciente llora."),
    ],
)
def test_what_may_be_narration_or_another_voice_is_asked_about(other, line):
    text = after_the_student(line, other=other)
    with pytest.raises(DoubtError):
        said(text)
    assert said(text, ask=lambda _: True)[1] == f"{OWN[1]} {line}"
    assert said(text, ask=lambda _: False)[1].removesuffix(" and so") == OWN[1]


def test_narration_after_another_speaker_is_kept_whole_and_needs_no_question():
    text = typed().replace("At night.", "At night.\nAna nods.")
    assert said(text, side="persona")[1] == "At night. Ana nods."


def test_an_interjection_in_brackets_is_its_own_speakers():
    text = "T: You felt alone. (C: Yes, I did.) And angry?\nC: Very [T: Mm-hm.] angry."
    assert said(text, "T") == ["You felt alone.", "And angry?", "Mm-hm."]


@pytest.mark.parametrize(
    "ending",
    ["What I learned\nI listened well.", "Análisis de la entrevista\nFue bien.", "Word count: 512"],
)
def test_an_assignments_ending_is_not_speech(ending):
    assert said(f"{typed()}\nAna: Goodbye.\n\n{ending}") == [*OWN, "Goodbye."]


def test_a_markers_notes_on_several_students_are_no_conversation():
    names = ("Ana Perez", "Ben Cole", "Cy Dunn")
    text = "".join(f"Student: {name}\nStrengths: Warm.\nTo improve: Pace.\n\n" for name in names)
    with pytest.raises(RefusalError, match="prose"):
        said(text, "Student")


def test_a_key_to_the_initials_is_not_speech():
    dialogue = typed(student="E", other="P")
    assert said(f"Clave:\nE: Entrevistadora\nP: Paciente\n\n{dialogue}", "E") == OWN
    assert said(dialogue.replace("E:", "Entrevistadora (E):", 1), "E") == OWN


def test_a_process_recording_has_a_column_for_what_each_said():
    rows = "".join(f"{own},{other},Hello.\n" for own, other in zip(OWN, OTHER, strict=True))
    text = f"What I said,What the client said,What I could have said\n{rows}"
    assert said(text, "What I said", "a.csv") == OWN
    assert said(text, "What I said", "a.csv", "persona") == OTHER


def test_a_pronoun_may_be_another_speaker():
    with pytest.raises(DoubtError):
        said(after_the_student("Me: I am the son."))
    assert said("Pat: Hi.\nMe: Hello.\nPat: Yes.", "Me") == ["Hello."]


def test_a_name_that_always_comes_with_a_mood_is_one_speaker():
    assert said("Ana (calm): One.\nAna (mother): Hm.\nAna (firmly): Two.") == ["One.", "Two."]
