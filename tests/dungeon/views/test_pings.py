"""Where a ping is a secret, and who has no board to be shown one on."""

from tests.support.dungeon.stage import Stage, phone
from tqt.dungeon.rules.heroic.magic.blindness import BLIND
from tqt.dungeon.views.pings import gives_away, shows_board


def test_the_ews_ping_is_secret_wherever_the_party_has_no_floor():
    party = Stage("H . .+. m .").view()
    assert [x for x in range(-1, 7) if not gives_away(party, (x, 0))] == [0, 1, 2]


def test_a_blinded_player_is_not_shown_where_the_others_point():
    stage = Stage("H F .", switches=["incantamentum"])
    BLIND[stage["hero"]] = 2
    stage.move("hero", "1 1")
    assert not shows_board(stage.view(phone("hero")))
    assert shows_board(stage.view(phone("friend")))
