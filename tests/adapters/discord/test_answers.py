import asyncio
import gc
import logging
from dataclasses import replace

import pytest
from discord import ui

from bot.adapters.discord import answers
from bot.chat.cards import (
    MAX_UPLOAD_BYTES,
    Button,
    Card,
    Choice,
    Field,
    File,
    Form,
    Link,
    Menu,
    action,
    notice,
    text,
)
from bot.chat.events import Actor, Place, Workspace

COLOURS = (Choice("Red", "red"), Choice("Green", "green"), Choice("Blue", "blue"))
FORM = Form("Why?", action("appeal", session="s1"), (Field("note", "Your note"),))
FULL_ACTION = action("pick", value="x" * 89)


@pytest.fixture
def slowly(surface, monkeypatch):
    """Make an answer that takes ten seconds of Discord's time, and almost none of ours."""
    monkeypatch.setattr(answers, "PATIENCE", 0.001)

    def delay(answer):
        async def respond(_):
            interaction = list(surface.backend.interactions.values())[-1]
            while not interaction.responded:
                await asyncio.sleep(0.001)
            surface.backend.advance_clock(10)
            return answer

        return respond

    return delay


async def test_a_command_reaches_the_router_and_only_its_author_sees_the_answer(
    surface, router, ana, general
):
    ben = await surface.person("ben")
    await ana.command("practice", scenario="sales")
    assert router.last == ("practice", {"scenario": "sales"})
    assert router.invocations[0].actor == Actor(ana.id, "ana", "en-US")
    assert (router.invocations[0].place, router.invocations[0].place.name) == (general, "general")
    assert [each.text for each in ana.seen()] == ["Done."]
    assert ben.seen() == []


async def test_every_kind_of_option_arrives_as_the_contract_says(surface, router, ana):
    role = surface.role_id("tutors")
    await ana.command("class", teacher=ana, role=role)
    assert router.last == ("class", {"teacher": ana.id, "role": role})
    await ana.command("regrade", session=ana, latest=False)
    assert router.last == ("regrade", {"session": ana.mention, "latest": "false"})
    await ana.command("add", file=File("grid.csv", b"a,b"))
    assert router.last == ("add", {"file": File("grid.csv", b"a,b")})
    await ana.command("help")
    assert router.last == ("help", {})


async def test_an_upload_over_the_limit_is_refused_in_the_persons_language_unread(
    surface, router, adapter
):
    eva = await surface.person("eva", locale="es-419")
    adapter.client.http.get_from_cdn = None
    await eva.command("add", file=File("big.csv", bytes(MAX_UPLOAD_BYTES + 1)))
    assert router.invocations == []
    assert "big.csv" in eva.seen()[-1].text
    assert "límite" in eva.seen()[-1].text


async def test_an_upload_that_discord_loses_is_asked_for_again(surface, ana, monkeypatch):
    monkeypatch.setattr(surface.backend.cdn, "get", lambda url: None)
    await ana.command("add", file=File("grid.csv", b"a,b"))
    assert ana.seen()[-1].text == "Discord did not hand over grid.csv. Upload it again."


async def test_the_message_menu_passes_the_link_of_a_pinned_message(router, adapter, ana, general):
    receipt = await adapter.post(general, notice("A report"), "k", resumed=False)
    report = ana.seen()[-1]
    await ana.use_message_menu(report)
    command, options = router.last
    assert (command, options["session"]) == ("regrade", report.link)
    assert "A report" in options["message"]
    assert adapter.read_reference(report.link).message == receipt.message_ids[0]


async def test_an_id_copied_from_the_end_of_a_message_works(surface, router, adapter, ana, general):
    await adapter.post(general, notice("Session abc123"), "k", resumed=False)
    copied = surface.channel("school", "general").last_message.content.split()[-1]
    await ana.command("regrade", session=copied)
    assert router.last == ("regrade", {"session": "abc123"})


async def test_completion_offers_what_discord_has_room_for(surface, router, ana):
    router.suggestions = [Choice("x" * 200, f"id{n}") for n in range(40)]
    channel = surface.channel("school", "general")
    offered = await ana.member.autocomplete(channel, "saywell add", "title", "sa")
    assert router.last == ("add", {"title": "sa"})
    assert [each["value"] for each in offered] == [f"id{n}" for n in range(25)]
    assert {len(each["name"]) for each in offered} == {100}


