"""With miniatures, a card may depend on positions that only the people at the table can see."""

from tqt.dungeon.model.effects import IN_RULES, Effect
from tqt.dungeon.model.selectors import Where, Who
from tqt.dungeon.model.state import Figure
from tqt.dungeon.model.terms import Term, within
from tqt.dungeon.rules.referee import Referee
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

UNMEASURED = phrase(
    "by-hand.card-rule",
    _("%(card)s (%(who)s) depends on where figures stand. Apply by hand what the app left out."),
)


def remind(referee: Referee, script: object, card: str, figure: Figure) -> None:
    """`script` is a rule or a power."""
    if referee.miniatures and any(_measures(part) for _where, part in within(script)):
        line = UNMEASURED(card=term(card), who=referee.name(figure))
        referee.tell(figure, line, "2", "reminder")


def _measures(part: Term) -> bool:
    if isinstance(part, Who):
        return part.within is not None or part.pick == "nearest"
    if isinstance(part, Effect):
        return part.needs_map and part.places == IN_RULES
    return isinstance(part, Where) or part.measures
