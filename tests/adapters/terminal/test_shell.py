import asyncio
import io
from unittest.mock import AsyncMock

import pytest
from rich.console import Console

from bot.adapters.terminal.files import read_upload
from bot.adapters.terminal.forms import fill_in
from bot.adapters.terminal.screen import Screen
from bot.adapters.terminal.shell import Shell
from bot.chat.cards import Button, Card, Choice, Field, File, Form, Menu, notice
from bot.chat.events import Actor
from bot.i18n import Translator


class Asking:
    """A router whose first command asks a question, in mid-conversation."""

    declarations = ()

    def __init__(self):
        self.heard = []

    async def invoke(self, invocation):
        if invocation.command == "practice":
            return notice("Carry on?", Button("Finish", "finish"), Button("Cancel", "cancel"))
        self.heard.append(f"<{invocation.command}>")
        return Card(())

    async def on_message(self, message):
        self.heard.append(message.text)

    async def catch_up(self, platform):
        pass

    async def translator(self, actor, place):
        return Translator()


def blank_screen():
    return Screen(Console(file=io.StringIO(), width=200), Actor("you", "You"), None)


def reader(*lines):
    left = list(lines)

    async def read_line():
        if not left:
            raise EOFError
        return left.pop(0)

    return read_line


async def typing(*lines):
    router, screen = Asking(), blank_screen()
    screen.in_conversation = True
    await Shell(router, screen, reader(*lines), lambda: asyncio.sleep(0)).run("practice", {})
    return router.heard, screen.console.file.getvalue()


async def test_a_number_is_a_turn_unless_it_answers_the_question_just_asked():
    assert (await typing("52000", "2", "/quit"))[0] == ["52000", "2"]
    assert (await typing("2", "2", "/1", "/quit"))[0] == ["<cancel>", "2", "<finish>"]


@pytest.mark.parametrize(("typed", "turn"), [("2", "4"), ("/3", "6"), ("turn 2", "2"), ("6", None)])
async def test_a_number_picks_by_its_place_in_the_list_whatever_the_values(typed, turn):
    router, screen = AsyncMock(), blank_screen()
    router.invoke.return_value, router.translator.return_value = Card(()), Translator()
    turns = tuple(Choice(f"Turn {each}", each) for each in "246")
    screen.show(Card((), menus=(Menu("Which?", "drill", "turn", turns),)))
    await Shell(router, screen, None, None).handle(typed)
    picked = [call.args[0].options["turn"] for call in router.invoke.call_args_list]
    assert picked == ([turn] if turn else [])


async def test_the_end_of_input_finishes_but_quitting_says_how_to_come_back():
    assert (await typing("Hello", "  "))[0] == ["Hello", "<finish>"]
    heard, shown = await typing("Hello", "/QUIT")
    assert heard == ["Hello"]
    assert shown.endswith("Take it up again with: saywell practice\n")


async def test_a_form_says_what_is_optional_and_asks_again_until_an_answer_fits():
    turns = (Choice("Turn 2", "2"), Choice("Turn 4", "4"))
    fields = (
        Field("why", "Why?"),
        Field("turns", "Where?", "choices", required=False, choices=turns),
    )
    screen, lines = blank_screen(), reader("", "Unfair", "4", "1, 2")
    answers = await fill_in(Form("Appeal", "send", fields), screen, lines, Translator())
    assert answers == {"why": "Unfair", "turns": "2,4"}
    for words in ("needs an answer", "Where? (optional)", "one or more", "a number from 1 to 2"):
        assert words in screen.console.file.getvalue()


def test_a_path_is_read_as_a_terminal_drops_it(tmp_path):
    (path := tmp_path / "my rubric.csv").write_bytes(b"data")
    for typed in (str(path), f"'{path}'", str(path).replace(" ", "\\ ")):
        assert read_upload(typed) == File("my rubric.csv", b"data")
