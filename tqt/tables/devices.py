"""Phones and TVs: how they join, how they are known again, and which seats they hold."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from unicodedata import normalize

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _

from tqt.tables.models import Claim, Device, Table

MOST_DEVICES = 32
COOKIE_AGE = 365 * 24 * 60 * 60


@dataclass(frozen=True)
class TableDevices:
    by_id: dict[int, Device]
    claims: dict[str, int]
    """Each taken seat, with the id of its phone."""

    @cached_property
    def names(self) -> dict[int, str]:
        """What each device is called on screen. The second of the same name gets a number."""
        names, taken = {}, set()
        for id, device in self.by_id.items():
            name, number = device.name, 1
            while folded(name) in taken:
                number += 1
                name = f"{device.name} ({number})"
            taken.add(folded(name))
            names[id] = name
        return names

    def seats_of(self, device: int | None) -> frozenset[str]:
        return frozenset(seat for seat, holder in self.claims.items() if holder == device)


def folded(name: str) -> str:
    """The same for two names that a reader would take for one."""
    return " ".join(normalize("NFKC", name).casefold().split())


def cookie_name(table: Table) -> str:
    return f"tqt_{table.key}"


def remember(response: HttpResponse, name: str, token: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, token, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")


def register(
    table: Table, response: HttpResponse, name: str, *, is_tv: bool, link: str = ""
) -> Device:
    """Let a device in, with a token in its cookie. Only the token's hash is kept."""
    token = secrets.token_urlsafe(24)
    number = table.devices.filter(is_tv=is_tv).count() + 1
    name = name or (_("TV %(n)s") if is_tv else _("Phone %(n)s")) % {"n": number}
    remember(response, cookie_name(table), token)
    return table.devices.create(token_hash=_hash(token), name=name, is_tv=is_tv, link=link)


def recognise(table: Table, cookies: Mapping[str, str]) -> Device | None:
    token = cookies.get(cookie_name(table))
    return table.devices.filter(token_hash=_hash(token)).first() if token else None


def of_table(table: Table) -> TableDevices:
    return TableDevices(
        {device.pk: device for device in table.devices.order_by("pk")},
        dict(table.claims.values_list("seat", "device_id")),
    )


def hand_over(table: Table, seat: str, device: int | None) -> None:
    """Giving it to a phone answers all who ask for it."""
    if device is None:
        table.claims.filter(seat=seat).delete()
        return
    Claim.objects.update_or_create(table=table, seat=seat, defaults={"device_id": device})
    for each in table.devices.all():
        if seat in each.asks:
            ask(table, seat, each.pk, on=False)


def ask(table: Table, seat: str, device: int, *, on: bool) -> None:
    for each in table.devices.filter(pk=device):
        each.asks = sorted({*each.asks, seat} if on else {*each.asks} - {seat})
        each.save(update_fields=["asks"])


def expel(table: Table, device: int) -> None:
    table.devices.filter(pk=device).delete()


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
