"""What the buttons of a campaign's pages do. Each posts its action's name to the page it is on."""

from collections.abc import Callable
from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns.models import Deal
from campaigns.pages.viewer import Viewer
from campaigns.services import (
    choosing,
    departure,
    diagram,
    market,
    players,
    preparation,
    roster,
    seats,
    settling,
    training,
)
from campaigns.services.chronicle import Refused, writing
from campaigns.services.goals import variables
from campaigns.services.journal import personas
from tqt.site.forms import ListField, error_texts
from tqt.tables.personas import PARTS, Part

NAME_FIELD = "deed"
"""Holds the action's name. Pages left open across an upgrade post it, so it never changes."""

_LARGEST = 999_999_999
TEXT = forms.CharField(required=False)
NAME = forms.CharField(required=False, strip=False)
TEXTS = ListField(TEXT)
TICK = forms.BooleanField(required=False)
NUMBER = forms.IntegerField(min_value=-_LARGEST, max_value=_LARGEST)
NUMBER_OR_NONE = forms.IntegerField(min_value=-_LARGEST, max_value=_LARGEST, required=False)
NUMBERS = ListField(NUMBER, split=True)

Handler = Callable[..., HttpResponse | None]
Ids = tuple[int, ...]


class Action(NamedTuple):
    form: type[forms.Form]
    handler: Handler
    for_players: bool


ACTIONS: dict[str, Action] = {}


def action(*, for_players: bool = False, **fields: forms.Field) -> Callable[[Handler], Handler]:
    """Register a function under its name. It gets the viewer, and the cleaned `fields`."""

    def register(handler: Handler) -> Handler:
        form = type("ActionForm", (forms.Form,), dict(fields))
        ACTIONS[handler.__name__] = Action(form, handler, for_players)
        return handler

    return register


def run(viewer: Viewer) -> HttpResponse | None:
    """Carry out the posted action. Returns where to go next, if that is another page."""
    found = ACTIONS.get(viewer.request.POST.get(NAME_FIELD, ""))
    if found is None or (viewer.player and not found.for_players):
        raise Refused(_("That is not something that you can do here."))
    form = found.form(viewer.request.POST)
    if not form.is_valid():
        raise Refused(" ".join(error_texts(form)))
    return found.handler(viewer, **form.cleaned_data)


@action(joins=TEXT, leaves=TEXT, for_players=True)
def swap(viewer: Viewer, joins: str, leaves: str) -> None:
    roster.swap(viewer.campaign, joins, leaves, viewer.player)


@action(who=TEXT, carried=NUMBERS, for_players=True)
def pack(viewer: Viewer, who: str, carried: Ids) -> None:
    preparation.pack(viewer.campaign, who, carried, viewer.player)


@action(who=TEXT, seen=NUMBERS)
def approve(viewer: Viewer, who: str, seen: Ids) -> None:
    preparation.approve(viewer.campaign, who, seen)


@action(who=TEXT, drinks=TICK, for_players=True)
def dose(viewer: Viewer, who: str, drinks: bool) -> None:
    preparation.dose(viewer.campaign, who, drinks=drinks, player=viewer.player)


@action(who=TEXT, face=TEXT, for_players=True)
def test(viewer: Viewer, who: str, face: str) -> None:
    preparation.take_test(viewer.campaign, who, face, viewer.player)


@action(who=TEXT)
def retest(viewer: Viewer, who: str) -> None:
    preparation.withdraw_test(viewer.campaign, who)


@action(chapter=NUMBERS)
def offer(viewer: Viewer, chapter: Ids) -> None:
    choosing.offer(viewer.campaign, chapter)


@action(chapter=NUMBER, for_players=True)
def vote(viewer: Viewer, chapter: int) -> None:
    if not viewer.player:
        raise Refused(_("The Warlock has no vote, only the last word."))
    choosing.vote(viewer.player, chapter)


@action(chapter=NUMBER, overrule=TICK)
def choose(viewer: Viewer, chapter: int, overrule: bool) -> HttpResponse | None:
    choosing.choose(viewer.campaign, chapter, overrule=overrule)
    return redirect(viewer.url("next")) if overrule else None


@action(chapter=NUMBER)
def erase(viewer: Viewer, chapter: int) -> HttpResponse:
    diagram.remove(viewer.campaign, chapter)
    return redirect(viewer.url())


@action(name_of=NAME, value=NUMBER, shown=TICK)
def remember(viewer: Viewer, name_of: str, value: int, shown: bool) -> None:
    variables.correct(viewer.campaign, name_of, value, shown=shown)
    messages.success(viewer.request, _("The campaign remembers it."))


@action(name_of=NAME)
def forget_variable(viewer: Viewer, name_of: str) -> None:
    variables.forget(viewer.campaign, name_of)


