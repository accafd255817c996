"""Becoming Knocked Out, dragging and rescue."""

from collections.abc import Iterator

from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import Message, phrase
from tqt.engine.words import gettext_noop as _
from tqt.questcards import hooks
from tqt.questcards.basic import health, items
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Player

rule = Rule("knocked_out", _("Knocked Out and rescue"), "")

LEVEL = "level"

KNOCKED_OUT = phrase("qc.knocked-out", _("%(who)s is Knocked Out."))
SLIPS = phrase("qc.slips", _("%(who)s loses a Skill Level."))
FORFEIT = phrase("qc.forfeit", _("%(who)s gives something up"))
RESCUE_OR_NOT = phrase("qc.rescue-or-not", _("Does %(rescuer)s drag %(who)s along, at −1?"))
RESCUE = phrase("qc.rescue", _("Drag along"))
DRAGS = phrase("qc.drags", _("%(rescuer)s drags %(who)s along."))
DROP = phrase("qc.drop", _("Leave behind"))
DROPS = phrase("qc.drops", _("%(rescuer)s leaves %(who)s lying."))
DRAGGING = phrase("qc.dragging", _("dragging"))
WAKES = phrase("qc.wakes", _("%(who)s comes round. The rescue has worked."))


def dragged(scene: Scene, player: Player) -> list[Player]:
    return [each for each in scene.players() if each.rescuer == player.id]


rule.on(hooks.CARGO)(dragged)
rule.on(hooks.RECIPIENTS)(dragged)


@rule.on(hooks.PENALTIES)
def burden(scene: Scene, player: Player) -> Iterator[tuple[Message, int]]:
    if bodies := dragged(scene, player):
        yield DRAGGING(), len(bodies)


@rule.on(hooks.REACHING_ZERO)
def knock_out(referee: Referee, player: Player) -> None:
    engagement = referee.state.engagement
    for each in (player, *dragged(referee, player)):
        each.rescuer = ""
    if engagement and player.id in engagement.engaged:
        player.space = engagement.square
    player.status, player.suspect = "knocked_out", None
    referee.log(KNOCKED_OUT(who=referee.name(player)), "death")
    if player.level:
        _lose_level(referee, player)


def _lose_level(referee: Referee, player: Player) -> None:
    if player.secondary_level == player.level:
        player.lower_secondary()
    else:
        player.level -= 1
    referee.log(SLIPS(who=referee.name(player)), "wound")


def _losses(player: Player) -> list[str]:
    return [*([LEVEL] if player.level else []), *dict.fromkeys(player.items)]


@rule.on(hooks.SETTLED)
async def lie_there(referee: Referee, _nothing: None) -> None:
    """With nobody left to come, it is over. Otherwise each turn alone costs something."""
    state, players = referee.state, referee.players()
    hopeless = all(player.status != "playing" for player in players)
    for player in [each for each in players if each.status == "knocked_out"]:
        losses, in_turn = _losses(player), player.id in state.band
        if hopeless or (in_turn and not player.rescuer and not losses):
            health.eliminate(referee, player)
        elif in_turn and not player.rescuer and len(losses) == 1:
            _forfeit(referee, player, losses[0])
        elif not (in_turn and player.rescuer):
            continue
        health.stand_down(referee, player)


def _forfeit(referee: Referee, player: Player, loss: str) -> None:
    if loss == LEVEL:
        _lose_level(referee, player)
    else:
        items.discard(referee, player, loss)


@rule.on(hooks.OFFERS)
def offer_forfeit(scene: Scene, player: Player) -> Iterator[Offer]:
    if player.status == "knocked_out" and player.id in scene.state.band:
        label = FORFEIT(who=scene.name(player))
        yield Offer("forfeit", player.id, player.id, label, values=_losses(player))


@rule.on(hooks.verb("forfeit"))
async def forfeit(referee: Referee, command: Command) -> None:
    player = referee.state.players[command.subject]
    _forfeit(referee, player, str(command.value))
    health.stand_down(referee, player)


def _stranded(scene: Scene, player: Player) -> list[Player]:
    """A card under a body must be defeated first."""
    bodies = (each for each in scene.company(player) if each.status == "knocked_out")
    return [] if scene.lying(player.space) else [each for each in bodies if not each.rescuer]


@rule.on(hooks.TURN_ENDS)
async def come_upon(referee: Referee, player: Player) -> None:
    """Asked now, since by this player's next turn it would have cost the other something."""
    for body in _stranded(referee, player):
        text = RESCUE_OR_NOT(rescuer=referee.name(player), who=referee.name(body))
        if await referee.confirm("rescue", player, text):
            _take_up(referee, player, body)


def _take_up(referee: Referee, player: Player, body: Player) -> None:
    body.rescuer = player.id
    referee.log(DRAGS(rescuer=referee.name(player), who=referee.name(body)), "heal")


@rule.on(hooks.ORGANIZING)
def offers(scene: Scene, player: Player) -> Iterator[Offer]:
    id, bodies = player.id, dragged(scene, player)
    if stranded := _stranded(scene, player):
        yield Offer("rescue", id, id, RESCUE(), values=[each.id for each in stranded])
    if bodies:
        yield Offer("drop", id, id, DROP(), values=[each.id for each in bodies])
    for body in bodies:
        if cures := [item for item in body.items if scene.item(item).heals]:
            yield items.use_offer(scene, player, f"tend:{body.id}", cures)


@rule.on(hooks.verb("rescue"))
async def rescue(referee: Referee, command: Command) -> None:
    _take_up(referee, *referee.players([command.subject, str(command.value)]))


@rule.on(hooks.verb("drop"))
async def drop(referee: Referee, command: Command) -> None:
    body = referee.state.players[str(command.value)]
    body.rescuer = ""
    referee.log(DROPS(rescuer=referee.name(command.subject), who=referee.name(body)))


@rule.on(hooks.verb("tend"))
async def tend(referee: Referee, command: Command) -> None:
    """With the fallen one's own Item, so that nothing is lost in passing it on."""
    player, body = referee.players([command.subject, command.verb.partition(":")[2]])
    item = str(command.value)
    await items.receive(referee, body, item, items.spend(referee, player, body, item))


@rule.on(hooks.HEALED)
async def wake(referee: Referee, player: Player) -> None:
    if player.status == "knocked_out":
        player.status, player.rescuer = "playing", ""
        referee.log(WAKES(who=referee.name(player)), "heal")
