"""A figure as it is shown on the board."""

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model.cards import Rank, Sheet, Trait
from tqt.dungeon.model.changes import VALUES, changed_sheet
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.figures.sides import is_neutral
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.rounds.actions import reason_to_wait
from tqt.dungeon.rules.figures.villains import is_villain
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.dungeon.views.badges import badges_of
from tqt.dungeon.views.sheets import is_in_turn
from tqt.engine.words import Message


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
    sunk: bool
    buried: bool
    """Under rocks, where no blow reaches it."""
    carried: bool
    squares: tuple[Square, ...]
    friendly: bool
    neutral: bool = False
    """Nobody's enemy: neutral or dormant."""
    changed: tuple[str, ...] = ()
    """The values that the EW has changed, for `sheet`."""
    extras: tuple[Trait, ...] = ()
    """For the bots: what the players can see that it has, besides what its sheet prints."""

    turncoat: bool = False
    """For the bots: the players can see that its own side may attack it."""
    villain: bool = False

    def sheet(self, content: Content) -> Sheet:
        printed = content.sheets[self.kind]
        return changed_sheet(printed, self.changed) if self.changed else printed


def known(scene: Scene, *, secrets: bool) -> tuple[Token, ...]:
    """The tokens on the EW's board, or on the party's."""
    if secrets:
        return _all(scene)
    return tuple([_for_the_party(scene, each) for each in _all(scene) if not each.unseen])


@once_per_state
def _all(scene: Scene) -> tuple[Token, ...]:
    figures = scene.in_play()
    return tuple([token(scene, figure) for figure in figures])


def _for_the_party(scene: Scene, token: Token) -> Token:
    """Without what lies in the dark, and without the EW's leave to shift it."""
    lit = all(map(scene.is_revealed, token.trail))
    if lit and not token.fresh and len(token.squares) == 1:
        return token
    return replace(
        token,
        trail=token.trail if lit else (),
        fresh=False,
        squares=scene.shown(scene.state.figures[token.id], secrets=False),
    )


def token(scene: Scene, figure: Figure) -> Token:
    """As the EW sees it."""
    state, badges = scene.state, badges_of(scene, figure)
    in_turn = is_in_turn(state, figure)
    resting = in_turn and not figure.ap and not scene.open_move(figure)
    is_spent = resting and not reason_to_wait(scene, figure)
    is_spent |= in_turn and scene.is_dormant(figure)
    return Token(
        figure.id,
        figure.kind,
        figure.rank,
        scene.name(figure),
        figure.number,
        figure.square,
        tuple(figure.trail),
        max(0, figure.lp),
        scene.sheet(figure).lp,
        badges and tuple(badge for badge in badges if not badge.sheet_only),
        figure.prone,
        unseen=not scene.is_seen(figure),
        in_turn=in_turn,
        spent=is_spent and not is_neutral(figure),
        fresh=figure.id in state.fresh,
        sunk=bool(figure.sunk),
        buried=figure.sunk == "buried",
        carried=bool(figure.carrier) or (figure.helpless and _underfoot(scene, figure)),
        squares=scene.squares(figure),
        friendly=figure.friendly,
        neutral=scene.takes_no_side(figure),
        changed=VALUES[figure],
        extras=() if figure.is_adventurer else _extras(scene, figure),
        turncoat=scene.as_players_know(figure).is_turncoat(figure),
        villain=is_villain(scene, figure),
    )


def _extras(scene: Scene, figure: Figure) -> tuple[Trait, ...]:
    content, sheet = scene.content, scene.sheet(figure)
    if not (scene.adventure.standing or figure.lists or len(figure.items) > len(sheet.items)):
        return ()
    items = (content.items[id] for id in figure.items if id not in sheet.items)
    return *items, *scene.as_players_know(figure).rule_traits(figure)


def _underfoot(scene: Scene, figure: Figure) -> bool:
    over = (f for f in scene.on_board() if f.square == figure.square and not f.helpless)
    return any(over)
