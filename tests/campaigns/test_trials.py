"""Two tabs, two phones and a power cut, on the real server."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.support.backups import awaited
from tests.support.campaigns.playing import form_in
from tests.support.clients import Visitor


def found(ew, name="Fridays"):
    fields = {"name": name, "party": ["barbarian", "dwarf", "ranger"], "liquid_silver": "on"}
    return ew.post("/campaigns/new/", fields).url.path


def sheet(ew, home, kind):
    return form_in(ew.get(f"{home}adventurers/{kind}/correct/"), "edition")


def correct(ew, home, kind, form=None, **changes):
    form = (form or sheet(ew, home, kind)) | {"note": "By decree"} | changes
    return ew.post(f"{home}adventurers/{kind}/correct/", form)


def numbers(ew, home, kind, *names):
    form = sheet(ew, home, kind)
    return [int(form[name][0]) for name in names]


def link(ew, home, name, kind):
    page = ew.post(f"{home}players/", {"deed": "add_player", "name": name, "who": kind})
    return re.findall(r"/p/[\w-]+/", page.text)[-1]


def at_once(*posts):
    """Each is a visitor, a path and a form. Returns the pages that they end up on."""
    barrier = Barrier(len(posts))

    def post(visitor, path, form):
        visitor.get("/login/")
        barrier.wait(30)
        return visitor.post(path, form).raise_for_status().text

    with ThreadPoolExecutor(len(posts)) as pool:
        return list(pool.map(post, *zip(*posts, strict=True)))


@pytest.mark.rule("T17")
def test_two_tabs_and_a_kill_lose_nothing(own_server):
    ew = Visitor(own_server).claim()
    one, two = found(ew, "One"), found(ew, "Two")
    tabs = sheet(ew, one, "dwarf"), sheet(ew, two, "dwarf")
    third = sheet(ew, one, "dwarf")
    correct(ew, one, "dwarf", tabs[0], gold=11)
    correct(ew, two, "dwarf", tabs[1], gold=22)
    stale = correct(ew, one, "dwarf", third, lp=2, give="sling", note="A long tale")
    assert "changed since you opened it" in stale.text
    kept = form_in(stale, "edition")
    assert (kept["note"], kept["lp"], kept["gold"]) == (["A long tale"], ["2"], ["11"])
    assert "sling" in kept["give"]
    ew.post(f"{two}summary/", form_in(ew.get(f"{two}summary/"), "number") | {"dwarf-gold": 100})

    [backup] = awaited(own_server, "adventure")
    own_server.kill()
    own_server.start()
    assert numbers(ew, one, "dwarf", "gold", "lp") == [11, 7]
    assert numbers(ew, two, "dwarf", "gold") == [122]
    ew.post(f"{one}adventurers/dwarf/correct/", kept)
    assert numbers(ew, one, "dwarf", "gold", "lp") == [11, 2]

    own_server.kill()
    assert own_server.run("restore", backup).returncode == 0
    own_server.start()
    assert numbers(ew.sign_in(), two, "dwarf", "gold") == [122]
    assert numbers(ew, one, "dwarf", "gold", "lp") == [11, 7]


@pytest.mark.rule("T19")
def test_an_adventure_counts_once_however_often_it_is_finished(server):
    ew, tab = server.warlock, Visitor(server).sign_in()
    home = found(ew)
    correct(ew, home, "ranger", status="rehabilitation", away=5, stage=2)
    correct(ew, home, "dwarf", stage=1, vials=1)
    ew.post(home, {"deed": "test", "who": "dwarf", "face": "fumble"})
    ew.post(home, form_in(ew.get(f"{home}next/"), "seen", deed="approve") | {"who": "barbarian"})
    ew.post(home, form_in(ew.get(f"{home}next/"), "seen", deed="approve"))
    key = ew.post(home, {"deed": "set_out"}).url.path.split("/")[2]
    table = ew.socket(key, "master")
    table.play("begin", seat="ew")
    table.play("gold", "dwarf", "ew", value=50)
    table.play("finish", seat="ew", value="won")
    table.undo()
    table.play("finish", seat="ew", value="won")
    table.close()

    def counted():
        return numbers(ew, home, "dwarf", "gold", "failed") + numbers(ew, home, "ranger", "away")

    path = f"{home}summary/"
    form = form_in(ew.get(f"/t/{key}/after/"), "number")
    other = form_in(tab.get(path), "number")
    pages = at_once((ew, path, form), (tab, path, form))
    assert sorted("done already" in page for page in pages) == [False, True]
    assert "settled already" in tab.post(path, other).text
    assert counted() == [50, 1, 4]
    again = form_in(ew.post(home, {"deed": "take_back", "number": 1}), "number")
    assert "taken back since" in tab.post(path, other).text
    assert counted() == [0, 0, 5]
    ew.post(path, again)
    assert counted() == [50, 1, 4]


@pytest.mark.rule("T21")
def test_two_phones_cannot_spend_the_same_gold(server):
    ew = server.warlock
    home = found(ew)
    market = link(ew, home, "Ana", "barbarian") + "market/"
    phones = {"lantern": Visitor(server), "sling": Visitor(server)}
    for _round in range(4):
        correct(ew, home, "barbarian", gold=100)
        pages = at_once(
            *((p, market, form_in(p.get(market), "gets", gets=item)) for item, p in phones.items())
        )
        [loser] = [page for page in pages if "It is a deal" not in page]
        [gold] = numbers(ew, home, "barbarian", "gold")
        assert gold in (0, 30)
        assert f"Barbarian has {gold} gold, and that takes" in loser


@pytest.mark.rule("T21")
def test_two_phones_cannot_take_the_same_adventurer(server):
    ew = server.warlock
    home = found(ew)
    held = {"Ana": "barbarian", "Ben": "dwarf"}
    links = {name: link(ew, home, name, kind) for name, kind in held.items()}
    for kind in ("knight", "witch", "cutpurse"):
        swap = {"deed": "swap", "joins": kind}
        pages = at_once(*((Visitor(server), links[n], swap | {"leaves": held[n]}) for n in held))
        won = [f'id="sheet-{kind}"' in page for page in pages]
        assert sorted(won) == [False, True]
        winner = list(held)[won.index(True)]
        assert f"{winner} has already taken" in pages[won.index(False)]
        held[winner] = kind
