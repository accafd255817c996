"""TseuQuesT as the table sees it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from typing import Any, Self

from msgspec import Struct, msgpack
from msgspec.structs import replace

from tqt.dungeon import offers, upgrades
from tqt.dungeon.basic_rules import BASIC_RULES
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import edge_id
from tqt.dungeon.model.party import Carryover, Recruit
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.model.state import State
from tqt.dungeon.odds import hiding
from tqt.dungeon.odds.viewer_odds import ViewerOdds
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.exploring import (
    placing,
)
from tqt.dungeon.rules.basic.following import instructions, tokens
from tqt.dungeon.rules.basic.improvising import (
    talk,
)
from tqt.dungeon.rules.basic.miniatures import chips, free_turns
from tqt.dungeon.rules.basic.rounds import turns
from tqt.dungeon.rules.basic.setup import attendance
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.dungeon.rules.special.things import objects
from tqt.dungeon.rules.switches import SWITCHES, as_played, facts_for, rules_for
from tqt.dungeon.views.view import View, Views
from tqt.engine.commands import Command, Offer
from tqt.engine.game import Memo
from tqt.engine.hooks import Rule, Ruleset
from tqt.engine.runner import Context
from tqt.engine.saves import NEWER, UnreadableSave, read_scenario
from tqt.engine.seats import Seat, Viewer
from tqt.engine.words import term

SCENARIO_VERSION = 2
LARGEST_SHARED = 100_000
"""Bytes of an adventure."""


class Scenario(Struct, frozen=True):
    """A table's own copy of what it is playing, so that later edits cannot reach it."""

    adventure: Adventure
    content: Content
    party: tuple[Recruit, ...] = ()
    """A campaign's party, in seat order. Without one, the players choose at the table."""
    switches: tuple[str, ...] = ()
    """Which of `SWITCHES` are in force."""
    version: int = SCENARIO_VERSION
    overruled: tuple[str, ...] = ()
    """The switches that the adventure has set against the table's choice."""
    warlock: Carryover = Carryover()
    """What the EW brings from an adventure that ran into this one (17.8)."""
    reserve: tuple[Recruit, ...] = ()
    """Those of a campaign who are fit and at home, and so may arrive late."""


@lru_cache(maxsize=8)
def _shared(cards: bytes) -> Content:
    """Most tables play with the same cards, and need only one copy in memory."""
    return msgpack.decode(cards, type=Content)


@lru_cache(maxsize=8)
def _shared_adventure(stored: bytes) -> Adventure:
    """A club's tables often play the same one."""
    return msgpack.decode(stored, type=Adventure)


_ruleset = lru_cache(maxsize=8)(Ruleset)
"""Most tables also play with the same rules."""


