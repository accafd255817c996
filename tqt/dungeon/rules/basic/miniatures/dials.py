"""Turning a dial by hand, a step at a time, so that two people's turns both count (8.9)."""

from collections.abc import Iterator

from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm, recap_counts
from tqt.dungeon.rules.basic.warlock.overrides import LP, MP, put_dial
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("dials", _("Miniatures on the table"), "19.1")

NAMES = {"lp": LP, "mp": MP}

TURN = phrase("dial.turn", _("Turn the %(what)s dial of %(who)s"))
TURNED = phrase("dial.turned", _("%(who)s: %(what)s %(old)s → %(new)s, turned by %(by)s."))
AT_THE_TOP = phrase("dial.top", _("The %(what)s dial of %(who)s goes no higher."))
AT_THE_BOTTOM = phrase("dial.bottom", _("The %(what)s dial of %(who)s goes no lower."))
ONE_STEP = phrase("dial.one-step", _("A dial is turned one step up or one step down."))
THE_WARLOCK = phrase("dial.by-warlock", _("the Warlock"))
PLAYER_OF = phrase("dial.by-player", _("the player of %(who)s"))
OWN_PLAYER = phrase("dial.by-own-player", _("their player"))
SLAY = phrase("dial.slay", _("Slay %(who)s"))


def offers(scene: Scene, figure: Figure) -> Iterator[Offer]:
    """They are the figure's own seat's, and so the EW's too."""
    if not scene.miniatures or figure.status not in ("on_board", "eliminated"):
        return
    sheet = scene.sheet(figure)
    yield _offer(scene, figure, "lp", harm.lp_floor(scene, figure), sheet.lp)
    if figure.mp is not None:
        yield _offer(scene, figure, "mp", harm.mp_floor(scene, figure), sheet.mp or 0)
    if figure.on_board and not figure.friendly:
        yield Offer("slay", figure.id, MASTER, SLAY(who=scene.name(figure)), tool=True)


def _offer(scene: Scene, figure: Figure, dial: str, bottom: int, top: int) -> Offer:
    value, what, who = getattr(figure, dial), NAMES[dial](), scene.name(figure)
    ends = {}
    # One who still lives on the last step of the life dial can take the wound that kills.
    if (value <= bottom and dial == "mp") or not figure.on_board:
        ends["-1"] = Reason(AT_THE_BOTTOM(what=what, who=who))
    if value >= top:
        ends["1"] = Reason(AT_THE_TOP(what=what, who=who))
    return Offer(
        f"dial:{dial}",
        figure.id,
        figure.seat,
        TURN(what=what, who=who),
        values=[step for step in (-1, 1) if str(step) not in ends],
        miss=Reason(ONE_STEP()),
        misses=ends,
        tool=True,
    )


@rule.on(hooks.verb("dial"))
async def turn(referee: Referee, command: Command) -> None:
    figure, dial = referee.state.figures[command.subject], command.verb.partition(":")[2]
    assert isinstance(command.value, int)
    new = getattr(figure, dial) + command.value
    if dial == "lp" and new < harm.lp_floor(referee, figure):
        await slay(referee, command)
    else:
        await _turn_to(referee, figure, dial, new, command.by)


@rule.on(hooks.verb("slay"))
async def slay(referee: Referee, command: Command) -> None:
    figure = referee.state.figures[command.subject]
    await _turn_to(referee, figure, "lp", harm.lp_floor(referee, figure), command.by)
    if figure.on_board:
        await harm.eliminate(referee, figure)


async def _turn_to(referee: Referee, figure: Figure, dial: str, new: int, seat: str) -> None:
    old = getattr(figure, dial)
    was, now = (harm.step_name(referee, figure, dial, n) or n for n in (old, new))
    if seat == MASTER:
        by = THE_WARLOCK()
    else:
        by = OWN_PLAYER() if seat == figure.id else PLAYER_OF(who=referee.seat_name(seat))
    message = TURNED(who=referee.name(figure), what=NAMES[dial](), old=was, new=now, by=by)
    referee.tell(figure, message, tone="wound" if new < old else "heal")
    if dial == "lp" and new < old:
        recap_counts.suffered(referee, figure, old - new)
    await put_dial(referee, figure, dial, new)
