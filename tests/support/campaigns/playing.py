"""Short ways to play a campaign through its services, and to fill in its pages' forms."""

import secrets
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from django.apps import apps

from campaigns.models import Chapter, Standing
from campaigns.services import (
    choosing,
    departure,
    diagram,
    latecomers,
    market,
    preparation,
    roster,
    settling,
)
from campaigns.services.chronicle import Refused
from campaigns.services.summary import draft


def who(campaign, kind):
    return campaign.adventurers.get(kind=kind)


def owned(campaign, kind):
    return sorted(who(campaign, kind).belongings.values_list("item", flat=True))


def party(campaign):
    return list(campaign.adventurers.filter(in_party=True))


def correct(campaign, kind, give=(), take=(), note="By decree", **values):
    roster.correct(campaign, kind, who(campaign, kind).edition, note, values, give, take)


def add_chapter(campaign, title, after=(), **fields):
    chapter = Chapter(campaign=campaign, title=title, **fields)
    diagram.store(chapter, after, [])
    return chapter


def drafted(campaign):
    outing = campaign.outings.filter(settled=False).first()
    return draft(campaign, [*party(campaign), *latecomers.of(outing)], outing, None)


def night(campaign, **given):
    """Settle the next adventure. A member's kind gives their Part; the rest is the Summary's."""
    summary = drafted(campaign).summary
    parts = {kind: given.pop(kind, part) for kind, part in summary.parts.items()}
    if not (given.get("chapter") or summary.title):
        given.setdefault("title", "A side trip")
    return settling.settle(campaign, replace(summary, parts=parts, **given))


def set_out(campaign, **how):
    preparation.approve(campaign)
    places = diagram.survey(campaign)
    if not choosing.next_up(places):
        choosing.choose(campaign, choosing.options(places)[0].pk)
    return departure.set_out(campaign, **how)


def deal(campaign, kind, player=None, **terms):
    return market.propose(campaign, kind, market.Terms(**terms), secrets.token_hex(4), player)


def sheets(campaign):
    fields = [field.name for field in Standing._meta.fields] + ["gold", "player_id"]
    return {
        each.kind: {name: getattr(each, name) for name in fields}
        | {"items": Counter(each.belongings.values_list("item", "carried"))}
        for each in campaign.adventurers.all()
    }


def everything():
    models = apps.get_app_config("campaigns").get_models()
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


@contextmanager
def refused(words):
    before = everything()
    with pytest.raises(Refused, match=words):
        yield
    assert everything() == before


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self._select, self._area = [], None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        if tag == "form":
            self.forms.append({})
        elif tag == "input" and name not in (None, "csrfmiddlewaretoken"):
            box = given.get("type") in ("checkbox", "radio")
            values = self.forms[-1].setdefault(name, [])
            if not box or "checked" in given:
                values.append(given.get("value") or ("on" if box else ""))
        elif tag == "select":
            self._select, self._first = self.forms[-1].setdefault(name, []), True
            self._select.append("")
        elif tag == "option" and (self._first or "selected" in given):
            self._select[-1], self._first = given["value"] or "", False
        elif tag == "textarea":
            self._area = self.forms[-1][name] = [""]

    def handle_data(self, text):
        if self._area:
            self._area[0] += text.removeprefix("\n")

    def handle_endtag(self, tag):
        self._area = None


def form_in(response, field, **values):
    """What a browser would send for the first form that has this field, and these values."""
    parser = _Forms()
    parser.feed(response.text)
    wanted = {name: [value] for name, value in values.items()}
    return next(form for form in parser.forms if field in form and form | wanted == form)
