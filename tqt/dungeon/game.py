"""TseuQuesT as the table sees it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, Self

from msgspec import Struct, msgpack
from msgspec.structs import replace

from tqt.dungeon import upgrades
from tqt.dungeon.map_editing import map_tools
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.cards import Content
from tqt.dungeon.model.grid import edge_id
from tqt.dungeon.model.party import Carryover, Recruit
from tqt.dungeon.model.primer import Primer
from tqt.dungeon.model.registry import load_definitions
from tqt.dungeon.model.state import Figure, State
from tqt.dungeon.odds import hiding
from tqt.dungeon.odds.viewer_odds import ViewerOdds
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.book import belongings, exploring, monsters, prepared, printed_traps
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.basic.combat import barbarian, harm, melee, recap_counts, shooting, wielding
from tqt.dungeon.rules.basic.exploring import (
    exchange,
    pits,
    placing,
    searching,
    traps,
    treasure,
    triggers,
)
from tqt.dungeon.rules.basic.following import dragging, instructions, option, tokens
from tqt.dungeon.rules.basic.improvising import (
    applying,
    bonuses,
    changing_monsters,
    loose_dice,
    notepad,
    talk,
    targets,
)
from tqt.dungeon.rules.basic.miniatures import chips, dials, free_turns, fumble_tables, reminders
from tqt.dungeon.rules.basic.moving import advantages, movement, walking
from tqt.dungeon.rules.basic.rounds import reflexes, turns
from tqt.dungeon.rules.basic.setup import attendance, draft, gathering
from tqt.dungeon.rules.basic.spells import casting, elementals, magic, powers
from tqt.dungeon.rules.basic.warlock import lifting, map_overrides, overrides
from tqt.dungeon.rules.scene import Referee, Scene, Setting, once_per_state
from tqt.dungeon.rules.switches import SWITCHES, as_played, facts_for, rules_for
from tqt.dungeon.views.view import View, Views
from tqt.engine.commands import Command, Offer
from tqt.engine.game import Memo
from tqt.engine.hooks import Rule, Ruleset
from tqt.engine.runner import Context
from tqt.engine.saves import NEWER, UnreadableSave, read_scenario
from tqt.engine.seats import MASTER, Seat, Viewer
from tqt.engine.words import term

SCENARIO_VERSION = 1

# Triggers add their handlers, and effects their phrases, as they are imported.
load_definitions()

BASIC_RULES = (
    gathering.rule,
    draft.rule,
    attendance.rule,
    movement.rule,
    walking.rule,
    traits.rule,
    advantages.rule,
    melee.rule,
    shooting.rule,
    wielding.rule,
    searching.rule,
    casting.rule,
    magic.rule,
    powers.rule,
    traps.rule,
    pits.rule,
    treasure.rule,
    exchange.rule,
    elementals.rule,
    placing.rule,
    turns.rule,
    barbarian.rule,
    triggers.rule,
    overrides.rule,
    map_overrides.rule,
    map_tools.rule,
    reflexes.rule,
    lifting.rule,
    option.rule,
    dragging.rule,
    instructions.rule,
    tokens.rule,
    hiding.rule,
    recap_counts.rule,
    loose_dice.rule,
    talk.rule,
    notepad.rule,
    chips.rule,
    dials.rule,
    prepared.rule,
    monsters.rule,
    printed_traps.rule,
    belongings.rule,
    exploring.rule,
    fumble_tables.rule,
    reminders.rule,
    applying.rule,
    bonuses.rule,
    changing_monsters.rule,
)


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


_ruleset = lru_cache(maxsize=8)(Ruleset)
"""Most tables also play with the same rules."""


@once_per_state
def _actions(scene: Scene, figure: Figure) -> list[Offer]:
    return _priced(scene, figure, scene.rules.gather(hooks.actions.ACTIONS, scene, figure))


@once_per_state
def _hand_actions(scene: Scene, figure: Figure) -> list[Offer]:
    return _priced(scene, figure, scene.rules.gather(hooks.actions.HAND_ACTIONS, scene, figure))


def _priced(scene: Scene, figure: Figure, offers: Iterator[Offer]) -> list[Offer]:
    if not scene.rules.provides(hooks.actions.PRICE_LABEL):
        return list(offers)
    with_price = scene.rules.provider(hooks.actions.PRICE_LABEL)
    return [with_price(scene, figure, offer) for offer in offers]


@once_per_state
def _open_asides(scene: Scene, seat: str) -> list[Offer]:
    return list(scene.rules.gather(hooks.actions.ASIDES, scene, seat))


def _asides(scene: Scene, viewer: Viewer, seat: str) -> Iterator[Offer]:
    if seat in (MASTER, *scene.state.party) and viewer.speaks_for(seat):
        yield from _open_asides(scene, seat)
        for figure in scene.of_seat(seat):
            if magic.may_see_hand(scene, viewer, figure):
                cards = scene.rules.gather(hooks.actions.HAND_ASIDES, scene, figure)
                yield from _priced(scene, figure, cards)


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
        sheets = scenario.content.sheets.items()
        self._adventurers = {id: sheet for id, sheet in sheets if sheet.rank == "adventurer"}

    @classmethod
    def load(cls, stored: bytes) -> Self:
        scenario = read_scenario(stored, Scenario, SCENARIO_VERSION)
        return cls(replace(scenario, content=_shared(msgpack.encode(scenario.content))))

    @property
    def has_map(self) -> bool:
        return self._setting.has_map

    @cached_property
    def primer(self) -> Primer:
        return Primer(self._setting.content, facts_for(self.scenario.switches))

    def setup(self) -> State:
        board, adventure = self._setting.board, self._setting.adventure
        doors = {edge_id(door.edge): door.state for door in adventure.doors}
        scene = Scene(self._setting, State(bytearray(board.width * board.height), doors, {}))
        for index in () if scene.has_map else board.indexes.values():
            scene.state.revealed[index] = 1
        for monster in adventure.monsters:
            figure = placing.new_figure(scene, "", monster.kind, monster.at)
            placing.add_hidden_monster(scene, replace(figure, name=monster.name, tag=monster.tag))
        scene.state.party = list(scene.recruits)
        scene.state.tallies |= self.scenario.warlock.tallies
        scene.state.lists |= self.scenario.warlock.lists
        return scene.state

    def seats(self, state: State) -> list[Seat]:
        """The party in seat order, then those who stay at home."""
        figures = state.figures.values()
        hands = {figure.seat for figure in figures if figure.hand is not None}
        party, gathering = state.party, state.phase == "gathering"
        ids = [*party, *(id for id in self._adventurers if id not in party)]
        fixed = bool(self.scenario.party)
        late = {id for id in ids if attendance.may_arrive(self._setting, state, id)}
        status = {figure.id: figure.status for figure in figures if figure.is_adventurer}
        return [
            Seat(
                id,
                term(self._adventurers[id].name),
                term(self._adventurers[id].about),
                token=id,
                playing=id in party,
                open=id in party or id in late or (gathering and not fixed),
                fixed=fixed,
                private=id in hands or (not gathering and bool(self._adventurers[id].magic)),
                late=id in late,
                may_leave=status.get(id) == "on_board" and state.phase != "ended",
                excused=status.get(id) == "excused",
            )
            for id in ids
        ]

    def offers(
        self, state: State, viewer: Viewer, subject: str | None, memo: Memo | None
    ) -> Iterator[Offer]:
        scene = Scene(self._setting, state, memo)
        if subject is not None:
            return self._offers(scene, viewer, subject)
        everything = [
            "",
            "cast",
            talk.SUBJECT,
            targets.SUBJECT,
            prepared.BOOK,
            MASTER,
            *self._adventurers,
            *state.figures,
            *state.hidden_monsters,
            *prepared.monsters(scene),
        ]
        everything += map(hooks.aside, (MASTER, *state.party))
        subjects = dict.fromkeys([*everything, *state.doors, *scene.board.traps])
        return (offer for each in subjects for offer in self._offers(scene, viewer, each))

    def _offers(self, scene: Scene, viewer: Viewer, subject: str) -> Iterator[Offer]:
        state = scene.state
        if subject == talk.SUBJECT and state.phase in ("playing", "ended"):
            yield from loose_dice.offers(scene, viewer)
            if viewer.is_master:
                yield from (talk.offer(), *notepad.offers(scene))
        figure = state.figures.get(subject)
        playing = state.phase == "playing"
        if figure and not viewer.speaks_for(figure.seat) and playing:
            # Only the seats that can act have their offers worked out.
            return
        if playing and figure and figure.on_board:
            yield from _actions(scene, figure)
            if magic.may_see_hand(scene, viewer, figure):
                yield from _hand_actions(scene, figure)
        if playing and subject.startswith("@"):
            yield from _asides(scene, viewer, subject[1:])
        if playing and figure:
            yield from reflexes.reflex_offers(scene, figure)
            yield from dials.offers(scene, figure)
        if state.phase == "drafting":
            yield from draft.offers(scene, subject)
        if subject in self._adventurers:
            yield from gathering.seat_offers(scene, subject)
        if subject == MASTER or subject in state.party:
            yield melee.stance_offer(scene, subject)
        if not viewer.is_master:
            return
        if subject in self._adventurers:
            yield from attendance.offers(scene, subject)
        if subject and subject == state.passed:
            yield magic.take_back_offer(scene)
        if not subject:
            yield from gathering.table_offers(scene)
            yield from option.offers(scene)
        if subject == prepared.BOOK and not scene.has_map:
            yield from scene.rules.gather(hooks.actions.BOOK_TOOLS, scene, None)
        if state.phase in ("gathering", "drafting"):
            return
        if not subject:
            if playing:
                yield from turns.table_offers(scene)
            yield from scene.rules.gather(hooks.actions.TABLE_TOOLS, scene, None)
            yield hiding.offer()
        elif subject == "cast":
            yield overrides.add_offer(scene)
        elif subject == map_tools.SUBJECT:
            yield from map_tools.offers(scene)
        elif subject == targets.SUBJECT and playing:
            yield from applying.offers(scene)
            yield bonuses.offer(scene)
        elif subject.startswith(prepared.MEMBER):
            yield from changing_monsters.prepared_offers(scene, subject)
        elif subject in state.doors:
            yield map_overrides.door_offer(scene, subject)
        elif subject in scene.board.traps:
            yield traps.trap_tool(scene, subject)
        elif (
            figure := figure or state.hidden_monsters.get(subject)
        ) and figure.status != "concealed":
            yield from overrides.figure_offers(scene, figure)
            yield from scene.rules.gather(hooks.actions.TOOLS, scene, figure)
            if figure.on_board and figure.id in state.figures:
                yield from magic.figure_tools(scene, figure)
                yield from exchange.figure_tools(scene, figure)

    async def run(self, context: Context[State], command: Command) -> None:
        referee = Referee(self._setting, context)
        if not context.interrupting:
            context.after_tool = referee.rearrange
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
        return ViewerOdds(scene, lambda subject: self._offers(scene, viewer, subject))

    def upgrade(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        if version not in upgrades.FROM_VERSION:
            raise ValueError(f"no state of version {version} was ever stored")
        return upgrades.FROM_VERSION[version](state)
