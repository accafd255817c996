"""Equilibrium cards (S33.3), which do more the more MP their holder has."""

from collections.abc import Awaitable, Callable, Iterator

from msgspec.structs import replace

from tqt.dungeon.model.cards import Power, Spell
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure, Lasting
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.rounds import reflexes
from tqt.dungeon.rules.basic.setup import draft
from tqt.dungeon.rules.basic.spells import casting, dealing, decks, magic, powers
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.adventure import ExtraDeck
from tqt.dungeon.rules.hooks.magic import Casting, Held, Way
from tqt.dungeon.rules.hooks.sheets import Badge, Reflex
from tqt.dungeon.rules.lines_of_fire import sees
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.events import Event
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("equilibrium", _("Equilibrium"), "S33.3")

SKILL, COUNTER = "equilibrium", "counter_spell"

NEEDS_MP = {"dispel": 1, COUNTER: 3, "wildcard": 5, "fade": 6, "anti_magic": 7}
DEAR_AT = {"dispel": 1, COUNTER: 3}
"""With no more MP than this, the effect costs 1."""
FACES = {
    "dispel": (_("Dispel"), _("Ends one lasting spell that is in sight.")),
    COUNTER: (_("Counter-spell"), _("The Warlock's spell comes to nothing.")),
    "wildcard": (_("Wildcard"), _("It pays for the next spell.")),
    "fade": (_("Fade"), _("A specter in sight within 5 squares is gone.")),
    "anti_magic": (_("Anti-magic"), _("An enemy in sight loses a random spell for good.")),
}
POWERS = {
    "fade": Power((), "enemy", 5, only="specter"),
    "anti_magic": Power((), "enemy"),
}

PLAYED = Tally("equilibrium_played")
"""It has played one in the turn that is under way."""

ONE_A_TURN = phrase("badge.equilibrium", _("Has played this turn's Equilibrium card"))
TOO_FEW = phrase("equilibrium.too-few", _("That needs %(n)s MP on the dial."))
WILDCARD = phrase("way.wildcard", _("Wildcard: an Equilibrium card pays for it."))
NO_SPELL = phrase("dispel.none", _("No lasting spell is in sight."))
NO_CASTER = phrase("anti-magic.none", _("No enemy with magic is in sight."))
WHICH = phrase("dispel.which", _("Which spell ends?"))
FROM_THE_DARK = phrase("dispel.unknown", _("A spell cast from the dark"))
ASK = phrase("counter.ask", _("%(spell)s! Does %(who)s counter it, if holding Equilibrium?"))
NO_CARD = phrase("counter.no-card", _("%(who)s holds no Equilibrium card to counter with."))
STRIPPED = phrase("anti-magic.lost", _("%(who)s loses a spell for the rest of the adventure."))
STRIPPED_OF = phrase("anti-magic.which", _("It was %(spell)s."))
NOTHING_TO_LOSE = phrase("anti-magic.nothing", _("%(who)s has no spell to lose."))
DEAL = phrase("deal.equilibrium", _("Deal an Equilibrium card"))
ONE = phrase("one.equilibrium", _("an Equilibrium card"))


@rule.on(hooks.adventure.EXTRA_DECKS)
def shuffled_in(scene: Scene, figure: Figure) -> Iterator[ExtraDeck]:
    if SKILL in KNOWN[figure]:
        yield ExtraDeck("equilibrium", drafted=True)


def _face(figure: Figure, card: Spell, effect: str) -> Spell:
    """The card as it is played for one of its effects."""
    name, text = FACES[effect]
    cost = int(figure.mp == DEAR_AT.get(effect))
    return replace(card, name=name, text=text, cost=cost, power=POWERS.get(effect, Power(())))


