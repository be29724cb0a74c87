"""A one-course LMS around Open edX's LTI component, run as a process of its own.

The component is AGPL, so only the Python of ``.venv-openedx`` runs this file, and no test imports
it. Every LTI message and endpoint is the component's. This file supplies what the real LMS would:
people, a course, sign-in and a gradebook.

It prints one line of JSON when it is ready, and stops when its standard input closes.
"""

import argparse
import json
import secrets
import sys
import threading
import uuid
from dataclasses import dataclass
from pathlib import Path
from socketserver import ThreadingMixIn
from types import SimpleNamespace
from wsgiref.simple_server import WSGIServer, make_server

import django
from django.conf import settings
from django.contrib.auth import get_user_model, login
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse, HttpResponseRedirect, JsonResponse
from django.urls import include, path
from django.utils.html import format_html
from lti_consumer import LtiConsumerXBlock
from lti_consumer.exceptions import LtiError
from lti_consumer.plugin import compat
from opaque_keys.edx.keys import CourseKey
from xblock.field_data import DictFieldData
from xblock.fields import ScopeIds

COURSE = CourseKey.from_string("course-v1:Riverside+COM101+Spring")
COMPONENTS = [COURSE.make_usage_key("lti_consumer", name) for name in ("first", "second")]
GIVEN_NAMES = ("Ada", "Björn", "Chidi", "Dana", "Emre", "Fen", "Gita", "Hugo", "Inés", "Jun")
FAMILY_NAMES = ("Abara", "Berg", "Costa", "Dvořák", "Endo", "Farouk")

# Filled once Django is set up, because the component's routes import its models.
urlpatterns = []


@dataclass(frozen=True)
class Person:
    id: int
    username: str
    name: str
    role: str

    @property
    def sub(self):
        return str(uuid.uuid5(uuid.NAMESPACE_OID, self.username))

    @property
    def email(self):
        return f"{self.username}@example.edu"


NAMES = [f"{given} {family}" for family in FAMILY_NAMES for given in GIVEN_NAMES]
TEACHER = Person(1, "teacher", "Tess Okafor", "instructor")
STUDENTS = [Person(n + 1, f"student{n}", name, "student") for n, name in enumerate(NAMES, 1)]
PEOPLE = {person.id: person for person in (TEACHER, *STUDENTS)}


class Component(LtiConsumerXBlock):
    """The LMS mixes dates into every block. This course has none."""

    due = graceperiod = None


@dataclass(frozen=True)
class Runtime:
    """What a block asks of the LMS: who is looking at it, and where a grade goes."""

    gradebook: dict
    person: Person | None

    def service(self, block, name):
        return self if name in ("user", "rebind_user") else None

    def get_current_user(self):
        facts = {
            "is_authenticated": True,
            "user_id": self.person.id,
            "user_role": self.person.role,
            "username": self.person.username,
        }
        return SimpleNamespace(
            full_name=self.person.name,
            emails=[self.person.email],
            opt_attrs={f"edx-platform.{name}": value for name, value in facts.items()},
        )

    def get_external_user_id(self, kind):
        return self.person.sub

    def rebind_noauth_module_to_user(self, block, user):
        pass

    def publish(self, block, kind, event):
        component, sub = COMPONENTS.index(block.scope_ids.usage_id), PEOPLE[event["user_id"]].sub
        self.gradebook[component, sub] = {
            "component": component,
            "user": sub,
            "earned": event["value"],
            "possible": event["max_value"],
        }


