import asyncio
from dataclasses import replace

import pytest
from simcord.backend import serializers

from bot.adapters.discord import DiscordAdapter
from bot.chat.cards import Button, Card, File, action, heading, notice, quote
from bot.chat.events import Actor, Deletion, Edit, Message
from bot.chat.platform import MissingRightError, PlaceGoneError, PlatformBusyError
from bot.i18n import Translator
from tests.fakes.discord_rules import hide

REPORT = Card(
    tuple(block for n in range(3) for block in (heading(f"Part {n}"), quote("*" * 900))),
    buttons=(Button("Share", action("share")),),
    files=(File("report.html", b"<p>"),),
)
PRIVATE_THREAD, PUBLIC_THREAD = 12, 11


def archive(surface, room):
    surface.backend.edit_channel(int(room.thread), {}, thread_metadata={"archived": True})


async def refusal(kind, call):
    with pytest.raises(kind) as raised:
        await call
    return raised.value.explain(Translator())


async def test_a_room_is_private_and_the_student_can_invite_nobody(surface, adapter, ana, general):
    ben = await surface.person("ben")
    room = await adapter.open_room(Actor(ana.id, "ana"), general, "Long " * 40, watched=False)
    await adapter.post(room, notice("Hello."), "k", resumed=False)
    thread = surface.backend.get_channel(int(room.thread))
    assert (thread.type, thread.thread_metadata.invitable) == (PRIVATE_THREAD, False)
    assert ([each.text for each in ana.seen()], ben.seen()) == (["Hello."], [])


@pytest.mark.parametrize("kind", ["thread", "forum", "news", "voice"])
async def test_a_room_can_be_opened_from_any_kind_of_channel(surface, adapter, ana, room, kind):
    origin = room
    if kind != "thread":
        channel = getattr(ana.member.guild, f"create_{kind}_channel")(kind)
        origin = replace(room, channel=str(channel.id), thread="")
    opened = await adapter.open_room(Actor(ana.id, "ana"), origin, "Talk", watched=True)
    assert opened.channel == room.channel
    expected = PUBLIC_THREAD if kind == "thread" else PRIVATE_THREAD
    assert surface.backend.get_channel(int(opened.thread)).type == expected


async def test_a_missing_permission_is_named_for_the_bot_and_the_student(
    surface, adapter, ana, general
):
    channel, student = surface.channel("school", "general"), Actor(ana.id, "ana")
    seeing = {"allow": ["view_channel"]}
    surface.overwrite(channel, ana.member, deny=["send_messages_in_threads"], **seeing)
    words = await refusal(
        MissingRightError, adapter.open_room(student, general, "T", watched=False)
    )
    assert "you need these permissions: Send Messages in Threads." in words
    surface.overwrite(channel, surface.backend.bot_user, deny=["attach_files"], **seeing)
    opening = adapter.open_room(student, general, "T", watched=False)
    assert "in #general: Attach Files." in await refusal(MissingRightError, opening)
    receipt = await adapter.post(general, REPORT, "k", resumed=False)
    assert "in #general: Attach Files." in receipt.files_refused.explain(Translator())
    assert [(each.text[:6], each.files) for each in ana.seen()] == [
        (f"Part {n}", {}) for n in range(3)
    ]
    surface.overwrite(channel, surface.backend.bot_user, deny=["read_message_history"], **seeing)
    assert "Read Message History" in await refusal(MissingRightError, adapter.history(general, 0))


@pytest.mark.parametrize(
    ("status", "code", "kind", "words"),
    [
        (503, 0, PlatformBusyError, "Try again"),
        (429, 0, PlatformBusyError, "Try again"),
        (404, 10003, PlaceGoneError, "no longer"),
        (403, 50007, PlaceGoneError, "Allow direct messages"),
        (400, 200000, MissingRightError, "AutoMod"),
        (403, 160005, MissingRightError, "locked"),
        (400, 50035, MissingRightError, "code 50035"),
    ],
)
async def test_failures_come_out_as_the_three_errors(
    surface, adapter, general, status, code, kind, words
):
    surface.env.inject_error("POST", "/channels/*", status=status, code=code)
    assert words in await refusal(kind, adapter.post(general, notice("Hi"), "k", resumed=False))


async def test_a_post_before_the_connection_is_to_be_tried_later(router, general):
    with pytest.raises(PlatformBusyError):
        await DiscordAdapter(router, "token").post(general, notice("Hi"), "k", resumed=False)


async def test_the_adapter_knows_when_it_is_cut_off(adapter):
    seen = [adapter.is_connected]
    for event in ("disconnect", "resumed", "disconnect", "connect"):
        adapter.client.dispatch(event)
        await asyncio.sleep(0)
        seen.append(adapter.is_connected)
    assert seen == [True, False, True, False, True]


