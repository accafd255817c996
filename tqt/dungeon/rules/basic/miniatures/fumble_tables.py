"""Rolling on a fumble table for dice that the app has not seen (6.14, 8.12, 8.14, 9.12, 9.14)."""

from collections.abc import Iterator, Mapping

from tqt.dungeon.model.content import Content
from tqt.dungeon.model.fumbles import FumbleRow
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat.fumbles import announce
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer
from tqt.engine.events import Event
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("fumble_tables", _("Miniatures on the table"), "19.1")

TITLES = {
    "6.14": phrase("fumbles.movement", _("Movement")),
    "8.12": phrase("fumbles.attack", _("Attack")),
    "8.14": phrase("fumbles.defense", _("Defense")),
    "9.12": phrase("fumbles.shot", _("Shot")),
    "9.14": phrase("fumbles.shot-defense", _("Shot defense")),
}
ROLL = phrase("fumbles.roll", _("Roll on a fumble table"))
ROLLS = phrase("fumbles.rolls", _("%(who)s rolls for a fumble: %(table)s"))


def rows(content: Content, section: str) -> Mapping[str, FumbleRow]:
    return content.movement_fumbles if section == "6.14" else content.combat_fumbles(section)


@rule.on(hooks.actions.ASIDES)
def offer(scene: Scene, seat: str) -> Iterator[Offer]:
    if scene.miniatures:
        yield Offer("roll_fumble", hooks.aside(seat), seat, ROLL(), values=TITLES, tool=True)


@rule.on(hooks.verb("roll_fumble"))
async def roll(referee: Referee, command: Command) -> None:
    """The app rolls, however the table does. No figure is named, so people apply the row."""
    section, context = str(command.value), referee.context
    face = context.chance.roll(referee.content.movement_die)
    text = ROLLS(who=referee.seat_name(command.by), table=TITLES[section]())
    context.events.append(Event(text, section, "roll", faces=(face,)))
    announce(referee, rows(referee.content, section)[face], section)
