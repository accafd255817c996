"""Story cards at a table whose screens are spread over two workers."""

import pytest

from tests.support.tables.workers import SplitTable, two_workers

pytestmark = pytest.mark.slow


def test_a_card_and_its_putting_away_reach_the_other_worker(tmp_path_factory, postgres, redis):
    with two_workers(tmp_path_factory, postgres, redis) as pair, SplitTable(pair) as table:
        table.ew.play("begin", seat="ew")
        table.ew.play("tell", value=0)
        phones = table.ana, table.ben
        assert all(each.until(lambda s: s.card, reads=False).card for each in phones)
        while table.ew.catch_up().card:
            table.ew.put_away()
        assert not any(each.until(lambda s: not s.card, reads=False).card for each in phones)
