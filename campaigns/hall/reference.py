"""The quick reference, as a page or as the panel that a table's screens fetch."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tqt.dungeon import content
from tqt.dungeon.reference import CHAPTERS


@login_not_required
@require_safe
def reference(request: HttpRequest) -> HttpResponse:
    """Public, since phones have no account. It holds nothing of any table."""
    cards = content.bundled()
    chapters = [
        (chapter, [(e, getattr(cards, e.table) if e.table else {}) for e in chapter.entries])
        for chapter in CHAPTERS
    ]
    template = "dungeon/reference/book.html" if "panel" in request.GET else "campaigns/rules.html"
    return render(request, template, {"chapters": chapters})
