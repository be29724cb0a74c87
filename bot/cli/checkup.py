"""The checks behind ``saywell doctor``, some of which ``saywell setup`` runs as it goes."""

import json
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

import typer

from bot.chat.platform import Check
from bot.cli.console_check import check_console
from bot.cli.failures import explain
from bot.cli.lms_check import check_lms
from bot.cli.settings import Settings, operator_translator
from bot.cli.voice import check_voice
from bot.cli.workload import check_work
from bot.errors import RefusalError
from bot.library.catalogue import Catalogue
from bot.library.content import Scenario
from grading.backends import close_models, open_model, resolve_model
from grading.errors import GradingError
from grading.model import GREETING, Message, Reply

Examination = Callable[[Settings], Awaitable[Sequence[Check]]]

# As long as a long conversation with its rubric and its answer, at a token a word.
_LONG_GREETING = replace(GREETING, messages=(Message("user", "Hello. " + "ok " * 10_000),))


async def check_discord(settings: Settings) -> Sequence[Check]:
    """Try the token, the intents and the permissions."""
    t = operator_translator()
    if not settings.discord_token:
        return [Check(True, t("doctor.not_set_up", platform="Discord"), t("doctor.add_it"))]
    from bot.adapters.discord import check

    return await check(settings.discord_token.get_secret_value(), language=t.language)


async def check_slack(settings: Settings) -> Sequence[Check]:
    """Try both tokens and the scopes."""
    t = operator_translator()
    bot, app = settings.slack_bot_token, settings.slack_app_token
    if not (bot or app):
        return [Check(True, t("doctor.not_set_up", platform="Slack"), t("doctor.add_it"))]
    if not (bot and app):
        return [Check(False, t("chat.half_of_slack"))]
    from bot.adapters.slack import check

    tokens = bot.get_secret_value(), app.get_secret_value()
    return await check(*tokens, base_url=settings.slack_api_url, language=t.language)


async def check_models(settings: Settings) -> Sequence[Check]:
    """Ask the grader's model, and the persona's if it has its own, for one word."""
    named = [settings.saywell_model, *filter(None, [settings.saywell_persona_model])]
    try:
        return [await _check_model(each, grades=each == named[0]) for each in dict.fromkeys(named)]
    finally:
        await close_models()


async def check_home(settings: Settings) -> Sequence[Check]:
    """Write a file where the data is kept."""
    t = operator_translator()
    home = settings.saywell_home
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
    except OSError as error:
        finding = t("doctor.home_failed", home=home, cause=error.strerror)
        return [Check(False, finding, t("doctor.home_remedy"))]
    return [Check(True, t("doctor.home", home=home))]


async def check_content(settings: Settings) -> Sequence[Check]:
    """Load every rubric, persona and scenario."""
    t = operator_translator()
    catalogue = Catalogue.load(settings.saywell_home)
    problems = [p for entry in catalogue.entries.values() for p in entry.problems if not p.warning]
    faults = [problem.explain(t) for problem in problems]
    for scenario in catalogue.all(Scenario):
        try:
            catalogue.material(scenario.id)
        except RefusalError as refusal:
            faults.append(f"{scenario.id}: {refusal.explain(t)}")
    if faults:
        return [Check(False, t("doctor.content_failed"), "\n".join(dict.fromkeys(faults)))]
    return [Check(True, t("doctor.content", count=len(catalogue.scenarios())))]


CHECKS: tuple[Examination, ...] = (
    check_discord,
    check_slack,
    check_models,
    check_voice,
    check_home,
    check_content,
    check_work,
    check_console,
    check_lms,
)


async def examine(examinations: Sequence[Examination], settings: Settings) -> int:
    """Print each finding as it comes and count the failures. One that raises stops no other."""
    failures = 0
    for examination in examinations:
        try:
            checks = await examination(settings)
        except Exception as error:
            checks = [Check(False, explain(error, operator_translator().language))]
        for check in checks:
            _print(check)
            failures += not check.passed
    return failures


async def _check_model(setting: str | None, *, grades: bool) -> Check:
    t = operator_translator()
    try:
        pin = await resolve_model(setting)
        if pin.startswith("local:"):
            return Check(True, t("doctor.embedded", pin=pin), t("doctor.embedded_advice"))
        # A school's own server is often started with too small a context.
        request = _LONG_GREETING if pin.startswith("openai:") else GREETING
        request = request if grades else replace(request, schema=None)
        reply = await (await open_model(pin)).complete(request)
    except GradingError as error:
        return Check(False, t("doctor.model_failed"), str(error))
    if grades and _ignores_schema(reply):
        return Check(False, t("doctor.model_failed"), t("doctor.no_schema"))
    return Check(True, t("doctor.model", pin=pin))


def _ignores_schema(reply: Reply) -> bool:
    try:
        return reply.stop == "finished" and "word" not in json.loads(reply.text)
    except (TypeError, ValueError):
        return True


def _print(check: Check) -> None:
    t = operator_translator()
    if not check.passed:
        verdict, colour = t("doctor.verdict.failed"), "red"
    elif check.remedy:
        verdict, colour = t("doctor.verdict.note"), "yellow"
    else:
        verdict, colour = t("doctor.verdict.passed"), "green"
    typer.echo(typer.style(f"{verdict:<6}", fg=colour, bold=True) + check.finding)
    for line in check.remedy.splitlines():
        typer.echo(" " * 6 + line)
