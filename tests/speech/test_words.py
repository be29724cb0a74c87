import pytest

from bot.speech.words import heard_words, words_to_say


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" [BLANK_AUDIO]", ""),
        ("(wind blowing)", ""),
        ("♪ ... ♪", ""),
        ("Hello.\n Sit down. [INAUDIBLE]", "Hello. Sit down."),
        ("It is f***ing useless, all of this s**t.", "It is f***ing useless, all of this s**t."),
        ("Any symptoms (cough or fever), [Maria]?", "Any symptoms (cough or fever), [Maria]?"),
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
        ("*Shrugs* Fine.", "Fine."),
        ("I was *crying* all night.", "I was crying all night."),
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
    assert words_to_say(line) == words
