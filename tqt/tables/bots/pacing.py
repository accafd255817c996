"""Playing the bots' commands one at a time, at a pace that people can follow."""

import asyncio
import logging
from contextlib import suppress

from django.conf import settings
from django.db import Error as DatabaseError

from tqt.engine.bots import window_of
from tqt.engine.commands import ANSWER, Command
from tqt.engine.seats import MASTER
from tqt.tables.bots.bot_runner import BotRunner, Move, Stuck
from tqt.tables.cluster import sync
from tqt.tables.live.table import LiveTable
from tqt.tables.storage.database import WriteConflict

logger = logging.getLogger(__name__)

PATIENCE = 20
"""Seconds for one decision."""
RESPITE = 2
"""Seconds before a command that could not be stored is tried again."""
BRISK = 0.3
"""The share of the pause between the commands of a suggestion, which has been seen already."""


def wake(live: LiveTable) -> None:
    """Call it after anything that may have given a bot something to do."""
    helm = live.helm
    if _wanted(live) and (helm.task is None or helm.task.done()):
        helm.task = asyncio.create_task(_play_on(live))


def _wanted(live: LiveTable) -> bool:
    helm = live.helm
    busy = bool(helm.deputy or (live.bots and not helm.halt))
    return busy and helm.idle_at is not live.match and live.drives and _watched(live)


def _watched(live: LiveTable) -> bool:
    """A table without sockets may have been loaded again, and then this one must not write."""
    return any(not client.closed for client in live.clients)


async def _play_on(live: LiveTable) -> None:
    noticed = not live.helm.deputy
    while _wanted(live):
        prompt = live.match.prompt
        if noticed and not (prompt and prompt.roll):
            await asyncio.sleep(settings.BOT_PAUSE * (BRISK if live.helm.deputy else 1))
        try:
            async with live.lock:
                noticed = _wanted(live) and await _play_one(live)
                await sync.share(live)
        except DatabaseError as error:
            logger.error("The bots of table %s wait for the database: %s", live.table.key, error)
            await asyncio.sleep(RESPITE)


async def _play_one(live: LiveTable) -> bool:
    helm, deputy = live.helm, live.helm.deputy
    try:
        move = await asyncio.wait_for(asyncio.to_thread(_think, live), PATIENCE)
        if move is None:
            helm.idle_at = live.match
        if move is None and deputy and not (live.match.prompt or _interrupted(live)):
            helm.deputy = None
            live.broadcast(None)
        elif move and _watched(live):
            await live.commit(move.step, None, follows=True)
        return bool(move and move.noticed)
    except (WriteConflict, DatabaseError) as error:
        # The bots remember a command that has not happened.
        helm.crew = None
        if isinstance(error, DatabaseError):
            raise
        await sync.catch_up(live)
        return False
    except Stuck as error:
        logger.error("The bots of table %s have stopped: %s", live.table.key, error)
    except Exception:
        logger.exception("The bots of table %s have stopped", live.table.key)
    helm.crew, helm.deputy, helm.halt = None, None, "stuck"
    with suppress(WriteConflict, DatabaseError):
        await live.amend(halt=helm.halt, halt_at=live.position.row.number)
    live.broadcast(None)
    return False


def _think(live: LiveTable) -> Move | None:
    helm = live.helm
    crew = helm.crew = helm.crew or BotRunner(live.kind, bytes(live.table.scenario))
    move = crew.deputise(live.match, helm.deputy, live.dice) if helm.deputy else None
    return move or crew.move(live.match, () if helm.halt else live.bots, live.dice)


def takes_over(live: LiveTable, command: Command) -> bool:
    """Whether the game master's command is more than what the deputy was waiting for."""
    return command.verb != ANSWER and not _interrupted(live)


def _interrupted(live: LiveTable) -> bool:
    chair = live.kind.chair
    return bool(chair and chair.interrupted(window_of(live.match, MASTER)))
