"""A form as a run of questions."""

from bot.adapters.terminal.files import read_upload
from bot.adapters.terminal.keyboard import Keyboard, ReadLine
from bot.adapters.terminal.render import literal, render_choices
from bot.adapters.terminal.screen import Screen
from bot.chat.cards import Field, File, Form
from bot.errors import RefusalError
from bot.i18n import Translator


async def fill_in(
    form: Form, screen: Screen, read_line: ReadLine, t: Translator
) -> dict[str, str | File] | None:
    """Ask each question until it has an answer. Return nothing if the user leaves the form."""
    screen.console.print()
    screen.console.print(literal(form.title, "bold cyan"))
    screen.console.print(literal(t("terminal.form_help"), "dim"))
    answers: dict[str, str | File] = {}
    for field in form.fields:
        _ask(field, screen, t)
        while True:
            line = await _read_for(field, read_line)
            if line == "/cancel":
                return None
            try:
                answer = _read_answer(field, line, screen)
            except RefusalError as refusal:
                screen.console.print(literal(refusal.explain(t)))
            else:
                answers |= {field.name: answer} if answer else {}
                break
    return answers


async def _read_for(field: Field, read_line: ReadLine) -> str:
    """Read a line. At a keyboard, a paragraph's initial text is already on it, to be edited."""
    if field.kind != "paragraph" or not isinstance(read_line, Keyboard):
        return (await read_line()).strip()
    draft = field.initial.strip().replace("\n", "\\n")
    line = (await read_line(draft)).strip()
    # The form's own keys work without clearing the line first.
    added = line.removeprefix(draft).strip()
    return added if added in ("", "-", "/cancel") else line


def _ask(field: Field, screen: Screen, t: Translator) -> None:
    labels = {each.value: each.label for each in field.choices}
    initial = f" [{labels.get(field.initial, field.initial)}]" if field.initial else ""
    optional = "" if field.required else f" {t('terminal.optional')}"
    screen.console.print(literal(f"\n{field.label}", "bold") + literal(initial + optional))
    if field.hint:
        screen.console.print(literal(field.hint, "dim"))
    if field.choices:
        screen.console.print(render_choices(field.choices))
    if field.kind == "choices":
        screen.console.print(literal(t("terminal.pick_several"), "dim"))


def _read_answer(field: Field, line: str, screen: Screen) -> str | File:
    if line in ("", "-"):
        answer = "" if line else field.initial
        if field.required and not answer:
            raise RefusalError("terminal.answer_needed")
        return answer
    match field.kind:
        case "choice":
            return _chosen(field, line)
        case "choices":
            return ",".join(_chosen(field, each) for each in line.replace(",", " ").split())
        case "user":
            return screen.user.id
        case "file":
            return read_upload(line)
        case "paragraph":
            return line.replace("\\n", "\n")
        case _:
            return line


def _chosen(field: Field, typed: str) -> str:
    by_name = {name.casefold(): c.value for c in field.choices for name in (c.value, c.label)}
    by_number = {str(number): each.value for number, each in enumerate(field.choices, start=1)}
    # A value can be a number too, as a turn's is. Only the list's own numbers count.
    if value := (by_number if typed.isdecimal() else by_name).get(typed.casefold()):
        return value
    raise RefusalError("terminal.pick_a_number", count=len(field.choices))
