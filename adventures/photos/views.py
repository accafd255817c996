"""What the editor asks of the server about its pages and pictures. Only the owner may."""

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe

from adventures import library
from adventures.formats import backdrops
from adventures.formats.errors import BadFile
from adventures.library import tabs
from adventures.models import StoredAdventure
from adventures.photos import pages, store, uploads
from adventures.tracing.grid import Grid
from tqt.dungeon.views import tiles
from tqt.site.guards.bodies import takes_upload


def listed(stored: StoredAdventure) -> list[dict[str, object]]:
    return [
        {
            "digest": photo.digest,
            "name": photo.name,
            "text": photo.text,
            "hasGrid": photo.has_grid,
            "grid": msgspec.to_builtins(store.grid_of(photo)),
            "cuts": photo.cuts.split(),
        }
        for photo in stored.photos.defer("data").order_by("pk")
    ]


def _refusal(error: Exception) -> JsonResponse:
    return JsonResponse({"error": str(error)}, status=400)


@takes_upload(pages.MAX_BYTES)
@require_http_methods(["GET", "POST"])
@never_cache
def photos(request: HttpRequest, adventure: str) -> HttpResponse:
    stored = tabs.stored_for(request, library.TSEUQUEST, adventure)
    if request.method == "GET":
        return JsonResponse({"photos": listed(stored)})
    try:
        photo, count = uploads.receive(request, stored)
    except BadFile as error:
        return _refusal(error)
    return JsonResponse({"photos": listed(stored), "added": photo.digest, "pages": count})


@require_http_methods(["GET", "POST", "DELETE"])
@cache_control(private=True, no_cache=True)
def photo(request: HttpRequest, adventure: str, digest: str) -> HttpResponse:
    """Posting its corners cuts the map from it."""
    stored = tabs.stored_for(request, library.TSEUQUEST, adventure)
    found = get_object_or_404(stored.photos, digest=digest)
    if request.method == "GET":
        return HttpResponse(bytes(found.data), content_type="image/jpeg")
    if request.method == "DELETE":
        store.remove(found)
        return JsonResponse({"photos": listed(stored)})
    try:
        picture = store.cut(found, msgspec.json.decode(request.body, type=Grid))
    except (msgspec.DecodeError, UnicodeError, BadFile) as error:
        return _refusal(error)
    return JsonResponse({"photos": listed(stored), "picture": msgspec.to_builtins(picture)})


@require_safe
@never_cache
def outline(request: HttpRequest, adventure: str, digest: str) -> HttpResponse:
    """The walls and the rock that a tracing or floor seems to show."""
    from adventures.tracing import walls

    stored = tabs.stored_for(request, library.TSEUQUEST, adventure)
    picture = backdrops.load(stored.owner, digest)
    if picture is None or (image := tiles.decode(picture)) is None:
        return _refusal(BadFile(_("That picture is no longer stored. Add it again.")))
    return JsonResponse(msgspec.to_builtins(walls.propose(image, picture.size)))
