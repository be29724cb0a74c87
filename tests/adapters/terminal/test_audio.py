import io
from unittest.mock import AsyncMock

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from rich.console import Console

from bot.adapters.terminal.forms import fill_in
from bot.adapters.terminal.keyboard import Keyboard
from bot.adapters.terminal.screen import HERE, Screen
from bot.adapters.terminal.shell import Shell
from bot.chat.audio import Audio, Clip
from bot.chat.cards import Field, Form
from bot.chat.events import Actor
from bot.errors import RefusalError
from bot.i18n import Translator


@pytest.fixture
def screen(tmp_path):
    console = Console(file=io.StringIO(), width=500)
    screen = Screen(console, Actor("you", "You"), tmp_path / "downloads")
    screen.in_conversation = True
    return screen


async def turns(screen, *lines):
    router = AsyncMock(declarations=())
    router.translator.return_value = Translator()
    for line in lines:
        await Shell(router, screen, None, None).handle(line)
    return [(call.args[0].text, call.args[0].clips) for call in router.on_message.call_args_list]


async def test_an_audio_path_is_a_clip_however_it_is_written(screen, tmp_path, monkeypatch):
    (path := tmp_path / "Ana's take (2).M4A").write_bytes(b"sound")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    lines = [
        str(path),
        f'"{path}"',
        f"'{tmp_path}/Ana'\\''s take (2).M4A'",
        rf"{tmp_path}/Ana\'s\ take\ \(2\).M4A",
        f"~/{path.name}",
        path.as_uri(),
        path.name,
    ]
    assert await turns(screen, *lines) == [("", (Clip(str(path), 5),))] * len(lines)


async def test_a_path_that_cannot_be_read_is_explained_and_is_no_turn(screen, tmp_path):
    (folder := tmp_path / "folder.wav").mkdir()
    lines = ["gone.mp3", "'no such.mp3'", r"no\ such.mp3", f"{tmp_path}/no such.ogg", str(folder)]
    assert await turns(screen, *lines) == []
    assert screen.console.file.getvalue().count("Check the path") == len(lines)


async def test_a_sentence_stays_a_turn(screen):
    lines = ["I sent you talk.mp3", "~5 minutes of talk.mp3", "So " * 200 + "a.mp3", "notes.txt"]
    assert await turns(screen, *lines) == [(line, ()) for line in lines]


async def test_each_reply_replaces_the_last_or_is_refused(screen, tmp_path):
    for data in (b"one", b"two"):
        await screen.post_audio(HERE, Audio(data, "mp3", 1, b""), "key")
    (saved,) = (tmp_path / "downloads").iterdir()
    assert (saved.name, saved.read_bytes()) == ("reply.mp3", b"two")
    saved.unlink()
    saved.mkdir()
    with pytest.raises(RefusalError, match="file_error"):
        await screen.post_audio(HERE, Audio(b"three", "mp3", 1, b""), "key")


@pytest.mark.parametrize(
    ("keys", "answers"),
    [("\b\b\byou", {"words": "I\nhear you"}), ("", {"words": "I\nhear ewe"}), ("/cancel", None)],
)
async def test_at_a_keyboard_a_paragraph_is_edited_in_place(screen, keys, answers):
    form = Form(
        "Correct", "correct", (Field("words", "Words", "paragraph", initial="I\nhear ewe"),)
    )
    with create_pipe_input() as pipe, create_app_session(pipe, DummyOutput()):
        pipe.send_text(f"{keys}\r")
        assert await fill_in(form, screen, Keyboard(), Translator()) == answers
