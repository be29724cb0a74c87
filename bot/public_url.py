"""The address at which people reach the console."""

from ipaddress import ip_address

from yarl import URL

from bot.errors import RefusalError

_EVERY_INTERFACE = ("0.0.0.0", "::")


def read_public_url(typed: str) -> str:
    """Write an address as a browser writes its origin, or refuse it.

    No message repeats it, in case it holds a password.
    """
    try:
        url = URL(typed.strip())
        is_whole = url.scheme in ("http", "https") and url.host and url.port
    except ValueError:
        is_whole = False
    if not is_whole or len(typed.split()) > 1:
        raise RefusalError("address.unreadable")
    if url.path.strip("/") or url.query_string or url.fragment or url.user or url.password:
        raise RefusalError("address.has_more")
    if url.scheme == "http" and not is_loopback(url.host):
        raise RefusalError("address.needs_https")
    return str(url.origin())


def is_open_to_others(public_url: str | None) -> bool:
    """Tell whether someone on another machine could reach the console at this address."""
    host = (URL(public_url or "").host or "localhost").rstrip(".")
    return not (is_loopback(host) or host in _EVERY_INTERFACE or host.endswith(".localhost"))


def is_loopback(host: str | None) -> bool:
    """Tell whether a name can only mean this machine."""
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False
