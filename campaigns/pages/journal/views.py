"""The ways in to a Journal's parts, and the host's veto at a table."""

from collections.abc import Callable

from django.contrib.auth.decorators import login_not_required
from django.db import OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils import translation
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from adventures import library
from adventures.content.portraits import MOST_UPLOADED
from campaigns.pages.access import page, refusal_text
from campaigns.pages.journal import naming, records, writing
from campaigns.pages.journal.reader import Reader
from campaigns.pages.viewer import Viewer
from campaigns.services import players
from campaigns.services.chronicle import Refused
from campaigns.services.journal import personas
from tqt.accounts.views import account_of
from tqt.engine.saves import UnreadableSave
from tqt.engine.screen import Role
from tqt.engine.seats import MASTER
from tqt.engine.words import speak
from tqt.site.guards.bodies import takes_upload
from tqt.tables.access import Access, admit
from tqt.tables.models import Table
from tqt.tables.personas import PARTS as VETOABLE

PARTS: dict[str, Callable[[Reader], HttpResponse]] = {
    "notes": writing.private,
    "party": writing.party,
    "key": writing.take_key,
    "persona": naming.persona,
    "monsters": records.monsters,
    "deeds": records.deeds,
}


def _photo_for_a_table(key: str, part: str, **route: object) -> bool:
    return part == "persona" and Table.objects.filter(key=key).exists()


def _photo_by_a_link(token: str, part: str) -> bool:
    return part == "persona" and players.recognise(token) is not None


@takes_upload(MOST_UPLOADED, also_from=_photo_for_a_table)
@login_not_required
@never_cache
@require_http_methods(["GET", "POST"])
def at_table(request: HttpRequest, key: str, role: Role, part: str) -> HttpResponse:
    """The host is a player only while the app is the Warlock."""
    access = admit(key, role, request.user.pk, request.COOKIES)
    if access is None or access.table.game != library.TSEUQUEST:
        raise Http404
    if role == "master" and MASTER not in access.table.bots:
        raise Http404
    return _answer(Reader(request, access=access), PARTS.get(part))


@takes_upload(MOST_UPLOADED, also_from=_photo_by_a_link)
@require_http_methods(["GET", "POST"])
@page
def by_link(viewer: Viewer, part: str) -> HttpResponse:
    return _answer(Reader(viewer.request, player=viewer.player), PARTS.get(part))


@page
def journal(viewer: Viewer) -> HttpResponse:
    return viewer.render("journal")


@require_POST
def veto(request: HttpRequest, key: str) -> HttpResponse:
    table = get_object_or_404(account_of(request).tables, key=key)
    return _answer(Reader(request, access=Access(table, "master", None)), _veto)


def _veto(reader: Reader) -> HttpResponse:
    for part in VETOABLE:
        if seat := reader.request.POST.get(part):
            personas.veto(reader.home, seat, part)
    return JsonResponse({})


def _answer(reader: Reader, part: Callable[[Reader], HttpResponse] | None) -> HttpResponse:
    if part is None:
        raise Http404
    try:
        return part(reader)
    except (Refused, OperationalError) as error:
        return JsonResponse({"error": refusal_text(error)}, status=400)
    except UnreadableSave as error:
        return JsonResponse({"error": speak(error.message, translation)}, status=400)
