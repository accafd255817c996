"""The EW fires, mutes or readies any special rule, and sets any variable (19.1).

The party may not know that a rule exists, so these rulings are in the EW's log alone.
"""

from collections.abc import Iterator

from tqt.dungeon.model.predicates import MOST
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.triggers import trigger_kinds
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.improvising import filled_in
from tqt.dungeon.rules.basic.improvising.entries import Choice, Entry, Form
from tqt.dungeon.rules.figures import standing
from tqt.dungeon.rules.hooks.effects import LiveRule, Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.dungeon.rules.special import firing, history, limits, variables, waiting
from tqt.dungeon.rules.special.firing import rule
from tqt.engine.commands import Command, Offer, Refusal
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

SUBJECT = "special"
"""The subject of these offers. Only the open drawer asks for them."""

FIRE = phrase("rule.fire", _("Fire a special rule"))
MUTE = phrase("rule.mute", _("Mute a special rule"))
UNMUTE = phrase("rule.unmute", _("Unmute a special rule"))
RESET = phrase("rule.reset", _("Let a special rule fire again"))
SET = phrase("rule.set", _("Change a variable"))
HURRY = phrase("rule.hurry", _("Do now what a rule has put off"))
CALL_OFF = phrase("rule.call-off", _("Call off what a rule has put off"))
HURRIED = phrase("rule.hurried", _("The Warlock brings forward what was due in round %(n)s."))
CALLED_OFF = phrase("rule.called-off", _("The Warlock calls off what was due in round %(n)s."))
FIRED = phrase("rule.fired", _("The Warlock fires %(rule)s."))
MUTED = phrase("rule.muted", _("The Warlock mutes %(rule)s."))
UNMUTED = phrase("rule.unmuted", _("The Warlock unmutes %(rule)s."))
WAS_RESET = phrase("rule.was-reset", _("The Warlock lets %(rule)s fire again."))
WAS_SET = phrase("rule.was-set", _("The Warlock sets %(variable)s to %(n)s."))
OF_FIGURE = phrase("rule.of-figure", _("%(variable)s (%(who)s)"))
WHOSE = phrase("rule.whose", _("Each figure has its own %(variable)s, so say whose."))
SHARED = phrase("rule.shared", _("%(variable)s belongs to no one figure."))
RULE = phrase("entry.rule", _("Rule"))
FIGURE = phrase("entry.figure", _("Figure"))
VARIABLE = phrase("entry.variable", _("Variable"))
NUMBER = phrase("entry.number", _("Number"))


@once_per_state
def in_play(scene: Scene) -> list[LiveRule]:
    """The adventure's rules in their order, and then those on cards."""
    own = [LiveRule(str(n), trigger) for n, trigger in enumerate(scene.adventure.triggers)]
    return [*own, *{live.key: live for live in _on_cards(scene)}.values()]


def _on_cards(scene: Scene) -> Iterator[LiveRule]:
    """Once for each bearer."""
    for kind in trigger_kinds():
        yield from (live for live in firing.waiting_for(scene, type(kind)) if live.bearer)


def is_silent(scene: Scene, live: LiveRule) -> bool:
    """Unmuting also switches on a rule that is off."""
    return history.is_muted(scene, live) or history.is_off(scene, live)


def offers(scene: Scene) -> Iterator[Offer]:
    rules = in_play(scene)
    muted = [live.key for live in rules if is_silent(scene, live)]
    names, lifted = [each.name for each in scene.adventure.standing], standing.MUTED[scene.state]
    for verb, label, keys in (
        ("mute_rule", MUTE, [live.key for live in rules if live.key not in muted]),
        ("unmute_rule", UNMUTE, muted),
        ("mute_standing", MUTE, [name for name in names if name not in lifted]),
        ("unmute_standing", UNMUTE, list(lifted)),
        ("reset_rule", RESET, [live.key for live in rules if history.is_used(scene, live)]),
    ):
        if keys:
            yield Offer(verb, SUBJECT, MASTER, label(), values=keys, tool=True)
    if numbers := [each.number for each in waiting.WAITING[scene.state]]:
        yield Offer("hurry_effects", SUBJECT, MASTER, HURRY(), values=numbers, tool=True)
        yield Offer("call_off_effects", SUBJECT, MASTER, CALL_OFF(), values=numbers, tool=True)
    if rules:
        yield Offer("fire_rule", SUBJECT, MASTER, FIRE(), tool=True, fields=_fire_form(scene))
    if variables.in_play(scene):
        yield Offer("set_variable", SUBJECT, MASTER, SET(), tool=True, fields=_set_form(scene))


