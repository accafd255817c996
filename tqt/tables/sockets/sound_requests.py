"""Requests about sound: the host's settings, and what the speaking screen says of itself."""

from msgspec.structs import asdict

from tqt.engine.commands import Refusal
from tqt.engine.match import NOT_OFFERED
from tqt.tables.live.table import LiveTable
from tqt.tables.sockets import protocol
from tqt.tables.sockets.client import Client


async def change(live: LiveTable, client: Client, request: protocol.Sound) -> None:
    gone = isinstance(request.screen, int) and request.screen not in live.devices.by_id
    if gone or not live.kind.soundtrack:
        raise Refusal(NOT_OFFERED())
    given = {name: value for name, value in asdict(request).items() if value is not None}
    await live.amend(sound=live.table.sound | given)
    live.broadcast(client)


def report(live: LiveTable, client: Client, state: protocol.SoundState) -> None:
    """It concerns only that screen and the host's."""
    if state and state != client.sound:
        client.sound = state
        for each in live.clients:
            if each is client or each.selection.role == "master":
                live.show(each, protocol.Update())
