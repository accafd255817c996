"""Traps (16), and deactivating them (12.2). `pits.py` has what it is like at the bottom."""

from collections.abc import Iterator

from tqt.dungeon.model.adventure import Trap, TrapKind
from tqt.dungeon.model.cards import CROWN, FUMBLE
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.exploring import pits
from tqt.dungeon.rules.basic.moving.steps import choose_beside, enter
from tqt.dungeon.rules.basic.rounds.actions import begin_action, objection
from tqt.dungeon.rules.effects.figures.blast import Blast
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.hooks.exploring import Springing
from tqt.dungeon.rules.hooks.movement import Arrival, Crossing
from tqt.dungeon.rules.paths import PITS
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.prompts import Roll
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule("traps", _("Traps"), "16")

TRAP_NAMES: dict[TrapKind, str] = {
    "pit": _("Pit Trap"),
    "deep_pit": _("Deep Pit Trap"),
    "rock": _("Rock Trap"),
    "spear": _("Spear Trap"),
    "axe": _("Axe Trap"),
    "arrow": _("Arrow Trap"),
    "magic": _("Magic Trap"),
    "fireburst": _("Fireburst Trap"),
}
SECTIONS = {"rock": "16.2", "spear": "16.3", "axe": "16.4", "arrow": "16.5", "magic": "16.1"}
USUAL_DAMAGE: dict[TrapKind, int] = {
    "pit": 1, "deep_pit": 2, "rock": 3, "spear": 2, "axe": 2, "arrow": 2, "magic": 2,
    "fireburst": 3,
}  # fmt: skip
IN_THE_WALL = ("spear", "axe", "arrow")

FOUND = phrase("found-trap", _("Found: %(trap)s."))
SPRUNG = phrase("sprung", _("%(trap)s! %(who)s sets it off."))
GOES_OFF = phrase("goes-off", _("%(trap)s! It catches nobody."))
REFLEXES = phrase("reflexes-used", _("Reflexes! %(who)s spots the %(trap)s in time."))
DODGE = phrase("dodge", _("%(who)s rolls to dodge the rocks"))
SCRAMBLE = phrase("scramble", _("Where does %(who)s scramble to?"))
SCRAMBLES = phrase("scrambles", _("%(who)s scrambles clear of the rocks."))
SCRAMBLE_BY_HAND = phrase(
    "scramble-by-hand", _("Put the rocks on the board, and %(who)s on a free square beside them.")
)
STOP_BY_HAND = phrase("stop-by-hand", _("The move of %(who)s ends on the square before the axe."))
BURIED = phrase("buried", _("%(who)s is buried until a friend comes alongside."))
DEACTIVATE = phrase("deactivate", _("%(who)s tries to deactivate a trap"))
TINKERS = phrase("tinkers", _("%(who)s needs %(n)s or more to deactivate the %(trap)s"))
ENGAGED = phrase("deactivate-engaged", _("Not with an enemy adjacent to %(who)s."))
NOT_AT_HAND = phrase("not-at-hand", _("It must be a known trap on an adjacent square, and no pit."))
DEACTIVATED = phrase("deactivated", _("The %(trap)s is harmless now."))
STILL_ARMED = phrase("still-armed", _("The %(trap)s is still armed."))
SET_TRAP = phrase("set-trap", _("Change a trap"))
TRAP_SET = phrase("trap-set", _("The Warlock changes a trap: %(trap)s."))


def _name(trap: Trap) -> Message:
    return term(TRAP_NAMES[trap.kind])


def expose(referee: Referee, trap: Trap, section: str) -> None:
    referee.state.traps[trap.id] = "known"
    referee.log(FOUND(trap=_name(trap)), section, "reveal")


def _catches(scene: Scene, trap: Trap, figure: Figure) -> bool:
    """The EW's figures know where the hidden ones are, but not how to miss the rest (16.1·B, C)."""
    state = scene.state.traps.get(trap.id)
    # The EW may have taken it off the map in the middle of the move.
    armed = state == "known" or (state is None and figure.friendly and trap.id in scene.board.traps)
    return armed and trap.by_touch and figure.on_board and not scene.is_immune(figure, "traps")


@rule.on(hooks.movement.CROSSING)
async def on_edge(referee: Referee, crossing: Crossing) -> None:
    """An axe on a square also strikes before its victim is in it, so as to keep it out (16.4)."""
    for trap in referee.adventure.traps:
        crossed = trap.side and (*trap.at, trap.side) in crossing.edges
        entered = not (trap.side or crossing.entering.isdisjoint(trap.squares))
        if crossed or (trap.kind == "axe" and entered):
            figure, lp = crossing.figure, crossing.figure.lp
            await spring(referee, trap, figure)
            if trap.kind == "axe" and figure.lp < lp:
                crossing.stopped = True
                referee.end_move(figure)


