"""Calls and recordings: who spoke, and what the app itself wrote."""

import unicodedata

import pytest

from bot.i18n import Translator
from bot.library.transcripts import read_transcripts
from bot.library.transcripts.formats import format_of
from bot.library.transcripts.source import Source
from tests.library.files import refusal
from tests.library.writers.captions import clock


def said(text, student="Nina"):
    """Return the student's words and everyone else's."""
    [(transcript, _)] = read_transcripts("call.txt", text.encode(), student)
    return tuple(
        " ".join(turn.text for turn in transcript.turns if turn.speaker == side)
        for side in ("student", "persona")
    )


def cues(*texts):
    timed = (f"{n}\n{clock(n)}.000 --> {clock(n)}.900\n{e}\n\n" for n, e in enumerate(texts, 1))
    return "WEBVTT\n\n" + "".join(timed)


def cases(**texts):
    return pytest.mark.parametrize("text", texts.values(), ids=texts.keys())


RIGHT = ("Hello. Since when?", "I cannot sleep. Since May.")
CAPTIONS = {
    "zoom_cannot_tell": cues(
        "Nina: Hello.", "I cannot sleep.", "Nina: Since when?", "Dale: Since May."
    ),
    "only_the_student_is_named": cues(
        "Nina: Hello.", "I cannot sleep.", "Nina: Since when?", "Since May."
    ),
    "a_name_with_a_colon": cues(
        "Nina: Hello.", "SP: Dale: I cannot sleep.", "Nina: Since when?", "SP: Dale: Since May."
    ),
    "a_name_like_the_students": cues(
        "Nina: Hello.", "Nina (SP): I cannot sleep.", "Nina: Since when?", "nina: Since May."
    ),
    "named_where_a_turn_begins": cues(
        "NINA: Hello.",
        "+44 7700 900123: I cannot",
        "sleep.",
        "NINA: Since",
        "when?",
        "x: Since May.",
    ),
    "chevrons": cues(
        "&gt;&gt; NINA: Hello. &gt;&gt; I cannot",
        "sleep.\n>> NINA: Since when?",
        ">>DALE: Since May.",
    ),
    "dashes": cues("Nina: Hello.\n- I cannot sleep.", "- Nina: Since when?\n- Since May."),
    "brackets_and_sounds": cues(
        *("[Music]", "[Nina] Hello.", "[door slams]", "[Dale] (sighs) I cannot", "sleep. [Risas]"),
        *("♪ la la ♪", "[Nina]\nSince when?", "[Dale]: Since May."),
    ),
    "meet": cues(
        "(Nina)\nHello.\n-\n \n(Dale (he/him))\nI cannot",
        "(Dale (he/him))\nsleep.",
        "(Nina)\nSince when?",
        "()\nSince May.",
    ),
    "scrolling": cues(
        *("Nina: Hello.", "Nina: Hello.\nDale: I cannot", "Dale: I cannot\nsleep.", "sleep."),
        *("sleep.\nNina: Since when?", "Nina: Since when?\nDale: Since May."),
    ),
    "growing": cues(
        *("Nina: Hello.", "Dale: I", "Dale: I cannot", "Dale: I cannot sleep.", "Nina: Since"),
        *("Nina: Since when?", "Dale: Since May."),
    ),
    "voices": cues(
        "<v Nina>Hello.</v>", "I cannot sleep.", "<v.loud Nina>Since when?</v> <v >Since May.</v>"
    ),
    "webex_namesakes": "".join(
        f'{n} "{name}" ({account})\n00:00:0{n}.000 --> 00:00:09.000\n{text}\n\n'
        for n, (name, account, text) in enumerate(
            [
                *(("Nina", 7, "Hello."), ("Nina", 8, "I cannot sleep.")),
                *(("Nina", 7, "Since when?"), ("", 0, "Since May.")),
            ]
        )
    ),
    "older_teams": "00:00:01.000 --> 00:00:02.000\nNina\nHello.\n"
    "00:00:02.000 --> 00:00:03.000\nI cannot sleep.\n"
    "00:00:03.000 --> 00:00:04.000\nNina\nSince when?\n"
    "00:00:04.000 --> 00:00:05.000\nDale\nSince May.\n",
}
HEADED = {
    "teams_notices": "Week 3\n4 March 2026, 10:02\n1m 2s\nNina started transcription\n"
    "Nina   0:01\nHello.\nJo Hale joined the meeting\nDale   0:02\nI cannot sleep.\n"
    "Nina   0:03\nSince when?\nJo Hale left the meeting\nDale   0:04\nSince May.\n"
    "Nina   0:05\nNina stopped transcription\nAI-generated content may be incorrect",
    "one_heading_retyped": "Nina  0:01\nHello.\ndale_p 0:02\nI cannot sleep.\n"
    "Nina  0:03\nSince when?\nDale  0:04\nSince May.",
    "otter_cannot_tell": "Nina  0:01\nHello.\n\n0:02\nI cannot sleep.\n\n"
    "Nina  0:03\nSince when?\n\nUnknown Speaker  0:04\nSince May.",
    "otter_as_a_pdf": "Week 3\nWed, 3/4 10:02AM • 1:02\nSPEAKERS\nNina, Dale\nNina 00:01\nHello.\n"
    "Transcribed by https://otter.ai - 1 -\n+44 7700 900123 00:02\nI cannot\nsleep.\n"
    "Nina 00:03\nSince when?\nDale 00:04\nSince May.",
    "rev": "Nina (00:01):\nHello.\n\nDale: (00:02)\nI cannot\n\n(00:03)\nsleep.\n\n"
    "Nina (00:04):\nSince when?\n\nDale (00:05):\nSince May.",
    "zoom": "[Nina] 10:02:01\nHello.\n\n10:02:02\nI cannot sleep.\n\n"
    "[Nina] 10:02:03\nSince when?\n\n[Dale [SP]] 10:02:04\nSince May.",
    "word_cannot_tell": "Audio file\na.m4a\nTranscript\n00:00:01 Nina\nHello.\n"
    "00:00:02\nI cannot sleep.\n00:00:03 Nina\nSince when?\n00:00:04 Speaker\nSince May.",
    "word_paragraphs": "Audio file\na.m4a\nTranscript\nNina\nHello.\nSpeaker 2\nI cannot sleep.\n"
    "Nina\nSince when?\nDale\nSince May.\n",
    "word_untitled": "00:00:01 Nina\nHello.\n00:00:02 Orador 2\nI cannot sleep.\n"
    "00:00:03 Nina\nSince when?\n00:00:04 Orador 2\nSince May.",
    "pane": "Search\nN\nNina\n0 minutes 1 second0:01\nNina 0 minutes 1 second\nHello.\n"
    "Speaker 2\n0 minutes 2 seconds0:02\n@1 0 minutes 2 seconds\nI cannot\n@1 1 minute\nsleep.\n"
    "Nina 1 minute 4 seconds\nSince when?\nDP\nDale Porter\n2 minutes2:00\nSince May.\n"
    "Nina stopped transcription",
    "names_above_times": "Nina\n0:01\nHello.\nDP\nDale Porter\n0:02\nI cannot sleep.\n"
    "Nina\n0:03\nSince when?\nDale Porter\n0:04\nSince May.",
    "teams_chat": "Hello. by Nina\n10:01\nNina\n\nHello.\n\n❤️\n1 Heart reaction.\n1\nToday\n"
    "I cannot sleep. by Dale\nDale (External)\n10:02\n\nI cannot sleep.\n"
    "Nina added Jo Hale to the chat and shared all chat history.\n"
    "Begin Reference, I cannot sleep. by Nina\n10:03\nNina\nEdited\n\n"
    "Dale\n04/03/2026 10:02\nI cannot sleep.\nSince when?\n"
    "Since May. by Dale\n10:04\n\nSince May.\n\nUrl Preview for May\nA month.\nhas context menu",
    "teams_chat_unannounced": "Nina\n3/4 10:01 AM\nHello.\nDale\n3/4 10:02 AM\nI cannot sleep.\n"
    "Nina\n10:03 AM\nDale\n3/4/2026 10:02 AM\nI cannot sleep.\nSince when?\n"
    "Dale\n10:04 AM\nSince May.",
    "older_teams_chat": "[Yesterday 10:01] Nina\nHello.\n like 1\n[10:02] Dale\nI cannot sleep.\n"
    "[10:03] Nina\nSince when?\nEdited\n[10:04] Dale\nSince May.",
}
MEET = {
    "disclaimer_first": "Week 3: sleep (2026-03-04 10:02 GMT) - Transcript\nAttendees\nNina, Dale\n"
    "Transcript\nThis editable transcript was computer generated and might contain errors.\n"
    "Nina: Hello.\nDale: I cannot sleep.\n00:05:00\nNina: Since when?\nDale: Since May.",
    "notes_below": "📖 Transcript\n00:00:00\nNina: Hello.\nDale: I cannot sleep.\n"
    "Nina: Since when?\nDale: Since May.\nTranscription ended after 00:01:00\n"
    "📝 Notes\nSummary\nNina: She listened well.",
    "notes_above": "Notes\nMeeting records Transcript\nSummary\nNina: She listened well.\n"
    "Week 3 - Transcript\n00:00:00\nNina: Hello.\nDale: I cannot\n00:01:00\nsleep.\n"
    "Nina: Since when?\n+44 7700 900123: Since May.",
    "started_again": "Transcript\nNina: Hello.\nDale: I cannot sleep.\n"
    "Meeting ended after 00:01:00 👋\n"
    "Week 3 - Transcript\nAttendees\nNina, Dale\nTranscript\nNina: Since when?\nDale: Since May.",
    "wrapped_notice": "Asistentes\nNina, Dale\nTranscripción\nNina: Hello.\nDale: I cannot sleep.\n"
    "Nina: Since when?\nDale: Since May.\n"
    "Esta transcripción editable se ha generado por\nordenador.",
}


