"""What the Warlock does besides activating monsters."""

from tqt.dungeon.bots.warlock import valuation
from tqt.dungeon.bots.warlock.activation import STAND_OFF
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel
from tqt.dungeon.bots.warlock.offer_lookup import Choice, aim
from tqt.dungeon.bots.warlock.proposal import Act
from tqt.dungeon.model.grid import Square
from tqt.dungeon.rules.hooks import aside
from tqt.engine.seats import MASTER

A_FACE = 0.55
"""What an Ill-Fated card is worth if it is kept for a roll."""
A_MOB = 3


def lead_astray(fray: BoardModel) -> Choice | None:
    """One of the party is lost, and the Warlock spends its move (6.14)."""
    victim = fray.fighters.get(fray.view.active)
    if victim is None or fray.view.points is None or "stop" not in fray.offers(victim.id):
        return None
    squares = [victim.square, *(fray.offers(victim.id)["step"].squares or ())]
    worst = max(squares, key=lambda square: valuation.of_peril(fray, victim, square))
    return aim(fray, victim.id, Act("stop") if worst == victim.square else Act("step", worst))


def place(fray: BoardModel) -> Choice | None:
    """A skirmisher found too near the party is stood back (14.7). The rest stay as drawn."""
    if not any(token.fresh for token in fray.view.tokens):
        return None

    def gap(square: Square) -> int:
        return min(STAND_OFF, fray.to_foes.get(square, FAR))

    for monster in fray.monsters:
        near = monster.token.fresh and monster.leaning.wary and gap(monster.square) < STAND_OFF
        if near and (offer := fray.offers(monster.id).get("shift")):
            screens = fray.screens(monster)
            for square in sorted(offer.squares or (), key=lambda square: -gap(square)):
                if gap(square) <= gap(monster.square):
                    break
                in_sight = (fray.chart.sees(square, foe.square, screens) for foe in fray.foes)
                if square not in fray.chart.traps and any(in_sight):
                    return Choice(offer, square)
    return None


def play_card(fray: BoardModel) -> Choice | None:
    """An Ill-Fated card whose own effect beats the face that it could add (H29)."""
    if "ill_fated" not in fray.switches:
        return None
    best, most = None, A_FACE
    for verb in fray.offers(aside(MASTER)):
        card = fray.content.fates.get(verb.removeprefix("fate:"))
        if not (card and card.power):
            continue
        for target in (*fray.foes, *fray.monsters):
            value = valuation.of_effects(fray, card.power.effects, target)
            if value > most and (choice := aim(fray, aside(MASTER), Act(verb, target=target.id))):
                best, most = choice, value
    return best


def plot(fray: BoardModel) -> Choice | None:
    """The one Malicious Turn is kept for a mob or an antagonist that is upon the party (H4.8)."""
    if "malicious" not in fray.switches:
        return None
    near = [m for m in fray.monsters if fray.to_foes.get(m.square, FAR) <= m.sheet.max_move]
    if len(near) >= A_MOB or any(monster.token.rank == "antagonist" for monster in near):
        return aim(fray, aside(MASTER), Act("malicious"))
    return None


def finish(fray: BoardModel) -> Choice | None:
    """As it would have ended with those who cannot go on off the board (17.6)."""
    view = fray.view
    objectives = [done for _id, _text, done in view.story.objectives] if view.story else []
    won = all(objectives) and (bool(objectives) or any(s.status == "left" for s in view.party))
    return aim(fray, "", Act("finish", target="won" if won else "lost"))
