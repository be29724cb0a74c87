"""Finding the use-cases: whatever a handler can await in the layers below it."""

import ast
import inspect
import pkgutil
from dataclasses import is_dataclass
from importlib import import_module
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import bot
from bot.classroom import access
from bot.store.columns import Row

PACKAGES = ("bot.classroom", "bot.practice", "bot.authoring")
ROOT = Path(bot.__file__).parent
HANDLERS = {
    str(path.relative_to(ROOT)): ast.parse(path.read_text("utf-8"))
    for door in ("commands", "web")
    for path in sorted((ROOT / door).rglob("*.py"))
}
BEFORE_A_CALLER = {
    "caller_at",
    "linked_report",
    "sign_in",
    "sign_out",
    "signed_in_caller",
    "knows_probe",
    "accept_invitation",
    "arrive",
    "begin_login",
    "invited_origins",
    "is_under_way",
    "public_keys",
}
"""These find out who is asking, or take a token in place of a caller."""


def every_use_case():
    """Return those that a handler awaits, and those of the same shape that no door has yet."""
    found = {each for tree in HANDLERS.values() for each in use_cases_of(tree)}
    for package in PACKAGES:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            functions = inspect.getmembers(import_module(module.name), inspect.iscoroutinefunction)
            found |= {each for _, each in functions if has_the_shape(each)}
    return sorted(found, key=lambda each: each.__name__)


def has_the_shape(function):
    """Tell a use-case from a check or an inner step, which takes or returns a row."""
    if function.__name__.startswith("_") or function.__module__ == access.__name__:
        return False
    if next(iter(inspect.signature(function).parameters), None) != "caller":
        return False
    _, *others = get_type_hints(function).values()
    return all(map(is_frozen, others))


def use_cases_of(tree):
    """Yield the coroutine functions that a module imports, by name or through their module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module.startswith(PACKAGES):
            for alias in node.names:
                imported = getattr(import_module(node.module), alias.name)
                reached = [imported]
                if inspect.ismodule(imported):
                    reached = [getattr(imported, each) for each in attributes(tree, alias)]
                awaited = filter(inspect.iscoroutinefunction, reached)
                yield from (each for each in awaited if not needs_no_caller(each))


def needs_no_caller(function):
    """The holder of a launch's ticket is none either. ``tests/lti`` checks their rights."""
    first = next(iter(inspect.signature(function).parameters))
    return first == "visitor" or function.__name__ in BEFORE_A_CALLER


def attributes(tree, alias):
    return {
        node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and getattr(node.value, "id", None) == (alias.asname or alias.name)
    }


def is_frozen(kind):
    """Tell whether a type holds no row and no dataclass that can be changed, at any depth."""
    if get_origin(kind):
        return all(map(is_frozen, get_args(kind)))
    if not isinstance(kind, type):
        return True
    if is_dataclass(kind) and not kind.__dataclass_params__.frozen:
        return False
    if is_dataclass(kind) or issubclass(kind, tuple):
        return all(map(is_frozen, get_type_hints(kind).values()))
    return not issubclass(kind, Row)
