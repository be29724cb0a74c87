"""Courses, the people in them, and their activities."""

import secrets
import uuid
from dataclasses import dataclass, field

from tests.fakes.lti.gradebook import CanvasColumn, Column, MoodleColumn

VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2/"
CANVAS_ROLES = {
    "learner": ["membership#Learner"],
    "instructor": ["membership#Instructor"],
    "ta": ["membership#Instructor", "membership/Instructor#TeachingAssistant"],
    "observer": ["membership#Mentor"],
    "mentor": ["membership#Mentor"],
    "designer": ["membership#ContentDeveloper"],
    None: [],
}
INSTITUTION_ROLES = {
    "admin": ["institution/person#Administrator"],
    "sysadmin": ["institution/person#Administrator", "system/person#Administrator"],
    "instructor": ["institution/person#Instructor"],
    None: [],
}


@dataclass(eq=False)
class Person:
    sub: str
    name: str
    email: str | None
    sis_id: str | None
    institution: str | None

    def details(self, privacy):
        """Return the personal fields that a privacy level lets out."""
        given, _, family = self.name.partition(" ")
        shown = {}
        if privacy in ("public", "name_only"):
            shown = {"name": self.name, "given_name": given, "family_name": family}
            shown["lis_person_sourcedid"] = self.sis_id
        if privacy in ("public", "email_only"):
            shown["email"] = self.email
        return {name: value for name, value in shown.items() if value is not None}


@dataclass(eq=False)
class Activity:
    """A resource link, and the gradebook column that goes with it."""

    id: str
    title: str
    custom: dict
    url: str | None = None
    column: Column | None = None
    item: dict | None = None
    """The content item that the tool sent, if the activity came from deep linking."""
    available: dict = field(default_factory=dict)
    submission: dict = field(default_factory=dict)
    published: bool = True
    allowed_attempts: int | None = None

    @property
    def line_item(self):
        return self.column.url if self.column else None

    @property
    def points(self):
        return self.column.points if self.column else None

    def grade(self, person):
        return self.column.cells[person].grade

    def attempts(self, person):
        return self.column.cells[person].attempts

    def comments(self, person):
        return list(self.column.cells[person].comments)

    def accepted(self, person):
        return list(self.column.cells[person].accepted)

    def grade_by_hand(self, person, points):
        self.column.grade_by_hand(person, points)


class Course:
    def __init__(self, lms, title):
        self.lms, self.title, self.number = lms, title, lms.new_number()
        self.id = secrets.token_hex(20) if lms.is_canvas else self.number
        self.roles, self.dropped = {}, set()
        self.activities, self.columns = [], []
        self.navigation = Activity(self.id, title, {})
        """The link that a launch without an activity uses. Only Canvas really has one."""

    def enrol(self, who, role="learner", *, email=None, sis_id=None, institution=None):
        """Add a new person by name, or a person from another course.

        An administrator who is not in the course has ``role=None, institution="admin"``.
        """
        assert role in CANVAS_ROLES
        assert institution in INSTITUTION_ROLES
        if not isinstance(who, Person):
            sub = str(uuid.uuid4()) if self.lms.is_canvas else self.lms.new_number()
            who = Person(sub, who, email, sis_id, institution)
        if role:
            self.roles[who] = role
        self.dropped.discard(who)
        return who

    def drop(self, person):
        self.dropped.add(person)

    def activity(self, title, custom=None, points=100, **line_item):
        name = str(uuid.uuid4()) if self.lms.is_canvas else self.lms.new_number()
        activity = Activity(name, title, dict(custom or {}))
        if points is not None:
            fields = {"label": title, "scoreMaximum": points, **line_item, "resourceLinkId": name}
            activity.column = self.add_column(fields, activity)
        self.activities.append(activity)
        return activity

    def delete(self, activity):
        self.activities.remove(activity)
        self.columns = [
            each for each in self.columns if each.fields.get("resourceLinkId") != activity.id
        ]

    def add_column(self, fields, activity=None):
        kind, number = CanvasColumn if self.lms.is_canvas else MoodleColumn, self.lms.new_number()
        url = self.lms.url("line_item", course=self.number, column=number)
        self.columns.append(kind(number, url, fields, activity))
        return self.columns[-1]

    def student(self, sub):
        learners = (each for each, role in self.roles.items() if role == "learner")
        return next((p for p in learners if p.sub == sub and p not in self.dropped), None)

    def launch_roles(self, person):
        role = None if person in self.dropped else self.roles.get(person)
        if self.lms.is_canvas:
            names = [*CANVAS_ROLES[role], "system/person#User"]
        elif role in ("instructor", "ta", "designer"):
            names = ["membership#Instructor"]
        else:
            names = ["membership#Learner"] if role else []
        return [VOCABULARY + name for name in (*INSTITUTION_ROLES[person.institution], *names)]

    def roster_roles(self, person):
        if self.lms.is_canvas:
            return [VOCABULARY + name for name in CANVAS_ROLES[self.roles[person]]]
        # Moodle uses short names here, and calls everyone who cannot edit the course a learner.
        return ["Instructor" if self.roles[person] in ("instructor", "designer") else "Learner"]
