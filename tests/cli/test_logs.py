import json
import logging
import sys

from bot.cli.logs import JsonLines


def line_for(name, message, *arguments, **more):
    record = logging.getLogger(name).makeRecord(
        name, logging.ERROR, "/lib/client.py", 7, message, arguments, **{"exc_info": None} | more
    )
    return json.loads(JsonLines().format(record))


def test_our_own_lines_keep_their_fields():
    line = line_for("bot.jobs", "took over %s", "jobs", extra={"jobs": 3})
    assert (line["level"], line["message"], line["jobs"]) == ("error", "took over jobs", 3)


def test_the_grading_core_is_ours_too_so_a_retirement_date_is_kept():
    line = line_for("grading.backends.claude", "%s retires on %s", "claude-old", "2027-01-22")
    assert line["message"] == "claude-old retires on 2027-01-22"


def test_nothing_that_a_library_or_an_error_says_is_repeated():
    secret = "xoxb-" + "private"
    try:
        raise ValueError(secret)
    except ValueError:
        caught = sys.exc_info()
    for name in ("asyncio", "procrastinate", "botocore", "py.warnings"):
        line = line_for(name, f"{secret} %s", secret, exc_info=caught, extra={"body": secret})
        assert secret not in str(line)
        assert (line["message"], line["error"]) == ("a library logged at client.py:7", "ValueError")
    assert secret not in str(line_for("bot.cli", "uncaught error", exc_info=caught))
