"""What the buttons of a campaign's pages do. Each posts its deed's name to the page it is on."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse, QueryDict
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


Deed = Callable[[Viewer, Asked], HttpResponse | None]
_DEEDS: dict[str, tuple[Deed, bool]] = {}


def carry_out(viewer: Viewer) -> HttpResponse | None:
    """Returns where to go next, if that is another page."""
    asked = Asked(viewer.request.POST)
    deed, for_players = _DEEDS.get(asked["deed"], (None, False))
    if deed is None or (viewer.player and not for_players):
        raise Refused(_("That is not something that you can do here."))
    return deed(viewer, asked)


def _warlock(deed: Deed) -> Deed:
    _DEEDS[deed.__name__] = deed, False
    return deed


def _anybody(deed: Deed) -> Deed:
    _DEEDS[deed.__name__] = deed, True
    return deed


@_anybody
def swap(viewer: Viewer, asked: Asked) -> None:
    roster.swap(viewer.campaign, asked["joins"], asked["leaves"], viewer.player)


@_anybody
def pack(viewer: Viewer, asked: Asked) -> None:
    preparation.pack(viewer.campaign, asked["who"], asked.numbers("carried"), viewer.player)


@_warlock
def approve(viewer: Viewer, asked: Asked) -> None:
    preparation.approve(viewer.campaign, asked["who"], asked.numbers("seen"))


@_anybody
def dose(viewer: Viewer, asked: Asked) -> None:
    preparation.dose(
        viewer.campaign, asked["who"], drinks=bool(asked["drinks"]), player=viewer.player
    )


@_anybody
def test(viewer: Viewer, asked: Asked) -> None:
    preparation.take_test(viewer.campaign, asked["who"], asked["face"], viewer.player)


@_warlock
def retest(viewer: Viewer, asked: Asked) -> None:
    preparation.withdraw_test(viewer.campaign, asked["who"])


@_warlock
def offer(viewer: Viewer, asked: Asked) -> None:
    choosing.offer(viewer.campaign, asked.numbers("chapter"))


@_anybody
def vote(viewer: Viewer, asked: Asked) -> None:
    if not viewer.player:
        raise Refused(_("The Warlock has no vote, only the last word."))
    choosing.vote(viewer.player, asked.number("chapter"))


@_warlock
def choose(viewer: Viewer, asked: Asked) -> HttpResponse | None:
    overrule = bool(asked["overrule"])
    choosing.choose(viewer.campaign, asked.number("chapter"), overrule=overrule)
    return redirect(viewer.url("next")) if overrule else None


@_warlock
def erase(viewer: Viewer, asked: Asked) -> HttpResponse:
    diagram.remove(viewer.campaign, asked.number("chapter"))
    return redirect(viewer.url())


@_warlock
def set_out(viewer: Viewer, asked: Asked) -> HttpResponse:
    outing = departure.set_out(viewer.campaign, on_paper=bool(asked["paper"]))
    return redirect("table", outing.table.key) if outing.table else redirect(viewer.url())


@_warlock
def call_off(viewer: Viewer, asked: Asked) -> None:
    departure.call_off(viewer.campaign, asked.number("number"))
    messages.success(viewer.request, _("The party is home again, as it set out."))


@_warlock
def take_back(viewer: Viewer, asked: Asked) -> HttpResponse:
    settling.reverse(viewer.campaign, asked.number("number"))
    messages.success(viewer.request, _("The summary is taken back. Change it and settle it again."))
    return redirect(viewer.url("summary"))


@_anybody
def learn(viewer: Viewer, asked: Asked) -> None:
    training.pick(viewer.campaign, asked["who"], asked["skill"], viewer.player)


@_warlock
def forget(viewer: Viewer, asked: Asked) -> None:
    training.forget(viewer.campaign, asked["who"], asked["skill"])


@_anybody
def deal(viewer: Viewer, asked: Asked) -> None:
    terms = market.Terms(asked.many("gives"), asked.many("gets"), asked.number("gold"))
    announce(
        viewer, market.propose(viewer.campaign, asked["who"], terms, viewer.nonce, viewer.player)
    )


@_anybody
def service(viewer: Viewer, asked: Asked) -> None:
    gold = asked.number("gold")
    terms = market.Terms(gold=gold, service=asked["service"], subject=asked["subject"])
    announce(
        viewer, market.propose(viewer.campaign, asked["who"], terms, viewer.nonce, viewer.player)
    )


@_anybody
def answer(viewer: Viewer, asked: Asked) -> None:
    pk, agree = asked.number("deal"), bool(asked["agree"])
    announce(viewer, market.answer(viewer.campaign, pk, agree=agree, player=viewer.player))


def announce(viewer: Viewer, made: Deal) -> None:
    done = made.state == Deal.State.DONE
    messages.success(viewer.request, _("It is a deal.") if done else made.get_state_display())


@_warlock
def market_rules(viewer: Viewer, asked: Asked) -> None:
    campaign = viewer.campaign
    with writing(campaign):
        campaign.market_open, campaign.approval = bool(asked["open"]), bool(asked["approval"])
        campaign.save()


@_warlock
def add_player(viewer: Viewer, asked: Asked) -> None:
    players.add(viewer.campaign, asked["name"], asked["who"])


@_warlock
def assign(viewer: Viewer, asked: Asked) -> None:
    players.assign(viewer.campaign, asked["who"], asked.number("to") if asked["to"] else None)


@_warlock
def revoke(viewer: Viewer, asked: Asked) -> None:
    players.revoke(viewer.campaign, asked.number("whose"))
    messages.success(viewer.request, _("The old link no longer works. This is the new one."))


@_warlock
def remove_player(viewer: Viewer, asked: Asked) -> None:
    players.remove(viewer.campaign, asked.number("whose"))


@_anybody
def sit_down(viewer: Viewer, asked: Asked) -> HttpResponse:
    """Take a player to the table with their adventurers, so that they need no code."""
    table, player = viewer.under_way and viewer.under_way.table, viewer.player
    if not (table and player):
        raise Refused(_("No table is laid just now."))
    response = redirect("table-phone", table.key)
    seats.sit_down(table, player, viewer.request.COOKIES, response)
    return response
