"""A campaign player's seat follows the player, on the real server with the table open."""

import re
import shutil
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Visitor, new_account
from tests.support.saves.rows import rows
from tests.support.saves.sample_campaign import ANAS_TOKEN
from tests.support.server import ROOT, quick_server
from tqt.tables.sockets.protocol import TURNED_AWAY

pytestmark = pytest.mark.slow


class Evening:
    """A campaign's game, as its EW has it open."""

    def __init__(self, warlock, home, key, leaving):
        self.warlock, self.key, self._leaving = warlock, key, leaving
        self.players = f"{home}players/"
        self.ew = self.connect(warlock, "master")

    def connect(self, visitor, role="phone"):
        socket = self._leaving.enter_context(closing(visitor.socket(self.key, role)))
        socket.visitor = visitor
        return socket

    def _card(self, name):
        return self.warlock.get(self.players).text.split(f">{name}</h3>")[1]

    def link(self, name):
        return re.search(r"/p/[\w-]+/", self._card(name))[0]

    def id(self, name):
        return re.search(r'name="whose" value="(\d+)"', self._card(name))[1]

    def do(self, action, **fields):
        self.warlock.post(self.players, {"deed": action, **fields})

    def sit_down(self, name, visitor=None):
        visitor = visitor or Visitor(self.warlock.server)
        page = visitor.post(self.link(name), {"deed": "sit_down"})
        assert page.url.path == f"/t/{self.key}/phone/"
        return self.connect(visitor)

    def join(self, name):
        return self.connect(Visitor(self.warlock.server).join(self.ew.catch_up().code, name))

    def is_out(self, phone):
        with pytest.raises(ConnectionClosed) as closed:
            phone.catch_up()
        page = phone.visitor.get(f"/t/{self.key}/phone/")
        return (closed.value.rcvd.code, page.status_code) == (TURNED_AWAY, 404)


def seats(phone):
    return re.findall(r'"do":"release","seat":"(\w+)"', phone.catch_up().parts["picker"])


@pytest.fixture(scope="module")
def warlock(server):
    return new_account(server)


@pytest.fixture
def evening(server, warlock):
    """Ana has the Wizard, and Ben the Dwarf. The hands are dealt."""
    home = warlock.post("/campaigns/new/", {"name": "Ours", "party": ["wizard", "dwarf"]}).url.path
    for name, who in (("Ana", "wizard"), ("Ben", "dwarf")):
        warlock.post(f"{home}players/", {"deed": "add_player", "name": name, "who": who})
    seen = re.findall(r'name="seen" value="([^"]+)"', warlock.get(f"{home}next/").text)
    warlock.post(home, {"deed": "approve", "seen": seen})
    key = warlock.post(home, {"deed": "set_out"}).url.path.split("/")[2]
    with ExitStack() as leaving:
        evening = Evening(warlock, home, key, leaving)
        evening.ew.play("begin", seat="ew")
        evening.ew.play("deal", seat="ew")
        yield evening


def test_a_late_player_gets_their_own_hand_without_asking(evening):
    assert "hand-0" in evening.sit_down("Ana").parts
    assert evening.ew.catch_up().log.count("The phone of Ana now has Storm Wizard.") == 1
    evening.ew.play("lp", "dwarf", value=1)


def test_a_new_link_puts_the_old_phone_out_and_gets_the_seat(evening):
    old, ben, code = evening.sit_down("Ana"), evening.sit_down("Ben"), evening.ew.code
    evening.do("revoke", whose=evening.id("Ana"))
    assert evening.is_out(old)
    assert old.visitor.get(f"/j/{code}/").status_code == 404
    assert "Ana" not in evening.ew.catch_up().parts["devices"]
    assert (seats(evening.sit_down("Ana")), seats(ben)) == (["wizard"], ["dwarf"])


def test_a_new_link_puts_out_the_players_phone_that_came_by_the_code(evening):
    old, guest = evening.join("Benny"), evening.join("Cleo")
    old.do("take", seat="dwarf")
    evening.do("revoke", whose=evening.id("Ben"))
    assert evening.is_out(old)
    assert seats(guest) == []


def test_a_players_second_device_takes_the_place_of_the_first(evening):
    first, second = evening.sit_down("Ana"), evening.sit_down("Ana")
    assert evening.is_out(first)
    assert seats(second) == ["wizard"]
    assert seats(evening.sit_down("Ana", first.visitor)) == ["wizard"]


def test_a_player_gets_the_seat_back_from_whoever_stood_in(evening):
    guest = evening.join("Cleo")
    guest.do("take", seat="dwarf")
    assert (seats(evening.sit_down("Ben")), seats(guest)) == (["dwarf"], [])


def test_a_borrowed_phone_loses_only_the_seat_of_the_revoked_link(evening):
    ben = evening.sit_down("Ben")
    evening.sit_down("Ana", ben.visitor)
    assert seats(ben) == ["dwarf", "wizard"]
    evening.do("revoke", whose=evening.id("Ana"))
    assert seats(ben) == ["dwarf"]


def test_removing_a_phone_warns_that_its_players_link_still_leads_to_the_table(evening):
    evening.sit_down("Ana")
    assert "use New link" in evening.ew.catch_up().parts["devices"]


def test_a_removed_player_is_out_of_the_table(evening):
    ana = evening.sit_down("Ana")
    evening.do("remove_player", whose=evening.id("Ana"))
    assert evening.is_out(ana)


def test_the_seat_of_a_reassigned_adventurer_goes_to_the_new_player(evening):
    ana, ben = evening.sit_down("Ana"), evening.sit_down("Ben")
    evening.do("assign", who="wizard", to=evening.id("Ben"))
    assert (seats(ana), seats(ben)) == ([], ["dwarf", "wizard"])
    assert ("hand-0" in ana.parts, "hand-0" in ben.parts) == (False, True)
    evening.do("assign", who="dwarf", to="")
    assert seats(ben) == ["wizard"]


@pytest.mark.parametrize(
    ("source", "new_link"), [("database", True), ("export", True), ("export", False)]
)
def test_the_seat_follows_the_player_in_a_game_that_the_first_release_stored(
    source, new_link, tmp_path
):
    folder, server = ROOT / "tests/saves/v1", quick_server(tmp_path)
    if source == "database":
        server.data.mkdir(exist_ok=True)
        shutil.copy(folder / "tqt.sqlite3", server.data)
    with server, ExitStack() as leaving:
        warlock = Visitor(server).sign_in() if source == "database" else Visitor(server).claim()
        if source == "export":
            warlock.post(
                "/campaigns/import/", files={"file": (folder / "campaign.zip").read_bytes()}
            )
        key = rows(server.data / "tqt.sqlite3")["tables_table"][-1]["key"]
        evening, phone = Evening(warlock, "/campaigns/1/", key, leaving), Visitor(server)
        phone.http.cookies.set(f"tqt_{key}", ANAS_TOKEN)
        old = evening.connect(phone)
        assert seats(old) == ["barbarian"]
        if new_link:
            evening.do("revoke", whose=evening.id("Ana"))
        new = None if new_link else evening.sit_down("Ana")
        assert evening.is_out(old)
        (new or evening.sit_down("Ana")).roll(3, 4)
        assert "Barbarian may move 7 squares" in evening.ew.catch_up().log
    assert "Traceback" not in server.output
