"""Where an adventure's objects are: lying on a square, carried by a figure, or delivered."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Names, Records
from tqt.dungeon.model.objects import MOST_OBJECTS, Object
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.scene import Scene


class Lying(Struct, frozen=True, array_like=True):
    name: str
    square: Square


LYING = Records("lying_objects", Lying)
CARRIED = Names("carried_objects")
DELIVERED = Names("delivered_objects")


def lay_out(scene: Scene) -> None:
    """As the adventure begins."""
    objects = scene.adventure.objects
    LYING[scene.state] = (Lying(each.name, at) for each in objects for at in each.squares)
    for monster in scene.state.hidden_monsters.values():
        if monster.tag:
            CARRIED[monster] = (each.name for each in objects if each.carried_by == monster.tag)


def declared(scene: Scene, name: str) -> Object:
    """One that only a card names is light."""
    return next((each for each in scene.adventure.objects if each.name == name), Object(name))


def bearers(scene: Scene) -> Iterator[Figure]:
    """Those in play who carry any, hidden monsters too."""
    everyone = scene.in_play()
    return (figure for figure in everyone if CARRIED[figure])


def burden(scene: Scene, figure: Figure) -> str:
    """The name of the heavy object that it carries, if any."""
    return next((name for name in CARRIED[figure] if declared(scene, name).heavy), "")


def can_take(scene: Scene, figure: Figure, name: str) -> bool:
    return not (declared(scene, name).heavy and burden(scene, figure))


def has_room(scene: Scene) -> bool:
    """Whether one more may appear."""
    carried = sum(len(CARRIED[figure]) for figure in bearers(scene))
    return len(LYING[scene.state]) + carried + len(DELIVERED[scene.state]) < MOST_OBJECTS


def lay(scene: Scene, name: str, square: Square) -> None:
    LYING[scene.state] = (*LYING[scene.state], Lying(name, square))


def lift(scene: Scene, name: str, square: Square) -> None:
    lying = list(LYING[scene.state])
    lying.remove(Lying(name, square))
    LYING[scene.state] = lying
