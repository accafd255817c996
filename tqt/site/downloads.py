"""Sending a large file without holding it in memory, and sending a part of one."""

import asyncio
import re
from collections.abc import AsyncIterator
from typing import IO

from django.core.handlers.asgi import ASGIRequest
from django.http import FileResponse, HttpRequest, HttpResponse

CHUNK = 1 << 20
_RANGE = re.compile(r"bytes=(?:([0-9]{1,18})-([0-9]{0,18})|-([0-9]{1,18}))")


def attachment(request: HttpRequest, file: IO[bytes], name: str) -> FileResponse:
    """A zip, from where the file now stands. The response closes it."""
    response = FileResponse(file, as_attachment=True, filename=name, content_type="application/zip")
    if isinstance(request, ASGIRequest):
        # There, Django would read all of an ordinary iterator before it sent any.
        response.streaming_content = _chunks(file)
    return response


def in_ranges(request: HttpRequest, data: bytes, content_type: str) -> HttpResponse:
    """Safari plays no sound from a server that ignores `Range`. Several ranges get the whole."""
    asked, size = _RANGE.fullmatch(request.headers.get("Range", "")), len(data)
    if asked is None:
        return HttpResponse(data, content_type=content_type, headers={"Accept-Ranges": "bytes"})
    first = max(0, size - int(asked[3])) if asked[3] else int(asked[1])
    last = min(int(asked[2] or size), size - 1)
    if first > last:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})
    headers = {"Accept-Ranges": "bytes", "Content-Range": f"bytes {first}-{last}/{size}"}
    part = data[first : last + 1]
    return HttpResponse(part, content_type=content_type, status=206, headers=headers)


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    while chunk := await asyncio.to_thread(file.read, CHUNK):
        yield chunk
