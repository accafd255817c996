"""When special rules could make the odds false, so that none are shown.

Odds are worked out with no rule firing. The EW loses them only for a blow that such a rule might
reach. So does a player, if the rule is on a card that can be seen. But odds that went missing for
one monster, or from one round on, would give a secret away. So an adventure that keeps any secret
about fighting shows its players no odds from first to last.
"""

from collections.abc import Iterable, Iterator
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from tqt.dungeon.model.cards import Sheet
from tqt.dungeon.model.changes import GRANTED
from tqt.dungeon.model.effects import Effect, flattened
from tqt.dungeon.model.figures.standing import Qualities, RuleTrait, Standing
from tqt.dungeon.model.selectors import Who
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Term, held, within
from tqt.dungeon.model.triggers import TRIGGER_KINDS, Trigger
from tqt.dungeon.rules.effects.changes.traits import GiveTrait
from tqt.dungeon.rules.effects.changes.values import ChangeValue, Transform
from tqt.dungeon.rules.effects.figures.amounts import Gain
from tqt.dungeon.rules.effects.flow.branching import For, If
from tqt.dungeon.rules.effects.flow.setting import Set
from tqt.dungeon.rules.effects.flow.tables import Table
from tqt.dungeon.rules.effects.flow.timing import Later, Repeat
from tqt.dungeon.rules.effects.moving.stopping import Remove
from tqt.dungeon.rules.effects.story.read import Read
from tqt.dungeon.rules.effects.story.tell import Tell
from tqt.dungeon.rules.hooks.effects import LiveRule, Moment
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.setting import Setting
from tqt.dungeon.rules.special import firing, history, selecting

BEFORE_THE_END = ("casts", "attack", "attack_rolled", "defense_rolled", "wounding", "wounded")
AT_THE_END = "attack_over"
MOMENTS = (*BEFORE_THE_END, AT_THE_END)

_INERT = (Read, Tell, If, For, Repeat, Table)
"""They change nothing themselves, whatever they hold."""
_NOT_IN_A_FIGHT = ("move", "ap", "search", "move_dice", "passes", "shuns", "bans")

_KEEPS_SECRETS: WeakKeyDictionary[Setting, bool] = WeakKeyDictionary()


def are_withheld(
    scene: Scene, actor: Figure, victim: Figure, *, spell: bool, secrets: bool
) -> bool:
    """`secrets` says whether the viewer may know them."""
    if not secrets:
        if keeps_secrets(scene.setting) or any(map(_has_a_secret_trait, (actor, victim))):
            return True
    elif actor.friendly and any(map(_counts_the_unseen, scene.adventure.standing)):
        # The party's odds are worked out without what is in the dark.
        return True
    moments = ("casts", "wounding", "wounded") if spell else MOMENTS[1:]
    kinds = (type(TRIGGER_KINDS[when]) for when in moments)
    return any(
        _may_reach(scene, live, actor, victim) and bears(scene.setting, live.trigger)
        for kind in kinds
        for live in firing.waiting_for(scene, kind)
        if secrets or (live.bearer and scene.is_seen(live.bearer))
    )


def keeps_secrets(setting: Setting) -> bool:
    """About fighting. The answer depends on the adventure as written, and on nothing in play."""
    if setting not in _KEEPS_SECRETS:
        _KEEPS_SECRETS[setting] = any(_secrets(setting))
    return _KEEPS_SECRETS[setting]


def _secrets(setting: Setting) -> Iterator[bool]:
    adventure = setting.adventure
    yield from (bears(setting, each) for each in adventure.triggers)
    yield from (bool(each.immune) for each in adventure.monsters)
    for each in adventure.standing:
        yield _counts_the_unseen(each) if each.shown else _is_for_fighting(each.have)
    for effect in adventure.effects:
        yield isinstance(effect, GiveTrait) and not effect.shown and _is_for_fighting(effect.have)
    for kind in {each.kind for each in adventure.monsters}:
        yield _reaches_from_afar(setting, setting.content.sheets[kind])


def _reaches_from_afar(setting: Setting, sheet: Sheet) -> bool:
    """Whether it has a rule about the blows of others, and so might bear on them from the dark."""
    content = setting.content
    cards = (*map(content.abilities.get, sheet.abilities), *map(content.items.get, sheet.items))
    rules = (each.as_played() for card in cards if card for each in card.rules)
    return any(not each.names_bearer and bears(setting, each) for each in rules)


def _has_a_secret_trait(figure: Figure) -> bool:
    """One that no rule of the adventure gave it: a card did, in full view."""
    return any(not each.shown and _is_for_fighting(each) for each in GRANTED[figure])


def _is_for_fighting(have: Qualities | RuleTrait) -> bool:
    names = (name for name in Qualities.__struct_fields__ if name not in _NOT_IN_A_FIGHT)
    return any(getattr(have, name) for name in names)


def _counts_the_unseen(standing: Standing) -> bool:
    looks = (each for where, each in within(standing) if where != "who" and isinstance(each, Who))
    return _is_for_fighting(standing.have) and any(each.pick == "all" for each in looks)


def bears(setting: Setting, trigger: Trigger) -> bool:
    """Whether it could change who is wounded or eliminated by the blow that sets it off."""
    return trigger.when in MOMENTS and _alter(setting, trigger.then, trigger.when == AT_THE_END)


def alter_the_outcome(setting: Setting, effects: Iterable[Effect]) -> bool:
    """For those that follow once the damage is done."""
    return _alter(setting, effects, at_the_end=True)


def _alter(setting: Setting, terms: Iterable[Term], at_the_end: bool) -> bool:
    for term in terms:
        if isinstance(term, Later):
            continue
        if isinstance(term, Effect) and not _is_harmless(setting, term, at_the_end):
            return True
        if _alter(setting, (inner for _where, inner in held(term)), at_the_end):
            return True
    return False


def _is_harmless(setting: Setting, effect: Effect, at_the_end: bool) -> bool:
    if isinstance(effect, Set):
        on_cards = (
            r for rules in setting.card_rules.get("changed", {}).values() for _n, r in rules
        )
        adventure = setting.adventure
        is_watched = any(
            each.when == "changed" and each.variable == effect.variable and not _only_says(each)
            for each in (*adventure.triggers, *on_cards)
        )
        return not is_watched and (at_the_end or not adventure.standing)
    alters_the_figure = isinstance(effect, ChangeValue | Transform | Remove | Gain)
    return isinstance(effect, _INERT) or (at_the_end and effect.bloodless and not alters_the_figure)


def _only_says(trigger: Trigger) -> bool:
    return all(isinstance(each, _INERT) for each in flattened(trigger.then))


def _may_reach(scene: Scene, live: LiveRule, actor: Figure, victim: Figure) -> bool:
    """Only what cannot change during a blow is looked at."""
    trigger = live.trigger
    target = victim if trigger.definition.subject == "victim" else actor
    if history.is_muted(scene, live) or history.is_spent(scene, live, target):
        return False
    on = firing.context_for(live, target, Moment(actor, victim))
    return all(
        selecting.fits(scene, replace(who, provided=()), figure, on)
        for who, figure in ((trigger.actor, actor), (trigger.victim, victim))
        if who
    )
