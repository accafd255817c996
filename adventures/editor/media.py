"""What the editor asks of the server about its handouts and sounds. Only the owner may."""

import msgspec
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from adventures import library
from adventures.formats import files, media, pictures
from adventures.formats.errors import BadFile
from adventures.library import tabs
from adventures.photos import media_uploads, pages
from tqt.site.downloads import in_ranges
from tqt.site.guards.bodies import takes_upload


def described() -> dict[str, object]:
    """The limits and the words that static/editor/media.js needs."""
    return media_uploads.limits() | {
        "choose": _("Choose a file"),
        "replace": _("Replace"),
        "remove": _("Remove the file"),
        "sending": _("One moment…"),
        "gone": _("This file is no longer stored. Add it again."),
        "used": _("Files in use: {files}, with {megabytes} MB."),
    }


@takes_upload(pages.MAX_BYTES)
@require_POST
def upload(request: HttpRequest, adventure: str) -> HttpResponse:
    """Stores a file for the list that `for` names, where it replaces the digest `instead`."""
    stored = tabs.stored_for(request, library.TSEUQUEST, adventure)
    others = media.of(files.read(stored.source))
    replaced = [each for each in others if each.digest == request.POST.get("instead")]
    if replaced:
        others.remove(replaced[0])
    try:
        file = media_uploads.posted(request)
        is_picture, for_sound = file.type == "image/webp", request.POST.get("for") == "sounds"
        if is_picture and for_sound:
            raise BadFile(_("That is a picture. Add it under Handouts."))
        if not (is_picture or for_sound):
            raise BadFile(_("That is a sound. Add it under Music and sounds."))
        media.check_room([*others, file])
    except BadFile as error:
        return JsonResponse({"error": str(error)}, status=400)
    with transaction.atomic():
        bare = media.store(stored.owner, file)
        library.keep_spare(stored.owner, stored.slug, [file.digest])
    return JsonResponse({"file": msgspec.to_builtins(bare)})


@require_safe
@cache_control(private=True, no_cache=True)
def preview(request: HttpRequest, adventure: str, digest: str) -> HttpResponse:
    stored = tabs.stored_for(request, library.TSEUQUEST, adventure)
    is_its_own = digest in stored.spare or digest in stored.source
    type = request.GET.get("type", "")
    data = pictures.load(stored.owner, digest) if is_its_own and type in media.EXTENSIONS else None
    if data is None:
        raise Http404
    return in_ranges(request, data, type)
