"""Holding and playing Heroic cards (H26, S32.6) and Ill-Fated cards (H29).

Other rules deal them. Heroic cards lie face up, and the EW's are secret.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tqt.dungeon.model.cards import CROWN, KITE, OVAL, SKULL, FateCard, unretired
from tqt.dungeon.model.figures.sides import is_neutral
from tqt.dungeon.model.marks import Bearer, Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.rounds import interlude, reflexes
from tqt.dungeon.rules.basic.spells import powers
from tqt.dungeon.rules.hooks.dice import Throw
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.sheets import Badge, Reflex
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Reason
from tqt.engine.events import Event
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, ngettext, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("fate", _("Heroic and Ill-Fated cards"), "H26")

HEROIC, ILL_FATED = Names("heroic_cards", lasts=True), Names("ill_fated_cards", lasts=True)
IN_TURN, OUT_OF_TURN = Tally("cards_in_turn"), Tally("cards_out_of_turn")
"""Cards played in this round."""
QUIET = Tally("ill_fated_quiet")
REFLEX = "heroic_cards"

DRAWS = phrase("fate.draws", _("%(who)s draws a Heroic card: %(card)s. %(text)s"))
DRAWS_ILL = phrase("fate.draws-ill", _("The Warlock draws an Ill-Fated card."))
IT_IS = phrase("fate.it-is", _("It is %(card)s. %(text)s"))
PLAY = phrase("fate.play", _("%(who)s plays %(card)s"))
PLAYS = phrase("fate.plays", _("%(who)s plays %(card)s. %(text)s"))
BOOSTS = phrase("fate.boosts", _("%(who)s plays %(card)s on the roll"))
ON_THE_ROLL = phrase("fate.on-the-roll", _("Does %(who)s play a card on this roll?"))
NO_CARD = phrase("fate.no-card", _("No"))
AFTER_A_ROLL = phrase("fate.after-a-roll", _("That card is offered after a roll."))
ENOUGH = phrase("fate.enough", _("%(who)s may play no more cards in this turn."))
BEYOND = phrase("fate.beyond", _("%(text)s By the turn shown here, it is a card too many."))
NOBODY = phrase("fate.nobody", _("There is nobody in view to play it on."))
EXPIRES = phrase("fate.expires", _("The moment passes, and %(who)s loses %(card)s."))
HOARDED = phrase("fate.hoarded", _("%(who)s has kept %(card)s too long."))
HOLDS = phrase("badge.heroic", _("Heroic card, kept until played: %(card)s. %(text)s"))
HOLDS_BRIEFLY = phrase(
    "badge.heroic-due",
    ngettext(
        "Heroic card, to be played before %(n)s turn of its own ends: %(card)s. %(text)s",
        "Heroic card, to be played before %(n)s turns of its own end: %(card)s. %(text)s",
    ),
)
HOLDS_AT_A_PRICE = phrase(
    "badge.heroic-late",
    ngettext(
        "Heroic card: %(card)s. %(text)s Unplayed after %(n)s turn, the Warlock draws a card",
        "Heroic card: %(card)s. %(text)s Unplayed after %(n)s turns, the Warlock draws a card",
    ),
)
STILL_TO_PLAY = phrase("fate.lingers", _("%(card)s can still be played. Or end the turn."))
ON_ROLLS = phrase("fate.reflex", _("Heroic cards on a roll"))
HUSH = phrase("fate.hush", _("Stop offering cards after rolls"))
UNHUSH = phrase("fate.unhush", _("Offer cards after rolls again"))


class Held(NamedTuple):
    card: str
    turns: int = 0
    """How many of its holder's turns may end before it is overdue, or 0 for any number."""
    kept: bool = False
    """Overdue, it stays, and the EW draws a card."""

    def __str__(self) -> str:
        return f"{self.card} {self.turns} {self.kept:d}"


def held(figure: Figure) -> list[Held]:
    words = (entry.split() for entry in HEROIC[figure])
    return [Held(card, int(turns), kept == "1") for card, turns, kept in words]


def _deck(scene: Scene, deck: str) -> list[str]:
    holders = (f for f in scene.state.figures.values() if f.status in ("on_board", "excused"))
    out = {each.card for figure in holders for each in held(figure)}
    out.update(ILL_FATED[scene.state])
    cards = unretired(scene.content.fates).items()
    return [id for id, card in cards if card.deck == deck and card.copies and id not in out]


def _words(card: FateCard) -> dict[str, Message]:
    return {"card": term(card.name), "text": term(card.text)}


