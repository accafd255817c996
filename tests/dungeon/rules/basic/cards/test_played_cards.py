"""Every card that is played: spells, scrolls, potions and powers.

What each should do is written out here from its text, and never read from its effects.
`test_traits.py` has the cards that work by being held, and says what each condition does.
"""

import re
from dataclasses import dataclass

import pytest

from tests.support.dungeon.card_stage import (
    CONTENT,
    HURT,
    MELEE,
    SHOT,
    TESTED_WITH_THEIR_RULE,
    CardStage,
    settle,
    wait_for,
)
from tests.support.dungeon.stage import words
from tqt.engine.seats import MASTER


@dataclass
class Does:
    """Aimed `at` a role, with every die a skull. `lasts` counts the player's turns to its end."""

    at: str | None
    changes: dict
    cost: int = 0
    defense: int = 0
    lasts: int = 0


def each(roles, **changes):
    return {role: dict(changes) for role in roles.split()}


AROUND_THE_FOE = "foe undead bystander"
SPELLS = {
    "spark": Does("foe", each("foe", lp=-1)),
    "tailwind": Does("ally", each("ally", swift=1), lasts=1),
    "lightning": Does("foe", each("foe", lp=-5), 2, SHOT),
    "thunderclap": Does(None, each("foe", lp=-1, ap=-1), 1),
    "wind_ward": Does(None, each("self ally", wind_ward=1), 1, lasts=2),
    "ember": Does("foe", each("foe", lp=-2), 0, SHOT),
    "flare": Does("foe", each("foe", blinded=1), lasts=1),
    "fire_lance": Does("foe", each("foe", lp=-4), 1, SHOT),
    "fireball": Does("foe", each(AROUND_THE_FOE, lp=-3), 2),
    "kindle": Does("foe", each("foe", burning=1), 1, lasts=3),
    "flaming_weapon": Does("ally", each("ally", flaming=1), 1, lasts=3),
    "pyre": Does(None, each("undead", lp=-3), 1),
    "pebble": Does("foe", each("foe", lp=-2), 0, MELEE),
    "hot_retort": Does("foe", each("foe", lp=-2), 1),
    "sudden_crust": Does("ally", each("ally", stone_skin=1), 1, lasts=1),
    "mire": Does("foe", each("foe", hobbled=1), lasts=1),
    "stone_skin": Does("ally", each("ally", stone_skin=1), 1, lasts=2),
    "roots": Does("foe", each("foe undead", rooted=1), 1, lasts=1),
    "tremor": Does("foe", each(AROUND_THE_FOE, lp=-2, prone=1), 2),
    "mist": Does("self", each("self", veiled=1), lasts=1),
    "healing_spring": Does("ally", each("ally", lp=4), 2),
    "icicle": Does("foe", each("foe", lp=-3, ap=-1), 1, SHOT),
    "lullaby": Does("foe", each("foe", asleep=1), 2, lasts=1),
    "spite": Does("foe", each("foe", lp=-2), 0, SHOT),
    "black_bolt": Does("foe", each("foe", lp=-4), 2, SHOT),
    "dread": Does(None, each("foe undead", frightened=1), 1, lasts=1),
    "hex": Does("foe", each("foe", cursed=1), 1, lasts=2),
    "leech": Does("foe", each("foe", lp=-1) | each("self", lp=1), 2),
    "mind_worm": Does("foe", each("foe", mp=-1, dazed=1), 3, lasts=1),
    "miasma": Does("foe", each(AROUND_THE_FOE, poisoned=1), 2, lasts=1),
    "frenzy": Does("ally", each("ally", frenzied=1), 1, lasts=2),
}
USES = {
    "gather_the_storm": Does(None, each("self", mp=2)),
    "mercy": Does("ally", each("ally", lp=2)),
    "flourish": Does(None, each("self", keen=1), lasts=2),
    "nobody_here": Does(None, each("self", veiled=1), lasts=2),
    "poultice": Does("ally", each("ally", lp=1)),
    "evil_eye": Does("foe", each("foe", cursed=1), lasts=2),
    "spinneret": Does("foe", each("foe", webbed=1), lasts=1),
    "bandages": Does("self", each("self", lp=1)),
    "healing_draught": Does(None, each("self", lp=3)),
    "liquid_silver": Does(None, each("self", mp=3)),
    "antidote": Does(None, each("self", lp=1)),
    "anti_poison_quill": Does("ally", {}),  # house/test_ailments.py has its cure.
    "ogre_broth": Does(None, each("self", mighty=1), lasts=2),
    "gravel_tonic": Does(None, each("self", stone_skin=1), lasts=2),
    "black_coffee": Does(None, each("self", ap=2)),
    "troll_tea": Does(None, each("self", mending=1), lasts=5),
    "bottled_courage": Does(None, each("self", brave=1), lasts=4),
    "fire_flask": Does("foe", each(AROUND_THE_FOE, lp=-2)),
    "ether_flask": Does("foe", each("foe", mp=-2)),
    "mirror_shield": Does(None, each("self", warded=1), lasts=3),
    "borrowed_hour": Does(None, each("self", hasted=1), lasts=4),
}
BLOOD = {
    "racing_pulse": Does("ally", each("ally", swift=1, keen=1) | each("self", lp=-1), lasts=2),
    "boiling_blood": Does("foe", each("foe", lp=-4) | each("self", lp=-1), 1),
    "heartfire": Does("foe", each("foe", lp=-5) | each("self", lp=-2), 0, SHOT),
    "iron_in_the_blood": Does("ally", each("ally", stone_skin=1) | each("self", lp=-1), lasts=3),
    "blood_from_a_stone": Does("foe", each("foe", lp=-2, ap=-1) | each("self", lp=-2), 1),
    "thicker_than_water": Does("ally", each("ally", lp=2) | each("self", lp=-2)),
    "cold_blood": Does("foe", each("foe", lp=-1, chilled=1) | each("self", lp=-1), 1, lasts=2),
}
FRIENDS, ENEMIES = "self ally bystander", "foe undead far"
PRIMORDIAL = {
    "first_thunder": Does("foe", each("foe", lp=-4)),
    "second_wind": Does("ally", each("ally", ap=2)),
    "eye_of_the_storm": Does(None, each(FRIENDS, wind_ward=1, swift=1), lasts=2),
    "sunfall": Does("foe", each(ENEMIES, lp=-3)),
    "forge_heart": Does("ally", each("ally", mighty=1), lasts=3),
    "oldest_flame": Does("foe", each("foe", lp=-2, burning=1), lasts=2),
    "mountains_shrug": Does(None, each("foe undead", lp=-2, prone=1)),
    "bedrock": Does(None, each("self ally", stone_skin=1), lasts=2),
    "weight_of_ages": Does("foe", each("foe", lp=-1, rooted=1), lasts=3),
    "first_rain": Does(None, each(FRIENDS, lp=2)),
    "long_winter": Does("foe", each(ENEMIES, chilled=1), lasts=2),
    "unmaking": Does("foe", each("foe", lp=-4)),
    "old_night": Does(None, each(ENEMIES, blinded=1), lasts=2),
    "nameless_dread": Does(None, each(ENEMIES, frightened=1), lasts=2),
    "long_drink": Does("foe", each("foe", lp=-2) | each("self", lp=2)),
    "great_hush": Does(None, each(ENEMIES, silenced=1), lasts=2),
    "floor_of_teeth": Does("foe", each("foe undead", lp=-2, prone=1)),
    "red_mist": Does(None, each(FRIENDS, mighty=1), lasts=2),
}
FORMULAS = {
    "scroll_of_mending": Does("ally", each("ally", lp=3)),
    "scroll_of_harsh_words": Does("foe", each("foe", lp=-3)),
    "scroll_of_small_print": Does("foe", each("foe", asleep=1), lasts=1),
    "scroll_of_masonry": Does(None, each("self ally", stone_skin=1), lasts=2),
    "scroll_of_conflagration": Does("foe", each(AROUND_THE_FOE, lp=-4)),
    "lettered_ring": Does("foe", each("foe", lp=-2)),
}
PLAIN = SPELLS | BLOOD | PRIMORDIAL | USES | FORMULAS


