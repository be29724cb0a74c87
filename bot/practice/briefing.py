"""What a student reads before the first line: a short opening, and the rest at one press."""

from dataclasses import dataclass

from bot.chat.audio import MAX_CLIP_MINUTES
from bot.chat.cards import Button, Card, action, heading, note, text
from bot.chat.events import TERMINAL
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.assignments.notices import threshold
from bot.classroom.assignments.own_terms import speech_rule_of
from bot.classroom.classes.catalogue import pinned_material
from bot.entities import Assignment, Session, SpeechRule
from bot.errors import RefusalError
from bot.i18n import Translator
from bot.library.briefs import TASK_WORDS, brief, count_words, first_words
from bot.library.content import Material
from bot.practice.controls import finish_and_cancel
from bot.speech import is_remote
from bot.store.assignments import assignment_of
from bot.store.classes import ClassRow, teachers_of
from bot.store.sessions import open_session_of
from grading.graders import is_trial

MAX_OPENING_WORDS = 150
_TITLE_WORDS = 10
_NAME_WORDS = 5


@dataclass(frozen=True)
class Briefing:
    """All that a session's student may know of it beforehand, but for the rubric."""

    session: Session
    task: str
    text: str
    persona: str
    turn_limit: int
    assignment: Assignment | None
    class_name: str | None
    teachers: tuple[str, ...]
    retention_days: int | None
    speech: SpeechRule


def opening_card(
    session: Session, material: Material, attempt: tuple[int, int] | None, speech: SpeechRule
) -> Card:
    """Say who is who, what to achieve and who reads it, and which attempt of how many it is."""
    t, scenario = session.translator, material.scenario
    title = first_words(scenario.title, _TITLE_WORDS)
    steps = t("opening.finish", count=scenario.turn_limit)
    if session.speech_model:
        steps = f"{t(f'opening.speech.{speech}')} {steps}"
    if attempt and attempt[0] > attempt[1]:
        steps = f"{t('opening.further_attempt')} {steps}"
    elif attempt:
        steps = f"{t('opening.attempt', number=attempt[0], of=attempt[1])} {steps}"
    notice = _short_notice(session, first_words(material.persona.name, _NAME_WORDS))
    buttons = (
        *finish_and_cancel(session),
        Button(t("opening.briefing"), action("briefing", session=session.id)),
        Button(t("opening.rubric"), action("rubric", session=session.id)),
    )
    # The persona's first line follows at once, so it is counted too, unless it is very long.
    labels = (each.label for each in buttons)
    room = MAX_OPENING_WORDS - count_words(title, steps, notice, scenario.opening_line, *labels)
    if count_words(scenario.briefing) > max(room, TASK_WORDS):
        steps = f"{t('opening.read_on')} {steps}"
        room -= count_words(t("opening.read_on"))
    task = brief(scenario, max(room, TASK_WORDS))
    return Card((heading(title), text(task), text(steps), text(notice)), buttons)


async def full_briefing(caller: Caller, session_id: str | None) -> Briefing:
    """Return the briefing of one of the caller's sessions, by default their open one."""
    session = await access.own_session(caller, session_id) if session_id else None
    async with caller.database.read() as tx:
        session = session or await open_session_of(tx, caller.workspace, caller.actor.id)
        if session is None:
            raise RefusalError("practice.nothing_open")
        if session.persona is None:
            raise RefusalError("coach.no_persona")
        material = await pinned_material(tx, session.pins)
        assignment, speech = await assignment_of(tx, session), await speech_rule_of(tx, session)
        classroom = await tx.get(ClassRow, session.class_id) if session.class_id else None
        teachers = await teachers_of(tx, classroom.id) if classroom else ()
    return Briefing(
        session=session.frozen(),
        task=material.scenario.task,
        text=material.scenario.briefing,
        persona=material.persona.name,
        turn_limit=material.scenario.turn_limit,
        assignment=assignment.frozen() if assignment else None,
        class_name=classroom.name if classroom else None,
        teachers=tuple(each.name for each in teachers),
        retention_days=classroom.retention_days if classroom else None,
        speech=speech,
    )


def briefing_card(briefing: Briefing, t: Translator) -> Card:
    """Show the briefing whole, then how the session goes and who reads it."""
    session = briefing.session
    steps = [t("practice.how_it_goes", persona=briefing.persona, count=briefing.turn_limit)]
    if session.speech_model:
        steps.append(t(f"voice.how.{briefing.speech}", minutes=MAX_CLIP_MINUTES))
    if terms := briefing.assignment:
        steps += [threshold(terms, t), t(f"assignment.blanks.{terms.blanks}")]
    blocks = (
        heading(session.title),
        *(text(each) for each in (briefing.task, briefing.text) if each),
        note(t("practice.at_difficulty", name=t(f"practice.difficulty.{session.difficulty}"))),
        heading(t("briefing.how")),
        text(" ".join(steps)),
        heading(t("briefing.who_reads")),
        text("\n".join(_full_notice(briefing, t))),
    )
    return Card(blocks)


def _short_notice(session: Session, persona: str) -> str:
    t = session.translator
    lines = [t("opening.trial" if is_trial(session.grader) else "opening.ai", persona=persona)]
    lines += [t(f"opening.sent_to.{each}") for each in _back_ends(session) if each != "local"]
    if session.speech_model and is_remote(session.speech_model):
        lines.append(t("opening.clips_sent"))
    if session.purpose == "tryout":
        lines.append(t("material.tryout"))
    elif session.feedback == "open":
        lines.append(t("opening.readers.open"))
    elif session.room.workspace == TERMINAL:
        lines.append(t("opening.readers.terminal"))
    else:
        lines.append(t(f"opening.readers.{'class' if session.class_id else 'no_class'}"))
    return " ".join(lines)


def _full_notice(briefing: Briefing, t: Translator) -> list[str]:
    session, workspace = briefing.session, briefing.session.room.workspace
    lines = [t("practice.ai_notice", persona=briefing.persona)]
    if is_trial(session.grader):
        lines.append(t("practice.trial_notice"))
    lines += [t(f"practice.sent_to.{each}") for each in _back_ends(session)]
    if session.speech_model:
        lines.append(
            t(f"voice.heard_by.{'server' if is_remote(session.speech_model) else 'local'}")
        )
    if workspace != TERMINAL:
        lines.append(t(f"practice.readers.{workspace.platform}"))
    if briefing.class_name is None:
        return [*lines, t("practice.readers.no_class")]
    teachers = ", ".join(briefing.teachers)
    lines.append(t("practice.readers.class", name=briefing.class_name, teachers=teachers))
    if briefing.retention_days:
        lines.append(t("limits.retention", count=briefing.retention_days))
    if session.purpose == "tryout":
        return [*lines, t("material.tryout")]
    return [*lines, t(f"practice.feedback.{session.feedback}")]


def _back_ends(session: Session) -> list[str]:
    return sorted({pin.partition(":")[0] for pin in (session.model, session.persona_model)})
