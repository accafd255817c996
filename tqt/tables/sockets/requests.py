"""What each request from a socket does to a live table."""

import asyncio
import logging
from typing import assert_never

from django.db import Error as DatabaseError
from msgspec.structs import replace

from tqt.engine.commands import ANSWER, Reason, Refusal
from tqt.engine.match import NOT_OFFERED, STALE
from tqt.engine.prompts import MASTER_ONLY
from tqt.engine.screen import Selection
from tqt.engine.seats import GAME_MASTER, MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.site.interpreter import collect_after_command
from tqt.tables.bots import pacing
from tqt.tables.cluster import pubsub, sync
from tqt.tables.live.table import LiveTable
from tqt.tables.media import requests as media_requests
from tqt.tables.models import new_code
from tqt.tables.sockets import (
    bot_requests,
    pings,
    protocol,
    seat_requests,
    sound_requests,
    story_requests,
)
from tqt.tables.sockets.client import Client
from tqt.tables.sockets.protocol import Request, Update
from tqt.tables.sockets.queueing import wait_for_earlier_commands
from tqt.tables.storage import history
from tqt.tables.storage.database import WriteConflict, in_database_thread
from tqt.tables.tv import requests as tv_requests

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 10
OF_ONE_SCREEN = (
    protocol.Ping,
    protocol.Look,
    protocol.Menu,
    protocol.Section,
    protocol.Earlier,
    protocol.Journal,
)

READ_ONLY = phrase("read-only", _("This screen only watches."))
NOTHING_THERE = phrase("nothing-there", _("There is nothing to undo or redo."))
NO_SUCH_DICE = phrase("no-such-dice", _("This game has no such way of rolling."))
NOT_STORED = phrase("not-stored", _("That could not be saved, so it has not happened: %(cause)s"))
BROKE = phrase("broke", _("tqt ran into a fault of its own. The game is as it was."))


async def handle(live: LiveTable, client: Client, text: str | None) -> None:
    """Carry out one message, or tell its sender why not. Nobody else hears of a refusal."""
    try:
        request = protocol.read(text)
        if not isinstance(request, OF_ONE_SCREEN):
            await wait_for_earlier_commands()
        async with live.lock:
            await _retry_on_conflict(live, client, request)
    except Refusal as refusal:
        client.refuse(refusal.reason)
    except DatabaseError as error:
        client.refuse(Reason(NOT_STORED(cause=str(error))))
    except Exception:
        logger.exception("A request to table %s failed", live.table.key)
        client.refuse(Reason(BROKE()))
    pacing.wake(live)


async def _retry_on_conflict(live: LiveTable, client: Client, request: Request) -> None:
    """A request that loses a race with another worker is judged again, as if it had come later."""
    behind = shared = pubsub.shared() and not isinstance(request, OF_ONE_SCREEN)
    for _attempt in range(MOST_ATTEMPTS):
        if behind:
            await sync.catch_up(live)
        if client.closed:
            return
        try:
            await _carry_out(live, client, request)
        except WriteConflict:
            behind = True
        else:
            if shared:
                await sync.share(live)
            return
    raise Refusal(STALE())


