"""The printed board that most quests are drawn on."""

SIZE = 26, 19

# Its rooms as x, y, width and height, from 0.
# The nineteenth takes a corner from the fifteenth.
ROOMS = (
    (1, 1, 4, 3), (5, 1, 4, 3), (9, 1, 3, 5), (14, 1, 3, 5), (17, 1, 4, 4), (21, 1, 4, 4),
    (1, 4, 4, 5), (5, 4, 4, 5), (17, 5, 4, 4), (21, 5, 4, 4),
    (10, 7, 6, 5),
    (1, 10, 4, 4), (5, 10, 2, 3), (7, 10, 2, 3), (17, 10, 4, 4), (21, 10, 4, 4),
    (5, 13, 4, 5), (9, 13, 3, 5), (14, 13, 4, 5), (1, 14, 4, 4), (18, 14, 3, 4), (21, 14, 4, 4),
)  # fmt: skip
