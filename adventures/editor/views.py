"""The library page, the editor's page, and what its scripts ask of the server."""

import json
from dataclasses import asdict

import msgspec
from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from adventures import importers, library
from adventures.content.file_cards import NO_CARDS
from adventures.content.store import content_of
from adventures.editor import media, picture_words, rule_words, schema, sight, words
from adventures.editor.boards import NewForm, classic
from adventures.editor.sentences import sentences
from adventures.formats import files
from adventures.formats.errors import BadFile
from adventures.library import cookbook, tabs
from adventures.library.findings import faults, findings
from adventures.photos import uploads
from adventures.photos import views as photos
from adventures.printing.plan import plan
from tqt.accounts.views import account_of
from tqt.dungeon.checking import check, levels, rule_sizes
from tqt.dungeon.checking.texts import MAX_TITLE
from tqt.dungeon.model.adventure import MAX_MONSTERS, Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fields import OWN_LISTS
from tqt.site.forms import cleaned_or_400
from tqt.site.guards.bodies import MB, takes_upload

MOST_SAVED = 10 * MB


class _SaveQuery(forms.Form):
    edition = forms.IntegerField(min_value=0, max_value=10**9)


class _LookQuery(forms.Form):
    of = forms.CharField(required=False)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return _library_page(request, NewForm(account_of(request)))


def _library_page(request: HttpRequest, form: NewForm) -> HttpResponse:
    account = account_of(request)
    content = content_of(account)
    entries = library.listed(account)
    context = {
        "bundled": [_listed(entry, content) for entry in entries if entry.bundled],
        "own": [_listed(entry, content) for entry in reversed(entries) if not entry.bundled],
        "classic": plan(classic(), content),
        "form": form,
    }
    return render(request, "adventures/editor/library.html", context)


def _listed(entry: library.Entry[Adventure], compendium: Content) -> dict[str, object]:
    adventure, content = entry.adventure, entry.content(compendium)
    return {
        "id": entry.id,
        "bundled": entry.bundled,
        "adventure": adventure,
        "has_cards": bool(entry.file_cards),
        "plan": plan(adventure, content),
        "faults": [] if entry.bundled else faults(adventure, content),
    }


class CopyForm(forms.Form):
    source = forms.CharField(
        error_messages={
            "null_characters_not_allowed": gettext_lazy(
                "That text has a NUL character in it, which cannot be stored."
            )
        }
    )


@takes_upload(importers.MAX_BYTES)
@require_POST
def new(request: HttpRequest) -> HttpResponse:
    """From a board, an adventure in the library or the cookbook, or a tab's unsaved work."""
    account = account_of(request)
    form, cards = NewForm(account, request.POST), NO_CARDS
    try:
        if "source" in request.POST:
            source = library.find_or_404(account, cleaned_or_400(CopyForm(request.POST))["source"])
            adventure, cards = _copy(source.adventure), source.file_cards
        elif "example" in request.POST:
            entry = library.add_draft(account, cookbook.copy_or_404(request.POST["example"]))
            return redirect(f"{reverse('adventure-edit', args=[entry.id])}#example")
        elif work := request.FILES.get("work"):
            adventure = _copy(files.read(work.read().decode(errors="replace")))
        elif form.is_valid():
            adventure = form.adventure()
        else:
            return _library_page(request, form)
        return redirect("adventure-edit", library.add_draft(account, adventure, cards).id)
    except BadFile as error:
        messages.error(request, str(error))
        return redirect("library")


def _body(request: HttpRequest) -> bytes:
    """Read as a stream, since `request.body` is held to the limit of an ordinary form."""
    body = request.read(MOST_SAVED + 1)
    if len(body) > MOST_SAVED:
        raise BadFile(_too_large())
    return body


def _too_large() -> str:
    return _("The adventure is larger than the limit of %s MB.") % (MOST_SAVED // MB)


def _copy(adventure: Adventure) -> Adventure:
    return replace(adventure, title=(_("%s (copy)") % _(adventure.title))[:MAX_TITLE])


@takes_upload(MOST_SAVED)
@never_cache
def edit(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    if request.method != "POST" and any(entry.id == adventure for entry in library.bundled()):
        # Only its copies can be edited.
        return redirect(f"{reverse('library')}#book-{adventure}")
    stored = tabs.stored_for(request, library.TSEUQUEST, adventure)
    if request.method == "POST":
        return _save(request, adventure)
    cards, current = library.cards_of(account, adventure), files.read(stored.source)
    content = library.content_with(cards, content_of(account))
    data = {
        "adventure": json.loads(files.write(current)),
        "edition": stored.edition,
        "key": stored.key,
        "hasCards": bool(cards),
        "photos": photos.listed(stored),
        "media": media.described(),
        **_checked(current, content),
        "schema": schema.describe(content),
        "limits": _limits(content),
        "words": words.PAGE | rule_words.FORMS | picture_words.PAGE | {"tooLarge": _too_large()},
    }
    context = {"id": adventure, "adventure": current, "data": data, "tools": words.TOOLS}
    context |= {"drawn": content, "accepted": uploads.ACCEPTED}
    return render(request, "adventures/editor/edit.html", context)


def _limits(content: Content) -> dict[str, object]:
    """What a paste must heed. Nobody can stand on the furniture that is `solid`."""
    solid = [id for id, prop in content.props.items() if not prop.passable]
    return {
        "pieces": check.MAX_PIECES,
        "monsters": MAX_MONSTERS,
        "parts": rule_sizes.MAX_TERMS,
        "areaSquares": rule_sizes.MAX_AREA_SQUARES,
        "lists": dict.fromkeys(OWN_LISTS.values(), rule_sizes.MAX_NAMED) | levels.LIMITS,
        "solid": solid,
        "pictureBytes": importers.MAX_BYTES,
    }


def _save(request: HttpRequest, id: str) -> HttpResponse:
    """The body is the adventure file, and `edition` is the one that it was made from."""
    account, query = account_of(request), _SaveQuery(request.GET)
    if not query.is_valid():
        return JsonResponse({"error": _("The save does not name its edition.")}, status=400)
    try:
        adventure = files.read(_body(request).decode(errors="replace"))
        edition = library.change(account, id, adventure, query.cleaned_data["edition"])
    except BadFile as error:
        return JsonResponse({"error": str(error)}, status=400)
    if edition is None:
        return JsonResponse({}, status=409)
    content = library.content_with(library.cards_of(account, id), content_of(account))
    return JsonResponse({"edition": edition, **_checked(adventure, content)})


def _checked(adventure: Adventure, content: Content) -> dict[str, object]:
    found = [asdict(each) for each in findings(adventure, content)]
    return {"findings": found, "sentences": sentences(adventure, content)}


@takes_upload(MOST_SAVED)
@require_POST
def look(request: HttpRequest) -> HttpResponse:
    try:
        asked = msgspec.json.decode(_body(request), type=sight.Look)
        files.refuse_any(check.sizes(asked.adventure))
    except (msgspec.DecodeError, BadFile) as error:
        return JsonResponse({"error": str(error)}, status=400)
    account = account_of(request)
    cards = library.cards_of(account, cleaned_or_400(_LookQuery(request.GET))["of"])
    content = library.content_with(cards, content_of(account))
    return JsonResponse({"revealed": sight.revealed_by(asked, content)})


@require_safe
@never_cache
def export(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    text = library.export(account, entry.adventure, entry.file_cards)
    name = slugify(entry.adventure.title)[:60] or adventure
    response = HttpResponse(text, content_type="application/json; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{name}.json") or ""
    return response
