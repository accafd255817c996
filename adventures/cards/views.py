"""The Quest Cards editor. Its pages post `live` as they are typed in, and get a fragment back."""

from typing import Any

from django import forms
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from msgspec.structs import replace

from adventures import library
from adventures.cards import mixing, shapes
from adventures.cards.card_form import CardForm
from adventures.cards.quest_form import QuestForm, objections
from adventures.cards.summary import Summary, plan
from adventures.formats import quest_files
from adventures.library import quests, tabs
from adventures.models import StoredAdventure
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.questcards import check
from tqt.questcards.cards import Card
from tqt.questcards.quest import VERSION, Quest
from tqt.site.forms import cleaned_or_400, error_texts, posted


class ButtonForm(forms.Form):
    """What the editor's pages send besides the adventure or the card."""

    source = forms.CharField(required=False)
    do = forms.CharField(required=False)
    stamp = forms.CharField(required=False)
    live = forms.BooleanField(required=False)
    delete = forms.BooleanField(required=False)


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    """Afresh, or as a copy of `source`."""
    account = account_of(request)
    if source := _buttons(request)["source"]:
        quest = _find(account, source).adventure
        quest = replace(quest, title=(_("Copy of %s") % _(quest.title))[: check.MAX_TITLE])
    else:
        quest = Quest(
            format="tqt-questcards",
            version=VERSION,
            title=_("My adventure"),
            map=shapes.draw("square", shapes.USUAL_SIZE),
            goal="points",
            rewards=((3, 12), (5, 13), (10, 14)),
            cards={},
            deck=(),
        )
    return redirect("quest-edit", quests.add(account, quest).id)


@never_cache
def edit(request: HttpRequest, quest: str) -> HttpResponse:
    account, id = account_of(request), quest
    if request.method != "POST":
        stored, draft, offered = _open(request, id)
        form = QuestForm(draft, offered, None)
        return _editor(request, stored, offered, form, _verdict(draft, form, form.stamp))
    sent = _buttons(request)
    button, _colon, what = sent["do"].partition(":")
    with transaction.atomic():
        stored, before, offered = _open(request, id)
        form, stamp = QuestForm(before, offered, request.POST), sent["stamp"]
        draft = form.edited()
        overtaken = stamp != form.stamp and draft != before and button != "overwrite"
        if not form.errors and button == "shape" and what in shapes.SHAPES:
            rows = shapes.draw(what, form.cleaned_data["size"], far_side=draft.goal == "return")
            draft = replace(draft, map=rows)
        elif not form.errors and button == "fill":
            filled = mixing.filled(draft, offered)
            draft = draft if any(check.malformed(filled)) else filled
        if not overtaken:
            quests.change(account, id, draft)
            stamp = QuestForm(draft, offered, request.POST).stamp
    verdict = _verdict(draft, form, stamp) | {"id": id, "overtaken": overtaken}
    if sent["live"]:
        return render(request, "adventures/cards/verdict.html", verdict)
    if form.errors or overtaken:
        return _editor(request, stored, offered, form, verdict)
    if button == "play" and not quest_files.lacks(draft):
        return HttpResponseRedirect(reverse("cards-play", args=[id]), preserve_request=True)
    return redirect(_after(id, button, what))


@never_cache
def card(request: HttpRequest, quest: str, key: str = "") -> HttpResponse:
    """Writes a card of this adventure. The same card in another is not touched."""
    account, id, sent = account_of(request), quest, _buttons(request)
    with transaction.atomic():
        stored, draft, offered = _open(request, id)
        old = next((each for each in offered if mixing.key(each) == key), None)
        shown = old or Card("", "creature", morale=2, level=1)
        copies = mixing.counts(draft)[shown] if shown in draft.cards.values() else 1
        form, changed = CardForm(shown, copies, posted(request)), None
        if sent["delete"]:
            changed = mixing.without(draft, shown)
        elif form.is_valid() and not sent["live"]:
            changed = mixing.written(draft, form.card(), form.cleaned_data["copies"], old)
            for problem in objections(check.malformed(changed)):
                form.add_error(None, problem)
                changed = None
        if changed:
            quests.change(account, id, changed)
            return redirect(_after(id, "fill"))
    context = {
        "id": id,
        "key": stored.key,
        "quest": draft,
        "form": form,
        "card": form.card() if form.is_bound else shown,
        "errors": error_texts(form),
        "is_own": old in draft.cards.values(),
    }
    page = "preview" if sent["live"] else "card"
    return render(request, f"adventures/cards/{page}.html", context)


@require_safe
@never_cache
def export(request: HttpRequest, quest: str) -> HttpResponse:
    adventure = _find(account_of(request), quest).adventure
    name = f"{slugify(adventure.title, allow_unicode=True) or quest}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(
        quest_files.write(adventure), content_type="application/json", headers=headers
    )


@require_POST
def delete(request: HttpRequest, quest: str) -> HttpResponse:
    tabs.stored_for(request, library.QUEST_CARDS, quest).delete()
    return redirect("cards")


def _buttons(request: HttpRequest) -> dict[str, Any]:
    return cleaned_or_400(ButtonForm(request.POST))


def _find(account: Account, id: str) -> library.Entry[Quest]:
    if entry := quests.find(account, id):
        return entry
    raise Http404


def _open(request: HttpRequest, id: str) -> tuple[StoredAdventure, Quest, dict[Card, str]]:
    stored = tabs.stored_for(request, library.QUEST_CARDS, id)
    quest = quest_files.read(stored.source)
    others = (each.adventure for each in quests.entries(account_of(request)))
    return stored, quest, mixing.catalogue(quest, others)


def _after(id: str, button: str, what: str = "") -> str:
    if button == "card":
        key = slugify(what)
        return reverse("quest-card", args=[id, key]) if key else reverse("quest-write", args=[id])
    if button == "export":
        return reverse("quest-export", args=[id])
    if button == "lab":
        return reverse("lab", args=[id])
    if button == "done":
        return reverse("cards")
    return reverse("quest-edit", args=[id]) + {"shape": "#board", "fill": "#mix"}.get(button, "")


def _verdict(draft: Quest, form: QuestForm, stamp: str) -> dict[str, object]:
    return {"summary": Summary(draft), "errors": error_texts(form), "stamp": stamp}


def _editor(
    request: HttpRequest,
    stored: StoredAdventure,
    offered: dict[Card, str],
    form: QuestForm,
    verdict: dict[str, object],
) -> HttpResponse:
    piles: dict[str, list[Any]] = {"": []}
    for name, each in form.cards.items():
        piles.setdefault(offered[each], []).append((each, mixing.key(each), form[name]))
    context = {
        **verdict,
        "id": stored.slug,
        "key": stored.key,
        "form": form,
        "piles": list(piles.items()),
        "has_own_cards": bool(piles[""]),
        "shapes": [
            (shape, name, plan(shapes.draw(shape, 6))) for shape, name in shapes.SHAPES.items()
        ],
    }
    return render(request, "adventures/cards/edit.html", context)
