"""How far a name in the chat agrees with a row of the roster. People choose that name freely."""

from collections import Counter
from collections.abc import Iterable

from bot.library.words import fold


def agrees(chat_name: str, roster_name: str) -> bool:
    """Tell whether each word of a chat name is in a roster's name: “Ana” in “Núñez, Ana”."""
    return bool(words := _words(chat_name)) and words <= _words(roster_name)


def is_full_name(chat_name: str, roster_name: str) -> bool:
    """Tell whether a chat name agrees in at least two words, initials aside."""
    return agrees(chat_name, roster_name) and sum(len(each) > 1 for each in _words(chat_name)) > 1


def is_found(search: str, *names: str | None) -> bool:
    """Tell whether each word of a search is somewhere in these names, accents aside."""
    known = " ".join(filter(None, names))
    if not (words := fold(search).split()):
        # A name in the chat can be an emoji.
        return search in known
    known = fold(known)
    return all(word in known for word in words)


class Names:
    """The names of one roster, for finding namesakes."""

    def __init__(self, names: Iterable[str]) -> None:
        self._counts = Counter(map(_words, names))

    def has(self, name: str) -> bool:
        """Tell whether a row has this name, in any order of its words."""
        return bool(words := _words(name)) and words in self._counts

    def is_shared(self, roster_name: str) -> bool:
        """Tell whether two rows have this same name."""
        return self._counts[_words(roster_name)] > 1

    def singles_out(self, chat_name: str, roster_name: str) -> bool:
        """Tell whether a chat name is one row's full name, and could be no other row's."""
        words = _words(chat_name)
        fitting = (count for name, count in self._counts.items() if words <= name)
        return is_full_name(chat_name, roster_name) and sum(fitting) == 1


def _words(name: str) -> frozenset[str]:
    return frozenset(fold(name).split())
