"""Regrading a whole assignment, and making the new grades current."""

from bot.chat.cards import Button, Card, action, notice
from bot.classroom.review.batches import adoptable_grades, batch_summary, regrade_attempts
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.practice.regrade import make_batch_current
from bot.reports.regrades import batch_card, price_phrase


async def regrade_assignment(
    call: Call,
    assignment_id: str,
    latest: bool = False,
    same_rubric: bool = False,
    agreed: str = "",
) -> Card:
    """State the size and the cost, and once they are agreed to, begin.

    ``agreed`` is the estimate that the teacher saw, so that an old button spends nothing.
    """
    t, pins = call.t, {"latest": latest, "same_rubric": same_rubric}
    answer = await regrade_attempts(call, assignment_id, **pins, agreed=agreed)
    if isinstance(answer, int):
        return notice(t("regrade.batch_begun", count=answer))
    offer, count, model, usage = answer
    question = t("regrade.really_all", count=count, price=price_phrase(model, usage, t))
    flags = {name: True for name, is_set in pins.items() if is_set}
    agree = action("regrade-all", assignment=assignment_id, **flags, agreed=offer)
    return notice(question, Button(t("regrade.yes_all"), agree, "primary"))


@control("regraded", for_teachers=True)
async def show_batch(call: Call, assignment_id: str) -> Card:
    """Show the progress or the summary of an assignment's newest regrade."""
    return batch_card(await batch_summary(call, assignment_id), call.t)


@control("adopt-all", for_teachers=True)
async def adopt_all(call: Call, assignment_id: str, batch_id: str, sure: bool = False) -> Card:
    """Make a regrade's new grades current, after saying how many they are."""
    t = call.t
    if not sure:
        grades = await adoptable_grades(call, assignment_id, batch_id)
        yes = action("adopt-all", assignment=assignment_id, batch=batch_id, sure=True)
        question = t("regrade.really_adopt", count=len(grades))
        return notice(question, Button(t("regrade.yes_adopt"), yes, "primary"))
    adopted, size = await make_batch_current(call, assignment_id, batch_id)
    lines = [t("regrade.adopted_all", adopted=adopted, size=size)]
    lines += [t("regrade.some_left")] if adopted < size else []
    return notice(" ".join(lines))


regrade_all = control("regrade-all", for_teachers=True)(regrade_assignment)
