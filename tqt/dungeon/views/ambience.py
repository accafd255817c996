"""How the game feels just now, for the ambience. It follows only from what the party can see."""

from typing import Literal

from tqt.dungeon.views.tokens import Token
from tqt.dungeon.views.view import View

Mood = Literal["", "exploring", "fighting", "villain", "won", "lost"]

NEAR = 10
"""In squares. A monster that was left far behind does not keep the drums going."""


def mood(view: View) -> Mood:
    """It is the same for the EW's view as for the party's."""
    if view.phase == "ended":
        return "won" if view.won else "lost"
    if view.phase != "playing":
        return ""
    seen = [token for token in view.tokens if not token.unseen]
    foes = [token for token in seen if not (token.friendly or token.neutral)]
    if foes and not view.miniatures:
        friends = [token for token in seen if token.friendly]
        foes = [foe for foe in foes if any(_are_near(foe, friend) for friend in friends)]
    if any(foe.villain for foe in foes):
        return "villain"
    return "fighting" if foes else "exploring"


def _are_near(one: Token, other: Token) -> bool:
    return abs(one.square[0] - other.square[0]) + abs(one.square[1] - other.square[1]) <= NEAR
