"""How the LMS comes to know a tool: from a Canvas key's JSON, or by dynamic registration."""

import re
from dataclasses import dataclass, field

from aiohttp import web

from tests.fakes.lti import protocol
from tests.fakes.lti.keys import check_public_key
from tests.fakes.lti.protocol import CANVAS, SCOPES, bearer, json_body, require

TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
LINK, PICKER = "LtiResourceLinkRequest", "LtiDeepLinkingRequest"
PLACEMENTS = {
    "account_navigation": [LINK], "course_navigation": [LINK], "global_navigation": [LINK],
    "user_navigation": [LINK], "editor_button": [PICKER], "module_index_menu_modal": [PICKER],
    "module_menu_modal": [PICKER], "assignment_selection": [LINK, PICKER],
    "course_assignments_menu": [LINK, PICKER], "homework_submission": [LINK, PICKER],
    "link_selection": [LINK, PICKER], "submission_type_selection": [LINK, PICKER],
}  # fmt: skip
"""The commoner of Canvas's placements, with the messages that each can send."""
STANDARD_PLACEMENTS = {"ContentArea": "link_selection", "RichTextEditor": "editor_button"}
PRIVACY_LEVELS = ("anonymous", "name_only", "email_only", "public")


@dataclass
class Tool:
    login_url: str
    target: str
    redirect_uris: list
    jwks_url: str | None
    custom: dict = field(default_factory=dict)
    navigation: str | None = None
    picker: str | None = None
    """The targets of course navigation and of deep linking, if the tool asked for them."""
    keys: dict = field(default_factory=dict)
    client_id: str = ""


def read_canvas_key(config):
    """Return the tool, the scopes and the privacy level in a key's JSON configuration."""
    for name in ("title", "description"):
        require(isinstance(config.get(name), str), 422, f"{name} is required")
    login, target = (_url(config, name) for name in ("oidc_initiation_url", "target_link_uri"))
    key, scopes = config.get("public_jwk"), config.get("scopes", [])
    tool = Tool(login, target, [target], None if key else _url(config, "public_jwk_url"))
    tool.custom = _custom(config, "custom_fields")
    if key:
        check_public_key(key)
        tool.keys[key["kid"]] = key
    require(isinstance(scopes, list) and set(scopes) <= SCOPES, 422, "unknown scopes")
    privacy = "anonymous"
    for extension in config.get("extensions", []):
        placements = extension.get("settings", {}).get("placements")
        require(extension.get("platform"), 422, "an extension needs a platform")
        require(isinstance(placements, list), 422, "an extension needs settings.placements")
        if extension["platform"] == "canvas.instructure.com":
            privacy = extension.get("privacy_level", privacy)
            for each in placements:
                _place(tool, each.get("placement"), each.get("message_type", LINK), each)
    require(privacy in PRIVACY_LEVELS, 422, "unknown privacy_level")
    return tool, scopes, privacy


async def configuration(lms, request):
    if lms.is_canvas:
        require(bearer(request) in lms.registration_tokens, 401, "no registration token")
    messages = [{"type": LINK}, {"type": PICKER, "placements": ["ContentArea"]}]
    if lms.is_canvas:
        for message in messages:
            names = [name for name, kinds in PLACEMENTS.items() if message["type"] in kinds]
            message["placements"] = [f"{CANVAS}/lti/{name}" for name in names]
    return web.json_response(
        {
            "issuer": lms.issuer,
            "authorization_endpoint": lms.auth_url,
            "token_endpoint": lms.token_url,
            "jwks_uri": lms.jwks_url,
            "registration_endpoint": lms.url("registration"),
            "token_endpoint_auth_methods_supported": ["private_key_jwt"],
            "token_endpoint_auth_signing_alg_values_supported": ["RS256"],
            "id_token_signing_alg_values_supported": ["RS256"],
            "scopes_supported": [*sorted(SCOPES), "openid"],
            "response_types_supported": ["id_token"],
            "subject_types_supported": ["public"],
            "claims_supported": ["sub", "iss", "name", "given_name", "family_name", "email"],
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {
                "product_family_code": lms.kind,
                "version": "1",
                "messages_supported": messages,
            },
        }
    )