async def _carry_out(live: LiveTable, client: Client, request: Request) -> None:
    role = client.selection.role
    match request:
        case protocol.Ping(sound):
            sound_requests.report(live, client, sound)
            client.send(Update())
        case _ if role == "tv":
            raise Refusal(READ_ONLY())
        case protocol.Look(selected):
            client.selection = client.selection.cleared(selected)
            live.show(client, Update(done=True))
        case protocol.Menu(name):
            client.selection = client.selection.cleared(client.selection.selected, name)
            live.show(client, Update(done=True))
        case protocol.Section(name):
            client.selection = replace(client.selection, section=name)
            live.show(client, Update(done=True))
        case protocol.Point(square):
            pings.point(live, client, square)
        case protocol.Earlier(skip):
            await story_requests.earlier(live, client, skip)
        case protocol.Journal():
            await story_requests.journal(live, client)
        case _ if client.preview and not isinstance(request, protocol.Preview):
            raise Refusal(READ_ONLY())
        case protocol.Play(dice=dice) | protocol.Options(dice=dice) if (
            dice and dice not in live.dice_modes
        ):
            raise Refusal(NO_SUCH_DICE())
        case protocol.Play():
            await _play(live, client, request)
        case protocol.PutAway():
            await story_requests.put_away(live, client, request)
        case protocol.Take(seat):
            await seat_requests.take(live, client, seat)
        case protocol.Release(seat):
            await seat_requests.release(live, client, seat)
        case protocol.Show() | protocol.TakeAway():
            await media_requests.handle(live, client, request)
        case protocol.Pause(on):
            if role != "master" and not live.viewer(client).hosts:
                raise Refusal(MASTER_ONLY())
            await bot_requests.pause(live, client, on=on)
        case _ if role != "master":
            raise Refusal(MASTER_ONLY())
        case protocol.Preview() | protocol.Suggest() | protocol.Accept() if live.automatic:
            raise Refusal(MASTER_ONLY())
        case protocol.Suggest(figure):
            await bot_requests.suggest(live, client, figure)
        case protocol.Accept():
            await bot_requests.accept(live, client)
        case protocol.Dismiss():
            bot_requests.dismiss(live, client)
        case protocol.AutomateMaster(automatic):
            if not live.kind.assistant:
                raise Refusal(NOT_OFFERED())
            await bot_requests.set_bot(live, MASTER, on=automatic)
            live.broadcast(client)
        case protocol.Preview(on):
            client.selection, client.preview = Selection(role), on
            await live.send_full_screen(client)
            client.send(Update(done=True))
        case protocol.Undo() | protocol.Redo():
            await _undo_or_redo(live, client, request)
        case protocol.Assign(seat, device, bot):
            await seat_requests.assign(live, client, seat, device, bot=bot)
        case protocol.Decline(seat, device):
            await seat_requests.decline(live, client, seat, device)
        case protocol.Expel(device):
            await seat_requests.expel(live, client, device)
        case protocol.Options(dice, phones_act):
            given = {"dice": dice, "phones_act": phones_act}
            await _change(live, client, {k: v for k, v in given.items() if v is not None})
        case protocol.Sound():
            await sound_requests.change(live, client, request)
        case protocol.Steer(tv, change):
            await tv_requests.steer(live, client, tv, change)
        case protocol.Recode():
            await _change(live, client, {"code": await in_database_thread(new_code)})
        case _:
            assert_never(request)


async def _play(live: LiveTable, client: Client, request: protocol.Play) -> None:
    viewer, command = live.viewer(client), request.command
    if request.dice and not viewer.is_master:
        raise Refusal(MASTER_ONLY())
    verbs = live.kind.host_verbs if client.selection.role == "master" else live.kind.openers
    if viewer.hosts and command.verb in verbs:
        # Such a screen is not told the game master's stamp, which counts hidden commands.
        viewer, command = GAME_MASTER, replace(command, stamp=live.match.stamp(MASTER))
    step = live.match.submit(viewer, command, live.dice, request.dice)
    if live.bots and viewer.is_master:
        bot_requests.require_bots_allowed(live, step.match)
    seat_requests.check_whispers(live, step.events)
    plays = viewer.is_master and not step.apart
    takes_over = live.bot_status.executor and plays and pacing.takes_over(live, command)
    await seat_requests.drop_lapsed_claims(live, step.match)
    publisher = await live.store(step)
    if takes_over:
        live.bot_status.executor = None
    keep = step.apart or command.verb == ANSWER or command.subject == client.selection.selected
    client.selection = client.selection.cleared(client.selection.selected if keep else "")
    live.broadcast(client, added=step.events, publisher=publisher)
    asyncio.get_running_loop().call_soon(collect_after_command)


async def _undo_or_redo(
    live: LiveTable, client: Client, request: protocol.Undo | protocol.Redo
) -> None:
    before, back = live.position, isinstance(request, protocol.Undo)
    if request.at != live.action_count:
        raise Refusal(STALE())
    if (before.undo if back else before.redo) is None:
        raise Refusal(NOTHING_THERE())
    live.go_to(await in_database_thread(history.undo if back else history.redo, before))
    pubsub.publish_change(live.table.key)
    await live.show_turn(client, before, back=back)
    await media_requests.forget_undone(live)


async def _change(live: LiveTable, sender: Client, fields: dict[str, object]) -> None:
    await live.amend(**fields)
    live.broadcast(sender)