def _objection(scene: Scene, figure: Figure, effect: str) -> Reason | None:
    # With miniatures, any other effect begins the holder's own turn.
    same_turn = not scene.miniatures or effect == COUNTER or scene.state.turn == figure.seat
    if PLAYED[figure] and same_turn:
        return Reason(ONE_A_TURN(), "S33.3·B")
    if (figure.mp or 0) < NEEDS_MP[effect]:
        return Reason(TOO_FEW(n=NEEDS_MP[effect]), "S33.3·A")
    return None


def _play(referee: Referee, figure: Figure, effect: str) -> None:
    """The cards are all alike, so nobody is asked which."""
    id = decks.held(referee, figure, "equilibrium")[0]
    casting.announce(referee, figure, _face(figure, referee.content.spells[id], effect))
    decks.discard(referee, figure, id)
    PLAYED[figure] = 1


@rule.on(hooks.magic.WAYS_TO_CAST)
def offer(scene: Scene, card: Held) -> Iterator[Way]:
    figure, spell = card.figure, card.spell
    if not (cards := decks.held(scene, figure, "equilibrium")):
        return
    if (spell.cost or spell.lp) and not _objection(scene, figure, "wildcard"):
        yield Way("wildcard", replace(spell, cost=0, lp=0), WILDCARD(), _wildcard)
    if card.id != cards[0]:
        return

    def aimed(
        effect: str,
        procedure: Callable[[Referee, Casting], Awaitable[None]],
        squares: list[Square] | None = None,
        lack: Reason | None = None,
    ) -> Way:
        barred = _objection(scene, figure, effect) or powers.blindness(scene, figure)
        barred = barred or (None if squares else lack)
        face = _face(figure, spell, effect)
        return Way(effect, face, None, procedure, barred=barred, squares=squares)

    lying = {at for each in scene.state.spells for at in _in_sight(scene, figure, each)}
    yield aimed("dispel", _dispel, sorted(lying), Reason(NO_SPELL(), "S33.3·A"))
    yield aimed("fade", _fade)
    enemies = powers.targets(scene, figure, POWERS["anti_magic"])
    casters = [f for f in scene.monsters() if scene.sheet(f).magic or _intrinsic(scene, f)]
    squares = [at for caster in casters for at in scene.squares(caster) if at in enemies]
    yield aimed("anti_magic", _anti_magic, squares, Reason(NO_CASTER(), "S33.3·A"))


async def _wildcard(referee: Referee, cast: Casting) -> None:
    _play(referee, cast.caster, "wildcard")
    await casting.resolve(referee, cast)


def _in_sight(scene: Scene, figure: Figure, spell: Lasting) -> list[Square]:
    """Where a spell can be seen at work: on its bearers, its elemental or its prop."""
    squares = [spell.square] if spell.square else []
    for other in scene.on_board():
        if other.id == spell.elemental or any(c.spell == spell.spell for c in other.conditions):
            squares += scene.squares(other)
    if spell.prop and not spell.square:
        # With no map a prop has no square, so it is dispelled by way of its caster.
        squares.append(scene.state.figures[spell.caster].square)
    if scene.miniatures:
        return list(filter(scene.is_revealed, squares))
    return [square for square in squares if sees(scene, figure.square, square, secrets=False)]


async def _dispel(referee: Referee, cast: Casting) -> None:
    figure, state = cast.caster, referee.state
    _play(referee, figure, "dispel")

    def options() -> Iterator[Option]:
        for place, each in enumerate(state.spells):
            if cast.square in _in_sight(referee, figure, each):
                known = referee.is_seen(state.figures[each.caster])
                name = term(referee.content.spells[each.spell].name) if known else FROM_THE_DARK()
                yield Option(str(place), name)

    if choice := await referee.choose("dispel", figure.seat, WHICH(), options, "S33.3·A"):
        magic.end_spell(referee, state.spells[int(choice.id)])


def _target(scene: Scene, cast: Casting) -> Figure:
    return next(each for each in scene.monsters() if cast.square in scene.squares(each))