def _turn(scene: Scene) -> str:
    """A guard's interruption is still part of the EW's turn (H12.9)."""
    return MASTER if interlude.is_on(scene.state) else scene.state.turn


def draw_heroic(
    referee: Referee,
    figure: Figure,
    section: str,
    *,
    hurried: bool,
    kept: bool = False,
    acting: bool = False,
) -> None:
    """One that is `hurried` is for this turn or its holder's next.

    A holder who is `acting` is taking this round's turn, though the app may show another's.
    """
    if deck := _deck(referee, "heroic"):
        id = referee.context.chance.pick(deck)
        turns = 1 + (acting or _turn(referee) == figure.seat) if hurried else 0
        HEROIC.add(figure, str(Held(id, turns, kept)))
        words = _words(referee.content.fates[id])
        referee.log(DRAWS(who=referee.name(figure), **words), section, "magic")


def draw_ill_fated(referee: Referee, section: str) -> None:
    if deck := _deck(referee, "ill_fated"):
        id = referee.context.chance.pick(deck)
        ILL_FATED.add(referee.state, id)
        referee.log(DRAWS_ILL(), section, "magic")
        referee.log(IT_IS(**_words(referee.content.fates[id])), tone="magic", public=False)


def _bearer(scene: Scene, seat: str) -> Bearer:
    return scene.state if seat == MASTER else scene.state.figures[seat]


def _hand(scene: Scene, seat: str) -> list[str]:
    if seat == MASTER:
        # One brought from the adventure before may have left the compendium since.
        return [id for id in ILL_FATED[scene.state] if id in scene.content.fates]
    figure = scene.state.figures[seat]
    return [each.card for each in held(figure)] if figure.on_board and not figure.helpless else []


def _may_play(scene: Scene, seat: str) -> bool:
    """Two in an adventurer's turn and one in the EW's; for the EW, one and one (S32.6·C, H29·A)."""
    bearer, turn = _bearer(scene, seat), _turn(scene)
    if turn == seat:
        return IN_TURN[bearer] < (1 if seat == MASTER else 2)
    return MASTER in (seat, turn) and not OUT_OF_TURN[bearer]


def _spend(referee: Referee, seat: str, id: str) -> FateCard:
    bearer = _bearer(referee, seat)
    (IN_TURN if _turn(referee) == seat else OUT_OF_TURN)[bearer] += 1
    if isinstance(bearer, Figure):
        HEROIC[bearer] = [str(each) for each in held(bearer) if each.card != id]
    else:
        ILL_FATED.discard(bearer, id)
    return referee.content.fates[id]


def _section(seat: str) -> str:
    return "H29" if seat == MASTER else "S32.6"


@rule.on(hooks.turns.ROUND_BEGINS)
async def new_round(referee: Referee, _round: int) -> None:
    bearers: list[Bearer] = [referee.state, *referee.adventurers()]
    for bearer in bearers:
        IN_TURN.pop(bearer)
        OUT_OF_TURN.pop(bearer)


@rule.on(hooks.turns.TURN_ENDS)
async def run_out(referee: Referee, figure: Figure) -> None:
    cards = held(figure)
    HEROIC[figure] = [
        str(each._replace(turns=max(0, each.turns - 1)))
        for each in cards
        if each.turns != 1 or each.kept
    ]
    for each in (each for each in cards if each.turns == 1):
        names = {"who": referee.name(figure), "card": term(referee.content.fates[each.card].name)}
        if each.kept:
            referee.log(HOARDED(**names), "S32.6")
            draw_ill_fated(referee, "S32.6")
        else:
            referee.log(EXPIRES(**names), "H26.1")


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    for each in held(figure):
        words = _words(scene.content.fates[each.card])
        due = HOLDS_AT_A_PRICE if each.kept else HOLDS_BRIEFLY
        text = due(n=each.turns, **words) if each.turns else HOLDS(**words)
        yield Badge("cards", text, good=True, lifts=HEROIC.name)


