"""What a job sends to the teacher who asked for it. An entry is shown secrets and all."""

from collections.abc import Iterable, Iterator, Sequence

from bot.authoring.parts import CRITERION, MAX_TEXT_CHARACTERS, PARTS
from bot.chat.cards import (
    Block,
    Button,
    Card,
    Choice,
    Menu,
    action,
    heading,
    note,
    notice,
    quote,
    text,
)
from bot.classroom.classes.material import ClassEntry, EntryContent, piece_of, pieces_of
from bot.errors import RefusalError
from bot.i18n import LANGUAGES, Translator
from bot.library.briefs import TASK_WORDS, brief
from bot.library.content import Persona, Scenario
from bot.library.documents import Piece
from bot.library.problems import Note
from bot.library.unquotable import unquotable_warnings
from bot.reports.rubric_card import rubric_card
from grading.errors import ModelAccessError, ModelGoneError, UnusableRepliesError
from grading.rubric import Rubric


def entry_card(
    entry: ClassEntry, t: Translator, *news: str, shown: Sequence[Piece] | None = None
) -> Card:
    """Show an entry, or only some of its pieces, with what can be done to it next."""
    blocks = (
        *map(text, news),
        *content_blocks(entry.content, t, shown=shown),
        heading(entry.title),
        text(status(entry, t)),
        note(t("material.pick_a_part")),
    )
    edit = action("edit", entry=entry.id)
    menu = Menu(t("material.edit"), edit, "part", part_choices(entry.content, t))
    return Card(blocks, tuple(_buttons(entry, t)), (menu,))


def content_blocks(
    content: EntryContent,
    t: Translator,
    notes: Sequence[Note] = (),
    shown: Sequence[Piece] | None = None,
) -> Iterator[Block]:
    """Set out what the content says, then what its teacher should check."""
    pieces = pieces_of(content) if shown is None else shown
    for piece in pieces:
        if isinstance(piece, Scenario):
            yield from _scenario(piece, t)
        elif isinstance(piece, Persona):
            yield from _persona(piece, t)
        else:
            title, _, *criteria = rubric_card(piece, t).blocks
            yield from (title, *criteria)
    if pieces and (doubts := [*notes, *advice_on(content)]):
        yield heading(t("material.check"))
        yield text(_bullets(each.explain(t) for each in doubts))


def status(entry: ClassEntry, t: Translator) -> str:
    """Say which version the class has."""
    if entry.published is None:
        return t("material.status.draft", latest=entry.latest)
    if entry.published == entry.latest:
        return t("material.status.published", latest=entry.latest)
    return t("material.status.ahead", latest=entry.latest, published=entry.published)


def part_choices(content: EntryContent, t: Translator) -> tuple[Choice, ...]:
    """List the parts that can be edited."""
    kinds = {type(each) for each in pieces_of(content)}
    choices = [Choice(t(f"edit.part.{n}"), n) for n, (kind, _) in PARTS.items() if kind in kinds]
    if rubric := piece_of(content, Rubric):
        choices += [
            Choice(t("edit.part.criterion", title=each.title), CRITERION + each.id)
            for each in rubric.criteria
        ]
        choices.append(Choice(t("edit.part.new_criterion"), CRITERION))
    return tuple(choices)


def no_draft_card(class_id: str, description: str, error: Exception, t: Translator) -> Card:
    """Say why nothing was drafted, with the description and a way to send it again."""
    if isinstance(error, RefusalError):
        cause = error.explain(t)
    elif isinstance(error, UnusableRepliesError):
        cause = t("draft.failed.unusable")
    elif isinstance(error, ModelAccessError | ModelGoneError):
        cause = t("draft.failed.no_access")
    else:
        cause = t("draft.failed.for_now")
    again = Button(t("draft.again"), action("describe", classroom=class_id), "primary")
    is_shown = 0 < len(description) <= MAX_TEXT_CHARACTERS
    quoted = (quote(description),) if is_shown else ()
    return Card((text(cause), *quoted, note(t("draft.kept"))), (again,))


