"""A launch: the login request, the authorisation endpoint, the id token and deep linking."""

import json
import re
import secrets
import time
from dataclasses import dataclass

from yarl import URL

from tests.fakes.lti import keys, pages
from tests.fakes.lti.courses import Activity, Course, Person
from tests.fakes.lti.protocol import CLAIM, DEEP_LINKING, MEMBERS, is_number, moment, require


@dataclass(frozen=True)
class Launch:
    """A third-party login request, to be sent to ``url`` with ``params``."""

    url: str
    params: dict
    person: Person
    course: Course
    activity: Activity | None
    """None for deep linking."""


def begin(lms, person, course, activity, deep_link):
    tool, name = lms.tool, secrets.token_urlsafe()
    assert tool, "Install the tool first."
    if deep_link:
        activity, target = None, tool.picker
    elif activity:
        target = activity.url or tool.target
    else:
        activity, target = course.navigation, tool.navigation
    assert target, "The tool did not register this placement."
    params = {
        "iss": lms.issuer,
        "login_hint": secrets.token_hex(20) if lms.is_canvas else person.sub,
        "target_link_uri": target,
        # Moodle's hint is JSON, which shows up a tool that escapes it wrongly.
        "lti_message_hint": name if lms.is_canvas else json.dumps({"launchid": name}),
        "client_id": tool.client_id,
        "lti_deployment_id": lms.deployment_id,
    }
    if lms.storage_target:
        params["lti_storage_target"] = lms.storage_target
    launch = Launch(tool.login_url, params, person, course, activity)
    lms.launches[params["lti_message_hint"]] = launch
    return launch


async def authorize(lms, request):
    asked = request.query if request.method == "GET" else await request.post()
    known = lms.tool and asked.get("redirect_uri") in lms.tool.redirect_uris
    require(known, 400, "redirect_uri is not registered")
    launch = lms.launches.pop(asked.get("lti_message_hint"), None)
    if error := _objection(lms, asked, launch):
        lms.refusals.append((request.path, error))
        fields = {"error": error}
    else:
        fields = {"id_token": _id_token(lms, _claims(lms, launch) | {"nonce": asked["nonce"]})}
        if lms.storage_target:
            fields["lti_storage_target"] = lms.storage_target
    if "state" in asked:
        fields["state"] = asked["state"]
    return pages.submitting(asked["redirect_uri"], fields)


async def deep_link_return(lms, request):
    data = request.query.get("request")
    require(data in lms.pickers, 400, "no such deep linking request")
    claims = await keys.verify(lms.tool, (await request.post()).get("JWT", ""), lms.issuer)
    expected = {
        f"{CLAIM}message_type": "LtiDeepLinkingResponse",
        f"{CLAIM}version": "1.3.0",
        f"{CLAIM}deployment_id": lms.deployment_id,
        f"{DEEP_LINKING}data": data,
    }
    for name, value in expected.items():
        require(claims.get(name) == value, 400, f"{name} must be {value}")
    lms.spend("nonce", claims)
    items = claims.get(f"{DEEP_LINKING}content_items", [])
    require(isinstance(items, list), 400, "content_items must be a list")
    require(len(items) <= 1 or not lms.is_canvas, 400, "only one item is accepted")
    for item in items:
        _check_item(lms, item)
    for item in items:
        _add_activity(lms, lms.pickers[data], item)
    return pages.page(f"<p id='added'>Activities added: {len(items)}</p>")


def _objection(lms, asked, launch):
    """Return the OpenID error for an authorisation request, if it has earned one."""
    if launch is None:
        return "launch_no_longer_valid" if lms.is_canvas else "invalid_request"
    prompts = ["none"] if lms.is_canvas else ["none", None]
    wrong_person = "login_required" if lms.is_canvas else "access_denied"
    checks = [
        (asked.get("scope") == "openid", "invalid_scope"),
        (asked.get("response_type") == "id_token", "unsupported_response_type"),
        (asked.get("client_id") == lms.client_id, "unauthorized_client"),
        (asked.get("login_hint") == launch.params["login_hint"], wrong_person),
        (asked.get("response_mode") == "form_post", "invalid_request"),
        (asked.get("prompt") in prompts and asked.get("nonce"), "invalid_request"),
    ]
    return next((error for passed, error in checks if not passed), None)


