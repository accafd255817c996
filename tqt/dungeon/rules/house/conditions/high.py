"""High (P4.11). `urges.py` has what it makes an adventurer do."""

from collections.abc import Iterator

from tqt.dungeon.model.marks import Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.hooks.exploring import Find
from tqt.dungeon.rules.hooks.magic import CardPlay
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.house.conditions import ailments, urges
from tqt.dungeon.rules.house.conditions.ailments import Ailment
from tqt.dungeon.rules.house.conditions.intoxication import Shift, clear_head
from tqt.dungeon.rules.house.turns.limits import miss_turn
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule(
    "high",
    _("High"),
    "P4.11",
    about=_("Strange herbs give 2 MP and doubled spells, and a wandering mind."),
    handlers=list(urges.rule.handlers),
    brings=(ailments.rule,),
)

GAZING = Tally("gazing")
_SHIFT = Shift("mp", "lp", "P4.11")

COME_DOWN = phrase("high.roll", _("%(who)s is high: a kite ends it, an oval loses the turn"))
DRIFTS = phrase("high.drifts", _("%(who)s has never really looked at a ceiling before."))
TWICE = phrase("high.twice", _("%(who)s is high, and the spell works twice."))
SHINY = phrase("high.shiny", _("It sparkles! %(who)s can think of nothing else."))
GAZES = phrase("high.gazes", _("%(who)s is still gazing at the shiny thing."))
BADGE = phrase("badge.gazing", _("Gazing at something shiny: misses its next turn"))


def _begun(referee: Referee, figure: Figure) -> None:
    _SHIFT.begin(referee, figure)
    urges.stir(referee, figure)


def _ended(referee: Referee, figure: Figure) -> None:
    _SHIFT.end(referee, figure)
    urges.URGES.pop(figure)
    GAZING.pop(figure)


HIGH = Ailment(
    rule,
    "leaf",
    _(
        "+2 MP and −1 LP from herbs, and spells work twice. Cupboards, unexplored places and "
        "shiny things cannot be resisted. A kite as the turn begins ends it."
    ),
    _begun,
    _ended,
)


@rule.on(hooks.turns.TURN_BEGINS)
async def come_down(referee: Referee, figure: Figure) -> None:
    if not (figure.on_board and HIGH.affects(referee, figure)):
        return
    who = referee.name(figure)
    if GAZING.pop(figure):
        referee.tell(figure, GAZES(who=who), "P4.11")
        miss_turn(referee, figure, "P4.11")
        return
    await clear_head(referee, figure, HIGH, COME_DOWN(who=who), DRIFTS(who=who))
    if figure.ap and HIGH.affects(referee, figure):
        urges.stir(referee, figure)


@rule.on(hooks.magic.PLAYING)
async def echo(referee: Referee, playing: CardPlay) -> None:
    caster = playing.cause.source
    if caster and "spell" in playing.cause.tags and HIGH.affects(referee, caster):
        playing.times = 2
        referee.tell(caster, TWICE(who=referee.name(caster)), "P4.11", "magic")


@rule.on(hooks.exploring.DISCOVERED)
async def dazzle(referee: Referee, find: Find) -> None:
    figure = find.figure
    if "shiny" in find.tags and figure.on_board and HIGH.affects(referee, figure):
        GAZING[figure] = 1
        urges.URGES.pop(figure)
        referee.tell(figure, SHINY(who=referee.name(figure)), "P4.11", "fumble")
        if referee.state.turn == figure.seat:
            miss_turn(referee, figure, "P4.11")


@rule.on(hooks.sheets.BADGES)
def dazzled(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if GAZING[figure]:
        yield Badge("gem", BADGE(), lifts=GAZING.name)
