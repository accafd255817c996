"""The page from which Quest Cards is played."""

from collections.abc import Collection, Iterator
from typing import Any

from django import forms
from django.db.models import F, Max
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from adventures import library
from adventures.cards.summary import Summary
from adventures.library import quests
from campaigns.cards import kept_characters, starting
from campaigns.services.chronicle import Refused
from tqt.accounts.models import Account
from tqt.accounts.views import account_of
from tqt.questcards import content
from tqt.questcards.state import Veteran
from tqt.questcards.switches import SWITCHES
from tqt.questcards.wording import aid_text, item_text
from tqt.site.forms import ListField, cleaned_or_400


class PlayForm(forms.Form):
    switches = ListField(forms.CharField())
    as_before = forms.BooleanField(required=False)
    """Posted by a page that shows no switches, to play with those of the last game."""


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    return _page(request, starting.last_switches(account_of(request)))


@require_POST
def play(request: HttpRequest, adventure: str) -> HttpResponse:
    account = account_of(request)
    entry = quests.find(account, adventure)
    if entry is None:
        raise Http404
    sent = cleaned_or_400(PlayForm(request.POST))
    switches = starting.last_switches(account) if sent["as_before"] else sent["switches"]
    try:
        return redirect("table", starting.start(account, entry.adventure, switches).key)
    except Refused as refusal:
        return _page(request, switches, str(refusal))


@require_POST
def afresh(request: HttpRequest, character: str) -> HttpResponse:
    if character not in content.bundled().characters:
        raise Http404
    kept_characters.start_afresh(account_of(request), character)
    return redirect(reverse("cards") + "#characters")


def _page(request: HttpRequest, chosen: Collection[str], error: str = "") -> HttpResponse:
    account = account_of(request)
    # First, as it brings the tables' bookmarks up to date.
    characters = list(_characters(account))
    tables = account.tables.filter(game=library.QUEST_CARDS).defer("scenario")
    context = {
        "error": error,
        "adventures": [(entry, Summary(entry.adventure)) for entry in quests.entries(account)],
        "switches": list(_switches(chosen)),
        "characters": characters,
        "tables": tables.annotate(played=Max("revisions__created"), phase=F("bookmark__phase"))
        .exclude(bookmark__phase="ended")
        .order_by("-played"),
    }
    return render(request, "questcards/lobby/home.html", context, status=400 if error else 200)


def _switches(chosen: Collection[str]) -> Iterator[dict[str, Any]]:
    for id, switch in SWITCHES.items():
        rivals = {
            other: _(rival.rule.name)
            for other, rival in SWITCHES.items()
            if other in switch.rule.excludes or id in rival.rule.excludes
        }
        words = {"name": _(switch.rule.name), "about": _(switch.about)}
        yield {"id": id, "kind": switch.kind, "on": id in chosen, "rivals": rivals, **words}


def _characters(account: Account) -> Iterator[dict[str, Any]]:
    box, kept = content.bundled(), kept_characters.kept(account)
    for id in sorted(box.characters, key=lambda id: id not in kept):
        character, past = box.characters[id], kept.get(id, Veteran())
        levels = {character.skill: past.level, past.secondary: past.secondary_level}
        skills = [(box.skills[skill], level) for skill, level in levels.items() if level]
        yield {
            "id": id,
            "name": _(character.name),
            "is_veteran": id in kept,
            "skills": [
                (_(skill.name), level, [aid_text(aid) for aid in skill.levels[level - 1]])
                for skill, level in skills
            ],
            "items": [(box.items[item], item_text(box.items[item])) for item in past.items],
        }
