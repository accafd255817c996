"""The files that a screen has been shown, and the laptop's list of what it can show."""

from collections.abc import Iterator
from typing import NamedTuple

from asgiref.sync import sync_to_async
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tqt.engine.media import TV, Exhibit
from tqt.engine.screen import Role
from tqt.engine.seats import Viewer
from tqt.engine.words import Message
from tqt.site.downloads import in_ranges
from tqt.tables.live.table import LiveTable
from tqt.tables.media import files, requests, shown
from tqt.tables.pages.pictures import admitted
from tqt.tables.publishing import own_names, sound


class _Listed(NamedTuple):
    id: str
    exhibit: Exhibit
    to: str
    """Empty if it is to one seat."""
    seat: Message | None
    up: bool


@login_not_required
@require_safe
@never_cache
async def file(request: HttpRequest, key: str, role: Role, digest: str) -> HttpResponse:
    """Every refusal is the same, so that trying addresses teaches nothing."""
    if found := await admitted(request, key, role):
        live, viewer = found
        for exhibit in _open_to(live, role, viewer):
            if exhibit.file and exhibit.file.digest == digest:
                if data := await sync_to_async(files.load)(live.table, digest):
                    return in_ranges(request, data, exhibit.file.type)
                break
    return HttpResponseNotFound()


def _open_to(live: LiveTable, role: Role, viewer: Viewer) -> Iterator[Exhibit]:
    if known := shown.at(live):
        yield from known.open_to(shown.audiences_of(role, viewer))
    for _title, refs in requests.shelves(live, viewer) if role == "master" else ():
        yield from filter(None, (shown.exhibit(live, ref) for ref in refs))


@require_safe
@never_cache
async def shelves(request: HttpRequest, key: str) -> HttpResponse:
    """Fetched while the pane is open, so that a command costs it nothing."""
    found = await admitted(request, key, "master")
    if found is None or found[0].kind.media is None:
        return HttpResponseNotFound()
    live, viewer = found
    known = shown.at(live)
    listed = [
        (title, [(ref, shown.exhibit(live, ref)) for ref in refs])
        for title, refs in requests.shelves(live, viewer)
        if refs
    ]
    context = {
        "phones": requests.phones(live),
        "shown": list(_listed(live, viewer)),
        "music": known and known.music and known.music.exhibit.public,
        "shelves": listed,
        "unheard": _is_silent(live)
        and any(each and each.is_heard for _title, things in listed for _ref, each in things),
    }
    with own_names.using(live.names):
        page = await sync_to_async(render_to_string)("tables/media/shelves.html", context)
    return HttpResponse(page)


def _is_silent(live: LiveTable) -> bool:
    """Whether no screen plays sound, as far as this worker can know."""
    if not live.clients or len(live.workers.present) > 1:
        return False
    return sound.speaker(live, sound.settings_of(live), live.clients[0]) is None


def _listed(live: LiveTable, viewer: Viewer) -> Iterator[_Listed]:
    """The latest first. A host learns nothing of what the rules have shown to one phone."""
    known, media = shown.at(live), live.kind.media
    if known is None or media is None:
        return
    secrets, up = media.has_secrets(live.match.view(viewer)), known.on_screens()
    audiences = shown.audiences_of("master", viewer)
    names = {f"seat:{seat.id}": seat.name for seat in live.match.seats}
    for each in reversed(known.all):
        exhibit, to = each.exhibit, each.cue.to
        if exhibit.is_heard or each.key in known.withdrawn:
            continue
        if secrets or to in audiences or (each.key > 0 and viewer.hosts):
            audience = "" if to in names else "tv" if to == TV else "everybody"
            exhibit = exhibit if secrets else exhibit.public
            yield _Listed(each.id, exhibit, audience, names.get(to), each in up)
