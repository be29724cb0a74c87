import textwrap

from bot.library.transcripts.typed.label_kinds import kind_of_label
from tests.library.writers import Writer


def _plain(turns):
    return "".join(f"{name}: {text}\n" for name, text in turns)


def _timed(turns):
    lines = (f"[{n // 60:02}:{n % 60:02}] {name}: {text}" for n, (name, text) in enumerate(turns))
    return "Mock consultation\nDate: 3 May 2026\n\n" + "\n\n".join(lines)


def _wrapped(turns):
    style = {"subsequent_indent": "  ", "break_long_words": False, "break_on_hyphens": False}
    return "\n".join(textwrap.fill(f"{name}: {text}", 72, **style) for name, text in turns)


def _can_be_typed(name):
    # A colon ends a name, and marks at its ends are read as bullets, emphasis or numbering.
    is_marked = name[0] in "-–—•*>_[" or name[-1] in "*_" or name[0].isdigit()
    # “Ana” and “Ana Perez” who never answer each other are one person.
    return not (is_marked or ":" in name or "：" in name or name == "Ana")


def _is_no_sentence(name):
    # With no time before it, “The thing is:” is speech, and “Transcript:” is a title.
    return _can_be_typed(name) and kind_of_label(name) != "prose" and name != "Transcript"


WRITERS = [
    Writer("typed.txt", _plain, _is_no_sentence),
    Writer("typed-with-times.txt", _timed, _can_be_typed),
    Writer("typed-and-wrapped.txt", _wrapped, _is_no_sentence),
]
