"""Adding, moving and removing props. A chest or a cupboard takes along what is in it."""

from msgspec.structs import replace

from tqt.dungeon.checking.ineffective import CONTAINERS
from tqt.dungeon.geometry.moved_chests import MOVED as CARRIED
from tqt.dungeon.geometry.moved_chests import origin_of
from tqt.dungeon.map_editing import entries, traps, triggers
from tqt.dungeon.map_editing.change import MapChange, inner_edges
from tqt.dungeon.model.adventure import MAX_SIDE, Prop, Trap, Treasure
from tqt.dungeon.model.grid import STEPS, Square
from tqt.engine.commands import Command, Refusal
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

ADDED = phrase("map.prop-added", _("You add a prop: %(prop)s."))
MOVED = phrase("map.prop-moved", _("You move a prop: %(prop)s."))
REMOVED = phrase("map.prop-removed", _("You remove a prop: %(prop)s."))
EMPTIED = phrase("map.prop-emptied", _("What was in it is gone too."))
BY_HAND = phrase("map.gate-by-hand", _("The gate that it worked now opens by hand."))
NO_PROP = phrase("map.no-prop", _("There is no prop on that square."))
ON_PROP = phrase("map.on-prop", _("Another prop is in the way: %(prop)s."))
ON_GEAR = phrase("map.on-gear", _("Dropped gear lies there."))
ON_TREASURE = phrase("map.on-treasure", _("Treasure is hidden there."))
ON_EXIT = phrase("map.on-exit", _("It would block an exit."))
ACROSS_WALL = phrase("map.across-wall", _("A wall or a door would run through it."))
CHEST_AWAY = phrase(
    "map.chest-away", _("That square is kept for the chest that was carried off from it.")
)
LOOTED = phrase("map.looted", _("The party has already taken the treasure there."))
CONJURED = phrase("map.conjured", _("A spell holds that there. End the spell instead."))


def add(change: MapChange, command: Command) -> None:
    kind = entries.choice(command, "kind", _("Kind"), change.referee.content.props)
    width = entries.number(command, "width", _("Squares across"), MAX_SIDE) or 1
    height = entries.number(command, "height", _("Squares down"), MAX_SIDE) or 1
    facing = entries.choice(command, "facing", _("Facing"), STEPS, "S")
    prop = Prop(kind, entries.target(command).square, (width, height), facing)
    put(change, prop)
    change.news.append(ADDED(prop=_name(change, prop)))


def move(change: MapChange, command: Command) -> None:
    """The square that was picked goes to the square that is named."""
    (x, y), (to_x, to_y) = entries.origin(command).square, entries.target(command).square
    standing, state = standing_at(change, (x, y)), change.state
    new = replace(standing, at=(standing.at[0] + to_x - x, standing.at[1] + to_y - y))
    change.news.append(MOVED(prop=_name(change, new)))
    if standing in change.referee.new_props():
        _clear_rocks(change, standing.at)
        _require_room(change, new)
        state.rocks.append(new.at)
        return
    old = _lift(change, standing)
    treasures, inside = _contents(change, old)
    change.drop("treasures", *treasures)
    looted = [at for at in state.looted if at in standing.squares and old.kind in CONTAINERS]
    state.looted = [at for at in state.looted if at not in looted]
    put(change, new, standing)
    if looted and any(each.at in new.squares for each in change.adventure.treasures):
        raise Refusal(ON_TREASURE())
    from_home = dict(zip(old.squares, new.squares, strict=True))
    from_here = dict(zip(standing.squares, new.squares, strict=True))
    state.looted += [from_here[at] for at in looted]
    state.pulled = [from_here.get(at, at) for at in state.pulled]
    for treasure in treasures:
        stow(change, replace(treasure, at=from_home[treasure.at]))
    for trap in inside:
        traps.carry(change, trap, from_home[trap.at])
    _rewire(change, old, from_home)
    triggers.prop_moved(change, old, new)


def remove(change: MapChange, command: Command) -> None:
    take_away(change, standing_at(change, entries.origin(command).square))


