"""The trial grader's pass two: evidence is counted along the scale, and a level is drawn."""

import random
import re
from collections.abc import Sequence

import numpy as np

from grading.backends.local.encoder import Encode
from grading.grader import SampleScore
from grading.graders.trial_tasks import Case, Score, ScoreSettings


def score(task: Score, encode: Encode, chance: random.Random) -> list[SampleScore]:
    """Draw one sample: a level for each criterion, near to where its evidence points."""
    return [_mark(case, task.settings, encode, chance) for case in task.cases]


def _mark(
    case: Case, settings: ScoreSettings, encode: Encode, chance: random.Random
) -> SampleScore:
    merits = [text for kind, text in case.evidence if kind in ("shown", "held")]
    faults = [text for kind, text in case.evidence if kind in ("against", "missed")]
    credit, debit = (_distinct(each, settings.alike, encode) for each in (merits, faults))
    levels = list(case.levels)
    steps = min(len(levels) - 1, settings.most_steps)
    height = steps - debit if case.restraint else _climb(case, credit, debit, steps, settings)
    share = min(max(chance.gauss(height, settings.spread) / steps, 0), 1)
    reason = f"Counted {credit:.1f} for and {debit:.1f} against, with near repeats discounted."
    return SampleScore(case.id, levels[round(share * (len(levels) - 1))], reason)


def _climb(case: Case, credit: float, debit: float, steps: int, settings: ScoreSettings) -> float:
    """Return how many steps a skill has risen from the lowest level."""
    if not credit:
        return 0
    upper = " ".join(list(case.levels.values())[len(case.levels) // 2 :])
    head_start = 0 if re.search(settings.repetition, upper, re.IGNORECASE) else steps / 2 - 1
    # Faults take their share, so that a long conversation neither buries them nor drowns in them.
    return min(credit + max(head_start, 0), steps) * credit / (credit + debit)


def _distinct(texts: Sequence[str], alike: float, encode: Encode) -> float:
    """Count sentences, each the less as it is closer to an earlier one."""
    if not texts:
        return 0
    meaning = encode(texts).meaning
    nearest = np.array([(meaning[:n] @ row).max(initial=0) for n, row in enumerate(meaning)])
    return float(np.clip((1 - nearest) / (1 - alike), 0, 1).sum())
