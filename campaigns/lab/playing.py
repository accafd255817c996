"""One campaign, from its founding to the finale, with every step taken by the real services."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from msgspec import structs

from campaigns.lab import scratch, town
from campaigns.lab.experiment import CampaignExperiment
from campaigns.lab.report import Ending, Played
from campaigns.models import Campaign, Chapter, Outing, Status
from campaigns.services import choosing, departure, diagram, roster, settling, summary
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.lab.experiment import DungeonExperiment
from tqt.dungeon.rules.house.campaign import perishables
from tqt.dungeon.rules.house.dice import COMBAT
from tqt.engine.dice import Chance
from tqt.engine.lab import games
from tqt.engine.lab.games import Outcome
from tqt.engine.match import Step
from tqt.engine.words import term
from tqt.tables.models import Table
from tqt.tables.storage import history

MOST_TRIES = 3
"""After losing so many games in a row, the party gives up."""
MOST_GAMES = 60


def play(experiment: CampaignExperiment, seed: int) -> Played:
    with scratch.database(experiment.account) as owner:
        campaign = roster.found(owner, "Lab", experiment.first_party, experiment.switches)
        played = tuple(_games(campaign, len(experiment.first_party), seed))
        dead = campaign.adventurers.filter(status=Status.DEAD).values_list("kind", flat=True)
        ending = _ending(campaign, played)
        won = ending == "won"
        return Played(seed, "won" if won else "lost", dead=tuple(dead), ending=ending, games=played)


def _games(campaign: Campaign, size: int, seed: int) -> Iterator[tuple[str, Outcome]]:
    """The finale is played once, and any other adventure until it is won."""
    random, chance, losses = Random(seed), Chance(str(seed).encode()), 0
    for game_seed in games.seeds(seed, MOST_GAMES):
        chapter = _next(campaign, random)
        if chapter is None or losses >= MOST_TRIES or not town.get_ready(campaign, size, chance):
            return
        choosing.choose(campaign, chapter.pk)
        outing = departure.set_out(campaign)
        assert outing.table
        outcome = _play_at(outing.table, game_seed)
        # What plays a game again is the seed of its campaign.
        yield chapter.adventure, structs.replace(outcome, seed=seed)
        if outcome.verdict == "error":
            return
        losses = 0 if _settle(campaign, outing, chance).completed else losses + 1
        if chapter.adventure == diagram.bundled_finale():
            return


def _next(campaign: Campaign, random: Random) -> Chapter | None:
    """Captives come first. The finale waits for whatever else is open."""
    options = sorted(choosing.options(diagram.survey(campaign)), key=lambda chapter: chapter.pk)
    others = [chapter for chapter in options if chapter.adventure != diagram.bundled_finale()]
    options = [chapter for chapter in others if chapter.rescue] or others or options
    return random.choice(options) if options else None


def _play_at(table: Table, seed: int) -> Outcome:
    """Only the last position is stored, which is all that a summary reads."""
    experiment = DungeonExperiment(TseuQuesT.load(bytes(table.scenario)).scenario)
    try:
        match, outcome = experiment.play_out(seed)
    except Exception as error:
        return games.failure(seed, error)
    history.append(history.latest(table), Step(match, (), term(table.title)))
    return outcome


def _settle(campaign: Campaign, outing: Outing, chance: Chance) -> Outing:
    """The summary as the app fills it in, with seeded dice for what may spoil (P6.5)."""
    party = list(campaign.adventurers.filter(in_party=True))
    filled = summary.draft(campaign, party, outing, outing.chapter).summary
    parts = dict(filled.parts)
    for each in party if perishables.rule.id in campaign.rules else ():
        part = parts[each.kind]
        dice = ((label, chance.roll(COMBAT)) for label in (*each.labels, *part.kept))
        parts[each.kind] = replace(part, freshness=tuple(dice))
    return settling.settle(campaign, replace(filled, parts=parts))


def _ending(campaign: Campaign, played: tuple[tuple[str, Outcome], ...]) -> Ending:
    id, last = played[-1]
    if last.verdict == "error":
        return "error"
    if id == diagram.bundled_finale():
        return "won" if last.verdict == "won" else "lost"
    return "gave_up" if campaign.adventurers.filter(status=Status.FIT).exists() else "roster_gone"
