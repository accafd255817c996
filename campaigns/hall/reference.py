"""The quick reference, as a page or as the panel that a table's screens fetch."""

from contextlib import suppress

from django.contrib.auth.decorators import login_not_required
from django.core.validators import slug_re
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec.structs import replace

from adventures import library
from adventures.content import store
from tqt.dungeon.content import bundled
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.model.content import Content
from tqt.dungeon.reference import CHAPTERS
from tqt.engine.saves import UnreadableSave
from tqt.tables.access import admit


@login_not_required
@require_safe
@never_cache
def reference(request: HttpRequest) -> HttpResponse:
    """Public, since phones have no account. Of a table it holds only the fumble tables."""
    played = _played_with(request)
    cards = replace(bundled(), **{table: getattr(played, table) for table in store.FUMBLES})
    chapters = [
        (chapter, [(e, getattr(cards, e.table) if e.table else {}) for e in chapter.entries])
        for chapter in CHAPTERS
    ]
    template = "dungeon/reference/book.html" if "panel" in request.GET else "campaigns/rules.html"
    return render(request, template, {"chapters": chapters})


def _played_with(request: HttpRequest) -> Content:
    """The cards of the table that is named, if the reader is at it, or else the reader's own."""
    key = request.GET.get("table", "")
    access = admit(key, "tv", request.user.pk, request.COOKIES) if slug_re.match(key) else None
    if access and access.table.game == library.TSEUQUEST:
        with suppress(UnreadableSave):
            return TseuQuesT.load(bytes(access.table.scenario)).scenario.content
    return store.content_of(request.user.pk) if request.user.pk else bundled()
