"""Rolling on a combat fumble table (8.11 to 8.14, 9.11 to 9.14), and what any fumble does."""

from collections.abc import Iterable

from tqt.dungeon.model.cards import FUMBLE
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
UNSHOVED = Names("unshoved")
"""The face of the movement fumble whose shove has found nobody yet."""

FUMBLE_ROLL = phrase("fumble-roll", _("%(who)s rolls for a fumble"))
PICK_FUMBLE = phrase("pick-fumble", _("Buahahahaha! Pick the fumble of %(who)s."))
FUMBLED = phrase("fumbled", _("%(name)s %(text)s"))
FAILS = phrase("fumble.fails", _("%(name)s It fails: %(why)s."))
BAN_FAILS = phrase("fumble.ban-fails", _("%(name)s The ban fails: %(who)s has no action left."))
NO_SHOVE = phrase("fumble.no-shove", _("%(name)s The shove fails: no friend could be shoved."))
GONE = phrase("fumble.gone", _("%(who)s is off the board"))
ASTRAY = phrase("fumble.astray", _("the attack has already gone astray"))
NO_SKULLS = phrase("fumble.no-skulls", _("the attack shows no skull"))
NO_SHIELDS = phrase("fumble.no-shields", _("the attack shows no shield"))
NO_RIPOSTE = phrase("fumble.no-riposte", _("the defense shows no skull"))
NO_BLOCKS = phrase("fumble.no-blocks", _("the defense shows no shield that blocks"))
NO_COVER = phrase("fumble.no-cover", _("%(who)s has no other dice"))


def announce(referee: Referee, row: FumbleRow, section: str) -> None:
    referee.log(FUMBLED(name=term(row.name), text=term(row.text)), section, "fumble")


async def roll_fumble(
    referee: Referee, section: str, fumbler: Figure, opponent: Figure
) -> FumbleRow:
    who, roll = referee.name(fumbler), Roll(referee.content.movement_die, 1)
    key, text = f"fumble-{section}", FUMBLE_ROLL(who=who)
    faces = await throw(referee, key, fumbler, text, lambda: roll, section, "fumble")
    assert isinstance(faces, tuple)
    table = referee.content.combat_fumbles(section)
    row = table[faces[0]]
    announce(referee, row, section)
    if row.twist == "choose" and any(other.twist != "choose" for other in table.values()):
        options = [
            Option(face, term(other.name), term(other.text), face=face)
            for face, other in table.items()
            if other.twist != "choose"
        ]
        text = PICK_FUMBLE(who=who)
        choice = await referee.choose(
            f"pick-{section}", opponent.seat, text, lambda: options, section
        )
        assert choice
        row = table[choice.id]
        announce(referee, row, section)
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
    referee.log(FAILS(name=term(row.name), why=why), section)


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
    foe = strike and (strike.defender if fumbler is strike.attacker else strike.attacker)
    on = EffectContext(fumbler, section, foe.seat if foe else MASTER, strike=strike)
    for row, effect in due:
        is_gone = effect.needs_target and not fumbler.on_board
        if why := GONE(who=referee.name(fumbler)) if is_gone else effect.obstacle(referee, on):
            referee.tell(fumbler, FAILS(name=term(row.name), why=why), section)
            continue
        if isinstance(effect, Ban) and not has_action_left(referee, fumbler):
            referee.tell(
                fumbler, BAN_FAILS(name=term(row.name), who=referee.name(fumbler)), section
            )
            # In its own turn it still binds any action that a card may yet give.
            if referee.state.turn != fumbler.seat:
                continue
        await carry_out(referee, [effect], on)
