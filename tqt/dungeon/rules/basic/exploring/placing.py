"""Revealing the map and placing what stands on it (14)."""

from collections import Counter
from collections.abc import Iterable, Iterator

from tqt.dungeon.geometry.sight import field_of_view
from tqt.dungeon.model.adventure import Monster
from tqt.dungeon.model.changes import GRANTED, VALUE_NAMES, copy_changes, set_values, teach
from tqt.dungeon.model.figures.sides import is_monster, set_allegiance
from tqt.dungeon.model.figures.standing import Qualities
from tqt.dungeon.model.grid import Square, distance, sides
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.harm import take_off
from tqt.dungeon.rules.basic.rounds.actions import refresh
from tqt.dungeon.rules.figures import villains
from tqt.dungeon.rules.hooks.exploring import Opening, Sighting
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, lay
from tqt.dungeon.rules.special.things.objects import CARRIED
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("placing", _("Placing game props and adversaries"), "14")

CORRIDOR_SHIFT = 2
"""How far a monster found outside a room may be shifted."""
IMMUNITIES = _("Immunities")

APPEARS = phrase("appears", _("Revealed: %(who)s."))
SHIFT = phrase("shift", _("Choose where %(who)s stands"))
SAME_ROOM = phrase("same-room", _("It may only be shifted to a free square of its room."))


def new_figure(scene: Scene, id: str, kind: str, square: Square) -> Figure:
    sheet = scene.content.sheets[kind]
    figure = Figure(id, kind, sheet.rank, square, sheet.lp, sheet.mp, list(sheet.items))
    set_allegiance(figure, sheet.side)
    return figure


def as_placed(scene: Scene, monster: Monster) -> Figure:
    """With all that the adventure gives it besides its sheet."""
    figure = new_figure(scene, "", monster.kind, monster.at)
    printed = scene.sheet(figure)
    values = {name: n for name in VALUE_NAMES if (n := getattr(monster, name)) is not None}
    abilities = tuple(dict.fromkeys((*printed.abilities, *monster.abilities)))
    set_values(figure, printed, values | {"abilities": abilities})
    sheet = scene.sheet(figure)
    figure.name, figure.tag, figure.lp, figure.mp = monster.name, monster.tag, sheet.lp, sheet.mp
    figure.items += monster.items
    set_allegiance(figure, monster.side or printed.side)
    if monster.immune:
        GRANTED[figure] = [Qualities(immune=monster.immune).as_trait(IMMUNITIES, shown=False)]
    for known in monster.spells:
        teach(figure, known.spell, known.casts)
    return figure


def extra_items(scene: Scene, figure: Figure) -> list[str]:
    """What it carries besides its sheet's gear."""
    return list((Counter(figure.items) - Counter(scene.sheet(figure).items)).elements())


def add_hidden_monster(scene: Scene, monster: Figure) -> Figure:
    """Put a copy of a monster among those that the party has yet to find."""
    state = scene.state
    state.hidden_made += 1
    hidden = new_figure(scene, f"h{state.hidden_made}", monster.kind, monster.square)
    hidden.lp, hidden.mp, hidden.tag = monster.lp, monster.mp, monster.tag
    hidden.name, hidden.number = monster.name, monster.number
    copy_changes(monster, hidden)
    CARRIED[hidden] = CARRIED[monster]
    state.hidden_monsters[hidden.id] = hidden
    return hidden


def hide_again(referee: Referee, monster: Figure) -> Figure:
    """It is undiscovered once more, with all that it has. Its token is not used again."""
    hidden = add_hidden_monster(referee, monster)
    hidden.items, hidden.used, hidden.broken = [*monster.items], [*monster.used], [*monster.broken]
    hidden.hand, monster.hand = monster.hand, None if monster.hand is None else []
    hidden.conditions = [each for each in monster.conditions if not each.spell]
    hidden.tallies, hidden.lists = dict(monster.tallies), dict(monster.lists)
    lay(hidden, monster.square)
    take_off(referee, monster, "concealed")
    referee.hidden_as[monster.id] = hidden
    return hidden


def visible_from(scene: Scene, square: Square) -> set[Square]:
    """Its room, and whatever no wall or shut door hides (14.2)."""
    board = scene.board
    seen = field_of_view(square, board.barriers(scene.state.doors), board.hiding, board.marks)
    return seen.union(board.open_area(square))


def _discoveries(scene: Scene, square: Square) -> set[Square]:
    """Holds all of `visible_from` that is still dark."""
    board, state = scene.board, scene.state
    if not scene.is_revealed(square):
        return visible_from(scene, square)
    return board.dark_in_view(square, state.revealed, state.doors)


