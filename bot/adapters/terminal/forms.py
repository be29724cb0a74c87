"""A form as a run of questions, and files named by their path."""

from pathlib import Path

from bot.adapters.terminal.keyboard import ReadLine
from bot.adapters.terminal.render import literal, render_choices
from bot.adapters.terminal.screen import Screen
from bot.chat.cards import MAX_UPLOAD_BYTES, Field, File, Form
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
            line = (await read_line()).strip()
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


def read_upload(typed: str) -> File:
    """Read the file at a path, as typed or as dropped on the terminal."""
    # A terminal quotes a dropped path, or puts a backslash before each space in it.
    path = Path(typed.strip("'\"").replace("\\ ", " ")).expanduser()
    try:
        with path.open("rb") as file:
            data = file.read(MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise RefusalError("chat.file_error", path=path, cause=error.strerror) from None
    if len(data) > MAX_UPLOAD_BYTES:
        raise RefusalError("chat.upload_too_large", name=path.name)
    return File(path.name, data)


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
