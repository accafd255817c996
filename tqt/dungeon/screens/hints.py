"""The line that says what to do next. It names only what this screen can do just now."""

from tqt.dungeon.screens import controls
from tqt.dungeon.views.view import View
from tqt.engine.bots import usable
from tqt.engine.screen import Window
from tqt.engine.seats import MASTER
from tqt.engine.words import Message

Hint = tuple[str, float | Message | None]
"""A case of `panels/hint.html`, and what it needs."""

NONE: Hint = "", None


def hint(window: Window[View], view: View) -> Hint:
    if window.waiting_for or view.passed:
        return NONE
    viewer, actor = window.viewer, controls.actor(view)
    offers = [offer for offer in window.offers(actor) if not offer.tool]
    verbs = {offer.verb for offer in offers if usable(offer) and viewer.acts}
    if view.stranded and viewer.is_master and view.points is None:
        return "stranded", None
    if view.points and view.survey and view.survey.sheet.id != actor:
        return "looking", None
    if "stop" in verbs:
        return ("lead" if "step" in verbs else "lead-nowhere"), view.points
    duty = next((offer.barred for offer in offers if offer.verb == "end_turn"), None)
    if duty and any(o.verb in ("move", "step") and not o.barred for o in offers):
        return "duty", duty.message
    if view.points is not None and actor == view.active:
        if "step" in verbs and view.survey and view.survey.reach.stops:
            return "walk", view.points
        return ("exit" if "leave" in verbs else "walking"), view.points
    if view.lineup.interlude and view.turn in viewer.seats and viewer.acts:
        return "interlude", None
    sheets = [view.companion] if view.companion else view.party
    why = next((sheet.lingering for sheet in sheets if sheet.id == view.active), None)
    if why and verbs:
        return "lingering", why
    if view.turn == MASTER and viewer.is_master:
        return _for_the_warlock(view, actor, verbs)
    if view.turn in viewer.seats and not viewer.acts:
        casts = any(not each.barred for _, each in controls.spell_buttons(window, view, actor))
        return ("tell-or-cast" if casts else "tell"), None
    if view.active != view.turn and (can := _can(verbs)):
        return f"servant-{can}", None
    return NONE


def _can(verbs: set[str]) -> str:
    moves, attacks = verbs & {"step", "move"}, verbs & {"attack", "shoot"}
    return "both" if moves and attacks else "moves" if moves else "attacks" if attacks else ""


def _for_the_warlock(view: View, actor: str, verbs: set[str]) -> Hint:
    others = any(token.in_turn and not token.spent and token.id != actor for token in view.tokens)
    if can := _can(verbs):
        return f"monster-{can}", others
    return ("pick", None) if others else NONE
