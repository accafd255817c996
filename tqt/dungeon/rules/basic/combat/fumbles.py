"""Rolling on a combat fumble table (8.11 to 8.14, 9.11 to 9.14), and what any fumble does."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from tqt.dungeon.model.cards import FUMBLE
from tqt.dungeon.model.dice import APP_ROLLS_FUMBLES
from tqt.dungeon.model.effects import Effect
from tqt.dungeon.model.fumbles import FumbleRow, Twist
from tqt.dungeon.model.marks import Names
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.cards.apply import carry_out
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.rounds.actions import has_action_left
from tqt.dungeon.rules.effects.figures.actions import Ban
from tqt.dungeon.rules.effects.figures.disarm import Disarm
from tqt.dungeon.rules.hooks.combat import Strike
from tqt.dungeon.rules.hooks.effects import EffectContext
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.prompts import Option, Roll
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

MOST_ROLLS = 2
IDLE = "idle"
"""The tone of a fumble that changes nothing. It is logged with no flash, sound or caption."""
UNSHOVED = Names("unshoved")
"""The face of the movement fumble whose shove has found nobody yet."""

FUMBLE_ROLL = phrase("fumble-roll", _("%(who)s rolls for a fumble"))
PICK_FUMBLE = phrase("pick-fumble", _("Buahahahaha! Pick the fumble of %(who)s."))
FUMBLED = phrase("fumbled", _("%(name)s %(text)s"))
FAILS = phrase("fumble.fails", _("%(name)s It fails: %(why)s."))
BAN_FAILS = phrase("fumble.ban-fails", _("%(name)s The ban fails: %(who)s has no action left."))
NO_SHOVE = phrase("fumble.no-shove", _("%(name)s The shove fails: no friend could be shoved."))
NO_CHANGE = phrase("fumble.no-change", _("It would change nothing."))
NO_ACTION = phrase("fumble.no-action", _("%(who)s has no action left"))
GONE = phrase("fumble.gone", _("%(who)s is off the board"))
ASTRAY = phrase("fumble.astray", _("the attack has already gone astray"))
NO_SKULLS = phrase("fumble.no-skulls", _("the attack shows no skull"))
NO_SHIELDS = phrase("fumble.no-shields", _("the attack shows no shield"))
NO_RIPOSTE = phrase("fumble.no-riposte", _("the defense shows no skull"))
NO_BLOCKS = phrase("fumble.no-blocks", _("the defense shows no shield that blocks"))
NO_COVER = phrase("fumble.no-cover", _("%(who)s has no other dice"))


def announce(referee: Referee, row: FumbleRow, section: str, tone: str = "fumble") -> None:
    referee.log(_announcement(row), section, tone)


def _announcement(row: FumbleRow) -> Message:
    return FUMBLED(name=term(row.name), text=term(row.text))


def hush(referee: Referee, row: FumbleRow) -> None:
    """The row has come to nothing, so the screens make no stir about it."""
    events, line = referee.context.events, referee.rules.reword(_announcement(row))
    for n in reversed(range(len(events))):
        if events[n].tone == "fumble" and events[n].message == line:
            events[n] = replace(events[n], tone=IDLE)
            return


async def roll_fumble(
    referee: Referee,
    section: str,
    fumbler: Figure,
    opponent: Figure,
    matters: Callable[[FumbleRow], bool],
) -> FumbleRow:
    """Where no row `matters`, the app rolls and picks, so that nobody has to tap."""
    who, table = referee.name(fumbler), referee.content.combat_fumbles(section)
    choices = {face: row for face, row in table.items() if row.twist != "choose"}

    def telling() -> list[str]:
        return [face for face, row in choices.items() if matters(row)]

    def dice() -> Roll:
        by_app = bool(APP_ROLLS_FUMBLES[referee.state]) or not any(map(matters, choices.values()))
        return Roll(referee.content.movement_die, 1, by_app=by_app)

    def options() -> list[Option]:
        useful = telling()
        every = [
            Option(
                face, term(row.name), term(row.text) if face in useful else NO_CHANGE(), face=face
            )
            for face, row in choices.items()
        ]
        # With a single option nobody is asked.
        return every if useful else every[-1:]

    key, text = f"fumble-{section}", FUMBLE_ROLL(who=who)
    faces = await throw(referee, key, fumbler, text, dice, section, "fumble")
    assert isinstance(faces, tuple)
    row = table[faces[0]]
    if row.twist == "choose" and choices:
        announce(referee, row, section, "fumble" if telling() else IDLE)
        key, text = f"pick-{section}", PICK_FUMBLE(who=who)
        choice = await referee.choose(key, opponent.seat, text, options, section)
        assert choice
        row = table[choice.id]
    announce(referee, row, section, "fumble" if matters(row) else IDLE)
    return row


def fumbles_in(scene: Scene, figure: Figure, faces: tuple[str, ...]) -> int:
    """How many rolls on the table these faces call for."""
    if not (figure.is_adventurer or scene.content.readings.monsters_fumble):
        return 0
    return min(faces.count(FUMBLE), MOST_ROLLS)


def has(rows: list[FumbleRow], twist: Twist) -> bool:
    return any(row.twist == twist for row in rows)


def fail(referee: Referee, row: FumbleRow, why: Message, section: str) -> None:
    """What cannot apply does nothing, and the log says so."""
    referee.log(FAILS(name=term(row.name), why=why), section, IDLE)
    _hush_if_alone(referee, row, section)


def side_effects(rows: Iterable[FumbleRow]) -> list[tuple[FumbleRow, Effect]]:
    """What one side's fumbles do after the damage. Disarmed twice is disarmed once."""
    found: list[tuple[FumbleRow, Effect]] = []
    for row in rows:
        found += [
            (row, e) for e in row.effects if not (isinstance(e, Disarm) and (row, e) in found)
        ]
    # Pushes come last, so that the other rows find everyone where the blow did.
    return sorted(found, key=lambda rider: rider[1].impact().moves)


