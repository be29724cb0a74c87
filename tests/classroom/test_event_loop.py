import threading
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.classroom.assignments import results
from bot.classroom.assignments.overview import offer_digest, overview_of, progress_of
from bot.classroom.gradebook.export import export_grades
from bot.classroom.review.blanks import assignment_blanks
from bot.reports import cohorts
from tests.classroom.crowd import add_attempt, set_assignment, teacher


@pytest.mark.parametrize(
    "use_case", [progress_of, overview_of, offer_digest, assignment_blanks, export_grades]
)
async def test_a_whole_class_is_marked_off_the_event_loop(database, monkeypatch, use_case):
    threads = set()

    def watched(work):
        def run(*arguments):
            threads.add(threading.current_thread())
            return work(*arguments)

        return run

    async with database.write() as tx:
        assignment, _ = await set_assignment(tx)
        for name in "ABCDE":
            await add_attempt(tx, assignment, name, {"validates": 4})
    monkeypatch.setattr(results, "attempt_marking", watched(results.attempt_marking))
    monkeypatch.setattr(cohorts, "results_of", watched(cohorts.results_of))
    tess, models = teacher(database), SimpleNamespace(grading="", persona="")

    await use_case(replace(tess, services=replace(tess.services, models=models)), assignment.id)

    assert threads
    assert threading.current_thread() not in threads
