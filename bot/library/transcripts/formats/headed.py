"""Each app that writes a heading above a speech, by what its headings look like."""

from bot.library.transcripts.calls.headings import ELAPSED, NAME, Layout
from bot.library.transcripts.formats.teams_pane import NOTICE
from bot.library.transcripts.labels import CLOCK

_DAY = r"\d{1,4}[-/.] ?\d{1,2}(?:[-/.] ?\d{1,4}\.?)?"
_NO_COLON = r"(?!.*:(?:\s|$))"
_FOOTER = r"(?i:(?:- \d+ -\s+)?Transcribed by (?:https://)?otter\.ai/?(?:\s+- \d+ -)?)|- \d+ -"
_NAME_THEN_TIME = rf"(?:\*\*)?{NAME}(?:\*\*)?(?:\s[-–—|])?\s{{1,20}}[\[(]?{CLOCK}[\])]?"

# Ana Pérez   0:04
OTTER_AND_TEAMS = Layout(
    heading=rf"{NAME}(?:\s{{2,20}}|\t){ELAPSED}",
    retyped=_NAME_THEN_TIME,
    notice=f"{NOTICE}|{_FOOTER}",
)

# [Ana Pérez] 10:02:03
ZOOM_CAPTIONS = Layout(heading=rf"\[{NAME}\]\s{{1,4}}{CLOCK}", nameless=rf"(?:\[\s?\]\s)?{CLOCK}")

# Ana Pérez (00:03):
REV = Layout(
    heading=rf"{NAME}(?::\s\({ELAPSED}\)|\s\({ELAPSED}\):)",
    retyped=rf"{NAME}\s?\({ELAPSED}\):?",
    nameless=rf"\({ELAPSED}\):?",
    nameless_goes_on=True,
)

# Ana Pérez (03/04/2026, 10:00 AM)
CAPTION_SAVER = Layout(
    heading=rf"{NAME}\s\({_DAY}[,T]?\s?(?:{CLOCK}|\d\d?\.\d\d|\d\d H \d\d)Z?\)",
    notice=r"Transcript saved using .+",
    end=r"CHAT MESSAGES|Transcript saved using .+",
)

# [3/4 10:02 AM] Ana Pérez
OLDER_TEAMS_CHAT = Layout(
    heading=rf"\[(?:(?:{_DAY}|[^\W\d]{{3,10}}),?\s)?{CLOCK}(?:\s-\s{CLOCK})?\]\s(?:-\s)?"
    rf"{_NO_COLON}{NAME}",
    notice=r"Edited|Editado|(?:\s?(?:like|heart|laugh|surprised|sad|angry) \d+)+|\(\d+ liked\)"
    r"|<https://teams\.microsoft\.com/\S+>",
)

# 00:00:04 Speaker 1, from Word's Transcribe without its title
TIME_THEN_SPEAKER = Layout(
    heading=rf"(?:{CLOCK}|{ELAPSED})\s(?:[-–—]\s)?(?![AP]M$){_NO_COLON}{NAME}(?<![.?!,…])"
)

# Ana Pérez 0:04, as a PDF or a web page leaves any of the above
UNSPACED = Layout(heading="(?!)", retyped=_NAME_THEN_TIME, notice=OTTER_AND_TEAMS.notice)

LAYOUTS = (
    ZOOM_CAPTIONS,
    OTTER_AND_TEAMS,
    REV,
    CAPTION_SAVER,
    OLDER_TEAMS_CHAT,
    TIME_THEN_SPEAKER,
    UNSPACED,
)
