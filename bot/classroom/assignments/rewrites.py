"""Telling a correction of misheard words from an answer that was improved afterwards."""

import re
from difflib import SequenceMatcher

from bot.library.words import fold
from bot.reports.spoken import Spoken
from grading.matching import UNSPACED

FEW_WORDS = 2
MISHEARD_IN_A_ROW = 5

# Where there are no spaces, each character counts as a word, and so does each stretch of letters.
_WORD = re.compile(rf"{UNSPACED.pattern}|(?:(?!{UNSPACED.pattern})\S){{1,15}}")


def is_rewritten(message: Spoken) -> bool:
    """Tell whether a spoken message has changed by more than a mishearing would explain."""
    if not message.versions:
        return False
    ends = (message.versions[0].text, message.versions[-1].text)
    heard, graded = (_WORD.findall(fold(each, longest=len(each))) for each in ends)
    # Matching a long text of repeated words would take seconds.
    if len(graded) - len(heard) > FEW_WORDS:
        return True
    steps = SequenceMatcher(None, heard, graded, autojunk=False).get_opcodes()
    runs = [max(j - i, n - m) for kind, i, j, m, n in steps if kind != "equal"]
    added = sum(max(n - m - (j - i), 0) for _, i, j, m, n in steps)
    is_mostly_new = sum(runs) > max(FEW_WORDS, len(heard) / 2)
    return is_mostly_new or added > FEW_WORDS or max(runs, default=0) > MISHEARD_IN_A_ROW