async def test_a_card_over_2000_characters_arrives_whole_and_once(adapter, ana, room):
    receipt = await adapter.post(room, REPORT, "k", resumed=False)
    assert await adapter.post(room, REPORT, "k", resumed=False) == receipt
    assert [each.text for each in ana.seen()] == [f"Part {n}\n{'*' * 900}" for n in range(3)]
    assert receipt.message_ids == tuple(each.id for each in ana.seen())
    assert (ana.seen()[-1].buttons, ana.seen()[-1].files) == (("Share",), {"report.html": b"<p>"})


async def test_a_resumed_card_gets_only_its_missing_parts_a_day_later(surface, adapter, ana, room):
    begun = await adapter.post(room, Card(REPORT.blocks[:4]), "k", resumed=False)
    for _ in range(120):
        surface.backend.create_message(int(room.thread), int(ana.id), "chat", broadcast=False)
    surface.backend.advance_clock(86_400)
    receipt = await adapter.post(room, REPORT, "k", resumed=True)
    assert (receipt.message_ids[:2], receipt.position) == (begun.message_ids, begun.position)
    assert [each.text[:6] for each in ana.seen()] == ["Part 0", "Part 1", "Part 2"]


async def test_the_same_words_under_another_key_are_not_taken_for_a_repeat(adapter, ana, room):
    await adapter.post(room, notice("No."), "first", resumed=False)
    await adapter.post(room, notice("No."), "second", resumed=True)
    assert [each.text for each in ana.seen()] == ["No.", "No."]


async def test_no_post_edit_or_answer_can_ping(surface, router, adapter, ana, room):
    router.answer = card = notice(f"@everyone {ana.mention}")
    receipt = await adapter.post(room, card, "k", resumed=False)
    await adapter.edit(room, receipt.message_ids[0], card)
    await ana.command("help")
    bodies = [r.json.get("data", r.json) for r in surface.backend.http_requests[-3:]]
    assert [body["allowed_mentions"] for body in bodies] == [{"parse": []}] * 3
    assert [each.text for each in ana.seen()] == [f"@everyone {ana.mention}"] * 2


async def test_a_closed_room_takes_commands_and_an_archived_one_edits_and_posts(
    surface, router, adapter, ana, room
):
    receipt = await adapter.post(room, notice("Wait", Button("X", action("x"))), "k", resumed=False)
    await adapter.close_room(room)
    thread = surface.backend.get_channel(int(room.thread)).thread_metadata
    assert (thread.archived, thread.auto_archive_duration) == (False, 60)
    await ana.command("regrade", channel="room")
    assert (router.invocations[-1].place, router.invocations[-1].place.name) == (room, "general")
    archive(surface, room)
    await adapter.close_room(room)
    await adapter.edit(room, receipt.message_ids[0], notice("Graded"))
    archive(surface, room)
    await adapter.post(room, notice("Upheld"), "later", resumed=False)
    assert [(each.text, each.buttons) for each in ana.seen()][::2] == [
        ("Graded", ()),
        ("Upheld", ()),
    ]


async def typing_calls(surface, after):
    await asyncio.sleep(after)
    return sum(each.path.endswith("/typing") for each in surface.backend.http_requests)


async def test_typing_is_shown_once_however_often_it_is_asked_for(surface, adapter, room):
    adapter.show_typing(room)
    adapter.show_typing(room)
    assert await typing_calls(surface, after=0.05) == 1


async def test_typing_is_renewed_until_the_next_post(surface, adapter, room, monkeypatch):
    monkeypatch.setattr("bot.adapters.discord.adapter.TYPING_RENEWAL", 0.001)
    adapter.show_typing(room)
    async with asyncio.timeout(20):
        while await typing_calls(surface, after=0.001) < 3:
            pass
    await adapter.post(room, notice("Hi"), "k", resumed=False)
    assert await typing_calls(surface, after=0) == await typing_calls(surface, after=0.05)


async def test_typing_that_discord_refuses_stops_and_can_be_asked_for_again(
    surface, adapter, room, monkeypatch
):
    monkeypatch.setattr("bot.adapters.discord.adapter.TYPING_RENEWAL", 0.001)
    for calls in (1, 2):
        adapter.show_typing(replace(room, thread="1"))
        assert await typing_calls(surface, after=0.05) == calls