class Course:
    """Two graded components, set up as a teacher would in Studio, with one registration."""

    def __init__(self, options):
        self.gradebook = {}
        self.fields = {
            "lti_version": "lti_1p3",
            "lti_1p3_passport_id": str(uuid.uuid4()),
            "lti_1p3_oidc_url": f"{options.tool}/lti/login",
            "lti_1p3_launch_url": f"{options.tool}/lti/launch",
            "lti_1p3_tool_key_mode": "keyset_url",
            "lti_1p3_tool_keyset_url": f"{options.tool}/lti/jwks",
            "lti_1p3_enable_nrps": True,
            "lti_advantage_deep_linking_enabled": True,
            "lti_advantage_deep_linking_launch_url": f"{options.tool}/lti/launch",
            "lti_advantage_ags_mode": options.ags_mode,
            "has_score": True,
            "weight": 100,
            "ask_to_send_username": options.share_names,
            "ask_to_send_full_name": options.share_names,
            "ask_to_send_email": options.share_names,
        }

    def block(self, location, person=None):
        return Component(
            Runtime(self.gradebook, person),
            field_data=DictFieldData(dict(self.fields)),
            scope_ids=ScopeIds(person and person.id, "lti_consumer", location, location),
        )

    def page(self, request, component, user_id):
        """Sign the browser in as this person, and launch the component."""
        from lti_consumer import api

        login(request, get_user_model().objects.get(id=user_id))
        launch = self.block(COMPONENTS[component], PEOPLE[user_id]).get_lti_1p3_launch_data()
        if "deep_link" in request.GET:
            start = api.get_lti_1p3_launch_info(launch)["deep_linking_launch_url"]
        else:
            start = api.get_lti_1p3_content_url(launch)
        if "frame" not in request.GET:
            return HttpResponseRedirect(start)
        return HttpResponse(
            format_html(
                '<!doctype html><html lang="en"><title>Course</title>'
                '<iframe name="tool" title="Tool" src="{}" width="100%" height="800"></iframe>',
                start,
            )
        )

    def records(self, request):
        """Show what the component has stored, and the grades it has published."""
        from lti_consumer.models import LtiAgsLineItem, LtiAgsScore, LtiDlContentItem

        items = LtiDlContentItem.objects.order_by("id")
        return JsonResponse(
            {
                "content_items": [{"type": item.content_type, **item.attributes} for item in items],
                "line_items": [line_item_row(row) for row in LtiAgsLineItem.objects.order_by("id")],
                "scores": [score_row(row) for row in LtiAgsScore.objects.order_by("id")],
                "gradebook": list(self.gradebook.values()),
            }
        )


def line_item_row(item):
    return {
        "id": item.id,
        "component": COMPONENTS.index(item.lti_configuration.location),
        "label": item.label,
        "maximum": item.score_maximum,
        "tag": item.tag,
        "resource_id": item.resource_id,
        "resource_link_id": item.resource_link_id and str(item.resource_link_id),
    }


def score_row(score):
    return {
        "line_item": score.line_item_id,
        "user": score.user_id,
        "given": score.score_given,
        "maximum": score.score_maximum,
        "activity_progress": score.activity_progress,
        "grading_progress": score.grading_progress,
        "comment": score.comment,
        "timestamp": score.timestamp.isoformat(),
    }


def person_with_sub(sub):
    for person in PEOPLE.values():
        if person.sub == sub:
            return person
    raise LtiError("Nobody in the course has this id.")


def stand_in_for_lms(course):
    """Replace the functions through which the component reaches the real LMS."""
    compat.load_enough_xblock = compat.load_block_as_user = course.block
    compat.get_course_by_id = lambda key: SimpleNamespace(
        display_name_with_default="Difficult Conversations", display_org_with_default=key.org
    )
    compat.user_has_studio_write_access = lambda user, key: user.id == TEACHER.id
    compat.user_has_access = lambda user, *_: user.id in PEOPLE
    compat.user_course_access = lambda _course, user, *_, **__: user.id in PEOPLE
    compat.get_user_from_external_user_id = person_with_sub
    compat.batch_get_or_create_externalids = lambda users: {
        user.id: SimpleNamespace(external_user_id=PEOPLE[user.id].sub) for user in users
    }
    compat.get_course_members = lambda key: {
        person.id: {
            "id": person.id,
            "name": person.name,
            "email": person.email,
            "roles": [person.role],
        }
        for person in PEOPLE.values()
    }