@pytest.mark.parametrize("gap", ["\n", " \r\n\r\n"])
@cases(**CAPTIONS, **HEADED, **MEET)
def test_each_word_is_its_speakers_and_the_apps_own_are_left_out(text, gap):
    assert said(text.replace("\n", gap)) == RIGHT


@cases(**CAPTIONS, **HEADED, **MEET)
def test_a_title_and_lost_blank_lines_change_nothing(text):
    assert said("Role play\nDate: 4 March\n" + text.replace("\n\n", "\n")) == RIGHT


def test_no_break_spaces_and_separate_accents_hide_no_notice():
    text = "Dale  0:01\nNo duermo.\nNina  0:02\nVaya.\nDale detuvo la transcripción"
    assert said(unicodedata.normalize("NFD", text).replace(" ", "\xa0")) == ("Vaya.", "No duermo.")


def test_a_colon_in_a_wrapped_caption_names_nobody():
    text = cues("Nina: Take the\nIbuprofen: twice a day.", "Dale: Yes.", "Nina: Good.")
    assert said(text) == ("Take the Ibuprofen: twice a day. Good.", "Yes.")


def test_otter_may_name_nobody_at_first_and_most_of_the_time():
    text = "0:00\nOne.\n\nNina  0:01\nTwo.\n\n0:02\nThree.\n\n0:03\nFour."
    assert said(text) == ("Two.", "One. Three. Four.")


