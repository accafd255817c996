"""The figures that the EW ticks in a form."""

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.improvising import filled_in
from tqt.dungeon.rules.basic.improvising.entries import Choice, Entry
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

SUBJECT = "effects"
"""The subject of the offers that take any figures. Only an open form asks for them."""
NAME = "figures"

FIGURES = phrase("entry.figures", _("Figures"))


def _in_play(scene: Scene) -> dict[str, Figure]:
    return {each.id: each for each in scene.in_play()}


def entry(scene: Scene) -> Entry:
    choices = (Choice(id, scene.name(figure), id) for id, figure in _in_play(scene).items())
    return Entry(NAME, "ticks", FIGURES(), required=True, choices=tuple(choices))


def ticked(scene: Scene, command: Command) -> list[Figure]:
    figures = _in_play(scene)
    return [figures[id] for id in filled_in.read(scene, command, [entry(scene)])[NAME]]


def by_sight(referee: Referee, figures: list[Figure]) -> list[list[Figure]]:
    """Those whom the party sees, and the others. One line of the log can name either group."""
    groups = ([f for f in figures if referee.is_seen(f) == seen] for seen in (True, False))
    return [group for group in groups if group]
