"""Taking a summary back undoes all of it, and calling an adventure off undoes the rest."""

import os
import random
from collections import Counter
from contextlib import suppress
from unittest.mock import Mock

import pytest
from django.db import transaction

from campaigns.services import (
    choosing,
    departure,
    diagram,
    house_rules,
    players,
    preparation,
    roster,
    settling,
    switching,
)
from campaigns.services.chronicle import Refused
from campaigns.services.summary import Part
from tests.support.campaigns.games import play, settle_as_filled_in
from tests.support.campaigns.playing import (
    correct,
    form_in,
    night,
    owned,
    party,
    set_out,
    sheets,
    who,
)
from tqt.dungeon.rules.heroic.states.addiction import VIAL
from tqt.dungeon.rules.house.campaign import followers

ITEMS = (VIAL, VIAL, VIAL, "dagger", "antidote", "iron_cap")
HOUSE = ("followers", "starting_equipment", "selling", "perishables")
DICE = ("skull", "kite", "oval")


def standing(campaign):
    """All that a night can change."""
    found = sheets(campaign)
    for each in campaign.adventurers.all():
        found[each.kind] |= {
            "items": Counter((b.label, b.carried) for b in each.belongings.all()),
            "followers": Counter(follower.sheet for follower in each.followers.all()),
            "approved": each.gear_approved,
        }
    places = [(p.chapter.pk, p.progress, p.chapter.chosen) for p in diagram.survey(campaign)]
    flat = {f"{kind} {name}": value for kind in found for name, value in found[kind].items()}
    return flat | {"diagram": places, "rules": switching.in_force(campaign)}


def swap_about(campaign, chance, people):
    for _swap in range(chance.randrange(5)):
        kinds = [each.kind for each in campaign.adventurers.all() if each.in_reserve]
        joins = chance.choice(["", *kinds])
        leaves = chance.choice(["", "", *(each.kind for each in party(campaign)[1:])])
        with suppress(Refused):
            roster.swap(campaign, joins, leaves, chance.choice([None, *people]))


def stir(campaign, chance, people):
    """A campaign with some past."""
    switching.set_usual(campaign, {"liquid_silver", *(r for r in HOUSE if chance.random() < 0.7)})
    hireling = next(iter(followers.for_hire(campaign.content)))
    for each in party(campaign):
        habit = {"stage": chance.randrange(4), "vials": chance.randrange(2), "failed": 2}
        gifts = chance.sample(ITEMS, 3)
        correct(campaign, each.kind, gifts, gold=50, adventures=chance.choice((0, 1)), **habit)
        each.followers.create(sheet=hireling)
    abed = Part("convalescing", face="none")
    night(campaign, barbarian=Part(face="none"), dwarf=abed, wizard=Part(face="none", vials=1))
    swap_about(campaign, chance, people)
    if chance.random() < 0.5:
        switching.vary(campaign, switching.usual(campaign) ^ {"aim"})
    for each in party(campaign):
        pack = list(each.belongings.values_list("pk", flat=True))
        preparation.pack(campaign, each.kind, [pk for pk in pack if chance.random() < 0.7])
        preparation.approve(campaign, each.kind)
        with suppress(Refused):
            preparation.take_test(campaign, each.kind, "6")


def typed_at_random(campaign, form, chance):
    pick = chance.choice
    typed = {"won": pick(("on", [])), "rested": pick(("on", "on", [])), "rescue": pick(("on", []))}
    typed |= {"chapter": pick(["", *campaign.chapters.values_list("pk", flat=True)]), "title": "A"}
    typed |= {name: pick(DICE) for name in form if "-fresh-" in name}
    for each in party(campaign):
        fate = pick(("survived", "survived", "dead", "captured", "convalescing"))
        cured = fate == "survived" and each.stage and chance.random() < 0.3
        part = {
            "fate": fate,
            "gold": chance.randint(0, 90),
            "lp": chance.randrange(3),
            "kept": chance.sample(ITEMS, chance.randrange(3)),
            "lost": [label for label in each.carried_labels if chance.random() < 0.3],
            "fallen": [f.sheet for f in each.followers.all() if chance.random() < 0.3],
            "dosed": pick(("on", [])),
            "face": pick(("fumble", "crown", "none")),
            "vials": chance.randrange(3),
            "rehabilitation": "on" if cured else [],
        }
        typed |= {f"{each.kind}-{name}": value for name, value in part.items()}
    return typed


