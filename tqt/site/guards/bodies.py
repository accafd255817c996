"""Limits on a request's body. Django reads all of one before any view or middleware runs."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from typing import Any, TypeVar

from asgiref.sync import markcoroutinefunction, sync_to_async
from channels.db import database_sync_to_async
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, parse_cookie
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import Resolver404, resolve

View = TypeVar("View", bound=Callable[..., Any])
Application = Callable[[Any, Any, Any], Awaitable[None]]

MB = 1_000_000
REST_OF_FORM = MB
_KEY = "tqt.body"


@dataclass(frozen=True)
class _Upload:
    most: int
    also_from: Callable[..., bool] | None


def takes_upload(
    most_bytes: int, also_from: Callable[..., bool] | None = None
) -> Callable[[View], View]:
    """Let somebody who is signed in send this view a file of up to that size.

    Anybody else may too if `also_from`, called with the route's arguments, accepts the address.
    """

    def mark(view: View) -> View:
        vars(view)["upload"] = _Upload(most_bytes, also_from)
        return view

    return mark


@dataclass
class _Body:
    most: int
    stated: int
    """The limit as people are told it."""
    needs_sign_in: bool = False
    too_large: bool = False


def limit_bodies(pages: Application) -> Application:
    """Django gets no more of a body than its limit. `RefuseLargeBodies` then answers."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        headers, usual = dict(scope["headers"]), settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        declared, read = int(headers.get(b"content-length", 0)), 0
        if declared <= usual and b"transfer-encoding" not in headers:
            return await pages(scope, receive, send)
        body = _Body(usual, usual)
        most, is_invited = await _upload_to(scope["path"])
        if most:
            body.needs_sign_in = not (is_invited or await _signed_in(headers.get(b"cookie", b"")))
            if not body.needs_sign_in:
                body.most, body.stated = most + REST_OF_FORM, most

        async def receive_some() -> Any:
            nonlocal read
            if body.too_large:
                # Django is listening for a disconnection, until it has answered.
                await asyncio.Event().wait()
            if declared <= body.most:
                message = await receive()
                if (read := read + len(message.get("body", b""))) <= body.most:
                    return message
            body.too_large = True
            return {"type": "http.request"}

        return await pages({**scope, _KEY: body}, receive_some, send)

    return application


@database_sync_to_async
def _upload_to(path: str) -> tuple[int, bool]:
    """The largest file that the address takes, and whether it is a key in itself."""
    with suppress(Resolver404):
        route = resolve(path)
        if upload := getattr(route.func, "upload", None):
            return upload.most, bool(upload.also_from and upload.also_from(**route.kwargs))
    return 0, False


@database_sync_to_async
def _signed_in(cookies: bytes) -> bool:
    key = parse_cookie(cookies.decode("latin-1")).get(settings.SESSION_COOKIE_NAME)
    return SESSION_KEY in import_module(settings.SESSION_ENGINE).SessionStore(key)


class RefuseLargeBodies:
    async_capable, sync_capable = True, False

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponseBase]]) -> None:
        self.get_response = get_response
        markcoroutinefunction(self)

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        body: _Body | None = getattr(request, "scope", {}).get(_KEY)
        if not (body and body.too_large):
            return await self.get_response(request)
        if body.needs_sign_in:
            return redirect_to_login(request.path)
        context = {"megabytes": body.stated / MB}
        return await sync_to_async(render)(request, "guards/too_large.html", context, status=413)
