"""The line that says what to do next. It names only what this screen can do just now."""

from msgspec import Struct

from tqt.dungeon.rules.figures.control import TAKEN_OVER
from tqt.dungeon.screens import controls
from tqt.dungeon.views.view import View
from tqt.engine.bots import usable
from tqt.engine.screen import Window
from tqt.engine.seats import MASTER
from tqt.engine.words import Message


class Hint(Struct, frozen=True):
    """A case of `panels/hint.html`, and what it needs."""

    case: str = ""
    points: float | None = None
    message: Message | None = None
    others: bool = False
    """Whether other monsters can still act."""


NONE = Hint()


def hint(window: Window[View], view: View) -> Hint:
    if window.waiting_for or view.passed:
        return NONE
    viewer, actor = window.viewer, controls.actor(view)
    offers = [offer for offer in window.offers(actor) if not offer.tool]
    verbs = {offer.verb for offer in offers if usable(offer) and viewer.acts}
    if view.turn in view.controlled and (view.points is None or not viewer.is_master):
        return Hint("controlled", message=TAKEN_OVER(who=view.turn_name))
    if view.stranded and viewer.is_master and view.points is None:
        return Hint("stranded")
    if view.points and view.survey and view.survey.sheet.id != actor:
        return Hint("looking")
    if "stop" in verbs:
        return Hint("lead" if "step" in verbs else "lead-nowhere", view.points)
    duty = next((offer.barred for offer in offers if offer.verb == "end_turn"), None)
    if duty and any(o.verb in ("move", "step") and not o.barred for o in offers):
        return Hint("duty", message=duty.message)
    if view.points is not None and actor == view.active:
        if "step" in verbs and view.survey and view.survey.reach.stops:
            return Hint("walk", view.points)
        return Hint("exit" if "leave" in verbs else "walking", view.points)
    if view.lineup.interlude and view.turn in viewer.seats and viewer.acts:
        return Hint("interlude")
    sheets = [view.companion] if view.companion else view.party
    why = next((sheet.lingering for sheet in sheets if sheet.id == view.active), None)
    if why and verbs:
        return Hint("lingering", message=why)
    if view.following:
        return Hint("drag")
    if view.turn == MASTER and viewer.is_master:
        return _for_the_warlock(view, actor, verbs)
    if view.turn in viewer.seats and not viewer.acts:
        casts = any(not each.barred for _, each in controls.spell_buttons(window, view, actor))
        return Hint("tell-or-cast" if casts else "tell")
    if view.active != view.turn and (can := _can(verbs)):
        return Hint(f"servant-{can}")
    return NONE


def _can(verbs: set[str]) -> str:
    moves, attacks = verbs & {"step", "move"}, verbs & {"attack", "shoot"}
    return "both" if moves and attacks else "moves" if moves else "attacks" if attacks else ""


def _for_the_warlock(view: View, actor: str, verbs: set[str]) -> Hint:
    others = any(token.in_turn and not token.spent and token.id != actor for token in view.tokens)
    if can := _can(verbs):
        return Hint(f"monster-{can}", others=others)
    return Hint("pick") if others else NONE
