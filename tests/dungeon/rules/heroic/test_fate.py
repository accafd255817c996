"""Heroic cards, Ill-Fated cards and Heroic Dice."""

import pytest
from msgspec.structs import replace

from tests.support.dungeon.fate import DUEL, FATES, TOUGH, hand, only, play
from tests.support.dungeon.stage import SHEETS, Stage, draw, phone, words
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.model.party import Recruit
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.training.fighting.heroic_dice import HEROIC_DICE
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR


@pytest.mark.rule("H26.1")
@pytest.mark.parametrize(
    ("switches", "faces", "cards"),
    [(["euphoria"], "crown crown", 1), (["euphoria"], "crown skull", 0), ([], "crown crown", 0)],
)
def test_two_crowns_in_an_attack_draw_a_heroic_card(switches, faces, cards):
    stage = only("second_wind", switches=switches)
    stage.attack("hero", "m1", faces, "kite kite")
    assert len(hand(stage)) == cards


@pytest.mark.rule("H26.1")
def test_a_card_of_euphoria_lasts_to_the_end_of_the_next_turn():
    stage = only("second_wind", switches=["euphoria"])
    stage.attack("hero", "m1", "crown crown", "kite kite")
    stage.skip_to("hero")
    assert hand(stage) == ["second_wind"]
    stage.end_turn()
    assert hand(stage) == []


@pytest.mark.rule("S32.6")
def test_the_skill_deals_a_card_at_the_start_and_when_each_dial_first_falls_to_two():
    stage = only("second_wind", "only_a_scratch", "boot", "not_today", switches=["training"])
    assert hand(stage) == []
    stage.teach("hero", "heroic_cards")
    sizes = [len(hand(stage))]
    for dial, value in (("lp", 3), ("lp", 1), ("lp", 5), ("lp", 2), ("mp", 2)):
        stage.do(dial, "hero", value=value)
        sizes.append(len(hand(stage)))
    assert sizes == [1, 1, 2, 2, 2, 3]


@pytest.mark.rule("S32.6")
def test_keeping_a_late_card_too_long_gives_the_warlock_one():
    stage = only("second_wind", "boot", "loose_strap", switches=["training"])
    stage.teach("hero", "heroic_cards")
    stage.do("lp", "hero", value=2)
    stage.skip_to("hero")
    assert fate.ILL_FATED[stage.state] == ()
    stage.end_turn()
    assert (len(hand(stage)), fate.ILL_FATED[stage.state]) == (2, ("loose_strap",))


@pytest.mark.rule("S32.6")
def test_two_cards_in_ones_own_turn_and_one_in_the_warlocks():
    cards = ("second_wind", "only_a_scratch", "moment_of_clarity", "fleet_of_foot")
    stage = only(*cards, switches=["training"])
    stage.teach("hero", "heroic_cards")
    for _card in range(3):
        stage.do("deal_heroic", "hero")
    play(stage, "hero", "second_wind")
    play(stage, "hero", "only_a_scratch")
    assert stage["hero"].ap == 3
    for _turn in ("hero", "friend"):
        with stage.refused("fate.enough"):
            play(stage, "hero", "fleet_of_foot")
        stage.end_turn()
    play(stage, "hero", "fleet_of_foot")
    with stage.refused("fate.enough"):
        play(stage, "hero", "moment_of_clarity")
    assert hand(stage) == ["moment_of_clarity"]


@pytest.mark.rule("S32.6")
@pytest.mark.parametrize(("answer", "lp"), [("one_for_the_songs", 19), ("no", 20)])
def test_a_face_joins_a_roll_that_is_already_down(answer, lp):
    stage = only("one_for_the_songs", switches=["training"])
    stage.teach("hero", "heroic_cards")
    stage.attack("hero", "m1", "kite kite")
    stage.choose(answer)
    stage.roll("oval oval")
    assert (stage["m1"].lp, len(hand(stage))) == (lp, answer == "no")


@pytest.mark.rule("H29")
@pytest.mark.parametrize(("switches", "cards"), [(["ill_fated"], ("old_wound",)), ([], ())])
def test_a_double_fumble_gives_the_warlock_a_secret_card(switches, cards):
    stage = only("old_wound", switches=switches)
    stage.move("hero", "fumble fumble")
    assert fate.ILL_FATED[stage.state] == cards
    assert any("Old Wound" in line for line in stage.log(GAME_MASTER)) == bool(cards)
    assert not any("Old Wound" in line for line in stage.log(SPECTATOR))
    assert stage.match.offers(phone("hero"), "@ew") == []