def calibration_card(assignment_id: str, outcome: Rubric | str, t: Translator) -> Card:
    """Say that anchors for a rubric are ready, or why there are none."""
    if isinstance(outcome, Rubric):
        # The anchors stay behind the button, which checks who is asking at that time.
        look = Button(t("review.look"), action("calibrate", assignment=assignment_id))
        return notice(t("calibrate.ready", title=outcome.title), look)
    return notice(outcome)


def grading_card(t: Translator) -> Card:
    """Say that a recording is being read."""
    return notice(t("practice.progress.extract"))


def _buttons(entry: ClassEntry, t: Translator) -> Iterator[Button]:
    if entry.kind == "scenario":
        yield Button(t("material.try"), action("try", entry=entry.id))
    if entry.published != entry.latest:
        publish = action("publish", entry=entry.id, version=entry.latest)
        yield Button(t("material.publish"), publish, "primary")
    elif entry.kind == "rubric":
        describe = action("describe", classroom=entry.class_id, entry=entry.id)
        yield Button(t("material.draft_with"), describe, "primary")
        yield Button(t("material.use_for"), action("pair", entry=entry.id))
    yield Button(t("material.download"), action("download", entry=entry.id))
    yield Button(t("material.more"), action("manage", entry=entry.id))


def advice_on(content: EntryContent) -> list[Note]:
    """Return what ``saywell check`` would warn of."""
    first, *others = pieces_of(content)
    ours = _language(first)
    notes = [
        Note("library.check.mismatch", id=each.id, theirs=_language(each), ours=ours)
        for each in others
        if _language(each) != ours
    ]
    if ours not in LANGUAGES:
        notes.append(Note("library.check.language", known=", ".join(LANGUAGES)))
    rubric = piece_of(content, Rubric)
    if rubric and 0 < (rubric.pass_mark or 0) < 1:
        notes.append(Note("library.check.pass_mark"))
    return notes + (unquotable_warnings(rubric) if rubric else [])


def _language(piece: Piece) -> str:
    return piece.language[:2].lower()


def _scenario(scenario: Scenario, t: Translator) -> Iterator[Block]:
    yield heading(t("material.named.scenario", title=scenario.title))
    if scenario.summary:
        yield note(scenario.summary)
    yield text(scenario.briefing)
    if (short := brief(scenario, TASK_WORDS)) != scenario.briefing:
        yield note(t("material.brief"))
        yield quote(short)
    yield text(f"{t('edit.label.opening_line')}:")
    yield quote(scenario.opening_line)
    yield from _listed("ends_when", scenario.ends_when, t)
    yield note(t("material.turns", count=scenario.turn_limit, id=scenario.id))


def _persona(persona: Persona, t: Translator) -> Iterator[Block]:
    yield heading(t("material.named.persona", title=persona.name))
    yield note(t("material.unseen"))
    yield text(persona.background)
    sound = t(f"voice.kind.{persona.spoken_voice}")
    notes = {"voice": persona.voice, "spoken_voice": sound, "goal": persona.goal}
    shown = (each for each in (*notes.items(), *persona.difficulties.items()) if each[1])
    yield text("\n".join(f"{t(f'edit.label.{name}')}: {words}" for name, words in shown))
    secrets = [t("material.secret", fact=s.fact, earned_by=s.earned_by) for s in persona.secrets]
    yield from _listed("secrets", secrets, t)
    yield from _listed("opens_up_when", persona.opens_up_when, t)
    yield from _listed("shuts_down_when", persona.shuts_down_when, t)


def _listed(name: str, lines: Sequence[str], t: Translator) -> Iterator[Block]:
    if lines:
        yield text(f"{t(f'edit.label.{name}')}:\n{_bullets(lines)}")


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"• {line}" for line in lines)
