"""A real ``serve`` process with a console, and a class in the loopback Slack."""

import re

from tests.cli.process import free_port
from tests.faults.site import act


def give_address(site):
    """Give a site a public address, on another name for loopback than the LMS's."""
    site.settings["SAYWELL_PUBLIC_URL"] = address = f"http://localhost:{free_port()}"
    return address


async def make_class(site, feedback="review"):
    """Return the teacher of a new class, and its channel."""
    channel, teacher = site.slack.channel("nursing"), site.student("Tess")
    site.slack.users[teacher.id]["is_admin"] = True
    await teacher.join(channel)
    await act(teacher, teacher.command("/saywell class", channel))
    settings = {"name": "Nursing", "time_zone": "UTC", "feedback": feedback}
    await act(teacher, teacher.submit(**settings), "Nursing")
    return teacher, channel


async def type_code(person, channel, page_text):
    """Do the chat's half of linking, with the command that a page shows."""
    typed = re.search(r"/saywell link \S+", page_text)[0]
    await act(person, person.command(typed, channel), "That code belongs to")
    await act(person, person.press("Link my account"), "One step is left")


async def cli(site, *arguments, **more):
    """Run a command that must succeed, and return what it printed."""
    status, said, errors = await site.run(*arguments, **more)
    assert status == 0, said + errors
    return said
