"""What a replay takes from the screens: the board, the turn and the party's dials, but no hand."""

from msgspec.structs import replace

from tqt.dungeon.model.state import State

_GROUND = ("floors", "painted", "props", "traces", "dark", "wall-lines", "doors", "traps")
_ABOVE_GROUND = (
    "terrain",
    "key-slot",
    "links",
    "levels-slot",
    "signs",
    "marks",
    "figures",
    "edge-traps",
    "overlay",
)
_CARDS = ("friends", "foes")
_SIDE = ("turn-slot", "goals-slot", "party")
SLOTS = frozenset({*_GROUND, *_ABOVE_GROUND, *_CARDS, "lasting-slot", *_SIDE})


def unveiled(state: State) -> State:
    """Or the EW's map would blink out whenever the device was passed to a player."""
    return replace(state, passed="") if state.passed else state