@pytest.mark.parametrize("card", PLAIN)
def test_a_card_does_what_it_says_and_no_more(card):
    does, table = PLAIN[card], CardStage(card)
    before = table.dials()
    before["self", "ap"] -= 1
    before["self", "mp"] -= does.cost
    rolls = table.play(does.at)
    assert table.changes_since(before) == does.changes
    assert sum(count for key, count in rolls if key == "defense") == does.defense
    for _round in range(does.lasts):
        assert table.afflicted()
        assert card == "miasma" or not table[table.player].hand
        wait_for(table, table.seat)
    if card == "miasma":
        # The caster's own minion is caught too, and this is its next turn.
        assert table.role("bystander").lp == HURT - 1
        table.end_turn()
    assert not table.afflicted()
    assert (table[table.player].hand or []) == [card] * (card in SPELLS | BLOOD)


@pytest.mark.parametrize(
    ("card", "role", "lp"), [("kindle", "foe", -3), ("miasma", "foe", -1), ("troll_tea", "self", 4)]
)
def test_what_works_every_turn_adds_up_as_promised(card, role, lp):
    table = CardStage(card)
    table.play(PLAIN[card].at)
    for _round in range(6):
        wait_for(table, table.seat)
    assert table.role(role).lp == HURT + lp


def test_the_borrowed_hour_lengthens_three_turns():
    table, points = CardStage("borrowed_hour"), []
    table.play()
    for _round in range(4):
        wait_for(table, "hero")
        points.append(table["hero"].ap)
    assert points == [3, 3, 3, 2]


