"""Rolling on a combat fumble table (8.11 to 8.14, 9.11 to 9.14)."""

from tqt.dungeon.basic.throwing import throw
from tqt.dungeon.content import FUMBLE, FumbleRow, Twist
from tqt.dungeon.effects import Disarm, Effect, Push
from tqt.dungeon.scene import Referee, Scene
from tqt.dungeon.state import Figure
from tqt.engine.prompts import Option, Roll
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

MOST_ROLLS = 2

FUMBLE_ROLL = phrase("fumble-roll", _("%(who)s rolls for a fumble"))
PICK_FUMBLE = phrase("pick-fumble", _("Buahahahaha! Pick the fumble of %(who)s."))
FUMBLED = phrase("fumbled", _("%(name)s %(text)s"))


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
    if row.twist == "choose":
        options = [
            Option(face, term(other.name), term(other.text), face=face)
            for face, other in table.items()
            if other is not row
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


def riders(rows: list[FumbleRow]) -> list[Effect]:
    """What one side's fumbles do after the damage. Disarmed twice is disarmed once."""
    found: list[Effect] = []
    for row in rows:
        found += [e for e in row.effects if not (isinstance(e, Disarm) and e in found)]
    # Pushes come last, so that the other rows find everyone where the blow did.
    return sorted(found, key=lambda effect: isinstance(effect, Push))
