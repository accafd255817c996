"""Which table a socket asks for, and who is asking."""

from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.routing import URLRouter
from django.urls import re_path


async def _found(scope: Any, receive: Any, send: Any) -> Any:
    return scope


_view: Any = _found
_routes: Any = [
    re_path(r"^ws/(?P<key>[0-9a-f]{12})/(?P<role>master|phone|tv)/$", _view),
    re_path(r"^ws/(?P<key>[0-9a-f]{12})/(?P<role>master)/(?P<solo>solo)/$", _view),
    re_path("", _view),
]

resolve: Any = AuthMiddlewareStack(URLRouter(_routes))
"""Returns the scope with its route, cookies, session and user.

It is called beside the consumer. Wrapped around it, every message would pass through its layers,
and every open socket would keep their copies of the scope.
"""
