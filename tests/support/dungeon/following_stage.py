"""A stage at a table that follows miniatures."""

from tests.support.dungeon.stage import Stage


class FollowingStage(Stage):
    def __init__(self, picture, **options):
        super().__init__(picture, begin=False, **options)
        self.do("following", value="on")
        self.do("begin")
