"""What differs between two versions of a rubric, and joining two teachers' changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.authoring.rubrics.form import FLAGS
from grading.rubric import MAX_CRITERIA, Criterion, Rubric

_OF_A_RUBRIC = ("title", "pass_mark", "language", "source")
_OF_A_CRITERION = ("title", "description", "heading", "weight", *FLAGS)


@dataclass(frozen=True)
class Change:
    """One difference. A side that is ``None`` had nothing."""

    what: str
    """A field's name, or else ``added``, ``removed``, ``order`` or ``level``."""
    criterion: str = ""
    before: str | float | bool | None = None
    after: str | float | bool | None = None
    level: float | None = None


def changes_between(old: Rubric, new: Rubric) -> tuple[Change, ...]:
    """List the differences, in the rubric's order."""
    before, after = _by_id(old), _by_id(new)
    changes = list(_fields("", old, new, _OF_A_RUBRIC))
    for name, criterion in after.items():
        if name in before:
            changes += _of_criterion(before[name], criterion)
        else:
            changes.append(Change("added", criterion.title))
    changes += [Change("removed", each.title) for name, each in before.items() if name not in after]
    if _is_reordered(before, after):
        changes.append(Change("order"))
    return tuple(changes)


def merged(base: Rubric, mine: Rubric, theirs: Rubric) -> Rubric:
    """Keep both teachers' changes to ``base``. Where they changed the same thing, mine wins."""
    old, my, their = _by_id(base), _by_id(mine), _by_id(theirs)
    criteria = []
    for name in my | their if _is_reordered(old, my) else their | my:
        if name in old and name in my and name in their:
            fields = _pick_each(dict(old[name]), dict(my[name]), dict(their[name]))
            scale = my[name] if my[name].levels != old[name].levels else their[name]
            fields |= {"levels": scale.levels, "anchors": scale.anchors}
            criteria.append(Criterion(**fields))
        elif kept := _pick(old.get(name), my.get(name), their.get(name)):
            criteria.append(kept)
    if not 1 <= len(criteria) <= MAX_CRITERIA:
        return mine
    return Rubric(**_pick_each(dict(base), dict(mine), dict(theirs)) | {"criteria": criteria})


def _pick(base: Any, mine: Any, theirs: Any) -> Any:
    return theirs if mine == base else mine


def _pick_each(
    base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]
) -> dict[str, Any]:
    return {name: _pick(base[name], mine[name], theirs[name]) for name in base}


def _by_id(rubric: Rubric) -> dict[str, Criterion]:
    return {each.id.casefold(): each for each in rubric.criteria}


def _is_reordered(before: Mapping[str, Criterion], after: Mapping[str, Criterion]) -> bool:
    return [name for name in before if name in after] != [name for name in after if name in before]


def _fields(title: str, old: object, new: object, names: tuple[str, ...]) -> Iterator[Change]:
    for name in names:
        before, after = (getattr(each, name) for each in (old, new))
        if before != after:
            yield Change(name, title, *(None if each == "" else each for each in (before, after)))


def _of_criterion(old: Criterion, new: Criterion) -> Iterator[Change]:
    yield from _fields(new.title, old, new, _OF_A_CRITERION)
    for level in sorted(old.levels | new.levels):
        before, after = (each.levels.get(level) for each in (old, new))
        if before != after:
            yield Change("level", new.title, before, after, level)
        before, after = ("\n".join(each.anchors.get(level, ())) or None for each in (old, new))
        if before != after:
            yield Change("anchors", new.title, before, after, level)
    if old.examples != new.examples:
        yield Change("examples", new.title, _examples(old), _examples(new))


def _examples(criterion: Criterion) -> str | None:
    return "\n".join(text for texts in criterion.examples.values() for text in texts) or None