async def test_a_slow_completion_offers_nothing_in_time(surface, router, ana, slowly):
    router.suggestions = slowly(COLOURS)
    channel = surface.channel("school", "general")
    assert await ana.member.autocomplete(channel, "practice", "scenario", "") == []


async def test_a_router_slower_than_three_seconds_is_still_answered(router, ana, slowly):
    router.answer = slowly(Card((text("word " * 500),), files=(File("a.txt", b"a"),)))
    await ana.command("practice")
    assert " ".join(each.text for each in ana.seen()).split() == ["word"] * 500
    assert ana.seen()[-1].files == {"a.txt": b"a"}
    assert ana.result.ephemeral
    assert [each.ephemeral for each in ana.result.followups] == [True]


async def test_time_spent_before_the_event_arrived_counts(surface, router, ana, monkeypatch):
    monkeypatch.setattr(answers, "MIN_PATIENCE", 0.001)

    def arrive_late(event, _):
        if event == "INTERACTION_CREATE":
            surface.backend.advance_clock(2)

    async def dawdle(_):
        await asyncio.sleep(answers.MIN_PATIENCE + 0.01)
        return notice("Late.")

    surface.backend.subscribers.insert(0, arrive_late)
    router.answer = dawdle
    await ana.command("practice")
    first_response = next(r for r in surface.backend.http_requests if r.path.endswith("/callback"))
    assert first_response.json == {"type": 5, "data": {"flags": 64}}
    assert ana.seen()[-1].text == "Late."


@pytest.mark.parametrize("slow", [False, True])
async def test_an_empty_card_leaves_nothing_behind(router, ana, request, slow):
    router.answer = notice("Ready?", Button("Go", action("go")))
    await ana.command("practice")
    router.answer = request.getfixturevalue("slowly")(Card(())) if slow else Card(())
    await ana.press("Go")
    await ana.command("help")
    assert [each.text for each in ana.seen()] == ["Ready?"]


async def test_a_stray_unknown_interaction_is_no_fault(surface, router, ana, caplog):
    surface.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ana.member.slash(surface.channel("school", "general"), "practice")
    assert router.last == ("practice", {})
    assert [each for each in caplog.records if each.levelno >= logging.WARNING] == []


async def test_an_answer_that_discord_refuses_is_explained(surface, ana):
    surface.env.inject_error("POST", "/interactions/*", status=413, code=40005)
    await ana.command("practice")
    assert ana.seen()[-1].text.startswith("The file is larger than this server accepts.")


async def test_a_fault_gets_a_reference_and_keeps_its_words_out_of_the_log(router, ana, caplog):
    async def fail(_):
        raise KeyError("what a student wrote")

    router.answer = fail
    await ana.command("practice")
    assert caplog.text.split()[-1] in ana.seen()[-1].text
    assert "student wrote" not in caplog.text


async def test_controls_with_full_and_repeated_actions_outlive_a_restart(surface, router, ana):
    buttons = (Button("One", FULL_ACTION), Button("Two", FULL_ACTION))
    router.answer = Card((), buttons, (Menu("Colour", FULL_ACTION, "colour", COLOURS),))
    await ana.command("practice")
    await surface.connect(router)
    router.answer = Card(())
    for label in ("One", "Two"):
        await ana.press(label)
        assert router.last == ("pick", {"value": "x" * 89})
    await ana.choose("Green")
    assert router.last == ("pick", {"value": "x" * 89, "colour": "green"})


async def test_no_button_or_choice_is_lost_however_many(router, adapter, ana, general):
    choices = tuple(Choice(f"Student {n}.", str(n)) for n in range(140))
    buttons = tuple(Button(f"B{n}", action("same")) for n in range(60))
    card = Card((text("Pick"),), buttons, (Menu("Who?", action("see"), "student", choices),))
    await adapter.post(general, card, "k", resumed=False)
    assert [b for each in ana.seen() for b in each.buttons] == [b.label for b in buttons]
    assert [c for each in ana.seen() for c in each.choices] == [c.label for c in choices]
    await ana.choose("Student 120.")
    assert router.last == ("see", {"student": "120"})
    await ana.press("B44")
    assert router.last == ("same", {})


