from collections import Counter

from tqt.engine.dice import Chance, Die

COIN = Die(("heads", "tails", "edge"), (3, 1, 0))


def tosses(chance, count=40):
    return [chance.roll(COIN) for _toss in range(count)]


def test_the_seed_and_the_counter_decide_every_roll():
    first = tosses(Chance(b"one"))
    assert tosses(Chance(b"one", draws=10), 30) == first[10:]
    assert tosses(Chance(b"two")) != first


def test_faces_come_up_as_often_as_their_weights_say():
    counts = Counter(tosses(Chance(b"one"), 4000))
    assert 2900 < counts["heads"] < 3100
    assert counts["edge"] == 0
