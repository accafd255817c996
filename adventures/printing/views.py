"""The printable pages: an adventure's book, and sheets and cards."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from adventures import library
from adventures.content.store import content_of
from adventures.formats import files
from adventures.formats.errors import BadFile
from adventures.printing.cards import DECKS, FUMBLE_TITLES, SHEETS
from adventures.printing.key import key
from adventures.printing.plan import plan
from tqt.accounts.views import account_of
from tqt.dungeon.checking import check
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules.switches import SWITCHES
from tqt.site.forms import cleaned_or_400

FUMBLES = "fumbles"


class DecksForm(forms.Form):
    deck = forms.MultipleChoiceField(choices=[(id, id) for id in (*DECKS, FUMBLES)], required=False)


@require_safe
def book(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    shown, content = entry.adventure, entry.content(content_of(account))
    try:
        files.refuse_any(check.faults(shown, content))
    except BadFile as fault:
        context = {"entry": entry, "fault": fault}
        return render(request, "adventures/print/draft.html", context, status=409)
    return render(
        request,
        "adventures/print/book.html",
        {
            "entry": entry,
            "adventure": shown,
            "drawn": content,
            "plan": plan(shown, content),
            "key": key(shown, content),
            "wandering": content.sheets.get(shown.wandering),
            "rules_on": [SWITCHES[id] for id in shown.rules_on],
            "rules_off": [SWITCHES[id] for id in shown.rules_off],
        },
    )


@require_safe
def cards(request: HttpRequest) -> HttpResponse:
    return cards_page(request, content_of(account_of(request)))


@require_safe
def adventure_cards(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    return cards_page(request, library.find_or_404(account, adventure).content(content_of(account)))


def cards_page(request: HttpRequest, content: Content) -> HttpResponse:
    ticked = cleaned_or_400(DecksForm(request.GET))["deck"]
    chosen = [id for id in DECKS if id in ticked] if ticked else [SHEETS]
    tables = FUMBLE_TITLES.items() if FUMBLES in ticked else ()
    faces = {id: DECKS[id][1](content) for id in chosen}
    context = {
        "decks": [
            *((id, name, id in chosen) for id, (name, _faces) in DECKS.items()),
            (FUMBLES, _("Fumble tables"), FUMBLES in ticked),
        ],
        "fumbles": [(title, getattr(content, section)) for section, title in tables],
        "drawn": content,
        "sheets": faces.pop(SHEETS, []),
        "cards": [face for deck in faces.values() for face in deck],
    }
    return render(request, "adventures/print/cards.html", context)
