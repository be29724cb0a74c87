"""A journey runs on every platform, unless ``@pytest.mark.only_on(...)`` names some.

The quick suite runs it in the terminal, or on those named. ``make test-platforms`` runs the rest.
"""

from importlib import import_module

import pytest

from tests.journeys.school import School

PLATFORMS = (
    "terminal",
    pytest.param("discord", marks=pytest.mark.platforms),
    pytest.param("slack", marks=pytest.mark.platforms),
)


def pytest_generate_tests(metafunc):
    if "platform" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only_on")
        metafunc.parametrize("platform", only.args if only else PLATFORMS)


@pytest.fixture
async def school(platform, database, home, faults, monkeypatch):
    # Jobs run only between a journey's steps, so a slow machine must not put a start in line.
    monkeypatch.setattr("bot.practice.rooms.PATIENCE_SECONDS", 60)
    async with import_module(f"tests.journeys.drivers.{platform}").open_surface() as surface:
        school = School(surface, database, home)
        await school.start()
        yield school
