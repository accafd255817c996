"""Finding the figures and the squares that a special rule names."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from tqt.dungeon.model.figures import sides
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.predicates import read
from tqt.dungeon.model.selectors import Where, Who
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

T = TypeVar("T")

WHICH_FIGURE = phrase("rule.which-figure", _("Choose a figure"))
WHICH_SQUARE = phrase("rule.which-square", _("Choose a square"))
THERE = phrase("rule.there", _("There"))


def area(scene: Scene, name: str) -> tuple[Square, ...]:
    """Its squares, in the order in which they were drawn."""
    return next((each.squares for each in scene.adventure.areas if each.name == name), ())


def centre(on: EffectContext) -> Square | None:
    """The square from which `nearest` and `within` are measured."""
    figure = on.target or on.happening.actor or on.happening.bearer
    return figure.square if figure else on.square


def fits(scene: Scene, who: Who, figure: Figure | None, on: EffectContext) -> bool:
    """Whether it is one of those, be it in play or not."""
    if figure is None or (who.pick in _roles(on) and figure is not _roles(on)[who.pick]):
        return False
    if (who.kind and figure.kind != who.kind) or (who.tag and figure.tag != who.tag):
        return False
    if (who.others and figure is on.target) or not _is_on_side(who, figure, on):
        return False
    if who.area and set(scene.squares(figure)).isdisjoint(area(scene, who.area)):
        return False
    if who.terrain and not scene.is_in(figure, who.terrain):
        return False
    if who.counts_as and who.counts_as not in scene.sheet(figure).tags:
        return False
    if who.within is not None and not _is_near(scene, figure, on, who.within):
        return False
    return all(each.holds(scene, on.about(figure)) for each in who.provided)


def _roles(on: EffectContext) -> dict[str, Figure | None]:
    moment = on.happening
    return {
        "target": on.target,
        "actor": moment.actor,
        "victim": moment.victim,
        "bearer": moment.bearer,
    }


def _is_on_side(who: Who, figure: Figure, on: EffectContext) -> bool:
    own = on.target.friendly if on.target else True
    match who.side:
        case "adventurers":
            return figure.is_adventurer
        case "party":
            return figure.friendly
        case "monsters":
            return sides.is_monster(figure)
        case "allies":
            return sides.is_ally(figure)
        case "neutrals":
            return sides.is_neutral(figure)
        case "friends" | "enemies" if sides.is_neutral(figure):
            return False
        case "friends" | "enemies":
            return (figure.friendly == own) == (who.side == "friends")
    return True


def _is_near(scene: Scene, figure: Figure, on: EffectContext, radius: int) -> bool:
    if on.target:
        return figure is on.target or scene.gap(on.target, figure) <= radius
    return (start := centre(on)) is not None and scene.within(start, figure.square, radius)


def figures(
    scene: Scene, who: Who, on: EffectContext, only: Callable[[Figure], bool] = bool
) -> list[Figure]:
    """For a random or chosen one, all that could be picked. `only` narrows them down first."""
    if who.pick in (roles := _roles(on)):
        figure = roles[who.pick]
        return [figure] if figure and fits(scene, who, figure, on) and only(figure) else []
    state, wanted = scene.state, "on_board" if who.standing == "in_play" else who.standing
    found = [
        figure
        for figure in (*state.figures.values(), *state.hidden_monsters.values())
        # The EW has hidden a concealed monster again, and a copy among the hidden stands for it.
        if (figure.status == wanted or (wanted == "any" and figure.status != "concealed"))
        and (who.pick == "all" or scene.is_seen(figure))
        and (figure.id in state.figures or not on.seen_only)
        and fits(scene, who, figure, on)
        and only(figure)
    ]
    if who.pick == "nearest" and (start := centre(on)):
        found = [figure for figure in found if figure is not on.target]
        found.sort(key=lambda figure: distance(start, figure.square))
    return found[:1] if who.pick == "nearest" else found


async def pick_figures(
    referee: Referee, who: Who, on: EffectContext, only: Callable[[Figure], bool] = bool
) -> list[Figure]:
    def among() -> list[Figure]:
        return figures(referee, who, on, only)

    if who.pick == "random":
        return _at_random(referee, among())
    if not who.asks:
        return among()
    seat = chooser(on) if who.pick == "chosen" else MASTER
    chosen = await referee.choose_figure("whom", seat, WHICH_FIGURE(), among, on.section)
    return [chosen] if chosen else []


def chooser(on: EffectContext) -> str:
    """The seat that makes a rule's choices: that of the card's bearer, or of who set it off."""
    figure = on.happening.bearer or on.happening.actor
    return figure.seat if figure else on.chooser


def squares(scene: Scene, where: Where, on: EffectContext) -> list[Square]:
    """For `random` and `chosen`, all that could be picked."""
    found = [*([where.at] if where.at else ()), *area(scene, where.area)]
    found += scene.adventure.landmark(where.landmark)
    if where.of:
        found += [at for figure in figures(scene, where.of, on) for at in scene.squares(figure)]
    start = centre(on)
    if start and where.is_here:
        found = [start]
    if where.nth is not None:
        nth = read(where.nth, scene, on)
        found = found[nth - 1 : nth] if nth > 0 else []
    found = [square for square in found if square in scene.board.marks]
    if where.room:
        found = [each for square in found for each in scene.board.area(square)]
    found = _grown(scene, found, where.radius)
    if where.pick == "nearest":
        return sorted(found, key=lambda square: distance(start or square, square))[:1]
    return found


def _grown(scene: Scene, seeds: Iterable[Square], steps: int) -> list[Square]:
    """With all that lies within so many steps, where no wall or shut door is in the way."""
    found = dict.fromkeys(seeds)
    rim = list(found)
    for _step in range(steps):
        rim = list({each: None for at in rim for each in scene.beside(at) if each not in found})
        found |= dict.fromkeys(rim)
    return list(found)


async def pick_squares(referee: Referee, where: Where, on: EffectContext) -> list[Square]:
    if where.pick == "random":
        return _at_random(referee, squares(referee, where, on))
    if not where.asks:
        return squares(referee, where, on)
    if not referee.has_map:
        return []
    # Players are never shown a dark square, so the EW chooses if there is no other.
    lit = any(map(referee.is_revealed, squares(referee, where, on)))
    seat = chooser(on) if lit and where.pick == "chosen" else MASTER

    def options() -> list[Option]:
        known = (s for s in squares(referee, where, on) if seat == MASTER or referee.is_revealed(s))
        return [Option(f"{x},{y}", THERE(), square=(x, y)) for x, y in known]

    option = await referee.choose("where", seat, WHICH_SQUARE(), options, on.section)
    return [option.square] if option and option.square else []


def _at_random(referee: Referee, among: list[T]) -> list[T]:
    return [referee.context.chance.pick(among)] if among else []
