"""A stage on which the EW changes the map. A place is "3 4", or "3 4 E" for a side of a square."""

from tests.support.dungeon.stage import Stage
from tqt.dungeon.rules.scene import Scene
from tqt.engine.seats import GAME_MASTER

LEGEND = {"c": "chest", "L": "lever"}


def gold(x, y, coins=50):
    return {"at": [x, y], "then": [{"do": "gold", "coins": coins}]}


class MapStage(Stage):
    def __init__(self, picture, **options):
        super().__init__(picture, legend=LEGEND | options.pop("legend", {}), **options)

    @property
    def scene(self):
        return Scene(self.match.game._setting, self.state)

    @property
    def told(self):
        """The EW's log."""
        return self.log(GAME_MASTER)

    def add(self, piece, place, **fields):
        self._put(f"add_piece:{piece}", place, fields)

    def shift(self, piece, origin, place):
        self._put(f"move_piece:{piece}", place, {"origin": origin})

    def remove(self, piece, origin):
        self.do(f"remove_piece:{piece}", "map", origin=origin)

    def _put(self, verb, place, fields):
        x, y, *side = place.split()
        fields |= {"side": side[0]} if side else {}
        self.do(verb, "map", square=(int(x), int(y)), **fields)
