"""Discord's exports, and chats copied from its window."""

import json

import pytest

from bot.errors import RefusalError
from bot.library.transcripts import UnclearStudentError, read_transcripts
from bot.library.transcripts.formats import discord_copy, format_of, slack_copy
from bot.library.transcripts.source import Source
from tests.library.writers.slack import zipped

WORRY = "I have not slept since the scan."
ANSWER = "That sounds exhausting."
TALK = [("Dale", WORRY), ("Nina", ANSWER)]


def turns(content, name="message.txt"):
    source = Source(name, content if isinstance(content, bytes) else content.encode())
    [conversation] = format_of(source).read(source)
    return [(turn.speaker, turn.text) for turn in conversation.turns]


def refusal(name, data):
    with pytest.raises(RefusalError) as raised:
        read_transcripts(name, data)
    return raised.value


def message(name, content, **fields):
    author = {"id": name, "name": name.lower(), "nickname": name, **fields.pop("author", {})}
    return {"type": "Default", "content": content, "author": author, **fields}


def export(*messages):
    return json.dumps({"guild": {}, "channel": {}, "messages": messages}).encode()


def test_json_keeps_only_what_each_author_typed():
    data = export(
        message("Nina", "Joined the server.", type="GuildMemberJoin"),
        message("Dale", WORRY, embeds=[{"description": "A summary."}], stickers=[{"name": "Hi"}]),
        message("Nina", "", forwardedMessage={"content": "Dale's words."}),
        message("Nina", "a thread's name", type="21"),
        message("Nina", f"> {WORRY}\n{ANSWER}\n>>> more\nof his", type="Reply"),
        message("Nina", "Pinned a message."),
    )
    assert turns(data) == [("Dale", WORRY), ("Nina", f"{ANSWER} Pinned a message.")]


def test_tokens_become_words_and_not_every_angle_is_a_quotation():
    said = "<@7> <:hug:99> a\\_b\n>5 days\n```\n> code\n```"
    data = export(message("Nina", said, mentions=[{"id": "7", "name": "dale"}]))
    assert turns(data) == [("Nina", "@dale :hug: a_b >5 days ``` > code ```")]


def test_two_accounts_with_one_nickname_are_two_speakers():
    data = export(
        message("Sam", WORRY, author={"id": "1", "name": "sam"}),
        message("Sam", ANSWER, author={"id": "2", "name": "sam_o"}),
    )
    with pytest.raises(UnclearStudentError) as raised:
        read_transcripts("a.json", data, "Sam")
    assert raised.value.speakers == ("Sam (sam)", "Sam (sam_o)")


def test_a_student_may_be_named_by_their_username():
    data = export(message("Dale", WORRY), message("Nina", ANSWER, author={"name": "nina_ok"}))
    [read] = read_transcripts("a.json", data, "nina_ok")
    assert read.speakers.graded == {"Nina": 1}


def test_a_bot_speaks_only_if_it_takes_part():
    bot = {"isBot": True}
    notice = message("MEE6", "Nina reached level 2!", author=bot)
    assert turns(export(message("Dale", WORRY), notice, message("Nina", ANSWER))) == TALK
    assert turns(export(message("Dale", WORRY, author=bot), message("Nina", ANSWER))) == TALK


def test_an_export_made_newest_first_is_turned_round():
    data = export(
        message("Nina", ANSWER, timestamp="2026-03-04T10:01:00+00:00"),
        message("Dale", WORRY, timestamp="2026-03-04T10:00:00+00:00"),
    )
    assert turns(data) == TALK


@pytest.mark.parametrize(
    "date", ["3/4/2026 3:30\u202fPM", "04.03.2026 15:30", "04-Mar-26 03:30 PM", "4/3/26 3:30 p. m."]
)
def test_text_leaves_out_notices_and_whatever_stands_under_the_content(date):
    text = f"""{"=" * 62}\nGuild: Nursing\nChannel: room\n{"=" * 62}

[{date}] Nina\nJoined the server.\n
[{date}] Dale (pinned)\nI have not slept\n\nsince the scan.\n
{{Attachments}}\nhttps://cdn.example/scan.png\n\n{{Reactions}}\n❤️ (2)\n
[{date}] Nina\n\n\n{{Forwarded Message}}\nDale's words.\nOriginally sent: {date}\n
[{date}] Nina\n> {WORRY}\n{ANSWER}\n\n{{Embed}}\nA page\nIts summary.\n
{"=" * 62}\nExported 4 message(s)\n{"=" * 62}"""
    assert turns(text) == TALK


