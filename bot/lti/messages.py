"""What an LMS says, as far as Saywell reads it. Whatever else it adds is ignored."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasPath, BaseModel, ConfigDict, Field, model_validator

from bot.chat.events import storable
from bot.lti.names import (
    ASSIGNMENT_PARAMETER,
    CLAIM,
    DEEP_LINKING_CLAIM,
    GRADES_CLAIM,
    ROSTER_CLAIM,
)

Role = Literal["teacher", "student", "other"]

_LONGEST = 255
"""The standard's limit on an id."""
_COURSE_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership"

Id = Annotated[str, Field(min_length=1, max_length=_LONGEST, pattern=r"^[^\x00]+$")]
Words = Annotated[str, AfterValidator(lambda said: " ".join(storable(said).split())[:_LONGEST])]
# Where it has no value, Canvas sends the name of the variable: "$Person.sourcedId".
Number = Annotated[Words, AfterValidator(lambda said: "" if said.startswith("$") else said)]
Data = Annotated[str, Field(max_length=20_000)]
Address = Annotated[str, Field(max_length=2_000), AfterValidator(storable)]


class LmsMessage(BaseModel):
    """The base of them all. Platforms differ in whether they send a null, or nothing."""

    model_config = ConfigDict(
        frozen=True, hide_input_in_errors=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, said: Any) -> Any:
        return _without_nulls(said)


def _without_nulls(said: Any) -> Any:
    if not isinstance(said, dict):
        return said
    return {key: _without_nulls(each) for key, each in said.items() if each is not None}


def at(*path: str, default: Any = "") -> Any:
    """Declare a field that lies deeper in a message."""
    return Field(default, validation_alias=AliasPath(*path))


class Person(LmsMessage):
    """Someone in a course. A school can keep back all but their id."""

    name: Words = ""
    email: Words = ""


class Member(Person):
    """One entry of a course's roster."""

    sub: Id = Field(validation_alias="user_id")
    number: Number = at("lis_person_sourcedid")
    roles: tuple[str, ...] = ()
    status: str = "Active"

    @property
    def role(self) -> Role:
        """Return their part in the course."""
        return course_role(self.roles)


class Members(LmsMessage):
    """A page of a roster."""

    members: tuple[Member, ...]


class Launch(Person):
    """A launch whose token has been verified."""

    sub: Id
    deployment: Id = Field(validation_alias=f"{CLAIM}deployment_id")
    message_type: str = at(f"{CLAIM}message_type")
    number: Number = at(f"{CLAIM}lis", "person_sourcedid")
    roles: tuple[str, ...] = at(f"{CLAIM}roles", default=())
    locale: str = at(f"{CLAIM}launch_presentation", "locale")
    course_id: Id | None = at(f"{CLAIM}context", "id", default=None)
    course_title: Words = at(f"{CLAIM}context", "title")
    activity_id: Words = at(f"{CLAIM}resource_link", "id")
    assignment_id: Words = at(f"{CLAIM}custom", ASSIGNMENT_PARAMETER)
    members_url: Address = at(ROSTER_CLAIM, "context_memberships_url")
    columns_url: Address = at(GRADES_CLAIM, "lineitems")
    column_url: Address = at(GRADES_CLAIM, "lineitem")
    return_url: Address = at(f"{DEEP_LINKING_CLAIM}deep_linking_settings", "deep_link_return_url")
    return_data: Data | None = at(
        f"{DEEP_LINKING_CLAIM}deep_linking_settings", "data", default=None
    )

    @property
    def role(self) -> Role:
        """Return their part in the course."""
        return course_role(self.roles)

    @property
    def is_deep_link(self) -> bool:
        """Tell whether a teacher is choosing what to add to the course."""
        return self.message_type == "LtiDeepLinkingRequest"


class Result(LmsMessage):
    """What a gradebook holds for one person."""

    sub: str = Field(validation_alias="userId")
    score: float | None = at("resultScore", default=None)
    maximum: float = at("resultMaximum", default=1)
    comment: str = ""

    @property
    def mark(self) -> float | None:
        """Return it out of 100."""
        return None if self.score is None else 100 * self.score / (self.maximum or 1)


class LineItem(LmsMessage):
    """A column of a gradebook."""

    url: Address = Field(validation_alias="id")
    resource_id: str = at("resourceId")


class Dated(LmsMessage):
    """A column's due date."""

    due_at: datetime | None = at("endDateTime", default=None)


def course_role(roles: tuple[str, ...]) -> Role:
    """Read roles in the course alone. Teaching elsewhere in a school, or running it, is none."""
    # Moodle's roster has the short names, which the standard keeps for roles in a course.
    held = {each.removeprefix(_COURSE_ROLE).lstrip("#/") for each in roles}
    kinds = {each.partition("#")[0] for each in held}
    # Open edX makes a student who helps in a forum an assistant too.
    if "Learner" in kinds and "Instructor" not in held:
        return "student"
    return "teacher" if "Instructor" in kinds else "other"
