"""Adding, moving and removing treasure, whether it is hidden or in a chest."""

import re
from decimal import Decimal

from msgspec.structs import replace

from tqt.dungeon.geometry.moved_chests import origin_of
from tqt.dungeon.map_editing import entries, props
from tqt.dungeon.map_editing.draft import Draft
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


def add(draft: Draft, command: Command) -> None:
    """On a chest's square it goes into that chest. Elsewhere `kept` may ask for a new one."""
    effects: list[Effect] = []
    if gold := command.field("gold"):
        effects.append(Gold(_coins(gold, coins.unit(draft.referee))))
    if command.field("item"):
        effects.append(
            Give(entries.choice(command, "item", _("Item"), draft.referee.content.items))
        )
    if not effects:
        raise Refusal(NOTHING())
    kept = entries.choice(command, "kept", _("Treasure"), ("hidden", "chest"), "hidden")
    square = entries.target(command).square
    props.stow(draft, Treasure(_home(draft, square), tuple(effects)))
    has_chest = in_chest(draft.referee, square)
    if kept == "chest" and not has_chest:
        props.put(draft, Prop("chest", square))
    draft.news.append(IN_CHEST() if has_chest or kept == "chest" else HIDDEN())


def move(draft: Draft, command: Command) -> None:
    treasure = _take_out(draft, command)
    props.stow(draft, replace(treasure, at=_home(draft, entries.target(command).square)))
    draft.news.append(MOVED())


def remove(draft: Draft, command: Command) -> None:
    _take_out(draft, command)
    draft.news.append(REMOVED())


def _coins(gold: str, unit: int) -> int:
    amount = Decimal(gold) * unit if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3})?", gold) else 0
    if amount % 1 or not 1 <= amount <= MOST_COINS:
        raise Refusal(BAD_GOLD(least=coins.shown(1, unit), most=coins.shown(MOST_COINS, unit)))
    return int(amount)


def _home(draft: Draft, square: Square) -> Square:
    """Where the adventure keeps the treasure of that square, as long as it is still to be found."""
    looted, chest = draft.state.looted, in_chest(draft.referee, square)
    if (draft.board.prop_at[square].at if chest else square) in looted:
        raise Refusal(props.LOOTED())
    if home := origin_of(draft.state, square):
        return home
    props.require_no_absent_chest(draft, [square])
    return square


def _take_out(draft: Draft, command: Command) -> Treasure:
    square = entries.origin(command).square
    squares = [_home(draft, square)]
    if in_chest(draft.referee, square) and squares == [square]:
        squares += draft.board.prop_at[square].squares
    found = [each for at in squares for each in draft.adventure.treasures if each.at == at]
    if not found:
        raise Refusal(NO_TREASURE())
    draft.drop("treasures", found[0])
    return found[0]
