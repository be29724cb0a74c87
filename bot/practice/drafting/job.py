"""The job that drafts a scenario, and what the teacher hears of it."""

from collections.abc import Collection

from bot.chat.cards import Button, Card, action, note, quote, text
from bot.chat.events import Workspace
from bot.chat.language import RefusalError, Voice
from bot.classroom.material.cards import entry_card
from bot.classroom.material.versions import ids_in_use, read_entry, save_version
from bot.library.catalogue import Catalogue
from bot.library.content import Material
from bot.practice.drafting import full, small
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.outbox import send_direct
from bot.store.pins import pinned_content
from bot.store.replies import KeptModel, forget_replies
from bot.store.uploads import DescriptionRow
from grading.calls import Calls
from grading.errors import ModelAccessError, ModelGoneError, UnusableRepliesError
from grading.identifiers import free_id
from grading.rubric import Rubric


async def draft_scenario(services: Services, description_id: str) -> None:
    """Have the model write a scenario, store it as a draft, and show it to the teacher."""
    async with services.database.read() as tx:
        asked = await tx.get(DescriptionRow, description_id)
        if asked is None or asked.failed:
            return
        language = (await tx.get_one(ClassRow, asked.class_id)).language
        rubric = await pinned_content(tx, Rubric, asked.rubric) if asked.rubric else None
    model = await services.models.open(asked.model)
    is_small = model.id.startswith("local:")
    calls = Calls(KeptModel(model, services.database, asked.id, None, asked.class_id))
    material = await (small.draft if is_small else full.draft)(calls, asked.text, language, rubric)
    on_disk = {content_id for _, content_id in Catalogue.load(services.home).entries}
    async with services.database.write() as tx:
        await forget_replies(tx, asked.id)
        if (asked := await tx.get(DescriptionRow, description_id, with_for_update=True)) is None:
            return
        await tx.delete(asked)
        taken = on_disk | await ids_in_use(tx, asked.class_id)
        row = await save_version(tx, asked.class_id, _named(material, taken, rubric))
        say = Voice(asked.language)
        news = say("draft.ready_trial", description=asked.text) if is_small else say("draft.ready")
        await _tell(tx, asked, entry_card(await read_entry(tx, row), say, news))


async def give_up_draft(tx: Transaction, description_id: str, error: Exception) -> None:
    """Tell the teacher that there is no draft, and hand their description back."""
    await forget_replies(tx, description_id)
    asked = await tx.get(DescriptionRow, description_id)
    if asked and not asked.failed:
        asked.failed = True
        say = Voice(asked.language)
        await _tell(tx, asked, failure_card(asked, say, error))


def failure_card(asked: DescriptionRow, say: Voice, error: Exception) -> Card:
    """Say why nothing was drafted, with the description and a way to send it again."""
    if isinstance(error, RefusalError):
        cause = error.explain(say)
    elif isinstance(error, UnusableRepliesError):
        cause = say("draft.failed.unusable")
    elif isinstance(error, ModelAccessError | ModelGoneError):
        cause = say("draft.failed.no_access")
    else:
        cause = say("draft.failed.for_now")
    again = Button(say("draft.again"), action("describe", classroom=asked.class_id), "primary")
    return Card((text(cause), quote(asked.text), note(say("draft.kept"))), (again,))


def _named(material: Material, taken: Collection[str], chosen: Rubric | None) -> Material:
    name = free_id(material.scenario.title, taken)
    rubric = chosen or material.rubric.model_copy(update={"id": name})
    names = {"id": name, "persona": name, "rubric": rubric.id}
    persona = material.persona.model_copy(update={"id": name})
    return Material(material.scenario.model_copy(update=names), persona, rubric)


async def _tell(tx: Transaction, asked: DescriptionRow, card: Card) -> None:
    await send_direct(tx, Workspace.from_key(asked.workspace), asked.user_id, card)
