"""Walls proposed from synthetic photographs of the book pages. `pytest -s` prints the figures."""

import pytest

from adventures import library
from adventures.tracing import finding_grid
from tests.support.adventures.photographs import printed
from tests.support.adventures.tracing_scores import ROUNDS, Scores, is_found, layout_of

pytestmark = pytest.mark.slow

# Thresholds were chosen with these pages and lower seeds. Tune the walls on no others.
TUNED_ON = {"0-a", "0-c", "2-a", "3-b", "5-a", "II-1-a", "II-2-a", "R-a"}
FIRST_SEED = 5000


@pytest.mark.parametrize("is_tuned_on", [False, True], ids=["held out", "tuned on"])
def test_nine_walls_in_ten_are_right(room, server, is_tuned_on):
    page = room.warlock(server).page
    scores, clean = Scores(), []
    for n, entry in enumerate(library.bundled()):
        if (entry.id in TUNED_ON) == is_tuned_on:
            sheet = printed(page, entry.id)
            clean.append(is_found(finding_grid.propose(sheet.image), sheet.grid))
            for turn in range(ROUNDS):
                seed = FIRST_SEED + 100 * n + n // 2 + turn
                scores.add(entry.id, sheet, layout_of(entry.adventure, sheet.box), seed)
    print(f"\n{scores}\n  grid found on the flat page: {sum(clean)} of {len(clean)}")
    assert min(scores.pooled) >= 0.9, str(scores)
    assert min(scores.worst[:2]) >= 0.9, str(scores)
    assert sum(scores.found) >= 0.8 * len(scores.found), str(scores)
    assert all(clean)
