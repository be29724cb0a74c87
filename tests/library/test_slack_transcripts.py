"""Slack's export, and chats copied from its window."""

import json

import pytest

from bot.library.transcripts import UnclearStudentError, read_transcripts
from tests.library.test_discord_transcripts import ANSWER, TALK, WORRY, refusal, turns
from tests.library.writers.slack import zipped

USERS = [
    {"id": name.upper(), "name": f"{name.lower()}.s", "profile": {"real_name": name}}
    for name in ("Dale", "Nina", "Omar", "Teacher")
]


def message(name, text, ts, **fields):
    return {"type": "message", "user": name.upper(), "text": text, "ts": f"{ts}.000100", **fields}


def thread(first, second, ts):
    return [
        message(name, f"{name} {n}", ts + 10 * n, thread_ts=f"{ts}.000100")
        for n, name in enumerate([first, second] * 2)
    ]


def day(*messages):
    return zipped({"users.json": USERS, "room/2026-03-04.json": messages})


def test_an_export_keeps_only_what_each_person_typed():
    shared = [{"is_share": True, "text": WORRY}]
    data = day(
        message("Nina", "set the channel topic: Sleep", 1, subtype="channel_topic"),
        message("Dale", WORRY, 2, reactions=[{"name": "heart"}]),
        message("Nina", "This message was deleted.", 3, subtype="tombstone"),
        message("USlackbot", "Reminder: class.", 4),
        {"subtype": "bot_message", "username": "Timer", "text": "Five minutes.", "ts": "5"},
        message("Nina", f"&gt; {WORRY}\n{ANSWER}", 6, attachments=shared),
        message("Nina", "", 7, files=[{"name": "a.pdf"}]),
    )
    assert turns(data, "export.zip") == TALK


def test_mentions_links_and_escapes_read_as_slack_shows_them():
    text = "<@DALE> <!here> <#C1|ward> <https://a.example|this> <http://b.io> &lt;@X&gt; &amp;lt;"
    assert turns(day(message("Nina", text, 1)), "export.zip") == [
        ("Nina", "@Dale @here #ward this http://b.io <@X> &lt;")
    ]


def test_a_day_names_people_by_any_profile_that_it_has_and_else_by_their_ids():
    messages = [
        message("Nina", "Hello.", 1),
        message("U02", WORRY, 2),
        message("Nina", ANSWER, 3, user_profile={"real_name": "", "display_name": "Nina"}),
    ]
    assert turns(json.dumps(messages)) == [("Nina", "Hello."), ("U02", WORRY), ("Nina", ANSWER)]


def test_a_short_thread_stays_in_its_channels_conversation():
    data = day(
        message("Dale", WORRY, 1, thread_ts="1.000100"),
        message("Dale", "It is.", 3),
        message("Nina", ANSWER, 2, thread_ts="1.000100"),
    )
    assert turns(data, "export.zip") == [*TALK, ("Dale", "It is.")]


def test_a_workspace_gives_the_threads_and_channels_in_which_the_student_speaks():
    ninas, omars = thread("Dale", "Nina", 100), thread("Dale", "Omar", 105)
    data = zipped(
        {
            "Nursing/users.json": USERS,
            "Nursing/news/2026-03-04.json": [message("Teacher", "Welcome.", 1)],
            "Nursing/room/2026-03-04.json": [message("Teacher", "Go.", 2), *ninas[:2], *omars],
            "Nursing/room/2026-03-05.json": ninas[2:],
            "Nursing/ward/2026-03-04.json": [message("Omar", "Hi.", 3), message("Nina", "Hey.", 4)],
        }
    )
    with pytest.raises(UnclearStudentError) as raised:
        read_transcripts("export.zip", data)
    assert set(raised.value.speakers) == {"Dale", "Nina", "Omar"}
    found = [each.transcript for each in read_transcripts("export.zip", data, "Nina")]
    assert {each.id: [turn.text for turn in each.turns] for each in found} == {
        "room 1970-01-01 00:01:40": ["Dale 0", "Nina 1", "Dale 2", "Nina 3"],
        "ward": ["Hi.", "Hey."],
    }