def take_away(change: MapChange, standing: Prop) -> None:
    state = change.state
    change.taken_away.add(standing)
    change.news.append(REMOVED(prop=_name(change, standing)))
    if standing in change.referee.new_props():
        _clear_rocks(change, standing.at)
        return
    old = _lift(change, standing)
    treasures, inside = _contents(change, old)
    change.drop("treasures", *treasures)
    for trap in inside:
        traps.take_out(change, trap)
    if inside or any(each.at not in state.looted for each in treasures):
        change.news.append(EMPTIED())
    if old.kind in CONTAINERS:
        state.looted = [at for at in state.looted if at not in standing.squares]
    state.pulled = [at for at in state.pulled if at not in standing.squares]
    if any(door.lever in old.squares for door in change.adventure.doors):
        change.news.append(BY_HAND())
    _rewire(change, old, {})
    triggers.prop_removed(change, old)


def put(change: MapChange, prop: Prop, instead_of: Prop | None = None) -> None:
    _require_room(change, prop, instead_of)
    if prop.kind == "chest" and not set(prop.squares).isdisjoint(change.state.looted):
        raise Refusal(LOOTED())
    change.add("props", prop)
    # The party is shown each prop whole.
    if any(map(change.referee.is_revealed, prop.squares)):
        change.shows += prop.squares


def stow(change: MapChange, treasure: Treasure) -> None:
    """A square holds one treasure, so this joins any that is there."""
    there = [each for each in change.adventure.treasures if each.at == treasure.at]
    change.drop("treasures", *there)
    effects = tuple(effect for each in (*there, treasure) for effect in each.then)
    change.add("treasures", Treasure(treasure.at, effects))


def require_no_absent_chest(change: MapChange, squares: list[Square]) -> None:
    if any(chest.origin in squares and chest.at != chest.origin for chest in CARRIED[change.state]):
        raise Refusal(CHEST_AWAY())


def _require_room(change: MapChange, prop: Prop, instead_of: Prop | None = None) -> None:
    referee, squares = change.referee, prop.squares
    change.require_floor(squares)
    change.require_no_figure(squares)
    for other in filter(None, map(referee.prop_at, squares)):
        if other != instead_of:
            raise Refusal(ON_PROP(prop=_name(change, other)))
    require_no_absent_chest(change, squares)
    if any(at in squares for at, _owner, _items in change.state.piles):
        raise Refusal(ON_GEAR())
    if not inner_edges(squares).isdisjoint((*change.board.walls, *change.board.door_at)):
        raise Refusal(ACROSS_WALL())
    blocks = not referee.content.props[prop.kind].passable
    if blocks and not set(squares).isdisjoint(change.adventure.exits):
        raise Refusal(ON_EXIT())


def standing_at(change: MapChange, square: Square) -> Prop:
    prop = change.referee.prop_at(square)
    if prop is None:
        raise Refusal(NO_PROP())
    if any(spell.square == square for spell in change.state.spells):
        raise Refusal(CONJURED())
    return prop


def _lift(change: MapChange, standing: Prop) -> Prop:
    """Take it off the map. Returns it as the adventure has it, which a carried chest is not."""
    state, kind = change.state, change.referee.content.props[standing.kind]
    prop = replace(standing, at=origin_of(state, standing.at) or standing.at)
    CARRIED[state] = [chest for chest in CARRIED[state] if chest.at != standing.at]
    change.drop("props", prop)
    change.opens |= kind.solid
    if kind.chasm:
        traps.set_free(change, standing.squares, "deep_pit")
    return prop


def _clear_rocks(change: MapChange, square: Square) -> None:
    change.state.rocks = [at for at in change.state.rocks if at != square]
    traps.set_free(change, [square], "buried")


def _contents(change: MapChange, prop: Prop) -> tuple[list[Treasure], list[Trap]]:
    squares = prop.squares if prop.kind in CONTAINERS else []
    return (
        [each for each in change.adventure.treasures if each.at in squares],
        [each for each in change.adventure.traps if each.at in squares and traps.fits_inside(each)],
    )


def _rewire(change: MapChange, lever: Prop, moves: dict[Square, Square]) -> None:
    change.set_lists(
        doors=tuple(
            replace(door, lever=moves.get(door.lever))
            if door.lever and door.lever in lever.squares
            else door
            for door in change.adventure.doors
        )
    )


def _name(change: MapChange, prop: Prop) -> Message:
    return term(change.referee.content.props[prop.kind].name)
