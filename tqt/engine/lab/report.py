"""What a run of games comes to. The order in which they finished makes no difference."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from tqt.engine.commands import Square
from tqt.engine.lab.games import Judging, Outcome, Verdict

Z = NormalDist().inv_cdf(0.975)


class Member(Struct, frozen=True):
    id: str
    name: str
    deaths: int
    damage: float
    """Taken in a game, on average."""


class FailedGame(Struct, frozen=True):
    seed: int
    verdict: Verdict
    rounds: int
    why: str


class Report(Struct, frozen=True):
    """Rates and averages are over the games that were won or lost, and None without any."""

    games: int
    won: int
    lost: int
    stalled: int
    errors: int
    win_rate: float | None
    interval: tuple[float, float] | None
    rounds: float | None
    deaths: float | None
    damage: float | None
    party: tuple[Member, ...]
    sources: tuple[tuple[str, int], ...]
    """All the damage that each dealt, the worst first."""
    heat: tuple[tuple[Square, int], ...]
    """All the damage taken on each square."""
    mishaps: tuple[FailedGame, ...]
    judging: Judging = Judging()

    @property
    def finished(self) -> int:
        return self.won + self.lost


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays honest at 0 and at 100%."""
    centre = successes + Z**2 / 2
    spread = Z * sqrt(successes * (trials - successes) / trials + Z**2 / 4)
    low, high = ((centre + side) / (trials + Z**2) for side in (-spread, spread))
    return round(max(0.0, low), 4), round(high, 4)


def summarize(party: Mapping[str, str], outcomes: Iterable[Outcome], judging: Judging) -> Report:
    games = sorted(outcomes, key=lambda game: game.seed)
    verdicts = Counter(game.verdict for game in games)
    finished = [game for game in games if game.verdict in ("won", "lost")]
    deaths = Counter(who for game in finished for who in game.dead)
    taken, dealt, heat = Counter[str](), Counter[str](), Counter[Square]()
    for wound in (wound for game in finished for wound in game.wounds):
        taken[wound.who] += wound.amount
        dealt[wound.source] += wound.amount
        if wound.square:
            heat[wound.square] += wound.amount

    def average(total: int) -> float | None:
        return round(total / len(finished), 4) if finished else None

    return Report(
        games=len(games),
        won=verdicts["won"],
        lost=verdicts["lost"],
        stalled=verdicts["stalled"],
        errors=verdicts["error"],
        win_rate=average(verdicts["won"]),
        interval=wilson(verdicts["won"], len(finished)) if finished else None,
        rounds=average(sum(game.rounds for game in finished)),
        deaths=average(deaths.total()),
        damage=average(taken.total()),
        party=tuple(Member(id, party[id], deaths[id], average(taken[id]) or 0.0) for id in party),
        sources=tuple(sorted(dealt.items(), key=lambda pair: (-pair[1], pair[0]))),
        heat=tuple(sorted(heat.items())),
        mishaps=tuple(FailedGame(g.seed, g.verdict, g.rounds, g.why) for g in games if g.why),
        judging=judging,
    )