async def test_messages_edits_and_deletions_are_heard_even_after_a_restart(
    surface, router, ana, room
):
    said = await ana.say(f"Hi {ana.mention}")
    archive(surface, room)
    await surface.connect(router)
    await ana.edit(said, "Hello")
    await ana.delete(said)
    assert router.events == [
        Message(room, said, ana.id, "Hi @someone", int(said)),
        Edit(room, said, "Hello"),
        Deletion(room, said),
    ]


async def test_previews_pins_bots_and_other_channels_are_not_heard(
    surface, router, adapter, ana, room
):
    backend, thread = surface.backend, int(room.thread)
    said = int(await ana.say("https://x.test"))
    payload = serializers.message_payload(backend, backend.get_message(thread, said))
    backend.emit("MESSAGE_UPDATE", payload | {"embeds": [{"title": "A preview"}]})
    backend.set_pinned(thread, said, True, actor_id=int(ana.id))
    await adapter.post(room, notice("Mine"), "k", resumed=False)
    await ana.member.send(surface.channel("school", "general"), "Class chatter")
    assert [event.text for event in router.events] == ["https://x.test"]


async def test_a_long_paste_is_text_a_picture_is_empty_and_a_dm_is_direct(router, ana, room):
    await ana.say("é" * 5_000)
    await ana.send_picture()
    await ana.member.send_dm("Hi")
    heard = [(event.text, event.place.direct) for event in router.events]
    assert heard == [("é" * 5_000, False), ("", False), ("Hi", True)]


async def test_what_was_said_in_a_gap_is_caught_up_and_never_replayed(surface, router, ana, room):
    before = await ana.say("before")
    await surface.disconnect()
    for n in range(105):
        surface.backend.create_message(int(room.thread), int(ana.id), str(n), broadcast=False)
    adapter = await surface.connect(router, catches_up=True)
    assert (router.catch_ups, len(router.events)) == (["discord"], 1)
    await adapter.post(room, notice("Mine"), "k", resumed=False)
    missed = await adapter.history(room, int(before))
    assert [each.text for each in missed] == [str(n) for n in range(105)]
    assert await adapter.history(room, missed[-1].position) == []


async def test_members_are_the_people_who_can_see_the_channel(surface, adapter, ana, general):
    tia = await surface.person("tia", admin=True, roles=("Staff",))
    outsider = await surface.person("out", channels=("other",))
    people = {each.name: each.is_admin for each in await adapter.members(general)}
    assert people == {"school Owner": True, "ana": False, "tia": True}
    surface.rules.members_intent = False
    assert "Server Members Intent" in await refusal(MissingRightError, adapter.members(general))
    assert surface.role_id("Staff") in (await adapter.member(general, tia.id)).roles
    assert [await adapter.member(general, who) for who in (outsider.id, "5", "x")] == [None] * 3


async def test_an_admin_and_their_roles_are_known_from_a_command(surface, router, adapter, general):
    await (await surface.person("tia", admin=True, roles=("Staff",))).command("help")
    actor, staff = router.invocations[-1].actor, surface.role_id("Staff")
    assert (actor.is_admin, staff in actor.roles) == (True, True)
    roles = (staff, general.workspace.id, "5", "x")
    names = [await adapter.role_name(general.workspace, role) for role in roles]
    assert names == ["Staff", None, None, None]


async def test_files_are_sent_within_the_lower_limit_or_said_to_be_too_large(adapter, ana, room):
    files = tuple(File(f"{n}.html", bytes(size * 2**20)) for n, size in enumerate((6, 6, 11)))
    receipt = await adapter.post(room, Card(notice("Hi").blocks, files=files), "k", resumed=False)
    assert [name for each in ana.seen() for name in each.files] == ["0.html", "1.html"]
    assert receipt.files_refused.key == "discord.file_too_large"


async def test_a_thread_that_cannot_be_closed_to_invitations_is_used(
    surface, adapter, ana, general
):
    surface.env.inject_error("PATCH", "/channels/*", status=403, code=50013)
    room = await adapter.open_room(Actor(ana.id, "ana"), general, "Talk", watched=False)
    assert room.thread == str(ana.room.id)


async def test_a_hidden_channel_is_never_called_by_its_stand_in_name(
    surface, router, adapter, ana, general
):
    channel = surface.channel("school", "general")
    surface.overwrite(channel, surface.backend.bot_user, deny=["view_channel"])
    hide(surface.backend, channel)
    await ana.command("class")
    assert router.invocations[-1].place.name == ""
    for call in (
        adapter.open_room(Actor(ana.id, "ana"), general, "Talk", watched=False),
        adapter.post(general, notice("Hi"), "k", resumed=False),
        adapter.members(general),
    ):
        assert "Saywell cannot see that channel" in await refusal(MissingRightError, call)
