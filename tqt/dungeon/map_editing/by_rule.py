"""A special rule's changes to the map (17.3). They keep to the same limits as the EW's."""

from collections.abc import Callable, Iterable
from typing import Any

from tqt.dungeon.geometry.edited_map import BY_RULES, between, less, warlocks_edits
from tqt.dungeon.map_editing import props, traps, walls
from tqt.dungeon.map_editing.change import MapChange
from tqt.dungeon.model.adventure import Prop, Trap
from tqt.dungeon.rules.hooks.exploring import Alteration
from tqt.dungeon.rules.referee import Referee
from tqt.engine.commands import Refusal
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

LEFT_OUT = phrase("map.left-out", _("A rule's change to the map was not made everywhere: %(why)s"))


async def alter(referee: Referee, alteration: Alteration) -> None:
    """What does not fit is left out, and the EW is told why."""
    change, reasons = MapChange(referee), list[Message]()
    before = change.adventure, list(referee.state.rocks)
    steps: tuple[tuple[Callable[[MapChange, Any], object], Iterable[object]], ...] = (
        (_take_away, alteration.props_gone),
        (_force if alteration.by_force else props.put, alteration.props),
        (walls.take_down, alteration.walls_gone),
        (walls.put_up, alteration.walls),
        (traps.take_out, alteration.traps_gone),
        (_set, alteration.traps),
    )
    for step, pieces in steps:
        for piece in pieces:
            try:
                step(change, piece)
            except Refusal as refusal:
                reasons.append(refusal.reason.message)
    if (change.adventure, referee.state.rocks) != before:
        if fault := change.fault():
            reasons.insert(0, fault)
        else:
            edits = between(referee.setting.adventure, change.adventure)
            BY_RULES[referee.state] = [less(edits, warlocks_edits(referee.state))]
            await change.finish(alteration.news)
    if reasons:
        referee.log(LEFT_OUT(why=reasons[0]), "17.3", public=False)


def _take_away(change: MapChange, prop: Prop) -> None:
    props.take_away(change, props.standing_at(change, prop.at))


def _force(change: MapChange, prop: Prop) -> None:
    """Other furniture is crushed, and so are traps."""
    old = change.board.prop_at.get(prop.at)
    if old and old.kind == prop.kind:
        return
    if old and old not in change.taken_away:
        props.take_away(change, old)
    for trap in change.adventure.traps:
        if trap.at == prop.at and not trap.side:
            traps.take_out(change, trap)
    change.add("props", prop)


def _set(change: MapChange, trap: Trap) -> None:
    if trap.kind in traps.kinds(change.referee):
        traps.put(change, trap)
