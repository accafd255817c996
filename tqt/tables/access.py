"""Who may open which screen of a table. Pages and sockets ask the same question here."""

from collections.abc import Mapping
from dataclasses import dataclass

from tqt.engine.screen import Role
from tqt.tables import devices
from tqt.tables.models import Device, Table


@dataclass(frozen=True)
class Access:
    table: Table
    role: Role
    device: Device | None


def admit(key: str, role: Role, account: int | None, cookies: Mapping[str, str]) -> Access | None:
    table = Table.objects.filter(key=key).first()
    if table is None:
        return None
    if role != "phone" and table.owner_id == account:
        return Access(table, role, None)
    device = devices.recognise(table, cookies)
    if device is None or role == "master" or (role == "phone" and device.is_tv):
        return None
    return Access(table, role, device)
