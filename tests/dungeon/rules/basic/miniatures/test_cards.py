"""Every bundled card, and the abilities that depend on position, at tables with miniatures."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.miniatures import ARCHER, MISS, MiniatureStage, at_both_tables
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.content import bundled
from tqt.dungeon.model.cards import Item
from tqt.engine.screen import Window
from tqt.engine.seats import MASTER

CARDS = bundled()
SWITCHES = "holy_water", "elements", "poisoned", "diseased", "drunk", "high"
POWERS = {
    **{f"spell {id}": card.power for id, card in CARDS.spells.items() if card.power.effects},
    **{f"item {id}": card.use for id, card in CARDS.items.items() if card.use},
    **{f"scroll {id}": card.formula.power for id, card in CARDS.items.items() if card.formula},
    **{f"ability {id}": card.use for id, card in CARDS.abilities.items() if card.use},
    **{f"fate {id}": card.power for id, card in CARDS.fates.items() if card.power},
}
MOOT = {"item pickled_herring", "item anti_poison_quill", "spell wash_away"}
"""They only end what nobody on the stage has."""
MOOT |= {"spell rinse", "ability rally", "spell tip_of_the_tongue"}
GUST = "e-summon_aer"


def caster(*spells, party="hero friend", monsters="minion minion", sheets=None, **options):
    sheets = {"hero": {"magic": 1, "mp": 9}} | (sheets or {})
    return MiniatureStage(party, monsters, spells=spells, sheets=sheets, **options)


def holding(name, has_map):
    """The stage, and the verb and subject with which the card is played. Everybody is hurt."""
    kind, id = name.split()
    hero = {"magic": int(kind == "spell"), "mp": 12, "lp": 12}
    hero |= {"item": {"items": (id,)}, "scroll": {"items": (id,)}}.get(kind, {})
    hero |= {"abilities": (id,)} if kind == "ability" else {}
    content = {}
    if kind == "spell":
        plain = replace(CARDS.spells[id], element="aer", deck="common", switch="", copies=1)
        content = {"spells": {id: plain}}
    minion = {"tags": ("undead",), "items": ("cleaver",), "lp": 30, "mp": 9}
    stage = MiniatureStage(
        "hero friend",
        "minion",
        *SWITCHES,
        "incantamentum",
        *(["training", "ill_fated"] if kind == "fate" else []),
        has_map=has_map,
        spells=[id] if kind == "spell" else [],
        fates=[id] if kind == "fate" else [],
        sheets={"hero": hero, "minion": minion},
        content=content,
    )
    for figure, dial, value in (("hero", "lp", 6), ("hero", "mp", 9), ("m1", "lp", 20)):
        stage.do(dial, figure, value=value)
    if kind != "fate":
        return stage, f"{ {'spell': 'cast', 'scroll': 'read'}.get(kind, 'use') }:{id}", "hero"
    if CARDS.fates[id].deck == "heroic":
        stage.teach("hero", "heroic_cards")
        return stage, f"fate:{id}", "@hero"
    stage.do("draw_ill_fated", f"@{MASTER}")
    return stage, f"fate:{id}", f"@{MASTER}"


@at_both_tables
@pytest.mark.parametrize("name", POWERS)
def test_a_bundled_card_can_be_played_and_says_what_it_does(name, has_map):
    stage, verb, subject = holding(name, has_map)
    offer, before = stage.offer(verb, subject), stage["hero"].square
    figures = [stage[id].square for id in ("m1", "hero")]
    square = offer.squares and next(s for s in (*figures, *offer.squares) if s in offer.squares)
    reached = [chip.id for chip in offer.chips if not chip.group]
    stage.events.clear()

    stage.do(verb, subject, square=square, chips=reached)
    while prompt := stage.prompt:
        assert prompt.key != "reached"
        if prompt.roll:
            hit = "skull" if "skull" in prompt.roll.die.faces else "6"
            stage.roll(f"{hit} " * prompt.roll.count)
        else:
            stage.choose(prompt.options[0].id)

    playing = {"casts", "pays-lp", "used", "chants", "read.ash", "fate.plays", "spell-ends"}
    told = {event.message.key for event in stage.events if event.tone not in ("roll", "turn")}
    on_the_map = stage["hero"].square != before or any(each.square for each in stage.state.spells)
    assert told - playing or on_the_map or name in MOOT


@at_both_tables
def test_an_area_with_nobody_ticked_is_one_question(has_map):
    stage = caster("thunderclap", has_map=has_map)
    stage.cast("hero", "thunderclap")
    assert stage.options == {"m1", "m2", "all", "no"}

    stage.choose("m2")

    assert "Minion 2" in words(stage.prompt.text)


def test_a_spell_that_is_called_off_as_the_turn_begins_stays_secret():
    sheets = {"hero": {"magic": 1}}
    stage = MiniatureStage("friend hero", "minion", "drunk", spells=["icicle"], sheets=sheets)
    stage.do("ail", "hero", value="drunk")
    stage.cast("hero", "icicle", "m1")

    stage.cancel()

    assert stage.log(phone(MASTER))[-1] == "Cancelled: Hero casts a spell."


def test_only_those_on_whom_a_card_works_can_be_ticked():
    stage = caster("pyre", monsters="minion skeleton")

    assert stage.chips("cast:pyre", "hero") == ["area:m2"]


@pytest.mark.rule("10.5")
@at_both_tables
def test_a_spell_that_is_defended_as_a_shot_has_cover(has_map):
    stage = caster("icicle", has_map=has_map)

    stage.cast("hero", "icicle", "m1", chips=["cover:2"])
    stage.roll("skull " * stage.prompt.roll.count)

    assert (stage.prompt.key, stage.prompt.roll.count) == ("cover", 2)


@pytest.mark.parametrize(
    ("spell", "target", "said"),
    [
        ("gust", "m1", "may push Minion 1 one square"),
        ("blink", None, "Put Hero on the chosen square"),
        ("ice_wall", None, "Put this on the chosen square"),
        ("stone_gossip", None, "shows every trap and secret door"),
        ("summon_aer", None, "on the board, beside Hero"),
    ],
)
def test_with_no_map_what_a_spell_does_to_squares_is_a_reminder(spell, target, said):
    stage = caster(spell)

    stage.cast("hero", spell, target)

    assert said in stage.reminders


def summoned(has_map):
    stage = caster("summon_aer", has_map=has_map)
    stage.cast("hero", "summon_aer")
    stage.attack("friend", "m1", *MISS)
    stage.attack("m1", "friend", *MISS)
    return stage


@pytest.mark.rule("12.6A")
@at_both_tables
def test_an_elemental_acts_only_when_it_is_controlled(has_map):
    stage = summoned(has_map)
    with stage.refused("unpaid-control"):
        stage.do("attack", GUST, value="m1")

    stage.do(f"control:{GUST}", "hero")
    stage.do("attack", GUST, value="m1")

    assert (stage.moment, stage.prompt.key) == ((2, "hero"), "attack")


@pytest.mark.rule("12.6B")
@at_both_tables
@pytest.mark.parametrize("cause", ["ruled", "attacked", "engaged", "lapsed"])
def test_an_elemental_breaks_loose(cause, has_map):
    stage = summoned(has_map)
    assert "Breaks loose if" in stage.badges(GUST)

    if cause == "ruled":
        stage.do("loosen", GUST)
    elif cause == "lapsed":
        stage.attack("friend", "m1", *MISS)
        stage.attack("m1", "friend", *MISS)
    else:
        stage.attack(*(("m2", "hero") if cause == "attacked" else ("hero", "m1")), *MISS)

    [loose] = [event.message for event in stage.events if event.message.key == "loose"]
    assert (dict(loose.params)["why"].key, stage[GUST].seat) == (f"loose.{cause}", MASTER)


@at_both_tables
def test_onslaught_is_one_reminder_for_all_its_crowns(has_map):
    sheets = {"hero": {"abilities": ("onslaught",)}}
    stage = MiniatureStage("hero", "minion", sheets=sheets, has_map=has_map)

    stage.attack("hero", "m1", "crown crown", "kite kite")

    assert (stage.prompt, "may push Minion 1 2 squares" in stage.reminders) == (None, True)


@pytest.mark.parametrize(
    ("rolls", "said"),
    [(["fumble 1", "3 4"], "The Warlock makes this move"), (["fumble 6"], "may shove 2 friends")],
)
def test_with_no_map_a_fumbled_move_says_what_the_warlock_does(rolls, said):
    stage = MiniatureStage("hero friend", "")

    stage.move("hero", *rolls)
    stage.end_turn()

    assert said in stage.reminders
    assert not any("shove fails" in line for line in stage.log())


@at_both_tables
def test_the_limits_of_a_shot_are_on_the_sheet(has_map):
    content = {"items": {"sling": Item("Sling", slot="weapon", shot=1, range=3)}}
    stage = MiniatureStage("hero", "minion", sheets=ARCHER, content=content, has_map=has_map)

    assert "no enemy adjacent" in stage.badges("hero")
    assert "Sling: a range of 3 squares" in stage.badges("hero")


def test_a_weapon_can_be_chosen_before_the_attack_that_takes_the_turn():
    stage = MiniatureStage("hero friend", "minion", sheets={"friend": {"items": ("cleaver",)}})

    stage.do("wield", "friend", value="@hands")
    stage.do("attack", "friend", value="m1")

    assert stage.prompt.roll.count == 2


def forecast(stage, actor, verb, target="m1"):
    return Window(stage.match, phone(stage[actor].seat)).odds().of(actor, verb, target)


@at_both_tables
@pytest.mark.parametrize(("verb", "picture"), [("attack", "H m"), ("shoot", "H . m")])
def test_the_odds_are_those_of_a_board_with_nothing_in_the_way(verb, picture, has_map):
    stage = MiniatureStage("hero", "minion", sheets=ARCHER, has_map=has_map)

    quoted = forecast(stage, "hero", verb)

    assert quoted.odds == forecast(Stage(picture, sheets=ARCHER), "hero", verb).odds
    assert "Nothing is ticked" in words(quoted.assumes[-3])
    assert forecast(stage, "m1", "attack", "hero") is None


def test_an_elemental_that_goes_with_its_spell_is_to_be_taken_off():
    stage = caster("summon_ignis")
    stage.cast("hero", "summon_ignis")

    stage.do("end_spell", "hero", value="summon_ignis")

    assert "Take this off the board: Ignis Elemental." in stage.reminders
