from collections import Counter

import pytest
from msgspec.structs import replace

from tests.support.dungeon.spells import castable, spell, with_spells
from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.basic.spells.magic import may_see_hand
from tqt.dungeon.rules.effects.figures.points import Heal
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.engine.hooks import Ruleset
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR

ELEMENTS = ("aer", "ignis", "terra", "aqua")
VIEWERS = (GAME_MASTER, SPECTATOR, phone("hero"), phone("friend"))


def decks(size=6, elements=ELEMENTS):
    cards = [(element, n) for element in elements for n in range(size)]
    return {f"{e}_{n}": spell(Heal(1), element=e, name="CANARY") for e, n in cards}


def drafting(hero=3, friend=0, third=0, size=6, **drawing):
    levels = {"hero": hero, "friend": friend, "third": third}
    sheets = {seat: {"magic": level} for seat, level in levels.items()}
    return with_spells("H F T", decks(size), sheets=sheets, **drawing)


def pick(stage, seat, *elements, by=None):
    for element in elements:
        stage.do("pick", seat, value=element, by=by)


def held(stage, figure="hero"):
    return Counter(card.partition("_")[0] for card in stage[figure].hand or ())


def received(stage, viewer):
    return repr((stage.view(viewer, "hero"), stage.match.offers(viewer), stage.log(viewer)))


def gives_away(stage, viewer):
    text = received(stage, viewer)
    return "CANARY" in text or any(card in text for card in stage.scenario.content.spells)


@pytest.mark.rule("3.6A")
def test_each_element_is_a_shuffled_deck_of_its_own():
    hands = set()
    for seed in range(8):
        stage = Stage(drafting().scenario, begin=False)
        stage.match = Match.start(stage.match.game, bytes([seed]))
        stage.do("join", "hero")
        stage.do("begin")
        pick(stage, "hero", "terra")
        assert held(stage) == {"terra": 3}
        hands.add(frozenset(stage["hero"].hand))
    assert len(hands) > 3


@pytest.mark.rule("3.6B")
@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_rounds_give_three_two_and_one_cards_as_far_as_the_casters_level_goes(level):
    stage = drafting(hero=level)
    pick(stage, "hero", *ELEMENTS[:level])
    assert held(stage) == dict(zip(ELEMENTS[:level], (3, 2, 1), strict=False))
    assert stage.state.phase == "playing"


@pytest.mark.rule("3.6B")
@pytest.mark.parametrize("element", ["aer", "chaos"])
def test_nobody_repeats_an_element_or_picks_chaos(element):
    stage = drafting()
    pick(stage, "hero", "aer")
    with stage.refused("no-repeat", "3.6·B"):
        pick(stage, "hero", element)


@pytest.mark.rule("3.6B")
def test_casters_may_share_an_element_until_its_deck_runs_out():
    stage = drafting(1, 1, 1, size=4)
    pick(stage, "hero", "aqua")
    pick(stage, "friend", "aqua")
    assert len(stage["friend"].hand) == 1
    assert len({*stage["hero"].hand, *stage["friend"].hand}) == 4
    with stage.refused("no-repeat"):
        pick(stage, "third", "aqua")


@pytest.mark.rule("3.6B")
def test_a_blood_spell_whose_switch_is_off_costs_the_draft_no_card():
    absent = replace(spell(Heal(1), deck="blood"), switch="action_types")
    stage = with_spells("H .", decks(3) | {"absent": absent})
    pick(stage, "hero", "aer")
    assert held(stage) == {"aer": 3}


@pytest.mark.rule("3.6C")
def test_nobody_sees_a_card_before_the_last_round_is_over():
    stage = drafting(hero=1, friend=2, content={"readings": {"open_hands": True}})
    pick(stage, "hero", "aer")
    pick(stage, "friend", "aer")
    setting = Setting(stage.scenario.adventure, stage.scenario.content, Ruleset([]))
    for viewer in VIEWERS:
        assert not gives_away(stage, viewer)
        assert not may_see_hand(Scene(setting, stage.state), viewer, stage["hero"])


@pytest.mark.rule("3.6D")
def test_casters_pick_round_by_round_in_seat_order():
    stage = drafting(hero=2, friend=0, third=3)
    for seat, waiting, element in [
        ("hero", "third", "aer"),
        ("third", "hero", "aer"),
        ("hero", "third", "aqua"),
        ("third", "hero", "terra"),
    ]:
        with stage.refused("not-yet", "3.6·D"):
            pick(stage, waiting, "ignis")
        pick(stage, seat, element)
    pick(stage, "third", "ignis")
    assert (stage.state.phase, stage["friend"].hand) == ("playing", None)


def test_no_phone_picks_for_another():
    stage = drafting(hero=1, friend=1)
    with stage.refused("not-offered"):
        pick(stage, "hero", "aer", by=phone("friend"))


@pytest.mark.rule("3.6E")
def test_after_the_draft_a_caster_sees_its_own_cards_and_nobody_sees_the_rest():
    stage = drafting(hero=1)
    pick(stage, "hero", "aer")
    assert castable(stage, phone("hero")) == set(stage["hero"].hand)
    surplus = stage.scenario.content.spells.keys() - stage["hero"].hand
    assert not [card for card in surplus for v in VIEWERS if card in received(stage, v)]


