"""Every ability, item and condition, measured in play against what its text promises."""

from functools import cache

import pytest

from tests.support.dungeon.card_stage import StackedStage, settle, wait_for
from tqt.dungeon.content import bundled
from tqt.engine.seats import MASTER

CONTENT = bundled()
LP = 10


def bearing(card, picture, *, items=(), foe=None, spell=None, **fields):
    """A hero with that card, at the start of a turn. It is caught by making a noise."""
    hero = {"lp": 2 * LP, "attack": 3, "items": items}
    then = []
    if card in CONTENT.abilities:
        hero["abilities"] = (card,)
    elif card in CONTENT.items:
        then = [{"do": "give", "item": card}]
    elif card:
        then = [{"do": "afflict", "condition": card, "turns": 99}]
    foe = {"lp": LP, "magic": int(bool(spell)), "mp": 9} | (foe or {})
    stage = StackedStage(
        picture,
        spells=[spell],
        sheets={"hero": hero, "minion": foe},
        triggers=[{"when": "noise", "then": then}],
        **fields,
    )
    stage.move("hero", "1 1")
    stage.do("lp", "hero", value=LP)
    wait_for(stage, "hero")
    return stage


def dice(stage, key, verb, figure, target):
    """The size of one roll of an attack, or None if the attack is not allowed."""
    if stage.offer(verb, figure).barred:
        return None
    stage.do(verb, figure, value=target)
    return dict(settle(stage)).get(key, 0)


def attack(card, tags=()):
    return dice(bearing(card, "H m", foe={"tags": tags}), "attack", "attack", "hero", "m1")


def shot(card, tags=()):
    stage = bearing(card, "H . m", items=("throwing_knives",), foe={"tags": tags})
    return dice(stage, "shot", "shoot", "hero", "m1")


def defense(card):
    stage = bearing(card, "H m")
    wait_for(stage, MASTER)
    return dice(stage, "defense", "attack", "m1", "hero")


def shot_defense(card):
    stage = bearing(card, "H . m", foe={"items": ("sling",)})
    wait_for(stage, MASTER)
    return dice(stage, "defense", "shoot", "m1", "hero")


def move(card):
    stage = bearing(card, "H" + " ." * 15)
    if stage.offer("move", "hero").barred:
        return None
    stage.move("hero", "3 3")
    return len(stage.reach("hero"))


def jump(card):
    """What is left of a move after a jump."""
    stage = bearing(card, "H = .")
    if stage.offer("move", "hero").barred:
        return None
    stage.move("hero", "4 4")
    points = stage.state.move.points
    stage.step("hero", (2, 0))
    return stage.state.move.points - points


def search(card):
    stage = bearing(card, "H" + " ." * 8)
    if stage.offer("search", "hero").barred:
        return None
    stage.do("search", "hero", value="doors")
    return max(stage.state.swept)[0]


def deactivate(card):
    """How many numbers on the die succeed."""
    stage = bearing(card, "H .", traps=[{"kind": "spear", "at": (1, 0), "complexity": 6}])
    stage.do("trap", "spear-1-0", value="known")
    if stage.offer("deactivate", "hero").barred:
        return None
    stage.do("deactivate", "hero", value="spear-1-0")
    waiting, successes = stage.match, 0
    for face in "3456":
        stage.match = waiting
        stage.roll(face)
        successes += stage.state.traps["spear-1-0"] == "spent"
    return successes


def ap(card):
    return bearing(card, "H .")["hero"].ap


def lp_a_turn(card):
    return bearing(card, "H .")["hero"].lp


MEASURES = (attack, shot, defense, shot_defense, move, jump, search, deactivate, ap, lp_a_turn)
BARRED = None


@cache
def measured(card):
    return {measure.__name__: measure(card) for measure in MEASURES}


def each(cards, **changes):
    return dict.fromkeys(cards.split(), changes)