def _figure_entry(scene: Scene) -> Entry:
    choices = tuple(Choice(each.id, scene.name(each), each.id) for each in scene.in_play())
    return Entry("figure", "choice", FIGURE(), optional=True, choices=choices)


def _fire_form(scene: Scene) -> Form:
    def entries() -> Iterator[Entry]:
        choices = tuple(Choice(live.key, limits.title(live), live.key) for live in in_play(scene))
        yield Entry("rule", "choice", RULE(), required=True, choices=choices)
        yield _figure_entry(scene)

    return Form(entries)


def _set_form(scene: Scene) -> Form:
    def entries() -> Iterator[Entry]:
        choices = tuple(Choice(v.name, term(v.name), v) for v in variables.in_play(scene))
        yield Entry("variable", "choice", VARIABLE(), required=True, choices=choices)
        yield Entry("number", "number", NUMBER(), required=True, low=-MOST, high=MOST)
        yield _figure_entry(scene)

    return Form(entries)


def _note(referee: Referee, message: Message) -> None:
    referee.log(message, "19.1", "ruling", public=False)


def _named(scene: Scene, key: object) -> LiveRule:
    return next(live for live in in_play(scene) if live.key == key)


def _figure(scene: Scene, id: object) -> Figure | None:
    return next((figure for figure in scene.in_play() if figure.id == id), None)


@rule.on(hooks.verb("fire_rule"))
async def fire_by_hand(referee: Referee, command: Command) -> None:
    """Whatever its conditions say. It counts among the rule's times."""
    entered = filled_in.read(referee, command, _fire_form(referee).entries)
    live = _named(referee, entered["rule"])
    figure = _figure(referee, entered.get("figure")) or live.bearer
    live = next((r for r in _on_cards(referee) if r.key == live.key and r.bearer is figure), live)
    _note(referee, FIRED(rule=limits.title(live)))
    history.note(referee, live, history.Verdict("fired"), figure)
    on = firing.context_for(live, figure, Moment(figure, figure))
    await firing.set_off(referee, live, on)


@rule.on(hooks.verb("mute_rule"))
async def mute(referee: Referee, command: Command) -> None:
    live = _named(referee, command.value)
    history.MUTED.add(referee.state, live.key)
    _note(referee, MUTED(rule=limits.title(live)))


@rule.on(hooks.verb("unmute_rule"))
async def unmute(referee: Referee, command: Command) -> None:
    live = _named(referee, command.value)
    if not history.is_muted(referee, live):
        history.switch(referee, live, on=True)
    history.MUTED.discard(referee.state, live.key)
    _note(referee, UNMUTED(rule=limits.title(live)))


@rule.on(hooks.verb("mute_standing"))
@rule.on(hooks.verb("unmute_standing"))
async def overrule_standing(referee: Referee, command: Command) -> None:
    name, mutes = str(command.value), command.verb == "mute_standing"
    (standing.MUTED.add if mutes else standing.MUTED.discard)(referee.state, name)
    _note(referee, (MUTED if mutes else UNMUTED)(rule=term(name)))


@rule.on(hooks.verb("reset_rule"))
async def reset(referee: Referee, command: Command) -> None:
    live = _named(referee, command.value)
    history.forget(referee, live)
    _note(referee, WAS_RESET(rule=limits.title(live)))


@rule.on(hooks.verb("hurry_effects"))
@rule.on(hooks.verb("call_off_effects"))
async def overrule_waiting(referee: Referee, command: Command) -> None:
    due = next(each for each in waiting.WAITING[referee.state] if each.number == command.value)
    if command.verb == "hurry_effects":
        _note(referee, HURRIED(n=due.round))
        await waiting.run_now(referee, due, even_if_muted=True)
    else:
        _note(referee, CALLED_OFF(n=due.round))
        waiting.take(referee, due)


@rule.on(hooks.verb("set_variable"))
async def set_by_hand(referee: Referee, command: Command) -> None:
    """Rules that wait for the variable to change fire as they would otherwise."""
    entered = filled_in.read(referee, command, _set_form(referee).entries)
    variable, number = entered["variable"], entered["number"]
    figure = _figure(referee, entered.get("figure"))
    name = term(variable.name)
    if variable.each != bool(figure):
        raise Refusal((WHOSE if variable.each else SHARED)(variable=name))
    name = OF_FIGURE(variable=name, who=referee.name(figure)) if figure else name
    _note(referee, WAS_SET(variable=name, n=number))
    await variables.change(referee, variable.name, number, figure)