@pytest.mark.parametrize("seed", range(int(os.environ.get("TQT_SEEDS", "6"))))
@pytest.mark.slow
def test_settling_and_taking_back_equals_never_settling(campaign, ana, ben, ew, monkeypatch, seed):
    # The app's own die, for the potions that a night finds.
    monkeypatch.setattr(house_rules, "secrets", Mock(token_bytes=lambda size: bytes([seed]) * size))
    chance, path = random.Random(seed), f"/campaigns/{campaign.pk}/summary/"
    stir(campaign, chance, [ana, ben])
    if seed % 3:
        choosing.choose(campaign, campaign.chapters.last().pk, overrule=True)
    at_home = standing(campaign)
    if sets_out := seed % 2:
        for each in party(campaign):
            with suppress(Refused):
                preparation.dose(campaign, each.kind, drinks=chance.random() < 0.6)
        set_out(campaign, on_paper=True)
    under_way = standing(campaign)

    form = form_in(ew.get(path), "number")
    first, second = (typed_at_random(campaign, form, chance) for _try in range(2))
    with transaction.atomic():
        settle_as_filled_in(ew, campaign, **second)
        if_right_at_once = standing(campaign)
        transaction.set_rollback(True)

    def settle_and_take_back(typed):
        settle_as_filled_in(ew, campaign, **typed)
        settled = standing(campaign)
        swap_about(campaign, chance, [ana, ben])
        settling.reverse(campaign, 2)
        # A night with no setting out has used up the choice, as setting out does.
        assert standing(campaign) == under_way | ({} if sets_out else unchosen(under_way))
        return settled

    assert settle_and_take_back(first) == settle_and_take_back({})
    # The form now also shows the dice that the app rolled for the first try's finds.
    rolls = {name: "roll" for name in form_in(ew.get(path), "number") if "-fresh-" in name}
    assert settle_and_take_back(rolls | second) == if_right_at_once

    departure.call_off(campaign, 2)
    assert standing(campaign) == at_home


def unchosen(found):
    return {"diagram": [(pk, progress, False) for pk, progress, _chosen in found["diagram"]]}


@pytest.mark.parametrize("at_a_table", [False, True])
def test_a_vial_not_drunk_after_all_is_still_there(campaign, ew, at_a_table):
    correct(campaign, "barbarian", give=[VIAL])
    if at_a_table:
        stage = play(campaign)
        stage.do(f"use:{VIAL}", "barbarian")
        stage.do("finish", value="won")
    settle_as_filled_in(ew, campaign, **{"barbarian-vials": 1})
    assert owned(campaign, "barbarian") == ["claymore"]
    settling.reverse(campaign, 1)
    settle_as_filled_in(ew, campaign, **{"barbarian-vials": 0})
    assert (owned(campaign, "barbarian"), who(campaign, "barbarian").stage) == (
        ["claymore", VIAL],
        0,
    )


def test_a_death_taken_back_returns_the_gear_and_the_stand_in(campaign, ben, ew):
    gear = owned(campaign, "dwarf")
    settle_as_filled_in(ew, campaign, **{"dwarf-fate": "dead"})
    roster.swap(campaign, "knight", player=ben)
    settling.reverse(campaign, 1)
    settle_as_filled_in(ew, campaign, **{"dwarf-fate": "survived"})
    assert [each.kind for each in ben.adventurers.all()] == ["dwarf"]
    assert (owned(campaign, "dwarf"), who(campaign, "knight").in_reserve) == (gear, True)


def test_a_seat_goes_back_to_whoever_has_taken_it_over(campaign, ben, client):
    stage = play(campaign)
    client.post(players.link(ben), {"deed": "sit_down"})
    stage.do("finish", value="won")
    night(campaign)
    cai = players.add(campaign, "Cai", "dwarf")
    roster.swap(campaign, "knight", "dwarf", cai)
    settling.reverse(campaign, 1)
    assert (who(campaign, "dwarf").player, who(campaign, "knight").player) == (cai, None)
    assert not stage.table.claims.exists()


@pytest.mark.parametrize("status", ["fit", "dead"])
def test_the_ew_can_unassign_whoever_has_a_player(campaign, ben, ew, status):
    players.assign(campaign, "knight", ben.pk)
    correct(campaign, "knight", status=status)
    path = f"/campaigns/{campaign.pk}/players/"
    ew.post(path, form_in(ew.get(path), "to", who="knight") | {"to": ""})
    assert who(campaign, "knight").player is None


def test_calling_off_a_night_taken_back_chooses_no_done_adventure(campaign):
    done = campaign.chapters.first().pk
    night(campaign, chapter=done)
    night(campaign, chapter=done)
    settling.reverse(campaign, 2)
    departure.call_off(campaign, 2)
    assert not campaign.chapters.filter(chosen=True).exists()


def test_an_adventure_counted_as_done_is_not_chosen(campaign):
    chapter = campaign.chapters.first()
    choosing.choose(campaign, chapter.pk)
    chapter.waived = True
    diagram.store(chapter, [], ["waived"])
    assert not campaign.chapters.filter(chosen=True).exists()


@pytest.mark.parametrize(("ending", "seated"), [("off", False), ("early", False), ("won", True)])
def test_no_phone_stays_at_a_live_game_that_does_not_count(
    campaign, ana, ew, client, ending, seated
):
    stage = play(campaign)
    phone = client.post(players.link(ana), {"deed": "sit_down"})["Location"]
    assert client.get(phone).status_code == 200
    if ending == "off":
        departure.call_off(campaign, 1)
    else:
        if ending == "won":
            stage.do("finish", value="won")
        settle_as_filled_in(ew, campaign)
    assert (client.get(phone).status_code == 200) == seated


def test_taking_back_asks_first(campaign, ew):
    night(campaign)
    assert 'data-confirm="Take back this summary?' in ew.get(f"/campaigns/{campaign.pk}/").text


def test_calling_off_asks_first_and_names_what_does_not_come_back(campaign, ew):
    set_out(campaign, on_paper=True)
    page = ew.get(f"/campaigns/{campaign.pk}/").text
    question = page.partition('data-confirm="Call it off?')[2].partition('"')[0]
    assert [word for word in ("vote", "deals", "dose") if word not in question] == []
