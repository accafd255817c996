"""Passing the turn until the game is over."""

from collections.abc import Iterator

from tqt.engine.commands import CANCEL, Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.questcards import hooks
from tqt.questcards.basic.health import unwind
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Player

rule = Rule("turns", _("Player turns"), "")

ROUND = phrase("qc.round", _("Round %(n)s"))
TURN = phrase("qc.turn", "%(who)s")
FAR_SIDE = phrase("qc.far-side", _("%(who)s has reached the far side. Now for the way back."))
FIRST_BACK = phrase("qc.first-back", _("%(who)s is the first back, and has only to exit."))
WON = phrase("qc.won", _("The game is over. Victory: %(who)s."))
EMPTY_HANDED = phrase(
    "qc.empty-handed", _("The game is over. Out alive, with no Quest Points: %(who)s.")
)
LOST = phrase("qc.lost", _("The game is over, and nobody has won."))


def organizing(scene: Scene, player: Player) -> bool:
    state = scene.state
    return player.id in state.band and not state.engagement and player.status == "playing"


@rule.on(hooks.OFFERS)
def organize(scene: Scene, player: Player) -> Iterator[Offer]:
    if organizing(scene, player):
        yield from scene.rules.gather(hooks.ORGANIZING, scene, player)


@rule.on(hooks.verb(CANCEL))
async def carry_on(referee: Referee, command: Command) -> None:
    """Nothing to do but `advance`, which follows every command."""


async def end_turn(referee: Referee) -> None:
    for player in referee.band:
        await referee.rules.react(hooks.TURN_ENDS, referee, player)
        unwind(player)
    referee.state.band = []


@rule.on(hooks.TURN_ENDS)
async def reach_far_side(referee: Referee, player: Player) -> None:
    if referee.quest.goal == "return" and player.space in referee.layout.far_sides:
        for each in (player, *referee.rules.gather(hooks.CARGO, referee, player)):
            if not each.achieved:
                each.achieved = True
                referee.log(FAR_SIDE(who=referee.name(each)), "story")


@rule.on(hooks.TURN_ENDS)
async def come_home(referee: Referee, player: Player) -> None:
    """The race is to the Start, so stopping there instead of exiting does not lose it."""
    back = referee.quest.goal == "return" and player.space in referee.layout.starts
    if back and player.achieved and not referee.state.first_home:
        referee.state.first_home = player.id
        referee.log(FIRST_BACK(who=referee.name(player)), "story")


async def advance(referee: Referee) -> None:
    state = referee.state
    while state.phase == "playing":
        await referee.rules.react(hooks.SETTLED, referee, None)
        if state.band:
            return
        if not any(player.on_board for player in referee.players()):
            _finish(referee)
            return
        state.queue = [id for id in state.queue if state.players[id].on_board]
        if not state.queue:
            state.round += 1
            first = state.party.index(state.first)
            state.queue = [*state.party[first:], *state.party[:first]]
            referee.log(ROUND(n=state.round), "round")
            continue
        state.band = referee.rules.provider(hooks.BAND, _alone)(referee, state.queue[0])
        state.queue = [id for id in state.queue if id not in state.band]
        referee.log(TURN(who=tuple(map(referee.name, state.band))), "turn")
        for player in referee.band:
            await referee.rules.react(hooks.TURN_BEGINS, referee, player)


def _alone(scene: Scene, seat: str) -> list[str]:
    return [seat]


def _finish(referee: Referee) -> None:
    state = referee.state
    state.phase, state.queue = "ended", []
    state.winners = referee.rules.provider(hooks.WINNERS, _rivals)(referee)
    names = tuple(map(referee.name, state.winners))
    verdict = EMPTY_HANDED if empty_handed(referee) else WON
    referee.log(verdict(who=names) if names else LOST(), "story")


def empty_handed(scene: Scene) -> bool:
    """Whether the most Quest Points that a rival brought out are none, which is no victory."""
    on_points = scene.quest.goal == "points"
    among_rivals = scene.rules.provider(hooks.WINNERS, _rivals) is _rivals
    scores = {scene.state.players[id].quest_points for id in scene.state.winners}
    return on_points and among_rivals and scores == {0}


def _rivals(scene: Scene) -> list[str]:
    if scene.quest.goal != "points":
        return [scene.state.first_home] if scene.state.first_home else []
    out = [player for player in scene.players() if player.status == "exited"]
    most = max((player.quest_points for player in out), default=0)
    return [player.id for player in out if player.quest_points == most]
