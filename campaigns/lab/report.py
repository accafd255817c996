"""What a run of campaigns comes to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, get_args

from msgspec import Struct

from tqt.engine.lab.games import Judging, Outcome
from tqt.engine.lab.report import FailedGame, Report, summarize, wilson

Ending = Literal["won", "lost", "roster_gone", "gave_up", "error"]
"""The first two are the finale's."""


class Played(Outcome, frozen=True):
    """One campaign."""

    ending: Ending = "error"
    games: tuple[tuple[str, Outcome], ...] = ()
    """Each with its adventure's id, in the order played."""


class CampaignReport(Struct, frozen=True):
    campaigns: int
    reached_finale: int
    reach_rate: float
    reach_interval: tuple[float, float]
    finale: str
    finale_win_rate: float | None
    finale_interval: tuple[float, float] | None
    deaths: float
    """In a campaign, on average."""
    endings: dict[str, int]
    mishaps: tuple[FailedGame, ...]
    """Those that failed between two games. A seed is that of a whole campaign."""
    adventures: dict[str, Report]


def summarize_campaigns(
    roster: Mapping[str, str], ids: Sequence[str], finale: str, outcomes: Iterable[Outcome]
) -> CampaignReport:
    every = sorted(outcomes, key=lambda outcome: outcome.seed)
    played = [outcome for outcome in every if isinstance(outcome, Played)]
    endings = Counter(each.ending if isinstance(each, Played) else "error" for each in every)
    games = [game for each in played for game in each.games]
    adventures = {
        id: summarize(roster, (game for at, game in games if at == id), Judging()) for id in ids
    }
    last = adventures[finale]
    return CampaignReport(
        campaigns=len(every),
        reached_finale=last.games,
        reach_rate=round(last.games / len(every), 4),
        reach_interval=wilson(last.games, len(every)),
        finale=finale,
        finale_win_rate=last.win_rate,
        finale_interval=last.interval,
        deaths=round(sum(len(each.dead) for each in played) / len(every), 4),
        endings={ending: endings[ending] for ending in get_args(Ending)},
        mishaps=tuple(FailedGame(e.seed, e.verdict, e.rounds, e.why) for e in every if e.why),
        adventures=adventures,
    )
