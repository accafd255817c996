"""Lasting spells, and who may see a hand (3.6·F, 11)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure, Lasting
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.setup.draft import SPENT
from tqt.dungeon.rules.basic.spells import decks
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.events import Event
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER, Viewer
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("magic", _("Magic action"), "11")

ENDS = phrase("spell-ends", _("The spell %(spell)s ends."))
TAKE_OFF = phrase("by-hand.take-off", _("Take this off the board: %(prop)s."))
PASS = phrase("pass-device", _("Pass the device to %(who)s"))
PASSED = phrase("passed-device", _("The Warlock's screen shows the hand of %(who)s."))
TAKE_BACK = phrase("take-back", _("Put the hand away"))
END_SPELL = phrase("end-spell", _("End a spell"))


def may_see_hand(scene: Scene, viewer: Viewer, figure: Figure) -> bool:
    if scene.state.phase == "drafting":
        return False
    if figure.seat in viewer.seats:
        return True
    if not viewer.is_master:
        return False
    passed = scene.state.passed
    shown = passed == figure.id if passed else scene.has_open_hand(figure)
    return shown or scene.content.readings.open_hands


def lasting(scene: Scene, spell: str) -> Lasting | None:
    return next((each for each in scene.state.spells if each.spell == spell), None)


def lay_down(referee: Referee, spell: Lasting) -> None:
    """A page can copy a card, and then the newer of the two takes the place of the older."""
    if older := lasting(referee, spell.spell):
        end_spell(referee, older)
    referee.state.spells.append(spell)


def end_spell(referee: Referee, spell: Lasting) -> None:
    """All that it holds up goes, and its card returns to the hand (11.4)."""
    state = referee.state
    state.spells.remove(spell)
    caster = state.figures[spell.caster]
    if spell.card:
        caster.hand = [*(caster.hand or ()), spell.spell]
    if spell.card and spell.spell in SPENT[caster]:
        SPENT.discard(caster, spell.spell)
        decks.discard(referee, caster, spell.spell)
    referee.tell(caster, ENDS(spell=term(referee.content.spells[spell.spell].name)), "11.4")
    if spell.prop and referee.miniatures:
        prop = term(referee.content.props[spell.prop].name)
        referee.tell(caster, TAKE_OFF(prop=prop), "11.4", "reminder")
    _shed(referee)
    if spell.elemental and state.figures[spell.elemental].on_board:
        elemental = state.figures[spell.elemental]
        if referee.miniatures:
            referee.tell(elemental, TAKE_OFF(prop=referee.name(elemental)), "11.4", "reminder")
        harm.take_off(referee, elemental, "concealed")


def end_spells_of(referee: Referee, caster: Figure) -> None:
    for spell in [each for each in referee.state.spells if each.caster == caster.id]:
        end_spell(referee, spell)


def _shed(referee: Referee) -> None:
    """Drop the conditions that no spell holds up any more."""
    upheld = {"", *(each.spell for each in referee.state.spells)}
    for figure in referee.state.figures.values():
        if figure.conditions:
            figure.conditions = [each for each in figure.conditions if each.spell in upheld]


@rule.on(hooks.turns.TURN_BEGINS)
async def run_down(referee: Referee, figure: Figure) -> None:
    for spell in [each for each in referee.state.spells if each.caster == figure.id]:
        spell.rounds -= not spell.elemental
        if spell.rounds <= 0 and not spell.elemental:
            end_spell(referee, spell)


@rule.on(hooks.turns.SETTLED)
async def dissipate(referee: Referee, _nothing: None) -> None:
    """A spell ends with its caster (11.8), or when nothing is left of it."""
    state = referee.state
    # The EW can end a spell before all of it has taken effect.
    _shed(referee)
    for spell in list(state.spells):
        borne = any(each.spell == spell.spell for f in referee.on_board() for each in f.conditions)
        summoned = spell.elemental and state.figures[spell.elemental].on_board
        caster = state.figures[spell.caster]
        if caster.helpless or not (caster.on_board and (borne or summoned or spell.prop)):
            end_spell(referee, spell)
    for figure in state.figures.values():
        if figure.hand and not (figure.on_board or figure.is_adventurer):
            for id in list(figure.hand):
                decks.discard(referee, figure, id)
            figure.hand = None


def take_back_offer(scene: Scene) -> Offer:
    """Only this brings the EW's secrets back, whatever becomes of the turn or the caster."""
    return Offer("take_back", scene.state.passed, MASTER, TAKE_BACK(), tool=True)


def figure_tools(scene: Scene, figure: Figure) -> Iterator[Offer]:
    state = scene.state
    if (
        state.passed != figure.id
        and figure.is_adventurer
        and figure.hand is not None
        and not scene.content.readings.open_hands
    ):
        yield Offer("pass_device", figure.id, MASTER, PASS(who=scene.name(figure)), tool=True)
    if cast := [each.spell for each in state.spells if each.caster == figure.id]:
        yield Offer("end_spell", figure.id, MASTER, END_SPELL(), values=cast, tool=True)


@rule.on(hooks.verb("pass_device"))
async def pass_device(referee: Referee, command: Command) -> None:
    """Undo cannot unsee a hand, so it does not take this line out of the log either."""
    referee.state.passed = command.subject
    message = PASSED(who=referee.seat_name(command.subject))
    referee.context.events.append(Event(message, "3.6·F", "ruling", indelible=True))


@rule.on(hooks.verb("take_back"))
async def take_back(referee: Referee, command: Command) -> None:
    referee.state.passed = ""


@rule.on(hooks.verb("end_spell"))
async def end_by_ruling(referee: Referee, command: Command) -> None:
    if spell := lasting(referee, str(command.value)):
        end_spell(referee, spell)
