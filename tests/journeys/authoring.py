"""What the journeys about teachers' own material share: files, drafts and a few steps."""

from bot.chat.cards import File, read_action
from bot.chat.events import Actor, Invocation
from bot.store.classes import ClassRow

GRID = """\
Difficult news,,,,
Criterion,Weight,Excellent (3),Fair (2),Poor (1)
Gives a warning,2,Says that bad news is coming.,Hints at it.,Blurts it out.
Checks understanding,1,Asks what they heard.,Asks if it is clear.,Never asks.
Presence,1,Keeps eye contact.,Looks up now and then.,Looks away.
"""

DESCRIPTION = "The student is a vet who must tell an owner that her dog needs surgery."

CASE = {
    "title": "Bad news at the vet",
    "summary": "Biscuit needs an operation.",
    "briefing": "You are the vet. Tell Mrs Hale what the X-ray shows.",
    "name": "Mrs Hale",
    "background": "You are Biscuit's owner, and you have waited for an hour.",
    "voice": "Brisk and polite.",
    "spoken_voice": "female",
    "goal": "To take Biscuit home.",
    "secrets": [{"fact": "You cannot pay.", "earned_by": "A question about worries.", "number": 1}],
    "opens_up_when": ["The vet slows down."],
    "shuts_down_when": ["The vet uses jargon."],
    "easy": "You listen.",
    "normal": "You interrupt.",
    "hard": "You blame the vet.",
    "opening_line": "Is it just a sprain?",
    "ends_when": ["She agrees to the operation."],
    "turn_limit": 12,
}


def criterion(title, top="Does it throughout."):
    levels = {1: "Never does it.", 3: "Does it once.", 5: top}
    return {
        "title": title,
        "description": f"{title}, in plain words.",
        "levels": [{"descriptor": words, "points": points} for points, words in levels.items()],
        "good_line": "A good line.",
        "poor_line": "A poor line.",
        "restraint": False,
        "weight": 1,
    }


RUBRIC = {
    "title": "At the vet",
    "criteria": [criterion(each) for each in ("Warns", "Explains", "Listens", "Plans")],
}


async def upload(person, name, content, **where):
    """Send a file with the command or, since Slack cannot, through the form."""
    file = File(name, content.encode() if isinstance(content, str) else content)
    await person.command("add", file=file, **where)
    if "Upload a file" in person.last.buttons:
        await person.press("Upload a file")
        await person.submit(file=file)


async def add_file(person, name, content, **where):
    await upload(person, name, content, **where)
    await person.press("Yes, add it")


async def describe(person, description=DESCRIPTION, **answers):
    await person.command("add")
    await person.press("Describe a situation")
    await person.submit(description=description, **answers)


async def draft(school, teacher):
    school.model.queue("draft/case", CASE)
    school.model.queue("draft/rubric", RUBRIC)
    await describe(teacher)


async def edit(teacher, part, **answers):
    await teacher.choose(part)
    await teacher.submit(**answers)


async def offered(person, **where):
    """Return the titles in the person's picker."""
    await person.command("practice", **where)
    return person.last.choices


async def run_as(school, user, action, *, channel="general", **options):
    """Run a control's action for somebody who was never shown it, and return the answer's text."""
    [classroom] = await school.rows(ClassRow, name=f"{channel} class")
    command, kept = read_action(action)
    actor = Actor(user, "Somebody")
    invocation = Invocation(str(school.clock()), actor, classroom.place, command, kept | options)
    return "\n".join(block.text for block in (await school.router.invoke(invocation)).blocks)
