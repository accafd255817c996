from hypothesis import given, settings
from hypothesis import strategies as st

from tqt.tables.publishing.edits import between

SAME = "<g class='a long stretch that does not change at all'>"
BITS = st.text("ab<é😀", max_size=6)


def as_javascript(old, head, middle, tail):
    units = old.encode("utf-16-le")
    kept = units[: 2 * head], middle.encode("utf-16-le"), units[len(units) - 2 * tail :]
    return b"".join(kept).decode("utf-16-le")


def test_only_the_stretch_that_differs_is_sent():
    assert between(f"{SAME}12</g>", f"{SAME}345</g>") == (len(SAME), "345", 4)
    assert between("<b>1</b>", "<b>2</b>") is None


@settings(derandomize=True, max_examples=300)
@given(BITS, BITS, BITS, BITS)
def test_an_edit_gives_the_new_text_as_a_page_counts_characters(a, b, c, d):
    old, new = a + SAME + b, c + SAME + d
    edit = between(old, new)
    assert edit is None or as_javascript(old, *edit) == new
