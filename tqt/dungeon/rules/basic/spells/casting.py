"""Casting a spell: the ways in which a card can be played, its cost and its effect (11.2-11.7)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model.cards import Spell
from tqt.dungeon.model.changes import CASTS_LEFT, OWN_SPELLS
from tqt.dungeon.model.state import Figure, Lasting
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.rounds.actions import begin_action, hindrance, objection
from tqt.dungeon.rules.basic.setup.draft import SPENT
from tqt.dungeon.rules.basic.spells import decks
from tqt.dungeon.rules.basic.spells.magic import lay_down
from tqt.dungeon.rules.basic.spells.powers import card_offer, play
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.magic import Casting, Held, Way
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("casting", _("Magic action"), "11.2")

CAST = phrase("cast", _("%(who)s casts %(spell)s"))
CAST_UNNAMED = phrase("cast-unnamed", _("%(who)s casts a spell"))
CASTS = phrase("casts", _("%(who)s casts %(spell)s for %(n)s MP. %(text)s"))
BLEEDS = phrase("pays-lp", _("%(who)s pays %(n)s LP for it."))
TOO_DEAR = phrase("too-dear", _("It costs %(n)s MP, which is more than %(who)s has."))
TOO_BLOODY = phrase("too-dear-lp", _("It costs %(n)s LP, which is more than %(who)s has."))
HELPLESS = phrase("helpless-caster", _("%(who)s is in no state to play a card."))
CARD_AND_WAY = phrase("card-and-way", _("%(spell)s: %(way)s"))


def cost(scene: Scene, figure: Figure, spell: Spell) -> int:
    return max(0, spell.cost - sum(trait.discount for trait in scene.traits(figure)))


def as_held(scene: Scene, figure: Figure, id: str) -> Spell:
    spell = scene.content.spells[id]
    if id in OWN_SPELLS[figure]:
        return replace(spell, cost=0, lp=0)
    return replace(spell, cost=cost(scene, figure, spell))


def ways(scene: Scene, figure: Figure, id: str) -> dict[str, Way]:
    """By the name that follows "cast:" in the verb."""
    spell = as_held(scene, figure, id)
    further = scene.rules.gather(hooks.magic.WAYS_TO_CAST, scene, Held(figure, id, spell))
    plain = {id: Way("", spell)} if spell.power.effects else {}
    return plain | {f"{id}:{way.id}": way for way in further}


def unable(scene: Scene, figure: Figure) -> Reason | None:
    """What keeps it from magic that takes no action."""
    if not scene.can_act(figure):
        return Reason(HELPLESS(who=scene.name(figure)), "11.8")
    return hindrance(scene, Intent(figure, "magic", cost=0))


def _unaffordable(scene: Scene, figure: Figure, spell: Spell) -> Reason | None:
    if spell.cost > max(0, figure.mp or 0):
        return Reason(TOO_DEAR(n=spell.cost, who=scene.name(figure)), "11.3")
    if spell.lp > max(0, figure.lp):
        return Reason(TOO_BLOODY(n=spell.lp, who=scene.name(figure)), "11.3")
    return None


def _offer(scene: Scene, figure: Figure, name: str, way: Way, busy: Reason | None) -> Offer:
    barred = busy or way.barred or _unaffordable(scene, figure, way.spell)
    label = way.label or CAST(who=scene.name(figure), spell=term(way.spell.name))
    if way.action and not (scene.keeps_turns or scene.state.turn == figure.seat):
        # Taking the turn may call it off with the card unseen, and Undo and Cancel show this.
        label = CAST_UNNAMED(who=scene.name(figure))
    offer = card_offer(scene, figure, f"cast:{name}", label, way.spell.power, barred, personal=True)
    return offer if barred or way.squares is None else replace(offer, squares=way.squares)


@rule.on(hooks.actions.HAND_ACTIONS)
def offer_spells(scene: Scene, figure: Figure) -> Iterator[Offer]:
    busy = objection(scene, figure, "magic") if figure.hand else None
    for id in figure.hand or ():
        for name, way in ways(scene, figure, id).items():
            yield _offer(scene, figure, name, way, busy if way.action else None)


@rule.on(hooks.actions.HAND_ASIDES)
def offer_out_of_turn(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """The Magic menu is the active figure's, so these need a place of their own."""
    for id in figure.hand or () if scene.state.turn != figure.seat else ():
        for name, way in ways(scene, figure, id).items():
            if not way.action:
                spell = way.spell
                label = CARD_AND_WAY(spell=term(spell.name), way=way.note or "")
                look = Look(label, spell.element, "cards", term(spell.text))
                offer = _offer(scene, figure, name, way, None)
                yield replace(offer, subject=hooks.aside(figure.seat), look=look)


@rule.on(hooks.verb("cast"))
async def cast(referee: Referee, command: Command) -> None:
    """The spell resolves before a caster who has paid its last MP is eliminated (11.7)."""
    name = command.verb.partition(":")[2]
    id = name.partition(":")[0]
    figure = referee.state.figures.get(command.subject) or next(
        each
        for each in referee.of_seat(command.subject.removeprefix(hooks.aside("")))
        if id in (each.hand or ()) and name in ways(referee, each, id)
    )
    way = ways(referee, figure, id)[name]
    if way.action:
        begin_action(referee, figure, "magic")
    spent = way.spell.single_use
    if id in OWN_SPELLS[figure]:
        CASTS_LEFT.discard(figure, id)
        spent = id not in CASTS_LEFT[figure]
    casting = Casting(figure, id, way.spell, command.square, spent)
    await (way.procedure or resolve)(referee, casting)
    await harm.check_dials(referee, figure)


def announce(referee: Referee, figure: Figure, spell: Spell) -> None:
    """Show the card (11.2), and pay for it (11.3)."""
    who = referee.name(figure)
    if figure.mp is not None:
        figure.mp -= spell.cost
    message = CASTS(who=who, spell=term(spell.name), n=spell.cost, text=term(spell.text))
    referee.tell(figure, message, "11.2", "magic")
    if spell.lp:
        figure.lp -= spell.lp
        referee.tell(figure, BLEEDS(who=who, n=spell.lp), "11.3", "wound")


async def resolve(referee: Referee, casting: Casting) -> None:
    figure, id = casting.caster, casting.id
    announce(referee, figure, casting.spell)
    was_held = id in (figure.hand or ())
    await referee.rules.react(hooks.magic.ANNOUNCED, referee, casting)
    spell, works = casting.spell, figure.on_board and not casting.countered
    lasts = works and (spell.rounds or spell.power.summons)
    if lasts and was_held and id not in (figure.hand or ()):
        # A special rule has taken the card, which would have to stay on the table.
        return
    if lasts and figure.hand:
        figure.hand.remove(id)
        lay_down(referee, Lasting(id, figure.id, spell.rounds))
        if casting.spent:
            SPENT.add(figure, id)
    elif casting.spent:
        decks.discard(referee, figure, id)
    if works:
        held_up = id if lasts else ""
        cause = EffectContext(
            None, "11.2", figure.seat, figure, casting.square, held_up, spell.name
        )
        printed = referee.content.spells[id].cost
        await play(referee, spell.power, cause, "spell", spell.element, cost=printed)
