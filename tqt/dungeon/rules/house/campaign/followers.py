"""Ranks and followers (P6.1)."""

from collections.abc import Iterator

from tqt.dungeon.model.cards import Sheet, unretired
from tqt.dungeon.model.content import Content
from tqt.dungeon.model.grid import Square
from tqt.dungeon.model.party import follower_id
from tqt.dungeon.model.state import Figure
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.combat import harm
from tqt.dungeon.rules.basic.exploring.placing import new_figure
from tqt.dungeon.rules.basic.rounds.actions import refresh
from tqt.dungeon.rules.basic.setup.gathering import NO_ROOM
from tqt.dungeon.rules.heroic.special_actions.loads import BORNE_OUT
from tqt.dungeon.rules.hooks.sheets import Badge
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.commands import Command, Look, Offer, Refusal, Value
from tqt.engine.hooks import Rule
from tqt.engine.seats import MASTER
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

rule = Rule(
    "followers",
    _("Ranks and followers"),
    "P6.1",
    about=_("Adventurers rise in rank, and hire one to four followers to fight beside them."),
)

FOLLOWS = phrase("follower.follows", _("%(who)s follows %(hirer)s."))
BADGE = phrase("badge.follower", _("Hired by %(hirer)s: acts after them, and leaves with them"))
LEAVES = phrase("follower.leaves", _("%(who)s leaves the dungeon, with nobody left to follow."))
GRANT = phrase("follower.grant", _("Give a follower to %(who)s"))
GRANT_BUTTON = phrase("button.grant-follower", _("Follower"))


def for_hire(content: Content) -> dict[str, Sheet]:
    sheets = sorted(content.sheets.items(), key=lambda pair: pair[1].price)
    return {kind: sheet for kind, sheet in sheets if sheet.rank == "follower"}


def hirer_of(figure: Figure) -> str:
    """Empty unless it is a follower."""
    return figure.controller if figure.rank == "follower" else ""


def _place_by(scene: Scene, hirer: Figure) -> Square | None:
    """The nearest free square on foot that the party can see, and no trap if it can be."""
    if not scene.has_map:
        return scene.nearest_free(hirer.square)
    squares = scene.outward(hirer.square)
    return next(iter(scene.safe(squares) or scene.free(squares)), None)


def _join(referee: Referee, hirer: Figure, kind: str, place: int) -> Figure | None:
    square, figures = _place_by(referee, hirer), referee.state.figures
    if square is None:
        return None
    follower = new_figure(referee, follower_id(hirer.id, place), kind, square)
    twins = sum(figure.kind == kind for figure in figures.values())
    follower.controller, follower.number = hirer.id, twins + 1 if twins else 0
    figures[follower.id] = follower
    referee.log(FOLLOWS(who=referee.name(follower), hirer=referee.name(hirer)), "P6.1")
    return follower


@rule.on(hooks.adventure.ADVENTURE_BEGINS)
async def fall_in(referee: Referee, _nothing: None) -> None:
    for hirer in referee.adventurers():
        await bring_followers(referee, hirer)


@rule.on(hooks.adventure.LATECOMER_PLACED)
async def bring_followers(referee: Referee, hirer: Figure) -> None:
    if recruit := referee.recruits.get(hirer.id):
        unrested = list(recruit.carryover.followers)
        for place, kind in enumerate(recruit.followers):
            follower = _join(referee, hirer, kind, place)
            if follower is None:
                referee.log(NO_ROOM(who=term(referee.content.sheets[kind].name)), "P6.1")
            elif before := next((each for each in unrested if each[0] == kind), None):
                unrested.remove(before)
                follower.lp = before[1]


def _awaits(follower: Figure, hirer: Figure) -> bool:
    return follower.status == "left" and hirer.on_board and not BORNE_OUT[follower]


@rule.on(hooks.turns.SETTLED)
async def keep_company(referee: Referee, _nothing: None) -> None:
    """They go when their hirer does, and come back if the EW brings the hirer back."""
    figures = referee.state.figures
    for follower in [figure for figure in figures.values() if hirer_of(figure)]:
        hirer, who = figures[hirer_of(follower)], referee.name(follower)
        if follower.on_board and not hirer.on_board:
            harm.take_off(referee, follower, "left")
            follower.ap = 0
            referee.tell(follower, LEAVES(who=who), "P6.1")
        elif follower.on_board:
            BORNE_OUT.pop(follower)
        elif _awaits(follower, hirer) and (at := _place_by(referee, hirer)):
            follower.status, follower.square, follower.trail = "on_board", at, []
            referee.tell(follower, FOLLOWS(who=who, hirer=referee.name(hirer)), "P6.1")


@rule.on(hooks.sheets.BADGES)
def badge(scene: Scene, figure: Figure) -> Iterator[Badge]:
    if hirer_of(figure):
        yield Badge("people", BADGE(hirer=scene.seat_name(hirer_of(figure))), good=True)


@rule.on(hooks.actions.TOOLS)
def offer_follower(scene: Scene, figure: Figure) -> Iterator[Offer]:
    if figure.is_adventurer and figure.on_board and (sheets := unretired(for_hire(scene.content))):
        names: dict[Value, Message] = {kind: term(sheet.name) for kind, sheet in sheets.items()}
        label, look = GRANT(who=scene.name(figure)), Look(GRANT_BUTTON(), "people", names=names)
        yield Offer("follower", figure.id, MASTER, label, values=list(names), tool=True, look=look)


@rule.on(hooks.verb("follower"))
async def grant(referee: Referee, command: Command) -> None:
    """For this game only, so its place is past those that the campaign reads back."""
    hirer, kind = referee.state.figures[command.subject], str(command.value)
    recruit = referee.recruits.get(hirer.id)
    place = len(recruit.followers) if recruit else 0
    while follower_id(hirer.id, place) in referee.state.figures:
        place += 1
    follower = _join(referee, hirer, kind, place)
    if follower is None:
        raise Refusal(NO_ROOM(who=term(referee.content.sheets[kind].name)))
    if referee.state.turn == hirer.id:
        await refresh(referee, follower)
