"""The stand-in set: its counts, its mixes and its pictures."""

import re
from collections import Counter
from importlib.resources import files
from statistics import mean
from typing import get_args, get_type_hints
from xml.etree import ElementTree

import msgspec
import pytest
from django.template.loader import render_to_string

from tqt.dungeon import content as dungeon
from tqt.questcards.cards import FOE_STATS, OBSTACLE_STATS, Type
from tqt.questcards.content import bundled
from tqt.questcards.layout import Layout
from tqt.questcards.quest import Quest


def read(name):
    file = files("adventures") / "bundled" / "cards" / f"{name}.json"
    return msgspec.json.decode(file.read_bytes(), type=Quest)


def drawn(*names):
    sheets = "".join(render_to_string(f"art/{name}.svg") for name in names)
    return ElementTree.fromstring(f"<svg>{sheets}</svg>")


BOX = bundled()
MANSION, MOUNTAIN = read("mansion"), read("mountain")
CARDS = [quest.cards[id] for quest in (MANSION, MOUNTAIN) for id in quest.deck]
SLOTS = {"implement", "adornment", "utility"}


def test_the_set_has_93_cards():
    piles = (MANSION.deck, MOUNTAIN.deck, BOX.characters, BOX.skills, BOX.item_cards)
    assert [len(pile) for pile in piles] == [25, 24, 8, 8, 28]


def test_no_two_cards_read_alike():
    printed = [*CARDS, *BOX.skills.values(), *BOX.items.values()]
    lines = [(each.name, each.text) for each in printed]
    lines += [(each.name, each.about) for each in BOX.characters.values()]
    words = Counter(word for line in lines for word in line)
    assert [word for word, n in words.items() if n > 1 or not word] == []


@pytest.mark.parametrize(
    ("quest", "mix", "rating"),
    [
        (MANSION, {"foe": 12, "obstacle": 7, "quest": 3, "dead_end": 3}, 1.5),
        (MOUNTAIN, {"foe": 12, "obstacle": 8, "dead_end": 4}, 3.0),
    ],
    ids=["mansion", "mountain"],
)
def test_an_adventure_has_its_mix_and_challenge_rating(quest, mix, rating):
    assert sorted(quest.deck) == sorted(quest.cards)
    assert len(Layout(quest.map).places) == len(quest.deck)
    cards = quest.cards.values()
    assert Counter("foe" if c.is_foe else "obstacle" if c.fights else c.type for c in cards) == mix
    assert round(mean(card.level for card in cards if card.fights), 1) == rating


def test_the_best_reward_of_the_mansion_needs_mox():
    (mox,) = [card for card in CARDS if card.boss]
    assert (mox.name, mox.quest_points) == ("Mox Darkdabbler", 5)
    others = [card for card in CARDS if card.quest_points and not card.boss]
    assert [card.type for card in others] == ["quest"] * 3
    assert {card.quest_points for card in others} <= {2, 3}
    assert dict(MANSION.rewards) == {3: 12, 5: 13, 10: 14}


@pytest.mark.parametrize("quest", [MANSION, MOUNTAIN], ids=["mansion", "mountain"])
def test_an_adventure_uses_every_ability_beside_a_symbol_that_the_card_has(quest):
    cards = quest.cards.values()
    pairs = [(card, ability) for card in cards for ability in card.abilities]
    assert {effect for _, ability in pairs for effect in ability.effects} == set("FHEI")
    assert any(card.spell_resistance for card in cards)
    for card, ability in pairs:
        assert card.fights and ability.stat in card.stats, card.name
        assert 2 < ability.on[0] <= ability.on[1] < 12, card.name


def test_each_character_has_its_own_skill_of_four_levels():
    assert sorted(each.skill for each in BOX.characters.values()) == sorted(BOX.skills)
    for skill in BOX.skills.values():
        assert len(set(skill.levels)) == len(skill.levels) == 4, skill.name


def test_no_character_shares_an_id_with_a_dungeon_sheet():
    assert BOX.characters.keys().isdisjoint(dungeon.bundled().sheets)


def test_every_item_is_on_one_side_of_one_card():
    assert sorted(side for card in BOX.item_cards for side in card.sides) == sorted(BOX.items)


@pytest.mark.parametrize("value", [12, 13, 14, 15])
def test_each_value_has_seven_cards_and_every_kind_of_item(value):
    items = [BOX.items[id] for card in BOX.item_cards if card.value == value for id in card.sides]
    assert len(items) == 14
    assert {item.slot for item in items} == SLOTS
    assert any(item.heals for item in items) and any(item.boost for item in items)


def test_an_item_does_only_what_its_slot_can():
    for item in BOX.items.values():
        does = [field for field in ("aids", "heals", "boost") if getattr(item, field)]
        assert does in ([["heals"], ["boost"]] if item.slot == "utility" else [["aids"]]), item.name


def test_every_aid_can_come_into_play():
    aids = [aid for item in BOX.items.values() for aid in item.aids]
    aids += [aid for skill in BOX.skills.values() for level in skill.levels for aid in level]
    foe_rolls = {"ambush", "defense", "attack", "retreat"}
    for aid in aids:
        assert aid.bonus or aid.succeeds or aid.rerolls, aid
        assert aid.rerolls or not aid.reroll_bonus, aid
        # Doubles are settled before any range.
        assert all(2 < low <= high < 12 for low, high in filter(None, (aid.succeeds, aid.rerolls)))
        met = {type in ("creature", "monster") for type in aid.against or get_args(Type)}
        assert {roll in foe_rolls for roll in aid.rolls} <= met, aid


def test_everything_has_its_picture():
    names = {each.art for each in (*CARDS, *BOX.items.values())}
    names |= {*get_args(Type), "quest", "dead_end", *SLOTS, "start", "far-side"}
    names |= {f"stat-{stat}" for stat in (*FOE_STATS, *OBSTACLE_STATS, "morale")}
    names |= {f"back-{back}" for back in get_args(get_type_hints(Quest)["back"])}
    wanted = {f"qc-{name}" for name in names} | {f"t-{id}" for id in BOX.characters}
    assert wanted - {symbol.get("id") for symbol in drawn("questcards").iter("symbol")} == set()
    assert len({card.art for card in CARDS}) == 49


def test_the_pictures_fit_on_a_page_with_those_that_every_page_has():
    page = drawn("icons", "adventurers", "monsters", "questcards")
    ids = Counter(each.get("id") for each in page.iter() if each.get("id"))
    assert [id for id, n in ids.items() if n > 1] == []
    used = re.findall(r'(?:href="|url\()#([\w-]+)', render_to_string("art/questcards.svg"))
    assert used and set(used) - ids.keys() == set()
