"""Settling an assignment's blanks in bulk: all of them, or one criterion's."""

from typing import get_args

from pydantic import NonNegativeInt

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
from bot.chat.language import RefusalError, Voice
from bot.classroom.blanks import Blank, by_criterion, fingerprint, open_blanks, settle_all
from bot.classroom.standings import standings
from bot.commands.assign import AssignmentOptions
from bot.commands.call import Call
from bot.commands.command import control
from grading.marks import Settlement


class BlanksOptions(AssignmentOptions):
    """The blanks that the teacher was shown and, unless all are meant, one criterion's place."""

    seen: str
    criterion: NonNegativeInt | None = None


class SettlementOptions(BlanksOptions):
    """The answers of the form."""

    settlement: Settlement = "not_done"
    reason: str = ""


def settle_button(assignment_id: str, say: Voice) -> Button:
    """Return the way to an assignment's blanks."""
    return Button(say("settle.button"), action("blanks", assignment=assignment_id), "primary")


@control("blanks", for_teachers=True)
async def show_blanks(call: Call, options: AssignmentOptions) -> Card:
    """Count the blanks by criterion, and offer to settle them."""
    blanks, say = await _blanks(call, options), call.say
    if not blanks:
        raise RefusalError("settle.none")
    groups = [(each[0].criterion.title, len(each)) for each in by_criterion(blanks)]
    attempts = len({each.session_id for each in blanks})
    routine = sum(not each.needs_a_look for each in blanks)
    blocks = [
        heading(say("settle.title", blanks=len(blanks), attempts=attempts)),
        text("\n".join(f"{title}: {say.number(count)}" for title, count in groups)),
        note(say("settle.about")),
    ]
    if routine < len(blanks):
        blocks.append(note(say("settle.need_a_look", count=len(blanks) - routine)))
    then = action("settle", assignment=options.assignment, seen=fingerprint(blanks))
    choices = tuple(
        Choice(title, str(place), say("settle.blanks", count=count))
        for place, (title, count) in enumerate(groups)
    )
    buttons = (Button(say("settle.all", count=routine), then),) if routine else ()
    return Card(tuple(blocks), buttons, (Menu(say("settle.pick"), then, "criterion", choices),))


@control("settle", for_teachers=True)
async def ask_how(call: Call, options: BlanksOptions) -> Form:
    """Ask for a reason and, for one criterion, whether it is not done or excused."""
    blanks, say = await _chosen(call, options), call.say
    fields = [Field("reason", say("decide.reason"), "paragraph", say("settle.hint"), "", False)]
    if options.criterion is not None:
        choices, title = settlement_choices(say), blanks[0].criterion.title
        fields.insert(0, Field("settlement", say("settle.how"), "choice", title, choices=choices))
    then = action("settle-save", **options.model_dump())
    return Form(say("settle.form", count=len(blanks)), then, tuple(fields))


@control("settle-save", for_teachers=True)
async def save_settlement(call: Call, options: SettlementOptions) -> Card:
    """Record a decision on each blank."""
    blanks, say = await _chosen(call, options), call.say
    count = await settle_all(call.database, blanks, call.actor, options.settlement, options.reason)
    lines = [say("settle.done", count=count)]
    lines += [say("settle.appealed", count=len(blanks) - count)] if count < len(blanks) else []
    back = Button(say("assignment.follow"), action("assignment", assignment=options.assignment))
    return notice(" ".join(lines), back)


def settlement_choices(say: Voice) -> tuple[Choice, ...]:
    """Offer the two ways to settle a blank without a level."""
    return tuple(
        Choice(say(f"report.settlement.{each}"), each, say(f"settle.means.{each}"))
        for each in get_args(Settlement)
    )


async def _blanks(call: Call, options: AssignmentOptions) -> list[Blank]:
    assignment, _ = await call.taught_assignment(options.assignment)
    async with call.database.read() as tx:
        return open_blanks(await standings(tx, assignment))


async def _chosen(call: Call, options: BlanksOptions) -> list[Blank]:
    blanks = await _blanks(call, options)
    groups = by_criterion(blanks)
    if options.seen != fingerprint(blanks) or (options.criterion or 0) >= len(groups):
        raise RefusalError("settle.changed")
    if options.criterion is None:
        return [each for each in blanks if not each.needs_a_look]
    return groups[options.criterion]


COMMANDS = (show_blanks, ask_how, save_settlement)
