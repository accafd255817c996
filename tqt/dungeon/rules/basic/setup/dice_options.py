"""The lobby's choices about fumbles: gentler dice, and who rolls on the tables."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.dice import APP_ROLLS_FUMBLES, GENTLE, GENTLE_COMBAT_DIE, fumbles_one_in
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("dice_options", _("Dice"), "6.9")

WEIGHTS, ROLLER = "dice_weights", "fumble_roller"

SET_WEIGHTS = phrase("dice.set-weights", _("Change how often the dice fumble"))
SET_ROLLER = phrase("dice.set-roller", _("Change who rolls on the fumble tables"))


class DiceOptions(Struct, frozen=True):
    usual_one_in: int | None
    """How seldom the account's combat die fumbles. None if no gentler dice are on offer."""
    gentle: bool
    app_rolls_fumbles: bool


def shown(scene: Scene) -> DiceOptions:
    state = scene.state
    return DiceOptions(_harsher(scene), bool(GENTLE[state]), bool(APP_ROLLS_FUMBLES[state]))


def _harsher(scene: Scene) -> int | None:
    # The recap measures luck against one pair of dice, so they stay once play has begun.
    if scene.state.phase != "gathering":
        return None
    usual, gentle = map(fumbles_one_in, (scene.setting.content.combat_die, GENTLE_COMBAT_DIE))
    return usual if usual and gentle and (usual < gentle or GENTLE[scene.state]) else None


def offers(scene: Scene) -> Iterator[Offer]:
    if _harsher(scene):
        yield Offer(WEIGHTS, "", MASTER, SET_WEIGHTS(), values=("usual", "gentle"), tool=True)
    yield Offer(ROLLER, "", MASTER, SET_ROLLER(), values=("people", "app"), tool=True)


@rule.on(hooks.verb(WEIGHTS))
async def set_weights(referee: Referee, command: Command) -> None:
    GENTLE[referee.state] = command.value == "gentle"


@rule.on(hooks.verb(ROLLER))
async def set_roller(referee: Referee, command: Command) -> None:
    APP_ROLLS_FUMBLES[referee.state] = command.value == "app"
