"""Teal A and the swirl: keeping one's senses, losing them and coming round (S30.4, S30.5)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import CROWN
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.resistance.dying import roll_one
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

UNCONSCIOUS = Tally("unconscious")
TESTED = Tally("mind_tested", lasts=True)
"""This stay below 1 MP has had its one test."""

TEST = phrase("faint.test", _("Does %(who)s stay conscious? %(n)s or less passes, or a crown"))
LAST_CHANCE = phrase("faint.last-chance", _("Does %(who)s stay conscious? Only a crown passes"))
HOLDS_ON = phrase("faint.holds-on", _("%(who)s stays conscious."))
FAINTS = phrase("faint.faints", _("%(who)s falls unconscious."))
WAKES = phrase("faint.wakes", _("%(who)s comes round."))
BADGE = phrase(
    "badge.unconscious", _("Unconscious until back at 1 MP: no actions, and only armor defends")
)


def is_firm(scene: Scene, figure: Figure) -> bool:
    return any(trait.firm for trait in scene.traits(figure))


def follow_dial(referee: Referee, figure: Figure) -> None:
    if figure.mp is None or figure.mp > 0:
        TESTED.pop(figure)
        if UNCONSCIOUS.pop(figure):
            referee.log(WAKES(who=referee.name(figure)), "S30.5", "heal")
    elif figure.mp < 0 and not UNCONSCIOUS[figure]:
        _faint(referee, figure, "S30.5")


def _faint(referee: Referee, figure: Figure, section: str) -> None:
    UNCONSCIOUS[figure] = TESTED[figure] = 1
    referee.log(FAINTS(who=referee.name(figure)), section, "wound")


async def roll_test(referee: Referee, figure: Figure) -> None:
    def due() -> bool:
        reeling = figure.on_board and figure.mp == 0
        return reeling and not (TESTED[figure] or is_firm(referee, figure))

    who = referee.name(figure)
    text = TEST(who=who, n=figure.lp) if figure.lp > 0 else LAST_CHANCE(who=who)
    face = await roll_one(referee, "mind", figure, text, due, "S30.4")
    if face == CROWN or (face.isdigit() and int(face) <= figure.lp):
        TESTED[figure] = 1
        referee.log(HOLDS_ON(who=who), "S30.4·A")
    elif face:
        _faint(referee, figure, "S30.4·B")


def badges(figure: Figure) -> Iterator[Badge]:
    if figure.on_board and UNCONSCIOUS[figure]:
        # On the swirl it would only come back, so there the EW turns the dial.
        yield Badge("sleep", BADGE(), lifts=UNCONSCIOUS.name if figure.mp == 0 else "")
