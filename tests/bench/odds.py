"""How long the odds of 8 dice against 8 take, with nothing cached and 40 figures in the game."""

import statistics
import time

from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.odds import counting
from tqt.dungeon.rules.switches import PRESETS
from tqt.engine.match import Match

ROUNDS = 41
HALL = "\n".join(["m H m . . . . . . .", ". F T . . . . . . .", *["m " * 9] * 4])


def measure() -> dict:
    """The median CPU time, under the Veteran rules, against a target that may live or die."""
    sheets = {"hero": {"attack": 8}, "minion": {"defense": 8, "lp": 4}}
    stage = Stage(HALL, sheets=sheets, switches=PRESETS["Veteran"], mode="app")
    while stage.state.turn != "hero":
        stage.choose(stage.prompt.options[-1].id) if stage.prompt else stage.end_turn()
    times = []
    for _round in range(ROUNDS):
        match = Match.load(stage.match.game, stage.match.dump())
        # A screen has its offers before it asks for any odds.
        match.offers(phone("hero"), "hero")
        counting.forget()
        start = time.process_time()
        forecast = match.game.odds(match.state, phone("hero"), match.memo).of(
            "hero", "attack", "m1"
        )
        times.append((time.process_time() - start) * 1000)
        assert forecast
    return {"odds_ms": round(statistics.median(times), 2)}


if __name__ == "__main__":
    print(measure())
