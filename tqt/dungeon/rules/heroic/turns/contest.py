"""What Initiative and Malicious Turns share: when one falls, its rolls and its order (H4)."""

from typing import NamedTuple

from tqt.dungeon.model.cards import FUMBLE
from tqt.dungeon.model.marks import Tally
from tqt.dungeon.rules.basic.rounds import lineup
from tqt.dungeon.rules.referee import Referee
from tqt.dungeon.rules.scene import Scene
from tqt.engine.dice import Die
from tqt.engine.prompts import Roll
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase, term

CONTESTED = Tally("contested")
"""The last round for which there were rolls."""

ROLLS = phrase("contest.rolls", _("%(who)s rolls for initiative"))
PLUS_MP = phrase("contest.plus-mp", _("+ %(n)s MP. A crown or a fumble is rolled again."))
AT_RISK = phrase("contest.at-risk", _("+ %(n)s MP. A crown is rolled again, but a fumble counts."))
PLACE = phrase("contest.place", _("%(who)s %(n)s"))
ORDER = phrase("contest.order", _("%(title)s: %(places)s."))


class Score(NamedTuple):
    total: int
    mp: int


def is_opening(scene: Scene) -> bool:
    """Nobody has had the chance to speak before the first round, so it is open until one acts."""
    state = scene.state
    untouched = not (state.played or CONTESTED[state] or any(f.done for f in scene.on_board()))
    return state.round == 1 and bool(state.turn) and untouched


def coming_round(scene: Scene) -> int:
    return scene.state.round + (not is_opening(scene))


def _mind(scene: Scene, seat: str) -> int:
    """The total is public, so it must not tell of a monster in the dark."""
    figures = scene.known_threats() if seat == MASTER else [scene.state.figures[seat]]
    return max([0, *(figure.mp or 0 for figure in figures)])


async def roll(referee: Referee, seat: str, section: str, *, risky: bool = False) -> Score | None:
    """None for a fumble, if `risky`. The faces that would be rolled again are not on the die."""
    whole = referee.content.movement_die
    kept = {
        face: weight
        for face, weight in zip(whole.faces, whole.weights, strict=True)
        if face.isdigit() or (risky and face == FUMBLE)
    }
    die, detail = Die(tuple(kept), tuple(kept.values())), AT_RISK if risky else PLUS_MP

    def dice() -> Roll:
        return Roll(die, 1, detail(n=_mind(referee, seat)), whole=True)

    text = ROLLS(who=referee.seat_name(seat))
    faces = await referee.context.roll(f"initiative-{seat}", seat, text, dice, section)
    assert isinstance(faces, tuple)
    mp = _mind(referee, seat)
    return None if FUMBLE in faces else Score(int(faces[0]) + mp, mp)


async def roll_party(referee: Referee, section: str) -> dict[str, Score]:
    """The helpless do not roll, and have their turns last."""
    scores = {}
    for figure in referee.adventurers():
        able = figure.on_board and not figure.helpless
        if able and (score := await roll(referee, figure.id, section)):
            scores[figure.id] = score
    return scores


def line_up(
    referee: Referee, title: str, party: dict[str, Score], master: Score, section: str
) -> None:
    """Ties go to the higher MP, and then by seat, with the EW's last (H4.7·C, H4.8·C)."""
    scores = {**party, MASTER: master}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    # The rolls outrank any claim of Foresight (6.12).
    referee.state.order = []
    lineup.fix(referee.state, title, {seat: scores[seat].total for seat in ranked})
    places = tuple(PLACE(who=referee.seat_name(seat), n=scores[seat].total) for seat in ranked)
    referee.log(ORDER(title=term(title), places=places), section, "reveal")
