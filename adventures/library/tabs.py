"""Notices when a page was left open while what it shows was changed, deleted or replaced."""

from hashlib import sha256

import msgspec
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from adventures import library
from adventures.models import StoredAdventure
from tqt.accounts.views import account_of


def stamp(*seen: object) -> str:
    """A digest of what a form shows. The form posts it back, to tell whether that has changed."""
    return sha256(msgspec.json.encode(seen)).hexdigest()[:16]


def stored_for(request: HttpRequest, game: str, id: str) -> StoredAdventure:
    """The adventure, or 404 if the page's key is of a deleted one whose id was used again."""
    stored = get_object_or_404(library.rows(account_of(request), game), slug=id)
    if request.GET.get("key", stored.key) != stored.key:
        raise Http404
    return stored
