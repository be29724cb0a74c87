"""WhatsApp and Zoom chats: who spoke, and what is the app's own text."""

import pytest

from bot.i18n import Translator
from bot.library.transcripts import read_transcripts
from bot.library.transcripts.formats import format_of, whatsapp, zoom_chat
from bot.library.transcripts.source import Source
from tests.library.files import archive, refusal


def heard(text):
    source = Source("chat.txt", text.encode())
    assert format_of(source) in (whatsapp, zoom_chat)
    [conversation] = format_of(source).read(source)
    return [(turn.speaker, turn.text) for turn in conversation.turns]


def between(stamp, middle):
    """Return the turns of a chat that has something between Nina's message and Dale's."""
    lines = [f"{stamp}+1 555 0100: Hi", f"{stamp}Nina: Hello", middle, f"{stamp}Dale: Bye"]
    return heard("\n".join(lines).replace("@ ", stamp))[1:-1]


ANDROID, IPHONE = "2/4/26, 10:30 - ", "[2/4/26, 10:30:09] "


@pytest.mark.parametrize(
    "stamp",
    [
        "2/4/26, 3:30\u202fPM - ",
        "4/2/2026 3:30\u00a0p.\u00a0m. - ",
        "4/2/26, 3:30 de la tarde - ",
        "04/02/2026, 3:30 in the afternoon - ",
        "2026-02-04, 3:30 p.m. - ",
        "04.02.26, 15.30 - ",
        "4 Feb 2026, 15:30 - ",
        "2026/2/4 下午3:30 - ",
        "\u200f٤\u200f/٢\u200f/٢٠٢٦، ٣:٣٠ م - ",
        "\u200e[4/2/26, 3:30:09\u202fp.\u202fm.] ",
        "[04-02-2026 15:30:09] ",
        "2/4/26, 3:30:09 PM: ",
        "[3:30 p. m., 4/2/2026] ",
        "[4/2, 15:30] ",
    ],
)
def test_whatsapp_is_read_in_any_regions_dates(stamp):
    text = f"{stamp}\u202a+34 600\u00a0123\u202c: Hola\n\nDos: tres\n{stamp}🌻: ¿Sí?"
    assert heard(text) == [("+34 600 123", "Hola Dos: tres"), ("🌻", "¿Sí?")]


@pytest.mark.parametrize(
    "line",
    [
        '@ Nina changed the subject from "a: b" to "Week 3: sleep"',
        "@ Nina erstellte die Gruppe „Woche 3: Schlaf“",
        "@ Creaste el grupo “Semana 3: sueño”",
        "@ You added SP: Dale",
        "@ Dale changed the group description\nRules: be kind",
        "@ Nina: <Multimedia omitido>",
        "@ Nina: <View once voice message omitted>",
        "@ Nina: IMG-20260204-WA0001.jpg (file attached)",
        "@ Nina: Eliminaste este mensaje.",
        "@ Nina: null",
        "@ Nina:",
        "@ Nina: Missed video call",
        "@ Nina: location: https://maps.google.com/?q=1.5,2.5",
        "@ Nina: ENCUESTA:\n¿Cuándo?\nOPCIÓN: Hoy (1 voto)",
        "@ Nina: > Hi",
    ],
)
def test_androids_own_text_is_nobodys(line):
    assert between(ANDROID, line) == [("Nina", "Hello")]


@pytest.mark.parametrize("mark", ["\u200e", ""], ids=["marked", "marks lost"])
@pytest.mark.parametrize(
    "line",
    [
        "@ Week 3: ^Messages and calls are end-to-end encrypted. Only people in this chat…",
        "@ Nina: ^Nina is a contact.",
        "@ Nina: ^Nina changed the group name to “Week 3: sleep”",
        "@ Nina: ^Nina salió del grupo.",
        "^@ Nina: ^imagen omitida",
        "^@ Nina: ^<attached: 00000012-PHOTO-2026-02-04-10-30-09.jpg>",
        "^@ Nina: Care plan.pdf • ^3 pages ^document omitted",
        "@ Nina: ^Voice call, ^3 min",
        "@ Nina: ^Missed voice call, ^Tap to call back",
        "@ Nina: ^This message was deleted.",
        "@ Nina: ^POLL:\nWhen?\n^OPTION: Today (2 votes)",
    ],
)
def test_an_iphones_own_text_is_nobodys(line, mark):
    assert between(IPHONE, line.replace("^", mark)) == [("Nina", "Hello")]


