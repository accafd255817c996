"""Every form that changes a campaign counts once, whatever Back and Reload do with it."""

import re

import pytest
from django.http import QueryDict

from campaigns.models import Campaign
from campaigns.pages import urls
from campaigns.pages.actions import ACTIONS
from campaigns.services import choosing, diagram, players, resending, switching
from campaigns.services.summary import Part
from tests.support.campaigns.playing import correct, deal, everything, form_in, night, set_out, who
from tqt.dungeon.rules.heroic.states.addiction import VIAL

NO_TESTS = {"dwarf-face": "none", "wizard-face": "none"}
# Each page's form, what is typed into it, and what is changed before it is sent again.
FORMS = {
    "campaign-summary": ("summary/", {"dwarf-gold": 100, **NO_TESTS}, {"dwarf-gold": 110}),
    "campaign-correct": ("adventurers/dwarf/correct/", {"give": "sling", "note": "A"}, {"gold": 9}),
    "campaign-barter": ("market/barter/?with=dwarf", {"pays": 10}, {"pays": 11}),
    "player-barter": ("market/barter/", {"gets": "dagger"}, {"gets": "sling"}),
    "campaign-stock": ("market/stock/", {"sling-stock": 2}, {"sling-stock": 3}),
    "campaign-outing": ("story/1/", {"won": [], "why": "A"}, {"why": "B"}),
    "campaign-chapter-new": ("diagram/new/", {"title": "A"}, {"title": "B"}),
    "campaign-chapter": ("diagram/{chapter}/", {"waived": "on"}, {"title": "B"}),
    "campaign-rules": ("rules/", {"switches": "aim"}, {"switches": "training"}),
    "campaign-options": ("options/", {"name": "A"}, {"name": "B"}),
}
# Each button's page, the fields that pick its form out, and what the press itself adds.
BUTTONS = {
    "swap": ("", {"leaves": "dwarf"}, {"joins": "knight"}),
    "approve": ("next/", {}, {}),
    "dose": ("next/", {}, {"drinks": "1"}),
    "test": ("next/", {}, {}),
    "retest": ("next/", {}, {}),
    "offer": ("next/", {}, {}),
    "vote": ("", {}, {}),
    "choose": ("diagram/{chapter}/", {}, {}),
    "erase": ("diagram/{chapter}/", {}, {}),
    "set_out": ("next/", {}, {"paper": "1"}),
    "name_next": ("next/", {}, {"title": "The Maze"}),
    "open_table": ("", {}, {}),
    "call_off": ("", {}, {}),
    "take_back": ("", {}, {}),
    "learn": ("adventurers/dwarf/", {}, {}),
    "forget": ("adventurers/dwarf/", {}, {}),
    "deal": ("market/", {"gets": "dagger"}, {}),
    "service": ("market/", {"service": "hire"}, {}),
    "answer": ("market/", {}, {"agree": "1"}),
    "remember": ("story/", {}, {"value": "7"}),
    "forget_variable": ("story/", {}, {}),
    "add_player": ("players/", {}, {"name": "Cai"}),
    "revoke": ("players/", {}, {}),
    "remove_player": ("players/", {}, {}),
    "veto": ("players/", {}, {}),
    "accept_veto": ("", {}, {}),
}
# Sending these again sets what they set, and nothing is added or taken.
SETTINGS = {"pack", "assign", "market_rules", "sit_down"}


@pytest.fixture
def busy(campaign, ana, ben):
    """A campaign whose pages have every button."""
    switching.set_usual(campaign, {"liquid_silver", "training", "followers"})
    campaign.chapters.update(tier="")
    for tier in ("0-a", "0-b", "0-c", "0-d", "2-x", "3-x"):
        campaign.chapters.create(title=tier, tier=tier, waived=True)
    campaign.chapters.create(title="A side road")
    campaign.variables.create(name="favours", value=1)
    night(campaign, barbarian=Part(gold=500), dwarf=Part(vials=1))
    correct(campaign, "wizard", stage=2, give=[VIAL])
    deal(campaign, "barbarian", ana, gold=5, partner="dwarf")
    campaign.personas = {"barbarian": {"name": "Ragnar", "vetoed": ["portrait"]}}
    campaign.save(update_fields=["personas"])
    return campaign


def address(campaign, page, player=None):
    home = players.link(player) if player else f"/campaigns/{campaign.pk}/"
    return home + page.format(chapter=campaign.chapters.first().pk)


def send_thrice(client, path, form, change):
    """As it is, the same again, and changed. Returns the last two answers."""
    before = everything()
    assert client.post(path, form).status_code == 302
    once = everything()
    assert once != before
    answers = [client.post(path, each, follow=True) for each in (form, form | change)]
    assert everything() == once
    assert "counts only once" in answers[0].text
    return answers[1]


