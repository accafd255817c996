"""Limits on wrong passwords, which a stranger cannot use to lock an account's owner out."""

import secrets
from collections.abc import Callable
from functools import wraps
from unicodedata import normalize

from django.conf import settings
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.translation import gettext_lazy as _

from tqt.site.guards.rates import Limit, View, address_of, limited

FROM_ADDRESS = Limit("password-address", 15, _("Too many wrong passwords have come from here."))
FOR_NAME = Limit(
    "password-name",
    40,
    _("Too many wrong passwords were tried for that name. A browser that has used it still can."),
)
FROM_BROWSER = Limit("password-browser", 15, FROM_ADDRESS.cause)

KNOWN_COOKIE = "tqt_known"
"""Marks a browser that has signed in under a name. Only its own mistakes count against it."""


def limit_passwords(view: View, as_stored: Callable[[str], str]) -> View:
    """For a view that takes a `username`, and redirects if the password is right.

    `as_stored` gives the name of the account that the view would try for a name as it was typed.
    """

    @limited
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponseBase:
        if request.method in ("GET", "HEAD"):
            return view(request)
        name = as_stored(normalize("NFKC", request.POST.get("username", "").strip()))
        browser = request.get_signed_cookie(KNOWN_COOKIE, None, salt=name)
        # The address comes first, so that one alone cannot use up the name's attempts.
        strangers = [(FROM_ADDRESS, address_of(request)), (FOR_NAME, name.casefold())]
        counts = [(FROM_BROWSER, browser)] if browser else strangers
        for limit, who in counts:
            limit.spend(who)
        response = view(request)
        if response.status_code == 302:
            for limit, who in counts:
                limit.refund(who)
            response.set_signed_cookie(
                KNOWN_COOKIE,
                secrets.token_hex(8),
                salt=name,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
        return response

    return guarded
