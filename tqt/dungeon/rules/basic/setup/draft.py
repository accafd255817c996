"""Dealing spells: the adventurers' blind draft (3.6), and the monsters' Chaos cards (13.6)."""

from collections.abc import Container, Iterator

from tqt.dungeon.model.cards import Deck
from tqt.dungeon.model.changes import OWN_SPELLS
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.exploring.placing import look_around
from tqt.dungeon.rules.basic.spells import decks
from tqt.dungeon.rules.basic.spells.decks import ELEMENTS
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Option
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import ngettext, phrase, term

rule = Rule("draft", _("Magic acquisition rounds"), "3.6")

CARDS_BY_ROUND = (3, 2, 1)
AT_RANDOM = "random"

SPENT = Names("spent_spells", lasts=True)
"""A caster's spells on the board that will not come back to its hand."""


PICK = phrase("pick", _("%(who)s picks an element"))
NOT_YET = phrase("not-yet", _("It is for %(who)s to pick."))
NO_REPEAT = phrase("no-repeat", _("An element can be picked only once, and only if it has cards."))
DEAL = phrase("deal", _("Deal the rest of the spells at random"))
DREW = phrase(
    "drew",
    ngettext(
        "%(who)s draws %(n)s card of %(element)s.", "%(who)s draws %(n)s cards of %(element)s."
    ),
)
WHICH_ELEMENT = phrase(
    "which-element",
    ngettext(
        "%(who)s picks an element and draws %(n)s card, unseen.",
        "%(who)s picks an element and draws %(n)s cards, unseen.",
    ),
)
BEGINS = phrase("begins", _("The adventure begins: %(title)s."))


def picked(scene: Scene, figure: Figure) -> list[str]:
    return [element for seat, element in scene.state.picks if seat == figure.id]


def _carried_hand(scene: Scene, figure: Figure) -> tuple[str, ...] | None:
    recruit = scene.recruits.get(figure.id)
    return recruit.carryover.hand if recruit else None


def takes_part(scene: Scene, figure: Figure) -> bool:
    return bool(scene.sheet(figure).magic) and _carried_hand(scene, figure) is None


def keep_hand(referee: Referee, figure: Figure) -> None:
    """A hand from the adventure before comes out of the decks, in place of a draw (17.8)."""
    if (hand := _carried_hand(referee, figure)) is None:
        return
    figure.hand, spent = [], SPENT.pop(figure)
    kept = (
        each.deck for each in referee.rules.gather(hooks.adventure.EXTRA_DECKS, referee, figure)
    )
    # There is one of each card, so of two who claim it the earlier seat has it.
    free = decks.pile(referee, referee.state.decks, "common", *kept)
    for id in dict.fromkeys(hand):
        if id in free and id not in spent:
            referee.state.decks[referee.content.spells[id].element].remove(id)
            figure.hand.append(id)


def elements_for(scene: Scene, figure: Figure) -> list[str]:
    return _open_elements(scene, figure) if takes_part(scene, figure) else []


def _open_elements(scene: Scene, figure: Figure, without: Container[str] = ()) -> list[str]:
    taken = picked(scene, figure)
    if len(taken) >= min(scene.sheet(figure).magic, len(CARDS_BY_ROUND)):
        return []
    allowed = (each for each in ELEMENTS if each not in taken and each not in without)
    return [element for element in allowed if decks.left(scene, element)]


def picker(scene: Scene) -> Figure | None:
    """Round by round, in seat order (3.6·D)."""
    casters = [figure for figure in scene.adventurers() if elements_for(scene, figure)]
    return min(casters, key=lambda figure: len(picked(scene, figure)), default=None)


def offers(scene: Scene, subject: str) -> Iterator[Offer]:
    figure, current = scene.state.figures.get(subject), picker(scene)
    if not subject:
        yield Offer("deal", "", MASTER, DEAL())
    elif figure and current and takes_part(scene, figure):
        yield Offer(
            "pick",
            figure.id,
            figure.seat,
            PICK(who=scene.name(figure)),
            values=elements_for(scene, figure),
            miss=Reason(NO_REPEAT(), "3.6·B"),
            barred=None if figure is current else Reason(NOT_YET(who=scene.name(current)), "3.6·D"),
            personal=True,
        )


@rule.on(hooks.verb("pick"))
async def pick(referee: Referee, command: Command) -> None:
    _pick(referee, referee.state.figures[command.subject], str(command.value))
    await continue_draft(referee)