def set_up_django(folder, origin):
    apps = ["django.contrib.auth", "django.contrib.contenttypes", "config_models", "lti_consumer"]
    settings.configure(
        SECRET_KEY=secrets.token_hex(),
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        INSTALLED_APPS=[*apps, "rest_framework"],
        # Tables are made straight from the models, which is faster than migrating.
        MIGRATION_MODULES={app.rpartition(".")[2]: None for app in apps},
        MIDDLEWARE=[
            "edx_django_utils.cache.middleware.RequestCacheMiddleware",
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
        ],
        DATABASES={
            "default": {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": folder / "openedx.sqlite3",
                "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20},
            }
        },
        TEMPLATES=[
            {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}
        ],
        LOGGING={
            "version": 1,
            "disable_existing_loggers": False,
            "handlers": {"stderr": {"class": "logging.StreamHandler"}},
            "root": {"handlers": ["stderr"], "level": "INFO"},
        },
        TIME_ZONE="UTC",
        SESSION_ENGINE="django.contrib.sessions.backends.signed_cookies",
        # A deep-linking response is posted from the tool's site, and needs the teacher's session.
        SESSION_COOKIE_SAMESITE="None",
        SESSION_COOKIE_SECURE=True,
        LMS_ROOT_URL=origin,
        PLATFORM_NAME="Riverside Open edX",
        USAGE_ID_PATTERN=r"(?P<usage_id>block-v1:[^/]+)",
    )
    django.setup()


def create_tables(share_names):
    from django.db import models
    from lti_consumer.models import CourseAllowPIISharingInLTIFlag

    users = get_user_model()

    class Profile(models.Model):
        """The roster prefetches this relation, and reads nothing from it."""

        user = models.OneToOneField(users, models.CASCADE)

        class Meta:
            app_label = "auth"

    call_command("migrate", run_syncdb=True, verbosity=0)
    users.objects.bulk_create(users(id=one.id, username=one.username) for one in PEOPLE.values())
    CourseAllowPIISharingInLTIFlag.objects.create(course_id=COURSE, enabled=share_names)


def registration(course):
    """Return what Studio shows a teacher to give to the tool, and who is in the course."""
    from lti_consumer import api

    launches = [course.block(one, TEACHER).get_lti_1p3_launch_data() for one in COMPONENTS]
    shown = api.get_lti_1p3_launch_info(launches[0])
    return {
        "issuer": settings.LMS_ROOT_URL,
        "client_id": shown["client_id"],
        "deployment_id": shown["deployment_id"],
        "auth_url": shown["oidc_callback"],
        "token_url": shown["token_url"],
        "jwks_url": shown["keyset_url"],
        "context_id": str(COURSE),
        "resource_link_ids": [launch.resource_link_id for launch in launches],
        "people": [
            {"id": person.id, "sub": person.sub, "name": person.name, "email": person.email}
            for person in PEOPLE.values()
        ],
    }


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 128


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="an empty folder for the database")
    parser.add_argument("tool", help="the tool's origin, such as http://localhost:8080")
    parser.add_argument("ags_mode", choices=["programmatic", "declarative", "disabled"])
    parser.add_argument("--share-names", action="store_true")
    options = parser.parse_args()

    server = make_server("127.0.0.1", 0, None, Server)
    course = Course(options)
    set_up_django(options.folder, f"http://127.0.0.1:{server.server_port}")
    stand_in_for_lms(course)
    create_tables(options.share_names)
    urlpatterns.extend(
        [
            path("api/", include("lti_consumer.plugin.urls", namespace="lti_consumer")),
            path("components/<int:component>/as/<int:user_id>", course.page),
            path("records", course.records),
        ]
    )
    server.set_app(get_wsgi_application())
    threading.Thread(target=server.serve_forever, daemon=True).start()
    sys.stdout.write(json.dumps(registration(course)) + "\n")
    sys.stdout.flush()
    sys.stdin.read()


if __name__ == "__main__":
    main()
