"""Requests that set the app to work: suggestions, and seats that are handed to a bot."""

import asyncio
from functools import partial
from typing import Any

from tqt.engine.bots import window_of
from tqt.engine.commands import Refusal
from tqt.engine.events import Event
from tqt.engine.match import NOT_OFFERED, STALE, Match, Step
from tqt.engine.seats import MASTER
from tqt.engine.words import gettext_noop as _
from tqt.engine.words import phrase
from tqt.tables.bots.bot_runner import name_of
from tqt.tables.live.table import LiveTable
from tqt.tables.sockets.client import Client, Suggestion
from tqt.tables.sockets.protocol import Update
from tqt.tables.storage import history

PLAY_SUGGESTION = phrase("play-suggestion", _("Play the suggestion"))
TO_BOT = phrase("seat-to-bot", _("The app now plays %(who)s."))
FROM_BOT = phrase("seat-from-bot", _("The app no longer plays %(who)s."))
MASTER_TO_HOST = phrase(
    "chair-taken", _("The host takes the chair of %(who)s, and can now see every secret.")
)


def require_bots_allowed(live: LiveTable, match: Match[Any, Any]) -> None:
    if reason := live.kind.bars_bots(window_of(match, MASTER)):
        raise Refusal(reason)


async def suggest(live: LiveTable, client: Client, figure: str) -> None:
    require_bots_allowed(live, live.match)
    assistant, window = live.kind.assistant, window_of(live.match, MASTER)
    if assistant is None or live.bot_status.executor or figure not in assistant.subjects(window):
        raise Refusal(NOT_OFFERED())
    plan = await asyncio.to_thread(assistant.propose, live.match.game, window, figure)
    client.suggestion = Suggestion(live.match, plan)
    live.show(client, Update(done=True))


async def accept(live: LiveTable, client: Client) -> None:
    assistant, suggestion = live.kind.assistant, client.suggestion
    if (
        not (assistant and suggestion and suggestion.match is live.match)
        or live.bot_status.executor
    ):
        raise Refusal(STALE())
    executor = assistant.executor(live.match.game, suggestion.plan)
    # An empty command for the executor's to follow: Undo then takes them all back at once.
    await live.store(Step(live.match, (), PLAY_SUGGESTION()))
    live.bot_status.executor, client.suggestion = executor, None
    live.broadcast(client)


def dismiss(live: LiveTable, client: Client) -> None:
    """Put a suggestion away, or stop the one that is being played."""
    live.bot_status.executor = client.suggestion = None
    live.broadcast(client)


async def pause(live: LiveTable, client: Client, *, on: bool) -> None:
    await live.amend(halt="paused" if on else "", halt_at=live.position.row.number)
    live.bot_status.after_human_action()
    live.bot_status.halt = "paused" if on else ""
    live.broadcast(client)


async def set_bot(live: LiveTable, seat: str, *, on: bool) -> None:
    """Store who plays the seat, with a line in the log that Undo leaves standing."""
    if on == (seat in live.table.bots):
        return
    if on:
        require_bots_allowed(live, live.match)
    bots = sorted({*live.table.bots} ^ {seat})
    who = name_of(live.kind, window_of(live.match, MASTER), seat)
    message = (TO_BOT if on else MASTER_TO_HOST if seat == MASTER else FROM_BOT)(who=who)
    step = Step(live.match, (Event(message, tone="ruling", indelible=True),), message)
    write = partial(history.append, live.position, step, follows=True)
    live.position = await live.change(write, bots=bots)
    live.bot_status.start_over()
    # What each screen may know has changed, its log included.
    await live.send_full_screens()
