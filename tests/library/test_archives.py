import zipfile

import pytest

from bot.library.archives import paths_in, unpack
from bot.library.files import MAX_FILE_BYTES
from bot.library.transcripts.source import Source
from bot.library.workbook import is_workbook
from tests.library.files import archive, refusal, workbook


def is_text(path):
    return path.endswith(".txt")


def test_only_wanted_files_are_unpacked_or_count_towards_the_limit():
    data = archive({"chat.txt": "Hello", "video.mp4": bytes(MAX_FILE_BYTES + 1)})
    assert unpack("a.zip", data, is_text) == {"chat.txt": b"Hello"}
    assert "20 MB unpacked" in refusal(unpack, "a.zip", data, bool)


def test_what_macos_and_windows_add_to_paths_is_left_out():
    data = archive({"a/": "", "a\\chat.txt": "Hello", "__MACOSX/a/._chat.txt": "\0"})
    assert paths_in("a.zip", data) == ["a/chat.txt"]


@pytest.mark.parametrize(
    "data", [archive({"a.txt": "Hello"})[:-30], archive({"a.txt": "Hello"}, zipfile.ZIP_BZIP2)]
)
def test_an_archive_that_cannot_be_unpacked_is_refused(data):
    assert "a.zip cannot be opened" in refusal(unpack, "a.zip", data, is_text)


def test_a_locked_archive_is_refused_as_such():
    data = bytearray(archive({"a.txt": "Hello"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert "password" in refusal(unpack, "a.zip", bytes(data), is_text)


def test_another_archive_is_no_workbook_and_has_no_text():
    data = archive({"chat.txt": "Hello"})
    assert is_workbook("a", workbook([["a"]]))
    assert not is_workbook("a.xlsx", data)
    assert Source("a.zip", data).text == ""
