"""Finding things, and handling them: treasure, chests, levers and dropped gear (12.5, 15.8, 17)."""

from collections.abc import Callable, Iterator

from tqt.dungeon.model.adventure import Prop
from tqt.dungeon.model.cards import TreasureCard
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.marks import Counters
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import coins, hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.exploring import placing
from tqt.dungeon.rules.basic.exploring.exchange import pass_wear
from tqt.dungeon.rules.basic.exploring.traps import spring
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.basic.spells.powers import MULTI_PURPOSE
from tqt.dungeon.rules.effects.figures.loot import Give
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Draw, Find, Handling
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

rule = Rule("treasure", _("Treasure, chests and levers"), "17.4")

MORE_COPIES = Counters("treasure_copies")
"""Of each card, beyond those that the deck usually has. It may be less than 0."""

FOUND = phrase("found-treasure", _("%(who)s finds hidden treasure."))
DRAWS = phrase("draws-treasure", _("Treasure card: %(card)s. %(text)s"))
LABELS = {
    "chest": phrase("operate.chest", _("%(who)s opens a chest")),
    "lever": phrase("operate.lever", _("%(who)s pulls a lever")),
    "pile": phrase("operate.pile", _("%(who)s picks up what was dropped")),
}
NOT_ADJACENT = phrase("prop-too-far", _("A prop is handled from an adjacent square."))
EMPTY = phrase("chest-empty", _("It is empty."))
GRINDS = {
    "open": phrase("gate-opens", _("A gate grinds open.")),
    "closed": phrase("gate-closes", _("A gate crashes shut.")),
}


def in_chest(scene: Scene, square: Square) -> bool:
    prop = scene.board.prop_at.get(square)
    return prop is not None and prop.kind == "chest"


async def search(referee: Referee, figure: Figure, squares: set[Square]) -> bool:
    """All that is hidden in the area (7.3·B), and a card on a hoard's first search (17.4)."""
    state, cause = referee.state, EffectContext(figure, "17.4", source=figure)
    hidden = [
        treasure
        for treasure in sorted(referee.adventure.treasures, key=lambda treasure: treasure.at)
        if treasure.at in squares and treasure.at not in state.looted
        if not in_chest(referee, treasure.at)
    ]
    room = referee.board.area(figure.square)
    hoards = [at for at in referee.adventure.hoards if at in room and at not in state.rifled]
    for treasure in hidden:
        state.looted.append(treasure.at)
        referee.log(FOUND(who=referee.name(figure)), "7.3·B", "reveal")
        await carry_out(referee, treasure.then, cause)
    if hoards and deck(referee):
        state.rifled += hoards
        await draw_card(referee, figure)
    return bool(hidden or hoards)


def deck(scene: Scene) -> list[TreasureCard]:
    cards = ((id, c) for id, c in scene.content.treasure.items() if scene.is_in_force(c.switch))
    return [c for id, c in cards for _copy in range(c.dealt + MORE_COPIES[scene.state, id])]


async def draw_card(referee: Referee, figure: Figure) -> None:
    """The card goes straight back, so every draw is from the whole deck."""
    await take_card(referee, figure, referee.context.chance.pick(deck(referee)))


async def take_card(referee: Referee, figure: Figure, card: TreasureCard) -> None:
    draw = Draw(figure, card)
    await referee.rules.react(hooks.exploring.DRAWING, referee, draw)
    if draw.cancelled:
        return
    text = term(coins.in_text(card.text, coins.unit(referee)))
    referee.log(DRAWS(card=term(card.name), text=text), "17.4", "story")
    await carry_out(referee, card.effects, EffectContext(figure, "17.4", card=card.name))
    await referee.rules.react(hooks.exploring.DISCOVERED, referee, Find(figure, card.tags))


@rule.on(hooks.harm.ELIMINATED)
async def drop_gear(referee: Referee, figure: Figure) -> None:
    if figure.is_adventurer and figure.items:
        referee.state.piles.append((figure.square, figure.id, figure.items))
        figure.items = []


