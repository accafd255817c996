"""What the survivors have earned. It is kept apart from what they carry until a campaign pays it,
so that an ending which is changed or taken back pays nothing twice (17.6, 18.2)."""

from collections.abc import Iterator

from msgspec import Struct

from tqt.dungeon.model.goals import Reward
from tqt.dungeon.model.marks import Counters, Records
from tqt.dungeon.model.predicates import read
from tqt.dungeon.rules.goals.objectives import NOBODY, all_hold, survivors
from tqt.dungeon.rules.scene import Scene


class Share(Struct, frozen=True, omit_defaults=True):
    reward: int
    """Its place among the adventure's rewards."""
    adventurer: str
    gold: int = 0
    items: tuple[str, ...] = ()


SHARES = Records("reward_shares", Share)
RULED = Counters("reward_ruled")
"""By the reward's place: 1 if the EW grants it whatever its conditions say, and -1 if withheld."""


def share_out(scene: Scene) -> None:
    listed = enumerate(scene.adventure.rewards)
    shares = (share for number, reward in listed for share in _shares(scene, number, reward))
    SHARES[scene.state] = [share for share in shares if share.gold or share.items]


def _shares(scene: Scene, number: int, reward: Reward) -> Iterator[Share]:
    state, ruled = scene.state, RULED[scene.state, str(number)]
    is_due = reward.given in ("any", "won" if state.won else "lost")
    earners = [
        figure
        for figure in survivors(state)
        if ruled > 0
        or (not ruled and is_due and all_hold(scene, reward.provided, NOBODY.about(figure)))
    ]
    for place, figure in enumerate(earners):
        gold = max(0, read(reward.gold, scene, NOBODY if reward.shared else NOBODY.about(figure)))
        if reward.shared:
            # What does not divide goes round in seat order.
            each, odd = divmod(gold, len(earners))
            items = reward.items[place :: len(earners)]
            yield Share(number, figure.id, each + (place < odd), items)
        else:
            yield Share(number, figure.id, gold, reward.items)