# Cards that do something other than turn dials

SPECIAL = {}
"""The cost of each, in MP."""


def plays(**costs):
    SPECIAL.update(costs)
    return pytest.mark.parametrize("card", costs)


def paid(table):
    player = table[table.player]
    return (player.mp, player.ap) == (HURT - SPECIAL.get(table.card, 0), 1)


@plays(unbuckle=1)
def test_unbuckle_takes_what_its_caster_picks(card):
    table = CardStage(card, "H m")
    for item in ("sabre", "plate"):
        table.do("grant", "hero", value=item)
    table.play((1, 0))
    assert (table.prompt.seat, table.options) == (MASTER, {"sabre", "plate"})
    table.choose("plate")
    assert table["hero"].dropped == ["plate"]
    assert paid(table)


@plays(gust=0)
def test_gust_pushes(card):
    table = CardStage(card)
    table.play("foe")
    assert (table.prompt.seat, table.options) == ("hero", {(2, 1), (3, 0), "no"})
    table.choose((3, 0))
    assert table.role("foe").square == (3, 0)
    assert paid(table)


@plays(red_gale=1, undertow=0)
def test_a_wave_wounds_and_pushes(card):
    table = CardStage(card)
    table.play({"undertow": "foe"}.get(card))
    table.choose((3, 0))
    assert table.role("foe").square == (3, 0)
    lost = {role: HURT - table.role(role).lp for role in ("self", "foe", "undead", "ally")}
    assert lost == {"self": card == "red_gale", "foe": 2, "undead": 0, "ally": 0}
    assert paid(table)


@plays(blink=1, scroll_of_leaving=0)
def test_blink_crosses_what_feet_cannot(card):
    table = CardStage(card, "H . . .", props=[{"kind": "abyss", "at": (1, 0), "size": (2, 1)}])
    table.play((3, 0))
    assert table["hero"].square == (3, 0)
    assert paid(table)


@plays(stone_wall=1, ice_wall=1)
def test_a_conjured_wall_stands_for_its_rounds(card):
    table = CardStage(card, "H . . . m")
    table.play((2, 0))
    assert paid(table)
    for _round in range({"stone_wall": 3, "ice_wall": 4}[card]):
        wait_for(table, MASTER)
        assert table.reach("m1") == {(3, 0)}
        wait_for(table, "hero")
    assert table["hero"].hand == [card]
    wait_for(table, MASTER)
    assert table.reach("m1") == {(1, 0), (2, 0), (3, 0)}


@pytest.mark.parametrize(("card", "cover"), [("stone_wall", None), ("ice_wall", 1)])
def test_stone_stops_a_shot_and_ice_covers_against_it(card, cover):
    table = CardStage(card, "H . . . m", monsters=[{"kind": "goblin_archer", "at": (4, 0)}])
    table.play((2, 0))
    wait_for(table, MASTER)
    assert list(table.offer("shoot", "m1").values) == (["hero"] if cover else [])
    if cover:
        table.do("shoot", "m1", value="hero")
        assert dict(settle(table))["cover"] == cover


@plays(stone_gossip=1)
def test_stone_gossip_tells_of_what_is_within_five_squares(card):
    traps = [{"kind": "magic", "at": (2, 0)}, *({"kind": "pit", "at": (x, 0)} for x in (5, 6))]
    picture = "H . . . . . . .\n- - - - - ? ? -\n. . . . . .|. ."
    table = CardStage(card, picture, traps=traps)
    table.play()
    assert table.state.traps == {"magic-2-0": "known", "pit-5-0": "known"}
    assert table.state.doors == {"5S0": "open", "6S0": "secret"}
    assert paid(table)


