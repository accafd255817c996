"""Setting out on an adventure, with its map, from the Book or on paper, and calling it off."""

from django.utils.translation import gettext as _
from msgspec.structs import replace

from adventures import library
from adventures.library.findings import faults
from campaigns.models import Adventurer, Belonging, Campaign, Chapter, Entry, Outing, Status
from campaigns.services import (
    campaign_cards,
    choosing,
    diagram,
    market,
    preparation,
    retired_reserve,
    saved_maps,
    switching,
    training,
)
from campaigns.services.chronicle import Amendment, Refused, writing
from campaigns.services.goals import so_far, variables
from campaigns.services.preconditions import require_home
from campaigns.services.preferences import dice_of
from campaigns.services.scenarios import give_files, scenario_for
from tqt.dungeon.aftermath import aftermath
from tqt.dungeon.game import Scenario, TseuQuesT
from tqt.dungeon.model import copies
from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.dice import APP_ROLLS_FUMBLES, GENTLE
from tqt.dungeon.model.party import Aftermath, Carryover, Dose, Recruit
from tqt.dungeon.odds.hiding import HIDDEN
from tqt.dungeon.rules.goals import lasting
from tqt.dungeon.rules.heroic.states.addiction import VIAL
from tqt.dungeon.rules.scene import FOLLOWING
from tqt.engine.match import Match
from tqt.engine.saves import UnreadableSave
from tqt.tables.live import seating
from tqt.tables.models import Table
from tqt.tables.storage import history

TABLES_RECALLED = 5
"""How far back a new table looks for the options of the last one like it."""


def set_out(campaign: Campaign, *, on_paper: bool = False, from_book: bool = False) -> Outing:
    """`from_book` opens a table with no map, and `on_paper` none at all."""
    with writing(campaign):
        require_home(campaign)
        checklist = preparation.checklist(campaign.adventurers.all())
        if chores := [chore for checks in checklist for chore in checks.outstanding]:
            raise Refused(" ".join(chores))
        chapter = choosing.next_up(diagram.survey(campaign))
        if chapter is None:
            raise Refused(_("Choose the next adventure first."))
        outing = open_outing(campaign, chapter)
        campaign_cards.keep_lasting_cards(campaign, chapter.adventure)
        drinkers = [checks.adventurer.pk for checks in checklist if checks.dosed]
        for adventurer in campaign.adventurers.filter(pk__in=drinkers):
            set_dosed(adventurer, outing, dosed=True)
        if not on_paper:
            _open_table(outing, from_book=from_book)
        return outing


def open_book_table(campaign: Campaign, number: int) -> Table:
    """For a party that has set out on paper, or whose table has been deleted."""
    with writing(campaign):
        outing = _unsettled(campaign, number)
        if outing.reopened and not outing.table:
            raise Refused(_("That adventure has been played. Settle its summary again."))
        return outing.table or _open_table(outing, from_book=True)


def _unsettled(campaign: Campaign, number: int) -> Outing:
    outing = campaign.outings.filter(number=number, settled=False).first()
    if outing is None:
        raise Refused(_("That adventure is not under way."))
    return outing


def open_outing(campaign: Campaign, chapter: Chapter | None) -> Outing:
    if not campaign.adventurers.filter(in_party=True).exists():
        raise Refused(_("Nobody is in the party. Call somebody from the reserve."))
    outing = Outing(campaign=campaign, number=campaign.outings.count() + 1, chapter=chapter)
    outing.planned = campaign.chapters.filter(chosen=True).first()
    if chapter:
        outing.title, outing.tier, outing.rescue = chapter.title, chapter.tier, chapter.rescue
    outing.save()
    campaign.variations.filter(outing=None).update(outing=outing)
    choosing.clear(campaign)
    market.withdraw_waiting_deals(campaign)
    # From here on, `dosed` means that the vial has been spent.
    campaign.adventurers.update(dosed=None)
    return outing


