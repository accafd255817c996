"""A figure as it is shown: its token on the board and its sheet."""

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import Item, Rank, Trait
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure, State, Status
from tqt.dungeon.rules import coins, hooks
from tqt.dungeon.rules.basic.combat import harm, shooting
from tqt.dungeon.rules.basic.combat.melee import attack_dice, defense_dice
from tqt.dungeon.rules.basic.moving.advantages import ADVANTAGES
from tqt.dungeon.rules.basic.moving.movement import max_move, move_dice, speed
from tqt.dungeon.rules.basic.rounds.actions import lingering
from tqt.dungeon.rules.basic.warlock import marking
from tqt.dungeon.rules.basic.warlock.overrides import shown_points
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.movement import Speed
from tqt.dungeon.rules.hooks.sheets import Badge, Pip
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.engine.sums import Sum
from tqt.engine.words import Message, ngettext, phrase, term
from tqt.engine.words import gettext_noop as _

PRONE = phrase("badge.prone", _("Lying down until its next turn: half defense"))
DISARMED = phrase("badge.disarmed", _("Disarmed until no enemy is adjacent"))
BANNED = phrase("badge.banned", _("Not this turn: %(actions)s"))
SUNK = {
    "pit": phrase("badge.pit", _("In a pit: no melee, and one die to climb out")),
    "deep_pit": phrase(
        "badge.deep-pit", _("In a deep pit: needs a friend at the edge to climb out")
    ),
    "buried": phrase("badge.buried", _("Buried until a friend comes alongside")),
}
SKIPS = phrase("badge.skips", _("Loses its next turn"))
FADING = phrase("badge.fading", _("Broken loose: the Warlock's for one turn"))
ADVANTAGE = phrase("badge.advantage", _("%(name)s %(text)s"))
CONDITION = phrase("badge.condition", _("%(name)s, %(until)s. %(text)s"))
WITH_SPELL = phrase("badge.with-spell", _("while the spell lasts"))
TURNS = phrase("badge.turns", ngettext("for %(n)s turn", "for %(n)s turns"))
DROPPED = phrase("fault.dropped", _("Dropped"))
BROKEN = phrase("fault.broken", _("Useless for this adventure"))
JAMMED = phrase("fault.jammed", _("Needs mending"))
USED_UP = phrase("fault.used-up", _("Used up"))
KEPT = phrase("note.kept", _("not to be traded"))
NOT_WORN = phrase("fault.not-worn", _("Carried, not worn"))
ACTIONS = {
    "movement": phrase("kind.movement", _("moving")),
    "search": phrase("kind.search", _("searching")),
    "attack": phrase("kind.attack", _("attacking")),
    "projectile": phrase("kind.projectile", _("shooting")),
    "magic": phrase("kind.magic", _("magic")),
    "repair": phrase("kind.repair", _("repairs")),
    "special": phrase("kind.special", _("special actions")),
}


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


class Card(Struct, frozen=True):
    id: str
    name: Message
    text: Message
    item: Item | None = None
    fault: Message | None = None
    """Why it does nothing just now."""


class SheetView(Struct, frozen=True, cache_hash=True):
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
    pips: tuple[Pip, ...]
    """If there are any, they are shown in place of `ap`."""
    lingering: Message | None
    in_turn: bool
    attack: Sum
    defense: Sum
    shot: Sum | None
    shot_defense: Sum
    gold: int
    move_dice: int
    max_move: int
    speed: Speed | None
    magic: int
    prone: bool
    badges: tuple[Badge, ...]
    cards: tuple[Card, ...]
    reflexes: tuple[tuple[str, Message, tuple[tuple[str, Message], ...], str], ...]
    """Each with its id, its name, its choices and the one that is set."""
    floor: int
    """The lowest step of its LP dial."""
    mp_floor: int
    zero_label: str
    """What its dials show in place of 0, if a rule gives them steps from there down."""
    coin_unit: int = 1
    edited: bool = False

    @property
    def purse(self) -> str:
        return coins.shown(self.gold, self.coin_unit)


def _badges(scene: Scene, figure: Figure) -> tuple[Badge, ...]:
    badges = []
    if figure.prone and not figure.helpless:
        badges.append(Badge("prone", PRONE()))
    if figure.dropped:
        badges.append(Badge("disarmed", DISARMED()))
    if figure.bans:
        badges.append(Badge("ban", BANNED(actions=tuple(ACTIONS[ban]() for ban in figure.bans))))
    if figure.sunk:
        badges.append(Badge("pit", SUNK[figure.sunk]()))
    if figure.skips:
        badges.append(Badge("hourglass", SKIPS()))
    if figure.fading:
        badges.append(Badge("chaos", FADING()))
    if figure.advantage:
        name, text = map(term, ADVANTAGES[figure.advantage])
        badges.append(Badge("haste", ADVANTAGE(name=name, text=text), good=True))
    for each in figure.conditions:
        condition = scene.content.conditions[each.condition]
        name, text = term(condition.name), term(condition.text)
        until = WITH_SPELL() if each.spell else TURNS(n=each.turns)
        message = CONDITION(name=name, text=text, until=until)
        badges.append(Badge(condition.icon, message, good=not condition.harmful))
    further = sorted(
        scene.rules.gather(hooks.sheets.BADGES, scene, figure), key=lambda each: each.sheet_only
    )
    return (*badges, *(replace(each, text=scene.rules.reword(each.text)) for each in further))