@plays(surveyors_stone=0)
def test_the_runestone_tells_of_what_is_within_four_squares(card):
    table = CardStage(card, "H . . . . .", traps=[{"kind": "pit", "at": (x, 0)} for x in (4, 5)])
    table.play()
    assert table.state.traps == {"pit-4-0": "known"}
    assert paid(table)


@plays(equilibrium_aer=0, equilibrium_ignis=0, equilibrium_terra=0, equilibrium_aqua=0)
def test_an_equilibrium_card_is_played_for_one_of_its_effects(card):
    table = CardStage(card, "H . .")
    table.do("add", "cast", square=(2, 0), value="specter")
    table.do(f"cast:{card}:fade", "hero", square=(2, 0))
    assert (table["m1"].status, table["hero"].hand) == ("eliminated", [])
    assert paid(table)


@plays(summon_aer=3, summon_ignis=3, summon_terra=3, summon_aqua=3)
def test_a_summoned_elemental_obeys(card):
    table = CardStage(card, "H . . . m")
    table.play()
    [elemental] = [figure for figure in table.state.figures.values() if figure.summoner == "hero"]
    assert (elemental.kind, elemental.square) == (f"{card[7:]}_elemental", (1, 0))
    assert paid(table)
    assert table["hero"].hand == []
    wait_for(table, "hero")
    table.do(f"control:{elemental.id}", "hero")
    table.step(elemental.id, (3, 0))
    table.do("attack", elemental.id, value="m1")
    dice = {"aer": 3, "ignis": 4, "terra": 5, "aqua": 4}[card[7:]]
    assert settle(table)[0] == ("attack", dice)


SPECIAL.update(rinse=0, rally=0, antidote=0)
CURES = {
    "rinse": ((3, 0), "friend"),
    "rally": (None, "hero friend"),
    "antidote": (None, "hero"),
    "thicker_than_water": ((3, 0), "friend"),
    "first_rain": (None, "hero friend"),
}


@pytest.mark.parametrize("card", CURES)
def test_a_cure_ends_only_what_is_harmful(card):
    then = [{"do": "afflict", "condition": id, "turns": 9} for id in ("cursed", "hobbled", "keen")]
    triggers = [{"when": "noise", "at": (x, 0), "then": then} for x in (0, 3, 4)]
    table = CardStage(card, "H , , F T", triggers=triggers)
    for seat in table.state.party:
        table.move(seat, "1 1")
        table.end_turn()
    at, cured = CURES[card]
    table.play(at)
    left = {id: [each.condition for each in table[id].conditions] for id in table.state.party}
    assert left == {id: ["keen"] if id in cured else ["cursed", "hobbled", "keen"] for id in left}
    assert paid(table)


@plays(wash_away=1)
@pytest.mark.parametrize("at", [(0, 0), (2, 0)], ids=["victim", "caster"])
def test_wash_away_ends_a_spell_from_either_end(card, at):
    table = CardStage(card, "H . v", rival=["hex"])
    wait_for(table, MASTER)
    table.do("cast:hex", "m1", square=(0, 0))
    wait_for(table, "hero")
    assert table.afflicted()
    table.play(at)
    assert not table.afflicted()
    assert table["m1"].hand == ["hex"]
    assert paid(table)


@plays(tip_of_the_tongue=3)
def test_a_forgotten_spell_goes_back_to_its_deck(card):
    table = CardStage(card, rival=["spark", "gust"])
    table.play("foe")
    assert len(table["hero"].hand) == 1
    assert {*table["hero"].hand, *table.state.decks["aer"]} == {"spark", "gust"}
    assert paid(table)


@plays(night_shift=2, early_retirement=0)
def test_the_dead_are_raised(card):
    table = CardStage(card, "H . . m")
    table.play()
    kind = {"night_shift": "skeleton", "early_retirement": "mummy"}[card]
    assert (table["m2"].kind, table["m2"].square, table["m2"].seat) == (kind, (1, 0), MASTER)
    assert paid(table)


@plays(holy_water=0)
def test_holy_water_is_only_for_the_undead(card):
    table = CardStage(card, "H . . z\n. . . .\nm . . .\n. . . .\nz . . .")
    assert list(table.offer(table.verb, "hero").squares) == [(3, 0)]
    table.play((3, 0))
    assert table["m1"].lp == HURT - 3
    assert paid(table)


