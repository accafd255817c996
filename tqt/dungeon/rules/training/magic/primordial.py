"""Primordial Spells: getting them (S33.2), casting out of turn (S33.4) and reinforcing (S33.6)."""

from collections.abc import Iterator

from msgspec.structs import replace

from tqt.dungeon.model.cards import Power, Spell
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.primer import Facts
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.setup import draft
from tqt.dungeon.rules.basic.spells import casting, dealing, decks
from tqt.dungeon.rules.hooks.actions import Intent
from tqt.dungeon.rules.hooks.adventure import ExtraDeck
from tqt.dungeon.rules.hooks.magic import Casting, Held, Way
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.magic import springs_forth
from tqt.dungeon.rules.training.magic.springs_forth import ONE
from tqt.dungeon.rules.training.skills import KNOWN
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule(
    "primordial", _("Primordial Spells"), "S33.2", handlers=list(springs_forth.rule.handlers)
)

MOST_EXCHANGES = 2
ROUNDS_PER_MP = 2

EXCHANGES = Tally("primordial_exchanges")
"""Those made, or given up by starting to play."""
SUDDEN = Tally("primordial_sudden")
"""It has cast out of turn in this round."""

EXCHANGE = phrase("way.exchange", _("Exchange it for a Primordial spell of its element."))
EXCHANGING = phrase("primordial.exchange", _("%(who)s exchanges a spell"))
EXCHANGED = phrase("primordial.exchanged", _("%(who)s exchanges a spell for a Primordial one."))
NONE_LEFT = phrase("primordial.none-left", _("No Primordial spell of that element is left."))
MAY_EXCHANGE = phrase(
    "badge.exchanges",
    ngettext(
        "May exchange %(n)s spell for a Primordial one, until their first action",
        "May exchange %(n)s spells for Primordial ones, until their first action",
    ),
)
NOW = phrase("way.sudden", _("Cast it now, out of turn."))
INTERRUPTS = phrase("primordial.sudden", _("%(who)s casts out of turn."))
ONCE_A_ROUND = phrase("badge.sudden", _("Has cast out of turn, and cannot again this round"))
REINFORCE = phrase("reinforce", _("Does %(who)s reinforce %(spell)s? MP left: %(mp)s."))
STRONGER = phrase("reinforce.stronger", _("1 stronger, for 1 MP"))
LONGER = phrase("reinforce.longer", _("2 rounds longer, for 1 MP"))
ENOUGH = phrase("reinforce.enough", _("Let it go as it is"))
LAST_MP = phrase("reinforce.last", _("It takes your last point, which can eliminate you."))
REINFORCED = phrase("reinforced", _("%(who)s reinforces it: %(how)s."))
DEAL = phrase("deal.primordial", _("Deal a Primordial spell"))


@rule.on(hooks.adventure.EXTRA_DECKS)
def kept(scene: Scene, figure: Figure) -> Iterator[ExtraDeck]:
    yield ExtraDeck("primordial")


def _exchanges_left(scene: Scene, figure: Figure) -> int:
    drafted = "primordial_1" in KNOWN[figure] and draft.picked(scene, figure)
    return MOST_EXCHANGES - EXCHANGES[figure] if drafted else 0


@rule.on(hooks.magic.WAYS_TO_CAST)
def offer_exchange(scene: Scene, card: Held) -> Iterator[Way]:
    """Not a question, which the EW's screen would show along with the hand (3.6·F)."""
    if card.spell.deck == "common" and _exchanges_left(scene, card.figure):
        some = decks.pile(scene, [card.spell.element], "primordial")
        yield Way(
            "exchange",
            replace(card.spell, cost=0, power=Power(())),
            EXCHANGE(),
            _exchange,
            action=False,
            barred=None if some else Reason(NONE_LEFT(), "S33.2"),
            label=EXCHANGING(who=scene.name(card.figure)),
        )


async def _exchange(referee: Referee, given: Casting) -> None:
    figure = given.caster
    EXCHANGES[figure] += 1
    decks.discard(referee, figure, given.id)
    decks.draw(referee, figure, decks.pile(referee, [given.spell.element], "primordial"))
    referee.tell(figure, EXCHANGED(who=referee.name(figure)), "S33.2", "magic")