@pytest.mark.rule("H29")
def test_one_card_for_each_adventurer_beyond_four_and_never_more_than_the_party():
    extras = {mark: f"extra{mark}" for mark in "123"}
    stage = Stage(
        "H F T 1 2 3",
        legend=extras,
        sheets=dict.fromkeys(extras.values(), SHEETS["hero"]),
        switches=["ill_fated"],
    )
    assert len(fate.ILL_FATED[stage.state]) == 2
    for figure in stage.state.party[1:]:
        stage.do("remove", figure)
    assert len(fate.ILL_FATED[stage.state]) == 1


@pytest.mark.rule("H29")
def test_the_warlock_plays_one_in_each_half_of_a_round_and_may_boost_a_roll():
    stage = only(
        "loose_strap", "loaded_dice", "not_quite_dead", picture="H m F T", switches=["ill_fated"]
    )
    for _card in range(3):
        stage.do("draw_ill_fated", "@ew")
    play(stage, MASTER, "loose_strap", (0, 0))
    assert stage["hero"].ap == 1
    with stage.refused("fate.enough"):
        play(stage, MASTER, "not_quite_dead", (1, 0))
    stage.skip_to(MASTER)
    stage.attack("m1", "hero", "oval oval")
    stage.choose("loaded_dice")
    stage.roll("kite kite")
    assert stage["hero"].lp == 7
    with stage.refused("fate.enough"):
        play(stage, MASTER, "not_quite_dead", (1, 0))


@pytest.mark.parametrize("id", [id for id, card in FATES.items() if card.power])
def test_every_card_with_a_power_changes_the_game(id):
    stage = only(id, switches=["training", "ill_fated"], picture=". . .\nH m F")
    for figure, dial, value in (("hero", "lp", 4), ("hero", "mp", 2), ("m1", "lp", 4)):
        stage.do(dial, figure, value=value)
    seat = "hero" if FATES[id].deck == "heroic" else MASTER
    stage.teach("hero", "heroic_cards") if seat == "hero" else stage.do("draw_ill_fated", "@ew")

    def figures():
        return [replace(figure, tallies={}, lists={}) for figure in stage.state.figures.values()]

    before, squares = figures(), stage.offer(f"fate:{id}", f"@{seat}").squares
    play(stage, seat, id, squares and squares[0])
    while stage.prompt:
        stage.roll("skull") if stage.prompt.roll else stage.choose(stage.prompt.options[0].id)
    assert figures() != before


def test_the_decks_are_full_and_no_ill_fated_card_lacks_a_face():
    for deck in ("heroic", "ill_fated"):
        assert sum(card.deck == deck for card in FATES.values()) >= 8
    assert all(card.face for card in FATES.values() if card.deck == "ill_fated")


@pytest.mark.rule("S31.6")
@pytest.mark.parametrize(("face", "dice"), [("3", 3), ("crown", 7), ("fumble", 0)])
def test_a_movement_die_says_how_many_heroic_dice(face, dice):
    stage = Stage(DUEL, switches=["training"])
    assert not stage.prompt
    stage.teach("hero", "heroic_dice")
    stage.roll(face)
    assert len(HEROIC_DICE[stage["hero"]]) == dice


@pytest.mark.rule("S31.6")
def test_a_heroic_die_stands_in_once_and_the_rest_go_home():
    scenario, _party = draw("H m", sheets=TOUGH)
    recruit = Recruit("hero", 8, 3, (), skills=("heroic_dice",), heroic_dice=("blue", "red"))
    stage = Stage(replace(scenario, party=(recruit,)), party=[], switches=["training"])
    stage.roll("fumble")
    stage.do("attack", "hero", value="m1")
    assert stage.options == {"0", "1", "2"}
    stage.choose("1")
    stage.roll("skull")
    assert "Red" in words(stage.prompt.text)
    assert "fumble" not in stage.prompt.roll.die.faces
    stage.roll("crown", "kite kite")
    assert stage["m1"].lp == 18
    assert aftermath(stage.scenario, stage.state).party["hero"].heroic_dice == ("blue",)