def test_speech_that_ends_as_meets_title_does_is_kept():
    text = "Attendees\nNina, Dale\nTranscript\nNina: Hi.\nDale: What?\nNina: The tab - Transcript"
    assert said(text) == ("Hi. The tab - Transcript", "What?")


def test_a_rare_nameless_cue_that_goes_on_is_pointed_out():
    text = cues("Dale: No.", "Nina: Why?", "Tell me.", "Dale: Work.")
    [read] = read_transcripts("call.vtt", text.encode(), "Nina")
    assert read.transcript.turns[1].text == "Why? Tell me."
    assert any("Line 13, “Tell me.”" in note.explain(Translator()) for note in read.speakers.notes)


def test_a_caption_said_twice_is_kept_twice():
    assert said(cues("Nina: No.", "Nina: No.", "Dale: Yes.")) == ("No. No.", "Yes.")


def test_two_people_whose_names_begin_alike_are_two():
    text = cues("Student: Ana: Hi.", "Student: Bo: No.", "Student: Ana: Why?", "Student: Bo: So.")
    assert said(text, "Student: Ana") == ("Hi. Why?", "No. So.")


@pytest.mark.parametrize(
    "words", ["Sorry, I just joined the meeting", "CHAT MESSAGES", "10:30", "It lasts 5 minutes"]
)
@pytest.mark.parametrize(
    "heading", ["{}   0:04", "{} (3/4/2026, 10:02 AM)", "{}\n0 minutes 4 seconds0:04"]
)
def test_someone_who_says_an_apps_words_keeps_them(heading, words):
    text = f"{heading.format('Nina')}\n{words}\n{heading.format('Dale')}\nFine."
    assert said(text) == (words, "Fine.")


