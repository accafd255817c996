"""At ten times the size, a pack takes no more than ten times the work and the memory."""

import cProfile
import pstats
import tracemalloc
from uuid import uuid4

import pytest

from campaigns.packs import files
from tests.support.campaigns.packs import altered, document, install, uninstall, unzipped
from tqt.accounts.models import Account

pytestmark = pytest.mark.slow


def times(box, n):
    """About a box: 100 cards, 3 adventures with pictures, 3 boards and 15 chapters, `n` times."""
    whole = document(box)
    newt = next(card for card in whole["cards"] if card["key"] == "own_newt")
    lair, board = whole["adventures"][0], whole["boards"][0]
    chapters = [{"title": "On", "adventure": f"a{k % 3}", "after": [k]} for k in range(15 * n - 1)]
    return altered(
        box,
        id=str(uuid4()),
        cards=whole["cards"] + [newt | {"key": f"own_n{k}"} for k in range(99 * n)],
        adventures=[
            lair | {"id": f"a{k}", "file": lair["file"] | {"title": f"Lair {k}"}}
            for k in range(3 * n)
        ],
        boards=[board | {"name": f"Board {k}"} for k in range(3 * n)],
        diagram=[{"title": "First"}, *chapters],
    )


def calls(work):
    (profile := cProfile.Profile()).runcall(work)
    return pstats.Stats(profile).total_calls


def peak(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("cost", [calls, peak])
def test_installing_and_removing_grow_no_faster_than_the_file(box, friend, cost):
    install(friend, box)

    def costs(n):
        owner, file = Account.objects.create_user(f"times-{n}"), times(box, n)
        steps = [lambda: install(owner, file), lambda: uninstall(owner)][
            : 2 if cost is calls else 1
        ]
        return len(unzipped(file)[files.DOCUMENT]), [cost(step) for step in steps]

    (small, usual), (large, tenfold) = costs(1), costs(10)
    assert 7 < large / small <= 10
    growth = [round(more / less, 1) for less, more in zip(usual, tenfold, strict=True)]
    assert max(growth) <= 10, growth
