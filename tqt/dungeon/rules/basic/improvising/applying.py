"""The EW applies any effect by hand, to one figure or several (19.1)."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial

from msgspec import msgpack

from tqt.dungeon.model.effects import EFFECTS, Effect, effects_for
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.improvising import entries, filled_in, targets
from tqt.dungeon.rules.basic.improvising.entries import Entry, Form
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("applying", _("Errors play as well"), "19.1")

SPOKEN = ("story", "reminder")
"""The tones of the log lines that are a result in themselves."""

RULES_ON = phrase("effect.ruled-on", _("The Warlock rules on %(who)s: %(effect)s."))
RULES = phrase("effect.ruled", _("The Warlock rules: %(effect)s."))
USELESS = phrase("effect.useless", _("That would do nothing: %(why)s."))
PASSED_OVER = phrase("effect.passed-over", _("Nothing happens to %(who)s: %(why)s."))
NO_ADVENTURER = phrase("effect.no-adventurer", _("%(who)s is not an adventurer"))
NO_CHANGE = phrase("effect.no-change", _("everything would stay as it is"))
UNCHANGED = phrase("effect.unchanged", _("Nothing has changed for %(who)s."))


def offers(scene: Scene) -> Iterator[Offer]:
    for kind in effects_for("adventure"):
        if entries.is_possible(scene, kind):
            verb, form = f"effect:{entries.tag_of(kind)}", Form(partial(_entries, scene, kind))
            yield Offer(verb, targets.SUBJECT, MASTER, term(kind.label), tool=True, fields=form)


def _entries(scene: Scene, kind: type[Effect]) -> Iterator[Entry]:
    if kind.needs_target or kind.takes_target:
        yield targets.entry(scene)
    yield from entries.effect_entries(scene, kind)


@rule.on(hooks.verb("effect"))
async def apply_by_hand(referee: Referee, command: Command) -> None:
    kind = EFFECTS.all()[command.verb.partition(":")[2]]
    effect = kind(**filled_in.read(referee, command, entries.effect_entries(referee, kind)))
    if kind.needs_target or kind.takes_target:
        done = await _to_figures(referee, effect, targets.ticked(referee, command))
    elif why := effect.why_useless(referee, _context(None)):
        raise Refusal(USELESS(why=why))
    else:
        # It may happen in the dark. What the party can notice, the effect itself tells them.
        referee.log(RULES(effect=term(kind.label)), "19.1", "ruling", public=False)
        done = await _makes_a_difference(referee, effect, None)
    # Once dice are down or a question is answered, the outcome stands whatever it is.
    if not (done or referee.context.has_answers):
        raise Refusal(USELESS(why=NO_CHANGE()))


def _context(figure: Figure | None) -> EffectContext:
    return EffectContext(figure, "19.1", ruled=True)


def _why_useless(scene: Scene, effect: Effect, figure: Figure) -> Message | None:
    if effect.for_adventurers and not figure.is_adventurer:
        return NO_ADVENTURER(who=scene.name(figure))
    return effect.why_useless(scene, _context(figure))


async def _to_figures(referee: Referee, effect: Effect, figures: list[Figure]) -> bool:
    """Those on whom it would be wasted are passed over, and the EW is told why."""
    reasons = {f.id: why for f in figures if (why := _why_useless(referee, effect, f))}
    if len(reasons) == len(figures):
        raise Refusal(USELESS(why=tuple(dict.fromkeys(reasons.values()))))
    reached = [figure for figure in figures if figure.id not in reasons]
    notes = [
        PASSED_OVER(who=referee.name(f), why=reasons[f.id]) for f in figures if f not in reached
    ]
    for group in targets.by_sight(referee, reached):
        who = tuple(map(referee.name, group))
        referee.tell(group[0], RULES_ON(who=who, effect=term(effect.label)), "19.1", "ruling")
    done = False
    for figure in reached:
        if await _makes_a_difference(referee, effect, figure):
            done = True
        else:
            notes.append(UNCHANGED(who=referee.name(figure)))
    for note in notes:
        referee.log(note, "19.1", "ruling", public=False)
    await placing.place_hidden_monsters(referee)
    return done


async def _makes_a_difference(referee: Referee, effect: Effect, figure: Figure | None) -> bool:
    """Carries it out."""
    events = referee.context.events
    before, told = msgpack.encode(referee.state), len(events)
    with referee.secret_if_unseen(figure) if figure else nullcontext():
        await carry_out(referee, [effect], _context(figure))
    spoke = any(event.tone in SPOKEN for event in events[told:])
    return spoke or msgpack.encode(referee.state) != before
