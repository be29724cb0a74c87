"""The tool's keys, kept as JSON Web Keys, and signing with one."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

from bot.lti.names import ALGORITHM

Jwk = dict[str, Any]

_BITS = 2048
_TOKEN_SECONDS = 300
_BACKDATED_SECONDS = 20
"""Open edX refuses a token from its own future, by however little."""


def new_key() -> Jwk:
    """Make a private key. This takes long enough to need a thread."""
    parameters: Any = {"alg": ALGORITHM, "use": "sig"}
    return RSAKey.generate_key(_BITS, parameters, auto_kid=True).as_dict(private=True)


def public_set(keys: Iterable[Jwk]) -> Jwk:
    """Return the public halves, as a key set."""
    return dict(KeySet([RSAKey.import_key(each) for each in keys]).as_dict(private=False))


def sign(key: Jwk, claims: Mapping[str, object]) -> str:
    """Make a token that lasts a few minutes."""
    now, header = int(time.time()), {"alg": ALGORITHM, "kid": key["kid"]}
    timed = {**claims, "iat": now - _BACKDATED_SECONDS, "exp": now + _TOKEN_SECONDS}
    return jwt.encode(header, timed, RSAKey.import_key(key))