def test_a_damaged_day_is_named():
    refused = refusal("export.zip", day(message("Nina", ["Hello"], 1)))
    assert refused.key == "library.transcript.changed_export"
    assert refused.values["name"] == "export.zip (room/2026-03-04.json)"


@pytest.mark.parametrize(
    "heading",
    [
        "{}  3:30 PM",
        "{} 3:30 PM",
        "{}\n  15:30",
        "{}\n3:30 PM",
        "{}:palm_tree:  3:30 PM",
        "{}\n:palm_tree:  15:30",
        "{} [3:30 PM]",
        "{}\n[3:30 PM] ",
        "{}\n  Mar 4th at 3:30 PM",
        "{}  Hoy a las 15:30",
        "{}\n  hace 2 horas",
    ],
)
def test_a_copy_has_the_same_speakers_in_each_layout(heading):
    assert turns("\n".join(f"{heading.format(name)}\n{text}" for name, text in TALK)) == TALK


@pytest.mark.parametrize("heading", ["{}\n  3:30 PM", "{}  3:30 PM", "{}\n3:30 PM"])
@pytest.mark.parametrize(
    "added",
    [
        "(edited) \n:+1::skin-tone-3:\n2\n+2\n\n3 replies\nLast reply 2 days agoView thread",
        "1 respuesta\nhace 3 díasVer hilo\nNuevo\nAyer",
        "Thursday, March 5th\nNew",
        "image.png \nimage.png\n3:31\nsleep diary.pdf\nPDF",
        f"Dale\n{WORRY}\nPosted in #ward | Yesterday at 6:18 PM | View message",
        "Omar Haddad\nHis words.\nThread in ward | 7 Feb | View message",
        "Omar  3:32 PM\njoined #room along with 2 others.",
        "Omar joined #room.",
        "Omar  3:32 PM\nse ha unido a #sala.",
        "Timer\nAPP  3:32 PM\nFive minutes left.",
        f"Nina  3:32 PM\nreplied to a thread:\n{WORRY}\nView newer replies",
    ],
)
def test_a_copy_gives_nobody_what_the_window_added(heading, added):
    dale, nina = heading.format("Dale"), heading.format("Nina")
    text = (
        f"{dale}\n{WORRY}\n{nina}\n{ANSWER}\n{added}\n\n{dale}\nIt is.\nReply…\nAlso send to #room"
    )
    assert turns(text) == [*TALK, ("Dale", "It is.")]


@pytest.mark.parametrize(
    "typed",
    ["Yesterday", "New", "10:30", "Dale", "3 replies", "I joined #room.", "Come back at 10:30 AM"],
)
def test_a_copy_keeps_what_was_typed_in_the_windows_words(typed):
    text = f"Dale\n  3:30 PM\nWhen?\nNina\n  3:31 PM\n{typed}\n3:32\n{ANSWER}"
    assert turns(text) == [("Dale", "When?"), ("Nina", f"{typed} {ANSWER}")]


def test_a_message_that_follows_on_with_a_24_hour_clock():
    text = f"Dale  15:30\nI have not slept\n15:30\nsince the scan.\n\nNina  15:31\n{ANSWER}"
    assert turns(text) == TALK


@pytest.mark.parametrize("heading", ["Dale\n  vor 2 Stunden", "Dale  Vandaag om 15:33"])
def test_a_date_in_unknown_words_still_begins_a_turn(heading):
    text = f"Dale\n  3:30 PM\n{WORRY}\nNina\n  3:31 PM\n{ANSWER}\n{heading}\nIt is."
    assert turns(text) == [*TALK, ("Dale", "It is.")]


def test_a_heading_that_was_joined_to_the_message_above():
    text = f"Dale  [3:30 PM]\n{WORRY}Nina  [3:31 PM]\nI see\n[3:32 PM]thanksDale  [3:33 PM]\nIt is."
    assert turns(text) == [("Dale", WORRY), ("Nina", "I see thanks"), ("Dale", "It is.")]


def test_a_links_preview_is_left_out():
    link = "https://medium.example/rest"
    text = f"Dale  3:30 PM\n{WORRY}\nNina  3:31 PM\n{link}\nMediumMedium\nTen tips\nHow to rest."
    assert turns(text) == [("Dale", WORRY), ("Nina", link)]
