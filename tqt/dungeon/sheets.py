"""A figure as it is shown: its token on the board and its sheet."""

from msgspec import Struct

from tqt.dungeon.basic.melee import attack_dice, defense_dice
from tqt.dungeon.basic.movement import max_move
from tqt.dungeon.basic.overrides import shown_points
from tqt.dungeon.content import Item, Rank
from tqt.dungeon.grid import Square
from tqt.dungeon.hooks import Pool
from tqt.dungeon.scene import Scene
from tqt.dungeon.state import Figure, Status
from tqt.engine.sums import Sum
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

PRONE = phrase("badge.prone", _("Lying down until its next turn: half defense"))
DISARMED = phrase("badge.disarmed", _("Disarmed until no enemy is adjacent"))
BANNED = phrase("badge.banned", _("Not this turn: %(actions)s"))
ACTIONS = {
    "movement": phrase("kind.movement", _("moving")),
    "search": phrase("kind.search", _("searching")),
    "attack": phrase("kind.attack", _("attacking")),
    "projectile": phrase("kind.projectile", _("shooting")),
    "magic": phrase("kind.magic", _("magic")),
    "repair": phrase("kind.repair", _("repairs")),
    "special": phrase("kind.special", _("special actions")),
}


class Badge(Struct, frozen=True):
    icon: str
    text: Message


class Token(Struct, frozen=True, cache_hash=True):
    id: str
    kind: str
    rank: Rank
    name: Message
    number: int
    square: Square
    trail: tuple[Square, ...]
    lp: int
    max_lp: int
    badges: tuple[Badge, ...]
    prone: bool
    unseen: bool
    in_turn: bool
    spent: bool
    """It has nothing left to do this turn."""
    fresh: bool


class Card(Struct, frozen=True):
    name: Message
    text: Message
    item: Item | None = None
    dropped: bool = False


class SheetView(Struct, frozen=True):
    id: str
    kind: str
    rank: Rank
    name: Message
    about: Message
    status: Status
    lp: int
    max_lp: int
    mp: int | None
    max_mp: int
    ap: int
    in_turn: bool
    attack: Sum
    defense: Sum
    move_dice: int
    max_move: int
    magic: int
    prone: bool
    badges: tuple[Badge, ...]
    cards: tuple[Card, ...]


def _badges(figure: Figure) -> tuple[Badge, ...]:
    badges = []
    if figure.prone:
        badges.append(Badge("prone", PRONE()))
    if figure.dropped:
        badges.append(Badge("disarmed", DISARMED()))
    if figure.bans:
        badges.append(Badge("ban", BANNED(actions=tuple(ACTIONS[ban]() for ban in figure.bans))))
    return tuple(badges)


def _in_turn(scene: Scene, figure: Figure) -> bool:
    state = scene.state
    placed = figure.on_board and figure.id in state.figures
    return placed and state.turn == figure.seat and state.phase == "playing"


def token(scene: Scene, figure: Figure, *, secrets: bool) -> Token:
    state = scene.state
    in_turn = _in_turn(scene, figure)
    resting = not figure.ap and not (state.move and state.move.figure == figure.id)
    return Token(
        figure.id,
        figure.kind,
        figure.rank,
        scene.name(figure),
        figure.number,
        figure.square,
        tuple(figure.trail) if secrets or all(map(scene.is_revealed, figure.trail)) else (),
        figure.lp,
        scene.sheet(figure).lp,
        _badges(figure),
        figure.prone,
        unseen=secrets and not scene.is_seen(figure),
        in_turn=in_turn,
        spent=in_turn and resting,
        fresh=secrets and figure.id in state.fresh,
    )


def sheet_view(scene: Scene, figure: Figure) -> SheetView:
    sheet, content = scene.sheet(figure), scene.content
    items = [(content.items[id], id in figure.dropped) for id in figure.items]
    abilities = [content.abilities[id] for id in sheet.abilities]
    return SheetView(
        figure.id,
        figure.kind,
        figure.rank,
        scene.name(figure),
        term(sheet.about),
        figure.status,
        figure.lp,
        sheet.lp,
        figure.mp,
        sheet.mp or 0,
        shown_points(scene, figure),
        _in_turn(scene, figure),
        attack_dice(scene, Pool(figure)),
        defense_dice(scene, Pool(figure)),
        sheet.move_dice,
        max_move(scene, figure),
        sheet.magic,
        figure.prone,
        _badges(figure),
        (
            *(Card(term(item.name), term(item.text), item, dropped) for item, dropped in items),
            *(Card(term(ability.name), term(ability.text)) for ability in abilities),
        ),
    )
