"""The bundled cards as a set: enough of each, and nothing named that does not exist."""

import re
from collections import Counter

import pytest

from tests.support.server import ROOT
from tqt.dungeon.content import bundled
from tqt.dungeon.rules.effects.figures.actions import Hasten
from tqt.dungeon.rules.effects.figures.conditions import Afflict
from tqt.dungeon.rules.effects.figures.loot import Give
from tqt.dungeon.rules.effects.figures.points import Heal, Restore
from tqt.dungeon.rules.effects.magic.free_square import Conjure, Teleport
from tqt.dungeon.rules.effects.magic.rebound import Rebound
from tqt.dungeon.rules.effects.magic.summon import Summon
from tqt.dungeon.rules.effects.story.monsters import Raise

CONTENT = bundled()
ELEMENTS = ("aer", "ignis", "terra", "aqua")
TRAITS = [*CONTENT.abilities.values(), *CONTENT.items.values(), *CONTENT.conditions.values()]
POWERS = [s.power for s in CONTENT.spells.values()] + [t.use for t in TRAITS if t.use]
POWERS += [item.formula.power for item in CONTENT.items.values() if item.formula]
DRAWN = {
    id
    for file in (ROOT / "templates" / "art").rglob("*.*")
    for id in re.findall(r'id="([ti]-[\w-]+)"', file.read_text(encoding="utf-8"))
}


def every(kind):
    lists = [power.effects for power in POWERS]
    lists += [trait.on_hit + trait.each_turn for trait in TRAITS]
    lists += [card.effects for card in CONTENT.treasure.values()]
    found = [effect for each in lists for effect in each]
    found += [then for each in found if isinstance(each, Rebound) for then in each.then]
    return [effect for effect in found if isinstance(effect, kind)]


def does(power, *kinds):
    return any(isinstance(effect, kinds) for effect in power.effects)


def test_there_are_enough_figures():
    ranks = Counter(sheet.rank for sheet in CONTENT.sheets.values())
    assert (ranks["adventurer"], ranks["elemental"]) == (8, 4)
    assert ranks["henchman"] >= 14
    assert ranks["antagonist"] >= 5
    for sheet in CONTENT.sheets.values():
        assert sheet.rank != "adventurer" or 2 <= len(sheet.abilities) <= 4, sheet.name


def test_there_are_enough_cards():
    def deck(name):
        return Counter(spell.element for spell in CONTENT.spells.values() if spell.deck == name)

    assert deck("common") == {"aer": 8, "ignis": 9, "terra": 9, "aqua": 8, "chaos": 11}
    assert deck("primordial") == dict.fromkeys(ELEMENTS, 3) | {"chaos": 8}
    assert deck("blood") == dict.fromkeys(ELEMENTS, 2)
    assert deck("equilibrium") == dict.fromkeys(ELEMENTS, 1)
    priced = Counter(item.deck for item in CONTENT.items.values() if item.price)
    assert priced["equipment"] >= 25
    assert sum(item.deck == "artifact" for item in CONTENT.items.values()) == 8
    assert sum(not card.switch for card in CONTENT.treasure.values()) == 20


def test_each_element_summons_its_own_elemental():
    summons = [
        (spell.element, effect.kind)
        for spell in CONTENT.spells.values()
        for effect in spell.power.effects
        if isinstance(effect, Summon)
    ]
    assert summons == [(element, f"{element}_elemental") for element in ELEMENTS]
    assert {CONTENT.sheets[kind].rank for _element, kind in summons} == {"elemental"}


def test_every_id_exists_and_none_is_idle():
    sheets = CONTENT.sheets.values()
    assert {id for sheet in sheets for id in sheet.abilities} == CONTENT.abilities.keys()
    for_adventures = {"entranced", "ghostly"}
    assert {each.condition for each in every(Afflict)} | for_adventures == CONTENT.conditions.keys()
    assert {id for sheet in sheets for id in sheet.items} <= CONTENT.items.keys()
    assert {each.item for each in every(Give)} <= CONTENT.items.keys()
    assert {each.prop for each in every(Conjure)} <= CONTENT.props.keys()
    assert {CONTENT.sheets[each.kind].rank for each in every(Raise)} == {"henchman"}
    assert set(CONTENT.usual_party) <= CONTENT.sheets.keys()


def test_every_tag_that_is_asked_for_is_on_something():
    figures = {tag for sheet in CONTENT.sheets.values() for tag in sheet.tags}
    assert {trait.against for trait in TRAITS} | {p.only for p in POWERS} <= figures | {""}
    cards = {tag for each in (*POWERS, *CONTENT.conditions.values()) for tag in each.tags}
    immunities = {tag for trait in TRAITS for tag in trait.immune}
    assert immunities <= cards | {*ELEMENTS, "chaos", "shots", "traps"}


def test_every_figure_has_a_token_and_every_condition_an_icon():
    assert {f"t-{id}" for id in CONTENT.sheets} - DRAWN == set()
    assert {f"i-{condition.icon}" for condition in CONTENT.conditions.values()} - DRAWN == set()


@pytest.mark.parametrize("id", CONTENT.spells)
def test_a_spell_is_well_formed(id):
    spell = CONTENT.spells[id]
    power = spell.power
    assert not spell.rounds or does(power, Afflict, Conjure)
    assert spell.rounds or not does(power, Conjure)
    assert (power.target == "free_square") == does(power, Conjure, Teleport)
    assert power.target != "square" or power.area is not None
    assert bool(spell.lp) == (spell.deck == "blood")
    if spell.single_use:
        assert not spell.cost
    # The rest return to the hand, so one that paid for itself could be cast for ever.
    elif spell.cost <= sum(trait.discount for trait in TRAITS):
        assert not does(power, Restore, Hasten)
        healed = sum(each.lp for each in power.effects if isinstance(each, Heal))
        assert healed <= spell.lp * (power.area is None)


def test_every_chaos_caster_survives_any_chaos_spell():
    dearest = max(spell.cost for spell in CONTENT.spells.values() if spell.element == "chaos")
    for sheet in CONTENT.sheets.values():
        assert sheet.rank == "adventurer" or not sheet.magic or sheet.mp > dearest, sheet.name


def test_potions_are_carried_in_the_pack_and_used():
    for item in CONTENT.items.values():
        assert item.deck != "potion" or (item.slot == "pack" and item.use), item.name
