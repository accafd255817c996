"""Quest Cards in the balance lab. It is played co-operatively: among rivals, somebody wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tqt.engine.game import JOIN
from tqt.engine.lab import games
from tqt.engine.lab.games import Judging, Outcome, Verdict, Wound
from tqt.engine.match import Match, Step
from tqt.engine.words import term
from tqt.questcards.basic import health, moving
from tqt.questcards.bots import bot_for
from tqt.questcards.cards import Box
from tqt.questcards.game import QuestCards, Scenario
from tqt.questcards.quest import Quest
from tqt.questcards.state import State, Veteran
from tqt.questcards.switches import SWITCHES

_ADVANCED = tuple(id for id, switch in SWITCHES.items() if switch.kind == "advanced")
PRESETS = {
    "basic": ("cooperative",),
    "heroic": ("cooperative", *_ADVANCED),
    "house": ("cooperative", *_ADVANCED, "simultaneous", "dynamic_board"),
}
_WOUNDED, _TURNED = health.WOUNDED().key, moving.TURNED().key


@dataclass(frozen=True)
class Deal:
    scenario: Scenario
    """Its `veterans` are the party."""
    most_rounds: int = games.MOST_ROUNDS

    @property
    def party(self) -> dict[str, str]:
        return {id: self.scenario.box.characters[id].name for id in self.scenario.veterans}

    @property
    def judging(self) -> Judging:
        return Judging()

    def play(self, seed: int) -> Outcome:
        seats: dict[Any, str] = {term(name): id for id, name in self.party.items()}
        names: dict[Any, str] = {term(c.name): c.name for c in self.scenario.quest.cards.values()}
        wounds: list[Wound] = []
        card = ""

        def watch(step: Step[State, Any]) -> Match[State, Any]:
            """The deck is shuffled, so a wound belongs to a card and not to a square."""
            nonlocal card
            for event in step.events:
                params = dict(event.message.params)
                if event.message.key == _TURNED:
                    card = names[params["card"]]
                elif event.message.key == _WOUNDED:
                    wounds.append(Wound(seats[params["who"]], 1, card))
            return step.match

        commands = [*((JOIN, id) for id in self.party), ("begin", "")]
        match = games.set_up(Match.start(QuestCards(self.scenario), str(seed).encode()), commands)
        bots = {id: bot_for(id) for id in self.party}
        match, stall = games.play_out(match, bots, self.most_rounds, watch)
        state: State = match.state
        verdict: Verdict = "stalled" if stall else "won" if state.winners else "lost"
        dead = tuple(id for id in self.party if state.players[id].status == "eliminated")
        return Outcome(seed, verdict, state.round, dead, tuple(wounds), stall)


def deal(quest: Quest, box: Box, rules: str, party: Sequence[str], level: int) -> Deal:
    return Deal(Scenario(quest, box, PRESETS[rules], dict.fromkeys(party, Veteran(level))))
