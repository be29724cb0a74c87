"""What import-linter cannot see of the line between a door and the use-cases."""

import ast
from typing import get_type_hints

import pytest

from bot.classroom.access import Caller
from tests.use_cases.shape import HANDLERS, is_frozen, use_cases_of

DOORS = ("router.py", "server.py", "visit.py", "entrance.py", "student_reports.py")
DOORS += ("lms/launch.py", "lms/registering.py")
"""They make the caller, or take a token in its place, and so hold the services."""


@pytest.mark.parametrize("module", HANDLERS)
def test_a_handler_awaits_only_use_cases_which_take_a_caller_and_return_frozen_data(module):
    for use_case in use_cases_of(HANDLERS[module]):
        hints = get_type_hints(use_case)
        assert next(iter(hints.items())) == ("caller", Caller), use_case.__name__
        assert is_frozen(hints["return"]), use_case.__name__


@pytest.mark.parametrize("module", [each for each in HANDLERS if not each.endswith(DOORS)])
def test_a_handler_does_not_reach_the_store_through_its_caller(module):
    reached = {node.attr for node in ast.walk(HANDLERS[module]) if isinstance(node, ast.Attribute)}
    assert not reached & {"database", "services"}