@pytest.mark.parametrize(
    ("stamp", "line", "words"),
    [
        (ANDROID, "@ Nina: a.jpg (file attached)\nSee this", "See this"),
        (ANDROID, "@ Nina: Sorry <This message was edited>", "Sorry"),
        (ANDROID, "@ Nina: <name omitted> came", "<name omitted> came"),
        (ANDROID, "@ Nina: See a.pdf (file attached) now", "See a.pdf (file attached) now"),
        (ANDROID, "Ibuprofen: 2\nIbuprofen: 3", "Ibuprofen: 2 Ibuprofen: 3"),
        (ANDROID, "@ Nina: <sighs>", "<sighs>"),
        (ANDROID, "@ Nina: Voice call", "Voice call"),
        (ANDROID, "@ Nina: Dale left", "Dale left"),
        (ANDROID, "@ Nina: > 3 a day", "> 3 a day"),
        (ANDROID, "Dale: that is your name?", "Dale: that is your name?"),
        (IPHONE, "\u200e@ Nina: See this \u200eimage omitted", "See this"),
        (IPHONE, "@ Nina: \u200eGIF omitted\n@ Nina: Missed voice call", "Missed voice call"),
        (IPHONE, "@ Nina: Ja \u200e<Diese Nachricht wurde bearbeitet>", "Ja"),
    ],
)
def test_a_sender_keeps_what_they_typed(stamp, line, words):
    assert between(stamp, line) == [("Nina", f"Hello {words}")]


@pytest.mark.parametrize("start", ["@ Nina: ", ""])
def test_messages_pasted_into_a_whatsapp_message_are_not_the_senders(start):
    pasted = "[4/2, 9:00] Dale: I hurt\nall day"
    assert between(ANDROID, start + pasted) == [
        ("Nina", "Hello"),
        ("Unknown Speaker", pasted.replace("\n", " ")),
    ]


def test_a_senders_name_inside_a_message_begins_no_turn_and_is_pointed_out():
    text = "@ Nina: Hi\n@ Dale is a patient: Well\n@ Bo: You wrote\nNina: rest\n@ Bo: Why?"
    [read] = read_transcripts("a.txt", text.replace("@ ", ANDROID).encode(), "Nina")
    assert [turn.text for turn in read.transcript.turns] == [
        "Hi",
        "Well",
        "You wrote Nina: rest Why?",
    ]
    [note] = read.speakers.notes
    assert "“Nina: rest” was read as part of what “Bo” sent" in note.explain(Translator())


def test_a_number_is_named_with_an_ordinary_hyphen():
    text = f"{IPHONE}Dale: Hi\n{IPHONE}\u202a+1\u00a0(555)\u00a0010\u20119999\u202c: Hello"
    [read] = read_transcripts("a.txt", text.encode(), "+1 (555) 010-9999")
    assert read.transcript.turns[1].speaker == "student"


def test_a_whatsapp_name_may_hold_a_colon():
    said = [("Y2: Nina", "Hi"), ("Y2: Dale", "Hello"), ("Y2: Nina", "Well?"), ("Y2: Dale", "Bye")]
    assert heard("\n".join(f"{ANDROID}{name}: {text}" for name, text in said)) == said


@pytest.mark.parametrize(
    "lines",
    [
        ["@ Pat: Well?", "@ Student: Hello.", "@ Pat: Bye."],
        ["Week 3", "Date: 3 May", "", "@ Pat: Well?", "@ Student:", "Hello.", "@ Pat: Bye."],
        ["@ Pat: Well?", "@ Student: Hello.", "Pat: Bye."],
        ["Pat: Well?", "@ Student: Hello.", "@ Pat: Bye."],
        ["@ Pat: Well?", "@ Student (smiling): Hello.", "@ Pat: Bye.", "@ Student:"],
        ["@ Pat: Well?", "@ Student: Hello.", "@ PAT: Bye."],
        ["@ Pat: Well?", "@ Student: Hello.", "@ Pat: Bye.", "[End of transcript]", "I did well."],
    ],
    ids=range(7),
)
@pytest.mark.parametrize("stamp", [ANDROID, "[2026-02-04 10:30] "])
def test_typed_text_with_dates_and_times_reads_as_it_was_meant(stamp, lines):
    [read] = read_transcripts("a.txt", "\n".join(lines).replace("@ ", stamp).encode())
    found = [(turn.speaker, turn.text) for turn in read.transcript.turns]
    assert found == [("persona", "Well?"), ("student", "Hello."), ("persona", "Bye.")]


def test_a_zip_gives_each_chat_and_no_attachment():
    chat = f"{ANDROID}Dale: Hola\n{ANDROID}Nina: Dime"
    files = {"Chat de WhatsApp con A.txt": chat, "Chat de WhatsApp con B.txt": chat, "a.txt": "b"}
    found = read_transcripts("chats.zip", archive(files), "Nina")
    assert [each.transcript.id for each in found] == [f"Chat de WhatsApp con {n}" for n in "AB"]
    assert "Export the chat again" in refusal(
        read_transcripts, "a.zip", archive({"_chat.txt": "a"})
    )


