import csv
import io
import json
import re
from datetime import UTC, datetime, timedelta

from tests.library.writers import Writer

START = datetime(2026, 3, 4, 15, 30, tzinfo=UTC)
RULE = "=" * 62
MENU = ":thumbsup:\nClick to react\nAdd Reaction\nReply\nForward\nMore"


def timed(turns):
    """Yield each turn's time, speaker and text, and whether it follows on from the one before."""
    for number, (name, text) in enumerate(turns):
        follows = number > 0 and turns[number - 1][0] == name
        yield START + timedelta(seconds=20 * number), name, text, follows


def clock(time):
    return f"{time:%I:%M %p}".lstrip("0")


def _ids(turns):
    names = dict.fromkeys(name for name, _ in turns)
    return {name: str(810000000000000000 + number) for number, name in enumerate(names)}


def _json(turns):
    ids, messages = _ids(turns), []
    for time, name, text, _ in timed(turns):
        author = {"id": ids[name], "name": f"user{ids[name]}", "nickname": name, "isBot": False}
        shared = {"timestamp": time.isoformat(), "author": author}
        embeds = [{"title": "A page", "description": "Its summary."}]
        messages.append({"type": "Default", "content": text, "embeds": embeds, **shared})
        if len(messages) == 1:
            messages.append({"type": "ThreadCreated", "content": "Started a thread.", **shared})
    export = {"guild": {"name": "Nursing"}, "channel": {"name": "room"}, "messages": messages}
    return json.dumps(export, indent=2)


def _text(date_format):
    def write(turns):
        lines = [RULE, "Guild: Nursing", "Channel: Practice / room", "Topic: Bad news", RULE, ""]
        for number, (time, name, text, _) in enumerate(timed(turns)):
            heading = f"[{time:{date_format}}] {name}"
            if number == 1:
                lines += [f"{heading} (pinned)", text, "", "{Reactions}", "👍 (2)", ""]
                lines += [heading, "Pinned a message.", "", ""]
            else:
                lines += [heading, text, "", ""]
        return "\n".join([*lines, RULE, f"Exported {len(turns) + 1:,} message(s)", RULE, ""])

    return write


def _csv(turns):
    ids, file = _ids(turns), io.StringIO()
    file.write("AuthorID,Author,Date,Content,Attachments,Reactions\r\n")
    rows = [
        (ids[name], name, time.isoformat(), text, "", "👍 (1)")
        for time, name, text, _ in timed(turns)
    ]
    rows.insert(1, (*rows[0][:3], "Pinned a message.", "", ""))
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)
    return file.getvalue()


def _copy(heading, follow_on=None, after=""):
    def write(turns):
        return "".join(
            f"{(follow_on if follows and follow_on else heading)(name, time)}\n{text}{after}\n"
            for time, name, text, follows in timed(turns)
        )

    return write


def _in_full(time):
    return f"{time:%A, %B} {time.day}, {time.year} {clock(time)}"


def _compact(turns):
    return "".join(f"[{clock(time)}]{name}: {text}\n" for time, name, text, _ in timed(turns))


def _is_undecorated(name):
    # A copy cannot tell a name that ends as a badge does from a name with that badge.
    return not re.search(r"(APP|BOT| OP)$", name)


WRITERS = [
    Writer("discord.json", _json),
    Writer("discord-export.txt", _text("%m/%d/%Y %I:%M %p")),
    Writer("discord-export-older.txt", _text("%d-%b-%y %I:%M %p")),
    Writer("discord.csv", _csv),
    Writer(
        "discord-copy.txt",
        _copy(lambda name, at: f"{name} — Today at {clock(at)}", lambda _, at: f"[{clock(at)}]"),
        _is_undecorated,
    ),
    Writer(
        "discord-copy-es.txt",
        _copy(lambda name, at: f"{name} — {at:%d/%m/%Y %H:%M}", after=" (editado)"),
        _is_undecorated,
    ),
    Writer(
        "discord-copy-badges.txt",
        _copy(lambda name, at: f"{name}\nOP\n — {clock(at)}"),
        _is_undecorated,
    ),
    Writer(
        "discord-copy-browser.txt",
        _copy(
            lambda name, at: f"\n{name} [RN], Role icon, Year 2 — {clock(at)}{_in_full(at)}",
            lambda _, at: f"[{clock(at)}]{_in_full(at)}",
            f"\n{MENU}",
        ),
        _is_undecorated,
    ),
    # The name ends at the first colon and space, so one that has them is ambiguous.
    Writer(
        "discord-compact.txt", _compact, lambda name: _is_undecorated(name) and ": " not in name
    ),
]
