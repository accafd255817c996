"""Where one optional rule meets another."""

import pytest

from tests.support.dungeon.card_stage import StackedStage
from tests.support.dungeon.house import FIRST, SECOND, hired, pips
from tests.support.dungeon.stage import Stage, phone, words
from tqt.dungeon.rules.heroic.cards import fate
from tqt.dungeon.rules.switches import WHOLE_PACK
from tqt.dungeon.screens import present
from tqt.engine.commands import Command
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, MASTER
from tqt.tables.publishing.rendering import render

REACTIONS = {"hot_retort", "sudden_crust"}
CASTER = {"hero": {"magic": 2, "mp": 5}}


def reacting():
    """In the EW's turn, with both cards in the hero's hand."""
    stage = StackedStage("H m . F", spells=REACTIONS, switches=["action_types"], sheets=CASTER)
    stage.do("deal")
    assert not stage.offer("cast:hot_retort:now", "@hero")
    stage.skip_to(MASTER)
    return stage


def react(stage, card, square):
    command = Command(f"cast:{card}:now", "@hero", stage.match.stamp("hero"), square)
    stage.send(phone("hero"), command)


def screen(stage, viewer, selection):
    fragments = present(Window(stage.match, viewer), selection).fragments
    return {fragment.id: render(fragment, "en") for fragment in fragments}


@pytest.mark.parametrize(("switches", "cards"), [(WHOLE_PACK, REACTIONS), ((), set())])
def test_the_reaction_spells_come_with_the_house_rules(switches, cards):
    decks = Stage("H . m", switches=switches).state.decks
    assert REACTIONS & {*decks["ignis"], *decks["terra"]} == cards


@pytest.mark.rule("house/reaction")
def test_a_reaction_costs_the_next_main_action_and_nothing_else():
    stage = reacting()
    assert words(stage.offer("cast:hot_retort:now", "@hero").price) == "Reaction"
    react(stage, "hot_retort", (1, 0))
    stage.roll("skull skull")
    assert (stage["m1"].lp, stage["hero"].mp, stage.state.turn) == (1, 4, MASTER)
    with stage.refused("has-reacted", "P2.4"):
        react(stage, "sudden_crust", (0, 0))
    stage.skip_to("hero")
    assert pips(stage) == [1, 0, 1]
    with stage.refused("no-main", "P2.1"):
        stage.attack("hero", "m1")
    assert not stage.offer("sneak", "hero").barred
    stage.skip_to("hero")
    assert pips(stage) == [1, 1, 1]


def test_a_reaction_guards_against_the_next_blow():
    stage = reacting()
    react(stage, "sudden_crust", (0, 0))
    stage.attack("m1", "hero", "skull skull")
    assert stage.prompt.roll.count == 4


def test_only_its_holder_is_shown_a_reaction():
    stage = reacting()

    def shown(viewer, role):
        return "cast:hot_retort:now" in str(screen(stage, viewer, Selection(role, "", "cards")))

    assert shown(phone("hero"), "phone")
    assert not shown(phone("friend"), "phone")
    assert not shown(GAME_MASTER, "master")


def down_to_its_bonus(*kinds):
    stage = hired(*kinds, also=["action_types"], picture="H . m\n# . .")
    stage.do("grant", FIRST, value="healing_draught")
    stage.do("lp", FIRST, value=1)
    stage.do("hand_on", "hero")
    stage.do("ap", FIRST, value=1)
    stage.do("attack", FIRST, value="m1")
    while stage.prompt:
        stage.roll("kite " * stage.prompt.roll.count)
    return stage


@pytest.mark.parametrize("selected", ["", "hero", "m1"])
@pytest.mark.parametrize(("viewer", "role"), [(GAME_MASTER, "master"), (phone("hero"), "phone")])
def test_a_follower_with_only_a_bonus_action_keeps_header_and_buttons(viewer, role, selected):
    stage = down_to_its_bonus("sellsword")
    shown = screen(stage, viewer, Selection(role, selected, "special"))
    assert "Sellsword" in shown["turn"]
    assert "A Bonus action is left" in shown["hint"]
    assert "use:healing_draught" in shown["menu-special"]
    stage.do("use:healing_draught", FIRST)
    assert stage.state.turn == MASTER


def test_the_next_follower_waits_for_that_bonus_action_until_handed_on():
    stage = down_to_its_bonus("sellsword", "linkboy")
    assert stage.view().active == FIRST
    assert stage.offer("attack", SECOND).barred.code == "follower.waits"
    stage.do("hand_on", FIRST)
    assert stage.view().active == SECOND


def test_a_heroic_card_kept_for_later_does_not_hold_up_the_followers():
    stage = hired("sellsword", also=["euphoria"], picture="H . m\n# . .")
    cards = stage.scenario.content.fates.items()
    card = next(id for id, card in cards if card.text == "Gain an action point.")
    fate.HEROIC.add(stage["hero"], str(fate.Held(card)))
    stage.sneak("hero", "2")
    stage.do("hand_on", "hero")
    assert stage.view().active == FIRST
    assert not stage.offer("attack", FIRST).barred


def test_the_turn_of_an_unconscious_hirer_can_be_ended():
    stage = hired("linkboy", also=["unconscious"], picture="H . . m")
    stage.do("lp", "hero", value=0)
    assert (stage["hero"].helpless, stage.view().active) == (True, FIRST)
    assert "end_turn" in str(screen(stage, phone("hero"), Selection("phone", "", "")))
    stage.end_turn()
    assert stage.state.turn == MASTER
