"""Taking the link that a figure stands on (17.3). Known links are also part of any route."""

from collections.abc import Iterator

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks, paths
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.moving import walking
from tqt.dungeon.rules.hooks.movement import Arrival
from tqt.dungeon.rules.hooks.routes import Step
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("links", _("Adventure instructions"), "17.3")

BUTTONS = {
    "stairs": phrase("link.stairs", _("Take the stairs")),
    "ladder": phrase("link.ladder", _("Take the ladder")),
    "trap_door": phrase("link.trap-door", _("Take the trap door")),
    "portal": phrase("link.portal", _("Take the portal")),
}
ONE_WAY = phrase("link.one-way", _("There is no way back"))
COMES_TO = phrase("link.comes-to", _("%(who)s comes to another level: %(level)s."))
CANNOT = phrase(
    "link.cannot", _("%(who)s has no room, or too few points left, to get off at the other end.")
)


def _entrance(scene: Scene, figure: Figure) -> Square | None:
    return next((square for square in scene.squares(figure) if square in scene.board.links), None)


@rule.on(hooks.actions.ACTIONS)
def offer_link(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not (scene.board.links and (entrance := _entrance(scene, figure))):
        return
    move, points = scene.open_move(figure), walking.points_in_hand(scene, figure)
    if move and move.lost:
        return
    link = next(each for each in scene.adventure.links if entrance in dict(each.ways))
    barred, label = points if isinstance(points, Reason) else None, BUTTONS[link.kind]()
    # What waits in the dark at the other end must not show in the offer.
    known = scene.is_revealed(scene.board.links[entrance]) or not figure.friendly
    if not (isinstance(points, Reason) or (_route(scene, figure, points) if known else points)):
        barred = Reason(CANNOT(who=scene.name(figure)), "6.7")
    look = Look(label, "stairs", hint=ONE_WAY() if link.one_way else None)
    yield Offer("climb", figure.id, figure.seat, label, barred=barred, look=look)


def _route(scene: Scene, figure: Figure, points: float) -> list[Step]:
    """Its one step, or nothing."""
    secrets, entrance = not figure.friendly, _entrance(scene, figure)
    landing = entrance and paths.Ground(scene, figure, secrets=secrets).landing(entrance)
    ways = paths.reach(scene, figure, points, secrets=secrets)
    return ways.route(landing) if landing and landing in ways.stops else []


@rule.on(hooks.verb("climb"))
async def climb(referee: Referee, command: Command) -> None:
    figure, move = await walking.moving(referee, command)
    entrance = _entrance(referee, figure)
    if entrance and figure.friendly:
        seen = placing.visible_from(referee, referee.board.links[entrance])
        await placing.reveal(referee, seen, figure)
    if walking.is_under_way(referee, figure, move):
        if route := _route(referee, figure, move.points):
            await walking.walk(referee, figure, move, route, route[-1].square)
        else:
            referee.tell(figure, CANNOT(who=referee.name(figure)), "6.7")
    walking.close_if_spent(referee, figure, move)


@rule.on(hooks.movement.ARRIVED)
async def announce(referee: Referee, arrival: Arrival) -> None:
    figure, levels = arrival.figure, referee.board.levels
    level = levels.get(figure.square)
    if level and level != levels.get(arrival.origin):
        referee.tell(figure, COMES_TO(who=referee.name(figure), level=term(level)))
