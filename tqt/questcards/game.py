"""Quest Cards as the table sees it."""

from collections.abc import Iterator
from typing import Any, Self

from msgspec import Struct, field

from tqt.engine import saves
from tqt.engine.commands import Command, Offer
from tqt.engine.game import Memo
from tqt.engine.hooks import Ruleset
from tqt.engine.runner import Context
from tqt.engine.seats import Seat, Viewer
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term
from tqt.questcards import hooks
from tqt.questcards.basic import engaging, gathering, items, leaving, moving, rolling, turns
from tqt.questcards.cards import Box
from tqt.questcards.quest import Quest
from tqt.questcards.scene import Referee, Scene, Setting
from tqt.questcards.state import State, Veteran
from tqt.questcards.switches import SWITCHES
from tqt.questcards.view import View, view

SCENARIO_VERSION = 1

BASIC_RULES = (
    gathering.rule,
    turns.rule,
    rolling.rule,
    items.rule,
    moving.rule,
    engaging.rule,
    leaving.rule,
)

ABOUT = phrase("qc.about", _("%(skill)s, Level %(n)s. %(about)s"))


class Scenario(Struct, frozen=True):
    """A table's own copy of what it is playing."""

    quest: Quest
    box: Box
    switches: tuple[str, ...] = ()
    veterans: dict[str, Veteran] = field(default_factory=dict)
    version: int = SCENARIO_VERSION


class QuestCards:
    version = 1
    state_type = State

    def __init__(self, scenario: Scenario) -> None:
        """Raises `RulesClash` for switches that exclude each other."""
        if not SWITCHES.keys() >= set(scenario.switches):
            raise saves.UnreadableSave(saves.NEWER())
        chosen = (switch.rule for id, switch in SWITCHES.items() if id in scenario.switches)
        rules = Ruleset([*BASIC_RULES, *chosen])
        self.scenario = scenario
        self._setting = Setting(
            scenario.quest, scenario.box, rules, scenario.switches, scenario.veterans
        )

    @classmethod
    def load(cls, stored: bytes) -> Self:
        return cls(saves.read_scenario(stored, Scenario, SCENARIO_VERSION))

    def setup(self) -> State:
        return State()

    def seats(self, state: State) -> list[Seat]:
        box, seats = self.scenario.box, []
        for id in dict.fromkeys([*state.party, *box.characters]):
            character, past = box.characters[id], self.scenario.veterans.get(id, Veteran())
            skill, playing = term(box.skills[character.skill].name), id in state.party
            about = ABOUT(skill=skill, n=past.level, about=term(character.about))
            is_open = playing or state.phase == "gathering"
            seats.append(Seat(id, term(character.name), about, id, playing, is_open))
        return seats

    def offers(
        self, state: State, viewer: Viewer, subject: str | None, memo: Memo | None
    ) -> Iterator[Offer]:
        scene, characters = Scene(self._setting, state), self.scenario.box.characters
        for each in ("", *characters) if subject is None else (subject,):
            if not each:
                yield from gathering.table_offers(scene)
            elif each in characters:
                yield from gathering.seat_offers(scene, each)
            if state.phase == "playing" and each in state.players:
                yield from scene.rules.gather(hooks.OFFERS, scene, state.players[each])

    async def run(self, context: Context[State], command: Command) -> None:
        referee = Referee(self._setting, context)
        await referee.rules.provider(hooks.verb(command.verb.partition(":")[0]))(referee, command)
        if not context.interrupting:
            await turns.advance(referee)

    def view(self, state: State, viewer: Viewer, selected: str, memo: Memo) -> View:
        if View not in memo:
            memo[View] = view(Scene(self._setting, state))
        shared: View = memo[View]
        return shared

    def upgrade(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        raise ValueError(f"no state of version {version} was ever stored")

    def survivors(self, state: State) -> dict[str, Veteran | None]:
        """What each Character whose game is over takes from it. The eliminated take nothing."""
        return {
            id: Veteran(max(1, p.level), p.secondary, p.secondary_level, tuple(p.items))
            if p.status == "exited"
            else None
            for id, p in state.players.items()
            if not p.on_board
        }
