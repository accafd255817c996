"""Settling an adventure into its campaign, exactly once, and taking that back (17.7, 18, H25)."""

from itertools import groupby
from operator import attrgetter

from django.utils.translation import gettext as _

from campaigns.models import Adventurer, Attendance, Campaign, Entry, Outing, Status
from campaigns.services import (
    choosing,
    departure,
    house_rules,
    latecomers,
    market,
    preparation,
    retired_reserve,
    seats,
    switching,
)
from campaigns.services.chronicle import FOLLOWER_LOSSES, ITEM_LOSSES, Amendment, Refused, writing
from campaigns.services.goals import outcomes, variables
from campaigns.services.preconditions import under_way
from campaigns.services.summary import NOT_TAKEN, ROLL, Part, Summary
from tqt.dungeon.model import copies
from tqt.dungeon.model.party import Homecoming
from tqt.dungeon.rules.heroic.states import addiction
from tqt.dungeon.rules.heroic.states.addiction import Habit

Fate = Attendance.Fate


def settle(campaign: Campaign, summary: Summary) -> Outing:
    """With no adventure under way, this records a whole night on paper."""
    with writing(campaign):
        outing, returns = _outing_for(campaign, summary)
        latecomers.enrol(outing)
        everyone = list(campaign.adventurers.all())
        if {each.kind for each in everyone if each.in_party} != summary.parts.keys():
            raise Refused(_("The party has changed since this form was opened."))
        outing.attendances.all().delete()
        for adventurer in everyone:
            part = summary.parts.get(adventurer.kind)
            record = Attendance(outing=outing, adventurer=adventurer, player=adventurer.player)
            record.gear_approved, was_dosed = adventurer.gear_approved, bool(adventurer.dosed)
            if part and campaign.liquid_silver:
                _dose_and_test(adventurer, outing, part)
            record.dose_changed = bool(adventurer.dosed) != was_dosed
            record.stand_as(adventurer)
            home = returns.get(adventurer.kind)
            why = "; ".join(_(each.text) for each in home.earnings) if home else ""
            with Amendment(adventurer, Entry.Reason.ADVENTURE, why, outing) as amendment:
                if part:
                    _come_home(amendment, record, part, home)
                else:
                    _wait(adventurer, outing)
            record.save()
        admitted = any(
            each.status == Status.REHABILITATION for each in everyone if each.kind in summary.parts
        )
        if admitted and all(adventurer.status != Status.FIT for adventurer in everyone):
            raise Refused(_("Nobody would be left to play during the rehabilitation."))
        switching.end_variations(campaign, outing.variations.all())
        retired_reserve.clear(campaign)
        return outing


def _outing_for(campaign: Campaign, summary: Summary) -> tuple[Outing, dict[str, Homecoming]]:
    if campaign.outings.filter(number=summary.number, settled=True).exists():
        raise Refused(_("That adventure is settled already. Nothing was counted twice."))
    chapter = campaign.chapters.filter(pk=summary.chapter).first() if summary.chapter else None
    outing = under_way(campaign) or departure.open_outing(campaign, chapter)
    if (outing.number, outing.reopened) != (summary.number, summary.attempt):
        raise Refused(_("A summary has been taken back since this form was opened."))
    if found := departure.read_table(outing.table):
        game, outing.revision = found
        outing.rounds, outing.slain = game.rounds, game.slain
        if summary.revision != outing.revision:
            raise Refused(_("The game has moved on. Settle again to keep this summary as it is."))
        if not game.ended:
            departure.remove_phones(outing)
    outing.chapter = chapter
    outing.title = summary.title or (chapter.title if chapter else "")
    if not outing.title:
        raise Refused(_("Say which adventure it was."))
    outing.rescue = summary.rescue or bool(chapter and chapter.rescue)
    outing.tier = summary.tier or (chapter.tier if chapter else "")
    outing.won, outing.completed = summary.won, summary.won or summary.moves_on
    outing.rested, outing.recap, outing.settled = summary.rested, summary.recap, True
    played = found[0] if found else None
    adventure = outcomes.adventure_of(campaign, chapter, played)
    outcomes.record(outing, adventure, played, summary.ending)
    outing.save()
    variables.keep(outing, adventure, summary.variables)
    return outing, found[0].party if found else {}