def set_dosed(adventurer: Adventurer, outing: Outing, *, dosed: bool) -> None:
    """Spend a dose's vial, or give back the one that was spent on it."""
    if dosed == bool(adventurer.dosed):
        return
    reason = Entry.Reason.PREPARATION if dosed else Entry.Reason.REVERSAL
    moved = outing.entries.filter(adventurer=adventurer, what="dose")
    with Amendment(adventurer, reason, outing=outing) as amendment:
        adventurer.dosed = dosed or None
        if dosed:
            # On paper, a dose may have come from anywhere.
            vial = _next_dose(adventurer)
            spent, stowed = (vial.label, not vial.carried) if vial else ("", False)
            if spent:
                amendment.take(spent, spare=True)
            amendment.write("dose", spent, "yes", stowed=stowed)
        elif (last := moved.last()) and last.old:
            approved = adventurer.gear_approved
            amendment.give(last.old, carried=not last.stowed)
            adventurer.gear_approved = approved


def call_off(campaign: Campaign, number: int) -> None:
    """Go back to before the party left. Its table, if any, stays in the hall as a single game."""
    with writing(campaign):
        outing = _unsettled(campaign, number)
        for adventurer in campaign.adventurers.filter(in_party=True):
            set_dosed(adventurer, outing, dosed=False)
            if adventurer.habit.needs_dose:
                adventurer.face = ""
            adventurer.dosed = None
            adventurer.save()
        if outing.planned_id:
            campaign.chapters.filter(pk=outing.planned_id).update(chosen=True)
        remove_phones(outing)
        outing.delete()
        retired_reserve.clear(campaign)


def remove_phones(outing: Outing) -> None:
    """Remove the phones from an outing's table, as nothing more played there will count."""
    if table := outing.table:
        with seating.changing(table):
            table.devices.all().delete()


def recruit(adventurer: Adventurer, tiers: set[str]) -> Recruit:
    habit = adventurer.habit
    craves = adventurer.campaign.liquid_silver and habit.needs_dose and not adventurer.dosed
    labels = tuple(adventurer.carried_labels)
    return Recruit(
        adventurer.kind,
        adventurer.lp,
        None if adventurer.sheet.mp is None else adventurer.mp,
        tuple(adventurer.carried),
        adventurer.gold,
        habit.modifier if craves else None,
        training.in_force(adventurer, tiers),
        heroic_dice=tuple(adventurer.heroic_dice.split()),
        labels=labels if any(map(copies.marks_of, labels)) else (),
        adventures=adventurer.adventures,
        followers=tuple(follower.sheet for follower in adventurer.followers.all()),
    )


def hides_odds(campaign: Campaign) -> bool:
    """Whether the EW keeps the odds from the players at its latest table."""
    outings = campaign.outings.exclude(table=None).select_related("table")
    outing = outings.order_by("number").last()
    if not (outing and outing.table):
        return False
    try:
        game = TseuQuesT.load(bytes(outing.table.scenario))
        return bool(
            HIDDEN[Match.load(game, bytes(history.latest(outing.table).row.snapshot)).state]
        )
    except UnreadableSave:
        return False


def read_table(table: Table | None) -> tuple[Aftermath, int] | None:
    """The game's present result and its revision, or None if there is no readable game."""
    if table is None:
        return None
    row = history.latest(table).row
    try:
        game = TseuQuesT.load(bytes(table.scenario))
        return aftermath(game.scenario, Match.load(game, bytes(row.snapshot)).state), row.head
    except UnreadableSave:
        # The summary can still be written by hand.
        return None


def _open_table(outing: Outing, *, from_book: bool) -> Table:
    campaign = outing.campaign
    entry = library.find(campaign.owner, outing.chapter.adventure) if outing.chapter else None
    content = campaign_cards.for_table(campaign, entry)
    adventure = _without_map(outing, entry) if from_book else _with_map(campaign, entry, content)
    scenario = scenario_for(campaign.owner, adventure, content, switching.in_force(campaign))
    scenario = _with_party(scenario, outing)
    earlier = Table.objects.filter(outing__campaign=campaign).order_by("-pk")[:TABLES_RECALLED]
    # With no map the phones hold the dials, so a choice made with a map does not carry over.
    alike = next((each for each in earlier if _has_map(each) != from_book), None)
    chosen = _dice_choices(earlier[0], scenario.content) if earlier else {}
    tallies = {**scenario.warlock.tallies, **chosen}
    if not campaign.automatic and (played := read_table(alike)) and played[0].following:
        tallies[FOLLOWING.name] = 1
    scenario = replace(scenario, warlock=replace(scenario.warlock, tallies=tallies))
    table = history.open_table(
        campaign.owner,
        library.TSEUQUEST,
        outing.title,
        scenario,
        automatic=campaign.automatic,
        phones_act=alike.phones_act if alike else from_book,
        opening=so_far.opening_lines(campaign),
    )
    give_files(table, adventure)
    if entry and not from_book:
        saved_maps.note_source(table, entry)
    if earlier:
        table.dice = earlier[0].dice
        seating.lead_on(earlier[0], table)
    table.personas = campaign.personas
    table.save(update_fields=["dice", "personas"])
    outing.table = table
    outing.save()
    return table


