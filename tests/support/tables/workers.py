"""Two workers on one PostgreSQL and one Redis. Each has a data folder, as two machines would."""

import json
from contextlib import ExitStack, closing, contextmanager
from copy import copy

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import Visitor
from tests.support.server import quick_server
from tests.support.services import sql
from tests.support.waiting import eventually


class Pair:
    def __init__(self, a, b):
        self.a, self.b = a, b
        self.database = a.env["DATABASE_URL"]
        self.warlock = Visitor(a).claim()

    def one(self, statement, *parameters):
        return sql(self.database, statement, parameters or None)[0][0]


@contextmanager
def two_workers(folders, postgres, redis, **env):
    env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    env |= {"TQT_SECRET_KEY": "the same on both machines"}
    with (
        quick_server(folders.mktemp("a"), env=env) as a,
        quick_server(folders.mktemp("b"), env=env) as b,
    ):
        yield Pair(a, b)
    assert "Traceback" not in a.output + b.output


def at(server, visitor):
    """The same browser, sent to that worker."""
    moved = Visitor(server)
    moved.http.cookies = copy(visitor.http.cookies)
    return moved


class SplitTable(ExitStack):
    """One table: the EW and Ben, with the Dwarf, on worker A; Ana and the EW's spare on B."""

    def __init__(self, pair, adventure="0-a", dice="real"):
        super().__init__()
        self.pair, self.key = pair, pair.warlock.open_table(adventure)
        self.ew = self.connect(pair.a, pair.warlock, "master")
        self.spare = self.connect(pair.b, pair.warlock, "master")
        self.ew.do("options", dice=dice, phones_act=True)
        self.phones = {name: Visitor(pair.b).join(self.ew.code, name) for name in ("Ana", "Ben")}
        self.ana = self.connect(pair.b, self.phones["Ana"], "phone")
        self.ben = self.connect(pair.a, self.phones["Ben"], "phone")
        self.ana.do("take", seat="barbarian")
        self.ben.do("take", seat="dwarf")

    def connect(self, server, visitor, role):
        return self.enter_context(closing(at(server, visitor).socket(self.key, role)))

    def begin(self):
        self.ew.play("begin", seat="ew")
        return self.level()

    def level(self):
        """Wait until worker B shows the EW what worker A does, and the other way round."""

        def screen(socket):
            socket.catch_up()
            return socket.lines, socket.stamps, socket.parts["seats"], socket.parts["devices"]

        eventually(lambda: screen(self.ew) == screen(self.spare))
        return self

    @property
    def revisions(self):
        rows = "SELECT count(*) FROM tables_revision r JOIN tables_table t ON t.id = r.table_id"
        return self.pair.one(f"{rows} WHERE t.key = %s", self.key)


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until(lambda socket: False)
    return closed.value.rcvd.code


def send(socket, request):
    socket.connection.send(json.dumps(request))


def outcome(socket):
    """Of the request that was last sent: "done", or the code of its refusal."""
    while not (update := socket._next()).get("done"):
        pass
    return update.get("refused", {}).get("code", "done")
