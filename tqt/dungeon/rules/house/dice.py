"""The pack's own rolls. They use a die's six sides, so a crown or a fumble is rolled again."""

from tqt.dungeon.model.cards import KITE, OVAL, SKULL
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.referee import Referee
from tqt.engine.dice import Die
from tqt.engine.prompts import Roll
from tqt.engine.words import Message

COMBAT = Die((SKULL, KITE, OVAL), (3, 2, 1))
"""The pack's white shield is the kite, and its black shield the oval."""
PLAIN = Die(("1", "2", "3", "4", "5", "6"), (1,) * 6)


async def _roll(
    referee: Referee, key: str, figure: Figure, text: Message, section: str, roll: Roll
) -> tuple[str, ...]:
    with referee.secret_if_unseen(figure):
        faces = await referee.context.roll(key, figure.seat, text, lambda: roll, section)
    assert not isinstance(faces, int)
    return faces


async def combat_dice(
    referee: Referee, key: str, figure: Figure, text: Message, section: str, count: int
) -> tuple[str, ...]:
    return await _roll(referee, key, figure, text, section, Roll(COMBAT, count, whole=True))


async def combat_die(
    referee: Referee, key: str, figure: Figure, text: Message, section: str
) -> str:
    return (await combat_dice(referee, key, figure, text, section, 1))[0]


async def plain_dice(
    referee: Referee, key: str, figure: Figure, text: Message, section: str, count: int
) -> list[int]:
    faces = await _roll(referee, key, figure, text, section, Roll(PLAIN, count, whole=True))
    return [int(face) for face in faces]
