"""An account's settings, kept as rows and handed out as a table's content."""

import msgspec
from django.db import transaction
from msgspec.structs import asdict, replace

from adventures.content.store import content_of
from campaigns.models import FaceWeight, Preferences
from tqt.accounts.models import Account
from tqt.dungeon.content import bundled
from tqt.dungeon.model.content import Content, Readings
from tqt.engine.dice import Die

MAX_WEIGHT = 100


def dice_of(content: Content) -> dict[str, Die]:
    return {"combat": content.combat_die, "movement": content.movement_die}


def weights_of(content: Content) -> dict[str, dict[str, int]]:
    """By die, and then by face."""
    dice = dice_of(content).items()
    return {name: dict(zip(die.faces, die.weights, strict=True)) for name, die in dice}


def weighted(weights: dict[str, dict[str, int]]) -> dict[str, Die]:
    return {
        name: Die(die.faces, tuple(weights[name][face] for face in die.faces))
        for name, die in dice_of(bundled()).items()
    }


def customised(readings: Readings, dice: dict[str, Die], cards: Content | None = None) -> Content:
    return replace(
        cards or bundled(),
        readings=readings,
        combat_die=dice["combat"],
        movement_die=dice["movement"],
    )


def content_for(account: Account) -> Content:
    stored = Preferences.objects.filter(owner=account).first()
    if stored is None:
        return content_of(account)
    weights = {(row.die, row.face): row.weight for row in stored.weights.all()}
    dice = {
        name: Die(die.faces, tuple(weights.get((name, face), 0) for face in die.faces))
        for name, die in dice_of(bundled()).items()
    }
    return customised(
        msgspec.convert(stored, Readings, from_attributes=True), dice, content_of(account)
    )


@transaction.atomic
def store(account: Account, content: Content) -> None:
    stored, _ = Preferences.objects.update_or_create(
        owner=account, defaults=asdict(content.readings)
    )
    stored.weights.all().delete()
    FaceWeight.objects.bulk_create(
        FaceWeight(preferences=stored, die=name, face=face, weight=weight)
        for name, die in dice_of(content).items()
        for face, weight in zip(die.faces, die.weights, strict=True)
    )
