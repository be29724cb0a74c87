"""The two halves of a launch: asking an LMS who someone is, and checking its answer."""

from typing import Any

from joserfc import jws, jwt
from joserfc.errors import ClaimError, InvalidKeyIdError, JoseError
from joserfc.jwk import KeySet
from pydantic import ValidationError
from yarl import URL

from bot.lti.addresses import Registration
from bot.lti.errors import LaunchError, LmsError
from bot.lti.http import open_http
from bot.lti.keys import Jwk
from bot.lti.messages import Launch
from bot.lti.names import ALGORITHM, CLAIM, VERSION, Tool

LEEWAY_SECONDS = 60
"""How far the two clocks may differ."""

_REASONS = {
    "iss": "issuer",
    "aud": "audience",
    "azp": "audience",
    "nonce": "nonce",
    "exp": "time",
    "iat": "time",
    "nbf": "time",
}


def authorisation_url(
    lms: Registration, tool: Tool, hints: dict[str, str], state: str, nonce: str
) -> str:
    """Return where the browser asks the LMS for a token. The hints go back untouched."""
    asked = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": lms.client_id,
        "redirect_uri": tool.launch_url,
        "state": state,
        "nonce": nonce,
    }
    return str(URL(lms.auth_url).update_query(asked | hints))


async def fetch_keys(lms: Registration) -> Jwk:
    """Return an LMS's public keys."""
    async with open_http(lms.origins) as http:
        keys: Any = (await http.ask("GET", lms.keys_url)).read(dict)
    try:
        return dict(KeySet.import_key_set(keys).as_dict(private=False))
    except (JoseError, ValueError, LookupError, TypeError, AttributeError):
        raise LmsError("unreadable") from None


def verify_launch(token: str, lms: Registration, keys: Jwk, nonce: str) -> Launch:
    """Return what a token says, if this LMS made it for this tool, this login and this moment."""
    claims = _signed_claims(token, keys)
    _check_claims(claims, lms, nonce)
    try:
        launch = Launch.model_validate(claims)
    except ValidationError as error:
        raise LaunchError("no_user" if error.errors()[0]["loc"] == ("sub",) else "claims") from None
    if lms.deployments and launch.deployment not in lms.deployments:
        raise LaunchError("deployment", deployment=launch.deployment, client_id=lms.client_id)
    is_link = launch.message_type == "LtiResourceLinkRequest" and launch.activity_id
    is_known = is_link or (launch.is_deep_link and launch.return_url)
    if claims.get(f"{CLAIM}version") != VERSION or not is_known:
        raise LaunchError("message")
    return launch


def _signed_claims(token: str, keys: Any) -> dict[str, Any]:
    registry = jws.JWSRegistry(algorithms=[ALGORITHM], strict_check_header=False)
    try:
        if jws.extract_compact(token.encode()).headers().get("alg") != ALGORITHM:
            raise LaunchError("algorithm")
        return jwt.decode(token, KeySet.import_key_set(keys), registry=registry).claims
    except InvalidKeyIdError:
        raise LaunchError("key") from None
    except (JoseError, ValueError, TypeError, AttributeError):
        raise LaunchError("signature") from None


def _check_claims(claims: dict[str, Any], lms: Registration, nonce: str) -> None:
    audience = claims.get("aud")
    # A token for several parties must say that it was issued to this one.
    is_shared = isinstance(audience, list) and len(audience) > 1
    expected = jwt.JWTClaimsRegistry(
        leeway=LEEWAY_SECONDS,
        iss={"essential": True, "value": lms.issuer},
        aud={"essential": True, "value": lms.client_id},
        azp={"essential": is_shared, "value": lms.client_id},
        nonce={"essential": True, "value": nonce},
        exp={"essential": True},
        iat={"essential": True},
    )
    try:
        expected.validate({name: claims[name] for name in _REASONS.keys() & claims.keys()})
    except ClaimError as error:
        raise LaunchError(_REASONS[error.claim.partition(",")[0]]) from None
