"""What the buttons of a campaign's pages do. Each posts its deed's name to the page it is on."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaigns.models import Deal
from campaigns.pages.visits import Visit
from campaigns.services import (
    choosing,
    departure,
    diagram,
    market,
    muster,
    players,
    roster,
    seats,
    settling,
    training,
)
from campaigns.services.chronicle import Refused, writing


class Asked:
    def __init__(self, data: QueryDict) -> None:
        self._data = data

    def __getitem__(self, name: str) -> str:
        return str(self._data.get(name, "")).replace("\0", "")

    def many(self, name: str) -> tuple[str, ...]:
        return tuple(filter(None, self._data.getlist(name)))

    def number(self, name: str) -> int:
        return _whole(self[name])

    def numbers(self, name: str) -> list[int]:
        return [_whole(part) for text in self.many(name) for part in text.split()]


def _whole(text: str) -> int:
    if not (text.removeprefix("-").isdecimal() and len(text) < 10):
        raise Refused(_("“%s” is not a whole number of up to nine digits.") % text[:20])
    return int(text)


Deed = Callable[[Visit, Asked], HttpResponse | None]
_DEEDS: dict[str, tuple[Deed, bool]] = {}


def carry_out(visit: Visit) -> HttpResponse | None:
    """Returns where to go next, if that is another page."""
    asked = Asked(visit.request.POST)
    deed, for_players = _DEEDS.get(asked["deed"], (None, False))
    if deed is None or (visit.player and not for_players):
        raise Refused(_("That is not something that you can do here."))
    return deed(visit, asked)


def _warlock(deed: Deed) -> Deed:
    _DEEDS[deed.__name__] = deed, False
    return deed


def _anybody(deed: Deed) -> Deed:
    _DEEDS[deed.__name__] = deed, True
    return deed


@_anybody
def swap(visit: Visit, asked: Asked) -> None:
    roster.swap(visit.campaign, asked["joins"], asked["leaves"], visit.player)


@_anybody
def pack(visit: Visit, asked: Asked) -> None:
    muster.pack(visit.campaign, asked["who"], asked.numbers("carried"), visit.player)


@_warlock
def approve(visit: Visit, asked: Asked) -> None:
    muster.approve(visit.campaign, asked["who"], asked.numbers("seen"))


@_anybody
def dose(visit: Visit, asked: Asked) -> None:
    muster.dose(visit.campaign, asked["who"], drinks=bool(asked["drinks"]), player=visit.player)


@_anybody
def test(visit: Visit, asked: Asked) -> None:
    muster.take_test(visit.campaign, asked["who"], asked["face"], visit.player)


@_warlock
def retest(visit: Visit, asked: Asked) -> None:
    muster.withdraw_test(visit.campaign, asked["who"])


@_warlock
def offer(visit: Visit, asked: Asked) -> None:
    choosing.offer(visit.campaign, asked.numbers("chapter"))


@_anybody
def vote(visit: Visit, asked: Asked) -> None:
    if not visit.player:
        raise Refused(_("The Warlock has no vote, only the last word."))
    choosing.vote(visit.player, asked.number("chapter"))


@_warlock
def choose(visit: Visit, asked: Asked) -> HttpResponse | None:
    overrule = bool(asked["overrule"])
    choosing.choose(visit.campaign, asked.number("chapter"), overrule=overrule)
    return redirect(visit.url("muster")) if overrule else None


@_warlock
def erase(visit: Visit, asked: Asked) -> HttpResponse:
    diagram.remove(visit.campaign, asked.number("chapter"))
    return redirect(visit.url())


@_warlock
def set_out(visit: Visit, asked: Asked) -> HttpResponse:
    outing = departure.set_out(visit.campaign, on_paper=bool(asked["paper"]))
    return redirect("table", outing.table.key) if outing.table else redirect(visit.url())


@_warlock
def call_off(visit: Visit, asked: Asked) -> None:
    departure.call_off(visit.campaign, asked.number("number"))
    messages.success(visit.request, _("The party is home again, as it set out."))


@_warlock
def take_back(visit: Visit, asked: Asked) -> HttpResponse:
    settling.reverse(visit.campaign, asked.number("number"))
    messages.success(visit.request, _("The summary is taken back. Change it and settle it again."))
    return redirect(visit.url("summary"))


@_anybody
def learn(visit: Visit, asked: Asked) -> None:
    training.pick(visit.campaign, asked["who"], asked["skill"], visit.player)


@_warlock
def forget(visit: Visit, asked: Asked) -> None:
    training.forget(visit.campaign, asked["who"], asked["skill"])


@_anybody
def deal(visit: Visit, asked: Asked) -> None:
    terms = market.Terms(asked.many("gives"), asked.many("gets"), asked.number("gold"))
    announce(visit, market.propose(visit.campaign, asked["who"], terms, visit.nonce, visit.player))


@_anybody
def service(visit: Visit, asked: Asked) -> None:
    gold = asked.number("gold")
    terms = market.Terms(gold=gold, service=asked["service"], subject=asked["subject"])
    announce(visit, market.propose(visit.campaign, asked["who"], terms, visit.nonce, visit.player))


@_anybody
def answer(visit: Visit, asked: Asked) -> None:
    pk, agree = asked.number("deal"), bool(asked["agree"])
    announce(visit, market.answer(visit.campaign, pk, agree=agree, player=visit.player))


def announce(visit: Visit, made: Deal) -> None:
    done = made.state == Deal.State.DONE
    messages.success(visit.request, _("It is a deal.") if done else made.get_state_display())


@_warlock
def market_rules(visit: Visit, asked: Asked) -> None:
    campaign = visit.campaign
    with writing(campaign):
        campaign.market_open, campaign.approval = bool(asked["open"]), bool(asked["approval"])
        campaign.save()


@_warlock
def add_player(visit: Visit, asked: Asked) -> None:
    players.add(visit.campaign, asked["name"], asked["who"])


@_warlock
def assign(visit: Visit, asked: Asked) -> None:
    players.assign(visit.campaign, asked["who"], asked.number("to") if asked["to"] else None)


@_warlock
def revoke(visit: Visit, asked: Asked) -> None:
    players.revoke(visit.campaign, asked.number("whose"))
    messages.success(visit.request, _("The old link no longer works. This is the new one."))


@_warlock
def remove_player(visit: Visit, asked: Asked) -> None:
    players.remove(visit.campaign, asked.number("whose"))


@_anybody
def sit_down(visit: Visit, asked: Asked) -> HttpResponse:
    """Take a player to the table with their adventurers, so that they need no code."""
    table, player = visit.under_way and visit.under_way.table, visit.player
    if not (table and player):
        raise Refused(_("No table is laid just now."))
    response = redirect("table-phone", table.key)
    seats.sit_down(table, player, visit.request.COOKIES, response)
    return response
