"""A duel in which the hero's blows carry an element."""

from tests.support.dungeon.stage import Stage, words
from tqt.dungeon.model.cards import Item

ALL = ("elements", "burning", "shocked", "frozen", "poisoned", "diseased")
LP, MP = 10, 6


def duel(element, *levels, switches=ALL, picture="H m", foe=None, hero=None, **drawing):
    blade = Item("Blade", slot="weapon", attack=1, tags=(element,))
    affinities = tuple((element, level) for level in levels)
    sheets = {
        "hero": {"items": ("blade",), "mp": MP, "lp": LP} | (hero or {}),
        "minion": {"lp": LP, "mp": MP, "affinities": affinities} | (foe or {}),
    }
    content = {"items": {"blade": blade}}
    return Stage(picture, sheets=sheets, content=content, switches=switches, **drawing)


def hit(stage, damage, *house_rolls):
    stage.attack("hero", "m1", "skull " * damage + "kite " * (3 - damage), "kite kite")
    stage.roll(*house_rolls)
    assert not stage.prompt


def ailments(stage, figure):
    """As the party sees them on its token."""
    token = next(token for token in stage.view().tokens if token.id == figure)
    return [words(badge.text).partition(":")[0] for badge in token.badges]


def on_sheet(stage, figure="hero"):
    sheet = next(sheet for sheet in stage.view().party if sheet.id == figure)
    return [words(badge.text) for badge in sheet.badges]
