"""What goes wrong with an LMS. Each error names the phrase that explains it."""

from bot.errors import RefusalError


class LaunchError(RefusalError):
    """A launch that cannot be trusted. Its reason is what an administrator looks up."""

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(f"lms.launch.{reason}", **values)
        self.reason = reason
        self.locale = ""
        """The LMS's, once its token is verified."""


class LmsError(RefusalError):
    """An LMS refused a request, or its answer cannot be used."""

    def __init__(self, reason: str, detail: str = "", status: int | None = None) -> None:
        super().__init__(f"lms.problem.{reason}", detail=detail)
        self.reason = reason
        self.detail = detail
        """Often the LMS's own words, so it is shown and never logged."""
        self.status = status


class LmsBusyError(LmsError):
    """A rate limit, a server error or a lost connection. The request may have taken effect."""

    def __init__(
        self, detail: str, retry_after: float | None = None, status: int | None = None
    ) -> None:
        super().__init__("busy", detail, status)
        self.retry_after = retry_after
