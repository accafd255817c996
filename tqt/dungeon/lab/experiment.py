"""A lab experiment: an adventure played with bots in every seat, the Warlock's too."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from msgspec.structs import replace

from tqt.dungeon.bots import bot_for
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.lab.judging import ObjectiveJudge
from tqt.dungeon.lab.kits import Kit, recruit
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.model.state import State
from tqt.dungeon.rules import compatibility, hooks, switches
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.referee import Referee
from tqt.engine.bots import Bot
from tqt.engine.commands import Command
from tqt.engine.hooks import Rule
from tqt.engine.lab import games
from tqt.engine.lab.games import Judging, Outcome, Verdict, Wound
from tqt.engine.match import Match, Step
from tqt.engine.seats import GAME_MASTER, MASTER

PRESETS = {"basic": "Rookie", "heroic": "Veteran", "house": "House rules"}

WOUNDS = Names("lab_wounds")
wound_log = Rule("lab", "", "")


@wound_log.on(hooks.harm.POINTS_LOST)
def note_wound(referee: Referee, hurt: Hurt) -> None:
    """Wounds are kept in the state, because an action that asks a question runs more than once."""
    if not (hurt.lp and hurt.figure.is_adventurer):
        return
    causes = hurt.strike and hurt.strike.attacker, hurt.cause and hurt.cause.source
    # A trap's dice are rolled by a stand-in with no id.
    foe = next((figure for figure in causes if figure and figure.id and not figure.friendly), None)
    source = referee.sheet(foe).name if foe else ""
    x, y = hurt.figure.square
    WOUNDS.add(referee.state, f"{hurt.figure.id} {hurt.lp} {x} {y} {source}")


@dataclass(frozen=True, eq=False)
class DungeonExperiment:
    scenario: Scenario
    most_rounds: int = games.MOST_ROUNDS
    bot_for: Callable[[Primer, str], Bot] = bot_for

    @property
    def party(self) -> dict[str, str]:
        sheets = self.scenario.content.sheets
        return {each.kind: sheets[each.kind].name for each in self.scenario.party}

    @property
    def judging(self) -> Judging:
        judge = _judge(self)
        return Judging("exploring", judge.unreachable_monsters) if judge.objectives else Judging()

    def play(self, seed: int) -> Outcome:
        return self.play_out(seed)[1]

    def play_out(self, seed: int) -> tuple[Match[State, Any], Outcome]:
        game, judge = _game(self), _judge(self)
        match = games.set_up(Match.start(game, str(seed).encode()), [("begin", "")])
        bots = {seat: self.bot_for(game.primer, seat) for seat in (*self.party, MASTER)}
        match = _ruled(judge, _read_out(match), new_turn=True)
        match, stall = games.play_out(match, bots, self.most_rounds, partial(_after, judge))
        state: State = match.state
        verdict: Verdict = "stalled" if stall else "won" if judge.is_won(state) else "lost"
        dead = tuple(id for id in self.party if state.figures[id].status == "eliminated")
        return match, Outcome(seed, verdict, state.round, dead, tuple(_wounds(state)), stall)


def dungeon_experiment(
    adventure: Adventure, content: Content, rules: str, party: Sequence[str], kit: Kit
) -> DungeonExperiment:
    chosen = compatibility.for_adventure(adventure, switches.PRESETS[PRESETS[rules]])
    recruits = tuple(recruit(content, kind, kit, chosen) for kind in party)
    bare = replace(adventure, picture=None, tracing=None)
    return DungeonExperiment(Scenario(bare, content, recruits, chosen))


@lru_cache(maxsize=1)
def _game(experiment: DungeonExperiment) -> TseuQuesT:
    """Cached, so that an experiment's games share what the board has worked out."""
    return TseuQuesT(experiment.scenario, (wound_log,))


@lru_cache(maxsize=1)
def _judge(experiment: DungeonExperiment) -> ObjectiveJudge:
    return ObjectiveJudge(experiment.scenario.adventure, experiment.scenario.content)


def _after(judge: ObjectiveJudge, step: Step[State, Any]) -> Match[State, Any]:
    new_turn = any(event.tone == "turn" for event in step.events)
    return _ruled(judge, _read_out(step.match), new_turn=new_turn)


def _ruled(judge: ObjectiveJudge, match: Match[State, Any], *, new_turn: bool) -> Match[State, Any]:
    for verb, value in () if match.prompt else judge.rulings(match.state, new_turn=new_turn):
        match = match.submit(GAME_MASTER, Command(verb, "", match.stamp(MASTER), value=value)).match
    return match


def _read_out(match: Match[State, Any]) -> Match[State, Any]:
    waiting = match.state.prologue and not match.prompt
    return games.set_up(match, [("proceed", "")]) if waiting else match


def _wounds(state: State) -> Iterator[Wound]:
    for line in WOUNDS[state]:
        who, lp, x, y, source = line.split(" ", 4)
        yield Wound(who, int(lp), source, (int(x), int(y)))
