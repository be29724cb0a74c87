"""One assignment: how it stands, its terms, extensions, and the digest for its channel."""

from datetime import datetime

from bot.classroom.access import Caller
from bot.classroom.assignments import manage
from bot.classroom.assignments.due_dates import write_due_date
from bot.classroom.assignments.extensions import (
    EarlierGrant,
    Extension,
    grant_extension,
)
from bot.classroom.assignments.notices import grant_in_words, terms
from bot.classroom.assignments.overview import offer_digest
from bot.classroom.assignments.standing import assignment_summary
from bot.entities import Feedback
from bot.errors import RefusalError
from bot.reports.digest import digest_card
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page


@page("/assignments/{assignment_id}")
async def overview(caller: Caller, assignment_id: str) -> Page:
    """Show how far the class has got, and what can be done."""
    summary = await assignment_summary(caller, assignment_id)
    assignment, classroom = summary.standing.assignment, summary.classroom
    return Page(
        "assignments/overview.html",
        classroom=classroom,
        assignment=assignment,
        summary=summary,
        stated=terms(assignment, classroom, caller.t).splitlines(),
        seen=manage.terms_fingerprint(assignment),
        stricter=manage.stricter_modes(assignment),
    )


@page("/assignments/{assignment_id}/terms")
async def edit_terms(caller: Caller, assignment_id: str) -> Page:
    """Open the form with the present terms."""
    assignment, classroom = await manage.terms_of(caller, assignment_id)
    return Page(
        "assignments/terms.html",
        classroom=classroom,
        assignment=assignment,
        stated=terms(assignment, classroom, caller.t).splitlines(),
        seen=manage.terms_fingerprint(assignment),
        opens=_for_a_field(assignment.opens_at, classroom.time_zone),
        due=_for_a_field(assignment.due_at, classroom.time_zone),
    )


@action("/assignments/{assignment_id}/terms", again=edit_terms)
async def save_terms(
    caller: Caller, assignment_id: str, changed: manage.AllTerms, seen: str
) -> Redirect:
    """Change the terms, unless someone else just has."""
    await manage.change_terms(caller, assignment_id, changed, seen)
    return Redirect(f"/assignments/{assignment_id}", caller.t("assignments.terms_saved"))


@action("/assignments/{assignment_id}/extension", again=overview)
async def extend(caller: Caller, assignment_id: str, extension: Extension) -> Page | Redirect:
    """Give one student more, or first show what another teacher has given them."""
    made = await grant_extension(caller, assignment_id, extension)
    grant = made.grant if isinstance(made, EarlierGrant) else made
    words = grant_in_words(grant, caller.t)
    if not isinstance(made, EarlierGrant):
        return Redirect(f"/assignments/{assignment_id}", words)
    where = {"classroom": grant.classroom, "assignment": grant.assignment}
    return Page("assignments/earlier_extension.html", **where, earlier=words, mine=made.extension)


@action("/assignments/{assignment_id}/close", again=overview)
async def close(caller: Caller, assignment_id: str, seen: str) -> Redirect:
    """Make it due now."""
    await manage.close_assignment(caller, assignment_id, seen)
    return Redirect(f"/assignments/{assignment_id}", caller.t("assignments.closed"))


@action("/assignments/{assignment_id}/restrict", again=overview)
async def restrict(caller: Caller, assignment_id: str, feedback: Feedback) -> Redirect:
    """Show less of its conversations and reports."""
    await manage.restrict_feedback(caller, assignment_id, feedback)
    return Redirect(f"/assignments/{assignment_id}", caller.t("assignments.restricted"))


@action("/assignments/{assignment_id}/repin", again=overview)
async def repin(caller: Caller, assignment_id: str) -> Redirect:
    """Move later attempts to today's models."""
    model = await manage.repin_models(caller, assignment_id)
    return Redirect(f"/assignments/{assignment_id}", caller.t("assignment.repinned", model=model))


@action("/assignments/{assignment_id}/withdraw", again=overview)
async def withdraw(caller: Caller, assignment_id: str) -> Redirect:
    """Take back an assignment that nobody has attempted."""
    assignment, classroom = await manage.terms_of(caller, assignment_id)
    await manage.withdraw_assignment(caller, assignment_id)
    words = caller.t("assignment.withdrawn", title=assignment.title)
    return Redirect(f"/classes/{classroom.id}/assignments", words)


@page("/assignments/{assignment_id}/digest")
async def digest(caller: Caller, assignment_id: str) -> Page:
    """Show the digest as the class would see it, or why there is none."""
    assignment, classroom = await manage.terms_of(caller, assignment_id)
    where = {"classroom": classroom, "assignment": assignment}
    try:
        offered = await offer_digest(caller, assignment_id)
    except RefusalError as refusal:
        return Page("assignments/digest.html", **where, withheld=refusal.explain(caller.t))
    blocks = digest_card(offered).blocks
    return Page("assignments/digest.html", **where, blocks=blocks, seen=offered.fingerprint)


@action("/assignments/{assignment_id}/digest", again=digest)
async def post_digest(caller: Caller, assignment_id: str, seen: str) -> Redirect:
    """Post the digest, only as its teacher saw it."""
    if (await offer_digest(caller, assignment_id, seen)).fingerprint != seen:
        raise RefusalError("digest.changed")
    return Redirect(f"/assignments/{assignment_id}", caller.t("digest.posted"))


def _for_a_field(moment: datetime | None, time_zone: str) -> str:
    return write_due_date(moment, time_zone).replace(" ", "T") if moment else ""
