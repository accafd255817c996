"""What must be true of the sample campaign, wherever it was stored and read back."""

from tests.support.clients import Visitor
from tests.support.saves.sample_campaign import ANAS_TOKEN


def assert_sample_is_whole(found):
    def column(model, name):
        return [row[name] for row in found[f"campaigns_{model}"]]

    adventurers = {row["kind"]: row for row in found["campaigns_adventurer"]}
    barbarian, dwarf = adventurers["barbarian"], adventurers["dwarf"]
    assert (barbarian["gold"], dwarf["gold"]) == (900 - 20 + 5 - 60 - 10, 55 - 5)
    assert (barbarian["stage"], dwarf["stage"]) == (0, 2)
    assert column("entry", "what").count("dose") == 1
    assert column("player", "name") == ["Ana", "Ben"]
    assert column("outing", "settled") == [True] * 6 + [False]
    assert column("outing", "reopened") == [1] + [0] * 6
    assert column("outing", "recap")[0] == "Found under the sofa"
    assert column("deal", "state") == ["done"] * 4
    assert column("follower", "sheet") == ["linkboy"]
    assert (barbarian["adventures"], column("belonging", "enchanted").count(True)) == (5, 1)
    assert column("lot", "item") == ["dagger", "lantern"]
    assert column("pick", "skill") == ["epic_move"]
    assert {"muster", "adventure", "reversal", "buy", "trade"} < set(column("entry", "reason"))
    adventure = found["adventures_storedadventure"][-1]
    assert adventure["slug"] in column("chapter", "adventure")


def assert_sample_plays_on(warlock, key):
    phone = Visitor(warlock.server)
    phone.http.cookies.set(f"tqt_{key}", ANAS_TOKEN)
    ew, ana = warlock.socket(key, "master"), phone.socket(key, "phone")
    ana.roll(3, 4)
    assert "Barbarian may move 7 squares" in ew.catch_up().log
    ew.undo()
    ew.undo()
    assert "may move" not in ew.log
    ana.play("end_turn", "barbarian")
    ew.close()
    ana.close()
