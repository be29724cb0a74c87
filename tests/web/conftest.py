import pytest

from tests.web.site import open_site


@pytest.fixture
async def site(database, home, faults):
    async with open_site(database, home) as opened:
        yield opened
