"""Giving a refused form back with its answers, so that one slip does not cost them all."""

from collections import OrderedDict
from dataclasses import replace

from bot.chat.cards import Button, Card, Form, action, notice, read_action
from bot.chat.events import Invocation
from bot.errors import RefusalError
from bot.i18n import Translator

CORRECT = "correct"
"""The command that reopens the form."""

_REMEMBERED_FORMS = 2_000


class FormRetry:
    """Each person's latest form, in memory only: a restart costs no more than retyping."""

    def __init__(self) -> None:
        self._forms: OrderedDict[tuple[str, str], Form] = OrderedDict()

    def remember(self, invocation: Invocation, form: Form) -> None:
        """Note the form that a command has just answered with."""
        self._forms[_person(invocation)] = form
        self._forms.move_to_end(_person(invocation))
        if len(self._forms) > _REMEMBERED_FORMS:
            self._forms.popitem(last=False)

    def refuse(self, invocation: Invocation, refusal: RefusalError, t: Translator) -> Card:
        """Explain a refusal. If it is of a form's answers, offer to correct them."""
        form = self._forms.get(_person(invocation))
        if form is None or not _answers(invocation, form) or refusal.key.startswith("rights."):
            return notice(refusal.explain(t))
        labels = {field.name: field.label for field in form.fields}
        typed = {key: each for key, each in invocation.options.items() if isinstance(each, str)}
        fields = tuple(replace(field, initial=typed.get(field.name, "")) for field in form.fields)
        self.remember(invocation, replace(form, fields=fields))
        if refusal.key == "chat.bad_option" and (label := labels.get(str(refusal.values["name"]))):
            refusal = RefusalError("chat.bad_answer", label=label)
        return notice(refusal.explain(t), Button(t("chat.correct"), action(CORRECT), "primary"))

    def reopen(self, invocation: Invocation) -> Form:
        """Return the person's form, with what they had typed."""
        if form := self._forms.get(_person(invocation)):
            return form
        raise RefusalError("chat.form_expired")


def _answers(invocation: Invocation, form: Form) -> bool:
    command, kept = read_action(form.action)
    is_filled_in = any(field.name in invocation.options for field in form.fields)
    return (
        command == invocation.command
        and is_filled_in
        and kept.items() <= invocation.options.items()
    )


def _person(invocation: Invocation) -> tuple[str, str]:
    return invocation.place.workspace.key, invocation.actor.id
