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
from bot.store.columns import new_id
from bot.store.pins import pin_content
from bot.store.uploads import DescriptionRow, expire_uploads
from grading.rubric import Rubric

_FEWEST_WORDS = 5


@dataclass(frozen=True)
class DraftDefaults:
    """What a teacher starts a description from."""

    class_id: str
    description: str
    rubric_id: str
    rubrics: tuple[Rubric, ...]
    is_small_model: bool


async def draft_defaults(
    caller: Caller, class_id: str | None, entry_id: str | None
) -> DraftDefaults:
    """Start from the teacher's last description if that failed, and from this entry's rubric."""
    classroom = await access.taught_class(caller, class_id)
    async with caller.database.write() as tx:
        await check_budget(tx, classroom)
        await expire_uploads(tx)
        failed = select(DescriptionRow).filter_by(**_failed(caller, classroom.id))
        last = await tx.scalar(failed.order_by(DescriptionRow.at.desc()).limit(1))
    wanted = (last.rubric or "").partition("@")[0].casefold() if last else ""
    if entry_id:
        wanted = id_of((await open_entry(caller, entry_id)).content)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    rubrics = sorted(catalogue.rubrics(classroom.language), key=lambda r: id_of(r) != wanted)
    chosen = next((each.id for each in rubrics if id_of(each) == wanted), "")
    description = last.text[:MAX_TEXT_CHARACTERS] if last else ""
    is_small = caller.services.models.grading.startswith("local:")
    return DraftDefaults(classroom.id, description, chosen, tuple(rubrics), is_small)


async def request_draft(
    caller: Caller, class_id: str | None, description: str, rubric_id: str | None
) -> tuple[str, RefusalError | None]:
    """Ask for a draft, and return the class's id. A refusal that keeps the text is returned too."""
    classroom = await access.taught_class(caller, class_id)
    catalogue = await ClassCatalogue.of(caller.services, classroom, drafts=True)
    async with caller.database.write() as tx:
        await tx.execute(delete(DescriptionRow).filter_by(**_failed(caller, classroom.id)))
        asked = DescriptionRow(
            id=new_id(),
            workspace=classroom.workspace,
            user_id=caller.actor.id,
            class_id=classroom.id,
            text=description,
            model=caller.services.models.grading,
            language=caller.t.language,
            at=tx.now,
        )
        tx.add(asked)
        try:
            if rubric_id:
                asked.rubric = await pin_content(tx, catalogue.get(Rubric, rubric_id))
            _check_length(description)
            await check_budget(tx, classroom)
        except RefusalError as refusal:
            asked.failed = True
            return classroom.id, refusal
        tx.enqueue("draft", asked.id, queue="grades", workspace=classroom.workspace)
    return classroom.id, None


def _check_length(description: str) -> None:
    if len(description) > MAX_TEXT_CHARACTERS:
        raise RefusalError("draft.too_long", limit=MAX_TEXT_CHARACTERS)
    if len(description.split()) < _FEWEST_WORDS:
        raise RefusalError("draft.too_short")


def _failed(caller: Caller, class_id: str) -> dict[str, object]:
    return {"class_id": class_id, "user_id": caller.actor.id, "failed": True}