def _things(scene: Scene, figure: Figure) -> dict[str, list[Square]]:
    things: dict[str, list[Square]] = {}
    near = [] if figure.sunk else list(scene.beside(figure.square))
    for square in filter(scene.is_revealed, (figure.square, *near)):
        prop = scene.board.prop_at.get(square)
        emptied = prop and prop.kind == "chest" and prop.at in scene.state.looted
        if prop and prop.kind in LABELS and not emptied:
            things.setdefault(prop.kind, []).append(square)
        if any(at == square for at, _owner, _items in scene.state.piles):
            things.setdefault("pile", []).append(square)
    return things


@rule.on(hooks.actions.ACTIONS)
def offer_operate(scene: Scene, figure: Figure) -> Iterator[Offer]:
    for kind, squares in (
        _things(scene, figure).items() if figure.is_adventurer and scene.has_map else ()
    ):
        yield Offer(
            f"operate:{kind}",
            figure.id,
            figure.seat,
            LABELS[kind](who=scene.name(figure)),
            squares,
            miss=Reason(NOT_ADJACENT(), "15.9"),
            barred=objection(scene, figure, "special", MULTI_PURPOSE),
        )


@rule.on(hooks.verb("operate"))
async def operate(referee: Referee, command: Command) -> None:
    figure, kind = referee.state.figures[command.subject], command.verb.partition(":")[2]
    assert command.square
    begin_action(referee, figure, "special", MULTI_PURPOSE)
    referee.log(LABELS[kind](who=referee.name(figure)), "12.5")
    handle = {"chest": _open_chest, "lever": _pull_lever, "pile": _pick_up}[kind]
    await handle(referee, figure, command.square)


async def disturb(referee: Referee, figure: Figure, prop: Prop) -> None:
    """Set off the traps in a piece of furniture."""
    for trap in referee.adventure.traps:
        if trap.at in prop.squares and not trap.side and trap.kind not in PITS:
            await spring(referee, trap, figure)


async def _open_chest(referee: Referee, figure: Figure, square: Square) -> None:
    chest = referee.board.prop_at[square]
    await disturb(referee, figure, chest)
    if not figure.on_board or figure.helpless or referee.board.prop_at.get(square) != chest:
        return
    referee.state.looted.append(chest.at)
    contents = [t for t in referee.adventure.treasures if t.at in chest.squares]
    for treasure in contents:
        await carry_out(referee, treasure.then, EffectContext(figure, "17.5"))
    if not contents:
        referee.log(EMPTY(), "17.5")
    await referee.rules.react(hooks.exploring.HANDLED, referee, Handling(figure, chest))


async def _pull_lever(referee: Referee, figure: Figure, square: Square) -> None:
    doors, lever = referee.state.doors, referee.board.prop_at[square]
    referee.state.pulled.append(lever.at)
    for door in [door for door, at in referee.board.levers.items() if at in lever.squares]:
        if door not in doors:
            continue
        opens = doors[door] != "open"
        message = GRINDS["open" if opens else "closed"]()
        referee.log(message, "15.8", public=placing.door_is_seen(referee, door))
        if opens:
            await placing.open_door(referee, door, figure)
        else:
            doors[door] = "closed"
    await referee.rules.react(hooks.exploring.HANDLED, referee, Handling(figure, lever))


async def _pick_up(referee: Referee, figure: Figure, square: Square) -> None:
    await take_piles(referee, figure, lambda at, _owner: at == square)


async def take_piles(
    referee: Referee, figure: Figure, wanted: Callable[[Square, str], bool]
) -> None:
    """Those that are wanted, by where they lie and whose they were."""
    state = referee.state
    found = [(owner, id) for at, owner, items in state.piles if wanted(at, owner) for id in items]
    state.piles = [pile for pile in state.piles if not wanted(*pile[:2])]
    for owner, item in found:
        pass_wear(referee, item, state.figures[owner], figure)
        await carry_out(referee, [Give(item)], EffectContext(figure, "12.5"))
