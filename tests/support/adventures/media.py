"""Small pictures and sounds, and an adventure whose second room has some."""

import json
import math
import struct
import wave
from base64 import b64encode
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageDraw

from tests.support.server import ROOT


def picture(colour="#335577", format="PNG", size=(640, 420)):
    image = Image.new("RGB", size, colour)
    ImageDraw.Draw(image).ellipse((200, 90, 440, 330), outline="gold", width=14)
    image.save(out := BytesIO(), format)
    return out.getvalue()


def wav(pitch=440, seconds=0.2):
    samples = (
        int(9000 * math.sin(math.tau * pitch * n / 8000)) for n in range(int(8000 * seconds))
    )
    with wave.open(out := BytesIO(), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", each) for each in samples))
    return out.getvalue()


def mp3(frames=40):
    """Silence, at 128 kbit/s."""
    return (b"\xff\xfb\x90\x00" + bytes(413)) * frames


def aiff():
    """A sound that only Safari plays."""
    common = struct.pack(">4sIhIh", b"COMM", 18, 1, 800, 16) + b"\x40\x0b\xfa" + bytes(7)
    body = b"AIFF" + common + struct.pack(">4sI", b"SSND", 1608) + bytes(1608)
    return b"FORM" + struct.pack(">I", len(body)) + body


def digest(data):
    return sha256(data).hexdigest()


def file(type, data):
    return {
        "type": type,
        "digest": digest(data),
        "size": len(data),
        "data": b64encode(data).decode(),
    }


MAP, GROWL, DIRGE = picture(format="WEBP"), wav(110), wav(220, seconds=6)
LARDER = [10, 2]
SECRETS = ("smugglers-chart", "A chart of the cellars", "ogre-growl", "Something growls")
SECRETS += (digest(MAP)[:12], digest(GROWL)[:12])


def with_media(*then, when="reveal"):
    """The first adventure. Unless told otherwise, finding its larder shows a map and growls."""
    then = then or (
        {"do": "show_handout", "handout": "smugglers-chart"},
        {"do": "play_sound", "sound": "ogre-growl"},
    )
    chart = {"name": "smugglers-chart", "caption": "A chart of the cellars"}
    growl = {"name": "ogre-growl", "caption": "Something growls", "file": file("audio/wav", GROWL)}
    dirge = {"name": "dirge", "caption": "A slow dirge", "file": file("audio/wav", DIRGE)}
    return json.loads((ROOT / "adventures/bundled/0-a.json").read_text()) | {
        "title": "With media",
        "handouts": [
            chart | {"file": file("image/webp", MAP)},
            {"name": "letter", "caption": "Trust nobody. Burn this."},
        ],
        "sounds": [growl, dirge | {"music": True}],
        "triggers": [{"when": when, "at": LARDER, "then": list(then)}],
    }
