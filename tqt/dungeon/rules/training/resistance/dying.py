"""The red skull: a countdown to death, and a convalescence for whoever outlives it (S30.3)."""

from collections.abc import Callable, Iterator

from tqt.dungeon.model.cards import CROWN, FUMBLE
from tqt.dungeon.model.marks import Names, Tally
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.combat.rolls import throw
from tqt.dungeon.rules.basic.rounds import interlude
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.engine.commands import Look, Offer, Value
from tqt.engine.prompts import Roll
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, ngettext, phrase
from tqt.engine.words import gettext_noop as _

LONGEST_REST = 7
COUNTDOWNS = range(1, 7)

DYING = Tally("dying")
COUNTDOWN = Tally("countdown")
"""Turns left. None yet means that the die is still to be rolled."""
FELL = Tally("fell_in_round")
"""Set if it fell in its own turn, which is then not counted."""
AWAITED = Names("help_awaited")
"""The friends who have had no turn since it fell."""
CONVALESCENCE = Tally("convalescence")
"""How many adventures it must miss."""
REST_DUE = Tally("rest_due")
"""The convalescence is still to be rolled."""

FALLS = phrase("dying.falls", _("%(who)s falls, dying."))
HOW_LONG = phrase(
    "dying.how-long", _("How many turns does %(who)s last? A crown rallies, and a fumble kills")
)
LASTS = phrase(
    "dying.lasts",
    ngettext("%(who)s has %(n)s turn to live.", "%(who)s has %(n)s turns to live."),
)
RALLIES = phrase("dying.rallies", _("%(who)s rallies, and is back on red A."))
SAVED = phrase("dying.saved", _("%(who)s is no longer dying."))
DIES = phrase("dying.dies", _("No help has come in time for %(who)s."))
REST_ROLL = phrase(
    "dying.rest-roll", _("Convalescence of %(who)s, in adventures: a crown is 0, and a fumble 7")
)
RESTS = phrase(
    "dying.rests",
    ngettext("%(who)s must rest for %(n)s adventure.", "%(who)s must rest for %(n)s adventures."),
)
FIT = phrase("dying.fit", _("%(who)s needs no convalescence."))
BADGE = phrase(
    "badge.dying",
    ngettext(
        "Dying: %(n)s turn left to be healed or carried out. Another wound kills",
        "Dying: %(n)s turns left to be healed or carried out. Another wound kills",
    ),
)
JUST_FALLEN = phrase("badge.just-fallen", _("Dying: a die will say for how long"))
WILL_REST = phrase("badge.will-rest", _("Was dying: rolls for convalescence as the adventure ends"))
RESTING = phrase(
    "badge.resting",
    ngettext("Convalescent for %(n)s adventure", "Convalescent for %(n)s adventures"),
)
SET_COUNTDOWN = phrase("dying.set-countdown", _("Set the turns that %(who)s has left"))
TURNS_LEFT = phrase("dying.turns-left", _("Turns to live"))
TURNS = phrase("dying.turns", ngettext("%(n)s turn", "%(n)s turns"))
SET_REST = phrase("dying.set-rest", _("Set the convalescence of %(who)s"))
REST = phrase("dying.rest", _("Convalescence"))
ADVENTURES = phrase("dying.adventures", ngettext("%(n)s adventure", "%(n)s adventures"))
RULED = phrase("dying.ruled", _("The Warlock decides the fate of %(who)s."))


async def roll_one(
    referee: Referee,
    key: str,
    figure: Figure,
    text: Message,
    due: Callable[[], bool],
    section: str,
) -> str:
    """One movement die, or nothing if the EW's overrides have meanwhile settled the matter."""

    def dice() -> Roll:
        return Roll(referee.content.movement_die, int(due()), whole=True)

    if referee.context.interrupting or not due():
        return ""
    faces = await throw(referee, f"{key}-{figure.id}", figure, text, dice, section, "test")
    assert isinstance(faces, tuple)
    return faces[0] if faces else ""


