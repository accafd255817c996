"""An adventure's summary, and its first draft: from the game, or from an earlier try."""

from collections import Counter
from dataclasses import dataclass, field, replace

from campaigns.models import Adventurer, Attendance, Campaign, Chapter, Entry, Outing
from campaigns.services import departure, preparation
from campaigns.services.goals import outcomes, variables
from tqt.dungeon.model import copies
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.party import Aftermath, Homecoming
from tqt.dungeon.rules.house.campaign import selling

Fate = Attendance.Fate
_FATES = {"eliminated": Fate.DEAD, "captured": Fate.CAPTURED}

ROLL = "roll"
NOT_TAKEN = "none"
"""What a summary may give in place of the face of an Addiction Test."""


@dataclass(frozen=True)
class Part:
    """What became of one member of the party."""

    fate: str = Fate.SURVIVED
    convalescence: int = 1
    lp: int | None = None
    """At the end. It matters only where there is no recovery. None is unchanged."""
    mp: int | None = None
    gold: int = 0
    kept: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    """The vials drunk are among these, as far as they were the adventurer's own."""
    dosed: bool = False
    face: str = ""
    vials: int = 0
    rehabilitation: bool = False
    fallen: tuple[str, ...] = ()
    """Followers who died (P6.1)."""
    worn: tuple[str, ...] = ()
    """Items with limited uses that were used (P6.3)."""
    freshness: tuple[tuple[str, str], ...] = ()
    """Perishables, each with the face of a real die (P6.5)."""


@dataclass(frozen=True)
class Summary:
    number: int
    """Which adventure of the campaign this is, so that sending it twice settles it once."""
    title: str = ""
    won: bool = True
    parts: dict[str, Part] = field(default_factory=dict)
    rested: bool = True
    moves_on: bool = False
    """The story goes on from it although it was lost."""
    chapter: int | None = None
    rescue: bool = False
    tier: str = ""
    recap: str = ""
    attempt: int = 0
    revision: int | None = None
    """Of the game that it was filled in from."""
    ending: str = ""
    variables: dict[str, int] = field(default_factory=dict)
    """The values that the campaign is to remember."""


@dataclass(frozen=True)
class Draft:
    summary: Summary
    unfinished: bool = False
    guests: tuple[str, ...] = ()
    played: dict[str, Part] = field(default_factory=dict)
    """As the game has them, whatever an earlier try made of that."""
    adventure: Adventure | None = None
    rewards: tuple[str, ...] = ()
    """In words. The parts include them."""


def draft(
    campaign: Campaign, party: list[Adventurer], outing: Outing | None, chapter: Chapter | None
) -> Draft:
    """With no outing, it is for a night on paper, which is most likely at `chapter`."""
    parts = {each.kind: _blank(each, set_out=outing is not None) for each in party}
    if outing is None:
        number, rested = campaign.outings.count() + 1, not (chapter and chapter.no_rest)
        pk = chapter.pk if chapter else None
        blank = Draft(Summary(number, parts=parts, rested=rested, chapter=pk))
        return _with_outcome(campaign, blank, chapter, None)
    summary = Summary(
        outing.number,
        outing.title,
        parts=parts,
        rested=not (outing.chapter and outing.chapter.no_rest),
        chapter=outing.chapter_id,
        rescue=outing.rescue,
        tier=outing.tier,
        recap=outing.recap,
        attempt=outing.reopened,
    )
    result = Draft(summary)
    if found := departure.read_table(outing.table):
        game, revision = found
        homes = game.party.items()
        played = {k: _played(campaign, parts[k], home) for k, home in homes if k in parts}
        summary = replace(
            summary,
            parts=parts | played,
            won=game.won,
            rested=summary.rested or not game.won,
            revision=revision,
        )
        result = Draft(summary, not game.ended, game.guests, played)
    result = _with_outcome(campaign, result, outing.chapter, found[0] if found else None)
    if outing.reopened and outing.revision == summary.revision:
        result = replace(result, summary=_as_last_time(result.summary, outing))
    return result


