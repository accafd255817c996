"""What Drunk and High share: the dials that they shift, and the die that may end them."""

from dataclasses import dataclass

from tqt.dungeon.model.cards import KITE, OVAL
from tqt.dungeon.model.marks import Dial, Points
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.house.conditions.ailments import Ailment
from tqt.dungeon.rules.house.dice import combat_die
from tqt.dungeon.rules.house.turns.limits import miss_turn
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _

BOOST = 2
BOOSTED = {"lp": Points("boosted_lp", "lp", lent=True), "mp": Points("boosted_mp", "mp", lent=True)}
"""How far over the sheet's maximum that dial may stand."""
OWED = {"lp": Points("owed_lp", "lp"), "mp": Points("owed_mp", "mp")}
"""What was really taken from that dial, and comes back."""

CHANGES = {
    ("lp", True): phrase("shift.lp-up", _("%(who)s gains %(n)s LP.")),
    ("lp", False): phrase("shift.lp-down", _("%(who)s gives up %(n)s LP.")),
    ("mp", True): phrase("shift.mp-up", _("%(who)s gains %(n)s MP.")),
    ("mp", False): phrase("shift.mp-down", _("%(who)s gives up %(n)s MP.")),
}


@dataclass(frozen=True)
class Shift:
    """Two points on to one dial, and one off the other."""

    up: Dial
    down: Dial
    section: str

    def begin(self, referee: Referee, figure: Figure) -> None:
        BOOSTED[self.up][figure] = self._turn(referee, figure, self.up, BOOST)
        OWED[self.down][figure] = -self._turn(referee, figure, self.down, -1)

    def end(self, referee: Referee, figure: Figure) -> None:
        self._turn(referee, figure, self.up, -BOOSTED[self.up].pop(figure))
        most = (getattr(referee.sheet(figure), self.down) or 0) + BOOSTED[self.down][figure]
        room = max(0, most - (getattr(figure, self.down) or 0))
        self._turn(referee, figure, self.down, min(room, OWED[self.down].pop(figure)))

    def _turn(self, referee: Referee, figure: Figure, dial: Dial, by: int) -> int:
        """It never takes the last point. Returns how far the dial moved."""
        now: int | None = getattr(figure, dial)
        if now is None or not (by := max(by, min(0, 1 - now))):
            return 0
        setattr(figure, dial, now + by)
        message = CHANGES[dial, by > 0](who=referee.name(figure), n=abs(by))
        referee.tell(figure, message, self.section)
        if by > 0:
            referee.rules.notify(hooks.harm.DIALS_ADJUSTED, referee, figure)
        return by


async def clear_head(
    referee: Referee, figure: Figure, ailment: Ailment, question: Message, lapse: Message
) -> None:
    """The die that begins a turn: a kite ends the condition, and an oval costs the turn."""
    section = ailment.switch.section
    face = await combat_die(referee, ailment.switch.id, figure, question, section)
    if face == KITE:
        ailment.end(referee, figure)
    elif face == OVAL and ailment.affects(referee, figure):
        referee.tell(figure, lapse, section, "fumble")
        miss_turn(referee, figure, section)