@pytest.mark.rule("3.6F")
@pytest.mark.parametrize("viewer", [GAME_MASTER, SPECTATOR, phone("friend")])
def test_a_hand_is_hidden_from_everybody_else(viewer):
    stage = drafting(hero=1)
    pick(stage, "hero", "aer")
    assert not gives_away(stage, viewer)
    for card in stage.scenario.content.spells:
        with stage.refused("not-offered"):
            stage.do(f"cast:{card}", "hero", by=viewer)


@pytest.mark.rule("3.6F")
def test_passing_the_device_shows_the_warlock_one_hand_and_tells_everybody():
    stage = drafting(hero=1, friend=1)
    stage.do("deal")
    stage.do("pass_device", "hero")
    assert castable(stage, GAME_MASTER) == set(stage["hero"].hand)
    assert not castable(stage, GAME_MASTER, "friend")
    assert not gives_away(stage, SPECTATOR)
    assert stage.log()[-1] == "The Warlock's screen shows the hand of Hero."
    assert stage.events[-1].indelible
    stage.do(f"cast:{stage['hero'].hand[0]}", "hero", by=GAME_MASTER)


def test_a_passed_device_shows_no_secret_until_the_hand_is_put_away():
    stage = drafting(hero=1)
    stage.do("deal")
    stage.do("pass_device", "hero")
    stage.do("end_turn", "hero")
    stage.do("lp", "hero", value=0)
    assert stage.view(GAME_MASTER).book is None
    stage.do("take_back", "hero")
    assert stage.view(GAME_MASTER).book
    assert not gives_away(stage, GAME_MASTER)


def test_with_open_hands_the_warlock_sees_them_unasked_but_other_players_do_not():
    stage = drafting(hero=1, content={"readings": {"open_hands": True}})
    stage.do("deal")
    assert castable(stage, GAME_MASTER) == set(stage["hero"].hand)
    assert stage.offer("pass_device", "hero") is None
    assert not gives_away(stage, phone("friend"))


def test_the_warlock_alone_can_deal_what_is_left_of_the_draft():
    stage = drafting(hero=3, friend=2)
    pick(stage, "hero", "terra")
    with stage.refused("not-offered"):
        stage.do("deal", by=phone("hero"))
    stage.do("deal")
    assert held(stage)["terra"] == 3
    assert [sorted(held(stage, seat).values()) for seat in ("hero", "friend")] == [
        [1, 2, 3],
        [2, 3],
    ]


def test_a_phone_drafts_at_a_watch_only_table():
    stage = drafting(hero=1)
    pick(stage, "hero", "aer", by=phone("hero", acts=False))
    assert held(stage) == {"aer": 3}


def test_a_caster_who_is_added_late_is_dealt_a_hand_on_its_first_turn():
    stage = with_spells("H .", decks(), sheets={"hero": {}, "friend": {"magic": 2}})
    stage.do("add", "cast", square=(1, 0), value="friend")
    stage.skip_to("friend")
    assert sorted(held(stage, "friend").values()) == [2, 3]


@pytest.mark.rule("11.10")
def test_the_next_adventure_starts_with_every_card_back_in_its_deck():
    first = drafting(hero=1, size=3)
    pick(first, "hero", "aer")
    first.do("finish", value="won")
    assert not castable(first, phone("hero"))

    second = Stage(first.scenario, party=["hero"])
    assert not second["hero"].hand
    pick(second, "hero", "aer")
    assert held(second) == {"aer": 3}


def shamans(picture, size):
    sheets = {"hero": {}, "minion": {"magic": 2, "mp": 3}}
    return with_spells(picture, decks(size, ("aer", "chaos")), sheets=sheets)


@pytest.mark.rule("13.6")
def test_each_monster_draws_its_own_chaos_cards_only_once_it_can_be_activated():
    stage = shamans("H . m m|m", 6)
    assert not gives_away(stage, GAME_MASTER)
    stage.skip_to(MASTER)
    first, second = (castable(stage, GAME_MASTER, id) for id in ("m1", "m2"))
    assert (held(stage, "m1"), len(first | second)) == ({"chaos": 2}, 4)
    rest = stage.state.decks["chaos"]
    assert len(rest) == 2
    assert not [card for card in rest if card in received(stage, GAME_MASTER)]
    assert not gives_away(stage, phone("hero"))
    stage.skip_to(MASTER)
    assert castable(stage, GAME_MASTER, "m1") == first


@pytest.mark.rule("13.6")
def test_a_dead_monsters_cards_can_be_drawn_by_the_next():
    stage = shamans("H . m m|m", 4)
    stage.skip_to(MASTER)
    cards = castable(stage, GAME_MASTER, "m1")
    stage.do("lp", "m1", value=0)
    stage.do("reveal", square=(4, 0))
    assert castable(stage, GAME_MASTER, "m3") == cards
