"""Elements (P5): what each level does to damage, and the roll for what the damage leaves behind."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import KITE, OVAL, SKULL, Item
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards import traits
from tqt.dungeon.rules.basic.combat import harm, weapons
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.effects import Onset
from tqt.dungeon.rules.hooks.harm import Hurt
from tqt.dungeon.rules.hooks.magic import Exposure
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.house.conditions.ailments import Ailment
from tqt.dungeon.rules.house.damage import affinities
from tqt.dungeon.rules.house.damage.affinities import (
    ABSORBING,
    ELEMENTS,
    IMMUNE,
    NORMAL,
    RESISTANT,
    RULINGS,
    STEPS,
    VULNERABLE,
)
from tqt.dungeon.rules.house.dice import combat_die
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "elements",
    _("Elements"),
    "P5",
    about=_("Fire, Ice, Lightning and Toxin, which a figure may fear, resist, ignore or absorb."),
    reads=("traps.tags",),
)

ABSORBED = Tally("absorbed")
"""LP above the maximum."""

ICONS = {"fire": "ignis", "ice": "aqua", "lightning": "haste", "toxin": "poison"}
SECTIONS = {VULNERABLE: "P5.2", RESISTANT: "P5.3", IMMUNE: "P5.3", ABSORBING: "P5.4"}
LEVELS = {
    VULNERABLE: phrase("element.vulnerable", _("Vulnerable to %(element)s")),
    NORMAL: phrase("element.normal", _("Takes %(element)s as usual")),
    RESISTANT: phrase("element.resistant", _("Resists %(element)s")),
    IMMUNE: phrase("element.immune", _("Immune to %(element)s")),
    ABSORBING: phrase("element.absorbing", _("Absorbs %(element)s")),
}
TABLES = {
    VULNERABLE: _("a skull doubles it, and an oval adds 1"),
    RESISTANT: _("a kite stops it, and the rest halve it"),
    ABSORBING: _("a skull or a kite turns it into LP"),
}
TRIGGERS = {
    VULNERABLE: (SKULL, _("a skull")),
    NORMAL: (KITE, _("a kite")),
    RESISTANT: (OVAL, _("an oval")),
}

ROLLS = phrase("element.rolls", _("%(who)s rolls for %(n)s %(element)s damage: %(table)s"))
TAKES = phrase("element.takes", _("%(who)s: %(level)s. The damage of %(was)s comes to %(n)s."))
SWELLS = phrase("element.swells", _("%(who)s gains %(n)s LP above the maximum."))
RISKS = phrase("element.risks", _("%(element)s! %(who)s is %(what)s on %(face)s"))
BADGE = phrase("element.badge", _("%(level)s (%(sources)s)"))
DEALS = phrase("element.deals", _("Deals %(element)s damage (%(source)s)"))
SWOLLEN = phrase("element.swollen", _("%(n)s absorbed LP: lost first, and never healed"))
TOOL = phrase("element.tool", _("Change how %(who)s takes an element"))
BUTTON = phrase("element.button", _("Set an element's level"))
RULED = phrase("element.ruled", _("The Warlock rules on %(who)s: %(level)s."))


def _level_name(element: str, level: int) -> Message:
    return LEVELS[level](element=ELEMENTS[element]())


def _is_opposition(scene: Scene, figure: Figure, tags: tuple[str, ...]) -> bool:
    """H11.11 has the say over spells on elementals."""
    return "opposition" in scene.rules and figure.rank == "elemental" and "spell" in tags


@rule.on(hooks.combat.WEAPON_PREFERENCE)
def edge(scene: Scene, choice: tuple[Pool, Item]) -> Iterator[int]:
    """Of equal weapons, one with an element is drawn, unless the target would shrug it off."""
    pool, weapon = choice
    if element := affinities.lent_by(weapon):
        level = affinities.level(scene, pool.strike.defender, element) if pool.strike else NORMAL
        yield {VULNERABLE: 2, NORMAL: 1}.get(level, -level)


@rule.on(hooks.magic.EXPOSED)
async def stack_immunity(referee: Referee, exposure: Exposure) -> None:
    """An immunity that other sources have moved up or down no longer stops the card."""
    figure, tags = exposure.cause.figure, exposure.cause.tags
    element = affinities.among(tags)
    if element and exposure.immune and not _is_opposition(referee, figure, tags):
        others = (tag for tag in tags if affinities.KNOWN_AS.get(tag) != element)
        immune = affinities.level(referee, figure, element) == IMMUNE
        exposure.immune = immune or referee.is_immune(figure, *others)


@rule.on(hooks.harm.HURTING)
async def temper(referee: Referee, hurt: Hurt) -> None:
    """After the blocks. An outcome that the EW gave in place of the dice is final."""
    figure, strike = hurt.figure, hurt.strike
    element = affinities.of_hurt(referee, hurt) if hurt.lp else ""
    if not element or any(
        referee.rules.gather(hooks.harm.ELEMENT_SHIELDS, referee, (figure, element))
    ):
        return
    hurt.element, level = element, affinities.level(referee, figure, element)
    opposed = _is_opposition(referee, figure, hurt.cause.tags if hurt.cause else ())
    if level == NORMAL or opposed or (strike and strike.ruled):
        return
    who, damage, section, face = referee.name(figure), hurt.lp, SECTIONS[level], ""
    if level != IMMUNE:
        text = ROLLS(who=who, n=damage, element=ELEMENTS[element](), table=term(TABLES[level]))
        face = await combat_die(referee, "affinity", figure, text, section)
    if level == VULNERABLE:
        hurt.lp = {SKULL: 2 * damage, KITE: damage, OVAL: damage + 1}[face]
    elif level == RESISTANT:
        hurt.lp = {SKULL: (damage + 1) // 2, KITE: 0, OVAL: damage // 2}[face]
    else:
        hurt.lp = 0
    message = TAKES(who=who, level=_level_name(element, level), was=damage, n=hurt.lp)
    referee.tell(figure, message, section, "magic")
    if strike and not hurt.lp:
        strike.damage = 0
    if level == ABSORBING and face != OVAL and figure.on_board:
        _absorb(referee, figure, damage, beyond=face == KITE)


def _absorb(referee: Referee, figure: Figure, damage: int, *, beyond: bool) -> None:
    goal = figure.lp + damage
    harm.heal(referee, figure, damage)
    if beyond and (excess := goal - figure.lp) > 0:
        figure.lp = goal
        ABSORBED[figure] += excess
        referee.tell(figure, SWELLS(who=referee.name(figure), n=excess), "P5.4", "heal")


def _excess(scene: Scene, figure: Figure) -> int:
    return max(0, min(ABSORBED[figure], figure.lp - scene.sheet(figure).lp))


@rule.on(hooks.harm.POINTS_LOST)
def excess_goes_first(referee: Referee, loss: Hurt) -> None:
    ABSORBED[loss.figure] = max(0, ABSORBED[loss.figure] - loss.lp)


@rule.on(hooks.adventure.ADVENTURE_ENDS)
async def excess_ends(referee: Referee, _won: bool) -> None:
    for figure in referee.state.figures.values():
        figure.lp -= _excess(referee, figure)
        ABSORBED.pop(figure)


async def takes_hold(referee: Referee, hurt: Hurt, element: str, condition: Rule) -> bool:
    """The separate roll for an element's condition. Nobody rolls for the slain."""
    figure = hurt.figure
    if hurt.element != element or not figure.on_board:
        return False
    trigger = TRIGGERS.get(affinities.level(referee, figure, element))
    if not trigger or figure.lp <= harm.lp_floor(referee, figure):
        return False
    face, named = trigger
    text = RISKS(
        element=ELEMENTS[element](),
        who=referee.name(figure),
        what=term(condition.name),
        face=term(named),
    )
    return await combat_die(referee, f"risk-{element}", figure, text, condition.section) == face


