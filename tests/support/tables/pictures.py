"""An adventure with a picture under its map, and the pieces of it that a screen can fetch."""

import json
import re

from adventures import importers
from adventures.formats import files
from tests.support.adventures.maps import two_rooms

SCREENS = {"ew": "", "ana": "phone/", "tv": "tv/"}


def document(*args, **options):
    return json.loads(files.write(importers.read(two_rooms(*args, **options), "Mill").adventure))


def names(cast, who):
    return re.findall(
        r'href="picture/([^"]+)"', "".join(getattr(cast, who).catch_up().parts.values())
    )


def fetch(cast, who, name):
    return cast.visitors[who].http.get(f"/t/{cast.key}/{SCREENS[who]}picture/{name}")
