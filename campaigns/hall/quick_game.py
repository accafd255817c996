"""A game outside any campaign: choosing its rules and opening its table, or a play-test."""

from datetime import timedelta

from asgiref.sync import async_to_sync
from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from adventures import library
from adventures.compendium import shortages
from adventures.library.findings import faults
from campaigns.pages.switch_form import SwitchForm
from campaigns.services import preferences, saved_maps
from campaigns.services.scenarios import give_files, scenario_for
from tqt.accounts.views import account_of
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.rules import switches
from tqt.engine.commands import Command
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER
from tqt.site.forms import posted
from tqt.tables.live import registry
from tqt.tables.models import Table
from tqt.tables.storage import history

PLAYTEST_PAUSE = timedelta(hours=12)
"""A play-test whose last move is older than this is not being played."""


class QuickGameForm(SwitchForm):
    automatic = forms.BooleanField(required=False)


def play(request: HttpRequest, adventure: str) -> HttpResponse:
    """A bare POST starts at once, by the Basic Rules."""
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    content = entry.content(preferences.content_for(account))
    if refusal := _refuse_unplayable(request, entry, content):
        return refusal
    form = QuickGameForm(posted(request), switches.DEFAULT)
    if not form.is_valid():
        context = {"form": form, "entry": entry, "shortages": shortages.of(content)}
        return render(request, "campaigns/play.html", context)
    scenario = scenario_for(account, entry.adventure, content, form.cleaned_data["switches"])
    title, automatic = entry.adventure.title, form.cleaned_data["automatic"]
    with transaction.atomic():
        table = history.open_table(account, entry.game, title, scenario, automatic=automatic)
        give_files(table, entry.adventure)
        saved_maps.note_source(table, entry)
    return redirect("table", table.key)


@require_POST
def playtest(request: HttpRequest, adventure: str) -> HttpResponse:
    """Straight onto the board. It replaces the earlier play-tests that nobody is playing."""
    account = account_of(request)
    entry = library.find_or_404(account, adventure)
    content = entry.content(preferences.content_for(account))
    if refusal := _refuse_unplayable(request, entry, content):
        return refusal
    earlier = list(account.tables.filter(playtest=entry.id, devices=None, leases=None))
    scenario = scenario_for(account, entry.adventure, content, switches.DEFAULT)
    with transaction.atomic():
        title = _("Play-test: %s") % _(entry.adventure.title)
        table = history.open_table(account, entry.game, title, scenario)
        give_files(table, entry.adventure)
        saved_maps.note_source(table, entry)
        table.playtest = entry.id
        table.save(update_fields=["playtest"])
        start = _begin(table, content.default_party)
    for each in earlier:
        if _is_abandoned(each, start):
            async_to_sync(registry.delete_table)(each)
    return redirect("table", table.key)


def _is_abandoned(table: Table, start: history.Position) -> bool:
    """No screen shows it, and it has got no further than `start` or has long been left alone."""
    if async_to_sync(registry.in_memory)(table.key):
        return False
    last = history.latest(table)
    return last.undo == start.undo or last.row.created < timezone.now() - PLAYTEST_PAUSE


def _refuse_unplayable(
    request: HttpRequest, entry: library.Entry[Adventure], content: Content
) -> HttpResponse | None:
    if found := faults(entry.adventure, content):
        context = {"entry": entry, "faults": found}
        return render(request, "campaigns/draft.html", context, status=409)
    return shortages.refusal(request, content)


def _begin(table: Table, party: tuple[str, ...]) -> history.Position:
    """With ordinary commands, so that Undo leads back to choosing the party."""
    position = history.latest(table)
    match = Match.load(TseuQuesT.load(bytes(table.scenario)), bytes(position.row.snapshot))
    for verb, subject in (*(("join", kind) for kind in party), ("begin", ""), ("deal", "")):
        for offer in match.offers(GAME_MASTER):
            if (offer.verb, offer.subject) == (verb, subject) and not offer.barred:
                step = match.submit(GAME_MASTER, Command(verb, subject, match.stamp(offer.seat)))
                match, position = step.match, history.append(position, step)
                break
    return position