class TseuQuesT:
    version = 2
    state_type = State

    def __init__(self, scenario: Scenario, optional_rules: tuple[Rule, ...] = ()) -> None:
        if any(id not in SWITCHES for id in scenario.switches):
            raise UnreadableSave(NEWER())
        rules = _ruleset((*BASIC_RULES, *rules_for(scenario.switches), *optional_rules))
        self.scenario = scenario
        adventure = as_played(scenario.adventure, scenario.switches)
        self._setting = Setting(
            adventure, scenario.content, rules, scenario.party, scenario.reserve
        )
        self._views = Views(self._setting)

    @classmethod
    def load(cls, stored: bytes) -> Self:
        scenario = read_scenario(stored, Scenario, SCENARIO_VERSION)
        cards = msgpack.encode(scenario.content)
        if scenario.version == 1:
            cards = msgpack.encode(upgrades.cards_from_1(msgpack.decode(cards)))
        # The cache outlives the table, and must not keep pictures.
        if len(adventure := msgpack.encode(scenario.adventure)) < LARGEST_SHARED:
            scenario = replace(scenario, adventure=_shared_adventure(adventure))
        return cls(replace(scenario, content=_shared(cards), version=SCENARIO_VERSION))

    @property
    def has_map(self) -> bool:
        return self._setting.has_map

    @cached_property
    def primer(self) -> Primer:
        return Primer(self._setting.content, facts_for(self.scenario.switches))

    def scene(self, state: State) -> Scene:
        return Scene(self._setting, state)

    def setup(self) -> State:
        board, adventure = self._setting.board, self._setting.adventure
        doors = {edge_id(door.edge): door.state for door in adventure.doors}
        scene = Scene(self._setting, State(bytearray(board.width * board.height), doors, {}))
        if not scene.has_map:
            for index in board.indexes.values():
                scene.state.revealed[index] = 1
        for monster in adventure.monsters:
            placing.add_hidden_monster(scene, placing.as_placed(scene, monster))
        objects.lay_out(scene)
        scene.state.party = list(scene.recruits)
        scene.state.tallies |= self.scenario.warlock.tallies
        scene.state.lists |= self.scenario.warlock.lists
        return scene.state

    def seats(self, state: State) -> list[Seat]:
        """The party in seat order, then those who stay at home."""
        figures, adventurers = state.figures.values(), self._setting.adventurers
        hands = {figure.seat for figure in figures if figure.hand is not None}
        party, gathering = state.party, state.phase == "gathering"
        ids = [*party, *(id for id in adventurers if id not in party)]
        fixed = bool(self.scenario.party)
        late = {id for id in ids if attendance.may_arrive(self._setting, state, id)}
        here, excused = attendance.present(self._setting, state), attendance.excused(state)
        return [
            Seat(
                id,
                term(adventurers[id].name),
                term(adventurers[id].about),
                token=id,
                playing=id in party,
                open=id in party or id in late or (gathering and not fixed),
                fixed=fixed,
                private=id in hands or (not gathering and bool(adventurers[id].magic)),
                late=id in late,
                may_leave=id in here and state.phase != "ended",
                excused=id in excused,
                may_return=id in excused and state.phase != "ended",
            )
            for id in ids
        ]

    def offers(
        self, state: State, viewer: Viewer, subject: str | None, memo: Memo | None
    ) -> Iterator[Offer]:
        scene = Scene(self._setting, state, memo)
        if subject is not None:
            return offers.for_subject(scene, viewer, subject)
        return offers.for_everything(scene, viewer)

    async def run(self, context: Context[State], command: Command) -> None:
        referee = Referee(self._setting, context)
        if not context.interrupting:
            context.after_tool = referee.rearrange
            context.answerer = referee.played_by
        verb = command.verb.partition(":")[0]
        procedure = referee.rules.provider(hooks.verb(verb))
        if command.subject == talk.SUBJECT:
            # It is apart from the game, so nothing may follow from it.
            await procedure(referee, command)
            return
        instructions.before(referee, command)
        if context.interrupting or not referee.miniatures:
            await procedure(referee, command)
        elif await free_turns.make_way(referee, command):
            chips.note(referee, command)
            await procedure(referee, command)
            chips.forget(referee)
        harm.rearm(referee)
        if not context.interrupting:
            await turns.advance(referee)
            # A tool used at a late question may have put somebody on a lagging token.
            await tokens.give_way(referee, None)
            chips.forget(referee)

    def view(self, state: State, viewer: Viewer, selected: str, memo: Memo) -> View:
        scenario = self.scenario
        view = self._views.view(Scene(self._setting, state, memo), viewer, selected)
        if state.phase != "gathering" or not (viewer.is_master or viewer.hosts):
            return view
        ids = filter(SWITCHES.__contains__, scenario.overruled)
        changes = tuple((term(SWITCHES[id].name), id in scenario.switches) for id in ids)
        return replace(view, overruled=changes)

    def odds(self, state: State, viewer: Viewer, memo: Memo) -> ViewerOdds | None:
        if hiding.HIDDEN[state] and not viewer.is_master:
            return None
        scene = Scene(self._setting, state, memo)
        return ViewerOdds(
            scene, partial(offers.for_subject, scene, viewer), secrets=viewer.is_master
        )

    def upgrade(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        if version not in upgrades.FROM_VERSION:
            raise ValueError(f"no state of version {version} was ever stored")
        return upgrades.FROM_VERSION[version](state)