@rule.on(hooks.movement.ARRIVED)
async def on_square(referee: Referee, arrival: Arrival) -> None:
    figure = arrival.figure
    for trap in referee.adventure.traps if arrival.how != "placed" else ():
        # A floor that bears a friend holds, or the two would be left on one square.
        if trap.kind in (*PITS, "rock") and _is_shared(referee, figure):
            continue
        trodden = arrival.entered.intersection(_under(referee, trap, figure))
        met_on_the_way = trap.side or (trap.kind == "axe" and arrival.how != "teleported")
        if trodden and not met_on_the_way:
            await spring(referee, trap, figure)


def _under(scene: Scene, trap: Trap, figure: Figure) -> list[Square]:
    """The trap's squares that the figure covers."""
    return [square for square in scene.squares(figure) if square in trap.squares]


def _is_shared(scene: Scene, figure: Figure) -> bool:
    others = (other for other in scene.on_board() if other is not figure and not other.carrier)
    return any(figure.square in scene.squares(other) for other in filter(scene.tracks, others))


async def spring(referee: Referee, trap: Trap, figure: Figure) -> None:
    state, moving = referee.state, referee.open_move(figure)
    if not _catches(referee, trap, figure) or (moving and trap.id in moving.sprung):
        return
    surprise, state.traps[trap.id] = trap.id not in state.traps, "known"
    if moving and trap.kind == "arrow":
        moving.sprung.append(trap.id)
    await set_off(referee, trap, figure, surprise=surprise)


async def spring_from_afar(referee: Referee, trap: Trap, target: Figure | None) -> None:
    """One in the floor or the roof takes those on its squares, and any other the target."""
    state = referee.state
    if state.traps.get(trap.id) == "spent" or not trap.by_touch:
        return
    on_it = [
        f for f in referee.on_board() if _under(referee, trap, f) and not (f.sunk or f.carrier)
    ]
    caught = [target] if target and trap.kind not in (*PITS, "rock") else on_it[:1]
    caught = [each for each in caught if each.on_board and not referee.is_immune(each, "traps")]
    surprise, is_lit = trap.id not in state.traps, any(map(referee.is_revealed, trap.squares))
    if is_lit or on_it:
        state.traps[trap.id] = "known"
    if caught:
        await set_off(referee, trap, caught[0], surprise=surprise)
        return
    referee.log(GOES_OFF(trap=_name(trap)), "16.1", "fumble", public=is_lit)
    if trap.kind == "rock":
        await _rockfall(referee, trap, Blast(USUAL_DAMAGE["rock"]), EffectContext(None, "16.2"))


async def set_off(referee: Referee, trap: Trap, figure: Figure, *, surprise: bool) -> None:
    who, damage = referee.name(figure), trap.damage or USUAL_DAMAGE[trap.kind]
    moving, lp, origin = referee.open_move(figure) or not referee.has_map, figure.lp, figure.square
    if moving and trap.kind in IN_THE_WALL and figure.advantage == "reflexes":
        figure.advantage = None
        referee.tell(figure, REFLEXES(who=who, trap=_name(trap)), "6.12", "reveal")
        return
    referee.tell(figure, SPRUNG(trap=_name(trap), who=who), "16.1·A", "fumble")
    springing = Springing(trap, figure)
    await referee.rules.react(hooks.exploring.SPRUNG, referee, springing)
    if springing.harmless or not figure.on_board or figure.square != origin:
        return
    if trap.kind == "pit" or trap.kind == "deep_pit":
        pit = next(iter(_under(referee, trap, figure)), figure.square)
        await pits.fall_in(referee, figure, pit, trap.kind, damage)
        return
    cause = EffectContext(figure, SECTIONS[trap.kind], card=TRAP_NAMES[trap.kind], tags=trap.tags)
    if trap.kind == "rock":
        await _rockfall(referee, trap, Blast(damage), cause)
    elif trap.then or trap.kind == "magic":
        await carry_out(referee, trap.then or [Blast(damage)], cause)
    elif trap.kind == "arrow":
        await carry_out(referee, [Blast(damage, "shot")], cause)
    else:
        await carry_out(referee, [Blast(damage, "none" if surprise else "melee")], cause)
    if trap.kind == "axe" and figure.on_board and figure.lp < lp and not referee.has_map:
        referee.log(STOP_BY_HAND(who=who), "16.4", "reminder")


async def _rockfall(referee: Referee, trap: Trap, rocks: Blast, cause: EffectContext) -> None:
    state = referee.state
    if referee.has_map:
        state.traps[trap.id] = "spent"
        occupied = {hidden.square for hidden in state.hidden_monsters.values()}
        state.rocks += [square for square in trap.squares if square not in occupied]
    # Whoever opens a trapped chest is caught from beside it.
    beneath = [f for f in referee.on_board() if referee.tracks(f) and _under(referee, trap, f)]
    caught = [f for f in referee.on_board() if f in beneath or f is cause.target]
    carriers = {figure.id for figure in caught}
    for figure in [each for each in caught if each.carrier not in carriers]:
        await _under_the_rocks(referee, trap, rocks, cause._replace(target=figure))


