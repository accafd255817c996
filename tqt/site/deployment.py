"""What `TQT_SITE` changes: one public address, behind a proxy that speaks TLS."""

import os
import re
from importlib.util import find_spec
from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

_ADDRESS = re.compile(r"https://([a-z0-9](?:[a-z0-9.-]*[a-z0-9])?)(?::([1-9]\d{0,4}))?/?")


def site() -> str:
    """As a browser writes its origin, or "" on a laptop."""
    given = os.environ.get("TQT_SITE", "").strip()
    if not given:
        return ""
    found = _ADDRESS.fullmatch(given.lower())
    if found is None or int(found[2] or 0) > 65535:
        raise ImproperlyConfigured(
            f"TQT_SITE must be https:// and a host name, as in https://tqt.example.org, "
            f"and not {given!r}."
        )
    return f"https://{found[1]}" + ("" if found[2] in (None, "443") else f":{found[2]}")


def proxies() -> list[str]:
    """Those whose word is taken for a visitor's address and for HTTPS."""
    listed = (os.environ.get("TQT_PROXY") or "127.0.0.1,::1").replace(",", " ").split()
    try:
        return [str(ip_network(each)) for each in listed]
    except ValueError as error:
        raise ImproperlyConfigured(f"TQT_PROXY must list IP addresses: {error}.") from error


def check_services() -> None:
    for name, schemes, driver in (
        ("DATABASE_URL", ("postgres://", "postgresql://"), "psycopg_pool"),
        ("REDIS_URL", ("redis://", "rediss://", "unix://"), "channels_redis"),
    ):
        url = os.environ.get(name)
        if url and not url.startswith(schemes):
            raise ImproperlyConfigured(f"{name} must begin with {schemes[0]}")
        if url and not find_spec(driver):
            raise ImproperlyConfigured(f"{name} needs the hosted extra: pip install '.[hosted]'")
