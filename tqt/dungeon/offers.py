"""What a viewer may do with each subject: a figure, a seat, a door, a trap or the table."""

from collections.abc import Iterator

from tqt.dungeon.map_editing import map_tools
from tqt.dungeon.model.state import Figure
from tqt.dungeon.odds import hiding
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.book import prepared
from tqt.dungeon.rules.basic.combat import melee
from tqt.dungeon.rules.basic.exploring import (
    exchange,
    traps,
)
from tqt.dungeon.rules.basic.following import option
from tqt.dungeon.rules.basic.improvising import (
    applying,
    bonuses,
    changing_monsters,
    loose_dice,
    notepad,
    talk,
    targets,
)
from tqt.dungeon.rules.basic.miniatures import dials
from tqt.dungeon.rules.basic.rounds import reflexes, turns
from tqt.dungeon.rules.basic.setup import attendance, dice_options, draft, gathering
from tqt.dungeon.rules.basic.spells import magic
from tqt.dungeon.rules.basic.warlock import map_overrides, overrides
from tqt.dungeon.rules.figures import control
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.dungeon.rules.special import overruling
from tqt.dungeon.rules.special.things import doors, object_tools
from tqt.engine.commands import Offer
from tqt.engine.seats import MASTER, Viewer


def for_everything(scene: Scene, viewer: Viewer) -> Iterator[Offer]:
    state = scene.state
    everything = [
        "",
        "cast",
        talk.SUBJECT,
        targets.SUBJECT,
        overruling.SUBJECT,
        prepared.BOOK,
        MASTER,
        *scene.setting.adventurers,
        *state.figures,
        *state.hidden_monsters,
        *prepared.monsters(scene),
    ]
    everything += map(hooks.aside, (MASTER, *state.party))
    subjects = dict.fromkeys([*everything, *state.doors, *scene.board.traps])
    return (offer for each in subjects for offer in for_subject(scene, viewer, each))


def for_subject(scene: Scene, viewer: Viewer, subject: str) -> Iterator[Offer]:
    state, is_seat = scene.state, subject in scene.setting.adventurers
    if subject == talk.SUBJECT and state.phase in ("playing", "ended"):
        yield from loose_dice.offers(scene, viewer)
        if viewer.is_master:
            yield from (talk.offer(), *notepad.offers(scene))
    figure = state.figures.get(subject)
    playing = state.phase == "playing"
    if figure and not viewer.speaks_for(figure.seat) and playing:
        # Only the seats that can act have their offers worked out.
        return
    if playing and figure:
        yield from control.handed_over(scene, viewer, figure.seat, _plays(scene, viewer, figure))
    if playing and subject.startswith("@"):
        seat = subject[1:]
        yield from control.handed_over(scene, viewer, seat, _asides(scene, viewer, seat))
    if playing and figure:
        yield from dials.offers(scene, figure)
    if state.phase == "drafting":
        yield from draft.offers(scene, subject)
    if is_seat:
        yield from gathering.seat_offers(scene, subject)
    if subject == MASTER or subject in state.party:
        yield melee.stance_offer(scene, subject)
    if viewer.is_master:
        yield from _for_the_warlock(scene, subject)


def _plays(scene: Scene, viewer: Viewer, figure: Figure) -> Iterator[Offer]:
    if figure.on_board:
        yield from _actions(scene, figure)
        if magic.may_see_hand(scene, viewer, figure):
            yield from _hand_actions(scene, figure)
    yield from reflexes.reflex_offers(scene, figure)


def _for_the_warlock(scene: Scene, subject: str) -> Iterator[Offer]:
    state, is_seat = scene.state, subject in scene.setting.adventurers
    figure, playing = state.figures.get(subject), state.phase == "playing"
    if is_seat:
        yield from attendance.offers(scene, subject)
    if subject and subject == state.passed:
        yield magic.take_back_offer(scene)
    if not subject:
        yield from gathering.table_offers(scene)
        yield from option.offers(scene)
        yield from dice_options.offers(scene)
    if subject == prepared.BOOK and not scene.has_map:
        yield from scene.rules.gather(hooks.actions.BOOK_TOOLS, scene, None)
    if state.phase in ("gathering", "drafting"):
        return
    if not subject:
        if playing:
            yield from turns.table_offers(scene)
        yield from scene.rules.gather(hooks.actions.TABLE_TOOLS, scene, None)
        yield hiding.offer()
    elif subject == "cast":
        yield overrides.add_offer(scene)
    elif subject == map_tools.SUBJECT:
        yield from map_tools.offers(scene)
    elif subject == targets.SUBJECT and playing:
        yield from applying.offers(scene)
        yield bonuses.offer(scene)
    elif subject == overruling.SUBJECT and playing:
        yield from overruling.offers(scene)
        yield from object_tools.offers(scene)
    elif subject.startswith(prepared.MEMBER):
        yield from changing_monsters.prepared_offers(scene, subject)
    elif subject in state.doors:
        yield map_overrides.door_offer(scene, subject)
        yield from doors.lock_tools(scene, subject)
    elif subject in scene.board.traps:
        yield traps.trap_tool(scene, subject)
    elif (figure := figure or state.hidden_monsters.get(subject)) and figure.status != "concealed":
        yield from overrides.figure_offers(scene, figure)
        yield from scene.rules.gather(hooks.actions.TOOLS, scene, figure)
        if figure.on_board and figure.id in state.figures:
            yield from magic.figure_tools(scene, figure)
            yield from exchange.figure_tools(scene, figure)


@once_per_state
def _actions(scene: Scene, figure: Figure) -> list[Offer]:
    return _priced(scene, figure, scene.rules.gather(hooks.actions.ACTIONS, scene, figure))


@once_per_state
def _hand_actions(scene: Scene, figure: Figure) -> list[Offer]:
    return _priced(scene, figure, scene.rules.gather(hooks.actions.HAND_ACTIONS, scene, figure))


def _priced(scene: Scene, figure: Figure, offers: Iterator[Offer]) -> list[Offer]:
    if not scene.rules.provides(hooks.actions.PRICE_LABEL):
        return list(offers)
    with_price = scene.rules.provider(hooks.actions.PRICE_LABEL)
    return [with_price(scene, figure, offer) for offer in offers]


@once_per_state
def _open_asides(scene: Scene, seat: str) -> list[Offer]:
    return list(scene.rules.gather(hooks.actions.ASIDES, scene, seat))


def _asides(scene: Scene, viewer: Viewer, seat: str) -> Iterator[Offer]:
    if seat in (MASTER, *scene.state.party) and viewer.speaks_for(seat):
        yield from _open_asides(scene, seat)
        for figure in scene.of_seat(seat):
            if magic.may_see_hand(scene, viewer, figure):
                cards = scene.rules.gather(hooks.actions.HAND_ASIDES, scene, figure)
                yield from _priced(scene, figure, cards)