@pytest.mark.parametrize(
    "layout",
    [
        "10:30:09 From  {}  to  Everyone:\n\t{}",
        "10:30:09\t From {} : {}",
        "10:30:09 From {} To Hosts and panelists : {}",
        "10:30:09 From {} to Me(Direct Message):\n\t{}",
        "10:30:09\t From {} to Me (Privately) : {}",
        "10:30:09 De {} a Todos:\n{}",
        "10:30:09 De {} para Mí(Mensaje directo):\n\t{}",
        "10:30:09\t De  {} : {}",
        "00:10:09\t{}:\t{}",
        "De {} para todos:  10:13 a. m.\n{}",
        "From {} to Everyone: (12:23 PM) {}",
        "{} to Everyone 10:13 AM\n{}",
    ],
)
def test_zoom_is_read_in_each_layout(layout):
    said = [("De la Cruz [SP]", "Hi to Everyone: it is : me"), ("+1 555 0100", "Say: hello")]
    assert heard("Week 3\n\n" + "\n".join(layout.format(*each) for each in said)) == said


def zoom(layout, message):
    said = [("Dale", "I have not slept since the scan"), ("Nina", "Hello"), ("Nina", message)]
    return heard("\n".join(layout.format(*each) for each in said))[1:]


SAVED, CLOUD = "10:30:09 From {} to Everyone:\n\t{}", "00:10:09\t{}:\t{}"


@pytest.mark.parametrize("layout", [SAVED, CLOUD])
@pytest.mark.parametrize(
    ("message", "words"),
    [
        ('Reacted to "I said "no"\nand the..." with 👍🏽', ""),
        ('Reacted to I have not slept ... with "👍"', ""),
        ('Removed a ❤️ reaction from "ok"', ""),
        ('Se ha eliminado una reacción ❤️ de "ok"', ""),
        ('A réagi à "I have not slept sin..." avec 👍', ""),
        ('Antwort auf "I have not slept sin..."\n\nOh', " Oh"),
        ('Replying to "I have\nnot slept sin..."\n\nYou said "well..."', ' You said "well..."'),
        ('Replying to "ok" Why?', " Why?"),
        ('Replying to "I have not slept sin..." Say "ah"\nPlease', ' Say "ah" Please'),
        ("Oh\n\tAna, Dale:❤️", " Oh"),
        ("Oh\n\tMy mood:😀", " Oh My mood:😀"),
        ('Reacted to "the scan" with fear', ' Reacted to "the scan" with fear'),
        ("At\n10:30:00 is fine: yes", " At 10:30:00 is fine: yes"),
        ("Speaker, Text\nA, b\nc", " Speaker, Text A, b c"),
        ("Replying to your point: no", " Replying to your point: no"),
    ],
)
def test_zooms_reactions_and_excerpts_are_nobodys(layout, message, words):
    assert zoom(layout, message) == [("Nina", f"Hello{words}")]


def test_a_cloud_file_may_have_lost_its_tabs():
    assert zoom("00:10:09 {}: {}", 'Reacted to "I have not slept sin..." with 👍') == [
        ("Nina", "Hello")
    ]


def test_messages_pasted_into_a_zoom_message_are_not_the_senders():
    pasted = "09:00:00 From Dale to Everyone:\n\tI hurt"
    assert zoom(SAVED, pasted) == [("Nina", "Hello"), ("Unknown Speaker", " ".join(pasted.split()))]


def test_a_zoom_name_that_holds_to_is_divided_as_other_messages_show():
    first = "10:30:09 From Nina to Go to Dale(Direct Message):\n\tHi\n"
    assert heard(first + SAVED.format("Nina to Go", "All")) == [("Nina to Go", "Hi All")]
    assert heard(first + SAVED.format("Nina", "All")) == [("Nina", "Hi All")]
    assert heard(first + SAVED.format("Bo", "All")) == [("Unknown Speaker", "Hi"), ("Bo", "All")]


@pytest.mark.parametrize(
    "text",
    [
        "00:00:01 De la Cruz: Hi\n00:00:02 Ana: Hello\n00:00:03 De la Cruz: Bye",
        "00:00:01 De la Cruz:\nHi\n00:00:02 De Vries:\nHello",
        f"Pat: Look.\nAna: At what?\nPat: This.\n{ANDROID}Dale: Hi\n{ANDROID}Bo: Yes\nAna: Oh.",
        "Pat: Look.\nAna: At what?\nPat: This.\n10:30:09 From Dale to Everyone:\nHi\nAna: Oh.",
        f"Pat: Look.\nAna: Yes?\n{ANDROID}A: <Media omitted>\n{ANDROID}B: Hi\nPat: So.\nAna: Oh.",
    ],
    ids=range(5),
)
def test_typed_text_is_not_taken_for_a_chat(text):
    assert format_of(Source("a.txt", text.encode())) not in (whatsapp, zoom_chat)


def test_a_name_that_holds_a_notices_verb_keeps_its_messages():
    text = "@ Dale added value: Hi\n@ Nina: Hello\n@ Dale added value: Bye".replace("@ ", ANDROID)
    [read] = read_transcripts("a.txt", text.encode(), "Nina")
    assert [turn.text for turn in read.transcript.turns] == ["Hi", "Hello", "Bye"]
