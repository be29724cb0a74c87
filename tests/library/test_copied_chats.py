"""Chats that a browser, an editor or a printed page has laid out anew."""

import pytest

from bot.library.extraction.pdf_lines import Line
from bot.library.extraction.pdf_page import Box, Word
from bot.library.transcripts import read_transcripts
from bot.library.transcripts.formats import format_of, slack_compact
from bot.library.transcripts.source import Source
from tests.library.files import docx, refusal
from tests.library.test_discord_transcripts import ANSWER, WORRY, turns

TALK = [("Dale Porter", WORRY), ("Nina", ANSWER), ("Dale Porter", "It is."), ("Nina", "Go on.")]
FULL_TIME = "Wednesday, March 4, 2026 3:10 PM"


def chat(layout, talk=TALK):
    return "".join(layout.format(name=name, text=text) + "\n" for name, text in talk)


@pytest.mark.parametrize(
    "layout",
    [
        "{name}\n\nRole icon, Year 2 — 16/02/2026 17:36\n{text}",
        "{name}\n [RN], \n\nRole icon, Year 2 — Yesterday at 4:58 PM\n{text}",
        "{name} — Today at 3:10 PMToday at 3:10 PM\n{text}",
        "{name}\n — \n3:10 PM\n" + FULL_TIME + "\n[\n3:10 PM\n]\n" + FULL_TIME + "\n{text}",
        "{name} — Today at\n3:10 PM\n{text}",
        "### {name} _—_ Today at 3:10 PM\n\n{text}\n",
        "{name}  [3:10 PM](https://ward.slack.com/archives/C1/p17)\n{text}",
        "[{name}](https://ward.slack.com/team/U1)  [3:10 PM]\n{text}\nnew messages",
        "3:10 PM\n{name}\n {text}\n:+1:\n2",
        "[3:10 PM] {name}:palm_tree:  {text} (edited)",
        "15:10 {name}\xa0\xa0{text}",
        "2/4/26, 10:30 - {name}: {text} <This message\nwas edited>",
        "2/4/26, 10:30 - {name}: {text}\n2/4/26, 10:30 - {name}: This message was\ndeleted",
        "2/4/26, 10:30 - {name}: IMG-20260204-\nWA0001.jpg (file attached)\n{text}",
        "3:10 PM {name}  {text}\n3:11 PM {name}  set the channel topic: Sleep",
        '10:30:09 From {name} to Everyone: Replying to "I have not\nslept si...": {text}',
        '10:30:09\t{name}:\t{text}\n10:30:09\t{name}:\tReacted to "It is."\nwith 👍',
    ],
)
def test_only_what_was_typed_is_speech(layout):
    assert turns(chat(layout)) == TALK


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        ("{name} — 3:10 PM", "{name}\n\nRole icon, SP — 3:10 PM"),
        ("{name} — Today at 3:10 PM", "{name} - Today at 3:10 PM"),
        ("{name} — Today at 3:10 PM", "{name}\t—Today at 3:10 PM"),
        ("\n{name}\n  3:10 PM", "\n{name}\n🌴  3:10 PM"),
        ("\n{name}  3:10 PM", "\n{name}{name}  3:10 PM"),
        ("{name} to Everyone 3:10 PM", "{name} 3:10 PM"),
        ("{name} to Everyone 3:10 PM", "👍\n2\n{name} to Everyone 3:10 PM (Edited)"),
    ],
)
def test_a_heading_unlike_the_others_still_begins_a_turn(usual, odd):
    layouts = zip([usual, usual, odd, usual], TALK, strict=True)
    assert turns("".join(chat(layout + "\n{text}", [turn]) for layout, turn in layouts)) == TALK


def test_the_box_to_type_in_is_nobodys():
    assert turns(chat("{name}\n  3:10 PM\n{text}") + "Message Dale Porter") == TALK
    zoom = chat("{name}  to  Everyone 10:30\n{text}").replace("\nIt is", "\nDP\nIt is")
    assert turns(zoom + "Who can see your messages? Recording On\nTo: Everyone") == TALK


def test_zooms_heading_may_be_broken_over_two_lines_of_a_page():
    text = chat("10:30:09 From {name} to Dr\nOkafor(Direct Message):\n{text}")
    assert turns(docx(*text.split("\n")), "chat.docx") == TALK


@pytest.mark.parametrize(("gap", "text"), [(6, "3:10 PM"), (24, "3:10\tPM")])
def test_two_words_in_a_typewriters_font_have_a_tab_only_where_one_was(gap, text):
    words = [Word("3:10", Box(0, 0, 24, 8), False, False)]
    words.append(words[0]._replace(text="PM", box=Box(24 + gap, 0, 36 + gap, 8)))
    assert Line(words).text == text


def test_a_zoom_heading_that_cannot_be_read_ends_the_message_above():
    text = chat("10:30:09 From {name} to Everyone:\n\t{text}") + "10:31:00 From Dale\n\tNo."
    assert turns(text)[3:] == [TALK[3], ("Unknown Speaker", "10:31:00 From Dale No.")]


def test_a_compact_copy_in_which_names_run_into_messages_is_refused():
    said = refusal(read_transcripts, "chat.txt", chat("[3:10 PM] {name} {text}").encode())
    assert "line 1" in said
    assert "“Compact”" in said


@pytest.mark.parametrize(
    "text",
    [
        chat("[10:30] {name}: {text}"),
        chat("10:30 {name} - {text}"),
        chat("10:30 {name}: {text}", [("Dr. Gil", WORRY), ("Mr. Porter", ANSWER)] * 2),
        chat("10:30 {name}\n{text}"),
        chat("{name}\n10:30 AM\n{text}", [("Dale", "Sorry."), ("Nina", "Right.")] * 3),
    ],
)
def test_other_text_with_times_is_not_taken_for_slacks_compact_theme(text):
    assert format_of(Source("chat.txt", text.encode())) is not slack_compact
