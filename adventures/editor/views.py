"""The library page, the editor's page, and what its scripts ask of the server."""

import json
import re
from dataclasses import asdict

import msgspec
from django.contrib import messages
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from adventures import files, library
from adventures.compendium.brought import Brought
from adventures.compendium.shelf import content_of
from adventures.editor import schema, sight, words
from adventures.editor.boards import NewForm, classic
from adventures.editor.findings import faults, findings
from adventures.errors import BadFile
from adventures.plan import plan
from tqt.accounts.views import account_of
from tqt.dungeon import check
from tqt.dungeon.adventure import Adventure
from tqt.dungeon.content import Content
from tqt.guards.bodies import takes_upload


@require_safe
def shelf(request: HttpRequest) -> HttpResponse:
    return _library_page(request, NewForm(label_suffix=""))


def _library_page(request: HttpRequest, form: NewForm) -> HttpResponse:
    account = account_of(request)
    content = content_of(account)
    entries = library.entries(account)
    context = {
        "bundled": [_book(entry, content) for entry in entries if entry.bundled],
        "own": [_book(entry, content) for entry in reversed(entries) if not entry.bundled],
        "classic": plan(classic(), content),
        "form": form,
    }
    return render(request, "adventures/editor/library.html", context)


def _book(entry: library.Entry[Adventure], compendium: Content) -> dict[str, object]:
    adventure, content = entry.adventure, entry.content(compendium)
    return {
        "id": entry.id,
        "bundled": entry.bundled,
        "adventure": adventure,
        "has_cards": bool(entry.brought),
        "plan": plan(adventure, content),
        "faults": [] if entry.bundled else faults(adventure, content),
    }


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    """From a board, from an adventure in the library, or from a tab's unsaved work."""
    account, form = account_of(request), NewForm(request.POST, label_suffix="")
    cards = _cards_asked(request)
    try:
        if "source" in request.POST:
            source = library.find_or_404(account, request.POST["source"])
            adventure, cards = _copy(source.adventure), source.brought
        elif "work" in request.POST:
            adventure = _copy(files.read(request.POST["work"]))
        elif form.is_valid():
            adventure = form.adventure()
        else:
            return _library_page(request, form)
        return redirect("adventure-edit", library.add_draft(account, adventure, cards).id)
    except BadFile as error:
        messages.error(request, str(error))
        return redirect("library")


def _cards_asked(request: HttpRequest) -> Brought:
    """Those that came with the adventure whose editor is asking."""
    return library.cards_of(account_of(request), request.GET.get("of", ""))


def _copy(adventure: Adventure) -> Adventure:
    return replace(adventure, title=(_("%s (copy)") % _(adventure.title))[: check.MAX_TITLE])


# So that a save which is too long reaches the view, and gets an answer that the editor can show.
@takes_upload(10_000_000)
@never_cache
def edit(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    if request.method != "POST" and any(entry.id == adventure for entry in library.bundled()):
        # Only its copies can be edited.
        return redirect(f"{reverse('library')}#book-{adventure}")
    stored = get_object_or_404(library.rows(account, library.TSEUQUEST), slug=adventure)
    if request.method == "POST":
        return _save(request, adventure)
    content = library.content_with(library.cards_of(account, adventure), content_of(account))
    current = files.read(stored.source)
    data = {
        "adventure": json.loads(files.write(current)),
        "edition": stored.edition,
        # An id can be used again, after a delete or on another install.
        "key": f"{stored.pk}-{stored.created.timestamp():.0f}",
        "findings": [asdict(each) for each in findings(current, content)],
        "schema": schema.describe(content),
        "words": words.PAGE,
    }
    context = {"id": adventure, "adventure": current, "data": data, "tools": words.TOOLS}
    return render(request, "adventures/editor/edit.html", context | {"drawn": content})


def _save(request: HttpRequest, id: str) -> HttpResponse:
    """The body is the adventure file, and `edition` is the one that it was made from."""
    account, seen = account_of(request), request.GET.get("edition", "")
    if not re.fullmatch(r"[0-9]{1,9}", seen):
        return JsonResponse({"error": _("The save does not name its edition.")}, status=400)
    try:
        adventure = files.read(request.body.decode(errors="replace"))
        edition = library.change(account, id, adventure, int(seen))
    except BadFile as error:
        return JsonResponse({"error": str(error)}, status=400)
    except RequestDataTooBig:
        return JsonResponse({"error": _("The adventure has too much text to store.")}, status=400)
    if edition is None:
        return JsonResponse({}, status=409)
    content = library.content_with(library.cards_of(account, id), content_of(account))
    found = [asdict(each) for each in findings(adventure, content)]
    return JsonResponse({"edition": edition, "findings": found})


@require_POST
def look(request: HttpRequest) -> HttpResponse:
    try:
        asked = msgspec.json.decode(request.body, type=sight.Look)
        files.refuse_any(check.sizes(asked.adventure))
    except (msgspec.DecodeError, BadFile) as error:
        return JsonResponse({"error": str(error)}, status=400)
    content = library.content_with(_cards_asked(request), content_of(account_of(request)))
    return JsonResponse({"revealed": sight.revealed_by(asked, content)})


@require_safe
@never_cache
def export(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    text = library.export(account, entry.adventure, entry.brought)
    name = slugify(entry.adventure.title)[:60] or adventure
    response = HttpResponse(text, content_type="application/json; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.json") or ""
    return response
