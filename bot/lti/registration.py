"""Describing the tool to an LMS: by dynamic registration, or as a configuration for Canvas."""

from typing import Any

from yarl import URL

from bot.lti.addresses import HOSTED_CANVAS, Product, Registration, check_address, origin_of
from bot.lti.http import open_http
from bot.lti.messages import Address, Id, LmsMessage, at
from bot.lti.names import CANVAS, SCOPES, Tool

_NAME = "Saywell"
_DESCRIPTION = "Practise a hard conversation, and get a grade that can be checked."
_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_PLATFORM = "https://purl.imsglobal.org/spec/lti-platform-configuration"
_MENU = "course_navigation"
"""It is off until a teacher turns it on, or it would be in every course of the school."""
_CANVAS_PLACEMENTS = {
    "assignment_selection": "LtiDeepLinkingRequest",
    _MENU: "LtiResourceLinkRequest",
}
_PRODUCTS: dict[str, Product] = {"canvas": "canvas", "moodle": "moodle"}


class _Configuration(LmsMessage):
    issuer: Id
    authorization_endpoint: Address
    token_endpoint: Address
    jwks_uri: Address
    registration_endpoint: Address
    authorization_server: Address = ""
    family: str = at(_PLATFORM, "product_family_code")


class _Registered(LmsMessage):
    client_id: Id
    deployment: Id | None = at(_TOOL, "deployment_id", default=None)


async def register(
    tool: Tool, origins: tuple[str, ...], configuration_url: str, token: str
) -> Registration:
    """Register with the LMS at these origins, which has sent its configuration's address."""
    allowed = (*origins, *HOSTED_CANVAS)
    headers = {"Accept": "application/json"} | (
        {"Authorization": f"Bearer {token}"} if token else {}
    )
    async with open_http(allowed) as http:
        said = (await http.ask("GET", configuration_url, headers=headers)).read(_Configuration)
        endpoints = (said.authorization_endpoint, said.token_endpoint, said.jwks_uri)
        used = [origin_of(check_address(each, allowed)) for each in endpoints]
        product = _PRODUCTS.get(said.family.lower(), "other")
        described = _description(tool, product)
        answer = await http.ask("POST", said.registration_endpoint, json=described, headers=headers)
    registered = answer.read(_Registered)
    # Canvas names a server, and yet documents its token's address as the audience.
    audience = (product == "other" and said.authorization_server) or said.token_endpoint
    return Registration(
        product,
        said.issuer,
        registered.client_id,
        *endpoints,
        token_audience=audience,
        origins=tuple(dict.fromkeys((*origins, *filter(None, used)))),
        deployments=(registered.deployment,) if registered.deployment else (),
    )


def canvas_configuration(tool: Tool) -> dict[str, Any]:
    """Return what an administrator gives Canvas to make an LTI key."""
    placements = [
        {"placement": placement, "message_type": message, "target_link_uri": tool.launch_url}
        | ({"default": "disabled"} if placement == _MENU else {})
        for placement, message in _CANVAS_PLACEMENTS.items()
    ]
    canvas = {
        "platform": "canvas.instructure.com",
        "domain": URL(tool.address).host_port_subcomponent,
        "privacy_level": "public",
        "settings": {"text": _NAME, "placements": placements},
    }
    return {
        "title": _NAME,
        "description": _DESCRIPTION,
        "oidc_initiation_url": tool.login_url,
        "target_link_uri": tool.launch_url,
        "public_jwk_url": tool.keys_url,
        "scopes": list(SCOPES.values()),
        "extensions": [canvas],
    }


def _description(tool: Tool, product: Product) -> dict[str, Any]:
    messages: list[dict[str, Any]] = [
        {"type": message, "label": _NAME, "target_link_uri": tool.launch_url}
        | ({"placements": [f"{CANVAS}{placement}"]} if product == "canvas" else {})
        | ({f"{CANVAS}{_MENU}/default_enabled": False} if placement == _MENU else {})
        for placement, message in _CANVAS_PLACEMENTS.items()
    ]
    configuration = {
        "domain": URL(tool.address).host_port_subcomponent,
        "description": _DESCRIPTION,
        "target_link_uri": tool.launch_url,
        # Moodle sends names only if they are listed here, and Canvas only at this level.
        "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
        f"{CANVAS}privacy_level": "public",
        "messages": messages,
    }
    return {
        "application_type": "web",
        "client_name": _NAME,
        "grant_types": ["client_credentials", "implicit"],
        "response_types": ["id_token"],
        "token_endpoint_auth_method": "private_key_jwt",
        "initiate_login_uri": tool.login_url,
        "redirect_uris": [tool.launch_url],
        "jwks_uri": tool.keys_url,
        "scope": " ".join(SCOPES.values()),
        _TOOL: configuration,
    }
