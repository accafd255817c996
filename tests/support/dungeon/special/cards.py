"""A stage on which some kinds of figure have an ability with special rules."""

from tests.support.dungeon.stage import SHEETS, Stage


def bearing(picture, *, sheets=None, stage=Stage, **given):
    """A keyword that is a kind of figure lists its rules. The others go into the adventure."""
    rules = {kind: given.pop(kind) for kind in SHEETS if kind in given}
    abilities = {kind: {"name": "Knack", "rules": each} for kind, each in rules.items()}
    sheets = dict(sheets or {})
    for kind in rules:
        sheets[kind] = sheets.get(kind, {}) | {"abilities": (kind,)}
    return stage(picture, sheets=sheets, content={"abilities": abilities}, **given)
