"""A restore takes the games back in time, but not who is let in."""

import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.backups import awaited, back_up, restore, upload, zero_a_page
from tests.support.clients import PASSWORD, Cast, Visitor
from tests.support.server import QUICK, ROOT, Server

V1 = ROOT / "tests/saves/v1"


def links(page):
    return list(dict.fromkeys(re.findall(r"/p/[\w-]+/", page.text)))


def opens(server, path):
    return Visitor(server).get(path).status_code == 200


def campaign_of(warlock, *names):
    players = warlock.post("/campaigns/new/", {"name": "Ours", "party": "dwarf"}).url.path
    players += "players/"
    return players, [warlock.post(players, {"deed": "add_player", "name": n}) for n in names][-1]


def test_links_phones_and_codes_stay_as_they_are_today(own_server):
    warlock = Visitor(own_server).claim()
    players, page = campaign_of(warlock, "Ana", "Ben", "Cy")
    anas_old, bens, cys = links(page)
    cast, gone = Cast(warlock).begin(), Cast(warlock)
    name = back_up(warlock)

    warlock.post(players, {"deed": "revoke", "whose": 1})
    anas_new = links(warlock.post(players, {"deed": "remove_player", "whose": 2}))[0]
    cast.ew.do("expel", device=2)
    cast.ew.do("recode")
    code = cast.ew.catch_up().code
    dee = Visitor(own_server).join(code, "Dee")
    warlock.post(f"/t/{gone.key}/delete/")
    assert anas_new != anas_old and code != cast.code
    cast.close()
    gone.close()

    assert "is restored" in restore(warlock, name)
    found = [opens(own_server, link) for link in (anas_old, anas_new, bens, cys)]
    assert found == [False, True, False, True]
    assert "Ben" in warlock.get(players).text
    codes = [opens(own_server, f"/j/{each}/") for each in (cast.code, code, gone.code)]
    assert codes == [False, True, False]
    phones = [cast.visitors["ana"], cast.visitors["ben"], dee]
    assert [each.get(f"/t/{cast.key}/phone/").status_code for each in phones] == [200, 404, 200]
    assert gone.visitors["ana"].get(f"/t/{gone.key}/phone/").status_code == 404
    assert warlock.get(f"/t/{gone.key}/").status_code == 200
    with closing(cast.visitors["ana"].socket(cast.key, "phone")) as ana:
        ana.play("end_turn", "barbarian")


def test_passwords_sign_ins_suspensions_and_invitations_stay_too(own_server):
    warlock, lost_laptop = Visitor(own_server).claim(), Visitor(own_server).sign_in()

    def invite():
        return re.search(r"/invitation/[\w-]+/", warlock.post("/club/", {"days": 2}).text)[0]

    Visitor(own_server).post(invite(), {"username": "rival", "new_password": PASSWORD})
    spent = invite()
    name = back_up(warlock)
    Visitor(own_server).post(spent, {"username": "guest", "new_password": PASSWORD})
    waiting = invite()
    own_server.run("accounts", "--suspend", "rival")
    other = "another long secret"
    warlock.post("/account/", {"password": PASSWORD, "new_password": other, "again": other})

    assert "is restored" in restore(warlock, name)
    outsiders = [lost_laptop, Visitor(own_server).sign_in(), Visitor(own_server).sign_in("rival")]
    assert "Quick game" in warlock.get("/").text
    assert not any("Quick game" in each.get("/").text for each in outsiders)
    assert (opens(own_server, spent), opens(own_server, waiting)) == (False, True)


@pytest.mark.slow
def test_with_the_database_lost_the_last_backup_says_who_is_let_in(own_server):
    warlock = Visitor(own_server).claim()
    players, page = campaign_of(warlock, "Ana")
    [old], first = links(page), back_up(warlock)
    [new] = links(warlock.post(players, {"deed": "revoke", "whose": 1}))
    back_up(warlock)
    own_server.kill()
    (own_server.data / "tqt.sqlite3").write_bytes(b"")
    assert "Shut out again" in own_server.run("restore", own_server.data / "backups" / first).stdout
    own_server.start()
    assert (opens(own_server, old), opens(own_server, new)) == (False, True)


def test_going_back_and_forward_again_shuts_nobody_out_and_lets_nobody_in(own_server):
    warlock = Visitor(own_server).claim()
    early = back_up(warlock)
    players, page = campaign_of(warlock, "Ana", "Ben")
    with closing(Cast(warlock)) as cast:
        late, (ana, ben) = back_up(warlock), links(page)
    restore(warlock, early)
    assert not opens(own_server, ana) and awaited(own_server, "restored")
    restore(warlock, late)
    assert all(opens(own_server, path) for path in (ana, ben, f"/j/{cast.code}/"))
    assert cast.visitors["ana"].get(f"/t/{cast.key}/phone/").status_code == 200

    warlock.post(players, {"deed": "remove_player", "whose": 2})
    restore(warlock, late)
    assert (opens(own_server, ana), opens(own_server, ben)) == (True, False)


@pytest.mark.slow
def test_a_detour_through_another_installs_backup_revives_no_link(own_server):
    warlock = Visitor(own_server).claim()
    players, page = campaign_of(warlock, "Ana")
    [old], ours = links(page), back_up(warlock)
    [new] = links(warlock.post(players, {"deed": "revoke", "whose": 1}))
    assert "stay as they are today" in warlock.get(f"/backups/{ours}/restore/").text
    foreign = (V1 / "backup.tqt").read_bytes()
    assert "another install" in warlock.post("/backups/", files={"file": ("b", foreign)}).text
    assert "is restored" in upload(warlock, foreign)
    assert "is restored" in restore(warlock.sign_in(), ours)
    assert (opens(own_server, old), opens(own_server, new)) == (False, True)


@pytest.mark.slow
def test_links_that_cannot_be_read_are_replaced_and_the_keeper_is_told(own_server):
    warlock = Visitor(own_server).claim()
    [link], name = links(campaign_of(warlock, "Ana")[1]), back_up(warlock)
    own_server.kill()
    zero_a_page(own_server.data / "tqt.sqlite3", "campaigns_player")
    own_server.start()
    assert "need new links" in restore(warlock, name)
    assert not opens(own_server, link)


@pytest.mark.slow
def test_the_sign_ins_that_first_version_backups_hold_end_at_the_upgrade(tmp_path):
    install = Server(tmp_path, env=QUICK)
    install.data.mkdir()
    database = shutil.copy(V1 / "tqt.sqlite3", install.data)
    with closing(sqlite3.connect(database)) as old, old:
        old.execute("INSERT INTO django_session VALUES ('leaked', '', '2099-01-01 00:00:00')")
    assert install.run("accounts").returncode == 0
    with closing(sqlite3.connect(database)) as new:
        assert new.execute("SELECT * FROM django_session").fetchall() == []
