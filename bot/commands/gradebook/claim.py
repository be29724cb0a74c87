"""``/saywell claim``: a student says which row of the roster is theirs."""

from typing import Annotated

from pydantic import Field as Bounds

from bot.chat.cards import Answer, Button, Field, Form, action, notice
from bot.classroom.gradebook.claims import claim_row, class_to_claim_in
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command
from bot.library.roster import MAX_CELL_CHARACTERS


@command("claim")
async def claim(
    call: Call,
    class_id: str | None = None,
    id: Annotated[str | None, Typed(), Bounds(max_length=MAX_CELL_CHARACTERS)] = None,
) -> Answer:
    """Claim a row. The answer holds nothing from the roster, and is alike for all that wait."""
    t = call.t
    if not id:
        this = action("claim", classroom=await class_to_claim_in(call, class_id))
        return Form(t("claim.button"), this, (Field("id", t("claim.id"), hint=t("claim.id_hint")),))
    outcome = await claim_row(call, class_id, id)
    if outcome.confirmed_by:
        return notice(t(f"claim.done.{outcome.confirmed_by}", typed=id))
    again = Button(t("claim.again"), action("claim", classroom=outcome.class_id))
    return notice(t("claim.waits", typed=id), *([again] if outcome.tries_left else []))
