"""People without a browser: they load pages and speak the table's protocol directly."""

import json
import re
import secrets
import ssl

import httpx
from websockets.sync.client import connect

PASSWORD = "a long enough secret"
PATIENCE = 30
# The server speaks plain HTTP, and loading the certificate authorities is slow.
NO_AUTHORITIES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Visitor:
    def __init__(self, server):
        self.server = server
        self.http = httpx.Client(
            base_url=server.url,
            follow_redirects=True,
            trust_env=False,
            timeout=PATIENCE,
            verify=NO_AUTHORITIES,
        )
        self.pages = []

    def get(self, path):
        response = self.http.get(path)
        self.pages.append(response.text)
        return response

    def post(self, path, data=None, **options):
        if "tqt_csrf" not in self.http.cookies:
            self.http.get("/login/")
        token = {"X-CSRFToken": self.http.cookies["tqt_csrf"]}
        response = self.http.post(path, data=data, headers=token, **options)
        self.pages.append(response.text)
        return response

    def claim(self):
        self.post(self.server.welcome_path, {"username": "warlock", "new_password": PASSWORD})
        return self

    def sign_in(self, name="warlock"):
        self.post("/login/", {"username": name, "password": PASSWORD})
        return self

    def load_the_dice(self):
        """They then always show a skull or a 4, so that what bots do is the same each time."""
        faces = "combat_skull", "movement_4"
        weights = re.findall(r'name="((?:combat|movement)_\w+)"', self.get("/settings/").text)
        readings = {"metric": "manhattan", "shot_crowns": "double"}
        readings |= {"monsters_fumble": "True", "open_hands": "False"}
        page = self.post("/settings/", readings | {name: int(name in faces) for name in weights})
        assert "Saved" in page.text
        return self

    def upload(self, content, name="quest.json"):
        return self.post("/adventures/import/", files={"file": (name, content)})

    def open_table(self, adventure="0-a"):
        """Takes a library id, an adventure file's contents, or None for no map. Gives its key."""
        if adventure is None:
            return self.post("/book/").url.path.split("/")[2]
        if isinstance(adventure, dict):
            page = self.upload(json.dumps(adventure)).text
            found = re.search(r'action="/play/([\w-]+)/"', page)
            assert found, re.findall(r'class="error"[^>]*>(.*?)<', page)
            adventure = found[1]
        return self.post(f"/play/{adventure}/").url.path.split("/")[2]

    def join(self, code, name="", tv=False):
        self.post(f"/j/{code}/", {"name": name, **({"tv": ""} if tv else {})})
        return self

    @property
    def cookie_header(self):
        return {"Cookie": "; ".join(f"{k}={v}" for k, v in self.http.cookies.items())}

    def socket_address(self, key, role):
        return f"ws://127.0.0.1:{self.server.port}/ws/{key}/{role}/"

    def socket(self, key, role, query="", **options):
        address = self.socket_address(key, role) + query
        options |= {"additional_headers": self.cookie_header, "proxy": None, "max_queue": None}
        return Socket(connect(address, **options).__enter__())


class Mirror:
    """What a page would hold after the updates so far."""

    def __init__(self):
        self.parts, self.lines, self.stamps = {}, [], {}

    def apply(self, update):
        if update.get("reset"):
            self.parts, self.lines, self.stamps = {}, [], {}
        for id in update.get("drop", ()):
            del self.parts[id]
        for id, head, middle, tail in update.get("edit", ()):
            old = self.parts[id]
            self.parts[id] = old[:head] + middle + old[len(old) - tail :]
        for _parent, html in update.get("set", ()):
            self.parts[re.search(r'id="([^"]+)"', html)[1]] = html
        self.lines = self.lines[: len(self.lines) - update.get("unlog", 0)] + update.get("log", [])
        self.stamps |= update.get("stamps", {})

    def command(self, verb, subject="", seat=None, **fields):
        stamp = self.stamps.get(seat or subject, 0)
        return {
            "do": "play",
            "command": {"verb": verb, "subject": subject, "stamp": stamp, **fields},
        }

    @property
    def log(self):
        return "\n".join(re.sub(r"<[^>]+>", " ", line) for line in self.lines)

    @property
    def card(self):
        """The story card that it shows, or nothing."""
        return next((html for html in self.parts.values() if 'class="story-card' in html), "")

    @property
    def code(self):
        return re.search(r'class="code">(\w+)', self.parts["invitation"])[1]

    @property
    def revision(self):
        return int(re.search(r'"at":(\d+)', self.parts["undo"])[1])