def stand_in(referee: Referee, onset: Onset, element: str, ailment: Ailment) -> None:
    """The house condition replaces the basic one of its name, so that nobody has both."""
    if onset.condition != ailment.switch.id:
        return
    onset.replaced, figure, tags = True, onset.cause.figure, onset.cause.tags
    # A blow of that element has had its roll.
    if traits.ON_HIT in tags and element in tags:
        return
    if affinities.level(referee, figure, element) in TRIGGERS:
        ailment.begin(referee, figure)
    else:
        referee.tell(figure, traits.IMMUNE(who=referee.name(figure)), "P5.3")


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    for element, ruling in RULINGS.items():
        if names := tuple(term(each.name) for each in affinities.sources(scene, figure, element)):
            level = affinities.level(scene, figure, element)
            text = BADGE(level=_level_name(element, level), sources=names)
            lifts = ruling.name if ruling[figure] else ""
            yield Badge(ICONS[element], text, level >= NORMAL, lifts, sheet_only=True)
    drawn = weapons.melee_weapon(scene, Pool(figure))
    for trait in scene.traits(figure):
        sheathed = isinstance(trait, Item) and not trait.shot and trait is not drawn
        if not sheathed and (lent := affinities.lent_by(trait)):
            text = DEALS(element=ELEMENTS[lent](), source=term(trait.name))
            yield Badge(ICONS[lent], text, good=True, sheet_only=True)
    if excess := _excess(scene, figure):
        yield Badge("heart", SWOLLEN(n=excess), good=True)


_CHOICES: dict[Value, Message] = {
    f"{element}:{id}": _level_name(element, level)
    for element in ELEMENTS
    for id, level in STEPS.items()
}


@rule.on(hooks.actions.TOOLS)
def offer(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.on_board and figure.id in scene.state.figures:
        label, look = TOOL(who=scene.name(figure)), Look(BUTTON(), "ignis", names=_CHOICES)
        yield Offer("attune", figure.id, MASTER, label, values=_CHOICES, tool=True, look=look)


@rule.on(hooks.verb("attune"))
async def overrule(referee: Referee, command: Command) -> None:
    figure, choice = referee.state.figures[command.subject], str(command.value)
    element, _colon, level = choice.partition(":")
    RULINGS[element][figure] = [level]
    referee.tell(figure, RULED(who=referee.name(figure), level=_CHOICES[choice]), "19.1", "ruling")


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.affinities = True
