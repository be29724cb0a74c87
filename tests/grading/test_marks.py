import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading import Criterion, Marking, Rubric


def rubric_of(pass_mark=None, critical=""):
    criteria = [
        Criterion(id=name, title=name, critical=name in critical, levels={1: "Low", 2: "High"})
        for name in "abcd"
    ]
    return Rubric(id="r", title="R", pass_mark=pass_mark, criteria=criteria)


def marking(rubric, written):
    """A character a criterion: its level, "?" for blank, "x" for not done, "e" for excused."""
    each = dict(zip("abcd", written, strict=True))
    scores = {name: int(sign) for name, sign in each.items() if sign.isdigit()}
    settled = {n: {"x": "not_done", "e": "excused"}[s] for n, s in each.items() if s in "xe"}
    return Marking(rubric, scores, settled)


@pytest.mark.parametrize(
    ("written", "mark"),
    [("2221", 87.5), ("222?", None), ("222x", 75), ("21ee", 75), ("eeee", None), ("xxxx", 0)],
)
def test_a_mark_is_over_the_whole_rubric(written, mark):
    assert marking(rubric_of(), written).mark == mark


@pytest.mark.parametrize(
    ("pass_mark", "critical", "written", "result"),
    [
        (None, "", "1111", None),
        (75, "", "222?", "pass"),
        (76, "", "222?", "undecided"),
        (76, "", "11??", "fail"),
        (75, "", "11??", "undecided"),
        (0, "", "????", "pass"),
        (50, "a", "1222", "fail"),
        (50, "a", "x222", "fail"),
        (50, "a", "?222", "undecided"),
        (50, "a", "e222", "pass"),
        (90, "a", "?111", "fail"),
        (None, "a", "2???", "pass"),
        (None, "a", "eeee", "undecided"),
    ],
)
def test_a_result_is_only_what_the_evidence_decides(pass_mark, critical, written, result):
    assert marking(rubric_of(pass_mark, critical), written).result == result


@st.composite
def graded_rubrics(draw):
    criteria, scores = [], {}
    for name in "abcde"[: draw(st.integers(1, 5))]:
        levels = draw(st.sets(st.integers(-3, 4), min_size=1, max_size=3)) | {5}
        traits = {"weight": draw(st.sampled_from([0.1, 1, 3])), "critical": draw(st.booleans())}
        criteria.append(Criterion(id=name, title=name, levels=dict.fromkeys(levels, "."), **traits))
        if (score := draw(st.none() | st.sampled_from(sorted(levels)))) is not None:
            scores[name] = score
    pass_mark = draw(st.none() | st.integers(0, 100))
    return Rubric(id="r", title="R", pass_mark=pass_mark, criteria=criteria), scores


@settings(derandomize=True, deadline=None, max_examples=150)
@given(graded_rubrics(), st.booleans())
def test_removing_a_criterions_evidence_never_raises_a_mark_or_makes_a_pass(graded, not_done):
    rubric, scores = graded

    def marked(kept):
        blanks = [each.id for each in rubric.criteria if each.id not in kept and not_done]
        return Marking(rubric, kept, dict.fromkeys(blanks, "not_done"))

    before = marked(scores)
    for removed in scores:
        after = marked({name: score for name, score in scores.items() if name != removed})
        assert after.mark <= before.mark if not_done else after.mark is None
        assert after.result != "pass" or before.result == "pass"
