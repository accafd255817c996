"""Every page of a campaign: its forms, its cost, and what it makes of odd input."""

import pytest
from django.contrib.messages import get_messages
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import escape

from campaigns.models import Campaign
from campaigns.pages import urls
from campaigns.pages.actions import ACTIONS
from campaigns.services import choosing, diagram, market, players, switching, training
from campaigns.services.summary import Part
from tests.support.campaigns.playing import (
    add_chapter,
    correct,
    deal,
    everything,
    form_in,
    night,
    owned,
    who,
)
from tqt.dungeon.rules.heroic.states.addiction import VIAL

HOSTILE = "=<script>\"'{{ 7|add:7 }}%s🐉אב"
JUNK = ("x\0", "-1", "9" * 30, "²")


def addresses(campaign, player):
    values = {"kind": "barbarian", "chapter": campaign.chapters.first().pk, "number": 1}
    sides = ((urls.warlock, {"pk": campaign.pk}), (urls.player, {"token": players.token(player)}))
    return ["/"] + [
        reverse(route.name, kwargs=key | {name: values[name] for name in route.pattern.converters})
        for routes, key in sides
        for route in routes
        # A night on paper has no replay, and the parts of a Journal are no pages.
        if route.name not in ("campaign-discard", "campaign-purge", "player-own")
        and "replay" not in route.name
    ]


def send(ew, path, field, **changes):
    return ew.post(path, form_in(ew.get(path), field) | changes)


@pytest.mark.slow
def test_pages_cost_the_same_after_5_adventures_and_200(campaign, ana, ben, ew):
    def play_until(count):
        while (played := campaign.outings.count()) < count:
            tier = ("2-x", "3-x", "5-x", "6-x")[played % 4]
            chapter = add_chapter(campaign, f"No. {played}", [campaign.chapters.last()], tier=tier)
            part = Part(gold=60, kept=("antidote",), vials=1, face="crown")
            night(campaign, chapter=chapter.pk, barbarian=part)
            deal(campaign, "barbarian", ana, gives=("antidote",), gold=-30)

    def costs(*skills):
        for skill in skills:
            training.pick(campaign, "barbarian", skill)
            deal(campaign, "barbarian", ana, gives=("claymore",), partner="dwarf")
            add_chapter(campaign, skill)
            correct(campaign, "barbarian", give=["lantern"])
        offered = [chapter.pk for chapter in choosing.options(diagram.survey(campaign))]
        choosing.offer(campaign, offered)
        choosing.vote(ana, offered[0])
        counts = {}
        for path in addresses(campaign, ana):
            with CaptureQueriesContext(connection) as queries:
                assert ew.get(path).status_code == 200, path
            counts[path] = len(queries)
        return counts

    play_until(5)
    early = costs("epic_move")
    play_until(200)
    assert costs("neutralize", "incapacitate", "perfect_attack") == early


@pytest.mark.rule("T13")
def test_names_and_notes_stay_text(campaign, ew):
    Campaign.objects.update(name=HOSTILE)
    player = players.add(campaign, HOSTILE, "barbarian")
    campaign.chapters.update(title=HOSTILE, teaser=HOSTILE, code="<script>")
    night(campaign, chapter=campaign.chapters.first().pk, recap=HOSTILE)
    correct(campaign, "barbarian", gold=5, note=HOSTILE)
    offered = [chapter.pk for chapter in choosing.options(diagram.survey(campaign))]
    choosing.offer(campaign, offered)
    choosing.vote(player, offered[0])
    pages = [ew.get(path) for path in addresses(campaign, player)]
    twice = {"deed": "add_player", "name": HOSTILE}
    pages.append(ew.post(f"/campaigns/{campaign.pk}/players/", twice, follow=True))
    assert f"called {escape(HOSTILE)} already" in pages[-1].text
    for page in pages:
        assert escape(HOSTILE) in page.text, page.request
        assert "<script>" not in page.text, page.request


@pytest.mark.parametrize("junk", [None, *JUNK])
def test_an_action_with_junk_is_refused_in_words(campaign, ana, ew, junk):
    names = "who joins leaves carried seen face chapter number skill gives gets gold deal to whose"
    fields = {} if junk is None else dict.fromkeys(names.split(), junk)
    # These have a meaning with no fields at all.
    whole = {"market_rules", *(("approve", "offer") if junk is None else ())}
    before = everything()
    for path in (f"/campaigns/{campaign.pk}/", players.link(ana)):
        for name in [*sorted(ACTIONS.keys() - whole), "unheard_of"]:
            ew.cookies.pop("messages", None)
            response = ew.post(path, {"deed": name, **fields})
            told = [message.level_tag for message in get_messages(response.wsgi_request)]
            assert (response.status_code, told) == (302, ["error"]), name
    assert everything() == before


