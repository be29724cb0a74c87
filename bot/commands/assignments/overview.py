"""An assignment as a whole: who has finished, the class page, and the digest for the channel."""

import asyncio
import io
import zipfile

from bot.chat.cards import Button, Card, File, action, heading, note, notice, text
from bot.classroom.assignments.manage import stricter_modes
from bot.classroom.assignments.notices import terms
from bot.classroom.assignments.overview import offer_digest, overview_of, progress_of
from bot.classroom.privacy.notices import kept_blocks
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.review.settle import settle_button
from bot.errors import RefusalError
from bot.reports.class_page import class_page
from bot.reports.digest import digest_card

MAX_ATTACHMENT_BYTES = 10 * 1024 * 1024
"""What Discord takes from a bot in a server without boosts."""


@control("assignment", for_teachers=True)
async def show_assignment(call: Call, assignment_id: str) -> Card:
    """Show who has finished and who has not."""
    progress, t = await progress_of(call, assignment_id), call.t
    assignment = progress.assignment
    blocks = [heading(assignment.title), text(terms(assignment, progress.classroom, t))]
    for status, names in progress.roll.items():
        if names:
            label = t(f"assignment.status.{status}")
            blocks += [heading(f"{label}: {len(names)}"), text(", ".join(names))]
    blocks += kept_blocks(progress.kept, t)
    stalled = {
        "outage.attempts_paused": progress.paused,
        "outage.attempts_failed": progress.failed,
        "assignment.overdue": progress.overdue,
    }
    blocks += [text(t(phrase, count=count)) for phrase, count in stalled.items() if count]
    if refusal := progress.members_unknown:
        blocks.append(note(f"{t('assignment.members_unknown')} {refusal.explain(t)}"))
    blocks.append(note(t("assignment.foot", id=assignment.id)))
    this = {"assignment": assignment.id}
    copy = action("copy-term", classroom=progress.classroom.id, only=assignment.id)
    buttons = [
        *([settle_button(assignment.id, t)] if progress.has_blanks else []),
        Button(t("overview.button"), action("class-page", **this)),
        Button(t("export.button"), action("export", **this)),
        Button(t("digest.button"), action("digest", **this)),
        Button(t("assignment.grant"), action("grant", **this)),
        Button(t("assignment.change"), action("terms", **this)),
        Button(t("schedule.button"), action("timing", **this)),
        Button(t("voice.button"), action("speech", **this)),
        Button(t("copies.title"), copy),
        Button(t("assignment.regrade_all"), action("regrade-all", **this)),
    ]
    if progress.has_decisions:
        buttons.append(Button(t("calibrate.button"), action("calibrate", **this)))
    if not progress.is_begun:
        buttons.append(Button(t("assignment.withdraw"), action("unassign", **this), "danger"))
    if progress.is_regraded:
        buttons.append(Button(t("assignment.last_regrade"), action("regraded", **this)))
    if model := progress.newer_model:
        buttons.append(Button(t("assignment.repin", model=model), action("repin", **this)))
    buttons += [
        Button(t(f"assignment.restrict.{mode}"), action("restrict", **this, feedback=mode))
        for mode in stricter_modes(assignment)
    ]
    return Card(tuple(blocks), tuple(buttons))


@control("class-page", for_teachers=True)
async def send_class_page(call: Call, assignment_id: str) -> Card:
    """Attach the class page."""
    overview, t = await overview_of(call, assignment_id), call.t
    name = f"class-{overview.assignment.id}.html"
    file = await asyncio.to_thread(lambda: attachable(File(name, class_page(overview, t).encode())))
    return Card((text(t("overview.attached", title=overview.assignment.title)),), files=(file,))


@control("digest", for_teachers=True)
async def share_digest(call: Call, assignment_id: str, seen: str | None = None) -> Card:
    """Show the teacher the digest, and post it only as they saw it."""
    digest, t = await offer_digest(call, assignment_id, seen), call.t
    if digest.fingerprint == seen:
        return notice(t("digest.posted"))
    post = action("digest", assignment=assignment_id, seen=digest.fingerprint)
    remark = note(t("digest.changed" if seen else "digest.preview"))
    return Card((remark, *digest_card(digest).blocks), (Button(t("digest.post"), post, "primary"),))


def attachable(file: File) -> File:
    """Return a file as it is or, if it is too large to attach, zipped."""
    if len(file.data) <= MAX_ATTACHMENT_BYTES:
        return file
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.data)
    if packed.tell() > MAX_ATTACHMENT_BYTES:
        raise RefusalError("overview.too_large")
    return File(f"{file.name}.zip", packed.getvalue())
