"""Ending one's game by an Exit, and the Rewards."""

from collections.abc import Iterator

from tqt.engine.commands import Command, Offer, Reason
from tqt.engine.hooks import Rule
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.questcards import hooks
from tqt.questcards.basic import items
from tqt.questcards.basic.health import stand_down
from tqt.questcards.scene import Referee, Scene
from tqt.questcards.state import Player

rule = Rule("leaving", _("Ending the game"), "")

EXIT = phrase("qc.exit", _("Exit, and end your game"))
NO_EXIT = phrase("qc.no-exit", _("No path of empty spaces leads to an Exit."))
EXITS = phrase("qc.exits", _("%(who)s is out, and safe."))
REWARD = phrase("qc.reward", _("%(who)s chooses a Reward worth %(n)s."))


@rule.on(hooks.ORGANIZING)
def offer_exit(scene: Scene, player: Player) -> Iterator[Offer]:
    shut_in = scene.layout.starts.keys().isdisjoint(scene.reach(player))
    yield Offer("exit", player.id, player.id, EXIT(), barred=Reason(NO_EXIT()) if shut_in else None)


def reward_for(scene: Scene, player: Player) -> int:
    """The value of the Item that leaving now would bring, or 0."""
    quest = scene.quest
    earned = [value for points, value in quest.rewards if player.quest_points >= points]
    first = player.achieved and scene.state.first_home in ("", player.id)
    return max([*earned, quest.prize or 0] if first else earned, default=0)


@rule.on(hooks.verb("exit"))
async def leave(referee: Referee, command: Command) -> None:
    """The rest of a Group play on, and may follow in the same turn."""
    state, player = referee.state, referee.state.players[command.subject]
    for each in (player, *referee.rules.gather(hooks.CARGO, referee, player)):
        each.status, each.rescuer, each.suspect = "exited", "", None
        stand_down(referee, each)
        referee.log(EXITS(who=referee.name(each)), "story")
        if each.achieved and not state.first_home:
            state.first_home = each.id
        if cards := items.unclaimed(referee, reward_for(referee, each)):
            options = items.options_for(referee, [side for card in cards for side in card.sides])
            text = REWARD(who=referee.name(each), n=cards[0].value)
            await items.gain(
                referee, each, await referee.choose("reward", each, text, options.copy)
            )
