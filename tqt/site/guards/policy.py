"""The Content-Security-Policy: pages load and run only the site's own files."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from asgiref.sync import markcoroutinefunction
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.http.response import HttpResponseBase

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)


class ContentPolicy:
    async_capable, sync_capable = True, False

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]]) -> None:
        self.get_response = get_response
        markcoroutinefunction(self)

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = await self.get_response(request)
        response["Content-Security-Policy"] = POLICY + _sockets(request)
        return response


def _sockets(request: HttpRequest) -> str:
    """Safari before 15.4 does not count a socket as 'self'. A policy cannot name an IPv6 host."""
    with suppress(DisallowedHost):
        if not (host := request.get_host()).startswith("["):
            return f" {'wss' if request.is_secure() else 'ws'}://{host}"
    return ""
