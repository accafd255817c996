import tomllib
from collections import Counter

import pytest

from adventures import library
from adventures.lab import story
from tests.support.server import ROOT
from tqt.dungeon import content
from tqt.dungeon.lab.kits import recruit, role_of
from tqt.dungeon.rules.basic.setup import gear
from tqt.dungeon.rules.effects.figures.loot import Give, Gold
from tqt.dungeon.rules.training.skills import PICKS, RESISTANCE_ALPHA, SKILLS, levels_open

CARDS = content.bundled()
ADVENTURES = {entry.id: entry.adventure for entry in library.bundled()}
DIAGRAM = tomllib.loads((ROOT / "adventures/bundled/diagram.toml").read_text())
CHAPTERS = {chapter["adventure"]: chapter for chapter in DIAGRAM["chapters"]}
KINDS = [id for id, sheet in CARDS.sheets.items() if sheet.rank == "adventurer"]


def ways_to(id):
    """Each set of adventures that a party may have behind it."""
    chapter = CHAPTERS[id]
    ways = [way | {last} for last in chapter.get("after", ()) for way in ways_to(last)]
    return [set().union(*ways)] if chapter.get("needs_all") or not ways else ways


def test_every_bundled_adventure_has_one_stage():
    assert sorted(id for s in story.stages().values() for id in s.adventures) == sorted(ADVENTURES)


@pytest.mark.parametrize("stage", story.stages().values(), ids=story.stages())
def test_a_kit_is_within_reach_whichever_way_the_party_came(stage):
    stages = list(story.stages().values())
    so_far = stages[: stages.index(stage) + 1]
    finds = Counter(id for each in so_far for ids in each.finds.values() for id in ids)
    cost = sum(CARDS.items[id].price for s in so_far for ids in s.buys.values() for id in ids)
    for way in ways_to(stage.adventures[0]):
        effects = [effect for id in way for effect in ADVENTURES[id].effects]
        assert finds <= Counter(each.item for each in effects if isinstance(each, Give))
        assert cost <= 0.85 * sum(each.coins for each in effects if isinstance(each, Gold))
        assert stage.completed == len(way)
        levels = levels_open({ADVENTURES[id].tier for id in way})
        for kind in KINDS:
            one = recruit(CARDS, kind, story.kit(stage.id), ["training"])
            picks = [SKILLS[id] for id in one.skills if id != RESISTANCE_ALPHA]
            assert (RESISTANCE_ALPHA in one.skills) == (0 in levels)
            assert Counter(skill.level for skill in picks) == dict.fromkeys(levels[1:], PICKS)
            assert CARDS.sheets[kind].magic or all(skill.section != "magic" for skill in picks)
            assert gear.excess(CARDS, one.items) == []


def test_a_recruit_gets_the_kit_of_their_role_and_keeps_a_better_piece():
    roles = [role_of(CARDS, CARDS.sheets[kind]) for kind in CARDS.usual_party]
    assert roles == ["brawler", "fighter", "archer", "caster"]
    dwarf = recruit(CARDS, "dwarf", story.kit("3-x"), [])
    assert "battle_axe" in dwarf.items and "mattock" not in dwarf.items
    assert (dwarf.lp, dwarf.skills) == (7, ())
    assert recruit(CARDS, "barbarian", story.kit("6-a"), []).lp == 6
    assert recruit(CARDS, "wizard", story.kit("start"), []).items == CARDS.sheets["wizard"].items
