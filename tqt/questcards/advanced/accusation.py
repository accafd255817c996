"""Double-sixes abuse. The perks come at once and an accusation takes them back, so nobody waits."""

from collections.abc import Iterator

from tqt.engine.commands import Command, Offer
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.questcards import hooks
from tqt.questcards.hooks import Blessing
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Perks, Player

rule = Rule("accusation", _("Double-sixes abuse"), "")

ACCUSE = phrase("qc.accuse", _("Accuse of fishing for sixes"))
SUSPECT = phrase("qc.suspect", _("%(who)s has met this card before. Anyone may cry foul."))
ACCUSED = phrase("qc.accused", _("%(accuser)s accuses %(who)s, whose double sixes bring nothing."))


@rule.on(hooks.BLESSED)
async def suspect(referee: Referee, blessing: Blessing) -> None:
    player, square, perks = blessing
    if square in player.dodged and perks != Perks() and len(referee.state.party) > 1:
        earlier = player.suspect or Perks()
        player.suspect = Perks(perks.healed or earlier.healed, perks.skill or earlier.skill)
        referee.log(SUSPECT(who=referee.name(player)))


@rule.on(hooks.MOVE_BEGINS)
async def forgive(referee: Referee, player: Player) -> None:
    """Not as the turn begins: a Group of everybody starts its next one at once."""
    player.suspect = None


@rule.on(hooks.OFFERS)
def offer(scene: Scene, player: Player) -> Iterator[Offer]:
    others = (each for each in scene.players() if each is not player and each.status == "playing")
    if suspects := [each.id for each in others if each.suspect]:
        yield Offer("accuse", player.id, player.id, ACCUSE(), values=suspects)


@rule.on(hooks.verb("accuse"))
async def accuse(referee: Referee, command: Command) -> None:
    player = referee.state.players[str(command.value)]
    perks, player.suspect = player.suspect, None
    assert perks
    player.health = max(1, player.health - perks.healed)
    if perks.skill == "primary":
        player.level -= 1
    elif perks.skill == "secondary":
        player.lower_secondary()
    player.risen &= not perks.skill
    player.mended &= not perks.healed
    referee.log(ACCUSED(accuser=referee.name(command.subject), who=referee.name(player)), "ruling")
