"""A failed command, in words for the operator."""

from pydantic import ValidationError

from bot.errors import RefusalError, log_fault
from bot.i18n import Translator
from grading.errors import GradingError


def explain(error: Exception, language: str = "en") -> str:
    """Say what went wrong and what to do next."""
    t = Translator(language)
    match error:
        case RefusalError():
            return error.explain(t)
        case GradingError():
            return str(error)
        case OSError(filename=path, strerror=cause) if path:
            return t("chat.file_error", path=path, cause=cause)
        case ValidationError(title="Settings"):
            problem = error.errors()[0]
            return t("chat.bad_setting", name=str(problem["loc"][0]).upper(), cause=problem["msg"])
        case _:
            return t("chat.fault", reference=log_fault(error))
