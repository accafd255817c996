"""What static/player/notes.js reads and sends: the party's journal and the private notes."""

import msgspec
from django.http import HttpResponse, JsonResponse
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.pages.journal.reader import Reader
from campaigns.services.chronicle import Refused
from campaigns.services.journal import notes
from campaigns.services.journal.keys import LENGTH, Key
from tqt.tables.devices import remember

KEY_COOKIE = "tqt-notes"


def party(reader: Reader) -> HttpResponse:
    return JsonResponse(_exchange(reader, None))


def private(reader: Reader) -> HttpResponse:
    kept = _key(reader)
    key = kept or Key.new()
    response = JsonResponse(_exchange(reader, key) | {"key": str(key)})
    # It is renewed once for each page. At every look, one tab could undo another's change of key.
    if not kept or "first" in reader.request.GET:
        remember(response, KEY_COOKIE, key.letters)
    return response


def take_key(reader: Reader) -> HttpResponse:
    key = Key.read(reader.request.POST.get("key", ""))
    if key is None:
        raise Refused(_("That is no key. A key has %s letters, and no vowels.") % LENGTH)
    notes.change_key(_key(reader) or key, key)
    response = JsonResponse({})
    remember(response, KEY_COOKIE, key.letters)
    return response


def _key(reader: Reader) -> Key | None:
    return Key.read(reader.request.COOKIES.get(KEY_COOKIE, ""))


def _exchange(reader: Reader, key: Key | None) -> dict[str, object]:
    home = reader.home
    if reader.request.method == "POST":
        try:
            draft = msgspec.json.decode(reader.request.body, type=notes.Draft)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise Refused(_("That message could not be read: %s") % error) from error
        text = notes.write(home, key, draft)
    else:
        text = notes.read(home, key)
    return {"text": text, "home": str(home.uid) if isinstance(home, Campaign) else home.key}
