"""Adding and striking evidence, from the marking screen."""

from typing import Annotated

from pydantic import BeforeValidator, NonNegativeInt

from bot.classroom.access import Caller
from bot.classroom.review.evidence import Change, Edited, Selection, add_evidence, change_evidence
from bot.classroom.review.queue_filter import QueueFilter
from bot.classroom.review.reports import CriterionRef
from bot.i18n import Translator
from bot.reports.edits import Action
from bot.reports.phrases import letter
from bot.web.core.answers import Redirect, link
from bot.web.core.routes import action
from bot.web.marking.attempt import attempt

Pressed = Annotated[
    tuple[Change, NonNegativeInt, str], BeforeValidator(lambda values: str(*values[-1:]).split())
]
"""A button has one value: what to do, the criterion's place, and the quote's name."""


@action("/attempts/{session_id}/evidence", again=attempt)
async def add(
    caller: Caller,
    session_id: str,
    grade_id: str,
    place: NonNegativeInt,
    selection: Selection,
    chosen: QueueFilter,
) -> Redirect:
    """Add the selected words to a criterion."""
    ref = CriterionRef(session=session_id, grade=grade_id, criterion=place)
    edited = await add_evidence(caller, ref, selection)
    return _back(ref, chosen, _outcome("added", edited, caller.t))


@action("/attempts/{session_id}/evidence/change", again=attempt)
async def change(
    caller: Caller, session_id: str, grade_id: str, quote: Pressed, chosen: QueueFilter
) -> Redirect:
    """Strike, restore or remove a quote."""
    what, place, item = quote
    ref = CriterionRef(session=session_id, grade=grade_id, criterion=place)
    edited = await change_evidence(caller, ref, what, item)
    return _back(ref, chosen, _outcome(what, edited, caller.t))


def _back(ref: CriterionRef, chosen: QueueFilter, said: str) -> Redirect:
    path = link(f"/attempts/{ref.session}", **chosen.query)
    return Redirect(f"{path}#criterion-{letter(ref.criterion)}", said)


def _outcome(what: Action, edited: Edited, t: Translator) -> str:
    before, after, is_told = edited
    phrases: list[str] = [what]
    if before.score != after.score:
        phrases.append("blank" if after.score is None else "level_back")
    elif what == "struck" and after.score is not None and not after.evidence:
        phrases.append("level_kept")
    if is_told:
        phrases.append("told")
    return " ".join(t(f"evidence.done.{each}", criterion=after.criterion.title) for each in phrases)
