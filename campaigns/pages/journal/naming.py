"""The form in which a player gives their adventurers a name and a portrait."""

from typing import NamedTuple

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.pages.journal.reader import Reader
from campaigns.services.chronicle import Refused
from campaigns.services.journal import personas
from tqt.tables.personas import LONGEST_NAME, Persona


class Own(NamedTuple):
    seat: str
    printed: str
    persona: Persona


def own(reader: Reader) -> list[Own]:
    given, sheets = reader.home.personas, reader.content.sheets
    return [Own(seat, _(sheets[seat].name), given.get(seat, {})) for seat in reader.seats]


def persona(reader: Reader) -> HttpResponse:
    if reader.request.method == "POST":
        _change(reader)
    return reader.render("persona", adventurers=own(reader), longest=LONGEST_NAME)


def _change(reader: Reader) -> None:
    fields, home = reader.request.POST, reader.home
    seat = fields.get("seat", "")
    if seat not in reader.seats:
        raise Refused(_("That seat is not yours."))
    if "seen" in fields:
        personas.acknowledge(home, seat)
    elif reader.outing and reader.outing.settled:
        # The adventurer may have another player by now.
        raise Refused(_("This adventure is over. Change it on your page of the campaign."))
    elif "name" in fields:
        personas.rename(home, reader.content, seat, fields["name"])
    elif upload := reader.request.FILES.get("photo"):
        personas.set_portrait(home, seat, upload.read())
    elif "no_photo" in fields:
        personas.set_portrait(home, seat, None)
    else:
        raise Refused(_("Choose a photo first."))