def _with_outcome(
    campaign: Campaign, first: Draft, chapter: Chapter | None, game: Aftermath | None
) -> Draft:
    """A loss moves the story on if the diagram has a branch for its ending."""
    adventure, ending = outcomes.adventure_of(campaign, chapter, game), game.ending if game else ""
    branches = bool(ending) and campaign.chapters.filter(if_ending=ending).exists()
    summary = replace(
        first.summary,
        ending=ending,
        moves_on=branches and not first.summary.won,
        variables=outcomes.lasting_values(campaign, adventure, game),
    )
    rewards = tuple(outcomes.reward_lines(campaign, game))
    return replace(first, summary=summary, adventure=adventure, rewards=rewards)


def _blank(adventurer: Adventurer, *, set_out: bool) -> Part:
    dosed = adventurer.dosed if set_out else preparation.Checks(adventurer).dosed
    # A latecomer missed the checklist, and with it the test of stage 1 (H25.1).
    untested = not adventurer.in_party and preparation.Checks(adventurer).tested
    face = adventurer.face or (ROLL if untested else "")
    return Part(lp=adventurer.lp, mp=adventurer.mp, dosed=bool(dosed), face=face)


def _played(campaign: Campaign, part: Part, home: Homecoming) -> Part:
    brought = Counter(copies.labelled(home.recruit.items, home.recruit.labels))
    if home.dosed and (dose := home.recruit.dose) and dose.carried:
        # Settling spends the dose's vial by itself.
        brought -= Counter([dose.label])
    final = Counter(copies.labelled(home.items, home.labels))
    limited = [label for label in final if selling.wears_out(campaign.card(label))]
    # Of several copies, one that is used already is used again.
    used = {*home.carryover.used} - {
        copies.card_of(each) for each in final if copies.USED in copies.marks_of(each)
    }
    return replace(
        part,
        fate=_FATES.get(home.status, Fate.CONVALESCING if home.convalescence else Fate.SURVIVED),
        convalescence=home.convalescence or 1,
        lp=home.lp,
        mp=home.mp,
        gold=home.gold - home.recruit.gold,
        kept=tuple((final - brought).elements()),
        lost=tuple((brought - final).elements()),
        face=part.face if home.recruit.craving is None else home.face or NOT_TAKEN,
        dosed=part.dosed or home.dosed,
        vials=home.vials,
        fallen=home.fallen,
        worn=tuple(label for label in limited if copies.card_of(label) in used),
    )


def _wore(entry: Entry) -> bool:
    return entry.new == copies.marked(entry.old, copies.USED)


def _as_last_time(summary: Summary, outing: Outing) -> Summary:
    entries = list(
        outing.entries.filter(reason=Entry.Reason.ADVENTURE, attempt=outing.reopened - 1)
    )
    parts = dict(summary.parts)
    records = outing.attendances.filter(in_party=True, adventurer__kind__in=parts)
    for record in records.select_related("adventurer"):
        own = [entry for entry in entries if entry.adventurer_id == record.adventurer_id]
        kept = tuple(entry.new for entry in own if entry.what == "item" and entry.new)
        lost = tuple(entry.old for entry in own if entry.what == "item" and entry.old)
        if record.fate == Fate.DEAD and (first := parts.get(record.adventurer.kind)):
            # Death took those things, so one who is spared after all has them.
            kept, lost = first.kept, first.lost
        parts[record.adventurer.kind] = Part(
            record.fate,
            record.convalescence,
            record.last_lp,
            record.last_mp,
            record.gold,
            kept,
            lost,
            bool(record.dosed),
            record.face or NOT_TAKEN,
            record.drunk,
            record.rehabilitation,
            tuple(entry.old for entry in own if entry.what == "fallen"),
            tuple(entry.old for entry in own if entry.what == "mark" and _wore(entry)),
            tuple((entry.old, entry.new) for entry in own if entry.what == "freshness"),
        )
    moves_on = outing.completed and not outing.won
    made = outing.variable_changes.filter(
        reason=Entry.Reason.ADVENTURE, attempt=outing.reopened - 1
    )
    settled = {each.name: each.new for each in made if each.new is not None}
    before = variables.values(outing.campaign) | settled
    return replace(
        summary,
        parts=parts,
        won=outing.won,
        rested=outing.rested,
        moves_on=moves_on,
        ending=outing.ending,
        variables={name: before.get(name, value) for name, value in summary.variables.items()},
    )