def _id_token(lms, claims):
    header, key = {"typ": "JWT", "alg": "RS256", "kid": lms.kid}, lms.key
    if lms.sign_with_unknown_key:
        header["kid"], key = "unknown", keys.rsa_key("unknown")
    if lms.tamper:
        lms.tamper(header, claims)
    lms.tamper, lms.sign_with_unknown_key = None, False
    return keys.sign(header, claims, key)


def _claims(lms, launch):
    course, activity, now = launch.course, launch.activity, int(time.time())
    claims = launch.person.details(lms.privacy)
    lti = {
        "message_type": "LtiResourceLinkRequest" if activity else "LtiDeepLinkingRequest",
        "version": "1.3.0",
        "deployment_id": lms.deployment_id,
        "target_link_uri": launch.params["target_link_uri"],
        "roles": course.launch_roles(launch.person),
        "context": {"id": course.id, "label": course.title, "title": course.title},
        "tool_platform": {"guid": lms.guid, "name": "College", "product_family_code": lms.kind},
        "launch_presentation": {"document_target": "iframe", "locale": lms.locale},
        "lis": {"person_sourcedid": claims.pop("lis_person_sourcedid", None)},
        "custom": _custom(lms, activity),
    }
    claims |= {"iss": lms.issuer, "aud": lms.client_id, "sub": launch.person.sub, "iat": now}
    claims |= {"exp": now + 3600, "azp": lms.client_id} if lms.is_canvas else {"exp": now + 60}
    if activity:
        lti["resource_link"] = {"id": activity.id, "title": activity.title}
        claims |= _services(lms, course, activity)
    else:
        claims[f"{DEEP_LINKING}deep_linking_settings"] = _picker_settings(lms, course)
    return claims | {CLAIM + name: value for name, value in lti.items()}


def _custom(lms, activity):
    """Merge the custom parameters. A ``$Variable`` stays as it is, as an unknown one does."""
    custom = lms.tool.custom | (activity.custom if activity else {})
    if lms.is_canvas:
        return custom
    # Moodle stores them as lines of text, and also sends each name in its LTI 1.1 spelling.
    custom = {name: str(value).partition("\n")[0].strip() for name, value in custom.items()}
    return {re.sub("[^a-z0-9]", "_", name.lower()): text for name, text in custom.items()} | custom


def _services(lms, course, activity):
    claims = {}
    if scopes := sorted(set(lms.allowed_scopes) - {MEMBERS}):
        grades = {"scope": scopes, "lineitems": lms.url("line_items", course=course.number)}
        if activity.column:
            grades["lineitem"] = activity.line_item
        claims["https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"] = grades
    if MEMBERS in lms.allowed_scopes:
        claims["https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"] = {
            "context_memberships_url": lms.url("members", course=course.number),
            "service_versions": ["2.0"] if lms.is_canvas else ["1.0", "2.0"],
        }
    return claims


def _picker_settings(lms, course):
    data = secrets.token_urlsafe()
    lms.pickers[data] = course
    return {
        "deep_link_return_url": f"{lms.url('deep_link')}?course={course.number}&request={data}",
        "accept_types": ["ltiResourceLink"],
        "accept_presentation_document_targets": ["iframe", "window"],
        "accept_multiple": not lms.is_canvas,
        "auto_create": False,
        "data": data,
    }


def _check_item(lms, item):
    require(item.get("type") == "ltiResourceLink", 400, "only ltiResourceLink is accepted")
    host = URL(item.get("url", lms.tool.target)).host
    require(host == URL(lms.tool.target).host, 400, "the url is outside the tool's domain")
    texts = all(isinstance(each, str) for each in item.get("custom", {}).values())
    require(texts, 400, "custom values must be strings")
    if "lineItem" in item:
        points = item["lineItem"].get("scoreMaximum")
        require(is_number(points) and points > 0, 400, "lineItem needs a positive scoreMaximum")
    for period in ("available", "submission"):
        for name, value in item.get(period, {}).items():
            require(name in ("startDateTime", "endDateTime"), 400, f"unknown {period}.{name}")
            moment(value)


def _add_activity(lms, course, item):
    column = item.get("lineItem", {})
    labels = {name: column[name] for name in ("resourceId", "tag") if name in column}
    title, points = item.get("title", "Tool"), column.get("scoreMaximum")
    activity = course.activity(title, item.get("custom"), points, **labels)
    activity.url, activity.item = item.get("url"), item
    if lms.is_canvas:  # Moodle ignores the dates.
        activity.available = item.get("available", {})
        activity.submission = item.get("submission", {})
