"""A stage at a table that follows miniatures."""

from tests.support.dungeon.stage import Stage


class FollowingStage(Stage):
    def __init__(self, picture, **options):
        super().__init__(picture, begin=False, **options)
        self.do("following", value="on")
        self.do("begin")

    def drag(self, figure, *squares, chips=()):
        """Through these squares, to the last."""
        via = {"via": " ".join(f"{x},{y}" for x, y in squares[:-1])} if squares[1:] else {}
        self.do("drag", figure, square=squares[-1], chips=chips, **via)