def _card(figure: Figure, id: str, trait: Trait, working: bool, copy: int = 0) -> Card:
    """Of several copies, the first ones have the faults."""
    faults = {
        DROPPED: figure.dropped.count(id) > copy,
        BROKEN: figure.broken.count(id) > copy,
        JAMMED: (figure.broken + figure.jammed).count(id) > copy,
        USED_UP: 0 < trait.uses <= figure.used.count(id) and getattr(trait, "deck", "") != "potion",
        NOT_WORN: not working,
    }
    fault = next((say() for say, applies in faults.items() if applies), None)
    item = trait if isinstance(trait, Item) else None
    return Card(id, term(trait.name), term(trait.text), item, fault)


def _item_cards(scene: Scene, figure: Figure, labels: list[str]) -> list[Card]:
    content, equipped = scene.content, scene.equipped(figure)
    cards: list[Card] = []
    kept = list(scene.rules.gather(hooks.items.UNTRADEABLE, scene, figure))
    for id, label in zip(figure.items, labels, strict=True):
        notes = [KEPT()] if id in kept else []
        if notes:
            kept.remove(id)
        copy = figure.items[: len(cards)].count(id)
        card = _card(figure, id, content.items[id], id in equipped, copy)
        cards.append(replace(card, name=copies.name(content, label, *notes)))
    return cards


def _in_turn(state: State, figure: Figure) -> bool:
    placed = state.turn == figure.seat and figure.on_board and figure.id in state.figures
    return placed and state.phase == "playing"


def _underfoot(scene: Scene, figure: Figure) -> bool:
    over = (f for f in scene.on_board() if f.square == figure.square and not f.helpless)
    return any(over)


def token(scene: Scene, figure: Figure, *, secrets: bool) -> Token:
    state = scene.state
    in_turn = _in_turn(state, figure)
    resting = in_turn and not figure.ap and not scene.open_move(figure)
    return _token(
        scene,
        figure,
        in_turn,
        resting and not lingering(scene, figure),
        figure.id in state.figures,
        figure.helpless and _underfoot(scene, figure),
        secrets=secrets,
    )


def _token(
    scene: Scene,
    figure: Figure,
    in_turn: bool,
    spent: bool,
    placed: bool,
    underfoot: bool,
    *,
    secrets: bool,
) -> Token:
    return Token(
        figure.id,
        figure.kind,
        figure.rank,
        scene.name(figure),
        figure.number,
        figure.square,
        tuple(figure.trail) if secrets or all(map(scene.is_revealed, figure.trail)) else (),
        max(0, figure.lp),
        scene.sheet(figure).lp,
        tuple(badge for badge in _badges(scene, figure) if not badge.sheet_only),
        figure.prone,
        unseen=secrets and not (placed and scene.is_revealed(figure.square)),
        in_turn=in_turn,
        spent=spent,
        fresh=secrets and figure.id in scene.state.fresh,
        sunk=bool(figure.sunk),
        buried=figure.sunk == "buried",
        carried=bool(figure.carrier) or underfoot,
        squares=scene.shown(figure, secrets=secrets),
    )


@once_per_state
def sheet_view(scene: Scene, figure: Figure) -> SheetView:
    in_turn = _in_turn(scene.state, figure)
    lingers = lingering(scene, figure) if in_turn else None
    labels = copies.of(scene.state, figure)
    return _sheet(scene, figure, shown_points(scene, figure), lingers, in_turn, labels)


def _sheet(
    scene: Scene,
    figure: Figure,
    points: int,
    lingers: Message | None,
    in_turn: bool,
    labels: list[str],
) -> SheetView:
    sheet, content = scene.sheet(figure), scene.content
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
        points,
        tuple(scene.rules.gather(hooks.sheets.PIPS, scene, figure)),
        lingers,
        in_turn,
        attack_dice(scene, Pool(figure)),
        defense_dice(scene, Pool(figure)),
        shooting.shot_dice(scene, Pool(figure)) if shooting.weapons(scene, figure) else None,
        shooting.shot_defense_dice(scene, Pool(figure)),
        figure.gold,
        move_dice(scene, figure).value if sheet.move_dice else 0,
        max_move(scene, figure),
        speed(scene, figure),
        sheet.magic,
        figure.prone,
        _badges(scene, figure),
        (
            *_item_cards(scene, figure, labels),
            *(_card(figure, id, content.abilities[id], True) for id in sheet.abilities),
            *(Card(*card) for card in scene.rules.gather(hooks.sheets.CARDS, scene, figure)),
        ),
        tuple(
            (r.id, r.name, marking.choices(r), marking.chosen(figure, r))
            for r in scene.rules.gather(hooks.sheets.REFLEXES, scene, figure)
        ),
        harm.lp_floor(scene, figure),
        harm.mp_floor(scene, figure),
        harm.zero_label(scene, figure),
        coin_unit=coins.unit(scene),
        edited=sheet.edited,
    )
