"""Under P2, each button says its kind of action, and the rules' words leave action points out."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.basic.rounds.actions import ITEM, SCROLL, way_of_using
from tqt.dungeon.rules.house.turns.action_kinds import (
    BONUS,
    MAIN,
    MOVE,
    has_bonus,
    takes_whole_turn,
)
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special.things.actions import deeds
from tqt.engine.commands import Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

FREE = phrase("action.free", _("Free"))
REACTION = phrase("action.reaction", _("Reaction"))
MOVE_AND_MAIN = phrase("action.move-main", _("Move + Main"))
BONUS_AND_MAIN = phrase("action.bonus-main", _("Bonus + Main"))
WHOLE_TURN = phrase("action.whole-turn", _("Whole turn"))
BONUS_LEFT = phrase("bonus-left", _("A Bonus action is left. Use it, or end the turn."))

PRICES: dict[str, Callable[[], Message] | None] = {
    **dict.fromkeys(("end_turn", "hand_on", "stop", "halt", "wield"), None),
    **dict.fromkeys(("move", "sneak", "step", "grope", "pivot"), MOVE),
    **dict.fromkeys(("open", "leave", "set_down", "lay_down"), FREE),
    **dict.fromkeys(("put_down_object", "deliver_object"), FREE),
    **dict.fromkeys(("run", "whole_hog", "aim", "control"), MOVE_AND_MAIN),
    **dict.fromkeys(("exchange", "hand_object", "drink_holy", "dose"), BONUS),
    **dict.fromkeys(("read", "recite"), BONUS_AND_MAIN),
}
"""By verb. Any other is a Main action."""

_WORDINGS: dict[str, str | tuple[str, str]] = {
    "ap": _("Move and Main actions"),
    "waste": _("%(who)s wastes an action"),
    "loses-point": _("%(who)s loses the Move or the Main action."),
    "docking": _("%(who)s will have a Move or a Main action next turn, not both: %(why)s."),
    "badge.docked": _("Move or Main on its next turn, not both: %(why)s"),
    "hastened": ngettext("%(who)s gains %(n)s action.", "%(who)s gains %(n)s actions."),
    "run.hint": _("Three dice, and noise. Traps hurt double."),
    "whole-hog.hint": _("Reroll any dice, and miss as many when you defend."),
    "vital.hint": _("1 LP and 1 MP, unless the die fumbles."),
    "malicious.matches": _("%(who)s only matches the Warlock: Move or Main, not both."),
    "badge.matched": _("Malicious Turn: Move or Main this round, not both"),
    "exhaustion.begins": _("%(who)s is exhausted: Move or Main, and half dice."),
    "badge.exhausted": ngettext(
        "Exhausted: Move or Main, and half dice, until it rests for %(n)s whole turn",
        "Exhausted: Move or Main, and half dice, until it rests for %(n)s turns in a row",
    ),
    "badge.spent": _("Exhausted a third time: Move or Main, and half dice, to the adventure's end"),
    "badge.red-a": _("Red A until healed: Move or Main, and half the dice"),
    "badge.teal-a": _("Teal A until back at 1 MP: Move or Main, and half the dice"),
    "badge.shock-firm": _("In Shock until back at 1 MP, but Firm: Move or Main"),
    "badge.firm": _("Teal A until back at 1 MP, but Firm: Move or Main"),
}
REWORDED = {key: phrase(f"{key}.by-kind", wording) for key, wording in _WORDINGS.items()}

rule = Rule("action_prices", _("Main, Bonus and Free actions"), "P2", rewordings=REWORDED)


def _price(scene: Scene, figure: Figure, offer: Offer) -> Callable[[], Message] | None:
    verb, _colon, about = offer.verb.partition(":")
    if verb == "cast" and about.endswith(":exchange"):
        return FREE
    if verb == "cast" and about.endswith(":now"):
        return REACTION
    if offer.tool or interlude.is_on(scene.state):
        return None
    if verb == "use" and about in figure.items:
        return {ITEM: BONUS, SCROLL: BONUS_AND_MAIN}[way_of_using(scene.content.items[about])]
    if verb in ("act", "talk") and deeds(scene, figure)[offer.verb].is_free:
        return FREE
    if verb == "surrender" or takes_whole_turn(scene, verb):
        return WHOLE_TURN
    if verb == "vital_energy" and not scene.sheet(figure).magic:
        return MOVE_AND_MAIN
    return PRICES.get(verb, MAIN)


@rule.on(hooks.actions.PRICE_LABEL)
def priced(scene: Scene, figure: Figure, offer: Offer) -> Offer:
    price, look = _price(scene, figure, offer), offer.look
    if look and look.hint:
        look = replace(look, hint=scene.rules.reword(look.hint))
    return replace(offer, price=price() if price else None, look=look)


@rule.on(hooks.turns.REASONS_TO_WAIT)
def bonus_left(scene: Scene, figure: Figure) -> Iterator[Message]:
    if has_bonus(scene, figure):
        offers = scene.rules.gather(hooks.actions.ACTIONS, scene, figure)
        if any(not each.barred and _price(scene, figure, each) is BONUS for each in offers):
            yield BONUS_LEFT()
