"""What a student has in all of a class's assignments."""

from bot.chat.cards import Button, Card, Field, Form, action, notice, text
from bot.classroom.assignments import manage
from bot.classroom.assignments.accommodations import (
    Accommodation,
    ExtraDays,
    ExtraTime,
    class_accommodations,
    set_accommodation,
)
from bot.classroom.assignments.extensions import (
    ExtraAttempts,
)
from bot.classroom.review.conflicts import ConflictError
from bot.commands.core.call import Call
from bot.commands.core.command import control


@control("accommodations", for_teachers=True)
async def list_accommodations(call: Call, class_id: str) -> Card:
    """Show a teacher who has what."""
    found, t = await class_accommodations(call, class_id), call.t
    lines = [
        f"{found.students.get(key) or t('accommodation.left')}: {each.in_words(t)}"
        for key, each in found.given.items()
    ]
    blocks = text(t("accommodation.about")), text("\n".join(lines) or t("accommodation.none"))
    give = Button(t("accommodation.give"), action("accommodate", classroom=class_id))
    return Card(blocks, (give,))


@control("accommodate", for_teachers=True)
async def ask_accommodation(call: Call, class_id: str) -> Form:
    """Ask who gets what."""
    classroom, _ = await manage.find_assignments(call, class_id)
    t = call.t
    amounts = (
        Field(name, t(f"accommodation.form.{name}"), required=False)
        for name in Accommodation.model_fields
    )
    student = Field("to", t("assignment.form.student"), "user", t("accommodation.form.hint"))
    then = action("accommodate-it", classroom=classroom.id)
    return Form(t("accommodation.title"), then, (student, *amounts))


@control("accommodate-it", for_teachers=True)
async def save_accommodation(call: Call, class_id: str, to: str, wanted: Accommodation) -> Card:
    """Give the accommodation, or first show the one that it would replace."""
    return await _replace(call, class_id, to, wanted, "")


@control("replace-it", for_teachers=True)
async def replace_accommodation(
    call: Call,
    class_id: str,
    to: str,
    time: ExtraTime,
    days: ExtraDays,
    attempts: ExtraAttempts,
    seen: str = "",
) -> Card:
    """Replace the accommodation that was shown."""
    wanted = Accommodation(extra_time=time, extra_days=days, extra_attempts=attempts)
    return await _replace(call, class_id, to, wanted, seen)


async def _replace(call: Call, class_id: str, to: str, wanted: Accommodation, seen: str) -> Card:
    t = call.t
    try:
        await set_accommodation(call, class_id, to, wanted, seen)
    except ConflictError as conflict:
        present = (await class_accommodations(call, class_id)).given.get(to, Accommodation())
        amounts = {
            "time": wanted.extra_time,
            "days": wanted.extra_days,
            "attempts": wanted.extra_attempts,
        }
        yes = action("replace-it", classroom=class_id, to=to, seen=present.fingerprint, **amounts)
        return notice(conflict.explain(t), Button(t("accommodation.replace"), yes))
    return notice(t("accommodation.saved", given=wanted.in_words(t)))
