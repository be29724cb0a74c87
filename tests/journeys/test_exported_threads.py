"""A practice thread, exported or copied as Saywell really posted it, reads back as its turns."""

import json

import pytest

from bot.library.transcripts import read_transcripts
from bot.store.messages import transcript_of
from tests.journeys.drivers.discord import readable


async def practised(school):
    ana = await school.person("Ana")
    await ana.practise()
    session = await school.session_of(ana)
    async with school.database.read() as tx:
        return ana, session, (await transcript_of(tx, session)).turns


def read_back(text, student="Ana"):
    [read] = read_transcripts("message.txt", text.encode(), student)
    return read.transcript.turns


@pytest.mark.only_on("discord")
async def test_a_discord_thread(school):
    ana, session, turns = await practised(school)
    posts = [
        ("Ana" if str(each.author_id) == ana.id else "Saywell", each.content)
        for each in school.surface.backend.messages[int(session.thread or session.channel)].values()
    ]
    assert any("Next step" in content for _, content in posts)
    messages = [
        {"content": content, "author": {"name": name, "isBot": name != "Ana"}}
        for name, content in posts
    ]
    assert read_back(json.dumps({"messages": messages})) == turns
    exported = "".join(f"\n\n[04/03/2026 15:30] {name}\n{content}" for name, content in posts)
    assert read_back(f"Guild: School\nChannel: general{exported}") == turns
    copied, above = "", None
    for name, content in posts:
        if name != above:
            copied += "Ana — 3:30 PM\n" if name == "Ana" else "Saywell\nAPP\n — 3:30 PM\n"
        copied, above = f"{copied}{readable(content)}\n", name
    assert read_back(copied) == turns


@pytest.mark.only_on("slack")
async def test_a_slack_conversation(school):
    ana, session, turns = await practised(school)
    messages = list(school.surface.slack.channels[session.channel].messages.values())
    assert any("Next step" in each["text"] for each in messages)
    assert read_back(json.dumps(messages), ana.id) == turns
