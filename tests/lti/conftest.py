from contextlib import AsyncExitStack

import pytest

from tests.lti.campus import open_campus


@pytest.fixture
def kind():
    """A test that both must pass takes ``kind`` as a parameter."""
    return "canvas"


@pytest.fixture
async def stack():
    async with AsyncExitStack() as opened:
        yield opened


@pytest.fixture
async def campus(database, home, faults, kind, stack):
    async with open_campus(database, home, kind, stack) as opened:
        yield opened
        await stack.aclose()
