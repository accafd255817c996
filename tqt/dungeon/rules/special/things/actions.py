"""Actions of the author's making, talking among them (12, 17.3).

Each is a special rule that is offered while nothing holds it back. Rules with one label share a
button, and all of them that are ready then fire.
"""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple
from zlib import crc32

from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Counters
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Say, within
from tqt.dungeon.model.triggers import Explorer, Trigger, TriggerKind
from tqt.dungeon.rules import coins, hooks
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection, why_unable
from tqt.dungeon.rules.hooks.effects import EffectContext, LiveRule, Moment
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.special import firing, history, selecting
from tqt.dungeon.rules.special.things import shops
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("own_actions", _("The adventure's own actions"), "17.3")

GROUP = _("Actions and buttons")

TAKEN = Counters("action_taken")
LAST_TAKEN = Counters("action_last_taken")
"""How often, and in which round last, by `Deed.verb`. Everybody has seen both."""

TALK_TO = phrase("action.talk-to", _("Talk to %(who)s"))
TALKS = phrase("action.talks", _("%(who)s talks to %(other)s."))
AIMED = phrase("action.aimed", _("%(action)s: %(who)s"))
PRICED = phrase("action.priced", _("%(action)s (%(gold)s gold)"))
DOES = phrase("action.does", _("%(who)s: %(action)s"))
NOTHING = phrase("action.nothing", _("Nothing comes of it."))


class Action(TriggerKind):
    label = _("A figure takes an action of your own")
    sentence = _("A figure takes the action “%(label)s”")
    affected = _("It affects the figure that takes the action.")
    figure = _("that figure")
    group = GROUP
    order = 220
    needs: ClassVar[tuple[str, ...]] = ("label",)
    takes: ClassVar[tuple[str, ...]] = (
        "place",
        "on_it",
        "unmarked",
        "actor",
        "victim",
        "free",
        "gold",
    )

    def wording(self, trigger: Trigger, say: Say) -> Message:
        said = say(self.sentence)
        for is_set, text in (
            (trigger.on_it, _("%(event)s, standing on %(place)s")),
            (trigger.place and not trigger.on_it, _("%(event)s, on or beside %(place)s")),
            (trigger.unmarked, _("%(event)s, which the board does not mark")),
            (trigger.victim and "victim" in self.takes, _("%(event)s, beside %(victim)s")),
            (trigger.actor, _("%(event)s, done by %(actor)s")),
            (trigger.free, _("%(event)s, for no action point")),
            (trigger.gold, _("%(event)s, paying %(gold)s gold")),
        ):
            said = say(text, event=said) if is_set else said
        return said

    def can_fire(self, trigger: Trigger, party: Explorer) -> bool:
        where = trigger.place
        return not (
            where and where.at and not (where.area or where.of or where.landmark or where.radius)
        ) or (party.enters(where.at) if where.room else party.touches(where.at))


class Talk(Action):
    label = _("A figure is talked to")
    sentence = _("An adventurer talks to %(victim)s")
    affected = _("It affects the figure that talks.")
    figure = _("that adventurer")
    order = 221
    needs = ("victim",)
    takes = ("actor", "free", "gold")


class Deed(NamedTuple):
    """What one button does for one figure."""

    verb: str
    label: str
    """Empty for talking."""
    other: Figure | None
    rules: list[LiveRule]

    @property
    def gold(self) -> int:
        return max((live.trigger.gold for live in self.rules), default=0)

    @property
    def is_free(self) -> bool:
        return bool(self.rules) and all(live.trigger.free for live in self.rules)

    @property
    def name(self) -> str:
        """Of the special action, which can be taken once in a turn (12.1)."""
        return self.verb if self.label else "talk"


def code_of(label: str) -> str:
    """For a verb, where a rule's number would tell how many others there are."""
    return f"{crc32(label.encode()):08x}"


def rolls(part: object) -> bool:
    return any(each.asks for _where, each in within(part)) or getattr(part, "asks", False)


def is_ready(scene: Scene, live: LiveRule, on: EffectContext) -> bool:
    """A condition that needs a roll is left until the action has been paid for."""
    known = (each for each in live.trigger.provided if not rolls(each))
    return not firing.held_back(scene, live, on) and all(each.holds(scene, on) for each in known)


async def attempt(referee: Referee, live: LiveRule, on: EffectContext) -> bool:
    """Fire a rule that `is_ready`, unless its rolls fail. Says whether it fired."""
    for number, predicate in enumerate(live.trigger.provided):
        if rolls(predicate) and not await predicate.passes(referee, on):
            history.note(referee, live, history.Verdict("unmet", number), on.target)
            return False
    history.note(referee, live, history.Verdict("fired"), on.target)
    await firing.set_off(referee, live, on)
    return True


def _context(live: LiveRule, figure: Figure, other: Figure | None) -> EffectContext:
    return firing.context_for(live, figure, Moment(figure, other))


