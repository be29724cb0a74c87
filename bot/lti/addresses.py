"""Which addresses may be an LMS's, and where Canvas and Moodle keep their endpoints."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from yarl import URL

from bot.errors import RefusalError
from bot.lti.errors import LmsError
from bot.public_url import is_loopback

Product = Literal["canvas", "moodle", "other"]

_CANVAS_ISSUER = "https://canvas.instructure.com"
_MOODLE_PAGE = re.compile(r"/(?:(?:my|login|course|admin|user|mod)(?:/.*)?|\w+\.php)$")
HOSTED_CANVAS = tuple(
    f"https://{host}"
    for stage in ("", "beta.", "test.")
    for host in (f"canvas.{stage}instructure.com", f"sso.{stage}canvaslms.com")
)
"""Every school that Instructure hosts shares these, beside an address of its own."""


@dataclass(frozen=True)
class Registration:
    """An LMS, as the tool must know it. Hosted schools share an issuer, but no client id."""

    product: Product
    issuer: str
    client_id: str
    auth_url: str
    token_url: str
    keys_url: str
    token_audience: str
    origins: tuple[str, ...]
    """Nothing is fetched from anywhere else, and nothing else may frame its pages."""
    deployments: tuple[str, ...]
    """While there is none, the first verified launch says which it is."""


def origin_of(address: str) -> str | None:
    """Return an address's origin, if it is one that is safe to speak to."""
    try:
        url = URL(address)
        is_secure = url.scheme == "https" or (url.scheme == "http" and is_loopback(url.host))
        # An origin goes into a header, in which these marks have a meaning.
        is_plain = url.raw_host and not set(url.raw_host) & set(" \t\r\n;,'*")
        is_usable = is_secure and is_plain and url.port and not (url.user or url.password)
    except ValueError:
        return None
    return str(url.origin()) if is_usable else None


def read_origins(addresses: Iterable[str]) -> tuple[str, ...]:
    """Return the origins of addresses that an operator typed, or refuse one."""
    found = [origin_of(_whole(each)) for each in addresses]
    if None in found:
        raise RefusalError("lms.cli.bad_address")
    return tuple(dict.fromkeys(filter(None, found)))


def check_address(address: str, origins: Collection[str]) -> str:
    """Return an address that an LMS has named, unless it is not one of the LMS's own."""
    if (origin := origin_of(address)) is None:
        raise LmsError("insecure_address")
    if origin not in origins:
        raise LmsError("foreign_address", origin)
    return address


def usual_endpoints(product: Product, address: str) -> dict[str, str]:
    """Return the issuer and endpoints that a product has at an address, where they are known."""
    origin = read_origins([address])[0]
    if product == "moodle":
        # Moodle can live in a folder, and its issuer is its whole address.
        root = origin + _MOODLE_PAGE.sub("", URL(_whole(address)).raw_path).rstrip("/")
        paths = ("mod/lti/auth.php", "mod/lti/token.php", "mod/lti/certs.php")
        return _endpoints(root, root, paths)
    if product == "canvas":
        paths = ("api/lti/authorize_redirect", "login/oauth2/token", "api/lti/security/jwks")
        if not origin.endswith(".instructure.com"):
            return _endpoints(_CANVAS_ISSUER, origin, paths)
        stage = next((e for e in ("beta.", "test.") if origin.endswith(f".{e}instructure.com")), "")
        issuer = f"https://canvas.{stage}instructure.com"
        return _endpoints(issuer, f"https://sso.{stage}canvaslms.com", paths)
    return {}


def _endpoints(issuer: str, root: str, paths: tuple[str, str, str]) -> dict[str, str]:
    urls = (f"{root}/{each}" for each in paths)
    return dict(zip(("auth_url", "token_url", "keys_url"), urls, strict=True), issuer=issuer)


def _whole(typed: str) -> str:
    return typed.strip() if "://" in typed else f"https://{typed.strip()}"