# The change from a hero with no card, who throws knives for 2 dice.
NUMBERS = {
    **each("mattock long_knife staff arming_sword dagger sickle morning_star keen", attack=1),
    **each("rusty_knife cleaver wavy_dagger bone_sceptre cosh", attack=1),
    **each("firebrand adders_fang", attack=1),
    **each("claymore sabre battle_axe last_word mighty", attack=2),
    **each("maul", attack=3, move=-2),
    **each("short_bow longbow", shot=1),
    **each("crossbow winter_bow", shot=2),
    **each("iron_cap buckler tailored_hides veiled brave", defense=1),
    **each("kettle_hat gambeson", shot_defense=1),
    **each("heater_shield chain_mail", defense=1, shot_defense=1),
    **each("great_helm", defense=1, shot_defense=1, search=-1),
    **each("tower_shield", defense=1, shot_defense=3, move=-1),
    **each("plate", defense=2, shot_defense=2, move=-2),
    **each("tailored_scale", defense=2, shot_defense=1, move=-1),
    **each("mirror_shield", defense=1, shot_defense=2),
    **each("stone_skin", defense=2, shot_defense=2),
    **each("tinkerer tool_roll", deactivate=1),
    **each("nimble_fingers", deactivate=2),
    **each("stone_sense keen_eye lantern", search=1),
    **each("light_foot vaulting_pole", jump=1),
    **each("roof_runner", jump=2),
    **each("six_league_boots", move=2, jump=2),
    **each("regrowth living_water mending", lp_a_turn=1),
    **each("poisoned burning", lp_a_turn=-1),
    **each("flaming", attack=1, shot=1),
    **each("frenzied", attack=2, defense=-1),
    **each("frightened", attack=-2, shot=-2),
    **each("cursed", attack=-1, defense=-1),
    **each("swift", move=4),
    **each("hobbled", move=-3),
    **each("hasted", ap=1),
    **each("chilled dazed", ap=-1),
    **each("webbed rooted", move=BARRED, jump=BARRED),
    **each("blinded", attack=-1, shot=BARRED, search=BARRED),
    "no_fighter": {"attack": BARRED, "shot": BARRED},
    "asleep": dict.fromkeys(("attack", "shot", "move", "jump", "search", "deactivate"), BARRED),
}
# The tests of rules/figures/ have the conditions that take a figure out of ordinary play.
CARDS = [*CONTENT.abilities, *CONTENT.items]
CARDS += [id for id, each in CONTENT.conditions.items() if not (each.dormant or each.passes)]


@pytest.mark.parametrize("card", CARDS)
def test_a_card_changes_the_numbers_that_it_names_and_no_others(card):
    plain, now = measured(""), measured(card)
    changes = {
        name: BARRED if now[name] is None else now[name] - plain[name]
        for name in plain
        if now[name] != plain[name]
    }
    assert changes == NUMBERS.get(card, {})


BANES = {"big_game": ("beast", 0, 1), "sextons_bell": ("undead", 2, 2)}


@pytest.mark.parametrize("card", BANES)
def test_a_bane_counts_against_its_kind(card):
    tag, in_melee, in_shots = BANES[card]
    assert (attack(card, (tag,)), shot(card, (tag,))) == (3 + in_melee, 2 + in_shots)


ANYWHERE = 20
BOWS = {
    "throwing_knives": (2, 4),
    "sling": (2, 6),
    "crooked_bow": (2, 6),
    "grave_bow": (2, 10),
    "short_bow": (3, 8),
    "longbow": (3, ANYWHERE),
    "crossbow": (4, 10),
    "winter_bow": (4, ANYWHERE),
}


@pytest.mark.parametrize("card", BOWS)
def test_a_ranged_weapon_has_its_dice_and_its_range(card):
    count, reach = BOWS[card]
    assert (
        dice(bearing(card, "H" + " ." * (reach - 1) + " m"), "shot", "shoot", "hero", "m1") == count
    )
    beyond = bearing(card, "H" + " ." * reach + " m").offer("shoot", "hero")
    assert bool(beyond.values) == (reach == ANYWHERE)


WOUNDS = {
    "static": "slowed",
    "morning_star": "slowed",
    "wrist_flick": "disarmed",
    "low_blow": "hobbled",
    "venom": "poisoned",
    "grave_chill": "chilled slowed",
    "winter_bow": "chilled slowed",
    "dreadful": "frightened",
    "living_flame": "burning",
    "last_word": "silenced",
}


@pytest.mark.parametrize("card", WOUNDS)
@pytest.mark.parametrize("face", ["skull", "kite"])
def test_a_wound_leaves_its_mark_for_one_turn_and_a_miss_does_not(card, face):
    def marks():
        foe = stage["m1"]
        found = [each.condition for each in foe.conditions]
        return found + ["slowed"] * (2 - foe.ap) + ["disarmed"] * len(foe.dropped)

    ranged = card in BOWS
    stage = bearing(card, "H . m" if ranged else "H m", foe={"items": ("cleaver",)})
    stage.do("shoot" if ranged else "attack", "hero", value="m1")
    stage.roll(f"{face} " * stage.prompt.roll.count)
    settle(stage)
    wait_for(stage, MASTER)
    assert marks() == (WOUNDS[card].split() if face == "skull" else [])
    wait_for(stage, MASTER)
    assert marks() == (["disarmed"] if (card, face) == ("wrist_flick", "skull") else [])


@pytest.mark.parametrize(("face", "mp"), [("skull", 8), ("kite", 9)])
def test_the_cosh_takes_a_point_of_mind_with_a_wound(face, mp):
    stage = bearing("cosh", "H m")
    stage.attack("hero", "m1", f"{face} " * 4)
    settle(stage)
    assert stage["m1"].mp == mp


