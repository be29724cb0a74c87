"""The standard's long names, and the tool's own addresses."""

from typing import NamedTuple

VERSION = "1.3.0"
ALGORITHM = "RS256"

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING_CLAIM = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES_CLAIM = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
ROSTER_CLAIM = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
CANVAS = "https://canvas.instructure.com/lti/"

SCOPES = {
    "columns": "https://purl.imsglobal.org/spec/lti-ags/scope/lineitem",
    "scores": "https://purl.imsglobal.org/spec/lti-ags/scope/score",
    "results": "https://purl.imsglobal.org/spec/lti-ags/scope/result.readonly",
    "roster": "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly",
}

ASSIGNMENT_PARAMETER = "saywell_assignment"
"""The custom parameter by which a link in a course names its assignment."""


class Tool(NamedTuple):
    """Where an LMS finds this installation."""

    address: str

    @property
    def login_url(self) -> str:
        """Return where a launch begins."""
        return f"{self.address}/lti/login"

    @property
    def launch_url(self) -> str:
        """Return where it ends. An LMS matches this exactly."""
        return f"{self.address}/lti/launch"

    @property
    def keys_url(self) -> str:
        """Return where the public keys are."""
        return f"{self.address}/lti/jwks"

    @property
    def canvas_url(self) -> str:
        """Return where the configuration for Canvas is."""
        return f"{self.address}/lti/canvas.json"
