import pytest

from adventures.tracing.grid import size_in


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("cellar-12x8.jpg", (12, 8)),
        ("Crypt [30 × 20].png", (30, 20)),
        ("MINE_100X1_night.webp", (100, 1)),
        ("keep_22_x_17.png", (22, 17)),
        ("inn 1920x1080 24x18.jpg", (24, 18)),
        ("2026-03-12 tomb 9x14.jpg", (9, 14)),
        ("tomb-9x14.2026.jpg", (9, 14)),
        ("inn-1920x1080.jpg", None),
        ("inn-640x48.jpg", None),
        ("inn-101x20.jpg", None),
        ("inn-0x20.jpg", None),
        ("token 70x70px.png", None),
        ("print 21x30 cm.png", None),
        ("letter 8.5x11.pdf", None),
        ("letter 11x8.5.pdf", None),
        ("map@2x_30.png", None),
        ("12x03x2026.jpg", None),
        ("IMG_20260312_1208.jpg", None),
        ("", None),
    ],
)
def test_a_name_gives_a_size_only_in_squares(name, size):
    assert size_in(name) == size