def _settle_on_hand(figure: Figure) -> None:
    if figure.is_adventurer and figure.hand is not None:
        EXCHANGES[figure] = MOST_EXCHANGES


@rule.on(hooks.actions.ACTED)
def first_action(referee: Referee, intent: Intent) -> None:
    _settle_on_hand(intent.figure)


@rule.on(hooks.turns.TURN_ENDS)
async def first_turn(referee: Referee, figure: Figure) -> None:
    _settle_on_hand(figure)


@rule.on(hooks.magic.WAYS_TO_CAST)
def offer_out_of_turn(scene: Scene, card: Held) -> Iterator[Way]:
    figure = card.figure
    waiting = scene.state.turn != figure.seat and not SUDDEN[figure]
    if waiting and card.spell.deck == "primordial" and "primordial_2" in KNOWN[figure]:
        barred = casting.unable(scene, figure)
        yield Way("now", card.spell, NOW(), _out_of_turn, action=False, barred=barred)


async def _out_of_turn(referee: Referee, cast: Casting) -> None:
    SUDDEN[cast.caster] = 1
    referee.rules.notify(hooks.actions.REACTED, referee, Intent(cast.caster, "magic"))
    _settle_on_hand(cast.caster)
    referee.tell(cast.caster, INTERRUPTS(who=referee.name(cast.caster)), "S33.4", "magic")
    await casting.resolve(referee, cast)


@rule.on(hooks.turns.ROUND_BEGINS)
async def new_round(referee: Referee, _round: int) -> None:
    for figure in referee.state.figures.values():
        SUDDEN.pop(figure)


@rule.on(hooks.sheets.BADGES)
def badges(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if left := _exchanges_left(scene, figure):
        yield Badge("cards", MAY_EXCHANGE(n=left), good=True)
    if SUDDEN[figure]:
        yield Badge("magic", ONCE_A_ROUND(), lifts=SUDDEN.name)


def _stronger(spell: Spell) -> Spell | None:
    """With the first of its effects that has a number raised by 1."""
    changed = list(spell.power.effects)
    for place, effect in enumerate(changed):
        if field := effect.strength:
            changed[place] = replace(effect, **{field: getattr(effect, field) + 1})
            return replace(spell, power=replace(spell.power, effects=tuple(changed)))
    return None


@rule.on(hooks.magic.ANNOUNCED)
async def reinforce(referee: Referee, cast: Casting) -> None:
    figure, who = cast.caster, referee.name(cast.caster)
    if cast.spell.deck != "primordial" or "primordial_3" not in KNOWN[figure]:
        return

    def options() -> Iterator[Option]:
        if figure.on_board and (figure.mp or 0) > 0:
            warning = LAST_MP() if figure.mp == 1 else None
            if _stronger(cast.spell):
                yield Option("stronger", STRONGER(), warning)
            if cast.spell.rounds:
                yield Option("longer", LONGER(), warning)
        yield Option("enough", ENOUGH())

    while True:
        text = REINFORCE(who=who, spell=term(cast.spell.name), mp=figure.mp or 0)
        choice = await referee.choose("reinforce", figure.seat, text, options, "S33.6")
        if not choice or choice.id == "enough":
            return
        figure.mp = (figure.mp or 0) - 1
        stronger = _stronger(cast.spell) if choice.id == "stronger" else None
        cast.spell = stronger or replace(cast.spell, rounds=cast.spell.rounds + ROUNDS_PER_MP)
        referee.tell(figure, REINFORCED(who=who, how=choice.label), "S33.6", "magic")


@rule.on(hooks.actions.TOOLS)
def offer_deal(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if "primordial_1" in KNOWN[figure] or springs_forth.SKILL in KNOWN[figure]:
        yield from dealing.tool(scene, figure, "deal_primordial", DEAL())


@rule.on(hooks.verb("deal_primordial"))
async def by_ruling(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    dealing.deal(referee, figure, "primordial", str(command.value), ONE(), "19.1")


@rule.on(hooks.bots.BRIEFING)
def brief_bots(facts: Facts, _nothing: None) -> None:
    facts.answers["reinforce"] = "enough"
