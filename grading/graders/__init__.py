"""The frozen grader versions. A released one never changes, and never stops running."""

import tomllib
from functools import cache
from importlib import import_module, resources

from grading.errors import GradingError
from grading.grader import Grader


def default_grader(model_id: str) -> str:
    """Name the newest version that suits a model."""
    return "trial-1" if model_id.startswith("local:") else "full-2"


def is_trial(grader: str) -> bool:
    """Tell whether a version is made for the small embedded model."""
    return grader.startswith("trial-")


@cache
def load_grader(name: str) -> Grader:
    """Return the version ``FAMILY-N``: its TOML file, run by the module named there or FAMILY."""
    folder = resources.files(__name__)
    files = {each.name for each in folder.iterdir()}
    known = sorted(each.removesuffix(".toml") for each in files if each.endswith(".toml"))
    if name not in known:
        raise GradingError(
            f"This release has no grader {name!r}, only {', '.join(known)}. "
            "If a newer release named it, upgrade Saywell."
        )
    data = tomllib.loads(folder.joinpath(f"{name}.toml").read_text(encoding="utf-8"))
    module = data.pop("module", name.rpartition("-")[0])
    grader: Grader = import_module(f"{__name__}.{module}").VERSION.model_validate(data)
    return grader