def test_no_form_or_button_is_left_out(busy, ana, ew):
    assert ACTIONS.keys() == BUTTONS.keys() | SETTINGS
    values = {"kind": "dwarf", "chapter": busy.chapters.first().pk, "number": 1, "part": "deeds"}
    found = set()
    for route, player in [*((r, None) for r in urls.warlock), *((r, ana) for r in urls.player)]:
        page = re.sub(r"<(?:\w+:)?(\w+)>", r"%(\1)s", str(route.pattern))
        if "replay" not in page:
            text = ew.get(address(busy, page % values, player)).text
            if re.search(r'<form method="post"(?! action| class="action)', text):
                found.add(route.name)
    assert found == FORMS.keys()


@pytest.mark.parametrize("route", FORMS)
def test_a_form_counts_once(busy, ana, ew, route):
    page, typed, change = FORMS[route]
    path = address(busy, page, ana if route.startswith("player") else None)
    form = form_in(ew.get(path), "nonce") | typed
    refusal = send_thrice(ew, path, form, change)
    assert (refusal.status_code, "was not saved" in refusal.text) == (409, True)
    # This is the address that Back returns to.
    again = ew.get(f"{path}{'&' if '?' in path else '?'}nonce={form['nonce'][0]}")
    assert "sent already" in again.text
    assert 'name="nonce"' not in again.text


@pytest.mark.slow
@pytest.mark.parametrize("action", BUTTONS)
def test_a_button_counts_once(busy, ana, ew, action):
    page, fields, pressed = BUTTONS[action]
    options = [chapter.pk for chapter in choosing.options(diagram.survey(busy))]
    if action in ("retest", "forget", "set_out", "call_off", "open_table"):
        home = address(busy, "")
        ew.post(home, {"deed": "test", "who": "dwarf"})
        ew.post(home, {"deed": "learn", "who": "dwarf", "skill": "epic_move"})
        ew.post(home, {"deed": "dose", "who": "wizard"})
        ew.post(home, {"deed": "approve"} | {"seen": " ".join(map(str, belongings(busy)))})
        choosing.choose(busy, options[0])
    if action in ("call_off", "open_table"):
        set_out(busy, on_paper=True)
    if action == "vote":
        choosing.offer(busy, options)
        pressed = {"chapter": options[0]}
    path = address(busy, page, ana if action in ("vote", "accept_veto") else None)
    form = form_in(ew.get(path), "nonce", deed=action, **fields) | pressed
    # The page of an adventure that is removed has gone with it.
    path = address(busy, "") if action == "erase" else path
    assert "nothing was done" in send_thrice(ew, path, form, {"who": "knight"}).text


def belongings(campaign):
    return campaign.adventurers.values_list("belongings", flat=True).exclude(belongings=None)


def test_a_refused_form_can_be_mended_and_sent(campaign, ew):
    path = address(campaign, "summary/")
    refused = ew.post(path, form_in(ew.get(path), "nonce") | {"dwarf-gold": -5})
    ew.post(path, form_in(refused, "nonce") | {"dwarf-gold": 5})
    assert who(campaign, "dwarf").gold == 5


def test_an_old_take_back_does_not_undo_the_next_summary(campaign, ew):
    night(campaign, dwarf=Part(gold=5))
    home = address(campaign, "")
    button = form_in(ew.get(home), "nonce", deed="take_back")
    ew.post(home, button)
    night(campaign, dwarf=Part(gold=7))
    ew.post(home, button)
    assert who(campaign, "dwarf").gold == 7


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_summary_left_open_does_not_become_the_next_night_s(campaign, ew, method):
    path = address(campaign, "summary/")
    form = form_in(ew.get(path), "nonce")
    night(campaign)
    assert "settled already" in getattr(ew, method)(path, form, follow=True).text
    assert campaign.outings.count() == 1


def test_of_two_sendings_at_once_the_slower_changes_nothing(campaign):
    form = QueryDict(f"nonce={resending.new_nonce()}")
    with resending.sending(campaign, form):
        with resending.sending(campaign, form):
            night(campaign)
        with pytest.raises(resending.Resent):
            night(campaign)
    assert campaign.outings.count() == 1


def test_the_form_for_a_new_campaign_founds_one(ew):
    path = "/campaigns/new/"
    form = form_in(ew.get(path), "party") | {"name": "Ours"}
    assert ew.post(path, form)["Location"] == ew.post(path, form)["Location"]
    refusal = ew.post(path, form | {"name": "Theirs"})
    assert "already begun “Ours”" in refusal.text
    assert [each.name for each in Campaign.objects.order_by("pk")] == ["Fridays", "Ours"]
    ew.post(path, form_in(refusal, "party"))
    assert Campaign.objects.filter(name="Theirs").count() == 1