async def look_around(referee: Referee, *figures: Figure) -> None:
    lookouts = [figure for figure in figures if figure.is_adventurer and figure.on_board]
    found = [square for figure in lookouts for square in _discoveries(referee, figure.square)]
    await reveal(referee, found, lookouts[0] if len(lookouts) == 1 else None)


async def reveal(referee: Referee, squares: Iterable[Square], by: Figure | None = None) -> None:
    """Bring squares to light, each prop whole, and place the monsters on them."""
    board, revealed = referee.board, referee.state.revealed
    new = {(x, y) for x, y in squares if not revealed[y * board.width + x]}
    new.update(*(board.prop_at[square].squares for square in new & board.prop_at.keys()))
    for square in new:
        revealed[board.index(square)] = 1
    if new:
        await place_hidden_monsters(referee)
        await referee.rules.react(hooks.exploring.REVEALED, referee, Sighting(frozenset(new), by))


async def place_hidden_monsters(referee: Referee) -> None:
    """Place every hidden monster that stands on a revealed square, so that none ever does."""
    state = referee.state
    found = [
        hidden for hidden in state.hidden_monsters.values() if referee.is_revealed(hidden.square)
    ]
    # By position, since the order in the file would say something about the unseen.
    found.sort(key=lambda monster: monster.square[::-1])
    for monster in found:
        del state.hidden_monsters[monster.id]
        placed = [figure for figure in state.figures.values() if figure.id[1:].isdigit()]
        monster.id = f"m{len(placed) + 1}"
        # One that the EW hid again comes back under the number that the party knows.
        monster.number = monster.number or next_number(monster, placed)
        state.figures[monster.id] = monster
        state.fresh.append(monster.id)
    if found:
        referee.log(APPEARS(who=tuple(map(referee.name, found))), "14.2", "reveal")
    villains.make_entrances(referee, found)
    # Only once all are placed, as a special rule that these set off may reveal more.
    for monster in found:
        if state.turn == MASTER and monster.on_board:
            await refresh(referee, monster)
    for monster in found:
        await referee.rules.react(hooks.exploring.MONSTER_PLACED, referee, monster)


def next_number(monster: Figure, placed: list[Figure]) -> int:
    """The next among its like, or none for somebody who is one of a kind."""
    twins = [f for f in placed if (f.kind, f.name) == (monster.kind, monster.name)]
    notable = monster.name or monster.rank == "antagonist" or not is_monster(monster)
    if notable and all(twin.status == "concealed" and not twin.number for twin in twins):
        return 0
    return max((twin.number or 1 for twin in twins), default=0) + 1


async def open_door(referee: Referee, door: str, by: Figure | None) -> None:
    """The party's opening shows the whole room (14.6); a monster's, only what is in sight."""
    board = referee.board
    referee.state.doors[door] = "open"
    squares = [square for square in sides(board.doors[door]) if square in board.marks]
    seen = [s for figure in referee.adventurers() for s in _discoveries(referee, figure.square)]
    if (by is None or by.friendly) and door_is_seen(referee, door):
        seen += [square for side in squares for square in board.open_area(side)]
    await reveal(referee, seen, by)
    await referee.rules.react(hooks.exploring.OPENED, referee, Opening(door, by))


def opens_doors(figure: Figure) -> bool:
    return figure.friendly or figure.rank == "antagonist"


def by_hand(scene: Scene, door: str) -> bool:
    """Whether it is shut, and neither secret nor worked by a lever."""
    return scene.state.doors[door] == "closed" and door not in scene.board.levers


def door_is_seen(scene: Scene, door: str) -> bool:
    return any(map(scene.is_revealed, sides(scene.board.doors[door])))


@rule.on(hooks.actions.ACTIONS)
def offer_shift(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.id not in scene.state.fresh or not scene.has_map:
        return
    here, rooms = figure.square, scene.board.rooms
    room = rooms.get(here) or sorted(
        square
        for square in visible_from(scene, here)
        if square not in rooms and distance(square, here) <= CORRIDOR_SHIFT
    )
    if squares := scene.free(filter(scene.is_revealed, room)):
        label, miss = SHIFT(who=scene.name(figure)), Reason(SAME_ROOM(), "14.7")
        yield Offer("shift", figure.id, MASTER, label, squares, miss=miss, tool=True)


@rule.on(hooks.verb("shift"))
async def shift(referee: Referee, command: Command) -> None:
    assert command.square
    lay(referee.state.figures[command.subject], command.square)
