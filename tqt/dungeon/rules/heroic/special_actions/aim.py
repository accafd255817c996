"""Aim (H12.7)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import shooting
from tqt.dungeon.rules.heroic.attacks import risky_shot
from tqt.dungeon.rules.heroic.attacks.rerolls import NAMES, reroll, worst_first
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.odds import AttackVerb
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Value
from tqt.engine.hooks import Rule
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("aim", _("Aim"), "H12.7", about=_("A two-point shot that may reroll one die."))

WAY, COST = "aim", 2

AIMS = phrase("aim", _("%(who)s takes aim"))
HINT = phrase("aim.hint", _("2 points. Reroll one die."))
RISKY = phrase("aim.risky", _("%(who)s, a risky shot"))
ASSUMED = phrase("odds.aim", _("Aim rerolls one shield, if there is one."))
WHICH = phrase("aim.which", _("Reroll one die?"))


@rule.on(hooks.actions.ACTIONS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """Only beside a plain shot, whose own button says why there can be none."""
    if not (figure.is_adventurer and shooting.weapons(scene, figure)):
        return
    # With miniatures, its being barred out of turn is how it comes to take the turn.
    if not scene.miniatures and shooting.shot_offer(scene, figure).barred:
        return
    risky = risky_shot.targets(scene, figure) if risky_shot.rule.id in scene.rules else []
    names: dict[Value, Message] = {
        id: RISKY(who=scene.name(scene.state.figures[id])) for id in risky
    }
    aimed = shooting.shot_offer(scene, figure, WAY, COST)
    if (values := [*(aimed.values or ()), *risky]) or aimed.barred:
        # With miniatures the plain shot is a button and no menu, so a Shoot menu would double it.
        menu = "heroic" if scene.miniatures else "shoot"
        look = Look(term(rule.name), "eye", menu, HINT(), names)
        yield replace(aimed, label=AIMS(who=scene.name(figure)), values=values, look=look)


@rule.on(hooks.verb(WAY))
async def shoot(referee: Referee, command: Command) -> None:
    await shooting.take_shot(referee, command, WAY, COST)


@rule.on(hooks.dice.REROLLING)
async def second_try(referee: Referee, thrown: Throw) -> None:
    if thrown.purpose == "shot" and thrown.strike and thrown.strike.way == WAY:
        one_of_each = {NAMES[face]: (face,) for face in worst_first(thrown.faces)}
        await reroll(referee, thrown, list(one_of_each.values()), WHICH(), "H12.7")


@rule.on(hooks.odds.ATTACK_VERBS)
def odds(scene: Scene, _nothing: None) -> Iterator[AttackVerb]:
    yield AttackVerb(WAY, "shot", "one", ASSUMED())
