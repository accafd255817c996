"""Commands that arrive together, at any tables, are carried out and sent one after another."""

import asyncio

_queue = asyncio.Lock()


async def wait_for_earlier_commands() -> None:
    """Returns once the commands before this one have run, and their updates have been written.

    Otherwise the event loop would run every waiting command before it sent the first one's
    updates. A command that is waiting for the disk holds up nobody.
    """
    async with _queue:
        await asyncio.sleep(0)