async def _fade(referee: Referee, cast: Casting) -> None:
    _play(referee, cast.caster, "fade")
    target = _target(referee, cast)
    target.slayer = cast.caster.seat
    await harm.eliminate(referee, target)


def _intrinsic(scene: Scene, figure: Figure) -> list[str]:
    """The powers on an antagonist's own sheet."""
    own = scene.sheet(figure).abilities if figure.rank == "antagonist" else ()
    return [id for id in powers.usable(scene, figure) if id in own]


async def _anti_magic(referee: Referee, cast: Casting) -> None:
    _play(referee, cast.caster, "anti_magic")
    target, content = _target(referee, cast), referee.content
    draft.fill_hand(referee, target)
    hand, own, who = target.hand or [], _intrinsic(referee, target), referee.name(target)
    if not (hand or own):
        referee.tell(target, NOTHING_TO_LOSE(who=who), "S33.3·A")
        return
    place = referee.context.chance.below(len(hand) + len(own))
    if place < len(hand):
        # It goes to no deck, so no other monster can draw it.
        name = content.spells[hand.pop(place)].name
    else:
        powers.LOST.add(target, id := own[place - len(hand)])
        name = content.abilities[id].name
    referee.tell(target, STRIPPED(who=who), "S33.3·A", "magic")
    referee.log(STRIPPED_OF(spell=term(name)), "S33.3·A", public=False)


@rule.on(hooks.sheets.REFLEXES)
def reflex(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    if SKILL in KNOWN[figure]:
        yield Reflex(COUNTER, term(FACES[COUNTER][0]))


def _might_counter(scene: Scene, figure: Figure) -> bool:
    """As far as the EW can tell, since a question that came only to a holder would tell more."""
    cards = figure.hand
    if scene.content.readings.open_hands:
        cards = decks.held(scene, figure, "equilibrium")
    ready = SKILL in KNOWN[figure] and figure.on_board and cards
    return bool(ready) and not (_objection(scene, figure, COUNTER) or casting.unable(scene, figure))


@rule.on(hooks.magic.ANNOUNCED)
async def counter(referee: Referee, cast: Casting) -> None:
    if cast.caster.seat != MASTER or not referee.is_seen(cast.caster):
        return
    for figure in referee.adventurers():
        who = referee.name(figure)
        question = ASK(spell=term(cast.spell.name), who=who)
        if not _might_counter(referee, figure):
            continue
        wanted = await reflexes.wanted(referee, figure, COUNTER, question, "S33.3·A", personal=True)
        # An override during the question may have changed the dial.
        if not (wanted and _might_counter(referee, figure)):
            continue
        if decks.held(referee, figure, "equilibrium"):
            _play(referee, figure, COUNTER)
            referee.rules.notify(hooks.actions.REACTED, referee, Intent(figure, "magic"))
            cast.countered = True
            return
        referee.context.events.append(Event(NO_CARD(who=who), "S33.3·A", audience=(figure.seat,)))


@rule.on(hooks.turns.TURN_BEGINS)
@rule.on(hooks.turns.TURN_ENDS)
async def next_turn(referee: Referee, figure: Figure) -> None:
    """Not a monster's, since one that arrives in the EW's turn begins a turn of its own."""
    if figure.is_adventurer:
        await new_round(referee, referee.state.round)


@rule.on(hooks.turns.ROUND_BEGINS)
async def new_round(referee: Referee, _round: int) -> None:
    for figure in referee.adventurers():
        PLAYED.pop(figure)


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if PLAYED[figure]:
        yield Badge("cards", ONE_A_TURN(), lifts=PLAYED.name)


@rule.on(hooks.actions.TOOLS)
def offer_deal(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if SKILL in KNOWN[figure]:
        yield from dealing.tool(scene, figure, "deal_equilibrium", DEAL(), by_element=False)


@rule.on(hooks.verb("deal_equilibrium"))
async def by_ruling(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    dealing.deal(referee, figure, "equilibrium", dealing.ANY, ONE(), "19.1")
