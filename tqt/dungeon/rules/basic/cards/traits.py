"""What abilities, items and conditions do for their bearer."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model.cards import Item, Trait
from tqt.dungeon.model.changes import BonusTrait
from tqt.dungeon.model.figures.standing import SECRET_NAME
from tqt.dungeon.model.state import Affliction, Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.combat.weapons import applies, melee_weapon
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.combat import Pool, Strike
from tqt.dungeon.rules.hooks.effects import EffectContext, LiveRule
from tqt.dungeon.rules.hooks.routes import Gait
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Reason
from tqt.engine.hooks import Rule
from tqt.engine.sums import Part
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term, verbatim

rule = Rule("traits", _("Characteristics and equipment"), "2")

PREVENTED = phrase("prevented", _("%(who)s cannot do that: %(why)s."))
RECOVERED = phrase("recovered", _("%(who)s is no longer under: %(condition)s."))
IMMUNE = phrase("immune", _("%(who)s is immune."))

ON_HIT = "on_hit"
"""Among the tags of an effect that follows a wound."""


def _is_weapon(trait: Trait) -> bool:
    return isinstance(trait, Item) and trait.slot == "weapon"


def _parts(traits: list[Trait], field: str) -> Iterator[Part]:
    for trait in traits:
        if amount := getattr(trait, field):
            is_typed = isinstance(trait, BonusTrait)
            yield Part("add", verbatim(trait.name) if is_typed else term(trait.name), amount)


def _aids(scene: Scene, pool: Pool) -> list[Trait]:
    traits = scene.traits(pool.figure)
    return [trait for trait in traits if not _is_weapon(trait) and applies(scene, trait, pool)]


def _traits_in_pool(scene: Scene, pool: Pool, weapon: Item | None) -> list[Trait]:
    wielded: list[Trait] = [weapon] if weapon and applies(scene, weapon, pool) else []
    return [*wielded, *_aids(scene, pool)]


@rule.on(hooks.combat.ATTACK_DICE)
def attack_dice(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _parts(_traits_in_pool(scene, pool, melee_weapon(scene, pool)), "attack")


@rule.on(hooks.combat.SHOT_DICE)
def shot_dice(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _parts(_aids(scene, pool), "shot")


@rule.on(hooks.combat.DEFENSE_DICE)
def defense_dice(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _parts(scene.traits(pool.figure), "defense")


@rule.on(hooks.combat.SHOT_DEFENSE_DICE)
def shot_defense_dice(scene: Scene, pool: Pool) -> Iterator[Part]:
    return _parts(scene.traits(pool.figure), "shot_defense")


@rule.on(hooks.movement.MOVE_BONUS)
@rule.on(hooks.movement.MAX_MOVE)
def move(scene: Scene, figure: Figure) -> Iterator[Part]:
    return _parts(scene.traits(figure), "move")


@rule.on(hooks.actions.ACTION_POINTS)
def action_points(scene: Scene, figure: Figure) -> Iterator[Part]:
    return _parts(scene.traits(figure), "ap")


@rule.on(hooks.actions.OBJECTIONS)
def bans(scene: Scene, intent: Intent) -> Iterator[Reason]:
    for trait in scene.traits(intent.figure):
        if intent.kind in trait.bans:
            yield Reason(PREVENTED(who=scene.name(intent.figure), why=term(trait.name)))


def traits_in_strike(scene: Scene, strike: Strike) -> list[Trait]:
    """The weapon of an attack or a shot, and then all else that bears on it."""
    pool, weapon = Pool(strike.attacker, strike), strike.weapon
    if weapon and strike.kind == "shot":
        return [weapon, *_aids(scene, pool)]
    # One that a fumble has knocked away does nothing more.
    held = weapon in scene.equipped(strike.attacker).values()
    return _traits_in_pool(scene, pool, weapon if held else None)


@rule.on(hooks.combat.STRUCK)
async def on_hit(referee: Referee, strike: Strike) -> None:
    if strike.kind == "blast" or not strike.damage:
        return
    cause = EffectContext(strike.defender, "2", strike.attacker.seat, strike.attacker, played=True)
    for trait in traits_in_strike(referee, strike):
        await carry_out(referee, trait.on_hit, cause._replace(tags=(ON_HIT, *trait.tags)))


@rule.on(hooks.effects.CARD_RULES)
def card_rules(scene: Scene, when: str) -> Iterator[LiveRule]:
    waiting = scene.setting.card_rules.get(when, {})
    fallen = scene.as_it_fell if isinstance(scene, Referee) else {}
    for figure in scene.state.figures.values() if waiting else ():
        holder = figure if figure.on_board else fallen.get(figure.id, figure)
        for (section, id), card in _cards(scene, holder).items():
            weapon = card if isinstance(card, Item) and _is_weapon(card) else None
            for n, each in waiting.get((section, id), ()):
                yield LiveRule(f"{section}.{id}.{n}", each, figure, card.name, weapon)


def _cards(scene: Scene, figure: Figure) -> dict[tuple[str, str], Trait]:
    """By section and id. An ability that is lent in secret goes by no name of its own."""
    content, known = scene.content, scene.as_players_know(figure).abilities(figure)
    found: dict[tuple[str, str], Trait] = {}
    for id in scene.abilities(figure):
        card = content.abilities[id]
        found["abilities", id] = card if id in known else replace(card, name=SECRET_NAME)
    found |= {("items", id): item for id, item in scene.equipped(figure).items()}
    conditions = (each.condition for each in figure.conditions)
    return found | {("conditions", id): content.conditions[id] for id in conditions}


@rule.on(hooks.routes.GAITS)
def shunning(scene: Scene, figure: Figure) -> Iterator[Gait]:
    shunned = {tag for trait in scene.traits(figure) for tag in trait.shuns}
    for other in filter(scene.tracks, scene.on_board() if shunned else ()):
        if other is not figure and shunned & {*scene.sheet(other).tags} and scene.is_seen(other):
            beside = frozenset(filter(scene.is_revealed, scene.around(other)))
            yield Gait(no_entry=frozenset(scene.squares(other)), no_stop=beside)


@rule.on(hooks.turns.TURN_BEGINS)
async def each_turn(referee: Referee, figure: Figure) -> None:
    for trait in referee.traits(figure):
        await carry_out(referee, trait.each_turn, EffectContext(figure, "2", figure.seat, figure))


@rule.on(hooks.turns.TURN_ENDS)
async def wear_off(referee: Referee, figure: Figure) -> None:
    for affliction in figure.conditions:
        affliction.turns -= not affliction.spell
    lift(referee, figure, [each for each in figure.conditions if not (each.spell or each.turns)])


def lift(referee: Referee, figure: Figure, afflictions: list[Affliction]) -> None:
    for affliction in afflictions:
        figure.conditions.remove(affliction)
        name = term(referee.content.conditions[affliction.condition].name)
        referee.tell(figure, RECOVERED(who=referee.name(figure), condition=name))