@action(title=TEXT)
def name_next(viewer: Viewer, title: str) -> None:
    choosing.add_and_choose(viewer.campaign, title)


@action(paper=TICK, book=TICK, title=TEXT)
def set_out(viewer: Viewer, paper: bool, book: bool, title: str) -> HttpResponse:
    """`title` is one that was typed under "Where to?" and never sent by its own button."""
    with writing(viewer.campaign):
        if title:
            choosing.add_and_choose(viewer.campaign, title)
        outing = departure.set_out(viewer.campaign, on_paper=paper, from_book=book)
    return redirect("table", outing.table.key) if outing.table else redirect(viewer.url())


@action(number=NUMBER)
def open_table(viewer: Viewer, number: int) -> HttpResponse:
    return redirect("table", departure.open_book_table(viewer.campaign, number).key)


@action(number=NUMBER)
def call_off(viewer: Viewer, number: int) -> None:
    departure.call_off(viewer.campaign, number)
    messages.success(viewer.request, _("The party is home again, as it set out."))


@action(number=NUMBER)
def take_back(viewer: Viewer, number: int) -> HttpResponse:
    settling.reverse(viewer.campaign, number)
    messages.success(viewer.request, _("The summary is taken back. Change it and settle it again."))
    return redirect(viewer.url("summary"))


@action(who=TEXT, skill=TEXT, for_players=True)
def learn(viewer: Viewer, who: str, skill: str) -> None:
    training.pick(viewer.campaign, who, skill, viewer.player)


@action(who=TEXT, skill=TEXT)
def forget(viewer: Viewer, who: str, skill: str) -> None:
    training.forget(viewer.campaign, who, skill)


@action(who=TEXT, gives=TEXTS, gets=TEXTS, gold=NUMBER, for_players=True)
def deal(
    viewer: Viewer, who: str, gives: tuple[str, ...], gets: tuple[str, ...], gold: int
) -> None:
    propose(viewer, who, market.Terms(gives, gets, gold))


@action(who=TEXT, service=TEXT, subject=TEXT, gold=NUMBER, for_players=True)
def service(viewer: Viewer, who: str, service: str, subject: str, gold: int) -> None:
    propose(viewer, who, market.Terms(gold=gold, service=service, subject=subject))


@action(deal=NUMBER, agree=TICK, for_players=True)
def answer(viewer: Viewer, deal: int, agree: bool) -> None:
    _announce(viewer, market.answer(viewer.campaign, deal, agree=agree, player=viewer.player))


def propose(viewer: Viewer, who: str, terms: market.Terms) -> None:
    _announce(viewer, market.propose(viewer.campaign, who, terms, viewer.nonce, viewer.player))


def _announce(viewer: Viewer, made: Deal) -> None:
    done = made.state == Deal.State.DONE
    messages.success(viewer.request, _("It is a deal.") if done else made.get_state_display())


@action(open=TICK, approval=TICK)
def market_rules(viewer: Viewer, open: bool, approval: bool) -> None:
    campaign = viewer.campaign
    with writing(campaign):
        campaign.market_open, campaign.approval = open, approval
        campaign.save()


@action(name=TEXT, who=TEXT)
def add_player(viewer: Viewer, name: str, who: str) -> None:
    players.add(viewer.campaign, name, who)


@action(who=TEXT, to=NUMBER_OR_NONE)
def assign(viewer: Viewer, who: str, to: int | None) -> None:
    players.assign(viewer.campaign, who, to)


@action(whose=NUMBER)
def revoke(viewer: Viewer, whose: int) -> None:
    players.revoke(viewer.campaign, whose)
    messages.success(viewer.request, _("The old link no longer works. This is the new one."))


@action(whose=NUMBER)
def remove_player(viewer: Viewer, whose: int) -> None:
    players.remove(viewer.campaign, whose)


@action(who=TEXT, part=forms.ChoiceField(choices=[(part, part) for part in PARTS]))
def veto(viewer: Viewer, who: str, part: Part) -> None:
    personas.veto(viewer.campaign, who, part)


@action(who=TEXT, for_players=True)
def accept_veto(viewer: Viewer, who: str) -> None:
    if who not in [each.kind for each in viewer.mine]:
        raise Refused(_("That seat is not yours."))
    personas.acknowledge(viewer.campaign, who)


@action(for_players=True)
def sit_down(viewer: Viewer) -> HttpResponse:
    """Take a player to the table with their adventurers, so that they need no code."""
    table, player = viewer.under_way and viewer.under_way.table, viewer.player
    if not (table and player):
        raise Refused(_("No table is laid just now."))
    response = redirect("table-phone", table.key)
    seats.sit_down(table, player, viewer.request.COOKIES, response)
    return response
