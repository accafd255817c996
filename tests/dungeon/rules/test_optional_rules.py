"""A rule that the basic procedures know nothing of changes play through their hooks."""

import pytest

from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.model.state import Move
from tqt.dungeon.rules import hooks
from tqt.engine.commands import Offer, Reason
from tqt.engine.hooks import Rule, RulesClash
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import term


def house_rule(hook, handler, name="House rule"):
    rule = Rule(name, name, "H0")
    rule.on(hook)(handler)
    return rule


def test_a_modifier_joins_the_pool_and_its_explanation():
    rage = house_rule(hooks.combat.ATTACK_DICE, lambda scene, pool: [Part("add", term("rage"), 1)])
    stage = Stage("H m", rules=[rage])
    stage.attack("hero", "m1")
    assert (stage.prompt.roll.count, words(stage.prompt.roll.detail)) == (3, "2 Attack + 1 rage")


def test_a_modifier_caps_the_damage():
    dodge = house_rule(hooks.combat.DAMAGE, lambda scene, strike: [Part("cap", term("dodge"), 1)])
    stage = Stage("H m", rules=[dodge])
    stage.attack("hero", "m1", "crown crown", "kite kite")
    assert stage["m1"].lp == 2


def test_an_objection_bars_an_action_with_its_own_reason():
    def truce(scene, intent):
        if intent.kind == "attack":
            yield Reason(term("There is a truce."), "H0")

    stage = Stage("H m", rules=[house_rule(hooks.actions.OBJECTIONS, truce)])
    with stage.refused(rule="H0"):
        stage.attack("hero", "m1")
    stage.move("hero")


def test_a_reaction_asks_its_own_question_in_the_middle_of_an_attack():
    async def lucky(referee, strike):
        options = [Option(face, term(face)) for face in ("skull", "crown")]
        choice = await referee.choose("luck", "hero", term("Turn one?"), lambda: options, "H0")
        strike.attack = (choice.id, *strike.attack[1:])

    stage = Stage("H m", rules=[house_rule(hooks.combat.ATTACK_ROLLED, lucky)])
    stage.attack("hero", "m1", "fumble kite")
    stage.choose("crown")
    stage.roll("oval oval")
    assert stage["m1"].lp == 2


def test_a_slot_replaces_the_turn_order():
    async def backwards(referee, waiting):
        return waiting[-1]

    stage = Stage("H F m", rules=[house_rule(hooks.turns.TURN_ORDER, backwards)])
    assert stage.state.turn == MASTER
    stage.end_turn()
    assert stage.state.turn == "friend"


def test_a_slot_replaces_the_movement_roll_but_two_cannot():
    async def plod(referee, figure):
        return Move(figure.id, 1)

    rules = [house_rule(hooks.movement.MOVEMENT_ROLL, plod, name) for name in ("Plod", "Trudge")]
    stage = Stage("H . .", rules=rules[:1])
    stage.move("hero")
    assert stage.reach("hero") == {(1, 0)}
    with pytest.raises(RulesClash):
        Stage("H", rules=rules)


def test_a_rule_brings_an_action_of_its_own():
    async def pray(referee, command):
        referee.state.figures[command.subject].lp += 1

    rule = house_rule(
        hooks.actions.ACTIONS, lambda scene, f: [Offer("pray", f.id, f.seat, term("Pray"))]
    )
    rule.on(hooks.verb("pray"))(pray)
    stage = Stage("H", rules=[rule])
    stage.do("pray", "hero")
    assert stage["hero"].lp == 9
