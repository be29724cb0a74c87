import pytest

from bot.chat.cards import action, read_action
from bot.chat.declarations import Declaration, Option
from bot.errors import RefusalError

REGRADE = Declaration("regrade", (Option("session"), Option("latest", "flag")))


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        ("", {}),
        ("abc LATEST", {"session": "abc", "latest": "true"}),
        ("latest session=abc", {"session": "abc", "latest": "true"}),
        ('Session:"two words"', {"session": "two words"}),
        ("“two words”", {"session": "two words"}),
        ("two words", {"session": "two words"}),
        ("https://example.test/a?b=c", {"session": "https://example.test/a?b=c"}),
        ("10:30", {"session": "10:30"}),
    ],
)
def test_arguments_are_read_as_people_type_them(typed, options):
    assert REGRADE.parse(typed) == options


def test_an_argument_with_nowhere_to_go_is_refused():
    with pytest.raises(RefusalError, match="unexpected_argument"):
        Declaration("finish").parse("now")


def test_an_action_carries_any_text():
    assert read_action(action("go", a="x&y=?ñ", b=None, c=2)) == ("go", {"a": "x&y=?ñ", "c": "2"})
