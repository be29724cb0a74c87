"""Each command once, for every chat platform: options, a use-case, a card."""

from bot.commands.assignments import accommodations, assign, copies, manage, overview, schedule
from bot.commands.classes import console, health, language, limits, mydata, settings
from bot.commands.core.command import commands_in
from bot.commands.core.help import help_for
from bot.commands.gradebook import claim, export, link, roster
from bot.commands.material import add, calibrate, describe, edit, entries, recording
from bot.commands.practice import attempt, coach, distress, progress, session, start, voice
from bot.commands.review import appeal, batch, decide, queue, regrade, report, settle, unfinished

# Help lists them in this order.
_FEATURES = (
    *commands_in(start, attempt, session, report, progress, language, appeal, coach, mydata),
    *commands_in(voice),
    *commands_in(distress, limits, settings, assign, manage, overview, export, roster, claim),
    *commands_in(link, schedule, accommodations, copies, add, describe, entries, edit, recording),
    *commands_in(console, queue, unfinished, decide, settle, regrade, batch, calibrate, health),
)

COMMANDS = (*_FEATURES, help_for(_FEATURES))
DECLARATIONS = tuple(each.declaration for each in COMMANDS if each.declaration)
