"""What the script of a table with no map posts to attach, turn or remove a picture."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adventures import library
from adventures.formats import pictures
from adventures.formats.errors import BadFile
from adventures.photos import pages, uploads
from tqt.accounts.views import account_of
from tqt.dungeon.game import TseuQuesT
from tqt.engine.saves import UnreadableSave
from tqt.engine.words import speak
from tqt.site.guards.bodies import takes_upload
from tqt.tables.live import registry
from tqt.tables.models import Table
from tqt.tables.storage import attachments


@takes_upload(pages.MAX_BYTES)
@require_POST
def attach(request: HttpRequest, key: str) -> HttpResponse:
    table = get_object_or_404(account_of(request).tables, key=key, game=library.TSEUQUEST)
    try:
        if TseuQuesT.load(bytes(table.scenario)).has_map:
            return _refusal(_("This table has a map. Add the picture to its adventure instead."))
        if "remove" in request.POST:
            _show(table, None)
            return JsonResponse({})
        if "turn" in request.POST:
            _show(table, _turned(attachments.load(table)))
            return JsonResponse({})
        page, _name = uploads.posted_page(request)
    except BadFile as error:
        return _refusal(str(error))
    except UnreadableSave as error:
        return _refusal(speak(error.message, translation))
    page.image.thumbnail((attachments.LONGEST_SIDE, attachments.LONGEST_SIDE))
    _show(table, pictures.encode(page.image))
    return JsonResponse({"pages": page.pages})


def _turned(data: bytes | None) -> bytes | None:
    if data is None:
        return None
    return pictures.encode(pictures.decode(data, attachments.LONGEST_SIDE).rotate(-90, expand=True))


def _show(table: Table, data: bytes | None) -> None:
    attachments.store(table, data)
    async_to_sync(registry.refresh)(table.key)


def _refusal(text: str) -> HttpResponse:
    return JsonResponse({"error": text}, status=400)
