"""Signing the LMS's tokens, honestly or not, and checking the tool's."""

import base64
import functools
import hmac
import json
import time

import aiohttp
from joserfc import jws, jwt
from joserfc.errors import JoseError
from joserfc.jwk import RSAKey
from yarl import URL

from tests.fakes.lti.protocol import RefusalError, is_number, require


@functools.cache
def rsa_key(name):
    """Make each name's key once in a process, since that is slow."""
    return RSAKey.generate_key(2048)


def sign(header, claims, key):
    """Build a token by hand, since a library will not make the bad ones."""
    signed = b".".join(_encode(json.dumps(part).encode()) for part in (header, claims))
    if header.get("alg") == "none":
        signature = b""
    elif header.get("alg") == "HS256":
        signature = hmac.digest(key.as_pem(private=False), signed, "sha256")
    else:
        signature = jws.JWSRegistry.algorithms[header.get("alg", "RS256")].sign(signed, key)
    return (signed + b"." + _encode(signature)).decode()


async def verify(tool, token, audience):
    """Return the claims of a token that the tool signed within the last five minutes."""
    try:
        kid = jws.extract_compact(token.encode()).headers().get("kid")
        require(kid, 400, "the token's header has no kid")
        if kid not in tool.keys and tool.jwks_url:
            tool.keys = await _fetch_keys(tool.jwks_url)
        require(kid in tool.keys, 400, "the tool's key set lacks the token's kid")
        claims = jwt.decode(token, RSAKey.import_key(tool.keys[kid]), ["RS256"]).claims
    except (JoseError, ValueError) as error:
        raise RefusalError(400, f"bad token: {error}") from error
    now, named = time.time(), claims.get("aud")
    issued, expires = claims.get("iat"), claims.get("exp")
    require(claims.get("iss") == tool.client_id, 400, "iss must be the client id")
    require(audience in (named if isinstance(named, list) else [named]), 400, "wrong aud")
    require(is_number(issued) and now - 300 <= issued <= now + 30, 400, "iat is not recent")
    require(is_number(expires) and expires > now, 400, "exp is missing or past")
    return claims


def check_public_key(key):
    complete = all(key.get(part) for part in ("kid", "n", "e"))
    kind = key.get("kty"), key.get("alg"), key.get("use")
    require(complete and kind == ("RSA", "RS256", "sig"), 422, "not an RS256 signing key")
    require("d" not in key, 422, "the key is private")


async def _fetch_keys(url):
    require(URL(url).host in ("127.0.0.1", "localhost", "::1"), 400, "the fake stays on loopback")
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=10)) as http,
            http.get(url, allow_redirects=False, raise_for_status=True) as response,
        ):
            keys = (await response.json())["keys"]
    except (aiohttp.ClientError, TimeoutError, KeyError) as error:
        raise RefusalError(400, f"cannot read the tool's key set: {error!r}") from error
    for key in keys:
        check_public_key(key)
    return {key["kid"]: key for key in keys}


def _encode(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=")