def test_a_reply_whose_quotation_cannot_be_found_is_not_the_students():
    text = (
        "Hello. by Nina\nNina\n10:01\nHello.\n"
        "I cannot sleep. by Dale\nDale\n10:02\nI cannot sleep.\n"
        "Begin Reference, I cannot sleep. by Nina\nNina\n10:03\nI cannot sleep.\nWhy?"
    )
    assert said(text)[0] == "Hello."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("📝 Notes\nSummary\nSleep: poor.\nFear: great.\nSleep: again.", "Gemini's notes"),
        ("Resumen\nNina: escuchó.\nRevisa las notas de Gemini para asegurarte.", "Gemini's notes"),
        ("Audio file\na.m4a\nTranscript\nHello.\nI cannot sleep.", "With speakers"),
        ("Audio file\na.m4a\nTranscript\n00:00:01\nHello.\n00:00:02\nNo.", "With speakers"),
        ("CHAT MESSAGES\nNina (3/4/2026, 10:02)\nHi\nDale (3/4/2026, 10:03)\nNo", "who is"),
        (cues("Hello.", ">> I cannot sleep.", "[Music]"), "who is speaking"),
        (cues("Hello.", "The thing is: I cannot sleep."), "who is speaking"),
    ],
    ids=range(7),
)
def test_a_file_that_names_no_speaker_is_refused(text, words):
    assert words in refusal(read_transcripts, "call.txt", text.encode(), "Nina")


@cases(
    quotes_captions="Nina: Hi.\nDale: Look.\nNina: At?\nDale: This\n00:01.000 --> 00:02.000\nHi",
    time_marks="00:00\nNina: Hi.\nDale: No.\n01:00\nNina: Hi.\nDale: No.\n02:00\nNina: Bye.",
    parts="Part one  0:00\nNina: Hi.\nDale: No.\nNina: Why?\nPart two  5:00\nDale: So.\nNina: Oh.",
    times_first="00:00:01 Nina: Hi\nthere\n00:00:02 Dale: No\nthanks",
    times_after="Nina (00:01): Hi.\nDale (00:02): No.\nNina (00:03): Why?",
    a_dated_title="Role play 10:02\nNina: Hi.\nDale: No.",
    ends_in_a_time="Nina: Come back tomorrow 10:30\nplease.\nDale: Or 11:00\nif I can.",
    a_title="Transcript\nNina: Hi.\nDale: No.",
    a_timetable="Nina: When?\nDale: These.\nMonday 10:30\nor else\nFriday 11:00\nat home",
)
def test_typed_text_is_not_taken_for_an_apps(text):
    assert format_of(Source("call.txt", text.encode())) is None
