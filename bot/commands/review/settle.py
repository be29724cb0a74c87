"""Settling an assignment's blanks in bulk: all of them, or one criterion's."""

from typing import get_args

from bot.chat.cards import (
    Button,
    Card,
    Choice,
    Field,
    Form,
    Menu,
    action,
    heading,
    note,
    notice,
    text,
)
from bot.classroom.review.blanks import BlanksRef, assignment_blanks, chosen_blanks, settle_blanks
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.errors import RefusalError
from bot.i18n import Translator
from grading.marks import Settlement


def settle_button(assignment_id: str, t: Translator) -> Button:
    """Return the way to an assignment's blanks."""
    return Button(t("settle.button"), action("blanks", assignment=assignment_id), "primary")


@control("blanks", for_teachers=True)
async def show_blanks(call: Call, assignment_id: str) -> Card:
    """Count the blanks by criterion, and offer to settle them."""
    found, t = await assignment_blanks(call, assignment_id), call.t
    blanks, routine = [each for group in found.by_criterion for each in group], len(found.routine)
    if not blanks:
        raise RefusalError("settle.none")
    groups = [(each[0].criterion.title, len(each)) for each in found.by_criterion]
    attempts = len({each.session_id for each in blanks})
    blocks = [
        heading(t("settle.title", blanks=len(blanks), attempts=attempts)),
        text("\n".join(f"{title}: {t.number(count)}" for title, count in groups)),
        note(t("settle.about")),
    ]
    if routine < len(blanks):
        blocks.append(note(t("settle.need_a_look", count=len(blanks) - routine)))
    then = action("settle", assignment=assignment_id, seen=found.fingerprint)
    choices = tuple(
        Choice(title, str(place), t("settle.blanks", count=count))
        for place, (title, count) in enumerate(groups)
    )
    buttons = (Button(t("settle.all", count=routine), then),) if routine else ()
    return Card(tuple(blocks), buttons, (Menu(t("settle.pick"), then, "criterion", choices),))


@control("settle", for_teachers=True)
async def ask_how(call: Call, ref: BlanksRef) -> Form:
    """Ask for a reason and, for one criterion, whether it is not done or excused."""
    blanks, t = await chosen_blanks(call, ref), call.t
    fields = [Field("reason", t("decide.reason"), "paragraph", t("settle.hint"), required=False)]
    if ref.criterion is not None:
        choices, title = settlement_choices(t), blanks[0].criterion.title
        fields.insert(0, Field("settlement", t("settle.how"), "choice", title, choices=choices))
    then = action("settle-save", **ref.model_dump())
    return Form(t("settle.form", count=len(blanks)), then, tuple(fields))


@control("settle-save", for_teachers=True)
async def save_settlement(
    call: Call, ref: BlanksRef, settlement: Settlement = "not_done", reason: str = ""
) -> Card:
    """Record a decision on each blank."""
    settled, left = await settle_blanks(call, ref, settlement, reason)
    t = call.t
    lines = [t("settle.done", count=settled)] + ([t("settle.appealed", count=left)] if left else [])
    back = Button(t("assignment.follow"), action("assignment", assignment=ref.assignment))
    return notice(" ".join(lines), back)


def settlement_choices(t: Translator) -> tuple[Choice, ...]:
    """Offer the two ways to settle a blank without a level."""
    return tuple(
        Choice(t(f"report.settlement.{each}"), each, t(f"settle.means.{each}"))
        for each in get_args(Settlement)
    )
