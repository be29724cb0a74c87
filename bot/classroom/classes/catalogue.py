"""The scenarios on offer to a class, and pinning one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from bot.classroom.classes.material import (
    EntryContent,
    id_key,
    id_of,
    key_of,
    piece_of,
    read_entries,
)
from bot.entities import TEACHERS_OWN, Difficulty
from bot.errors import RefusalError
from bot.library.catalogue import Catalogue, Key
from bot.library.content import Material, Persona, Scenario
from bot.library.words import excerpt, fold, nearest
from bot.services import Models, Services
from bot.store.classes import ClassRow
from bot.store.database import Transaction
from bot.store.pins import SessionPins, pin_content, pinned_content
from bot.store.sessions import SessionRow
from grading.graders import default_grader
from grading.rubric import Rubric

_Part = TypeVar("_Part", Rubric, Persona)


@dataclass(frozen=True)
class ClassCatalogue:
    """A class's own content, whose ids win, in front of the operator's and the bundled."""

    catalogue: Catalogue
    own: Mapping[Key, EntryContent]

    @classmethod
    async def of(
        cls, services: Services, classroom: ClassRow | None, *, drafts: bool = False
    ) -> "ClassCatalogue":
        """Load what is published. ``drafts`` is for teachers: each scenario at its latest."""
        entries = []
        if classroom:
            async with services.database.read() as tx:
                entries = await read_entries(tx, classroom.id, drafts=False)
                latest = await read_entries(tx, classroom.id, drafts=True) if drafts else []
            entries += [each for each in latest if each.kind == "scenario"]
        own = {key_of(each.content): each.content for each in entries}
        return cls(Catalogue.load(services.home), own)

    def scenarios(self, language: str) -> list[Scenario]:
        """List the class's own scenarios, then the rest with the reader's language first."""
        own = sorted(self._scenarios(), key=lambda scenario: (scenario.order, scenario.title))
        rest = [s for s in self.catalogue.scenarios() if (Scenario, id_key(s.id)) not in self.own]
        return own + sorted(rest, key=lambda scenario: scenario.language != language)

    def material(self, scenario_id: str) -> Material:
        """Return a scenario with its persona and its rubric."""
        key = id_key(scenario_id)
        if isinstance(own := self.own.get((Scenario, key)), Material):
            return own
        near = nearest(key, (each.id for each in self._scenarios()))
        if near and (Scenario, key) not in self.catalogue.entries:
            named = {"id": excerpt(scenario_id), "near": ", ".join(near)}
            raise RefusalError("library.catalogue.no_scenario", **named)
        scenario = self.catalogue.get(Scenario, scenario_id)
        persona = self._alone(Persona, scenario.persona)
        return Material(scenario, persona, self._alone(Rubric, scenario.rubric))

    def rubrics(self, language: str) -> list[Rubric]:
        """List the class's own rubrics, then the rest with the reader's language first."""
        rest = sorted(self.catalogue.all(Rubric), key=lambda r: (r.language != language, r.title))
        first: dict[str, Rubric] = {}
        for rubric in (*self._held(Rubric), *rest):
            first.setdefault(id_of(rubric), rubric)
        return list(first.values())

    def get(self, kind: type[_Part], content_id: str) -> _Part:
        """Return a rubric or a persona, be it only part of one of the class's scenarios."""
        own = (each for each in self._held(kind) if id_of(each) == id_key(content_id))
        return next(own, None) or self.catalogue.get(kind, content_id)

    def is_shared(self, rubric: Rubric) -> bool:
        """Tell whether a rubric's id means something outside the scenarios that hold it."""
        return key_of(rubric) in self.own or key_of(rubric) in self.catalogue.entries

    def _scenarios(self) -> list[Scenario]:
        return [each.scenario for each in self.own.values() if isinstance(each, Material)]

    def _alone(self, kind: type[_Part], content_id: str) -> _Part:
        own = self.own.get((kind, id_key(content_id)))
        return own if isinstance(own, kind) else self.catalogue.get(kind, content_id)

    def _held(self, kind: type[_Part]) -> list[_Part]:
        alone_first = sorted(self.own.values(), key=lambda each: isinstance(each, Material))
        return [piece for each in alone_first if (piece := piece_of(each, kind))]


async def scenarios_for(
    services: Services, classroom: ClassRow | None, language: str
) -> list[Scenario]:
    """Return what can be practised, with the class's own first."""
    return (await ClassCatalogue.of(services, classroom)).scenarios(language)


async def material_for(services: Services, classroom: ClassRow | None, named: str) -> Material:
    """Return today's version of a scenario, by id or else by title, with its persona and rubric."""
    catalogue = await ClassCatalogue.of(services, classroom)
    try:
        return catalogue.material(named)
    except RefusalError:
        for each in catalogue.scenarios(classroom.language if classroom else "en"):
            if fold(named) in (fold(each.id), fold(each.title)):
                return catalogue.material(each.id)
        raise


async def todays_rubric(
    services: Services, classroom: ClassRow | None, session: SessionRow
) -> Rubric:
    """Return the rubric that the session would get if it began now."""
    catalogue = await ClassCatalogue.of(services, classroom, drafts=session.purpose in TEACHERS_OWN)
    if session.scenario:
        return catalogue.material(session.scenario_id).rubric
    return catalogue.get(Rubric, session.rubric.partition("@")[0])


async def pin_material(
    tx: Transaction, models: Models, material: Material, difficulty: Difficulty
) -> SessionPins:
    """Fix today's material, grader and models, so that no later edit touches them."""
    return SessionPins(
        persona=await pin_content(tx, material.persona),
        scenario=await pin_content(tx, material.scenario),
        rubric=await pin_content(tx, material.rubric),
        grader=default_grader(models.grading),
        model=models.grading,
        persona_model=models.persona,
        difficulty=difficulty,
    )


async def pinned_material(tx: Transaction, pins: SessionPins) -> Material:
    """Return the material as it was when it was pinned."""
    return Material(
        scenario=await pinned_content(tx, Scenario, pins.scenario),
        persona=await pinned_content(tx, Persona, pins.persona),
        rubric=await pinned_content(tx, Rubric, pins.rubric),
    )
