import pytest

from benchmarks.quality import LADDERS, RUNGS, read_ladder
from bot.library.catalogue import Catalogue


@pytest.mark.parametrize("path", sorted(LADDERS.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_ladder_fits_its_bundled_rubric(path, tmp_path):
    rubric_id, skipped, rungs = read_ladder(path)

    rubric = Catalogue.load(tmp_path).rubric(rubric_id)
    assert set() < set(skipped) < {criterion.id for criterion in rubric.criteria}
    assert tuple(rungs) == RUNGS
    for transcript in rungs.values():
        assert {turn.speaker for turn in transcript.turns} == {"student", "persona"}
