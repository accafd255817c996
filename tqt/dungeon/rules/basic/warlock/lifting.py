"""The EW's tool to lift from a figure any state that a rule has put on it (19.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.changes import BONUSES, Bonus
from tqt.dungeon.model.state import Affliction, Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds.actions import DOCKED
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term, verbatim
from tqt.engine.words import gettext_noop as _

rule = Rule("marking", _("Errors play as well"), "19.1")


LIFT = phrase("unmark", _("Lift a state from %(who)s"))
LIFTED = phrase("unmarked", _("The Warlock lifts this from %(who)s: %(what)s"))
SHORT = phrase("badge.docked", _("An action point short on its next turn: %(why)s"))


@rule.on(hooks.sheets.BADGES)
def docked(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if reasons := DOCKED[figure]:
        yield Badge("hourglass", SHORT(why=tuple(map(term, reasons))), lifts=DOCKED.name)


def of_condition(affliction: Affliction) -> str:
    """What its badge `lifts`."""
    return f"condition:{affliction.condition}"


def of_bonus(bonus: Bonus) -> str:
    return f"bonus:{bonus.label}"


def _liftable(scene: Scene, figure: Figure) -> dict[str, Message]:
    badges, cards = scene.rules.gather(hooks.sheets.BADGES, scene, figure), scene.content.conditions
    return {
        **{of_condition(each): term(cards[each.condition].name) for each in figure.conditions},
        **{of_bonus(each): verbatim(each.label) for each in BONUSES[figure]},
        **{badge.lifts: badge.text for badge in badges if badge.lifts},
    }


@rule.on(hooks.actions.TOOLS)
def offer_lift(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if marks := _liftable(scene, figure):
        label = LIFT(who=scene.name(figure))
        yield Offer("unmark", figure.id, MASTER, label, values=list(marks), tool=True)


@rule.on(hooks.verb("unmark"))
async def lift(referee: Referee, command: Command) -> None:
    state, name = referee.state, str(command.value)
    figure = state.figures.get(command.subject) or state.hidden_monsters[command.subject]
    message = LIFTED(who=referee.name(figure), what=_liftable(referee, figure)[name])
    referee.tell(figure, message, "19.1", "ruling")
    figure.tallies.pop(name, None)
    figure.lists.pop(name, None)
    figure.conditions = [each for each in figure.conditions if of_condition(each) != name]
    BONUSES[figure] = [each for each in BONUSES[figure] if of_bonus(each) != name]
