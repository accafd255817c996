"""What the Screens drawer posts to add a picture or sound to a table, or to delete one."""

from secrets import token_hex
from typing import Literal

from asgiref.sync import async_to_sync
from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from adventures import library
from adventures.formats import media
from adventures.formats.errors import BadFile
from adventures.photos import media_uploads, pages
from tqt.accounts.views import account_of
from tqt.dungeon.game import TseuQuesT
from tqt.engine.media import MAX_CAPTION
from tqt.engine.saves import UnreadableSave
from tqt.engine.words import speak
from tqt.site.forms import error_texts
from tqt.site.guards.bodies import takes_upload
from tqt.tables.live import registry
from tqt.tables.media import files


class _Form(forms.Form):
    caption = forms.CharField(label=_("Caption"), max_length=MAX_CAPTION)
    music = forms.BooleanField(required=False)


@takes_upload(pages.MAX_BYTES)
@require_POST
def change_files(request: HttpRequest, key: str) -> HttpResponse:
    table = get_object_or_404(account_of(request).tables, key=key, game=library.TSEUQUEST)
    try:
        own = media.of(TseuQuesT.load(bytes(table.scenario)).scenario.adventure)
        unwanted = request.POST.get("remove")
        new = [] if unwanted else [_posted(request)]
        with transaction.atomic():
            added = [*(e for e in files.lock_added(table) if e.ref != unwanted), *new]
            media.check_room(each.file for each in added)
            files.set_added(table, added, keeping=(each.digest for each in own))
    except BadFile as error:
        return JsonResponse({"error": str(error)}, status=400)
    except UnreadableSave as error:
        return JsonResponse({"error": speak(error.message, translation)}, status=400)
    async_to_sync(registry.refresh)(table.key)
    return JsonResponse({})


def _posted(request: HttpRequest) -> files.Added:
    form = _Form(request.POST)
    if not form.is_valid():
        raise BadFile(" ".join(error_texts(form)))
    file, caption = media_uploads.posted(request), form.cleaned_data["caption"]
    if file.type == "image/webp":
        return files.Added("handout", caption, file, token_hex(8))
    kind: Literal["music", "sound"] = "music" if form.cleaned_data["music"] else "sound"
    return files.Added(kind, caption, file, token_hex(8))
