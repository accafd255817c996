"""Choosing a weapon, or bare hands, for the attacks and shots of this turn (8.3, 9.3)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import melee, shooting, weapons
from tqt.dungeon.rules.basic.combat.weapons import BARE_HANDS, CHOSEN
from tqt.dungeon.rules.basic.rounds.actions import objection
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Value
from tqt.engine.hooks import Rule
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("wielding", _("Attack action"), "8.3")

BEST = "@best"

WIELD = phrase("wield", _("%(who)s chooses a weapon"))
BEST_WEAPON = phrase("wield.best", _("Best weapon"))
HANDS = phrase("wield.hands", _("Bare hands"))


def melee_choices(scene: Scene, figure: Figure) -> dict[str, Message]:
    """What it could strike with, if it has a weapon to choose."""
    names = {id: term(item.name) for id, item in weapons.for_melee(scene, figure).items()}
    return names | {BARE_HANDS: HANDS()} if names else {}


def _choices(scene: Scene, figure: Figure) -> dict[Value, Message]:
    """Only those that would change something which it can do now."""
    choices: dict[Value, Message] = {}
    bows = weapons.for_shots(scene, figure)
    if melee.within_reach(scene, figure) and not objection(scene, figure, "attack"):
        choices.update(melee_choices(scene, figure).items())
    if len(bows) > 1 and not shooting.shot_offer(scene, figure).barred:
        choices |= {id: term(item.name) for id, item in bows.items()}
    return choices


@rule.on(hooks.actions.ACTIONS)
def offer_choice(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """It costs nothing. Its look is labelled with the choice that stands."""
    may_act = scene.state.turn == figure.seat or scene.miniatures
    if may_act and (choices := _choices(scene, figure)):
        names = {BEST: BEST_WEAPON(), **choices}
        chosen = next((names[id] for id in CHOSEN[figure] if id in names), names[BEST])
        label, look = WIELD(who=scene.name(figure)), Look(chosen, "hand", "weapon", names=names)
        yield Offer("wield", figure.id, figure.seat, label, values=list(names), look=look)


@rule.on(hooks.verb("wield"))
async def choose(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    CHOSEN[figure] = () if command.value == BEST else [str(command.value)]


@rule.on(hooks.turns.TURN_ENDS)
async def back_to_the_best(referee: Referee, figure: Figure) -> None:
    CHOSEN.pop(figure)
