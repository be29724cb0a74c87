from pathlib import Path

import pytest

from bot.library.catalogue import Catalogue
from tests.cli.grading_desk import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch, capsys):
    desk = Desk(tmp_path, monkeypatch, capsys)
    Path("trees.csv").write_text("Skill,Oak,Elm\nAsks,Waits,Probes")
    return desk


def saved_levels():
    return Catalogue.load(Path("home")).rubric("trees").criteria[0].levels


def test_a_terminal_is_asked_which_end_is_best_until_it_says(desk):
    code, out, _ = desk.run("import", "trees.csv", typed="elm\nLast\ny\n")
    assert "the first level, “Oak: Waits”, or the last, “Elm: Probes”?" in out
    assert (code, saved_levels()) == (0, {1: "Waits", 2: "Probes"})


def test_a_script_is_refused_until_it_gives_the_option(desk):
    code, _, error = desk.run("import", "trees.csv", "--yes")
    assert code != 0
    assert "--best first or --best last" in error
    assert not list(Path().rglob("*.yaml"))
    assert desk.run("import", "trees.csv", "--yes", "--best", "first")[0] == 0
    assert saved_levels() == {1: "Probes", 2: "Waits"}
