"""Pictures for the EW alone, and all that everybody else can get from a table."""

import json
import re
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from adventures.formats import backdrops, files
from tests.support.adventures.maps import colour, paint
from tests.support.clients import Visitor

CELLAR = {
    "format": "tqt-adventure",
    "version": 1,
    "title": "The Cellar",
    "map": ["AAAABBBB"] * 3,
    "starts": [[0, 0], [0, 1]],
}
SIZE = 8, 3
SCREENS = "", "phone/", "tv/"
_OF_ONE_REQUEST = re.compile(r'value="\w{64}"|data-token="\w{64}"')


def traced(document=CELLAR):
    """With a synthetic tracing, in which every square has a colour of its own."""
    adventure = files.read(json.dumps(document))
    size = adventure.width, adventure.height
    return json.loads(files.write(replace(adventure, tracing=backdrops.make(paint(size), size))))


def assert_is_the_picture(data, size=SIZE):
    """It is what `paint(size)` gave, at any scale."""
    image = Image.open(BytesIO(data)).convert("RGB")
    side = image.width / size[0]
    assert image.height == pytest.approx(size[1] * side, abs=2)
    for x, y in ((0, 0), (size[0] - 1, 0), (3, size[1] - 1)):
        found = image.getpixel(((x + 0.5) * side, (y + 0.5) * side))
        assert found == pytest.approx(colour(x, y), abs=14)


def anonymous(cast, text):
    """Without what differs between any two tables."""
    story_card = r'(?:(?<=story-)|(?<="))[0-9a-f]{12}\b'
    return _OF_ONE_REQUEST.sub("", re.sub(f"{cast.key}|{cast.code}|{story_card}", "", text))


def answers(cast, visitor, picture, screens=SCREENS):
    """The answer to each address of the table, with this name for each picture."""
    parts = "", f"picture/{picture}", "replay/", "replay/?steps", f"replay/picture/{picture}"
    found = {}
    for path in (screen + part for screen in screens for part in parts):
        answer = visitor.http.get(f"/t/{cast.key}/{path}", follow_redirects=False)
        found[path] = answer.status_code, anonymous(cast, answer.text)
    return found


def shown_to_others(cast, picture):
    """What a phone, the TV, a stranger and the TV view on the EW's own laptop get."""
    people = {who: cast.visitors[who] for who in ("ana", "tv")}
    people["stranger"] = Visitor(cast.visitors["ew"].server)
    found = {who: answers(cast, visitor, picture) for who, visitor in people.items()}
    found["laptop"] = answers(cast, cast.visitors["ew"], picture, ["tv/"])
    for who in ("ana", "ben", "tv"):
        frames = getattr(cast, who).catch_up().received
        found[f"{who}'s socket"] = [anonymous(cast, frame) for frame in frames]
    return found


def attach(visitor, key, content, name="page.png", **fields):
    return visitor.post(f"/t/{key}/attach/", fields, files={"file": (name, content)})


def pdf(*pictures):
    first, *rest = (Image.open(BytesIO(each)) for each in pictures)
    out = BytesIO()
    first.save(out, "PDF", save_all=True, append_images=rest, quality=95)
    return out.getvalue()


def attached(socket):
    """The name of the picture that is attached on this screen, if there is one."""
    found = re.search(r'src="picture/([^"]+)"', "".join(socket.catch_up().parts.values()))
    return found and found[1]
