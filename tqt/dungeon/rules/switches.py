"""The optional rules that a table can switch on, and the presets."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from tqt.dungeon.model.adventure import Adventure
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.heroic.attacks import (
    bare_handed,
    charge,
    difficult_shot,
    disabling_shot,
    distribution,
    inferiority,
    risky_shot,
    whole_hog,
)
from tqt.dungeon.rules.heroic.cards import euphoria, fate, ill_fated
from tqt.dungeon.rules.heroic.magic import blood_spells, incantamentum, opposition, primordial_chaos
from tqt.dungeon.rules.heroic.movement import combat_areas, diminished, large, natural, running
from tqt.dungeon.rules.heroic.special_actions import aim, on_guard, transport
from tqt.dungeon.rules.heroic.states import (
    anxiety,
    exhaustion,
    liquid_silver,
    losses,
    surrender,
    temporary,
)
from tqt.dungeon.rules.heroic.turns import initiative, malicious
from tqt.dungeon.rules.house import switches as house
from tqt.dungeon.rules.training import teaching
from tqt.dungeon.rules.training.feats import (
    epic_dodge,
    epic_move,
    heroic_cards,
    magic_resistance,
    neutralize,
    vital_energy,
)
from tqt.dungeon.rules.training.fighting import combat, heroic_dice
from tqt.dungeon.rules.training.magic import equilibrium, mage_empties, primordial
from tqt.dungeon.rules.training.resistance import resistance_alpha
from tqt.engine.hooks import EXCLUDES, REQUIRES, Rule, Ruleset
from tqt.engine.words import Message, term
from tqt.engine.words import gettext_noop as _

GROUPS: dict[str, tuple[Rule, ...]] = {
    _("Turns"): (
        initiative.rule,
        malicious.rule,
    ),
    _("Movement"): (
        natural.rule,
        large.rule,
        running.rule,
        diminished.rule,
        combat_areas.rule,
    ),
    _("Attacks"): (
        bare_handed.rule,
        whole_hog.rule,
        charge.rule,
        inferiority.rule,
        distribution.rule,
        difficult_shot.rule,
        risky_shot.rule,
        disabling_shot.rule,
    ),
    _("Magic"): (
        opposition.rule,
        incantamentum.rule,
    ),
    _("Special actions"): (
        aim.rule,
        transport.rule,
        on_guard.rule,
    ),
    _("States"): (
        exhaustion.rule,
        temporary.rule,
        anxiety.rule,
        losses.rule,
        surrender.rule,
        liquid_silver.rule,
    ),
    _("Volume II"): (
        euphoria.rule,
        primordial_chaos.rule,
        blood_spells.rule,
        ill_fated.rule,
    ),
    _("Training"): (teaching.rule,),
    **house.GROUPS,
}
SWITCHES = {rule.id: rule for rules in GROUPS.values() for rule in rules}

_BRINGS: dict[str, tuple[Rule, ...]] = {
    "bare_handed": (temporary.rule,),
    "euphoria": (fate.rule,),
    "ill_fated": (fate.rule,),
    "training": (
        fate.rule,
        resistance_alpha.rule,
        combat.rule,
        heroic_dice.rule,
        epic_move.rule,
        neutralize.rule,
        magic_resistance.rule,
        vital_energy.rule,
        epic_dodge.rule,
        heroic_cards.rule,
        mage_empties.rule,
        primordial.rule,
        equilibrium.rule,
    ),
    **house.BRINGS,
}
"""Rules that come along with a switch."""

ALWAYS = (teaching.skill_cards, liquid_silver.vial_count)
"""They carry a campaign's records into and out of a game, whatever is switched on in it."""

_VOLUME_II = {rule.id for rule in GROUPS["Volume II"]}
PRESETS = {
    _("Rookie"): ("liquid_silver",),
    _("Veteran"): tuple(id for id in SWITCHES if id not in _VOLUME_II and id not in house.IDS),
    _("House rules"): ("liquid_silver", *house.WHOLE_PACK),
}
DEFAULT = PRESETS["Rookie"]


def rules_for(switches: Collection[str]) -> list[Rule]:
    """In an order that does not depend on that of `switches`."""
    chosen = [*ALWAYS, *(rule for id, rule in SWITCHES.items() if id in switches)]
    return list(
        dict.fromkeys(each for rule in chosen for each in (rule, *_BRINGS.get(rule.id, ())))
    )


def facts_for(switches: Collection[str]) -> Facts:
    facts = Facts()
    Ruleset(rules_for(switches)).notify(hooks.bots.BRIEFING, facts, None)
    return facts


def as_played(adventure: Adventure, switches: Collection[str]) -> Adventure:
    """A kind of trap that has a switch of the same name is not there without it."""
    traps = tuple(t for t in adventure.traps if t.kind not in SWITCHES or t.kind in switches)
    return adventure if len(traps) == len(adventure.traps) else replace(adventure, traps=traps)


def rivals(id: str) -> list[str]:
    """The switches that it cannot be played with, whichever of the two says so."""
    own = SWITCHES[id].excludes
    return [other for other, rule in SWITCHES.items() if other in own or id in rule.excludes]


def needs(id: str) -> list[str]:
    """Itself, and all that it cannot do without."""
    return [id, *(each for other in SWITCHES[id].requires for each in needs(other))]


def clashes(chosen: Collection[str]) -> Iterator[Message]:
    for id, rule in SWITCHES.items():
        for others, say, bad in ((rule.requires, REQUIRES, False), (rule.excludes, EXCLUDES, True)):
            for other in others:
                if id in chosen and (other in chosen) == bad:
                    yield say(rule=term(rule.name), other=term(SWITCHES[other].name))


def insisted_on(adventure: Adventure) -> set[str]:
    return {each for id in adventure.rules_on if id in SWITCHES for each in needs(id)}


def for_adventure(adventure: Adventure, chosen: Collection[str]) -> tuple[str, ...]:
    """The adventure has its way, and the table keeps whatever of its choice can stand with that."""
    on: set[str] = set()
    for wishes in (insisted_on(adventure), chosen):
        for id in SWITCHES:
            barred = {*adventure.rules_off, *(rival for each in on for rival in rivals(each))}
            if id in wishes and barred.isdisjoint(needs(id)):
                on.update(needs(id))
    return tuple(id for id in SWITCHES if id in on)


def overruled(adventure: Adventure, chosen: Collection[str]) -> tuple[str, ...]:
    """The switches that do not stand as the table chose."""
    on = for_adventure(adventure, chosen)
    return tuple(id for id in SWITCHES if (id in on) != (id in chosen))
