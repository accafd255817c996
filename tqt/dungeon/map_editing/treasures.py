"""Adding, moving and removing treasure, whether it is hidden or in a chest."""

import re
from decimal import Decimal

from msgspec.structs import replace

from tqt.dungeon.geometry.moved_chests import origin_of
from tqt.dungeon.map_editing import entries, props
from tqt.dungeon.map_editing.change import MapChange
from tqt.dungeon.model.adventure import Prop, Treasure
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules import coins
from tqt.dungeon.rules.basic.exploring.treasure import in_chest
from tqt.dungeon.rules.effects.figures.loot import Give, Gold
from tqt.engine.commands import Command, Refusal
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

MOST_COINS = 9999

HIDDEN = phrase("map.treasure-hidden", _("You hide treasure."))
IN_CHEST = phrase("map.treasure-in-chest", _("You put treasure in a chest."))
MOVED = phrase("map.treasure-moved", _("You move treasure."))
REMOVED = phrase("map.treasure-removed", _("You remove treasure."))
NO_TREASURE = phrase("map.no-treasure", _("There is no treasure there."))
NOTHING = phrase("map.empty-treasure", _("Give the treasure some gold, an item or both."))
BAD_GOLD = phrase("map.bad-gold", _("Gold: give at most %(most)s, in steps of %(least)s."))


def add(change: MapChange, command: Command) -> None:
    """On a chest's square it goes into that chest. Elsewhere `kept` may ask for a new one."""
    effects: list[Effect] = []
    if gold := command.field("gold"):
        effects.append(Gold(_coins(gold, coins.unit(change.referee))))
    if command.field("item"):
        effects.append(
            Give(entries.choice(command, "item", _("Item"), change.referee.content.items))
        )
    if not effects:
        raise Refusal(NOTHING())
    kept = entries.choice(command, "kept", _("Treasure"), ("hidden", "chest"), "hidden")
    square = entries.target(command).square
    props.stow(change, Treasure(_home(change, square), tuple(effects)))
    has_chest = in_chest(change.referee, square)
    if kept == "chest" and not has_chest:
        props.put(change, Prop("chest", square))
    change.news.append(IN_CHEST() if has_chest or kept == "chest" else HIDDEN())


def move(change: MapChange, command: Command) -> None:
    treasure = _take_out(change, command)
    props.stow(change, replace(treasure, at=_home(change, entries.target(command).square)))
    change.news.append(MOVED())


def remove(change: MapChange, command: Command) -> None:
    _take_out(change, command)
    change.news.append(REMOVED())


def _coins(gold: str, unit: int) -> int:
    amount = Decimal(gold) * unit if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3})?", gold) else 0
    if amount % 1 or not 1 <= amount <= MOST_COINS:
        raise Refusal(BAD_GOLD(least=coins.shown(1, unit), most=coins.shown(MOST_COINS, unit)))
    return int(amount)


def _home(change: MapChange, square: Square) -> Square:
    """Where the adventure keeps the treasure of that square, as long as it is still to be found."""
    looted, chest = change.state.looted, in_chest(change.referee, square)
    if (change.board.prop_at[square].at if chest else square) in looted:
        raise Refusal(props.LOOTED())
    if home := origin_of(change.state, square):
        return home
    props.require_no_absent_chest(change, [square])
    return square


def _take_out(change: MapChange, command: Command) -> Treasure:
    square = entries.origin(command).square
    squares = [_home(change, square)]
    if in_chest(change.referee, square) and squares == [square]:
        squares += change.board.prop_at[square].squares
    found = [each for at in squares for each in change.adventure.treasures if each.at == at]
    if not found:
        raise Refusal(NO_TREASURE())
    change.drop("treasures", found[0])
    return found[0]
