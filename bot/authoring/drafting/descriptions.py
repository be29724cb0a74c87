"""Describing a situation, for the model to draft."""

from dataclasses import dataclass

from sqlalchemy import delete, select

from bot.authoring.entries import open_entry
from bot.authoring.parts import MAX_TEXT_CHARACTERS
from bot.classroom import access
from bot.classroom.access import Caller
from bot.classroom.classes.catalogue import ClassCatalogue
from bot.classroom.classes.limits import check_budget
from bot.classroom.classes.material import id_of
from bot.errors import RefusalError
from bot.store.classes import ClassRow
from bot.store.columns import new_id
from bot.store.database import Transaction
from bot.store.pins import pin_content
from bot.store.uploads import DescriptionRow, expire_uploads
from grading.rubric import Rubric

MAX_DESCRIPTION = 40_000
"""Characters: about fifteen pages."""

# The embedded model has about 4,000 tokens for the description, an example and its answer.
_MAX_FOR_SMALL_MODEL = 8_000
_FEWEST_WORDS = 5


@dataclass(frozen=True)
class DraftDefaults:
    """What a teacher starts a description from."""

    class_id: str
    description: str
    rubric_id: str
    rubrics: tuple[Rubric, ...]
    is_small_model: bool

    @property
    def fits_in_form(self) -> bool:
        """Tell whether a form can show the description. One that is too long is kept instead."""
        return len(self.description) <= MAX_TEXT_CHARACTERS


async def draft_defaults(
    caller: Caller, class_id: str | None, entry_id: str | None, uploaded: str = ""
) -> DraftDefaults:
    """Start from an uploaded description or one that was kept, and from this entry's rubric."""
    classroom = await access.taught_class(caller, class_id)
    async with caller.database.write() as tx:
        await check_budget(tx, classroom)
        await expire_uploads(tx)
        if len(uploaded) > MAX_TEXT_CHARACTERS:
            await keep_description(tx, caller, classroom, uploaded)
        last = await _last_kept(tx, caller, classroom.id)
    wanted = (last.rubric or "").partition("@")[0].casefold() if last else ""
    if entry_id:
        wanted = id_of((await open_entry(caller, entry_id)).content)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    rubrics = sorted(catalogue.rubrics(classroom.language), key=lambda r: id_of(r) != wanted)
    chosen = next((each.id for each in rubrics if id_of(each) == wanted), "")
    description = uploaded or (last.text if last else "")
    return DraftDefaults(classroom.id, description, chosen, tuple(rubrics), _is_small(caller))


async def request_draft(
    caller: Caller, class_id: str | None, description: str, rubric_id: str | None
) -> tuple[str, RefusalError | None]:
    """Ask for a draft, and return the class's id. A refusal that keeps the text is returned too.

    An empty description stands for the one that was kept.
    """
    classroom = await access.taught_class(caller, class_id)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    async with caller.database.write() as tx:
        if not description and (last := await _last_kept(tx, caller, classroom.id)):
            description = last.text
        asked = await keep_description(tx, caller, classroom, description)
        try:
            if rubric_id:
                asked.rubric = await pin_content(tx, catalogue.get(Rubric, rubric_id))
            _check_length(description, is_small=_is_small(caller))
            await check_budget(tx, classroom)
        except RefusalError as refusal:
            return classroom.id, refusal
        asked.failed = False
        tx.enqueue("draft", asked.id, queue="grades", workspace=classroom.workspace)
    return classroom.id, None


async def keep_description(
    tx: Transaction, caller: Caller, classroom: ClassRow, text: str
) -> DescriptionRow:
    """Keep a description for the teacher's next form, as one that failed is kept."""
    await tx.execute(delete(DescriptionRow).filter_by(**_failed(caller, classroom.id)))
    kept = DescriptionRow(
        id=new_id(),
        workspace=classroom.workspace,
        user_id=caller.actor.id,
        class_id=classroom.id,
        text=text,
        model=caller.services.models.grading,
        language=caller.t.language,
        at=tx.now,
        failed=True,
    )
    tx.add(kept)
    return kept


async def _last_kept(tx: Transaction, caller: Caller, class_id: str) -> DescriptionRow | None:
    kept = select(DescriptionRow).filter_by(**_failed(caller, class_id))
    return await tx.scalar(kept.order_by(DescriptionRow.at.desc()).limit(1))


def _is_small(caller: Caller) -> bool:
    return caller.services.models.grading.startswith("local:")


def _check_length(description: str, *, is_small: bool) -> None:
    if len(description) > MAX_DESCRIPTION:
        raise RefusalError("draft.too_long", limit=MAX_DESCRIPTION)
    if is_small and len(description) > _MAX_FOR_SMALL_MODEL:
        raise RefusalError("draft.too_long_trial", limit=_MAX_FOR_SMALL_MODEL)
    if len(description.split()) < _FEWEST_WORDS:
        raise RefusalError("draft.too_short")


def _failed(caller: Caller, class_id: str) -> dict[str, object]:
    return {"class_id": class_id, "user_id": caller.actor.id, "failed": True}
