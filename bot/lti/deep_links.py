"""Handing an LMS the link, and the column, that a teacher has chosen."""

import secrets
from datetime import datetime
from typing import Any, NamedTuple

from bot.lti.addresses import Registration
from bot.lti.keys import Jwk, sign
from bot.lti.names import ASSIGNMENT_PARAMETER, CLAIM, DEEP_LINKING_CLAIM, VERSION, Tool


class Item(NamedTuple):
    """An assignment, as a course holds it."""

    assignment_id: str
    title: str
    points: float
    due_at: datetime

    @property
    def line_item(self) -> dict[str, Any]:
        """Describe its column. The resource id is how the column is found again."""
        return {"label": self.title, "scoreMaximum": self.points, "resourceId": self.assignment_id}


def deep_link_response(
    lms: Registration, tool: Tool, key: Jwk, deployment: str, data: object, item: Item
) -> str:
    """Return the token that the browser posts back. ``data`` is the request's, if it had any."""
    link = {
        "type": "ltiResourceLink",
        "title": item.title,
        "url": tool.launch_url,
        "custom": {ASSIGNMENT_PARAMETER: item.assignment_id},
        "lineItem": item.line_item,
        # No closing date, which would lock out a student who has an extension, or a report.
        "submission": {"endDateTime": item.due_at.isoformat()},
    }
    claims = {
        "iss": lms.client_id,
        "aud": lms.issuer,
        "nonce": secrets.token_urlsafe(),
        f"{CLAIM}deployment_id": deployment,
        f"{CLAIM}message_type": "LtiDeepLinkingResponse",
        f"{CLAIM}version": VERSION,
        f"{DEEP_LINKING_CLAIM}content_items": [link],
    }
    return sign(key, claims if data is None else claims | {f"{DEEP_LINKING_CLAIM}data": data})
