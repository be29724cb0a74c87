"""An uploaded recording: who the student is, which rubric, and then its grade."""

from pydantic import NonNegativeInt

from bot.authoring.recordings import (
    Answers,
    Progress,
    WhichSpeaker,
    WhoseWords,
    grade_recording,
    name_student,
    settle_doubts,
)
from bot.chat.cards import Action, Button, Card, Choice, Menu, action, note, notice, quote, text
from bot.commands.core.call import Call
from bot.commands.core.command import control
from bot.commands.material.edit import rubric_choices
from bot.i18n import Translator
from bot.library.words import excerpt


@control("speaker", for_teachers=True)
async def speaker(call: Call, upload_id: str, speaker: NonNegativeInt) -> Card:
    """Take one of the speakers for the student."""
    found = await name_student(call, upload_id, speaker)
    return recording_card(upload_id, found, call.t)


@control("whose", for_teachers=True)
async def whose(call: Call, upload_id: str, picked: int, doubts: str) -> Card:
    """Say whether some words are the student's."""
    found = await settle_doubts(call, upload_id, _answers(picked, doubts))
    return recording_card(upload_id, found, call.t)


@control("grade", for_teachers=True)
async def grade(call: Call, upload_id: str, rubric_id: str, picked: int, doubts: str = "") -> Card:
    """Have each conversation in the file graded."""
    count, rubric = await grade_recording(call, upload_id, rubric_id, _answers(picked, doubts))
    return notice(call.t("recording.begun", count=count, title=rubric.title))


def recording_card(upload_id: str, found: Progress, t: Translator) -> Card:
    """Ask who the student is, then whose any doubtful words are, and then for the rubric."""
    if isinstance(found, WhichSpeaker):
        return _speaker_card(upload_id, found, t)
    if isinstance(found, WhoseWords):
        return _doubt_card(upload_id, found, t)
    count, turns = len(found.transcripts), sum(len(each.turns) for each in found.transcripts)
    first_words = next(e.text for e in found.transcripts[0].turns if e.speaker == "student")
    back_end = found.model.partition(":")[0]
    blocks = (
        text(t("recording.found", name=found.name, count=count, turns=turns)),
        *([text(t("recording.silent", count=found.silent))] if found.silent else []),
        text(t("recording.begins", speaker=excerpt(found.speaker))),
        quote(excerpt(first_words, 200)),
        *(text(each.explain(t)) for each in found.notes),
        text(t("recording.which_rubric", count=count)),
        note(f"{t(f'recording.sent_to.{back_end}')} {t('recording.consent')}"),
    )
    choices = rubric_choices(found.rubrics)
    menu = Menu(
        t("material.pick_rubric"), _action("grade", upload_id, found.answers), "rubric", choices
    )
    return Card(blocks, (discard_button(upload_id, t),), (menu,))


def discard_button(upload_id: str, t: Translator) -> Button:
    """Return the way out of any question about an upload."""
    return Button(t("add.discard"), action("add-discard", upload=upload_id))


def _speaker_card(upload_id: str, found: WhichSpeaker, t: Translator) -> Card:
    choices = tuple(Choice(excerpt(name), str(place)) for place, name in enumerate(found.turns))
    speakers = ", ".join(f"{excerpt(name)} ({turns})" for name, turns in found.turns.items())
    pick = action("speaker", upload=upload_id)
    menu = Menu(t("recording.pick_speaker"), pick, "speaker", choices)
    question = t("recording.who", name=found.name, speakers=speakers)
    return Card((text(question),), (discard_button(upload_id, t),), (menu,))


def _doubt_card(upload_id: str, found: WhoseWords, t: Translator) -> Card:
    student, doubts = found.answers
    buttons = (
        Button(t(label), _action("whose", upload_id, Answers(student, (*doubts, answer))))
        for label, answer in (("recording.own_words", True), ("recording.other_words", False))
    )
    return Card((text(found.doubt.question(t)),), (*buttons, discard_button(upload_id, t)))


def _action(name: str, upload_id: str, answers: Answers) -> Action:
    doubts = "".join("y" if each else "n" for each in answers.doubts)
    return action(name, upload=upload_id, picked=answers.student, doubts=doubts)


def _answers(picked: int, doubts: str) -> Answers:
    return Answers(picked, tuple(each == "y" for each in doubts))
