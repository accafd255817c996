"""The traits that standing rules and effects give (17.3). `Scene.traits` lists them."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model.changes import GRANTED
from tqt.dungeon.model.figures.standing import MOST_ADDED, NUMBERS, Qualities, RuleTrait, Standing
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.predicates import read
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.effects import EffectContext, Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import selecting
from tqt.engine.commands import Command, Look, Offer, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term, verbatim
from tqt.engine.words import gettext_noop as _

rule = Rule("standing", _("Adventure instructions"), "17.3")

EXEMPT = Names("exempt_from")
"""The standing rules that the EW has lifted from it."""
MUTED = Names("muted_standing")

ENDS = phrase("trait.ends", _("%(who)s no longer has: %(trait)s."))
TOGGLE = phrase("trait.toggle", _("Overrule a special trait of %(who)s"))
TOGGLE_BUTTON = phrase("button.trait", _("Special traits"))
LIFT = phrase("trait.lift", _("Lift: %(trait)s"))
RESTORE = phrase("trait.restore", _("Restore: %(trait)s"))
LIFTED = phrase("trait.lifted", _("The Warlock lifts “%(trait)s” from %(who)s."))
RESTORED = phrase("trait.restored", _("The Warlock gives “%(trait)s” back to %(who)s."))


def numbers(scene: Scene, have: Qualities, on: EffectContext) -> dict[str, int]:
    found = {name: read(getattr(have, name), scene, on) for name in NUMBERS}
    return {name: max(-MOST_ADDED, min(MOST_ADDED, n)) for name, n in found.items()}


def _about(figure: Figure) -> EffectContext:
    return EffectContext(figure, "17.3", moment=Moment(figure, figure))


def _applies(scene: Scene, standing: Standing, figure: Figure) -> bool:
    who, on = standing.who, _about(figure)
    is_lifted = standing.name in EXEMPT[figure] or standing.name in MUTED[scene.state]
    if is_lifted or not selecting.fits(scene, who, figure, on):
        return False
    return all(each.holds(scene, on) for each in standing.provided)


@rule.on(hooks.sheets.STANDING_TRAITS)
def traits(scene: Scene, figure: Figure) -> Iterator[RuleTrait]:
    for each in scene.adventure.standing:
        if _applies(scene, each, figure):
            added = numbers(scene, each.have, _about(figure))
            yield each.have.as_trait(each.name, shown=each.shown, **added)


def revoke(referee: Referee, figure: Figure, ended: list[RuleTrait]) -> None:
    GRANTED[figure] = [each for each in GRANTED[figure] if each not in ended]
    for each in ended:
        line = ENDS(who=referee.name(figure), trait=term(each.title))
        referee.log(line, "17.3", public=each.shown and referee.is_seen(figure))


@rule.on(hooks.turns.TURN_ENDS)
async def wear_off(referee: Referee, figure: Figure) -> None:
    if GRANTED.name in figure.lists:
        revoke(referee, figure, [each for each in GRANTED[figure] if each.turns == 1])
        GRANTED[figure] = [replace(t, turns=max(0, t.turns - 1)) for t in GRANTED[figure]]


@rule.on(hooks.actions.TOOLS)
def offer_toggle(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if not (scene.adventure.standing or GRANTED.name in figure.lists) or scene.state.passed:
        return
    held = (each.title for each in scene.traits(figure) if isinstance(each, RuleTrait))
    names: dict[Value, Message] = {title: LIFT(trait=verbatim(title)) for title in held}
    names |= {title: RESTORE(trait=verbatim(title)) for title in EXEMPT[figure]}
    if names:
        label, look = TOGGLE(who=scene.name(figure)), Look(TOGGLE_BUTTON(), "scroll", names=names)
        yield Offer("trait", figure.id, MASTER, label, values=list(names), tool=True, look=look)


@rule.on(hooks.verb("trait"))
async def toggle(referee: Referee, command: Command) -> None:
    state, title = referee.state, str(command.value)
    figure = state.figures.get(command.subject) or state.hidden_monsters[command.subject]
    held = [t for t in referee.traits(figure) if isinstance(t, RuleTrait) and t.title == title]
    GRANTED[figure] = [each for each in GRANTED[figure] if each.title != title]
    EXEMPT.discard(figure, title)
    standing = [each for each in referee.adventure.standing if each.name == title]
    if held and standing:
        EXEMPT.add(figure, title)
    shown = all(each.shown for each in held) and all(each.shown for each in standing)
    line = (LIFTED if held else RESTORED)(who=referee.name(figure), trait=verbatim(title))
    referee.log(line, "19.1", "ruling", public=shown and referee.is_seen(figure))
