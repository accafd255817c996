"""Sending a large file without holding it in memory."""

import asyncio
from collections.abc import AsyncIterator
from typing import IO

from django.core.handlers.asgi import ASGIRequest
from django.http import FileResponse, HttpRequest

CHUNK = 1 << 20


def attachment(request: HttpRequest, file: IO[bytes], name: str) -> FileResponse:
    """A zip, from where the file now stands. The response closes it."""
    response = FileResponse(file, as_attachment=True, filename=name, content_type="application/zip")
    if isinstance(request, ASGIRequest):
        # There, Django would read all of an ordinary iterator before it sent any.
        response.streaming_content = _chunks(file)
    return response


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    while chunk := await asyncio.to_thread(file.read, CHUNK):
        yield chunk
