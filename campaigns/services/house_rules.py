"""What the house rules do after an adventure: followers, wear, spoilage and rank (P6)."""

import secrets

from django.utils.translation import gettext as _

from campaigns.models import Outing, Status
from campaigns.services.chronicle import Amendment, Refused
from campaigns.services.prices import Prices
from campaigns.services.summary import ROLL, Part
from tqt.dungeon.model import copies
from tqt.dungeon.rules.house.campaign import perishables, ranks, selling
from tqt.dungeon.rules.house.dice import COMBAT
from tqt.engine.dice import Chance


def apply(amendment: Amendment, outing: Outing, part: Part) -> None:
    adventurer = amendment.adventurer
    rules, dead = adventurer.campaign.rules, adventurer.status == Status.DEAD
    for kind in part.fallen:
        amendment.dismiss(kind, "fallen")
    if dead:
        for follower in adventurer.followers.all():
            amendment.dismiss(follower.sheet)
        return
    if selling.rule.id in rules:
        _wear(amendment, part.worn)
    # Adventures with no rest between them are one to the pack.
    if perishables.rule.id in rules and outing.rested:
        _spoil(amendment, list(part.freshness))
    if outing.completed and adventurer.status != Status.CAPTURED:
        _promote(amendment)


def _wear(amendment: Amendment, worn: tuple[str, ...]) -> None:
    for label in worn:
        card = amendment.adventurer.campaign.card(label)
        if label in amendment.adventurer.labels and selling.wears_out(card):
            amendment.relabel(label, copies.marked(label, copies.USED))


def _spoil(amendment: Amendment, dice: list[tuple[str, str]]) -> None:
    """The app rolls for any copy that has no real die."""
    content = amendment.adventurer.campaign.content
    for label in copies.worst_first(amendment.adventurer.labels):
        left = None
        if perishables.is_rolled_for(content, label):
            face = _face_for(label, dice)
            amendment.write("freshness", label, face)
            left = perishables.after(label, face)
        elif not perishables.perishes(content, label):
            continue
        if left is None:
            amendment.take(label, spare=True, what="spoiled")
        elif left != label:
            amendment.relabel(label, left)


def _face_for(label: str, dice: list[tuple[str, str]]) -> str:
    given = next((die for die in dice if die[0] == label and die[1] != ROLL), None)
    if given is None:
        return Chance(secrets.token_bytes(32)).roll(COMBAT)
    if given[1] not in COMBAT.faces:
        raise Refused(_("A perishable's die shows a skull, a kite or an oval (P6.5)."))
    dice.remove(given)
    return given[1]


def _promote(amendment: Amendment) -> None:
    adventurer = amendment.adventurer
    issued = adventurer.starting_equipment
    adventurer.adventures += 1
    if issued and adventurer.rank == ranks.CHAMPION:
        prices = Prices(adventurer.campaign)
        for label in issued:
            amendment.take(label, spare=True, what="cashed")
            adventurer.gold += prices.resale(label)
