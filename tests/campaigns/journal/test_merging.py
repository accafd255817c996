import random

import pytest

from campaigns.services.journal.merging import merge


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "merged"),
    [
        ("", "Mine", "Theirs", "Theirs\nMine"),
        ("The doo", "The door", "The doo\nA trap", "The door\nA trap"),
        (
            "Ben ",
            "Ben writes",
            "Ana is first\nBen \nCy is last",
            "Ana is first\nBen writes\nCy is last",
        ),
        ("One. Two.", "First. Two.", "One. Two. Three.", "First. Two. Three."),
        ("Old news", "", "Old news, and a clue", ", and a clue"),
        ("Same", "Same!", "Same!", "Same!\n!"),
    ],
)
def test_both_writers_changes_are_kept(base, mine, theirs, merged):
    assert merge(base, mine, theirs) == merged


def test_no_typed_letter_is_lost_or_doubled():
    luck = random.Random(34)

    def scribble(text, letters):
        for letter in letters:
            at = luck.randint(0, len(text))
            cut = luck.randint(0, 3) if text[at : at + 3].islower() else 0
            text = text[:at] + letter + text[at + cut :]
        return text

    for _case in range(100):
        base = "".join(luck.choices("abc \n", k=luck.randint(0, 60)))
        merged = merge(base, scribble(base, "ABCDE"), scribble(base, "VWXYZ"))
        assert sorted(filter(str.isupper, merged)) == list("ABCDEVWXYZ")
