"""The names that the LTI specifications fix, and the way in which a request is refused."""

from datetime import datetime

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
CANVAS = "https://canvas.instructure.com"

LINE_ITEM = "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem"
LINE_ITEM_READ = f"{LINE_ITEM}.readonly"
RESULT = "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly"
SCORE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"
SCOPES = frozenset({LINE_ITEM, LINE_ITEM_READ, RESULT, SCORE, MEMBERS})


class RefusalError(ValueError):
    """Something that the LMS turns down, with the HTTP status of its answer."""

    def __init__(self, status, reason):
        super().__init__(reason)
        self.status = status


def require(condition, status, reason):
    if not condition:
        raise RefusalError(status, reason)


def is_number(value):
    return isinstance(value, int | float) and not isinstance(value, bool)


def moment(text):
    """Parse an ISO 8601 time, which must name its zone."""
    try:
        parsed = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        parsed = None
    require(parsed and parsed.tzinfo and "T" in text, 400, f"{text!r} is not a time with a zone")
    return parsed


def bearer(request):
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token if scheme == "Bearer" else None


async def json_body(request, media_type):
    require(request.content_type == media_type, 400, f"the content type must be {media_type}")
    try:
        body = await request.json()
    except ValueError:
        body = None
    require(isinstance(body, dict), 400, "the body must be a JSON object")
    return body
