"""The EW's last word on the map and the story: doors, reveals and the end (19.1)."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

from tqt.dungeon.model.adventure import DoorState
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.rounds.turns import end_adventure
from tqt.dungeon.rules.basic.setup import attendance
from tqt.dungeon.rules.goals import endings
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.things import locks
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.game import READMIT
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("stagecraft", _("The Very Evil Warlock"), "13.1")

DOOR_STATES: tuple[DoorState, ...] = get_args(DoorState)

SET_DOOR = phrase("set-door", _("Change a door"))
DOOR_SET = {
    "open": phrase("door-set-open", _("The Warlock opens a door.")),
    "closed": phrase("door-set-closed", _("The Warlock shuts a door.")),
    "secret": phrase("door-set-secret", _("The Warlock hides a door.")),
}
DOOR_SHOWN = phrase("door-shown", _("The Warlock shows a secret door."))
REVEAL = phrase("reveal", _("Reveal a part of the map"))
REVEALED = phrase("revealed", _("The Warlock reveals a part of the map."))
CONCEAL = phrase("conceal", _("Hide a part of the map"))
CONCEALED = phrase("concealed", _("The Warlock hides a part of the map."))
NO_FLOOR = phrase("no-floor", _("There is only rock there."))
TELL = phrase("tell", _("Read a note aloud"))
FINISH = phrase("finish", _("End the adventure"))
RESUME = phrase("resume", _("Play on"))
RESUMED = phrase("resumed", _("The adventure goes on after all."))


def door_offer(scene: Scene, door: str) -> Offer:
    states = [state for state in DOOR_STATES if state != scene.state.doors[door]]
    return Offer("door", door, MASTER, SET_DOOR(), values=states, tool=True)


@rule.on(hooks.actions.TABLE_TOOLS)
def table_offers(scene: Scene, _nothing: None) -> Iterator[Offer]:
    state = scene.state
    if scene.has_map:
        yield from _map_and_story_offers(scene)
    ruled = ("won" if state.won else "lost") if state.phase == "ended" else None
    results = [result for result in ("won", "lost") if result != ruled]
    yield Offer("finish", "", MASTER, FINISH(), values=results, tool=True)
    if state.phase == "ended" and (scene.adventurers() or attendance.excused(state)):
        yield Offer("resume", "", MASTER, RESUME(), tool=True)


def _map_and_story_offers(scene: Scene) -> Iterator[Offer]:
    floor, rock = scene.board.marks, Reason(NO_FLOOR())
    if scene.has_map:
        yield Offer("reveal", "", MASTER, REVEAL(), floor, miss=rock, tool=True)
        yield Offer("conceal", "", MASTER, CONCEAL(), floor, miss=rock, tool=True)
    yield Offer("tell", "", MASTER, TELL(), values=range(len(scene.adventure.notes)), tool=True)


@rule.on(hooks.verb("door"))
async def set_door(referee: Referee, command: Command) -> None:
    door, doors = command.subject, referee.state.doors
    new = DOOR_STATES[DOOR_STATES.index(command.value)]
    message = DOOR_SHOWN if (doors[door], new) == ("secret", "closed") else DOOR_SET[new]
    # Saying that a door is hidden would say that it is still there.
    public = placing.door_is_seen(referee, door) and new != "secret"
    referee.log(message(), "19.1", "ruling", public=public)
    if new == "open":
        if locks.is_false(referee, door):
            locks.change(referee, door, "plain")
        await placing.open_door(referee, door, None)
    else:
        doors[door] = new


def _stretch(scene: Scene, square: Square) -> set[Square]:
    """A room, or the length of corridor that can be seen from a square."""
    rooms = scene.board.rooms
    return set(rooms.get(square) or placing.visible_from(scene, square) - rooms.keys())


@rule.on(hooks.verb("reveal"))
async def reveal(referee: Referee, command: Command) -> None:
    assert command.square
    squares = _stretch(referee, command.square)
    referee.log(REVEALED(), "19.1", "ruling", public=not all(map(referee.is_revealed, squares)))
    await placing.reveal(referee, squares)


@rule.on(hooks.verb("conceal"))
async def conceal(referee: Referee, command: Command) -> None:
    """Monsters there go back to being undiscovered. No adventurer's own square goes dark."""
    assert command.square
    # Nor does one that a monster is passing through, or both there would be hidden on it.
    crowd = Counter(figure.square for figure in referee.on_board())
    kept = {f.square for f in referee.on_board() if f.friendly or f.fading or crowd[f.square] > 1}
    squares = _stretch(referee, command.square) - kept
    referee.log(CONCEALED(), "19.1", "ruling", public=any(map(referee.is_revealed, squares)))
    for square in squares:
        referee.state.revealed[referee.board.index(square)] = 0
    for monster in [figure for figure in referee.on_board() if not figure.friendly]:
        if monster.square in squares:
            placing.hide_again(referee, monster)


@rule.on(hooks.verb("tell"))
async def tell(referee: Referee, command: Command) -> None:
    assert isinstance(command.value, int)
    referee.read_out(term(referee.adventure.notes[command.value].text))


@rule.on(hooks.verb("finish"))
async def finish(referee: Referee, command: Command) -> None:
    await end_adventure(referee, won=command.value == "won")


@rule.on(hooks.verb("resume"))
async def resume(referee: Referee, command: Command) -> None:
    referee.state.phase, referee.state.won = "playing", False
    endings.take_back(referee)
    referee.log(RESUMED(), "19.1", "ruling")
    # With nobody else left, it would end again at once.
    for seat in () if referee.adventurers() else attendance.excused(referee.state):
        await attendance.readmit(referee, Command(READMIT, seat))
