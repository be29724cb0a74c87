from datetime import UTC, datetime

import pytest

from bot.classroom.assignments.due_dates import read_due_date
from bot.errors import RefusalError

NOW = datetime(2026, 12, 14, 9, 0, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "utc"),
    [
        ("2027-01-02 17:00", "2027-01-02 16:00"),
        ("2027/07/02 17:00", "2027-07-02 15:00"),
        ("2027-01-02", "2027-01-02 22:59"),
        ("2027-01-02 00:00", "2027-01-01 23:00"),
        ("15/01/2027 5pm", "2027-01-15 16:00"),
        ("01/15/2027", "2027-01-15 22:59"),
        ("Mar 3", "2027-03-03 22:59"),
        ("JAN 15", "2027-01-15 22:59"),
        ("15 de enero de 2027 a las 9:30", "2027-01-15 08:30"),
        ("el viernes 17:00", "2026-12-18 16:00"),
    ],
)
def test_a_date_is_read_in_the_class_time_zone(typed, utc):
    due = read_due_date(typed, "Europe/Madrid", NOW)
    assert f"{due.astimezone(UTC):%Y-%m-%d %H:%M}" == utc


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("01/02/2027", "ambiguous"),
        ("2026-12-01", "has_passed"),
        ("Dec 1", "has_passed"),
        ("soon", "unreadable"),
        ("2027-01-15 17:00 EST", "unreadable"),
        ("2072-01-15", "unreadable"),
        ("9" * 40, "unreadable"),
    ],
)
def test_a_doubtful_date_is_refused_with_its_cause(typed, cause):
    with pytest.raises(RefusalError, match=cause):
        read_due_date(typed, "Europe/Madrid", NOW)
