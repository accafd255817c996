"""What every predicate and quantity must have. A new one is taken up unasked."""

import pytest

from tests.support.adventures.documents import build
from tests.support.dungeon.definitions import NAMED, example
from tests.support.dungeon.stage import words
from tqt.dungeon.checking import check
from tqt.dungeon.content import bundled
from tqt.dungeon.model.fields import described
from tqt.dungeon.model.predicates import PREDICATES, QUANTITIES
from tqt.dungeon.wording import Wording

KINDS = {f"if-{tag}": kind for tag, kind in PREDICATES.all().items()}
KINDS |= {f"number-{tag}": kind for tag, kind in QUANTITIES.all().items()}


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_an_adventure_can_hold_it_and_print_it(kind):
    assert kind.label
    assert set(described(kind)) == set(kind.__struct_fields__), "annotate each field with about()"
    term = example(kind)
    predicate = term if "if" in term else {"if": "compare", "this": term, "that": 1}
    adventure = build(
        triggers=[{"when": "death", "name": "the rule", "provided": [predicate], "then": []}],
        **NAMED,
    )
    assert list(check.faults(adventure, bundled())) == []
    printed = words(Wording(adventure, bundled()).event(adventure.triggers[0]))
    assert ", if " in printed and "%" not in printed