async def suffer(
    referee: Referee,
    due: Iterable[tuple[FumbleRow, Effect]],
    fumbler: Figure,
    section: str,
    strike: Strike | None = None,
) -> None:
    """The other side of the strike makes any choice."""
    on = cause(fumbler, section, strike)
    for row, effect in due:
        name, who = term(row.name), referee.name(fumbler)
        if _is_late_ban(referee, effect, fumbler) and fumbler.on_board:
            referee.tell(fumbler, BAN_FAILS(name=name, who=who), section, IDLE)
            _hush_if_alone(referee, row, section)
            # In its own turn it still binds any action that a card may yet give.
            if referee.state.turn != fumbler.seat:
                continue
        elif why := why_idle(referee, effect, on):
            referee.tell(fumbler, FAILS(name=name, why=why), section, IDLE)
            _hush_if_alone(referee, row, section)
            continue
        await carry_out(referee, [effect], on)


def cause(fumbler: Figure, section: str, strike: Strike | None) -> EffectContext:
    foe = strike and (strike.defender if fumbler is strike.attacker else strike.attacker)
    return EffectContext(fumbler, section, foe.seat if foe else MASTER, strike=strike)


def why_idle(scene: Scene, effect: Effect, on: EffectContext) -> Message | None:
    who = scene.name(on.figure)
    if effect.needs_target and not on.figure.on_board:
        return GONE(who=who)
    if _is_late_ban(scene, effect, on.figure):
        return NO_ACTION(who=who)
    rows = (*on.strike.attack_fumbles, *on.strike.defense_fumbles) if on.strike else ()
    # A push could yet bring an enemy beside one who would now pick a weapon straight up.
    pushed = any(each.impact().moves for row in rows for each in row.effects)
    judge = effect.why_useless if isinstance(effect, Disarm) and not pushed else effect.obstacle
    return judge(scene, on)


def _is_late_ban(scene: Scene, effect: Effect, figure: Figure) -> bool:
    return isinstance(effect, Ban) and not has_action_left(scene, figure)


def _hush_if_alone(referee: Referee, row: FumbleRow, section: str) -> None:
    """One part of the row has failed. A movement fumble has also cut the move short."""
    if section != "6.14" and len(row.effects) + bool(row.twist) + bool(row.negates) == 1:
        hush(referee, row)
