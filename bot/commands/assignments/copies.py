"""Copying assignments to next term."""

from bot.chat.cards import Button, Card, Choice, Field, Form, action, notice, text
from bot.classroom.assignments.copies import copy_assignments, copy_targets
from bot.classroom.assignments.due_dates import write_due_date
from bot.commands.core.call import Call
from bot.commands.core.command import control

_MOST_CHOICES = 25


@control("copy-term", for_teachers=True)
async def ask_copy(call: Call, class_id: str, only: str | None = None) -> Form:
    """Ask where the copies go, and when the first is due."""
    classes, t = await copy_targets(call, class_id), call.t
    choices = tuple(Choice(each.name, each.id) for each in classes[:_MOST_CHOICES])
    fields = (
        Field("into", t("copies.into"), "choice", initial=class_id, choices=choices),
        Field("day", t("copies.first_due"), hint=t("copies.first_due_hint")),
    )
    return Form(t("copies.title"), action("copies", classroom=class_id, only=only), fields)


@control("copies", for_teachers=True)
async def copy(
    call: Call, class_id: str, into: str, day: str, only: str = "", sure: bool = False
) -> Card:
    """Show the copies' dates, and make them once the teacher is sure."""
    made, t = await copy_assignments(call, class_id, only, into, day, sure=sure), call.t
    named, zone = made.classroom.name, made.classroom.time_zone
    if sure:
        return notice(t("copies.made", count=made.count, name=named))
    if not made.count:
        return notice(t("copies.all_exist", name=named))
    lines = [
        t(
            "copies.line",
            title=each.original.title,
            opens=t.moment(each.opens_at, zone) if each.opens_at else t("copies.at_once"),
            due=t.moment(each.due_at, zone),
        )
        for each in made.copies
        if not each.exists
    ]
    day, _, _ = write_due_date(made.copies[0].due_at, zone).partition(" ")
    yes = action("copies", classroom=class_id, into=into, day=day, only=only or None, sure=True)
    button = Button(t("copies.confirm", count=made.count, name=named), yes, "primary")
    return Card((text("\n".join(lines)), text(t("copies.about"))), (button,))
