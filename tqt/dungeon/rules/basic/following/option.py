"""The EW's choice between playing on the screen and following miniatures."""

from collections.abc import Iterator

from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.following.instructions import PLACED, forget_starts
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import FOLLOWING, Scene
from tqt.engine.commands import Command, Offer, Reason, Refusal
from tqt.engine.hooks import Rule
from tqt.engine.runner import ANSWER_FIRST
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase

rule = Rule("following", _("Miniatures on the table"), "19.1")

SET = phrase("following.set", _("Change where the figures are moved"))
ALREADY = phrase("following.already", _("The table is already played that way."))
NOW_ON = phrase("following.on", _("The screen now follows the miniatures on the table."))
NOW_OFF = phrase("following.off", _("The figures are now moved on the screen."))
CHECK_MONSTERS = phrase(
    "following.check-monsters", _("Drag each monster to where its miniature stands.")
)


def offers(scene: Scene) -> Iterator[Offer]:
    if scene.has_map:
        other, miss = ("off" if scene.following else "on",), Reason(ALREADY())
        yield Offer("following", "", MASTER, SET(), values=other, miss=miss, tool=True)


@rule.on(hooks.verb("following"))
async def set_following(referee: Referee, command: Command) -> None:
    if referee.context.interrupting:
        raise Refusal(ANSWER_FIRST())
    state, on = referee.state, command.value == "on"
    FOLLOWING[state] = on
    # The two ways of playing measure a move differently.
    state.move = None
    PLACED.pop(state)
    forget_starts(referee)
    if state.phase == "playing":
        referee.log(NOW_ON() if on else NOW_OFF(), "19.1", "ruling")
        if referee.monsters() and not on:
            referee.log(CHECK_MONSTERS(), tone="reminder", public=False)
