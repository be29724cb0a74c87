"""A teacher's look at one criterion, and their decision on it."""

from typing import Literal

from pydantic import FiniteFloat

from bot.chat.cards import Block, Button, Card, Choice, Field, Form, action, notice, quote, text
from bot.classroom.review.conflicts import ConflictError
from bot.classroom.review.decisions import decide
from bot.classroom.review.detail import CriterionDetail, criterion_detail
from bot.classroom.review.reports import CriterionRef
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.review.criteria import criterion_blocks, on_criterion, score_phrase
from bot.commands.review.settle import settlement_choices
from bot.i18n import Translator
from grading.marks import Settlement

_Score = Literal["blank", "uphold"] | Settlement | FiniteFloat


@control("criterion", for_teachers=True)
async def show_criterion(call: Call, ref: CriterionRef) -> Card:
    """Show one criterion in full, and offer to uphold or override its score."""
    return _criterion_card(await criterion_detail(call, ref), call.t)


@control("uphold", for_teachers=True)
async def uphold(call: Call, ref: CriterionRef) -> Form:
    """Ask why the score is right."""
    await criterion_detail(call, ref)
    return Form(call.t("decide.uphold"), on_criterion("decide", ref), (_reason_field(call.t),))


@control("override", for_teachers=True)
async def override(call: Call, ref: CriterionRef) -> Form:
    """Ask for the right score, and why."""
    criterion, t = (await criterion_detail(call, ref)).criterion, call.t
    levels = (
        Choice(t.number(level), str(level), words) for level, words in criterion.levels.items()
    )
    choices = (*levels, *settlement_choices(t), Choice(t("review.blank"), "blank"))
    score = Field("score", t("decide.score"), "choice", hint=criterion.title, choices=choices)
    return Form(t("decide.override"), on_criterion("decide", ref), (score, _reason_field(t)))


@control("decide", for_teachers=True)
async def save_decision(
    call: Call, ref: CriterionRef, reason: str, score: _Score = "uphold"
) -> Card:
    """Record the decision, which the student receives with its reason."""
    outcome, t = None if score == "blank" else score, call.t
    try:
        session, criterion, fixed = await decide(call, ref, outcome, reason)
    except ConflictError as conflict:
        top = (text(t("decide.conflict", **conflict.values)), quote(reason))
        return _criterion_card(await criterion_detail(call, ref), t, *top)
    phrase = "decide.saved" if session.released_at else "decide.saved_held"
    saved = t(phrase, criterion=criterion.title, score=score_phrase(fixed, criterion, t))
    back = Button(t("review.back"), action("review", session=session.id))
    return notice(saved, back)


def _criterion_card(detail: CriterionDetail, t: Translator, *top: Block) -> Card:
    keep = Button(t("decide.uphold"), on_criterion("uphold", detail.ref))
    change = Button(t("decide.override"), on_criterion("override", detail.ref), "primary")
    return Card((*top, *criterion_blocks(detail, t)), (keep, change))


def _reason_field(t: Translator) -> Field:
    return Field("reason", t("decide.reason"), "paragraph", hint=t("decide.reason_hint"))
