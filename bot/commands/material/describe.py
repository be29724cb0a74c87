"""The form in which a teacher describes a situation, for the model to draft."""

from bot.authoring.adding import Description, read_upload
from bot.authoring.drafting.descriptions import draft_defaults, request_draft
from bot.authoring.notices import no_draft_card
from bot.chat.cards import Card, Field, Form, action, notice
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.material.edit import rubric_choices
from bot.library.words import excerpt

_MOST_CHOICES = 25


@control("describe", for_teachers=True)
async def describe(
    call: Call,
    class_id: str | None = None,
    entry_id: str | None = None,
    upload_id: str | None = None,
) -> Form:
    """Ask for the situation, starting from an uploaded description or from one that failed."""
    uploaded = await read_upload(call, upload_id, class_id, "description") if upload_id else None
    words = uploaded.text if isinstance(uploaded, Description) else ""
    start, t = await draft_defaults(call, class_id, entry_id, words), call.t
    label, hint = t("draft.form.description"), t("draft.form.description_hint")
    description = Field("description", label, "paragraph", hint, start.description)
    if not start.fits_in_form:
        hint = t("draft.form.long_hint", start=excerpt(start.description, 25))
        description = Field("description", label, "paragraph", hint, required=False)
    rubric = Field(
        "rubric",
        t("draft.form.rubric"),
        "choice",
        t("draft.form.rubric_hint_trial" if start.is_small_model else "draft.form.rubric_hint"),
        initial=start.rubric_id,
        required=False,
        choices=rubric_choices(start.rubrics[:_MOST_CHOICES]),
    )
    return Form(t("add.describe"), action("draft", classroom=start.class_id), (description, rubric))


@control("draft", for_teachers=True)
async def draft(
    call: Call, description: str = "", class_id: str | None = None, rubric_id: str | None = None
) -> Card:
    """Ask for the draft, or hand the description back."""
    t = call.t
    class_id, refusal = await request_draft(call, class_id, description, rubric_id)
    return no_draft_card(class_id, description, refusal, t) if refusal else notice(t("draft.begun"))