def follow_dial(referee: Referee, figure: Figure) -> None:
    if figure.lp < 0 and not DYING[figure]:
        DYING[figure] = REST_DUE[figure] = 1
        own_turn = interlude.is_own_turn(referee.state, figure)
        FELL[figure] = referee.state.round if own_turn else 0
        AWAITED[figure] = (friend.id for friend in referee.adventurers() if friend is not figure)
        # Unseen, and only a stand-by for an adventure that ends with nobody there to roll.
        CONVALESCENCE[figure] = _rest(referee.context.chance.roll(referee.content.movement_die))
        referee.log(FALLS(who=referee.name(figure)), "S30.3", "death")
    elif figure.lp >= 0 and DYING.pop(figure):
        COUNTDOWN.pop(figure)
        referee.log(SAVED(who=referee.name(figure)), "S30.3·A", "heal")


async def roll_countdown(referee: Referee, figure: Figure) -> None:
    def due() -> bool:
        return figure.on_board and bool(DYING[figure]) and not COUNTDOWN[figure]

    who = referee.name(figure)
    face = await roll_one(referee, "dying", figure, HOW_LONG(who=who), due, "S30.3")
    if face == FUMBLE:
        await harm.eliminate(referee, figure)
    elif face == CROWN:
        figure.lp, DYING[figure] = 0, 0
        referee.log(RALLIES(who=who), "S30.3", "heal")
    elif face:
        set_countdown(referee, figure, int(face))


def set_countdown(referee: Referee, figure: Figure, turns: int) -> None:
    COUNTDOWN[figure] = turns
    referee.log(LASTS(who=referee.name(figure), n=turns), "S30.3", "wound")


def await_latecomer(referee: Referee, friend: Figure) -> None:
    for figure in referee.adventurers():
        if DYING[figure]:
            AWAITED.add(figure, friend.id)


async def chance_to_help(referee: Referee, friend: Figure) -> None:
    for figure in referee.adventurers():
        AWAITED.discard(figure, friend.id)


async def count_down(referee: Referee, figure: Figure) -> None:
    """The last turn does not run out before each friend on their feet has had one."""
    if FELL.pop(figure) == referee.state.round:
        return
    coming = any(f.id in AWAITED[figure] and not f.helpless for f in referee.adventurers())
    if COUNTDOWN[figure] > 1:
        set_countdown(referee, figure, COUNTDOWN[figure] - 1)
    elif not coming and COUNTDOWN.pop(figure):
        referee.log(DIES(who=referee.name(figure)), "S30.3")
        await harm.eliminate(referee, figure)


def _rest(face: str) -> int:
    return 0 if face == CROWN else LONGEST_REST if face == FUMBLE else int(face)


def _owes_rest(figure: Figure) -> bool:
    return bool(REST_DUE[figure]) and figure.status != "eliminated"


async def roll_rest(referee: Referee, figure: Figure) -> None:
    text = REST_ROLL(who=referee.name(figure))
    face = await roll_one(referee, "rest", figure, text, lambda: _owes_rest(figure), "S30.3·B")
    if _owes_rest(figure):
        set_rest(referee, figure, _rest(face) if face else CONVALESCENCE[figure])


def set_rest(referee: Referee, figure: Figure, adventures: int) -> None:
    CONVALESCENCE[figure], REST_DUE[figure] = adventures, 0
    who = referee.name(figure)
    referee.log(RESTS(who=who, n=adventures) if adventures else FIT(who=who), "S30.3·B")


def badges(figure: Figure) -> Iterator[Badge]:
    if figure.on_board and DYING[figure]:
        yield Badge("skull", BADGE(n=COUNTDOWN[figure]) if COUNTDOWN[figure] else JUST_FALLEN())
    elif _owes_rest(figure):
        yield Badge("home", WILL_REST())
    elif CONVALESCENCE[figure] and figure.status != "eliminated":
        yield Badge("home", RESTING(n=CONVALESCENCE[figure]))


def tools(figure: Figure, who: Message) -> Iterator[Offer]:
    names: dict[Value, Message]
    if figure.on_board and DYING[figure]:
        names = {n: TURNS(n=n) for n in COUNTDOWNS}
        label, look = SET_COUNTDOWN(who=who), Look(TURNS_LEFT(), "skull", names=names)
        yield Offer("countdown", figure.id, MASTER, label, values=names, tool=True, look=look)
    elif (REST_DUE[figure] or CONVALESCENCE[figure]) and figure.status != "eliminated":
        names = {n: ADVENTURES(n=n) for n in range(LONGEST_REST + 1)}
        label, look = SET_REST(who=who), Look(REST(), "home", names=names)
        yield Offer("convalesce", figure.id, MASTER, label, values=names, tool=True, look=look)
