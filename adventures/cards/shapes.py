"""Boards to start from."""

from django.utils.translation import gettext_lazy as _

from tqt.questcards.quest import CARD, FAR_SIDE, GAP, START

SHAPES = {"square": _("Square"), "pass": _("Pass"), "ring": _("Ring"), "cross": _("Cross")}
LEAST_SIZE, USUAL_SIZE = 3, 5
_PASS_WIDTH = 3


def draw(shape: str, size: int, *, far_side: bool = False) -> tuple[str, ...]:
    """A pass always has a far side."""
    third = size // 3
    middle = range(third, size - third)

    def is_place(x: int, y: int) -> bool:
        if shape == "ring":
            return x not in middle or y not in middle
        return shape != "cross" or x in middle or y in middle

    width = _PASS_WIDTH if shape == "pass" else size
    rows = ["".join(CARD if is_place(x, y) else GAP for x in range(width)) for y in range(size)]
    start = rows[0].replace(CARD, START)
    if far_side or shape == "pass":
        return (start.replace(START, FAR_SIDE), *rows, start)
    if shape != "cross":
        start = START + GAP * (width - 2) + START
    return (start, *rows, start)