def test_text_pasted_into_a_message_is_not_credited_to_either_author():
    text = """[04/03/2026 15:30] nina\nHello.\n
[04/03/2026 15:31] dale\nYou wrote\n[04/03/2026 15:30] nina\nHello. And then nothing.\n
[04/03/2026 15:32] nina\nI noted:\n[05/03/2026 09:00] scan results\n"""
    assert turns(text) == [
        ("nina", "Hello."),
        ("dale", "You wrote"),
        ("Unknown Speaker", "Hello. And then nothing."),
        ("nina", "I noted: [05/03/2026 09:00] scan results"),
    ]


def test_csv_whose_ids_a_spreadsheet_has_rounded():
    text = f"""AuthorID;Author;Date;Content;Attachments;Reactions
8,1E+17;Nina;4/3/26;Started a thread.;;\n8,1E+17;Dale;4/3/26;{WORRY};;👍 (1)
8,1E+17;Nina;4/3/26;"> {WORRY}\n{ANSWER}";https://cdn.example/a.png;"""
    assert turns(text, "room.csv") == TALK


@pytest.mark.parametrize(
    ("name", "data", "key"),
    [
        ("room.html", b'<!DOCTYPE html><html><div class="chatlog__message">', "discord_html"),
        ("messages.csv", b"ID,Timestamp,Contents,Attachments\n1,2026,Hello,", "discord_package"),
        ("messages.json", b'[{"ID": 1, "Timestamp": "", "Contents": "Hi"}]', "discord_package"),
        ("package.zip", zipped({f"Messages/c{'8' * 18}/messages.json": []}), "discord_package"),
        ("room.json", export(message("Nina", "", type="Call")), "no_messages"),
        ("room.json", export({"content": "Whose?"}), "changed_export"),
        ("room.json", export(message("Nina", "Hello"))[:-9], "bad_json"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_graded_is_refused_by_name(name, data, key):
    assert refusal(name, data).key == f"library.transcript.{key}"


@pytest.mark.parametrize(
    "heading",
    [
        "{} — 3:30 PM",
        "{} — hoy a la 1:09",
        "{} — 04/03/2026",
        "{} — 3/4/26, 3:30\u202fPM",
        "{} - Yesterday at 3:30 PM",
        "{}Today at 3:30 PM",
        "{}04/03/2020",
        "**{} — Today at 3:30 PM**",
        "**{}** — Today at 3:30 PM",
        "{}\n04/03/2026 3:30 PM",
        "{}\n\n — ayer a las 15:30",
        "{}\n[:3]\n — Yesterday at 2:30 PM",
        "{} [RN],  — 15:30",
        "{}Role icon, Year 2\nOP\n — 14/05/2026 10:47",
        "{} [RN], Server Tag: RNRN — 15:30miércoles, 4 de marzo de 2026 15:30",
    ],
)
def test_a_copy_has_the_same_speakers_however_their_names_are_dressed(heading):
    assert turns("\n".join(f"{heading.format(name)}\n{text}" for name, text in TALK)) == TALK


@pytest.mark.parametrize(
    "added",
    [
        "(edited)",
        "👍\n2",
        "❤️ 1",
        "March 5, 2026",
        "5 de marzo de 2026\nNUEVO",
        "Image",
        "Attachment file type: acrobat\nsleep diary.pdf\n48.2 KB",
        ":heart:\nHaz clic para reaccionar\nAñadir reacción\nResponder\nReenviar\nMás",
        "Forwarded\nHis words to the nurse.\n#ward  •  3:10 PM",
        "Thread\nResults\n3 Messages ›\nDale\nI am in here.",
        f"\n@Dale\n [RN], RN\n{WORRY}\n",
        "Dale\nI have not slept si...",
        f"@Dale {WORRY}",
        "Dale\nClick to see attachment",
        "Original message was deleted",
        "scan.png",
        "Nina pinned a message to this channel. See all pinned messages.\nToday at 3:32 PM",
        "Nina\n pinned \na message\n to this channel. See all \npinned messages\n.\n — 3:32 PM",
        "Nina started a thread: Results. See all threads. — Today at 3:32 PM",
        "Welcome, \nOmar\n. We hope you brought pizza.\n — 3:32 PM\nWave to say hi!",
        "Omar\n ha entrado de un salto.\n — hoy a las 15:32",
        "Nina\n used \n/timer\nClock\nAPP\n — 3:32 PM\nTen minutes left.",
    ],
)
def test_a_copy_gives_nobody_what_the_window_added(added):
    text = f"Dale — 3:30 PM\n{WORRY}\nNina — 3:31 PM\n{ANSWER}\n{added}\nDale — 3:33 PM\nIt is."
    assert turns(text) == [*TALK, ("Dale", "It is.")]


@pytest.mark.parametrize(
    "typed",
    [
        "Yesterday",
        "12",
        "More",
        "Dale is here.",
        "https://sleep.example/leaflet.pdf",
        "[10:30 PM] went to bed",
        "👍",
        "@Dale are you still there?",
        "Dale: that is a nice name.",
        "I pinned a message to this channel.",
        "Come back for the results — 3:30 PM",
        "Look at https://sleep.example/tips\nIt may help you.\nTell me what you think.",
    ],
)
def test_a_copy_keeps_what_was_typed_in_the_windows_words(typed):
    text = f"Dale — 3:30 PM\n{WORRY}\nNina — 3:31 PM\n{ANSWER}\n{typed}\nDale — 3:33 PM\nIt is."
    assert turns(text)[1] == ("Nina", " ".join([ANSWER, *typed.split()]))


def test_a_copy_leaves_out_a_quotation_that_lost_its_mark_and_a_links_preview():
    preview = "Sleep Clinic\nTen tips\nHow to rest.\nImage"
    link = "https://www.sleepclinic.example/tips"
    text = f"Dale — 3:30 PM\n{WORRY}\nNina — 3:31 PM\n{WORRY}\n{link}\n{preview}\n{ANSWER}"
    assert turns(text) == [("Dale", WORRY), ("Nina", f"{link} {ANSWER}")]


def test_the_preview_of_a_message_that_was_not_copied_goes_to_nobody():
    text = f"Nina — 3:31 PM\n{ANSWER}\n@Omar\nAn earlier message.\nDale — 3:33 PM\nIt is."
    assert turns(text)[:2] == [("Nina", ANSWER), ("Unknown Speaker", "An earlier message.")]


def test_a_preview_under_the_replys_own_heading():
    assert turns(f"Dale — 3:30 PM\n{WORRY}\nNina — 3:31 PM\n@Dale\n{WORRY}\n{ANSWER}") == TALK


@pytest.mark.parametrize("heading", ["Visit {} — 04/03/2026", "Visit {}  10:30 AM"])
def test_notes_with_dated_headings_are_no_chat(heading):
    visits = (f"{heading.format(n)}\nHe has not slept, and is afraid." for n in (1, 2))
    reader = format_of(Source("case.txt", "\n".join(["Mr Porter's case", *visits]).encode()))
    assert reader not in (discord_copy, slack_copy)


def test_typed_text_in_timed_sections_is_still_typed():
    section = f"Practice — 3:30 PM\nDale: {WORRY}\nNina: {ANSWER}\n"
    assert format_of(Source("talk.txt", (2 * section).encode())) is not discord_copy


@pytest.mark.parametrize("heading", ["Dale — Vandaag om 15:33", "Dale — 3:33 PM (edited)"])
def test_a_date_in_unknown_words_still_begins_a_turn(heading):
    text = f"Dale — 3:30 PM\n{WORRY}\nNina — 3:31 PM\n{ANSWER}\n{heading}\nIt is."
    assert turns(text) == [*TALK, ("Dale", "It is.")]


@pytest.mark.parametrize("added", ["👍\n1", f"@Dale\n{WORRY}"])
def test_compact_mode_is_told_from_typed_text_by_what_the_window_adds(added):
    text = f"[3:30 PM] Dale: {WORRY}\n[3:31 PM] Nina: {ANSWER}\n{added}\n[3:32 PM] Dale: It is."
    assert turns(text) == [*TALK, ("Dale", "It is.")]


def test_a_message_that_follows_on_straight_after_its_time():
    text = f"Dale — 3:30 PM\nI have not slept\n[3:31 PM]since the scan.\nNina — 3:32 PM\n{ANSWER}"
    assert turns(text) == TALK


def test_compact_mode():
    text = f"""[3:30 PM] \nAPP\n Dale: I have not slept\nsince the scan.
[3:31 PM] Nina started a thread: Results. See all threads.
@Dale\n{WORRY}\n[3:31 PM] Nina: {ANSWER} (edited)\n👍\n1"""
    assert turns(text) == TALK


def test_typed_text_that_quotes_a_copy_is_still_typed():
    text = """Dale: He sent me this.\nOmar — Today at 3:30 PM\nCall me.\nOmar — Today at 3:40 PM
Now.\nNina: And did you?\nDale: No.\nNina: Why not?\nDale: I was afraid."""
    [read] = read_transcripts("talk.txt", text.encode(), "Nina")
    said = [turn.text for turn in read.transcript.turns if turn.speaker == "student"]
    assert said == ["And did you?", "Why not?"]
