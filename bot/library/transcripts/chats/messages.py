"""From a chat's messages to a conversation: each account's own words, under a name of its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.errors import RefusalError
from bot.library.transcripts.chats.cards import CardFilter
from bot.library.transcripts.conversation import UNKNOWN_SPEAKER, Conversation, Speech, too_long
from bot.library.transcripts.names import name_key
from grading.transcript import MAX_TURNS

# Neither ">5 days" nor ">_<" is a quotation.
_QUOTE = re.compile(r">(?:$|[\s@*\"“¿¡]|[^\W\d_])")
_QUOTES_THE_REST = ">>>"


@dataclass(frozen=True)
class Account:
    """Someone who posts. Only the id tells two of them apart."""

    id: str
    name: str
    other_names: tuple[str, ...] = ()
    is_bot: bool = False


NOBODY = Account("", UNKNOWN_SPEAKER)


@dataclass(frozen=True)
class ChatMessage:
    """What an account posted, without whatever the app put around it."""

    author: Account
    text: str
    line: int


def conversation_of(file: str, messages: Iterable[ChatMessage]) -> Conversation:
    """Make turns of messages."""
    if not (said := spoken(_bounded(file, messages))):
        raise no_messages(file)
    return named_conversation(file, said, names_of(said), None)


def named_conversation(
    file: str, said: Sequence[ChatMessage], names: dict[str, str], title: str | None
) -> Conversation:
    """Make turns of what `spoken` has kept, with names that may hold for several conversations."""
    speeches = (Speech(names[each.author.id], each.text, each.line) for each in said)
    conversation = Conversation.between_accounts(file, speeches, title)
    return replace(conversation, aliases=_aliases({each.author for each in said}, names))


def spoken(messages: Iterable[ChatMessage]) -> list[ChatMessage]:
    """Leave out quotations, Saywell's cards, and bots that take no part in the conversation."""
    cards, said = CardFilter(), []
    for each in messages:
        lines = cards.speech(each.text.replace("\0", ""), is_bot=each.author.is_bot)
        if text := " ".join(_own_lines(lines)):
            said.append(replace(each, text=text))
    bystanders = _bystanders(said)
    return [each for each in said if each.author.id not in bystanders]


def names_of(messages: Iterable[ChatMessage]) -> dict[str, str]:
    """Name each account by its id. Those that share a name are told apart by another."""
    accounts = {each.author.id: each.author for each in messages}
    bearers = Counter(each.name for each in accounts.values())
    names, taken = {}, set(bearers)
    for each in accounts.values():
        name = each.name
        if bearers[name] > 1:
            offered = (f"{name} ({other})" for other in each.other_names if other != name)
            name = next((one for one in offered if one not in taken), f"{name} ({each.id})")
        names[each.id] = name
        taken.add(name)
    return names


def no_messages(file: str) -> RefusalError:
    """Refuse a chat in which nobody typed anything."""
    return RefusalError("library.transcript.no_messages", name=file)


def _bounded(file: str, messages: Iterable[ChatMessage]) -> Iterator[ChatMessage]:
    """Stop reading a chat that is far over the limit, whatever may yet be left out of it."""
    turns, last = 0, None
    for each in messages:
        if each.text and not each.author.is_bot and each.author != last:
            turns, last = turns + 1, each.author
        if turns > 2 * MAX_TURNS:
            raise too_long(file)
        yield each


def _aliases(accounts: Collection[Account], names: dict[str, str]) -> dict[str, str]:
    """Let a username stand for its account, unless another account goes by it too."""
    bearers = defaultdict(set)
    for each in accounts:
        for name in (each.name, *each.other_names):
            bearers[name_key(name)].add(each.id)
    return {
        alias: names[each.id]
        for each in accounts
        for alias in each.other_names
        if len(bearers[name_key(alias)]) == 1
    }


def _own_lines(lines: Iterable[str]) -> Iterator[str]:
    in_code = False
    for line in filter(None, map(str.strip, lines)):
        if not in_code and line.startswith(_QUOTES_THE_REST):
            return
        if in_code or not _QUOTE.match(line):
            yield line
        in_code ^= line.count("```") % 2 == 1


def _bystanders(said: Sequence[ChatMessage]) -> set[str]:
    """A bot may play the patient. One that says less than the people do only posts notices."""
    bots = {each.author.id for each in said if each.author.is_bot}
    turns = Counter(account for account, _ in groupby(each.author.id for each in said))
    people = [n for account, n in turns.most_common() if account and account not in bots]
    busiest = max((turns[each] for each in bots), default=0)
    enough = max(people[1] if len(people) > 1 else 0, busiest // 2)
    return {each for each in bots if turns[each] <= enough}