# Reach and limits

ANYWHERE = 13
AIMS = {
    "enemy": {
        3: "leech holy_water hot_retort",
        4: "spark mind_worm spinneret long_drink",
        5: "ember spite lettered_ring",
        6: "gust flare kindle pebble mire lullaby tip_of_the_tongue hex evil_eye unmaking unbuckle "
        "boiling_blood blood_from_a_stone cold_blood oldest_flame weight_of_ages "
        "scroll_of_harsh_words scroll_of_small_print",
        8: "fire_lance icicle black_bolt heartfire undertow",
        ANYWHERE: "lightning first_thunder",
    },
    "friend": {
        1: "anti_poison_quill mercy poultice bandages",
        4: "flaming_weapon stone_skin rinse mist healing_spring "
        "racing_pulse iron_in_the_blood thicker_than_water scroll_of_mending",
        6: "tailwind frenzy second_wind forge_heart sudden_crust",
    },
    "figure": {4: "ether_flask", 8: "wash_away"},
    "square": {
        5: "fire_flask",
        6: "roots tremor miasma long_winter floor_of_teeth",
        8: "fireball sunfall scroll_of_conflagration",
    },
    "free": {6: "stone_wall ice_wall", 8: "blink", 10: "scroll_of_leaving"},
}
AIMED = {
    card: (aim, reach)
    for aim, reaches in AIMS.items()
    for reach, cards in reaches.items()
    for card in cards.split()
}


@pytest.mark.parametrize("card", [id for id in PLAIN | SPECIAL if "equilibrium" not in id])
def test_a_card_reaches_whom_it_says_as_far_as_it_says(card):
    if card not in AIMED:
        table = CardStage(card)
        assert table.offer(table.verb, table.player).squares is None
        return
    aim, reach = AIMED[card]
    for far in (reach,) if reach == ANYWHERE else (reach, reach + 1):
        foe = "z" if card == "holy_water" else "m"
        picture = "\n".join([" ".join(["H", *"." * (far - 1), foe]), *"." * (far - 1), "F"])
        table = CardStage(card, picture)
        player, enemy, friend = (0, 0), (far, 0), (0, far)
        floor = {(x, 0) for x in range(far + 1)} | {(0, y) for y in range(far + 1)}
        fitting = {
            "enemy": {enemy},
            "friend": {player, friend},
            "figure": {player, enemy, friend},
            "square": floor,
            "free": floor - {player, enemy, friend},
        }[aim]
        offered = table.offer(table.verb, table.player).squares or ()
        assert set(offered) == {square for square in fitting if sum(square) <= reach}


TIMES = {"flourish": 2, "evil_eye": 2, "bandages": 2, "poultice": 3}


@pytest.mark.parametrize("card", [*USES, "rally", "holy_water"])
def test_a_use_runs_out(card):
    table, times = CardStage(card, "H . z"), 0
    while (offer := table.offer(table.verb, "hero")) and not offer.barred and times < 5:
        table.play(offer.squares and max(offer.squares))
        wait_for(table, "hero")
        times += 1
    assert times == TIMES.get(card, 1)
    if card in CONTENT.items:
        kept = card in ("bandages", "mirror_shield", "borrowed_hour")
        assert table["hero"].items == [card] * kept


@pytest.mark.parametrize("card", [*FORMULAS, "scroll_of_leaving", "surveyors_stone"])
def test_a_formula_asks_for_the_mp_and_the_hits_that_it_prints(card):
    printed = re.match(r"Incantamentum: (\d) MP, (\d) hit", CONTENT.items[card].text)
    table = CardStage(card)
    squares = table.offer(table.verb, "hero").squares
    table.do(table.verb, "hero", square=squares and max(squares))
    assert table.prompt.roll.count == HURT - int(printed[1])
    assert f"needs {printed[2]} hit" in words(table.prompt.text)


def test_no_card_is_left_unplayed():
    usable = {id for id, card in (CONTENT.abilities | CONTENT.items).items() if card.use}
    inscribed = {id for id, item in CONTENT.items.items() if item.formula}
    elsewhere = {id for id, item in CONTENT.items.items() if item.switch in TESTED_WITH_THEIR_RULE}
    elsewhere.add("stone_draught")  # twists/test_figures.py drinks it.
    usable, inscribed = usable - elsewhere, inscribed - elsewhere
    assert (PLAIN | SPECIAL).keys() == CONTENT.spells.keys() | usable | inscribed
