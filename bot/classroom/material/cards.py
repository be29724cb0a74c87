"""A class's material as its teachers see it, secrets and all."""

from collections.abc import Iterable, Iterator, Sequence

from bot.chat.cards import Block, Button, Card, Choice, Menu, action, heading, note, quote, text
from bot.chat.language import Voice
from bot.classroom.material.editing import part_choices
from bot.classroom.material.items import Item, pieces_of, title_of, warnings_about
from bot.classroom.material.versions import Entry
from bot.library.content import Persona, Scenario
from bot.library.documents import Piece
from bot.library.problems import Note
from bot.reports.rubric_card import rubric_card
from bot.store.material import EntryRow
from grading.rubric import Rubric


def entry_card(entry: Entry, say: Voice, *news: str, shown: Sequence[Piece] | None = None) -> Card:
    """Show an entry, or only some of its pieces, with what can be done to it next."""
    row = entry.row
    blocks = (
        *map(text, news),
        *item_blocks(entry.item, say, shown=shown),
        heading(title_of(entry.item)),
        text(status(row, say)),
        note(say("material.pick_a_part")),
    )
    edit = action("edit", entry=row.id)
    menu = Menu(say("material.edit"), edit, "part", part_choices(entry.item, say))
    return Card(blocks, tuple(_buttons(row, say)), (menu,))


def item_blocks(
    item: Item, say: Voice, notes: Sequence[Note] = (), shown: Sequence[Piece] | None = None
) -> Iterator[Block]:
    """Set out what an item says, then what its teacher should check."""
    pieces = pieces_of(item) if shown is None else shown
    for piece in pieces:
        if isinstance(piece, Scenario):
            yield from _scenario(piece, say)
        elif isinstance(piece, Persona):
            yield from _persona(piece, say)
        else:
            title, _, *criteria = rubric_card(piece, say).blocks
            yield from (title, *criteria)
    if pieces and (doubts := [*notes, *warnings_about(item)]):
        yield heading(say("material.check"))
        yield text(_bullets(each.explain(say) for each in doubts))


def status(row: EntryRow, say: Voice) -> str:
    """Say which version the class has."""
    if row.published is None:
        return say("material.status.draft", latest=row.latest)
    if row.published == row.latest:
        return say("material.status.published", latest=row.latest)
    return say("material.status.ahead", latest=row.latest, published=row.published)


def entry_choices(rows: Iterable[EntryRow], say: Voice) -> tuple[Choice, ...]:
    """Turn entries into the entries of a menu."""
    return tuple(
        Choice(say(f"material.named.{row.kind}", title=row.title), row.id, status(row, say))
        for row in rows
    )


def rubric_choices(rubrics: Iterable[Rubric]) -> tuple[Choice, ...]:
    """Turn rubrics into the entries of a menu. The id tells apart two with one title."""
    return tuple(Choice(each.title, each.id, each.id) for each in rubrics)


def _buttons(row: EntryRow, say: Voice) -> Iterator[Button]:
    if row.kind == "scenario":
        yield Button(say("material.try"), action("try", entry=row.id))
    if row.published != row.latest:
        publish = action("publish", entry=row.id, version=row.latest)
        yield Button(say("material.publish"), publish, "primary")
    elif row.kind == "rubric":
        describe = action("describe", classroom=row.class_id, entry=row.id)
        yield Button(say("material.draft_with"), describe, "primary")
        yield Button(say("material.use_for"), action("pair", entry=row.id))
    yield Button(say("material.download"), action("download", entry=row.id))
    yield Button(say("material.more"), action("manage", entry=row.id))


def _scenario(scenario: Scenario, say: Voice) -> Iterator[Block]:
    yield heading(say("material.named.scenario", title=scenario.title))
    if scenario.summary:
        yield note(scenario.summary)
    yield text(scenario.briefing)
    yield text(f"{say('edit.label.opening_line')}:")
    yield quote(scenario.opening_line)
    yield from _listed("ends_when", scenario.ends_when, say)
    yield note(say("material.turns", count=scenario.turn_limit, id=scenario.id))


def _persona(persona: Persona, say: Voice) -> Iterator[Block]:
    yield heading(say("material.named.persona", title=persona.name))
    yield note(say("material.unseen"))
    yield text(persona.background)
    notes = (("voice", persona.voice), ("goal", persona.goal), *persona.difficulties.items())
    if lines := [f"{say(f'edit.label.{name}')}: {words}" for name, words in notes if words]:
        yield text("\n".join(lines))
    secrets = [say("material.secret", fact=s.fact, earned_by=s.earned_by) for s in persona.secrets]
    yield from _listed("secrets", secrets, say)
    yield from _listed("opens_up_when", persona.opens_up_when, say)
    yield from _listed("shuts_down_when", persona.shuts_down_when, say)


def _listed(name: str, lines: Sequence[str], say: Voice) -> Iterator[Block]:
    if lines:
        yield text(f"{say(f'edit.label.{name}')}:\n{_bullets(lines)}")


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"• {line}" for line in lines)
