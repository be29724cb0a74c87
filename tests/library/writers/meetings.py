import re

from tests.library.files import docx
from tests.library.writers import Writer
from tests.library.writers.captions import before_a_colon, clock, older_teams, on_its_own_line


def _elapsed(n):
    return f"{n // 60}:{n % 60:02}" if n < 3600 else clock(n).removeprefix("0")


def _file(top, speech, bottom=""):
    def write(turns):
        said = (speech(3 * n, *turn) for n, turn in enumerate(turns, start=1))
        return (top + "".join(said) + bottom).replace("<first>", turns[0][0])

    return write


def _in_word(write):
    return lambda turns: docx(*write(turns).split("\n"))


def _pane(minutes, seconds):
    def speech(n, name, text):
        words = f"{n // 60} {minutes}" + (f" {n % 60} {seconds}" if n % 60 else "")
        initials = "".join(word[0] for word in name.split()[:2] if word[0].isalpha())
        return f"{initials}\n\n{name}\n{words}{_elapsed(n)}\n{name} {words}\n{text}\n"

    return speech


def _chat(n, name, text):
    preview = text if len(text) < 44 else f"{text[:43]}..."
    when = f"Yesterday {n // 60 % 12 + 1}:{n % 60:02} PM"
    sender = f"{name}\n{when}" if len(name) % 2 else f"{when}\n{name}"
    return f"{preview} by {name}\n{sender}\n\n{text}\n\n" + (
        "" if n % 2 else "👍\n1 Like reaction.\n1\n"
    )


def _meet(n, name, text):
    return ("" if n % 4 else f"{clock(n)}\n \n") + f"{name}: {text}\n"


def _markdown(n, name, text):
    name, text = (re.sub(r"[-\\*_#<>\[\]!+~`]", r"\\\g<0>", each) for each in (name, text))
    mark = "" if n % 4 else f"\n### {clock(n)} {{#{clock(n)}}}\n\n"
    return f"{mark}**{name}:** {text}  \n"


_TEAMS = _file(
    "Week 3-20260304_100200-Meeting Recording\nMarch 4, 2026, 10:02AM\n12m 6s\n"
    "<first> started transcription\n",
    lambda n, name, text: f"\n{name}   {_elapsed(n)}\n{text}\n",
    "<first> stopped transcription\n",
)
_TEAMS_SPANISH = _file(
    "Semana 3-Grabación de la reunión\n4 de marzo de 2026, 10:02a.m.\n12 min 6 s\n"
    "<first> ha iniciado la transcripción\n",
    lambda n, name, text: f"\n{name}   {_elapsed(n)}\n{text}\n",
    "<first> ha detenido la transcripción\n",
)
_MEET = _file(
    "Week 3 (2026-03-04 10:02 GMT) - Transcript\nAttendees\n<first>, Jo Hale\nTranscript\n",
    _meet,
    "Meeting ended after 00:12:06 👋\n"
    "This editable transcript was computer generated and might contain errors.\n",
)
_GEMINI_SPANISH = _file(
    "📝 Notas\n4 mar 2026\nSemana 3\nResumen\nHablaron del sueño.\nDetalles\n"
    "* Sueño: <first> no duerme (00:00:03).\n* Miedo: se habló de ello.\n"
    "Revisa las notas de Gemini para asegurarte de que sean precisas.\n"
    "📖 Transcripción\n4 mar 2026\nSemana 3 - Transcripción\n00:00:00\n \n",
    _meet,
    "La transcripción finalizó después de 00:12:06\n\n"
    "Esta transcripción editable se generó por computadora y puede contener errores.\n",
)
_TRANSCRIBE = _file(
    "Audio file\nweek 3.m4a\nTranscript\n", lambda n, name, text: f"{clock(n)} {name}\n{text}\n"
)

WRITERS = [
    Writer("teams.docx", _in_word(_TEAMS), is_slow=True),
    Writer("teams-older.docx", _in_word(older_teams), on_its_own_line, is_slow=True),
    Writer("teams.txt", _TEAMS),
    Writer("teams-es.txt", _TEAMS_SPANISH),
    Writer(
        "teams-pane.txt",
        _file("AI-generated content may be incorrect\n", _pane("minutes", "seconds")),
        on_its_own_line,
    ),
    Writer("teams-pane-es.txt", _file("", _pane("minutos", "segundos")), on_its_own_line),
    Writer("teams-chat.txt", _file("Chat\nShared\n", _chat, "has context menu\n"), on_its_own_line),
    Writer(
        "teams-chat-older.txt",
        _file("", lambda n, name, text: f"[3/4 10:{n // 60 % 60:02} AM] {name}\n    {text}\n"),
        # With a colon, the heading is a typed turn.
        lambda name: not re.search(r":( |$)", name),
    ),
    Writer("meet.txt", _MEET, before_a_colon),
    Writer("meet.docx", _in_word(_MEET), before_a_colon, is_slow=True),
    Writer("meet-notes-es.txt", _GEMINI_SPANISH, before_a_colon),
    Writer(
        "meet.md",
        _file(
            "# 📖 Transcript\n\nMar 4, 2026\n\n## Week 3 \\- Transcript\n\n### 00:00:00\n\n",
            _markdown,
            "\n### **Transcription ended after 00:12:06**\n",
        ),
    ),
    Writer(
        "transcriptonic.txt",
        _file(
            "",
            lambda n, name, text: f"{name} (04/03/2026, 10:{n // 60 % 60:02} A. M.)\n{text}\n\n",
            "---------------\nCHAT MESSAGES\n---------------\n\n"
            "<first> (04/03/2026, 10:02 A. M.)\nYou are muted\n\n---------------\n"
            "Transcript saved using TranscripTonic Chrome extension\n---------------",
        ),
    ),
    Writer(
        "tactiq.txt",
        _file(
            "# Week 3\n\nMeeting started: 3/4/2026, 10:02:00 AM\nDuration: 12 minutes\n\n"
            "[View original transcript](https://app.tactiq.io/api/2/u/m/r/a)\n\n"
            "## Highlights\n\n00:03 <first>: A highlight.\n\n## Transcript\n\n",
            lambda n, name, text: f"{_elapsed(n)} {name}: {text}\n",
        ),
        before_a_colon,
    ),
    Writer("zoom-captions.txt", _file("", lambda n, a, b: f"[{a}] {clock(36000 + n)}\n{b}\n\n")),
    Writer(
        "otter.txt",
        _file(
            "Week 3\nWed, Mar 04, 2026 10:02AM • 12:06\nSUMMARY KEYWORDS\nsleep, scan\n"
            "SPEAKERS\n<first>, Jo Hale\n\n",
            lambda n, name, text: f"{name}  {_elapsed(n)}  \n{text}\n\n",
            "Transcribed by https://otter.ai\n",
        ),
    ),
    Writer("rev.txt", _file("", lambda n, name, text: f"{name} ({_elapsed(n)}):\n{text}\n\n")),
    Writer("transcribe.txt", _TRANSCRIBE),
    Writer("transcribe.docx", _in_word(_TRANSCRIBE), is_slow=True),
    Writer(
        "transcribe-speakers-es.txt",
        _file("Archivo de audio\nsemana 3.m4a\nTranscripción\n", lambda _, a, b: f"{a}\n{b}\n"),
        on_its_own_line,
    ),
]
