"""What all of the long lists share: their pages, and how a search finds a name."""

import pytest

from bot.classroom.gradebook.names import is_found
from bot.classroom.paging import page_of


@pytest.mark.parametrize(
    ("rows", "wanted", "shown"),
    [
        ("abcde", 1, (("c", "d"), 1, 3)),
        ("abcd", 9, (("c", "d"), 1, 2)),
        ("abcd", -1, (("a", "b"), 0, 2)),
        ("", 3, ((), 0, 1)),
    ],
)
def test_a_page_that_is_gone_gives_way_to_the_nearest(rows, wanted, shown):
    assert page_of(rows, wanted, 2) == shown


def test_a_search_with_no_letters_finds_only_those_who_have_it_in_their_name():
    assert [name for name in ("Ana", "🦊") if is_found("🦊", name, None)] == ["🦊"]
