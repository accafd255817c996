"""Pages left open. A deleted adventure's id is free again, but its key is never used twice."""

from hashlib import sha256

import msgspec
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from adventures import library
from adventures.models import StoredAdventure
from tqt.accounts.views import account_of


def stamp(*seen: object) -> str:
    """Tells whether what a form was filled in from has changed since."""
    return sha256(msgspec.json.encode(seen)).hexdigest()[:16]


def stored_for(request: HttpRequest, game: str, id: str) -> StoredAdventure:
    """The account's own adventure, unless the address has the key of an earlier one with its id."""
    stored = get_object_or_404(library.rows(account_of(request), game), slug=id)
    if request.GET.get("key", stored.key) != stored.key:
        raise Http404
    return stored
