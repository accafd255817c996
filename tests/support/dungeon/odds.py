"""Stages for a single attack, and the odds that the app quotes for it."""

from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, draw, phone
from tqt.dungeon.model.cards import Item
from tqt.engine.screen import Window

ITEMS = {
    "bow": Item("Bow", slot="weapon", shot=2),
    "yew": Item("Yew", slot="weapon", shot=3),
    "sling": Item("Sling", slot="weapon", shot=1),
    "mail": Item("Mail", slot="armor", shot_defense=1),
    "plate": Item("Plate", slot="armor", shot_defense=2),
    "brand": Item("Brand", slot="weapon", attack=1, tags=("fire",)),
    "prod": Item("Prod", slot="weapon", attack=1, tags=("lightning",)),
}


def scene(picture="H m", *switches, hero=(), foe=(), dice=(), readings=(), **fields):
    sheets = {"hero": dict(hero), "minion": {"lp": 2, "defense": 1} | dict(foe)}
    content = {"items": ITEMS, "readings": dict(readings)}
    scenario, party = draw(picture, sheets=sheets, content=content, **fields)
    scenario = replace(scenario, content=replace(scenario.content, **dict(dice)))
    return Stage(scenario, party=party, switches=switches)


def odds(stage, verb="attack", actor="hero", target="m1"):
    maker = Window(stage.match, phone(stage[actor].seat)).odds()
    forecast = maker.of(actor, verb, target)
    return forecast and forecast.odds


def archers(picture="H . . m", *switches, bow="bow", armor="mail", foe=(), **fields):
    foe = {"items": (armor,)} | dict(foe)
    return scene(picture, *switches, hero={"items": (bow,)}, foe=foe, **fields)
