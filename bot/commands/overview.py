"""An assignment as a whole: the class page for its teacher, and the digest for its channel."""

import asyncio
import hashlib
import io
import zipfile

from bot.chat.cards import Button, Card, File, action, note, notice, text
from bot.chat.language import RefusalError
from bot.classroom.class_page import class_page
from bot.classroom.digest import digest_card
from bot.classroom.reserved import check_may_show
from bot.classroom.rights import students_of
from bot.classroom.standings import standings
from bot.commands.assign import AssignmentOptions
from bot.commands.call import Call
from bot.commands.command import control
from bot.store.outbox import send
from bot.store.pins import pinned_content
from grading.rubric import Rubric

MAX_ATTACHMENT_BYTES = 10 * 1024 * 1024
"""What Discord takes from a bot in a server without boosts."""


class DigestOptions(AssignmentOptions):
    """A fingerprint of the digest that the teacher was shown."""

    seen: str | None = None


@control("class-page", for_teachers=True)
async def send_class_page(call: Call, options: AssignmentOptions) -> Card:
    """Attach the class page."""
    assignment, classroom = await call.taught_assignment(options.assignment)
    try:
        members = {each.id: each.name for each in await students_of(call.services, classroom)}
    except RefusalError:
        members = None
    page = await class_page(call.database, assignment, classroom, members, call.say)
    file = await asyncio.to_thread(attachable, File(f"class-{assignment.id}.html", page.encode()))
    return Card((text(call.say("overview.attached", title=assignment.title)),), files=(file,))


@control("digest", for_teachers=True)
async def digest(call: Call, options: DigestOptions) -> Card:
    """Show the teacher the digest, and post it only as they saw it."""
    assignment, classroom = await call.taught_assignment(options.assignment)
    async with call.database.read() as tx:
        await check_may_show(tx, classroom.id, await pinned_content(tx, Rubric, assignment.rubric))
        students = await standings(tx, assignment)
    card, say = digest_card(assignment.title, students, classroom.voice), call.say
    fingerprint = hashlib.sha256(repr(card).encode()).hexdigest()[:16]
    if options.seen != fingerprint:
        post = action("digest", assignment=assignment.id, seen=fingerprint)
        remark = note(say("digest.changed" if options.seen else "digest.preview"))
        return Card((remark, *card.blocks), (Button(say("digest.post"), post, "primary"),))
    async with call.database.write() as tx:
        key = f"digest/{assignment.id}/{fingerprint}"
        await send(tx, classroom.place, card, key=key, recipient=call.actor.id)
    return notice(say("digest.posted"))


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


COMMANDS = (send_class_page, digest)
