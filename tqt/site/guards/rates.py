"""Counting attempts, in the cache that all workers share."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from time import time
from typing import Any

from django.core.cache import caches
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.functional import Promise

logger = logging.getLogger(__name__)

View = Callable[..., HttpResponseBase]

PERIOD = 600
"""Seconds. Every count starts again when the clock reaches a multiple of it."""


class TooMany(Exception):
    def __init__(self, cause: Promise) -> None:
        self.cause = cause


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    cause: Promise

    def spend(self, who: str) -> None:
        """Raises `TooMany`. Spend before trying, or guesses sent at once would all get through."""
        if self._count(who, 1) > self.most:
            raise TooMany(self.cause)

    def refund(self, who: str) -> None:
        self._count(who, -1)

    def _count(self, who: str, step: int) -> int:
        digest = sha256(who.encode(errors="replace")).hexdigest()[:32]
        key = f"{self.name}:{int(time() // PERIOD)}:{digest}"
        try:
            return _add("default", key, step)
        except Exception as error:
            # Nobody is shut out because Redis is down.
            logger.warning("Attempts are counted by each worker alone: %s", error)
            return _add("local", key, step)


def _add(cache: str, key: str, step: int) -> int:
    caches[cache].add(key, 0, 2 * PERIOD)
    return caches[cache].incr(key, step)


def address_of(request: HttpRequest) -> str:
    """The server has already put a trusted proxy's X-Forwarded-For in its place."""
    given = str(request.META.get("REMOTE_ADDR", ""))
    with suppress(ValueError):
        if isinstance(address := ip_address(given), IPv6Address):
            # One household has a whole /64.
            return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return given


def limited(view: View) -> View:
    """Answer `TooMany` with a page that says when to try again."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(request, *args, **kwargs)
        except TooMany as refusal:
            seconds = ceil(PERIOD - time() % PERIOD)
            context = {"cause": refusal.cause, "minutes": ceil(seconds / 60)}
            response = render(request, "guards/too_many.html", context, status=429)
            response["Retry-After"] = seconds
            return response

    return guarded