async def register(lms, request):
    body, status = await json_body(request, "application/json"), 422 if lms.is_canvas else 400
    require(bearer(request) in lms.registration_tokens, 401, "unknown or used registration token")
    settings, redirects = body.get(TOOL_CONFIGURATION), body.get("redirect_uris")
    require(isinstance(settings, dict) and settings.get("domain"), status, "no domain")
    require(isinstance(redirects, list) and redirects, status, "redirect_uris must be a list")
    require(body.get("client_name"), status, "client_name is required")
    require(_lists(body, "response_types", "id_token"), status, "bad response_types")
    method = body.get("token_endpoint_auth_method")
    require(method == "private_key_jwt", status, "bad token_endpoint_auth_method")
    login, keys = (_url(body, name, status) for name in ("initiate_login_uri", "jwks_uri"))
    tool = Tool(login, _url(settings, "target_link_uri", status), redirects, keys)
    tool.custom = _custom(settings, "custom_parameters")
    scopes, privacy = (_canvas_terms if lms.is_canvas else _moodle_terms)(tool, body, settings)
    lms.registration_tokens.remove(bearer(request))
    lms.registration = body
    answer = body | {"client_id": lms.admit(tool, scopes, privacy)}
    answer["scope"] = " ".join(sorted(scopes))
    if not lms.is_canvas:
        answer["application_type"] = ["web"]
        answer[TOOL_CONFIGURATION] = settings | {"deployment_id": lms.deployment_id}
    return web.json_response(answer)


def _canvas_terms(tool, body, settings):
    scopes = set((body.get("scope") or "").split()) - {"openid"}
    privacy = settings.get(f"{CANVAS}/lti/privacy_level") or "anonymous"
    require(body.get("application_type") == "web", 422, "application_type must be web")
    require(_lists(body, "grant_types", "implicit", "client_credentials"), 422, "bad grant_types")
    require(_lists(settings, "messages") and _lists(settings, "claims"), 422, "no messages/claims")
    require(re.fullmatch(r"[A-Za-z0-9.-]+(:\d+)?", settings["domain"]), 422, "bad domain")
    require(scopes <= SCOPES, 422, "unknown scopes")
    require(privacy in PRIVACY_LEVELS, 422, "unknown privacy_level")
    for message in settings["messages"]:
        for name in message.get("placements") or ["link_selection"]:
            short = STANDARD_PLACEMENTS.get(name, name.removeprefix(f"{CANVAS}/lti/"))
            _place(tool, short, message.get("type"), message)
    return scopes, privacy


def _moodle_terms(tool, body, settings):
    require(body.get("application_type", "web") == "web", 400, "application_type must be web")
    tool.navigation = tool.target
    for message in settings.get("messages", []):
        if message.get("type") == PICKER:
            tool.picker = message.get("target_link_uri") or tool.target
    scopes = set((body.get("scope") or "").split()) & SCOPES
    if scopes - {protocol.MEMBERS}:
        scopes |= {protocol.SCORE, protocol.RESULT, protocol.LINE_ITEM_READ}
    claims = set(settings.get("claims", []))
    names = bool(claims & {"name", "given_name", "family_name"})
    return scopes, PRIVACY_LEVELS[names + 2 * ("email" in claims)]


def _place(tool, name, message_type, settings):
    require(message_type in PLACEMENTS.get(name, []), 422, f"{name} cannot send {message_type}")
    target = settings.get("target_link_uri") or tool.target
    if name == "course_navigation":
        tool.navigation = target
    elif name in ("assignment_selection", "link_selection") and message_type == PICKER:
        tool.picker = target


def _url(settings, name, status=422):
    require(re.match(r"https?://\S+$", str(settings.get(name))), status, f"{name} must be a URL")
    return settings[name]


def _lists(settings, name, *wanted):
    return isinstance(settings.get(name), list) and all(each in settings[name] for each in wanted)


def _custom(settings, name):
    custom = settings.get(name) or {}
    valid = isinstance(custom, dict) and all(isinstance(each, str) for each in custom.values())
    require(valid, 422, f"{name} must map names to strings")
    return custom
