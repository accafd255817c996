"""Each adventurer's part in a finished game: kills, wounds, fumbles, luck and honours."""

from collections import Counter
from collections.abc import Callable, Mapping
from math import sqrt
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.figures.sides import is_monster
from tqt.dungeon.model.state import Figure, RecapCounts, State, Status
from tqt.dungeon.rules.basic.combat.recap_counts import BLOCKS, HITS
from tqt.engine.dice import Die
from tqt.engine.words import Message, term
from tqt.engine.words import gettext_noop as _

# In standard deviations.
NOTICEABLE, REMARKABLE = 0.5, 1.5


class Luck(Struct, frozen=True):
    dice: int
    score: int
    """Hits and blocks together."""
    average: float
    spread: float
    """The standard deviation of the score."""

    @property
    def surplus(self) -> float:
        return self.score - self.average

    @property
    def deviations(self) -> float:
        return self.surplus / self.spread if self.spread else 0

    @property
    def level(self) -> int:
        """From -2, cursed, to 2, charmed."""
        size = sum(abs(self.deviations) >= step for step in (NOTICEABLE, REMARKABLE))
        return size if self.surplus > 0 else -size


class Honour(Struct, frozen=True):
    icon: str
    title: Message
    reason: Message


class Tale(Struct, frozen=True):
    kind: str
    name: Message
    status: Status
    counts: RecapCounts
    slain: tuple[tuple[str, Message, int], ...]
    """Each sort of monster: its kind, its name and how many."""
    luck: Luck
    honours: tuple[Honour, ...] = ()

    @property
    def kills(self) -> int:
        return sum(count for _kind, _name, count in self.slain)


class Recap(Struct, frozen=True):
    won: bool
    rounds: int
    tales: dict[str, Tale]
    """By adventurer, in seat order."""
    hit: float
    block: float
    """What one die gives on average."""
    unclaimed: int = 0
    """With no map: the monsters that fell to nobody's blow, as when a dial is turned."""


class _Contest(NamedTuple):
    icon: str
    title: str
    reason: str
    merit: Callable[[Tale], float]


CONTESTS = (
    _Contest("skull", _("Slayer"), _("most kills"), lambda t: t.kills),
    _Contest("attack", _("Heavy Hand"), _("most wounds dealt"), lambda t: t.counts.dealt),
    _Contest("defence", _("Pincushion"), _("most wounds taken"), lambda t: t.counts.taken),
    _Contest("dice", _("Fortune's Pet"), _("the luckiest"), lambda t: _notable(t.luck)),
    _Contest("chaos", _("Jinx"), _("the unluckiest"), lambda t: -_notable(t.luck)),
    _Contest("prone", _("Butterfingers"), _("most fumbles"), lambda t: t.counts.fumbles),
    _Contest("warning", _("Some Friend"), _("most wounds to friends"), lambda t: t.counts.stray),
)


def recap(game: TseuQuesT, state: State) -> Recap:
    content = game.scene(state).content
    tales = {id: _tale(content, state, state.figures[id]) for id in state.party}
    for contest in CONTESTS:
        merits = {id: contest.merit(tale) for id, tale in tales.items()}
        best = max(merits.values(), default=0)
        winners = [id for id, merit in merits.items() if merit == best > 0]
        # What everybody shares is no honour.
        if len(winners) < max(2, len(tales)):
            honour = Honour(contest.icon, term(contest.title), term(contest.reason))
            for id in winners:
                tales[id] = replace(tales[id], honours=(*tales[id].honours, honour))
    hit, block = (_moments(content.combat_die, worth)[0] for worth in (HITS, BLOCKS))
    fallen = (f for f in state.figures.values() if f.status == "eliminated" and is_monster(f))
    unclaimed = 0 if game.has_map else sum(not figure.slayer for figure in fallen)
    return Recap(state.won, state.round, tales, hit, block, unclaimed)


def _tale(content: Content, state: State, figure: Figure) -> Tale:
    def name(of: Figure) -> Message:
        return term(of.name or content.sheets[of.kind].name)

    fallen = (f for f in state.figures.values() if f.status == "eliminated")
    slain = Counter((f.kind, name(f)) for f in fallen if f.slayer == figure.id)
    counts = state.recap_counts.get(figure.id, RecapCounts())
    trophies = tuple((*sort, count) for sort, count in slain.most_common())
    luck = _luck(content.combat_die, counts)
    return Tale(figure.kind, name(figure), figure.status, counts, trophies, luck)


def _luck(die: Die, counts: RecapCounts) -> Luck:
    (hit, hit_variance), (block, block_variance) = _moments(die, HITS), _moments(die, BLOCKS)
    attack, defense = counts.attack_dice, counts.defense_dice
    return Luck(
        attack + defense,
        counts.hits + counts.blocks,
        attack * hit + defense * block,
        sqrt(attack * hit_variance + defense * block_variance),
    )


def _moments(die: Die, worth: Mapping[str, int]) -> tuple[float, float]:
    """The mean and the variance of one die."""
    sides = [(worth.get(face, 0), n) for face, n in zip(die.faces, die.weights, strict=True)]
    mean = sum(value * n for value, n in sides) / sum(die.weights)
    return mean, sum((value - mean) ** 2 * n for value, n in sides) / sum(die.weights)


def _notable(luck: Luck) -> float:
    return luck.deviations if luck.level else 0
