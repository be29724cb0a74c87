import io
import json
import re
import zipfile
from xml.sax.saxutils import escape

from tests.library.writers import Writer
from tests.library.writers.discord import START, clock, timed


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        for path, value in files.items():
            file.writestr(path, json.dumps(value))
    return archive.getvalue()


def _export(turns):
    names = dict.fromkeys(name for name, _ in turns)
    ids = {name: f"U{number:08}" for number, name in enumerate(names)}
    joined = {"subtype": "channel_join", "user": "U00000000", "ts": f"{START.timestamp():.6f}"}
    messages = [{**joined, "text": "<@U00000000> has joined the channel"}]
    for time, name, text, _ in timed(turns):
        written = re.sub(r"https://\S+", r"<\g<0>>", escape(text))
        messages.append({"user": ids[name], "ts": f"{time.timestamp():.6f}", "text": written})
    return {key: {"real_name": name} for name, key in ids.items()}, messages


def _day(turns):
    profiles, messages = _export(turns)
    return json.dumps([{**each, "user_profile": profiles[each["user"]]} for each in messages])


def _zip(turns):
    profiles, messages = _export(turns)
    users = [{"id": key, "name": key.lower(), "profile": each} for key, each in profiles.items()]
    days = {"room/2026-03-05.json": messages[3:], "room/2026-03-04.json": messages[:3]}
    return zipped({"users.json": users, "channels.json": [{"name": "room"}], **days})


def _copy(heading, follow_on=None, after=""):
    def write(turns):
        return "".join(
            f"{follow_on(time) if follows and follow_on else heading(name, time)}\n{text}{after}\n"
            for time, name, text, follows in timed(turns)
        )

    return write


def _short(time):
    return clock(time)[:-3]


def _is_undecorated(name):
    # A copy cannot tell a name that ends as a badge or a status does from a name that has one.
    return name != "Slackbot" and not re.search(r"(APP|BOT|:\w+:)$", name)


WRITERS = [
    Writer("slack-day.json", _day),
    Writer("slack.zip", _zip),
    Writer(
        "slack-copy.txt",
        _copy(lambda name, at: f"\n\n{name}\n  {clock(at)}", _short, "\n:+1:\n2"),
        _is_undecorated,
    ),
    Writer(
        "slack-copy-one-line.txt",
        _copy(lambda name, at: f"\n{name}  {clock(at)}", _short),
        _is_undecorated,
    ),
    Writer(
        "slack-copy-brackets.txt",
        _copy(lambda name, at: f"{name}\xa0\xa0[{clock(at)}]", lambda at: f"[{clock(at)}]"),
        _is_undecorated,
    ),
    Writer(
        "slack-copy-es.txt",
        _copy(
            lambda name, at: f"\n{name}\n:palmera:  {at:%H:%M}",
            after=" (editado) \n3 respuestas\nÚltima respuesta hace 2 díasVer hilo",
        ),
        _is_undecorated,
    ),
    Writer("slack-thread.txt", _copy(lambda name, _: f"\n{name}\n  2 hours ago"), _is_undecorated),
]
