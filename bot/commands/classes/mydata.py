"""``/saywell mydata``: a copy of one's own data, or its erasure."""

from bot.chat.cards import Button, Card, File, action, notice, text
from bot.classroom.privacy.erasure import erase_own_data
from bot.classroom.privacy.export import export_own_data
from bot.commands.core.call import Call
from bot.commands.core.command import command, control


@command("mydata")
async def mydata(call: Call) -> Card:
    """Say what is stored, and offer a copy or an erasure."""
    t = call.t
    copy = Button(t("mydata.export"), action("mydata-export"), "primary")
    return notice(t("mydata.about"), copy, Button(t("mydata.erase"), action("mydata-erase")))


@control("mydata-export")
async def export(call: Call) -> Card:
    """Hand the caller their data as JSON."""
    count, data = await export_own_data(call)
    file = File("saywell-my-data.json", data)
    return Card((text(call.t("mydata.exported", count=count)),), files=(file,))


@control("mydata-erase")
async def erase(call: Call, sure: bool = False) -> Card:
    """Erase the caller's data, after a warning."""
    t, erased = call.t, await erase_own_data(call, is_sure=sure)
    if erased is None:
        yes = Button(t("mydata.erase_for_good"), action("mydata-erase", sure=True), "danger")
        return notice(t("mydata.really_erase"), yes)
    lines = [t("mydata.erased", count=erased.sessions)]
    if not erased.is_scrubbed:
        lines.append(t("mydata.not_scrubbed"))
    if erased.assignments:
        lines.append(t("mydata.marks_kept", titles="; ".join(erased.assignments)))
    if erased.classes_told:
        lines.append(t("mydata.teachers_told", names="; ".join(erased.classes_told)))
    return notice("\n".join([*lines, t("mydata.remains")]))
