import html
import re
import textwrap

from tests.library.writers import Writer


def clock(seconds):
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def _vtt(n):
    return f"{clock(3 * n)}.120 --> {clock(3 * n + 2)}.900"


def _srt(n):
    return f"{n}\n{_vtt(n).replace('.', ',')}"


def _sbv(n):
    return f"{clock(3 * n)[1:]}.120,{clock(3 * n + 2)[1:]}.900"


def _file(top, cue):
    return lambda turns: top + "".join(cue(n, *turn) for n, turn in enumerate(turns, start=1))


def _wrapped(text):
    return textwrap.fill(text, 42, break_long_words=False, break_on_hyphens=False)


def _teams(n, name, text):
    voice = f"<v {html.escape(name, False)}>{_wrapped(html.escape(text, False))}</v>"
    return f"0f3c9a1e-77b2-4c1d-9e55-2b6f0d8a4c10/{n}-0\n{_vtt(n)}\n{voice}\n\n"


def older_teams(turns):
    times = (f"{n // 3600}:{n // 60 % 60}:{n % 60}" for n in range(len(turns)))
    return "".join(
        f"{time}.0 --> {time}.950\n{name}\n{text}\n"
        for time, (name, text) in zip(times, turns, strict=True)
    )


def _webex(turns):
    accounts = {name: 5500 + n for n, (name, _) in enumerate(turns)}

    def cue(n, name, text):
        return f'{n} "{name}" ({accounts[name]})\n{_vtt(n)}\n{text}\n\n'

    return _file("WEBVTT\n\n", cue)(turns)


def before_a_colon(name):
    # “SP: Dale: Hello”, said once, is also what “SP” writes on saying “Dale: Hello”.
    return not re.search(r": |：", name)


def on_its_own_line(name):
    # A row of dashes or stars is a rule.
    return not re.fullmatch(r"[-=_*#~]{3,}", name)


def _unmarked(name):
    # In a caption these are tags, or say that the speaker changes.
    return not re.search(r"^>>|^[-–—] | >> |</?[vcibu]>", name)


def _labelled(name):
    return before_a_colon(name) and _unmarked(name)


WRITERS = [
    Writer(
        "zoom.vtt",
        _file("WEBVTT\n\n", lambda n, name, text: f"{n}\n{_vtt(n)}\n{name}: {text}\n\n"),
        _labelled,
    ),
    Writer(
        "zoom-transcript.txt",
        _file("", lambda n, name, text: f"{clock(n)} --> {clock(n + 1)}\n{name}: {text}\n\n"),
        _labelled,
    ),
    Writer("teams.vtt", _file("WEBVTT\n\n", _teams), _unmarked),
    Writer("teams-older.txt", older_teams, on_its_own_line),
    Writer("webex.vtt", _webex),
    Writer("labels.srt", _file("", lambda n, a, b: f"{_srt(n)}\n{a}: {b}\n\n"), _labelled),
    Writer("labels.sbv", _file("", lambda n, a, b: f"{_sbv(n)}\n{a}: {b}\n\n"), _labelled),
    Writer("meet.sbv", _file("", lambda n, a, b: f"{_sbv(n)}\n({a})\n{b}\n\n"), _unmarked),
    Writer("chevrons.srt", _file("", lambda n, a, b: f"{_srt(n)}\n>> {a}: {b}\n\n"), _labelled),
    Writer(
        "brackets.srt",
        _file("", lambda n, a, b: f"{_srt(n)}\n[{a}] {b}\n\n"),
        # A bracket that closes too soon ends the name.
        lambda name: _unmarked(name) and not re.search(r"\]:? ", name),
    ),
]