class Socket(Mirror):
    def __init__(self, connection):
        super().__init__()
        self.connection = connection
        self.received = []
        """Every message but the answers to pings."""
        self._next()

    def _next(self):
        text = self.connection.recv(PATIENCE)
        update = json.loads(text)
        self.apply(update)
        if update:
            # With each edited element in full, as an edit could split a word that a test looks for.
            self.received.append(
                text + "".join(self.parts[id] for id, *_ in update.get("edit", ()))
            )
        return update

    def catch_up(self):
        self.connection.send('{"do":"ping"}')
        while self._next():
            pass
        return self

    def until(self, condition, reads=True):
        """Take updates until the screen meets the condition, as when a bot is playing.

        Meanwhile it `reads` the story cards for which bots would wait.
        """
        self.catch_up()
        while not condition(self):
            if reads and "put_away" in self.card:
                self.put_away()
            else:
                self._next()
        return self

    def put_away(self, button=-1):
        """Press one of the story card's buttons. A laptop's last is for everybody."""
        assert self.ask(re.findall("data-send='(.*?)'", self.card)[button]) is None

    def ask(self, request):
        """Send a request. Returns its refusal, or None if it was carried out."""
        self.connection.send(json.dumps(request) if isinstance(request, dict) else request)
        while not (update := self._next()).get("done"):
            pass
        return update.get("refused")

    def do(self, what, **fields):
        refusal = self.ask({"do": what, **fields})
        assert refusal is None, refusal

    def attempt(self, verb, subject="", seat=None, **fields):
        return self.ask(self.catch_up().command(verb, subject, seat, **fields))

    def play(self, verb, subject="", seat=None, **fields):
        refusal = self.attempt(verb, subject, seat, **fields)
        assert refusal is None, refusal

    def roll(self, *faces):
        prompt = self.catch_up().parts["prompt"]
        key, seat = re.search(r'data-subject="([^"]+)" data-seat="([^"]+)"', prompt).groups()
        self.play("answer", key, seat, faces=[str(face) for face in faces])

    def undo(self):
        self.do("undo", at=self.catch_up().revision)

    def redo(self):
        self.do("redo", at=self.catch_up().revision)

    def close(self):
        self.connection.close()


class Cast:
    """The standing cast at one table: the EW, Ana with the Barbarian, Ben with the Dwarf, a TV."""

    def __init__(self, warlock, adventure="0-a", dice="real"):
        server = warlock.server
        self.key = warlock.open_table(adventure)
        self.ew = warlock.socket(self.key, "master")
        self.code = self.ew.code
        self.visitors = {
            "ew": warlock,
            "ana": Visitor(server).join(self.code, "Ana"),
            "ben": Visitor(server).join(self.code, "Ben"),
            "tv": Visitor(server).join(self.code, tv=True),
        }
        self.ana = self.visitors["ana"].socket(self.key, "phone")
        self.ben = self.visitors["ben"].socket(self.key, "phone")
        self.tv = self.visitors["tv"].socket(self.key, "tv")
        self.ana.do("take", seat="barbarian")
        self.ben.do("take", seat="dwarf")
        self.ew.do("options", dice=dice, phones_act=True)

    @property
    def sockets(self):
        return self.ew, self.ana, self.ben, self.tv

    def begin(self):
        self.ew.play("begin", seat="ew")
        return self.catch_up()

    def catch_up(self):
        for socket in self.sockets:
            socket.catch_up()
        return self

    def close(self):
        for socket in self.sockets:
            socket.close()


def new_account(server):
    """Another EW, by invitation from the server's first one."""
    page = server.warlock.post("/club/", {"note": "", "days": 1}).text
    link = re.search(r"/invitation/[\w-]+/", page)[0]
    guest = Visitor(server)
    accepted = guest.post(link, {"username": secrets.token_hex(4), "new_password": PASSWORD})
    assert accepted.url.path == "/", accepted.text
    return guest
