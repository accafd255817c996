"""Risky Shot (H9.17)."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from tqt.dungeon.model.cards import CROWN
from tqt.dungeon.model.grid import Square, distance
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import shooting, strikes
from tqt.dungeon.rules.basic.miniatures import chips
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.odds import AttackVerb
from tqt.dungeon.rules.hooks.positions import Attempted
from tqt.dungeon.rules.lines_of_fire import Line, line_between, line_of_fire
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.commands import Chip, Command, Look, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule(
    "risky_shot",
    _("Risky Shot"),
    "H9.17",
    about=_("Shoot past others, and hit the first of them unless you roll a crown."),
)

WAY = "risky_shot"

RISKS = phrase("risky-shot", _("%(who)s takes a risky shot"))
HINT = phrase("risky-shot.hint", _("Without a crown, it strikes whoever is first in the way."))
WHO_IS_HIT = phrase("risky-shot.who", _("Who is hit? %(target)s only if a crown was rolled."))
WHO_IS_FIRST = phrase("risky-shot.first", _("No crown. Who stands first in the line of fire?"))


class Gap(NamedTuple):
    """A line that would be clear but for some figures, the nearest first."""

    line: Line
    figures: list[Figure]


def _without(scene: Scene, figures: list[Figure]) -> Scene:
    emptier, gone = copy(scene), {figure.id for figure in figures}
    rest = {id: figure for id, figure in scene.state.figures.items() if id not in gone}
    emptier.state, emptier.memo = replace(scene.state, figures=rest), None
    return emptier


def _gap_to(scene: Scene, shooter: Figure, end: Square) -> Gap | None:
    small = {f.square: f for f in scene.on_board() if len(scene.squares(f)) == 1 and not f.carrier}
    figures: list[Figure] = []
    line = line_of_fire(scene, shooter.square, end, secrets=False)
    while line.blocker in small:
        figures.append(small.pop(line.blocker))
        line = line_of_fire(_without(scene, figures), shooter.square, end, secrets=False)
    return Gap(line, figures) if figures and not line.blocked else None


def _gap(scene: Scene, shooter: Figure, target: Figure) -> Gap | None:
    """None if the line is clear, or cut by anything else, such as a Large figure (H9.17·A)."""
    if not (shooter.is_adventurer and shooter.on_board and target.on_board):
        return None
    if not line_between(scene, shooter, target, secrets=False).blocked:
        return None
    ends = filter(scene.is_revealed, scene.squares(target))
    return next(filter(None, (_gap_to(scene, shooter, end) for end in ends)), None)


@once_per_state
def targets(scene: Scene, figure: Figure) -> list[str]:
    """The enemies at which it can only take a risky shot."""
    found = []
    for id, line in shooting.lines(scene, figure, secrets=False).items():
        enemy = scene.state.figures[id]
        gap = _gap(scene, figure, enemy) if line.blocker else None
        if gap and not shooting.checked(scene, figure, enemy, gap.line).blocked:
            found.append(id)
    return found


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not (figure.is_adventurer and shooting.weapons(scene, figure)):
        return
    plain = shooting.shot_offer(scene, figure, WAY)
    if not plain.barred and (values := targets(scene, figure)):
        look = Look(term(rule.name), "warning", "shoot", HINT())
        yield replace(plain, label=RISKS(who=scene.name(figure)), values=values, look=look)


@rule.on(hooks.verb(WAY))
async def shoot(referee: Referee, command: Command) -> None:
    await shooting.take_shot(referee, command, WAY)


def _could_hinder(scene: Scene, shooter: Figure) -> list[Figure]:
    """With miniatures: all who stand, less the Large, past whom there is no shot (H9.17·A)."""
    others = (f for f in scene.on_board() if f is not shooter and scene.is_seen(f))
    standing = (f for f in others if not (f.prone or f.sunk or f.carrier))
    return [f for f in standing if not ("large" in scene.rules and "large" in scene.sheet(f).tags)]


@rule.on(hooks.positions.CHIPS)
def chip(scene: Scene, attempted: Attempted) -> Iterator[Chip]:
    shooter = attempted.figure
    # One of them may be the target.
    if attempted.kind == "shot" and shooter.is_adventurer and _could_hinder(scene, shooter)[1:]:
        yield Chip(WAY, term(rule.name))


def _dice_unseen(scene: Scene, strike: Strike) -> bool:
    """The EW gave only the outcome."""
    return not strike.attack and shooting.shot_dice(scene, Pool(strike.attacker, strike)).value > 0


async def _as_people_see_it(referee: Referee, strike: Strike) -> None:
    if CROWN in strike.attack:
        return
    target, unseen = strike.defender, _dice_unseen(referee, strike)

    def figures() -> list[Figure]:
        others = [each for each in _could_hinder(referee, strike.attacker) if each is not target]
        return [target, *others] if unseen else others

    text = WHO_IS_HIT(target=referee.name(target)) if unseen else WHO_IS_FIRST()
    hit = await referee.choose_figure("who-is-hit", MASTER, text, figures, "H9.17")
    strikes.redirect(referee, strike, [hit] if hit and hit is not target else [], "H9.17")


@rule.on(hooks.combat.SHOT_FIRED)
async def go_astray(referee: Referee, strike: Strike) -> None:
    shooter, target = strike.attacker, strike.defender
    if chips.ticked(referee, WAY):
        await _as_people_see_it(referee, strike)
    if not strike.way or CROWN in strike.attack or not (gap := _gap(referee, shooter, target)):
        return
    # Two that are grazed at one corner are level.
    nearest = distance(shooter.square, gap.figures[0].square)
    first = [f for f in gap.figures if distance(shooter.square, f.square) == nearest]
    if _dice_unseen(referee, strike):
        text = WHO_IS_HIT(target=referee.name(target))
        hit = await referee.choose_figure(
            "who-is-hit", MASTER, text, lambda: [target, *first], "H9.17"
        )
        first = [hit] if hit and hit is not target else []
    strikes.redirect(referee, strike, first, "H9.17")


@rule.on(hooks.combat.COVER_DICE)
def cover(scene: Scene, pool: Pool) -> Iterator[Part]:
    """The basic rule finds none on a line that is blocked."""
    strike = pool.strike
    if strike and strike.way and (gap := _gap(scene, strike.attacker, pool.figure)):
        yield from (part for _square, part in gap.line.cover)


@rule.on(hooks.odds.ATTACK_VERBS)
def odds(scene: Scene, _nothing: None) -> Iterator[AttackVerb]:
    yield AttackVerb(WAY, "shot")
