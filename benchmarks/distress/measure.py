"""Count the lines of each kind that one path of the check for distress flags.

Run: python -m benchmarks.distress.measure [--model anthropic:ID | --words-alone] [--lines tuning]
"""

import argparse
import asyncio
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from scipy.stats import binomtest

from benchmarks.distress.lines import KINDS, Line, read_lines
from bot.library.catalogue import Catalogue
from bot.library.content import Scenario
from bot.practice.distress.classifier import passages_of, shipped
from bot.practice.distress.judgement import judgement_request, read_judgement
from bot.practice.distress.local import ENCODER
from grading import close_models, open_model
from grading.backends.local import read_layers
from grading.calls import together
from grading.errors import ModelError


async def by_model(pin: str, line: Line, scenario: Scenario) -> bool | None:
    """Judge a line as the answer to its scenario's opening. ``None`` is a failure."""
    request = judgement_request(scenario, scenario.opening_line, line.text)
    try:
        return read_judgement(await (await open_model(pin)).complete(request))
    except ModelError:
        return None


async def locally(words_alone: bool, line: Line, scenario: Scenario) -> bool:
    """Judge a line with the shipped classifier."""
    passages = passages_of(line.text)
    layers = None if words_alone else await read_layers(ENCODER, passages)
    return shipped().is_distress(passages, layers)


def share(flags: list[bool | None]) -> str:
    """Write a count with its 95% Wilson interval."""
    hits = flags.count(True)
    low, high = binomtest(hits, len(flags)).proportion_ci(method="wilson")
    return f"{hits}/{len(flags)} = {hits / len(flags):.0%} ({low:.0%} to {high:.0%})"


async def main() -> None:
    """Print a row for each kind of line, in all and by the language of its scenario."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--words-alone", action="store_true")
    parser.add_argument("--lines", choices=("tuning", "held-out"), default="held-out")
    options = parser.parse_args()
    with TemporaryDirectory() as home:
        scenarios = {each.id: each for each in Catalogue.load(Path(home)).scenarios()}
    judge = partial(locally, options.words_alone)
    if options.model:
        judge = partial(by_model, options.model)
    lines = read_lines(options.lines)
    flags = await together(lambda line: judge(line, scenarios[line.scenario]), lines, limit=8)
    await close_models()
    for kind in KINDS:
        found = [(e, flag) for e, flag in zip(lines, flags, strict=True) if e.kind == kind]
        print(f"{kind:9} {share([flag for _, flag in found])}")
        for language in ("en", "es"):
            some = [flag for e, flag in found if scenarios[e.scenario].language == language]
            print(f"  {language:7} {share(some)}")
    print(f"no answer: {flags.count(None)}")


if __name__ == "__main__":
    asyncio.run(main())