async def _under_the_rocks(referee: Referee, trap: Trap, rocks: Blast, on: EffectContext) -> None:
    """One who is carried shares the carrier's luck, and the helpless have none."""
    figure, who = on.figure, referee.name(on.figure)
    if referee.is_immune(figure, "traps"):
        face = CROWN
    elif figure.helpless:
        face = FUMBLE
    else:
        face = await _one_die(referee, "dodge", figure, DODGE(who=who), "16.2")
    if face != CROWN:
        referee.end_move(figure)
        loads = (each for each in referee.state.carried if each.carrier == figure.id)
        for victim in (figure, *(load for load in loads if not referee.is_immune(load, "traps"))):
            await carry_out(referee, [rocks], on._replace(target=victim))
    refuge = None
    if face != FUMBLE and figure.on_board:
        if not referee.has_map:
            referee.log(SCRAMBLE_BY_HAND(who=who), "16.2", "reminder")
            return
        text = SCRAMBLE(who=who)
        refuge = await choose_beside(referee, "scramble", figure.seat, text, figure, "16.2")
    if refuge:
        if move := referee.open_move(figure):
            move.keep(max(0, move.points - 1))
        referee.tell(figure, SCRAMBLES(who=who), "16.2")
        await enter(referee, figure, refuge, "pushed")
    if figure.on_board and (pinned := _under(referee, trap, figure)):
        pits.sink(referee, figure, pinned[0], "buried")
        referee.tell(figure, BURIED(who=who), "16.2", "wound")


async def _one_die(referee: Referee, key: str, figure: Figure, text: Message, section: str) -> str:
    roll = Roll(referee.content.movement_die, 1)
    with referee.secret_if_unseen(figure):
        faces = await throw(referee, key, figure, text, lambda: roll, section, "test")
    assert isinstance(faces, tuple)
    return faces[0]


def _at_hand(scene: Scene, figure: Figure, trap: Trap) -> bool:
    near: set[Square] = (
        {figure.square} if trap.side else {figure.square, *scene.beside(figure.square)}
    )
    return trap.kind not in PITS and not near.isdisjoint(trap.squares)


@rule.on(hooks.actions.ACTIONS)
def offer_deactivate(scene: Scene, figure: Figure) -> Iterator[Offer]:
    near = [trap for trap in scene.known_traps() if _at_hand(scene, figure, trap)]
    traps = [trap.id for trap in near if any(map(scene.is_revealed, trap.squares))]
    if traps and figure.is_adventurer and not figure.in_pit:
        who, barred = scene.name(figure), objection(scene, figure, "special", "deactivate")
        if not barred and scene.enemies_beside(figure):
            barred = Reason(ENGAGED(who=who), "12.2")
        miss = Reason(NOT_AT_HAND(), "12.2")
        yield Offer(
            "deactivate", figure.id, figure.seat, DEACTIVATE(who=who), None, traps, miss, barred
        )


@rule.on(hooks.verb("deactivate"))
async def deactivate(referee: Referee, command: Command) -> None:
    figure, trap = referee.state.figures[command.subject], referee.board.traps[str(command.value)]
    if await try_to_deactivate(referee, figure, trap):
        referee.state.traps[trap.id] = "spent"


async def try_to_deactivate(referee: Referee, figure: Figure, trap: Trap) -> bool:
    begin_action(referee, figure, "special", "deactivate")
    needed = max(1, trap.complexity - sum(trait.deactivate for trait in referee.traits(figure)))
    text = TINKERS(who=referee.name(figure), n=needed, trap=_name(trap))
    face = await _one_die(referee, "deactivate", figure, text, "12.2")
    if face == CROWN or (face != FUMBLE and int(face) >= needed):
        referee.log(DEACTIVATED(trap=_name(trap)), "12.2", "heal")
        return True
    referee.log(STILL_ARMED(trap=_name(trap)), "12.2")
    return False


def trap_tool(scene: Scene, trap: str) -> Offer:
    others = [s for s in ("hidden", "known", "spent") if s != scene.state.traps.get(trap, "hidden")]
    return Offer("trap", trap, MASTER, SET_TRAP(), values=others, tool=True)


@rule.on(hooks.verb("trap"))
async def set_trap(referee: Referee, command: Command) -> None:
    state, trap = referee.state, referee.board.traps[command.subject]
    was = state.traps.pop(trap.id, None)
    if command.value != "hidden":
        state.traps[trap.id] = "known" if command.value == "known" else "spent"
    if was == "spent":
        state.rocks = [square for square in state.rocks if square not in trap.squares]
    public = "known" in (was, command.value) and any(map(referee.is_revealed, trap.squares))
    referee.log(TRAP_SET(trap=_name(trap)), "19.1", "ruling", public=public)