def _dice_choices(table: Table, content: Content) -> dict[str, int]:
    """What was chosen about fumbles in that table's lobby. Weights set since then come first."""
    try:
        game = TseuQuesT.load(bytes(table.scenario))
        state = Match.load(game, bytes(history.latest(table).row.snapshot)).state
    except UnreadableSave:
        return {}
    unchanged = dice_of(game.scenario.content) == dice_of(content)
    kept = (GENTLE, APP_ROLLS_FUMBLES) if unchanged else (APP_ROLLS_FUMBLES,)
    return {choice.name: 1 for choice in kept if choice[state]}


def _has_map(table: Table) -> bool:
    try:
        return bool(TseuQuesT.load(bytes(table.scenario)).scenario.adventure.map)
    except UnreadableSave:
        return True


def _with_map(
    campaign: Campaign, entry: library.Entry[Adventure] | None, content: Content
) -> Adventure:
    if entry is None:
        raise Refused(_("That adventure has no map in your library. Set out from the Book."))
    if found_faults := faults(entry.adventure, content):
        if campaign.automatic:
            raise Refused(_("That adventure is still a draft. Mend it in the workshop."))
        wording = _("“%(title)s” is still a draft. %(fault)s Mend it in the workshop.")
        raise Refused(wording % {"title": entry.adventure.title, "fault": found_faults[0].text})
    return entry.adventure


def _without_map(outing: Outing, entry: library.Entry[Adventure] | None) -> Adventure:
    """An adventure of the library still sets its own rules (17.3), and brings its handouts."""
    if outing.campaign.automatic:
        raise Refused(
            _("The app cannot be the Warlock without a map. Let a person be, under Options.")
        )
    adventure = Adventure.from_the_book(outing.title)
    if entry is None:
        return adventure
    mapped = entry.adventure
    adventure = replace(adventure, handouts=mapped.handouts, sounds=mapped.sounds)
    return replace(adventure, rules_on=mapped.rules_on, rules_off=mapped.rules_off)


def _with_party(scenario: Scenario, outing: Outing) -> Scenario:
    """The reserve goes in too, since a scenario cannot change when one of them arrives late."""
    campaign = outing.campaign
    tiers, warlock, kept = training.completed_tiers(campaign), Carryover(), {}
    previous = campaign.outings.filter(number=outing.number - 1).first()
    if previous and not previous.rested and (found := read_table(previous.table)):
        warlock = found[0].warlock
        kept = {kind: homecoming.carryover for kind, homecoming in found[0].party.items()}
    remembered = lasting.handed_over(scenario.adventure, variables.values(campaign))
    warlock = replace(warlock, tallies=warlock.tallies | remembered)
    party, reserve = [], []
    for each in campaign.adventurers.filter(status=Status.FIT):
        sent = replace(recruit(each, tiers), carryover=kept.get(each.kind, Carryover()))
        if each.in_party:
            party.append(sent)
        elif sent.craving is not None and (vial := _next_dose(each)):
            reserve.append(replace(sent, dose=Dose(vial.label, vial.carried)))
        else:
            reserve.append(sent)
    return replace(scenario, party=tuple(party), reserve=tuple(reserve), warlock=warlock)


def _next_dose(adventurer: Adventurer) -> Belonging | None:
    return adventurer.belongings.filter(item=VIAL).order_by("-stale", "carried").first()