def _dose_and_test(adventurer: Adventurer, outing: Outing, part: Part) -> None:
    dosed = part.dosed and adventurer.habit.needs_dose
    departure.set_dosed(adventurer, outing, dosed=dosed)
    face = part.face if adventurer.habit.is_tested(dosed=dosed) else NOT_TAKEN
    if face not in (ROLL, NOT_TAKEN, *preparation.faces(adventurer.campaign)):
        raise Refused(_("%s had an Addiction Test to take. Give its die.") % adventurer)
    with Amendment(adventurer, Entry.Reason.PREPARATION, outing=outing) as amendment:
        if face == ROLL:
            face = preparation.roll(adventurer.campaign)
        elif face == NOT_TAKEN and adventurer.face:
            amendment.write("face", adventurer.face, "")
        adventurer.face = "" if face == NOT_TAKEN else face


def _come_home(
    amendment: Amendment, record: Attendance, part: Part, home: Homecoming | None
) -> None:
    adventurer = amendment.adventurer
    record.fate, record.convalescence, record.gold = part.fate, part.convalescence, part.gold
    record.last_lp = adventurer.lp if part.lp is None else part.lp
    record.last_mp = adventurer.mp if part.mp is None else part.mp
    record.drunk = part.vials
    if adventurer.campaign.liquid_silver:
        adventurer.habit = adventurer.habit.after(adventurer.test_passed, part.vials)
    else:
        record.face = ""
    record.stage_reached = adventurer.stage
    adventurer.dosed, adventurer.face, adventurer.gear_approved = None, "", False
    adventurer.gold += part.gold
    if home:
        adventurer.heroic_dice = " ".join(home.heroic_dice)
    _update_belongings(amendment, part)
    adventurer.lp, adventurer.mp = record.last_lp, record.last_mp
    if part.fate == Fate.DEAD:
        adventurer.status, adventurer.lp = Status.DEAD, 0
    elif part.rehabilitation:
        _admit(adventurer, part)
        record.rehabilitation = True
    elif part.fate == Fate.CAPTURED:
        adventurer.status = Status.CAPTURED
    elif part.fate == Fate.CONVALESCING:
        adventurer.status, adventurer.away = Status.CONVALESCING, part.convalescence
    adventurer.in_party = adventurer.status == Status.FIT
    if record.outing.rested:
        _rest(adventurer, home)
    elif not adventurer.in_party:
        _wear_off(adventurer, home)
    house_rules.apply(amendment, record.outing, part)


def _update_belongings(amendment: Amendment, part: Part) -> None:
    adventurer = amendment.adventurer
    if part.fate == Fate.DEAD:
        # What they carried stays where they fell (18.6).
        for item in adventurer.carried_labels:
            amendment.take(item)
        return
    for item in part.lost:
        alike = (each for each in adventurer.labels if copies.card_of(each) == copies.card_of(item))
        amendment.take(item if item in adventurer.labels else next(alike, item))
    for item in part.kept:
        amendment.give(item)


def _admit(adventurer: Adventurer, part: Part) -> None:
    if part.fate == Fate.CAPTURED:
        raise Refused(_("%s is a captive, and cannot go into rehabilitation.") % adventurer)
    if not (adventurer.campaign.liquid_silver and adventurer.stage):
        raise Refused(_("%s has no addiction to be cured of.") % adventurer)
    # Convalescence passes in the same beds.
    abed = part.convalescence if part.fate == Fate.CONVALESCING else 0
    adventurer.status, adventurer.away = Status.REHABILITATION, max(addiction.REHABILITATION, abed)


def _wait(adventurer: Adventurer, outing: Outing) -> None:
    """An adventure spent at home neither counts towards a streak nor breaks it."""
    if adventurer.status == Status.CAPTURED and outing.rescue and outing.won:
        adventurer.status = Status.FIT
    elif adventurer.away:
        adventurer.away -= 1
        if not adventurer.away:
            if adventurer.status == Status.REHABILITATION:
                adventurer.habit = Habit(detoxed=True)
            adventurer.status = Status.FIT
    _rest(adventurer)


def _rest(adventurer: Adventurer, home: Homecoming | None = None) -> None:
    """Rest restores both dials (17.7), but not at stage 3 (H25.3). At home there is always rest."""
    if adventurer.stage == 3 and adventurer.campaign.liquid_silver:
        _wear_off(adventurer, home)
    elif adventurer.status != Status.DEAD:
        adventurer.lp, adventurer.mp = adventurer.sheet.lp, adventurer.sheet.mp or 0


def _wear_off(adventurer: Adventurer, home: Homecoming | None) -> None:
    """End temporary changes to LP and MP, keeping both between 1 and the values on the sheet."""
    if adventurer.status != Status.DEAD:
        lp_due, mp_due = (home.lp_due, home.mp_due) if home else (0, 0)
        adventurer.lp = min(max(1, adventurer.lp + lp_due), adventurer.sheet.lp)
        adventurer.mp = min(max(1, adventurer.mp + mp_due), adventurer.sheet.mp or 0)


