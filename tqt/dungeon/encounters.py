"""The monsters that the party has met in a game, as it last saw them.

A monster may walk into the dark, and be changed or slain there. The last state would give that
away, so the party's knowledge is gathered from every state in turn.
"""

from collections import Counter
from dataclasses import dataclass, field

from msgspec import Struct

from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.model.changes import RENAMED
from tqt.dungeon.model.figures.sides import is_monster
from tqt.dungeon.model.state import Figure, State
from tqt.dungeon.views import portraits
from tqt.dungeon.views.portraits import Portrait
from tqt.engine.words import Message, term, verbatim


class Foe(Struct, frozen=True):
    """One sort of monster, or one that has a name."""

    kind: str
    name: Message
    portrait: Portrait | None
    """None if it has the bundled drawing of its kind."""


@dataclass
class Sightings:
    last_seen: dict[str, Figure] = field(default_factory=dict)
    gone: set[str] = field(default_factory=set)
    """Those that had left the board in the state before. Light on their squares shows nothing."""

    def add(self, game: TseuQuesT, state: State) -> None:
        scene = game.scene(state)
        for id, figure in state.figures.items():
            there = figure.on_board or id not in self.gone
            if there and is_monster(figure) and scene.is_seen(figure):
                self.last_seen[id] = figure
        self.gone = {id for id, figure in state.figures.items() if not figure.on_board}

    def foes(self, game: TseuQuesT) -> Counter[Foe]:
        """In the order in which they were met, each with how many were seen to fall."""
        content = game.scenario.content
        drawn = {each.symbol: each for each in portraits.of_figures(content)}
        slain: Counter[Foe] = Counter()
        for figure in self.last_seen.values():
            typed = figure.name and RENAMED[figure]
            name = (verbatim if typed else term)(figure.name or content.sheets[figure.kind].name)
            foe = Foe(figure.kind, name, drawn.get(f"t-{figure.kind}"))
            slain[foe] += figure.status == "eliminated"
        return slain
