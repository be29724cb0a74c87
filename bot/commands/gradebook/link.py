"""``/saywell link``: joining a chat account to an account in Canvas or Moodle."""

from typing import Annotated

from pydantic import Field as Bounds

from bot.chat.cards import Button, Card, action, notice, text
from bot.classroom.lms.links import ask_to_link
from bot.classroom.lms.unlinking import own_links, undo_own_link
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command, control

_LONGEST_CODE = 30


@command("link")
async def link(
    call: Call,
    code: Annotated[str | None, Typed(), Bounds(max_length=_LONGEST_CODE)] = None,
    class_id: str | None = None,
    sure: bool = False,
) -> Card:
    """Take a code, after saying whose it is. With none, show the caller's links."""
    t = call.t
    if not code:
        return await _links(call)
    offer = await ask_to_link(call, code, class_id, sure=sure)
    if sure:
        return notice(t("lms.link.now_confirm", course=offer.course))
    whose = {"name": offer.name, "course": offer.course, "site": offer.site}
    lines = [t("lms.link.offer" if offer.name else "lms.link.offer_nameless", **whose)]
    part = "teacher" if offer.is_teacher else "student"
    lines += [t(f"lms.link.means.{part}", name=offer.class_name), t("lms.link.only_if")]
    yes = action("link", code=offer.code, classroom=offer.class_id, sure=True)
    return notice("\n".join(lines), Button(t("lms.link.button"), yes, "primary"))


@control("unlink")
async def unlink(call: Call, member_id: str, sure: bool = False) -> Card:
    """Undo one of the caller's links, after a warning."""
    if not sure:
        yes = Button(call.t("lms.link.undo_now"), action("unlink", member=member_id, sure=True))
        return notice(call.t("lms.link.undo_means.student"), yes)
    await undo_own_link(call, member_id)
    return notice(call.t("lms.link.undone"))


async def _links(call: Call) -> Card:
    t, links = call.t, await own_links(call)
    lines = [t("lms.link.have", course=each.course) for each in links]
    buttons = tuple(
        Button(f"{t('lms.link.undo')}: {each.course}", action("unlink", member=each.member_id))
        for each in links
    )
    return Card((text("\n".join([*lines, t("lms.link.how")])),), buttons)
