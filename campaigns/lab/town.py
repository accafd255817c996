"""What the bots do between two adventures: replace the fallen, train, shop and pack."""

from adventures.lab import story
from campaigns.lab import shopping
from campaigns.models import Adventurer, Campaign, Player, Status
from campaigns.services import preconditions, preparation, roster, training
from campaigns.services.chronicle import Refused
from tqt.dungeon.lab import gear_worth
from tqt.dungeon.lab.kits import role_of
from tqt.engine.dice import Chance


def get_ready(campaign: Campaign, size: int, chance: Chance) -> bool:
    """False if nobody is left to set out."""
    at_leisure = _has_time(campaign)
    if at_leisure or not _party(campaign):
        _call_up(campaign, size)
    if not _party(campaign):
        return False
    for adventurer in _party(campaign):
        _train(campaign, adventurer)
    if at_leisure:
        shopping.shop(campaign)
    for adventurer in _party(campaign):
        _pack(campaign, adventurer)
    for checks in preparation.checklist(_party(campaign)):
        kind = checks.adventurer.kind
        if checks.dosed is None:
            preparation.dose(campaign, kind, drinks=True)
        if checks.tested and not checks.adventurer.face:
            preparation.take_test(campaign, kind, chance.roll(campaign.content.movement_die))
    preparation.approve(campaign)
    return True


def _party(campaign: Campaign) -> list[Adventurer]:
    return list(campaign.adventurers.filter(in_party=True))


def _has_time(campaign: Campaign) -> bool:
    """The bots act in the EW's name, but allow themselves only what a player may do (17.8)."""
    try:
        preconditions.require_time_to_spare(campaign, Player(campaign=campaign))
    except Refused:
        return False
    return True


def _call_up(campaign: Campaign, size: int) -> None:
    """A spellcaster if the party has none, and otherwise the sturdiest."""
    while len(party := _party(campaign)) < size:
        reserve = campaign.adventurers.filter(in_party=False, status=Status.FIT)
        wants_magic = len(party) > 1 and not any(each.sheet.magic for each in party)
        ranked = sorted(reserve, key=lambda a: (not (wants_magic and a.sheet.magic), -a.sheet.lp))
        if not ranked:
            return
        roster.swap(campaign, joins=ranked[0].kind)


def _train(campaign: Campaign, adventurer: Adventurer) -> None:
    """It picks the skills that the kits give to its role."""
    tiers = training.completed_tiers(campaign)
    role = role_of(campaign.content, adventurer.sheet)
    for stage in story.stages().values() if campaign.training else ():
        for skill in stage.skills.get(role, ()):
            choices = (
                each for level in training.levels(adventurer, tiers) for each in level.choices
            )
            if any(each.id == skill for each in choices):
                training.pick(campaign, adventurer.kind, skill)


def _pack(campaign: Campaign, adventurer: Adventurer) -> None:
    belongings = list(adventurer.belongings.all())
    spare = gear_worth.spare(campaign.content, adventurer.sheet, [each.item for each in belongings])
    carried = [each.pk for place, each in enumerate(belongings) if place not in spare]
    preparation.pack(campaign, adventurer.kind, carried)