def reverse(campaign: Campaign, number: int) -> None:
    """Undo what the last summary changed. Its adventure is then under way again."""
    with writing(campaign):
        outing = campaign.outings.last()
        if outing is None or outing.number != number or not outing.settled:
            raise Refused(_("Only the summary of the latest adventure can be taken back."))
        entries = list(outing.entries.filter(attempt=outing.reopened))
        _undo_swaps(campaign, outing)
        for record in outing.attendances.all():
            adventurer = campaign.adventurers.get(pk=record.adventurer_id)
            own = [entry for entry in entries if entry.adventurer_id == adventurer.pk]
            try:
                with Amendment(adventurer, Entry.Reason.REVERSAL, outing=outing) as amendment:
                    _undo_entries(amendment, record, own)
            except Refused as refusal:
                message = _("The summary cannot be taken back yet. %s Correct that sheet first.")
                raise Refused(message % refusal) from None
            if record.dose_changed:
                departure.set_dosed(adventurer, outing, dosed=not record.dosed)
        latecomers.withdraw(outing)
        variables.take_back(outing)
        switching.resume_variations(campaign, outing)
        outing.settled, outing.reopened = False, outing.reopened + 1
        outing.save()
        for record in outing.attendances.exclude(player=None):
            if record.adventurer.player != record.player:
                seats.follow(record.adventurer, record.player)
        choosing.clear(campaign)
        market.withdraw_waiting_deals(campaign)


def _undo_entries(amendment: Amendment, record: Attendance, entries: list[Entry]) -> None:
    """Undo the summary's entries. Later corrections to other values are kept."""
    adventurer = amendment.adventurer
    for entry in reversed([entry for entry in entries if entry.reason == Entry.Reason.ADVENTURE]):
        if entry.what == "gold":
            adventurer.gold -= int(entry.new) - int(entry.old)
        elif entry.what in FOLLOWER_LOSSES:
            amendment.hire(entry.old)
        elif entry.what == "mark":
            amendment.relabel(_as_owned(adventurer, entry.new), entry.old, spare=entry.stowed)
        elif entry.what in ITEM_LOSSES and entry.new:
            amendment.part_with(_as_owned(adventurer, entry.new), spare=entry.stowed)
        elif entry.what in ITEM_LOSSES:
            amendment.give(entry.old, carried=not entry.stowed)
        elif entry.what != "freshness":
            setattr(adventurer, entry.what, getattr(record, entry.what))
    adventurer.in_party, adventurer.dosed = record.in_party, record.dosed
    adventurer.gear_approved = record.gear_approved
    if record.in_party:
        tests = (
            entry
            for entry in entries
            if (entry.reason, entry.what) == (Entry.Reason.PREPARATION, "face")
        )
        adventurer.face = next((entry.old for entry in tests), record.face)
        adventurer.status, adventurer.away = Status.FIT, 0
    elif adventurer.status not in (Status.CONVALESCING, Status.REHABILITATION):
        adventurer.away = 0


def _as_owned(adventurer: Adventurer, label: str) -> str:
    """A correction gives only plain copies, so one of those stands in for a marked one."""
    return label if label in adventurer.labels else copies.card_of(label)


def _undo_swaps(campaign: Campaign, outing: Outing) -> None:
    """Undo the swaps made since the summary, so that adventurers return to their players."""
    then = dict(outing.attendances.values_list("adventurer", "player"))
    now: dict[int, int | None] = dict(campaign.adventurers.values_list("pk", "player"))
    last_entry = outing.entries.last()
    swaps = Entry.objects.filter(
        adventurer__campaign=campaign, reason=Entry.Reason.SWAP, created__gte=outing.created
    ).filter(what="in_party", pk__gt=last_entry.pk if last_entry else 0)
    for _change, entries in groupby(swaps.order_by("-pk"), attrgetter("change")):
        successor = None
        for entry in entries:
            who = entry.adventurer_id
            if entry.new == "True":
                successor = None if now[who] == then.get(who) else now[who]
                now[who] = then.get(who)
            else:
                now[who] = successor or then.get(who)
    for pk, player in now.items():
        campaign.adventurers.filter(pk=pk).update(player=player)


def amend(campaign: Campaign, number: int, **values: object) -> None:
    """Correct the record of a past adventure. What it did to the adventurers is not redone."""
    with writing(campaign):
        outing = campaign.outings.get(number=number, settled=True)
        for name, value in values.items():
            setattr(outing, name, value)
        outing.save()
