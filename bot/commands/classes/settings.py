"""``/saywell class``: making a channel a class, and naming its teachers."""

from typing import Annotated, Any, get_args

from bot.chat.cards import Answer, Button, Card, Choice, Field, Form, Menu, action, heading, text
from bot.classroom.classes import settings
from bot.classroom.classes.settings import ClassOverview, Settings
from bot.commands.classes.language import LANGUAGE_CHOICES
from bot.commands.classes.limits import describe_limits
from bot.commands.core.call import Call
from bot.commands.core.command import Typed, command, control
from bot.entities import Feedback
from bot.errors import RefusalError
from bot.i18n import LANGUAGES, Translator


@command("class", for_teachers=True)
async def show_class(
    call: Call,
    teacher_id: Annotated[str | None, Typed("user")] = None,
    role_id: Annotated[str | None, Typed("role")] = None,
) -> Answer:
    """Make this channel a class, show its settings, or name a teacher."""
    is_naming = teacher_id or role_id
    if call.here is None:
        defaults = await settings.settings_to_edit(call, call.place)
        if is_naming:
            raise RefusalError("class.make_it_first")
        return _settings_form(defaults, call.t)
    if is_naming:
        overview = await settings.name_teachers(call, teacher_id, role_id)
        return _overview_card(overview, call.t)
    return _overview_card(await settings.class_overview(call), call.t)


@control("class-edit", for_teachers=True)
async def edit_class(call: Call) -> Form:
    """Open the form with the class's present settings."""
    return _settings_form(await settings.settings_to_edit(call, call.place), call.t)


@control("class-save", for_teachers=True)
async def save_class(call: Call, form: Settings) -> Card:
    """Store the form's answers."""
    return _overview_card(await settings.save_settings(call, call.place, form), call.t)


@control("class-dismiss", for_teachers=True)
async def dismiss(call: Call, teacher_id: str) -> Card:
    """Stop someone being a teacher of this class."""
    return _overview_card(await settings.dismiss_teacher(call, teacher_id), call.t)


def _overview_card(overview: ClassOverview, t: Translator) -> Card:
    classroom, teachers = overview.classroom, tuple(Choice(*each) for each in overview.teachers)
    limits = describe_limits(classroom, overview.spent, t)
    summary = t(
        "class.settings",
        language=LANGUAGES[classroom.language],
        time_zone=classroom.time_zone,
        feedback=t(f"class.feedback.{classroom.feedback}"),
        help_contact=classroom.help_contact or t("class.no_help_contact"),
        teachers=", ".join(each.label for each in teachers),
    )
    blocks = (heading(classroom.name), text(summary), text(limits), text(t("class.next_steps")))
    buttons = (
        Button(t("class.edit"), action("class-edit")),
        Button(t("limits.title"), action("limits", classroom=classroom.id)),
    )
    menu = Menu(t("class.dismiss"), action("class-dismiss"), "teacher", teachers)
    return Card(blocks, buttons, (menu,) if overview.may_dismiss else ())


def _settings_form(now: Settings, t: Translator) -> Form:
    def field(name: str, **how: Any) -> Field:
        return Field(name, t(f"class.form.{name}"), initial=getattr(now, name), **how)

    modes = tuple(
        Choice(t(f"class.feedback.{mode}"), mode, t(f"class.feedback_means.{mode}"))
        for mode in get_args(Feedback)
    )
    fields = (
        field("name"),
        field("language", kind="choice", choices=LANGUAGE_CHOICES),
        field("time_zone", hint=t("class.form.time_zone_hint")),
        field("feedback", kind="choice", choices=modes, hint=t("class.form.feedback_hint")),
        field("help_contact", hint=t("class.form.help_contact_hint"), required=False),
    )
    return Form(t("class.form.title"), action("class-save"), fields)
