"""Where figures can be, however they came there."""

from collections import Counter


def assert_nobody_shares_a_square(change):
    scene = change.scene
    standing = [f for f in (*scene.on_board(), *scene.state.lurkers.values()) if not f.carrier]
    if "carrying" in scene.rules:
        upright = {(f.square, f.friendly) for f in standing if not f.helpless}
        standing = [f for f in standing if not (f.helpless and (f.square, f.friendly) in upright)]
    squares = Counter(square for figure in standing for square in scene.squares(figure))
    shared = [f.id for f in standing if any(squares[square] > 1 for square in scene.squares(f))]
    assert change.match.prompt or not shared, shared
