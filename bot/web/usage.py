"""What a class spends, its budget, and the drop rate of its quotes."""

from typing import Annotated

from babel.dates import format_date
from babel.numbers import format_currency, format_percent
from pydantic import Field

from bot.classroom.access import Caller
from bot.classroom.classes.limits import MAX_BUDGET, set_budget
from bot.classroom.measurement.usage import class_usage
from bot.web.core.answers import Page, Redirect
from bot.web.core.routes import action, page


@page("/classes/{class_id}/usage")
async def usage(caller: Caller, class_id: str) -> Page:
    """Show the month against the budget, each assignment, each week, and the drop rate."""
    shown, language = await class_usage(caller, class_id), caller.t.language
    return Page(
        "usage.html",
        classroom=shown.classroom,
        usage=shown,
        day=lambda when: format_date(when, "d MMM y", language),
        dollars=lambda amount: format_currency(amount, "USD", locale=language),
        rate=lambda part, whole: format_percent(part / whole, "0.#%", language) if whole else "–",
    )


@action("/classes/{class_id}/usage/budget", again=usage)
async def budget(
    caller: Caller,
    class_id: str,
    tokens: Annotated[int, Field(ge=0, le=MAX_BUDGET)] | None = None,
) -> Redirect:
    """Set the month's budget or, with none given, remove it."""
    await set_budget(caller, class_id, tokens)
    return Redirect(f"/classes/{class_id}/usage", caller.t("usage.saved"))