@rule.on(hooks.actions.ASIDES)
def offer_cards(scene: Scene, seat: str) -> Iterator[Offer]:
    hand, who, subject = _hand(scene, seat), scene.seat_name(seat), hooks.aside(seat)
    # With miniatures the turn that is shown may not be the one that is being played.
    beyond = not _may_play(scene, seat)
    spent = Reason(ENOUGH(who=who), _section(seat)) if beyond and scene.keeps_turns else None
    for id in hand:
        card = scene.content.fates[id]
        verb, label = f"fate:{id}", PLAY(who=who, card=term(card.name))
        hint = BEYOND(text=term(card.text)) if beyond and not spent else term(card.text)
        look = Look(term(card.name), "cards", "cards", hint)
        if card.power is None:
            not_now = Reason(AFTER_A_ROLL(), _section(seat))
            yield Offer(verb, subject, seat, label, barred=not_now, look=look)
        elif seat == MASTER:
            friendly = card.power.target == "enemy"
            side = (f for f in scene.on_board() if f.friendly == friendly and not is_neutral(f))
            seen = list(filter(scene.is_seen, side))
            barred = spent or (None if seen else Reason(NOBODY(), "H29"))
            squares = [figure.square for figure in seen if not figure.carrier]
            yield Offer(verb, subject, seat, label, squares, barred=barred, look=look)
        else:
            figure = scene.state.figures[seat]
            offer = powers.card_offer(scene, figure, verb, label, card.power, spent)
            yield replace(offer, subject=subject, look=look)
    if hand and seat == MASTER:
        label = UNHUSH() if QUIET[scene.state] else HUSH()
        yield Offer("hush_fate", subject, seat, label, tool=True, look=Look(label, "dice", "cards"))


@rule.on(hooks.turns.REASONS_TO_WAIT)
def second_wind(scene: Scene, figure: Figure) -> Iterator[Message]:
    """Only a Heroic card, which lies face up: waiting for a hidden one would give it away."""
    if held(figure) and figure.done and _turn(scene) == figure.id and _may_play(scene, figure.id):
        for card in (scene.content.fates[each.card] for each in held(figure)):
            if card.power and any(effect.impact().ap > 0 for effect in card.power.effects):
                yield STILL_TO_PLAY(card=term(card.name))


@rule.on(hooks.verb("hush_fate"))
async def hush(referee: Referee, command: Command) -> None:
    QUIET[referee.state] = not QUIET[referee.state]


@rule.on(hooks.verb("fate"))
async def play(referee: Referee, command: Command) -> None:
    seat = command.subject[1:]
    card = _spend(referee, seat, command.verb.partition(":")[2])
    assert card.power
    referee.log(PLAYS(who=referee.seat_name(seat), **_words(card)), _section(seat), "magic")
    if seat == MASTER:
        target = next(f for f in referee.on_board() if f.square == command.square and not f.carrier)
        await carry_out(referee, card.power.effects, EffectContext(target, "H29", card=card.name))
    else:
        figure = referee.state.figures[seat]
        cause = EffectContext(None, "S32.6", seat, figure, command.square, card=card.name)
        await powers.play(referee, card.power, cause)


@rule.on(hooks.sheets.REFLEXES)
def reflex(scene: Scene, figure: Figure) -> Iterator[Reflex]:
    if any(scene.content.fates[each.card].face for each in held(figure)):
        yield Reflex(REFLEX, ON_ROLLS())


def _could_help(thrown: Throw) -> bool:
    if thrown.purpose == "defense":
        return thrown.strike is not None and SKULL in thrown.strike.attack
    return thrown.purpose in ("attack", "shot")


@rule.on(hooks.dice.ROLLED)
async def boost(referee: Referee, thrown: Throw) -> None:
    figure, seat = thrown.figure, thrown.figure.seat
    if figure.controller or not (_could_help(thrown) and referee.is_seen(figure)):
        return
    shield = KITE if figure.friendly else OVAL

    def face_of(card: FateCard) -> str:
        return shield if thrown.purpose == "defense" and card.face != CROWN else card.face

    def options() -> list[Option]:
        quiet = "never" if QUIET[referee.state] else "ask"
        setting = quiet if seat == MASTER else reflexes.setting(figure, REFLEX)
        hand = _hand(referee, seat) if setting != "never" and _may_play(referee, seat) else []
        cards = {id: card for id in hand if (card := referee.content.fates[id]).face}
        choices = [Option(id, term(card.name), face=face_of(card)) for id, card in cards.items()]
        return choices[:1] if setting == "always" else [*choices, Option("no", NO_CARD())]

    who = referee.seat_name(seat)
    while _hand(referee, seat):
        choice = await referee.choose("fate", seat, ON_THE_ROLL(who=who), options, _section(seat))
        if not (choice and choice.face):
            return
        text = BOOSTS(who=who, card=term(_spend(referee, seat, choice.id).name))
        referee.context.events.append(Event(text, _section(seat), "roll", faces=(choice.face,)))
        thrown.faces += (choice.face,)