def open_to(
    scene: Scene, figure: Figure, others: list[Figure]
) -> Iterator[tuple[LiveRule | None, Figure | None]]:
    """The rules that are ready for it, wherever it stands, each with the figure to be done to.

    A shop's keeper comes with no rule.
    """
    for live in (*firing.waiting_for(scene, Action), *firing.waiting_for(scene, Talk)):
        trigger = live.trigger
        if trigger.actor or (figure is live.bearer if live.bearer else figure.is_adventurer):
            candidates: list[Figure | None] = [*others] if trigger.victim else [None]
            yield from (
                (live, o) for o in candidates if is_ready(scene, live, _context(live, figure, o))
            )
    yield from ((None, other) for other in others if shops.kept_by(scene, other, figure))


def spots(scene: Scene, live: LiveRule, figure: Figure, other: Figure | None) -> set[Square] | None:
    """The squares from which it can be done, or None for any. Furniture counts as a whole."""
    trigger = live.trigger
    if not trigger.place:
        return None
    named = selecting.squares(scene, trigger.place, _context(live, figure, other))
    named += [at for prop in map(scene.prop_at, named) if prop for at in prop.squares]
    found = set(filter(scene.is_revealed, named))
    return found if trigger.on_it else found.union(*map(scene.beside, found))


def verb_of(live: LiveRule | None, other: Figure | None) -> str:
    kind = (
        f"act:{code_of(live.trigger.label)}" if live and live.trigger.when == "action" else "talk"
    )
    return f"{kind}:{other.id}" if other else kind


def deeds(scene: Scene, figure: Figure) -> dict[str, Deed]:
    """Those that it is in place for, by their verbs."""
    found: dict[str, Deed] = {}
    for live, other in open_to(scene, figure, _beside(scene, figure)):
        there = spots(scene, live, figure, other) if live else None
        if there is None or not there.isdisjoint(scene.squares(figure)):
            verb = verb_of(live, other)
            label = live.trigger.label if live and verb.startswith("act") else ""
            deed = found.setdefault(verb, Deed(verb, label, other, []))
            deed.rules.extend([live] if live else [])
    return found


def _beside(scene: Scene, figure: Figure) -> list[Figure]:
    """With miniatures, people see for themselves whether a monster is near enough."""
    unmeasured = (f for f in scene.on_board() if not (f is figure or scene.measures(figure, f)))
    near = {f.id: f for f in (*scene.neighbours(figure), *(unmeasured if scene.miniatures else ()))}
    return [other for other in near.values() if scene.is_seen(other)]


def has_any(scene: Scene) -> bool:
    rules = (*firing.waiting_for(scene, Action), *firing.waiting_for(scene, Talk))
    return bool(rules or scene.adventure.shops)


@rule.on(hooks.actions.ACTIONS)
def offer_deeds(scene: Scene, figure: Figure) -> Iterator[Offer]:
    for verb, deed in deeds(scene, figure).items() if has_any(scene) else ():
        who, label = scene.name(figure), _label(scene, deed)
        barred = why_unable(scene, figure)
        if not deed.is_free:
            barred = objection(scene, figure, "special", deed.name)
        if not barred and figure.gold < deed.gold:
            barred = Reason(shops.too_dear(scene, figure, deed.gold), "17.3")
        if deed.gold:
            label = PRICED(action=label, gold=coins.shown(deed.gold, coins.unit(scene)))
        # What can be done anywhere would crowd the row.
        at_hand = deed.other or any(live.trigger.place for live in deed.rules)
        menu = "" if at_hand and not barred else "special"
        look = Look(label, "hand" if deed.label else "log", menu)
        title = DOES(who=who, action=label)
        yield Offer(verb, figure.id, figure.seat, title, barred=barred, look=look)


def _label(scene: Scene, deed: Deed) -> Message:
    if not deed.other:
        return term(deed.label)
    who = scene.name(deed.other)
    return AIMED(action=term(deed.label), who=who) if deed.label else TALK_TO(who=who)


@rule.on(hooks.verb("act"))
@rule.on(hooks.verb("talk"))
async def take_action(referee: Referee, command: Command) -> None:
    figure, state = referee.state.figures[command.subject], referee.state
    deed, who = deeds(referee, figure)[command.verb], referee.name(figure)
    if not deed.is_free:
        begin_action(referee, figure, "special", deed.name)
    with referee.secret_if_unseen(figure):
        if deed.other and not deed.label:
            referee.log(TALKS(who=who, other=referee.name(deed.other)), "17.3")
        else:
            referee.log(DOES(who=who, action=_label(referee, deed)), "17.3")
        if deed.gold:
            shops.pay(referee, figure, deed.gold)
        if figure.friendly:
            TAKEN[state, deed.verb] += 1
            TAKEN[figure, deed.verb] += 1
            LAST_TAKEN[state, deed.verb] = state.round
        fired = [await attempt(referee, r, _context(r, figure, deed.other)) for r in deed.rules]
        if fired and not any(fired):
            referee.log(NOTHING(), "17.3")
        if deed.other and not deed.label:
            for shop in shops.kept_by(referee, deed.other, figure):
                await shops.visit(referee, shop, EffectContext(figure, "17.3", figure.seat))
