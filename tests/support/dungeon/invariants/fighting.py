"""What fighting, being hurt and losing actions may leave behind."""

from itertools import pairwise

from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.combat.weapons import CHOSEN
from tqt.dungeon.rules.basic.rounds import bans, interlude
from tqt.dungeon.rules.heroic.special_actions.on_guard import GUARDING
from tqt.dungeon.rules.training.resistance.dying import COUNTDOWN, DYING
from tqt.dungeon.rules.training.resistance.fainting import UNCONSCIOUS
from tqt.dungeon.rules.training.skills import KNOWN, RESISTANCE_ALPHA
from tqt.engine.seats import MASTER


def _at_rest(change):
    return not change.match.prompt and change.match.state.phase == "playing"


def _logged(change, key):
    return any(event.message.key == key for event in change.events)


def assert_no_dial_is_below_its_last_step(change):
    scene = change.scene
    for figure in scene.on_board() if _at_rest(change) else ():
        assert figure.lp >= harm.lp_floor(scene, figure), figure
        assert (figure.mp or 0) >= harm.mp_floor(scene, figure), figure


def assert_a_fumbles_ban_waits_for_no_turn(change):
    state = change.match.state
    for figure in change.scene.on_board() if _at_rest(change) else ():
        acting = figure.seat == state.turn or interlude.is_own_turn(state, figure)
        # A guard keeps its ban even if it then loses its point, or a delayed turn keeps both.
        waiting = (figure.is_adventurer and "on_guard" in change.scene.rules) or figure.ap
        assert acting or waiting or not bans.fumble_bans(figure), figure


def assert_a_guard_owes_no_point_that_it_could_have_paid(change):
    if change.command.verb == "ap" or not _at_rest(change):
        return
    for figure in change.scene.adventurers():
        before = change.before.state.figures.get(figure.id)
        if before and GUARDING[before] and GUARDING[figure] and not change.before.prompt:
            assert figure.debt <= max(0, before.debt), figure


def assert_only_the_one_in_turn_has_chosen_a_weapon(change):
    """With miniatures it may be chosen before the attack that takes the turn."""
    turn = change.match.state.turn
    for figure in change.scene.adventurers() if _at_rest(change) else ():
        assert not CHOSEN[figure] or turn != MASTER or change.scene.miniatures, figure


def assert_a_fall_is_never_followed_at_once_by_the_end_of_the_countdown(change):
    """Unless nobody is left on their feet to help."""
    state = change.match.state
    fell = {e.message.params for e in change.events if e.message.key == "dying.falls"}
    died = {e.message.params for e in change.events if e.message.key == "dying.dies"}
    if fell & died and state.round == change.before.state.round:
        assert all(figure.helpless for figure in change.scene.adventurers())


def assert_the_dying_are_helpless_and_counting(change):
    for figure in change.scene.adventurers() if _at_rest(change) else ():
        assert not DYING[figure] or (figure.helpless and COUNTDOWN[figure]), figure


def assert_nobody_is_eliminated_for_lying_unconscious(change):
    for figure in change.match.state.figures.values() if _logged(change, "alpha.all-down") else ():
        before = change.before.state.figures.get(figure.id)
        if before and before.on_board and UNCONSCIOUS[figure] and figure.lp > 0:
            assert figure.status != "eliminated" or RESISTANCE_ALPHA not in KNOWN[figure], figure


def assert_a_latecomer_has_resistance_alpha_and_a_hand(change):
    scene, kind = change.scene, change.command.value
    if change.command.verb != "add" or kind not in scene.state.party or scene.recruits:
        return
    figure = scene.state.figures[kind]
    assert (RESISTANCE_ALPHA in KNOWN[figure]) == ("training" in scene.rules), figure
    can_draw = scene.sheet(figure).magic and not all(
        s.retired for s in scene.content.spells.values()
    )
    assert figure.hand is not None or not can_draw, figure


def assert_an_elemental_that_obeys_is_held_up_by_its_summoners_spell(change):
    bonds = {(spell.caster, spell.elemental) for spell in change.match.state.spells}
    for figure in change.scene.on_board() if _at_rest(change) else ():
        assert not figure.summoner or (figure.summoner, figure.id) in bonds, figure


def assert_an_elimination_by_a_shot_cites_the_chapter_on_shots(change):
    for wound, death in pairwise(change.events):
        if (wound.message.key, death.message.key) == ("wounded", "eliminated"):
            assert wound.rule != "9.9" or death.rule in ("9.10", "11.7"), death


def assert_a_ban_knows_the_rule_behind_it(change):
    for figure in change.scene.on_board():
        causes = {each.partition(":")[0] for each in bans.BANNED_BY[figure]}
        assert causes.issuperset(figure.bans), figure