@rule.on(hooks.verb("deal"))
async def deal(referee: Referee, command: Command) -> None:
    await continue_draft(referee, at_random=True)


async def continue_draft(referee: Referee, *, at_random: bool = False) -> None:
    """Make the picks that need no asking. After the last, the adventure begins (3.7)."""
    state = referee.state
    while figure := picker(referee):
        elements = elements_for(referee, figure)
        if len(elements) > 1 and not at_random:
            return
        _pick(referee, figure, referee.context.chance.pick(elements))
    state.phase, state.prologue = "playing", referee.has_map
    referee.log(BEGINS(title=term(referee.adventure.title)), "3.7", "story")
    for figure in referee.adventurers():
        referee.rules.notify(hooks.adventure.ADVENTURER_ENTERS, referee, figure)
    await look_around(referee, *referee.adventurers())
    await referee.rules.react(hooks.adventure.ADVENTURE_BEGINS, referee, None)


async def draft_alone(referee: Referee, figure: Figure) -> None:
    """One who missed the draft makes the same blind picks, from the cards that are left."""
    if takes_part(referee, figure):
        await _ask_for_picks(referee, figure)


async def draft_again(referee: Referee, figure: Figure, without: Container[str]) -> None:
    """What was dealt outside the draft stays in the hand."""
    drafted, state = _drafted_decks(referee, figure), referee.state
    for id in list(figure.hand or ()):
        spell = referee.content.spells[id]
        if spell.deck in drafted and spell.element in ELEMENTS and id not in OWN_SPELLS[figure]:
            decks.discard(referee, figure, id)
    figure.hand = figure.hand or []
    state.picks = [(seat, element) for seat, element in state.picks if seat != figure.id]
    await _ask_for_picks(referee, figure, without)


async def _ask_for_picks(referee: Referee, figure: Figure, without: Container[str] = ()) -> None:
    def options() -> list[Option]:
        elements = _open_elements(referee, figure, without) if figure.on_board else []
        picks = [Option(element, ELEMENTS[element]()) for element in elements]
        return [*picks, Option(AT_RANDOM, DEAL())] if len(picks) > 1 else picks

    while options():
        cards = CARDS_BY_ROUND[len(picked(referee, figure))]
        text = WHICH_ELEMENT(who=referee.name(figure), n=cards)
        choice = await referee.context.choose(
            "late-pick", figure.seat, text, options, "3.6", personal=True
        )
        if choice and choice.id == AT_RANDOM:
            _pick_the_rest(referee, figure, without)
        elif choice:
            _pick(referee, figure, choice.id)


def pick_at_random(referee: Referee, figure: Figure) -> None:
    if takes_part(referee, figure):
        _pick_the_rest(referee, figure)


def _pick_the_rest(referee: Referee, figure: Figure, without: Container[str] = ()) -> None:
    while elements := _open_elements(referee, figure, without):
        _pick(referee, figure, referee.context.chance.pick(elements))


def _drafted_decks(scene: Scene, figure: Figure) -> list[Deck]:
    extra = scene.rules.gather(hooks.adventure.EXTRA_DECKS, scene, figure)
    return ["common", *(each.deck for each in extra if each.drafted)]


def _pick(referee: Referee, figure: Figure, element: str) -> None:
    cards = decks.pile(referee, [element], *_drafted_decks(referee, figure))
    count = min(CARDS_BY_ROUND[len(picked(referee, figure))], decks.left(referee, element))
    drawn = len(decks.draw(referee, figure, cards, count))
    referee.state.picks.append((figure.id, element))
    referee.log(DREW(who=referee.name(figure), n=drawn, element=ELEMENTS[element]()), "3.6·B")


@rule.on(hooks.turns.TURN_BEGINS)
async def first_hand(referee: Referee, figure: Figure) -> None:
    """A monster draws when it can first be activated."""
    fill_hand(referee, figure)


def fill_hand(referee: Referee, figure: Figure) -> None:
    if figure.hand is not None or not (cards := referee.sheet(figure).magic):
        return
    if figure.is_adventurer:
        pick_at_random(referee, figure)
    else:
        decks.draw(referee, figure, decks.pile(referee, ["chaos"], "common"), cards)
        referee.rules.notify(hooks.adventure.CHAOS_DEALT, referee, figure)
