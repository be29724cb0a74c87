import pytest

from bot.speech.words import heard_words, spoken_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" [BLANK_AUDIO]", ""),
        ("(wind blowing)", ""),
        ("♪ ... ♪", ""),
        ("(upbeat music) Hello.\n *coughs* Sit down. [inaudible]", "Hello. Sit down."),
        ("Take two (the white ones) at night.", "Take two (the white ones) at night."),
    ],
)
def test_annotations_are_not_a_students_words(text, words):
    assert heard_words(text) == words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("*sighs* I know.", "I know."),
        ("*sighs* fine.", "fine."),
        ("Well (pause) perhaps.", "Well perhaps."),
        ("Fine. *looks away* Go on. (She stands up.)", "Fine. Go on."),
        ("[se sienta] ¿Y ahora?", "¿Y ahora?"),
        ("*nods* *looks down* ...", ""),
        ("I *never* said that.", "I never said that."),
        ("*You* told me. *Never.* **No.** *Get out!*", "You told me. Never. No. Get out!"),
        ("My son (the elder) knows. 😢", "My son (the elder) knows."),
        ("It was 39°C.", "It was 39°C."),
    ],
)
def test_stage_directions_are_not_said_but_emphasised_words_are(line, words):
    assert spoken_words(line) == words