def suffers(card, threat):
    """Whether a threat does anything to the bearer of a card."""
    conditions = {"poison": "poisoned", "sleep": "asleep", "cold": "chilled", "fire": "burning"}
    spell = {"fear": "dread", "missile": "spite", "chaos": "hex"}.get(threat)
    then = [{"do": "afflict", "condition": conditions.get(threat, "keen")}]
    stage = bearing(
        card,
        "H . . m\n. . . .",
        foe={"items": ("sling",)},
        spell=spell,
        traps=[{"kind": "spear", "at": (1, 0)}],
        treasures=[{"at": (0, 1), "then": then}],
        props=[{"kind": "chest", "at": (0, 1)}],
    )
    if spell or threat == "shots":
        wait_for(stage, MASTER)
    before = stage["hero"].lp, len(stage["hero"].conditions)
    if spell:
        stage.do(f"cast:{spell}", "m1", square=None if threat == "fear" else (0, 0))
    elif threat == "shots":
        stage.do("shoot", "m1", value="hero")
    elif threat == "traps":
        stage.move("hero", "1 1")
        stage.step("hero", (1, 0))
    else:
        stage.do("operate:chest", "hero", square=(0, 1))
    settle(stage)
    return (stage["hero"].lp, len(stage["hero"].conditions)) != before


THREATS = ("poison", "sleep", "cold", "fire", "fear", "missile", "chaos", "shots", "traps")
IMMUNITIES = {
    "": "",
    "iron_stomach": "poison",
    "weatherproof": "cold",
    "unshaken": "fear",
    "claymore": "fear",
    "brave": "fear",
    "lifeless": "poison sleep fear",
    "bodiless": "shots traps",
    "cats_collar": "traps",
    "living_stone": "poison",
    "living_wind": "shots",
    "living_flame": "fire",
    "veiled": "shots",
    "wind_ward": "shots missile",
    "warded": "fear missile chaos",  # All three come as Chaos spells here.
}


@pytest.mark.parametrize("card", IMMUNITIES)
def test_an_immunity_stops_what_it_names_and_nothing_else(card):
    assert {threat for threat in THREATS if not suffers(card, threat)} == {
        *IMMUNITIES[card].split()
    }


def caster(spells, *, hero=None, minion=None, **fields):
    sheets = {"hero": {"magic": 1, "mp": 9} | (hero or {}), "minion": {"lp": LP} | (minion or {})}
    return StackedStage("H . m", spells=spells, sheets=sheets, **fields)


ELEMENTS = {
    "living_wind": "spark",
    "living_flame": "ember",
    "living_stone": "pebble",
    "living_water": "icicle",
}


@pytest.mark.parametrize("card", ELEMENTS)
@pytest.mark.parametrize("spell", ELEMENTS.values())
def test_an_element_shrugs_off_its_own_spells(card, spell):
    stage = caster([spell], minion={"abilities": (card,)})
    stage.do(f"cast:{spell}", "hero", square=(2, 0))
    settle(stage)
    assert (stage["m1"].lp == LP) == (spell == ELEMENTS[card])


@pytest.mark.parametrize(("spell", "cost"), [("lightning", 1), ("spark", 0)])
def test_the_thinking_cap_saves_a_point(spell, cost):
    stage = caster([spell], hero={"items": ("thinking_cap",)})
    stage.do(f"cast:{spell}", "hero", square=(2, 0))
    settle(stage)
    assert stage["hero"].mp == 9 - cost


@pytest.mark.parametrize("card", ["silenced", "asleep"])
def test_no_spell_is_cast_in_silence_or_in_sleep(card):
    hush = {"when": "noise", "then": [{"do": "afflict", "condition": card}]}
    stage = caster(["spark"], triggers=[hush])
    stage.move("hero", "1 1")
    with stage.refused("prevented"):
        stage.do("cast:spark", "hero", square=(2, 0))


@pytest.mark.parametrize(
    ("item", "gain"),
    [("iron_cap", 1), ("tailored_hides", 1), ("tailored_scale", 2), ("plate", 0), ("buckler", 0)],
)
def test_only_helmets_and_tailored_armor_fit_the_robust(item, gain):
    stage = bearing("robust", "H m", items=(item,))
    wait_for(stage, MASTER)
    assert dice(stage, "defense", "attack", "m1", "hero") == 2 + gain


def test_no_card_is_left_untried():
    played = {id for id, card in (CONTENT.abilities | CONTENT.items).items() if card.use}
    played |= {id for id, item in CONTENT.items.items() if item.formula}
    by_name = {"thinking_cap", "silenced", "robust"}
    # Firm needs the mind dial of Supernatural Training, and test_barbarian.py has the other two.
    barbarian = {"onslaught", "firm", "clan_rivalry"}
    # house/test_elements.py tries these.
    by_name |= {id for id, item in CONTENT.items.items() if item.affinities}
    # house/test_scrolls.py opens the books, and test_high.py finds the garnet.
    by_name |= {"garnet", *(id for id, item in CONTENT.items.items() if item.book)}
    tried = {*NUMBERS, *BANES, *BOWS, *WOUNDS, *IMMUNITIES, *played, *by_name, *barbarian}
    assert sorted(tried - {""}) == sorted(CARDS)
