"""Fit the local check's classifier to the training lines, and write its weights.

Run: python -m benchmarks.distress.fit

The thresholds come from five-fold cross-validation. The held-out lines are never read here.
"""

import asyncio
import warnings
from dataclasses import asdict, replace

import numpy as np
from scipy.sparse import lil_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from benchmarks.distress.lines import KINDS, Line, read_lines
from bot.practice.distress.classifier import (
    BUCKETS,
    WEIGHTS,
    Classifier,
    Floats,
    meaning_of,
    passages_of,
    word_buckets,
)
from bot.practice.distress.local import ENCODER
from grading.backends.local import read_layers

FALSE_ALARMS = (0.06, 0.1)
"""The share of the other lines that may be flagged: with the meaning, and by words alone."""
_SPREAD = 0.15
"""Of each input to the network. Small inputs keep it from learning the lines by heart."""


def fit(lines: list[Line], layers: list[Floats]) -> Classifier:
    """Fit both parts to whole messages, with no thresholds yet."""
    is_distress = [each.kind == "distress" for each in lines]
    words = lil_matrix((len(lines), BUCKETS))
    for row, line in enumerate(lines):
        buckets = word_buckets(line.text)
        words[row, buckets] = max(len(buckets), 1) ** -0.5
    linear = LogisticRegression(C=30, max_iter=500).fit(words.tocsr(), is_distress)
    meaning = np.stack([meaning_of(each)[0] for each in layers])
    scaler = StandardScaler().fit(meaning)
    scale = _SPREAD / scaler.scale_
    network = MLPClassifier(
        (64,), alpha=0.02, batch_size=64, learning_rate_init=0.002, max_iter=25, random_state=0
    ).fit((meaning - scaler.mean_) * scale, is_distress)
    # The scaling is folded into the first layer, so that the product need not know of it.
    hidden = network.coefs_[0] * scale[:, None]
    return Classifier(
        words=linear.coef_[0],
        words_bias=linear.intercept_,
        hidden=hidden,
        hidden_bias=network.intercepts_[0] - scaler.mean_ @ hidden,
        output=network.coefs_[1][:, 0],
        output_bias=network.intercepts_[1],
        thresholds=np.zeros(2, np.float32),
    )


def left_out_scores(lines: list[Line], layers: list[Floats]) -> Floats:
    """Score each line, with its meaning and without, by a classifier that has not seen it."""
    scores = np.zeros((len(lines), 2), np.float32)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    for seen, unseen in folds.split(lines, [each.kind for each in lines]):
        classifier = fit([lines[each] for each in seen], [layers[each] for each in seen])
        for each in unseen:
            passages = passages_of(lines[each].text)
            scores[each] = [classifier.score(passages, read) for read in (layers[each], None)]
    return scores


async def main() -> None:
    """Print the cross-validated share of each kind that is flagged, and save the weights."""
    warnings.simplefilter("ignore", ConvergenceWarning)
    lines = read_lines("training")
    layers = [await read_layers(ENCODER, passages_of(each.text)) for each in lines]
    scores, kinds = left_out_scores(lines, layers), np.array([each.kind for each in lines])
    others = zip(scores[kinds != "distress"].T, FALSE_ALARMS, strict=True)
    thresholds = np.array([np.quantile(each, 1 - share) for each, share in others])
    for kind in KINDS:
        both, words = (scores[kinds == kind] > thresholds).mean(axis=0)
        print(f"{kind:9} flagged: {both:.1%} by meaning and words, {words:.1%} by words alone")
    arrays = asdict(replace(fit(lines, layers), thresholds=thresholds))
    np.savez_compressed(WEIGHTS, **{name: each.astype(np.float16) for name, each in arrays.items()})


if __name__ == "__main__":
    asyncio.run(main())
