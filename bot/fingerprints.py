"""Short names for what someone was shown, so that nothing else is agreed to in its place."""

import hashlib


def fingerprint(shown: object, length: int = 12) -> str:
    """Name a value by its ``repr``, which must be the same in every process."""
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:length]