async def test_a_button_works_in_a_direct_message(router, adapter, ana, general):
    direct = await adapter.direct_place(general.workspace, ana.id)
    assert (direct.workspace, direct.direct) == (general.workspace, True)
    await adapter.post(direct, notice("Hi", Button("Open", action("report"))), "k", resumed=False)
    await ana.press("Open")
    assert router.invocations[-1].place == Place(Workspace("discord", ""), direct.channel)
    assert router.invocations[-1].place.direct


async def test_every_kind_of_field_comes_back_after_a_restart(surface, router, ana):
    fields = (
        Field("story", "Story " * 20, "paragraph", hint="Hint " * 50, initial="Once"),
        Field("one", "One", "choice", initial="blue", choices=COLOURS),
        Field("many", "Many", "choices", initial="red,green", choices=COLOURS),
        Field("who", "Who", "user", initial=ana.id),
        Field("file", "File", "file"),
    )
    router.answer = Form("A title " * 20, FULL_ACTION, fields)
    await ana.command("add")
    initial = {"story": "Once", "one": "blue", "many": "red,green", "who": ana.id}
    assert ana.form == initial | {"file": ""}
    router.answer = Card(())
    await surface.connect(router)
    await ana.submit(file=File("a.csv", b"1"))
    assert router.last == ("pick", initial | {"value": "x" * 89, "file": File("a.csv", b"1")})


async def test_empty_answers_are_left_out(router, ana):
    kinds = ("line", "choice", "choices", "user", "file")
    fields = tuple(Field(kind, kind, kind, required=False, choices=COLOURS) for kind in kinds)
    router.answer = Form("Optional", action("save"), fields)
    await ana.command("add")
    await ana.submit(line="  ")
    assert router.last == ("save", {})


async def test_a_late_form_waits_behind_a_button_that_outlives_a_restart(
    surface, router, ana, slowly, monkeypatch
):
    router.answer = slowly(FORM)
    await ana.command("practice", scenario="sales")
    assert (ana.seen()[-1].buttons, ana.form) == (("Open the form",), {"note": ""})
    assert len(router.invocations) == 1
    monkeypatch.undo()
    router.answer = FORM
    await surface.connect(router)
    await ana.press("Open the form")
    assert (router.last, ana.form) == (("practice", {"scenario": "sales"}), {"note": ""})


async def test_a_form_after_a_form_never_submits_the_first_twice(surface, router, ana):
    router.answer = FORM
    await ana.command("practice")
    await ana.submit(note="Unfair")
    assert (ana.seen()[-1].buttons, ana.form) == (("Open the form",), {"note": ""})
    await surface.connect(router)
    await ana.press("Open the form")
    assert ana.seen()[-1].text == "That form is no longer open. Run the command again."
    assert [each.command for each in router.invocations] == ["practice", "appeal"]


async def test_the_answer_that_opened_a_room_links_to_it(router, adapter, ana):
    async def start(invocation):
        room = await adapter.open_room(invocation.actor, invocation.place, "Talk", watched=False)
        return replace(notice("Begin."), link=Link("Go", adapter.link_to(room)))

    router.answer = start
    await ana.command("practice")
    (link,) = ana.result.response.components[0]["components"]
    assert link["url"].endswith(f"/{ana.room.id}")


def views_in_memory():
    gc.collect()
    return {id(each) for each in gc.get_objects() if issubclass(type(each), ui.View | ui.Modal)}


async def test_no_view_or_dialog_stays_in_memory_once_it_is_shown(router, ana):
    before = views_in_memory()
    router.answer = notice("Ready?", Button("Go", action("go")))
    await ana.command("practice")
    router.answer = FORM
    await ana.press("Go")
    assert views_in_memory() <= before


async def test_a_slow_upload_does_not_use_up_the_three_seconds(router, ana):
    page = File("class.html", bytes(1_000_000))
    router.answer = Card((text("Here it is."),), files=(page,))
    await ana.command("help")
    assert [(each.text, each.files) for each in ana.seen()] == [
        ("Here it is.", {page.name: page.data})
    ]
    assert ana.result.ephemeral
