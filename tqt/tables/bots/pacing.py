"""Playing the bots' commands one at a time, at a pace that people can follow."""

import asyncio
import logging
from contextlib import suppress

from django.conf import settings
from django.db import Error as DatabaseError
from msgspec import msgpack

from tqt.engine.bots import window_of
from tqt.engine.commands import ANSWER, Command
from tqt.engine.seats import MASTER
from tqt.tables.bots.bot_runner import BotRunner, Move, Stuck
from tqt.tables.cluster import sync
from tqt.tables.live import reading
from tqt.tables.live.table import LiveTable
from tqt.tables.storage.database import WriteConflict

logger = logging.getLogger(__name__)

DECISION_TIMEOUT = 20
"""Seconds for one decision."""
RETRY_DELAY = 2
"""Seconds before a command that could not be stored is tried again."""
SUGGESTION_PACE = 0.3
"""The share of the pause between the commands of a suggestion, which has been seen already."""


def wake(live: LiveTable) -> None:
    """Call it after anything that may have given a bot something to do."""
    status = live.bot_status
    if _should_play(live) and (status.task is None or status.task.done()):
        status.task = asyncio.create_task(_play_on(live))


def _should_play(live: LiveTable) -> bool:
    status = live.bot_status
    busy = bool(status.executor or _free_bots(live))
    return busy and status.idle_at is not live.match and live.drives and _has_clients(live)


def _free_bots(live: LiveTable) -> list[str]:
    bots = live.bots
    return [] if not bots or live.bot_status.halt or reading.holds_bots(live) else bots


def _has_clients(live: LiveTable) -> bool:
    """A table without sockets may have been loaded again, and then this one must not write."""
    return any(not client.closed for client in live.clients)


async def _play_on(live: LiveTable) -> None:
    noticed = not live.bot_status.executor
    while _should_play(live):
        prompt = live.match.prompt
        if noticed and not (prompt and prompt.roll):
            await asyncio.sleep(
                settings.BOT_PAUSE * (SUGGESTION_PACE if live.bot_status.executor else 1)
            )
        try:
            async with live.lock:
                noticed = _should_play(live) and await _play_one(live)
                await sync.share(live)
        except DatabaseError as error:
            logger.error("The bots of table %s wait for the database: %s", live.table.key, error)
            await asyncio.sleep(RETRY_DELAY)


async def _play_one(live: LiveTable) -> bool:
    status, executor = live.bot_status, live.bot_status.executor
    try:
        move = await asyncio.wait_for(asyncio.to_thread(_next_move, live), DECISION_TIMEOUT)
        if move is None:
            status.idle_at = live.match
        if move is None and executor and not (live.match.prompt or _interrupted(live)):
            status.executor = None
            live.broadcast(None)
        elif move and _has_clients(live):
            await live.commit(move.step, None, follows=True)
        return bool(move and move.noticed)
    except (WriteConflict, DatabaseError) as error:
        # The bots remember a command that has not happened.
        status.runner = None
        if isinstance(error, DatabaseError):
            raise
        await sync.catch_up(live)
        return False
    except Stuck as error:
        logger.error("The bots of table %s have stopped: %s", live.table.key, error)
    except Exception:
        logger.exception("The bots of table %s have stopped", live.table.key)
    status.runner, status.executor, status.halt = None, None, "stuck"
    with suppress(WriteConflict, DatabaseError):
        await live.amend(halt=status.halt, halt_at=live.position.row.number)
    live.broadcast(None)
    return False


def _next_move(live: LiveTable) -> Move | None:
    status = live.bot_status
    runner = status.runner or BotRunner(live.kind, msgpack.encode(live.match.game.scenario))
    status.runner = runner
    move = runner.execute(live.match, status.executor, live.dice) if status.executor else None
    return move or runner.move(live.match, _free_bots(live), live.dice)


def takes_over(live: LiveTable, command: Command) -> bool:
    """Whether the game master's command is more than what the executor was waiting for."""
    return command.verb != ANSWER and not _interrupted(live)


def _interrupted(live: LiveTable) -> bool:
    assistant = live.kind.assistant
    return bool(assistant and assistant.interrupted(window_of(live.match, MASTER)))
