"""Reads off a game what its campaign needs to know."""

from copy import deepcopy

from msgspec.structs import replace

from tqt.dungeon.game import Scenario
from tqt.dungeon.model import copies, marks
from tqt.dungeon.model.cards import MONSTERS
from tqt.dungeon.model.changes import OWN_SPELLS, VALUES
from tqt.dungeon.model.figures.sides import is_monster
from tqt.dungeon.model.figures.taken import TAKEN, put_back
from tqt.dungeon.model.party import (
    Aftermath,
    Carryover,
    Earning,
    Homecoming,
    Recruit,
    follower_id,
    lasting_uses,
)
from tqt.dungeon.model.state import State
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.setup.gathering import MISSED_START
from tqt.dungeon.rules.goals import endings, lasting, rewards
from tqt.dungeon.rules.hooks.adventure import Report
from tqt.dungeon.rules.scene import FOLLOWING
from tqt.dungeon.rules.switches import rules_for
from tqt.engine.hooks import Ruleset


def aftermath(scenario: Scenario, state: State) -> Aftermath:
    state = _homeward(scenario, state)
    begun = state.phase in ("playing", "ended")
    rules = Ruleset(rules_for(scenario.switches))
    late = [recruit for recruit in scenario.reserve if recruit.kind in state.party]
    party = {
        recruit.kind: _homecoming(scenario, rules, state, recruit) if begun else _unmoved(recruit)
        for recruit in (*scenario.party, *late)
    }
    monsters = (f for f in state.figures.values() if f.rank in MONSTERS and is_monster(f))
    return Aftermath(
        begun=begun,
        ended=state.phase == "ended",
        won=state.won,
        rounds=state.round,
        slain=sum(monster.status == "eliminated" for monster in monsters),
        party={kind: _rewarded(scenario, state, home) for kind, home in party.items()},
        adventure=scenario.adventure,
        ending="".join(endings.REACHED[state]),
        variables=lasting.changed(scenario.adventure, scenario.warlock.tallies, state),
        guests=tuple(id for id in state.party if id not in party),
        warlock=Carryover(tallies=marks.lasting(state.tallies), lists=marks.lasting(state.lists)),
        latecomers=tuple(recruit.kind for recruit in late),
        following=bool(FOLLOWING[state]),
    )


def _rewarded(scenario: Scenario, state: State, home: Homecoming) -> Homecoming:
    earnings = tuple(
        Earning(scenario.adventure.rewards[share.reward].text, share.gold, share.items)
        for share in rewards.SHARES[state]
        if share.adventurer == home.recruit.kind
    )
    return replace(
        home,
        gold=home.gold + sum(each.gold for each in earnings),
        items=(*home.items, *(item for each in earnings for item in each.items)),
        earnings=earnings,
    )


def _homeward(scenario: Scenario, state: State) -> State:
    """Without what holds only in this adventure: disguises, lent spells, values and seizures."""
    real = {each.id: each.item for each in scenario.adventure.disguises}
    party = (figure for figure in state.figures.values() if figure.is_adventurer)
    if not (real or any(TAKEN[f] or OWN_SPELLS[f] or VALUES[f] for f in party)):
        return state
    state = deepcopy(state)
    for figure in (each for each in state.figures.values() if each.is_adventurer):
        for taken in TAKEN[figure] if figure.status != "eliminated" else ():
            if not taken.forfeit:
                put_back(state, figure, taken)
        figure.items = [real.get(id, id) for id in figure.items]
        lent, printed = OWN_SPELLS[figure], scenario.content.sheets[figure.kind]
        figure.hand = figure.hand and [id for id in figure.hand if id not in lent]
        state.spells = [s for s in state.spells if s.caster != figure.id or s.spell not in lent]
        if VALUES[figure]:
            figure.lp, figure.mp = min(figure.lp, printed.lp), min(figure.mp or 0, printed.mp or 0)
    return state


def _unmoved(recruit: Recruit) -> Homecoming:
    return Homecoming(
        recruit,
        status="on_board",
        lp=recruit.lp,
        mp=recruit.mp,
        gold=recruit.gold,
        items=recruit.items,
        vials=0,
        face="",
        carryover=recruit.carryover,
        heroic_dice=recruit.heroic_dice,
        labels=recruit.labels,
    )


def _homecoming(scenario: Scenario, rules: Ruleset, state: State, recruit: Recruit) -> Homecoming:
    content, figure = scenario.content, state.figures[recruit.kind]
    if MISSED_START[figure]:
        # It never came into play, but the EW may have corrected its dials.
        mp = figure.mp and max(0, figure.mp)
        return replace(_unmoved(recruit), lp=max(0, figure.lp), mp=mp)
    report = Report(recruit.heroic_dice)
    rules.notify(hooks.adventure.REPORTING, report, figure)
    kept = {*figure.items, *content.sheets[figure.kind].abilities}
    on_board = [each.spell for each in state.spells if each.caster == figure.id and each.card]
    ids = (follower_id(figure.id, place) for place in range(len(recruit.followers)))
    hired = [state.figures[id] for id in ids if id in state.figures]
    return Homecoming(
        recruit,
        status=figure.status,
        lp=max(0, figure.lp),
        mp=figure.mp and max(0, figure.mp),
        gold=figure.gold,
        items=tuple(figure.items),
        vials=report.vials,
        face=report.face,
        carryover=Carryover(
            hand=None if figure.hand is None else (*figure.hand, *on_board),
            used=tuple(id for id in lasting_uses(content, figure.used) if id in kept),
            jammed=tuple(id for id in figure.jammed if id in kept),
            broken=tuple(id for id in figure.broken if id in kept),
            tallies=marks.lasting(figure.tallies),
            lists=marks.lasting(figure.lists),
            followers=tuple((f.kind, max(1, f.lp)) for f in hired if f.status != "eliminated"),
        ),
        convalescence=report.convalescence,
        heroic_dice=report.heroic_dice,
        labels=tuple(copies.of(state, figure)),
        fallen=tuple(each.kind for each in hired if each.status == "eliminated"),
        lp_due=marks.due_back(figure, "lp"),
        mp_due=marks.due_back(figure, "mp"),
        dosed=report.dosed,
    )
