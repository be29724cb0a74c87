"""The forms and menus with which a teacher changes a class's material."""

from collections.abc import Iterable
from typing import Annotated, get_args

from pydantic import Field as Bounds

from bot.authoring import parts
from bot.authoring.editing import adapt_scenario, edit_part, pair_with
from bot.authoring.entries import class_material, open_entry
from bot.authoring.notices import entry_card, part_choices
from bot.authoring.parts import EditError, Part
from bot.chat.cards import Button, Card, Choice, Field, Form, Menu, action, note, quote, text
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.practice.start import ScenarioName, scenario_choices
from bot.entities import SpokenVoice
from bot.errors import RefusalError
from bot.i18n import Translator
from grading.rubric import Rubric

Version = Annotated[int | None, Bounds(ge=1, lt=2**31)]
"""The one that a form shows. Its option has a short name, as a criterion's id can be long."""
_CHOSEN = ("use", "spoken_voice")


@control("edit", for_teachers=True)
async def edit(call: Call, entry_id: str, part: str) -> Form:
    """Open one part's form."""
    entry = await open_entry(call, entry_id)
    fields = fields_of(Part(entry.content, part), call.t)
    titles = {each.value: each.label for each in part_choices(entry.content, call.t)}
    return Form(titles[part], action("edited", entry=entry.id, part=part, v=entry.latest), fields)


@control("edited", for_teachers=True)
async def save_edit(
    call: Call, /, entry_id: str, part: str, v: Version = None, **answers: str
) -> Card:
    """Store a form's answers as the next version."""
    t = call.t
    try:
        entry, changed = await edit_part(call, entry_id, part, answers, v)
    except EditError as refusal:
        # The form has closed by now, so show what was typed in it.
        typed = (quote(words) for name, words in answers.items() if name not in _CHOSEN)
        again = Button(t("edit.again"), action("edit", entry=entry_id, part=part))
        return Card((text(refusal.explain(t)), note(t("edit.not_saved")), *typed), (again,))
    news = t("edit.saved" if changed else "edit.unchanged")
    return entry_card(entry, t, news, shown=changed[-1:])


@control("pair", for_teachers=True)
async def pair(call: Call, entry_id: str, other_id: str | None = None) -> Card:
    """Give a scenario another rubric, starting from either of the two."""
    t = call.t
    if other_id is not None:
        entry, rubric = await pair_with(call, entry_id, other_id)
        news = t("edit.paired", scenario=entry.title, rubric=rubric.title)
        return entry_card(entry, t, news, shown=())
    entry = await open_entry(call, entry_id)
    material = await class_material(call, entry.class_id)
    if entry.kind == "scenario":
        asked, choices = "rubric", rubric_choices(material.rubrics)
    else:
        asked, choices = "scenario", scenario_choices(material.scenarios)
    menu = Menu(t(f"material.pick_{asked}"), action("pair", entry=entry.id), "other", choices)
    return Card((text(t(f"edit.which_{asked}", title=entry.title)),), menus=(menu,))


@control("adapt", for_teachers=True)
async def adapt(call: Call, class_id: str | None = None, scenario: ScenarioName = None) -> Card:
    """Make the class its own copy of a ready-made scenario."""
    if scenario is not None:
        return entry_card(await adapt_scenario(call, class_id, scenario), call.t)
    material, t = await class_material(call, class_id), call.t
    again = action("adapt", classroom=material.classroom.id)
    choices = scenario_choices(material.scenarios)
    menu = Menu(t("material.pick_scenario"), again, "scenario", choices)
    return Card((text(t("edit.adapt_which")),), menus=(menu,))


def rubric_choices(rubrics: Iterable[Rubric]) -> tuple[Choice, ...]:
    """Turn rubrics into the entries of a menu. The id tells apart two with one title."""
    return tuple(Choice(each.title, each.id, each.id) for each in rubrics)


def fields_of(part: Part, t: Translator) -> tuple[Field, ...]:
    """Ask for a part, starting from what it says now."""
    texts = part.texts()
    if any(len(words) > parts.MAX_TEXT_CHARACTERS for words in texts.values()):
        raise RefusalError("edit.too_long", limit=parts.MAX_TEXT_CHARACTERS)
    return tuple(_field(part, name, words, t) for name, words in texts.items())


def _field(part: Part, name: str, initial: str, t: Translator) -> Field:
    label, hint = t(f"edit.label.{name}"), t(f"edit.hint.{name}")
    if name == "use":
        uses = [*parts.USES] if part.name == parts.CRITERION else [*parts.USES, "remove"]
        choices = tuple(Choice(t(f"edit.use.{each}"), each) for each in uses)
        return Field(name, label, "choice", hint, initial, choices=choices)
    if name == "spoken_voice":
        choices = tuple(Choice(t(f"voice.kind.{each}"), each) for each in get_args(SpokenVoice))
        return Field(name, label, "choice", hint, initial, choices=choices)
    is_line, required = name in parts.ONE_LINE, name in parts.REQUIRED
    return Field(name, label, "line" if is_line else "paragraph", hint, initial, required)