def test_junk_in_an_address_breaks_no_page(campaign, ana, ew):
    night(campaign)
    for path in addresses(campaign, ana):
        for junk in ("x\0", "9" * 30):
            query = dict.fromkeys(("who", "with", "page"), junk)
            assert ew.get(path, query).status_code == 200, path
    home, huge = f"/campaigns/{campaign.pk}", "9" * 30
    for path in (f"{home}/story/{huge}/", f"{home}/diagram/{huge}/", f"/campaigns/{huge}/"):
        assert ew.get(path).status_code == 404, path


@pytest.mark.parametrize(
    ("page", "field"),
    [
        ("../new/", "party"),
        ("options/", "name"),
        ("summary/", "number"),
        ("diagram/new/", "title"),
        ("adventurers/wizard/correct/", "edition"),
        ("market/barter/", "nonce"),
        ("market/stock/", "sling-price"),
        ("story/1/", "why"),
    ],
)
@pytest.mark.slow
def test_junk_in_a_form_is_refused_in_words(campaign, ew, page, field):
    night(campaign)
    correct(campaign, "wizard", stage=2)
    path = f"/campaigns/{campaign.pk}/{page}".replace(f"{campaign.pk}/../", "")
    form = form_in(ew.get(path), field)
    needed = {"name": "A", "title": "A", "why": "A", "note": "A", "wizard-face": "6"}
    sound = form | {name: value for name, value in needed.items() if name in form}
    attempts = [{}, dict.fromkeys(form, "x\0")]
    names = [n for n in form if "initial-" not in n and n.rpartition("-")[0] in ("", "wizard")]
    attempts += [sound | {name: junk} for name in names for junk in ("x\0", "9" * 30)]
    for number, data in enumerate(attempts):
        before = everything()
        with transaction.atomic():
            response = ew.post(path, data)
            # Some junk is good text, or a ticked box.
            if response.status_code != 302 or number < 2:
                assert response.status_code == 200, data
                assert 'class="error"' in response.text, data
                assert everything() == before
            transaction.set_rollback(True)


def test_a_campaign_is_founded_with_liquid_silver_on(ew):
    send(ew, "/campaigns/new/", "party", name="Sundays")
    founded = Campaign.objects.get(name="Sundays")
    assert (founded.liquid_silver, founded.training) == (True, False)
    assert founded.adventurers.filter(in_party=True).count() == 4


def test_a_rules_page_left_open_stores_only_what_was_switched_on_it(campaign, ew):
    switching.set_usual(campaign, ["aim", "charge"])
    path = f"/campaigns/{campaign.pk}/rules/"
    first, second = (form_in(ew.get(path), "seen") for _tab in range(2))
    ew.post(path, first | {"switches": ["aim", "running"]})
    ew.post(path, second | {"switches": ["charge", "training"]})
    campaign.refresh_from_db()
    assert switching.usual(campaign) == {"running", "training"}


def test_options_and_stock_store_only_what_was_edited(campaign, ew):
    options, stock = (f"/campaigns/{campaign.pk}/{page}/" for page in ("options", "market/stock"))
    old_options, old_stock = form_in(ew.get(options), "name"), form_in(ew.get(stock), "sling-price")
    send(ew, options, "name", name="Mondays")
    market.restock(campaign, {"dagger": {"stock": 2}})
    assert ew.post(options, old_options).status_code == 302
    ew.post(f"/campaigns/{campaign.pk}/rules/", {"switches": ["aim"]})
    ew.post(stock, old_stock | {"dagger-price": 5, "sling-sold": [], "last_word-sold": "on"})
    campaign.refresh_from_db()
    assert (campaign.name, campaign.liquid_silver) == ("Mondays", False)
    wares = market.Prices(campaign).wares
    assert (wares["dagger"].price, wares["dagger"].stock) == (5, 2)
    assert ("sling" in wares, "last_word" in wares) == (False, True)


def test_the_diagram_and_a_recap_can_be_edited(campaign, ew):
    home, first = f"/campaigns/{campaign.pk}", campaign.chapters.first()
    send(ew, f"{home}/diagram/new/", "title", adventure="0-b", after=first.pk)
    added = campaign.chapters.last()
    assert (added.tier, [path.source for path in added.entrances.all()]) == ("0-b", [first])
    assert form_in(ew.get(f"{home}/diagram/{added.pk}/"), "title")["after"] == [str(first.pk)]
    assert "circle" in send(ew, f"{home}/diagram/{first.pk}/", "title", after=added.pk).text
    night(campaign)
    send(ew, f"{home}/story/1/", "why", recap="We ran.", why="Modesty")
    assert "We ran." in ew.get(f"{home}/story/").text


def test_the_barter_form_makes_up_the_difference_in_gold(campaign, ana, client):
    send(client, f"{players.link(ana)}market/barter/", "nonce", gives="claymore", gets=VIAL)
    assert (who(campaign, "barbarian").gold, owned(campaign, "barbarian")) == (75, [VIAL])
