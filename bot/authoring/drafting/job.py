"""The job that drafts a scenario."""

from collections.abc import Collection

from bot.authoring.drafting import full, small
from bot.authoring.notices import entry_card, no_draft_card
from bot.chat.events import Workspace
from bot.classroom.classes.material import ids_in_use, save_version
from bot.i18n import Translator
from bot.library.catalogue import Catalogue
from bot.library.content import Material
from bot.services import Services
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.outbox import send_direct
from bot.store.pins import pinned_content
from bot.store.replies import CachedModel, forget_replies
from bot.store.uploads import DescriptionRow
from grading.calls import Calls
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
    calls = Calls(CachedModel(model, services.database, asked.id, None, asked.class_id))
    material = await (small.draft if is_small else full.draft)(calls, asked.text, language, rubric)
    on_disk = {content_id for _, content_id in Catalogue.load(services.home).entries}
    async with services.database.write() as tx:
        await forget_replies(tx, asked.id)
        if (asked := await tx.get(DescriptionRow, description_id, with_for_update=True)) is None:
            return
        await tx.delete(asked)
        taken = on_disk | await ids_in_use(tx, asked.class_id)
        entry = await save_version(tx, asked.class_id, _named(material, taken, rubric))
        t = Translator(asked.language)
        news = t("draft.ready_trial", description=asked.text) if is_small else t("draft.ready")
        card = entry_card(entry, t, news)
        await send_direct(tx, Workspace.from_key(asked.workspace), asked.user_id, card)


async def give_up_draft(tx: Transaction, description_id: str, error: Exception) -> None:
    """Tell the teacher that there is no draft, and hand their description back."""
    await forget_replies(tx, description_id)
    asked = await tx.get(DescriptionRow, description_id)
    if asked and not asked.failed:
        asked.failed = True
        card = no_draft_card(asked.class_id, asked.text, error, Translator(asked.language))
        await send_direct(tx, Workspace.from_key(asked.workspace), asked.user_id, card)


def _named(material: Material, taken: Collection[str], chosen: Rubric | None) -> Material:
    name = free_id(material.scenario.title, taken)
    rubric = chosen or material.rubric.model_copy(update={"id": name})
    names = {"id": name, "persona": name, "rubric": rubric.id}
    persona = material.persona.model_copy(update={"id": name})
    return Material(material.scenario.model_copy(update=names), persona, rubric)
