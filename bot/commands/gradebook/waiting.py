"""The claims that wait: how a teacher reads them, and the form that decides them."""

from bot.chat.cards import Button, Choice, Field, Form, action
from bot.classroom.gradebook.waiting import Waiting, WaitingClaim
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.words import excerpt

_IN_A_FORM = 25


def waiting_line(claim: WaitingClaim, t: Translator) -> str:
    """Say who claims which row, and any reason for doubt."""
    return f"{_claim(claim, t)}. {_doubt(claim, t)}"


def waiting_buttons(waiting: Waiting, t: Translator) -> list[Button]:
    """Offer to confirm the likely claims at once, and to decide any of them singly."""
    buttons = []
    if count := len(waiting.likely):
        confirm = action("roster-confirm", classroom=waiting.class_id, seen=waiting.fingerprint)
        buttons.append(Button(t("roster.waiting.confirm_likely", count=count), confirm, "primary"))
    if waiting.claims:
        decide = action("roster-decide", classroom=waiting.class_id)
        buttons.append(Button(t("roster.waiting.decide"), decide))
    return buttons


def decision_form(waiting: Waiting, t: Translator) -> Form:
    """Ask which of the first claims to confirm, and which to turn down."""
    if not (claims := waiting.claims[:_IN_A_FORM]):
        raise RefusalError("roster.waiting.none")
    offered = {"confirm": [each for each in claims if each.row], "turn_down": list(claims)}
    fields = tuple(
        Field(name, t(f"roster.waiting.{name}"), "choices", required=False, choices=choices)
        for name, some in offered.items()
        if (choices := tuple(Choice(_claim(e, t), e.id, _doubt(e, t)) for e in some))
    )
    then = action("roster-decide", classroom=waiting.class_id)
    return Form(t("roster.waiting.decide"), then, fields)


def _claim(claim: WaitingClaim, t: Translator) -> str:
    row = claim.row.label if claim.row else excerpt(claim.key)
    return t("roster.waiting.claim", student=claim.student.name, row=row)


def _doubt(claim: WaitingClaim, t: Translator) -> str:
    return t(f"roster.doubt.{claim.doubt or 'none'}", holder=claim.row and claim.row.claimed_as)
