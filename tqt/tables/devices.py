"""Phones and TVs: how they join, how they are known again, and which seats they hold."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _

from tqt.tables.models import Claim, Device, Table

MOST_DEVICES = 32
COOKIE_AGE = 365 * 24 * 60 * 60


@dataclass(frozen=True)
class Roster:
    devices: dict[int, Device]
    claims: dict[str, int]
    """Each taken seat, with the id of its phone."""

    def seats_of(self, device: int | None) -> frozenset[str]:
        return frozenset(seat for seat, holder in self.claims.items() if holder == device)


def cookie_name(table: Table) -> str:
    return f"tqt_{table.key}"


def remember(response: HttpResponse, name: str, token: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, token, COOKIE_AGE, secure=secure, httponly=True, samesite="Lax")


def welcome(table: Table, response: HttpResponse, name: str, *, is_tv: bool) -> Device:
    """Let a device in, with a token in its cookie. Only the token's hash is kept."""
    token = secrets.token_urlsafe(24)
    number = table.devices.filter(is_tv=is_tv).count() + 1
    name = name or (_("TV %(n)s") if is_tv else _("Phone %(n)s")) % {"n": number}
    remember(response, cookie_name(table), token)
    return table.devices.create(token_hash=_hash(token), name=name, is_tv=is_tv)


def recognise(table: Table, cookies: Mapping[str, str]) -> Device | None:
    token = cookies.get(cookie_name(table))
    return table.devices.filter(token_hash=_hash(token)).first() if token else None


def roster(table: Table) -> Roster:
    return Roster(
        {device.pk: device for device in table.devices.order_by("pk")},
        dict(table.claims.values_list("seat", "device_id")),
    )


def hand_over(table: Table, seat: str, device: int | None) -> Roster:
    if device is None:
        table.claims.filter(seat=seat).delete()
    else:
        Claim.objects.update_or_create(table=table, seat=seat, defaults={"device_id": device})
    return roster(table)


def expel(table: Table, device: int) -> Roster:
    table.devices.filter(pk=device).delete()
    return roster(table)


def _hash(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
