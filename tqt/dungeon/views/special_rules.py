"""For the EW alone: each special rule in words, why it did or did not fire, and the variables."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.fields import references
from tqt.dungeon.model.grid import Square, sides
from tqt.dungeon.model.terms import within
from tqt.dungeon.rules.figures import standing
from tqt.dungeon.rules.hooks.effects import LiveRule
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import history, limits, overruling, selecting, variables, waiting
from tqt.dungeon.rules.special.history import Verdict
from tqt.dungeon.wording import Wording
from tqt.engine.words import Message, joined, term, worded
from tqt.engine.words import gettext_noop as _

SPECIAL_RULES = "#special-rules"
"""Selected in place of a figure, it asks for this part of the view."""

_OUTCOMES = {
    "fired": _("%(when)s it fired."),
    "muted": _("%(when)s it did not fire, because it was muted."),
    "off": _("%(when)s it did not fire, because it was switched off."),
    "actor": _("%(when)s it did not fire, because it was not done by %(actor)s."),
    "victim": _("%(when)s it did not fire, because it was not done to %(victim)s."),
    "early": _("%(when)s it did not fire, because its objective was not yet achieved."),
    "unmet": _("%(when)s it did not fire, because this was not so: %(unmet)s."),
    "stopped": _("%(when)s it was stopped, because it was going round in a loop."),
}


class RuleView(Struct, frozen=True):
    key: str
    title: Message
    event: Message
    outcome: Message
    why: Message
    fired: bool
    """Whether it did, the last time that its moment came."""
    muted: bool
    spent: bool
    used: bool
    squares: tuple[Square, ...]


class StandingView(Struct, frozen=True):
    name: str
    title: Message
    words: Message
    why: Message
    reaches: bool
    muted: bool


class VariableView(Struct, frozen=True):
    name: str
    label: Message
    value: int
    figure: str = ""


class WaitingView(Struct, frozen=True):
    number: int
    title: Message
    when: Message
    outcome: Message


class SpecialRules(Struct, frozen=True):
    rules: tuple[RuleView, ...]
    variables: tuple[VariableView, ...]
    figures: tuple[tuple[str, Message], ...]
    """Those on whom a rule can be fired."""
    waiting: tuple[WaitingView, ...]
    standing: tuple[StandingView, ...]


def special_rules(scene: Scene) -> SpecialRules:
    wording = Wording(scene.adventure, scene.content)
    verdicts = {each.rule: each for each in history.VERDICTS[scene.state]}
    rules = (_rule(scene, wording, r, verdicts.get(r.key)) for r in overruling.in_play(scene))
    figures = tuple((each.id, scene.name(each)) for each in scene.in_play())
    return SpecialRules(
        tuple(rules),
        tuple(_variables(scene)),
        figures,
        tuple(_waiting(scene, wording)),
        tuple(_standing(scene, wording)),
    )


def _standing(scene: Scene, wording: Wording) -> Iterator[StandingView]:
    if not scene.adventure.standing:
        return
    held = [(f, {each.title for each in scene.rule_traits(f)}) for f in scene.in_play()]
    for each in scene.adventure.standing:
        name = each.name
        who = tuple(dict.fromkeys(scene.name(f) for f, titles in held if name in titles))
        why = (
            worded(_("It now applies to: %s."), who)
            if who
            else term(_("It now applies to nobody."))
        )
        is_muted = name in standing.MUTED[scene.state]
        yield StandingView(name, term(name), wording.of(each), why, bool(who), is_muted)


def _rule(scene: Scene, wording: Wording, live: LiveRule, verdict: Verdict | None) -> RuleView:
    trigger, times = live.trigger, history.times_fired(scene, live)
    why = [_why(scene, wording, live, verdict)] if verdict else []
    if times > (verdict is not None and verdict.outcome == "fired"):
        why.append(worded(_("Times fired: %s."), times))
    elif not why:
        why.append(term(_("What it waits for has not happened yet.")))
    if history.is_off(scene, live):
        why.append(term(_("It is switched off. Unmute switches it on.")))
    if spent := history.is_spent(scene, live) and not trigger.per_figure:
        why.append(term(_("It will not fire again.")))
    return RuleView(
        live.key,
        limits.title(live),
        wording.event(trigger),
        wording.consequence(trigger),
        joined(why),
        fired=verdict.outcome == "fired" if verdict else bool(times),
        muted=overruling.is_silent(scene, live),
        spent=spent,
        used=history.is_used(scene, live),
        squares=tuple(dict.fromkeys(squares_named(scene, live))),
    )


def _why(scene: Scene, wording: Wording, live: LiveRule, verdict: Verdict) -> Message:
    trigger, figure = live.trigger, scene.state.figures.get(verdict.figure)
    when = worded(_("In round %s,"), verdict.round) if verdict.round else term(_("At the start,"))
    if figure:
        when = worded(_("%(when)s for %(who)s,"), when=when, who=scene.name(figure))
    failed = trigger.provided[verdict.unmet : verdict.unmet + 1]
    return worded(
        _OUTCOMES[verdict.outcome],
        when=when,
        actor=wording.field(trigger, "actor"),
        victim=wording.field(trigger, "victim"),
        unmet=tuple(map(wording.of, failed)),
    )


def squares_named(scene: Scene, live: LiveRule) -> Iterator[Square]:
    """Those that it names."""
    for part in (live.trigger, *(each for _where, each in within(live.trigger))):
        for _field, refers, value in references(part):
            if refers == "square":
                yield value
            elif refers == "door":
                yield from sides(value)
            elif refers == "area":
                yield from selecting.area(scene, value)
            elif refers == "group" and value:
                yield from (f.square for f in scene.in_play() if f.tag == value)


def _waiting(scene: Scene, wording: Wording) -> Iterator[WaitingView]:
    for due in waiting.WAITING[scene.state]:
        live = waiting.rule_of(scene, due)
        title = limits.title(live) if live else term(due.card) if due.card else limits.UNNAMED()
        when = worded(
            _("As round %s ends") if due.part == "end" else _("As round %s begins"), due.round
        )
        if who := [f for f in scene.in_play() if f"{due.number} target" in waiting.ROLES[f]]:
            when = worded(_("%(when)s, for %(who)s"), when=when, who=scene.name(who[0]))
        yield WaitingView(due.number, title, when, wording.outcome(due.then))


def _variables(scene: Scene) -> Iterator[VariableView]:
    for variable in variables.in_play(scene):
        name, label = variable.name, term(variable.name)
        if not variable.each:
            yield VariableView(name, label, variables.value(scene, name))
            continue
        for figure in scene.in_play():
            value = variables.value(scene, name, figure)
            if figure.id in scene.state.figures or value != variable.start:
                own = overruling.OF_FIGURE(variable=label, who=scene.name(figure))
                yield VariableView(name, own, value, figure.id)
