"""A Canvas or a Moodle on loopback that refuses what they refuse, for an LTI 1.3 tool to use."""

from tests.fakes.lti.pages import read_form
from tests.fakes.lti.server import FakeLms

__all__ = ["FakeLms", "read_form"]
