"""An upload that the disk has no room for."""

from typing import Any

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from tqt.site.guards.bodies import Application

_UPLOAD_FAULT = "tqt.upload-fault"


def catch_upload_faults(pages: Application) -> Application:
    """Django writes a large body to the disk before any middleware runs.

    If that fails, the request is made again with no body, for `RaiseUploadFault`.
    """

    async def application(scope: Any, receive: Any, send: Any) -> None:
        reading, emptied = True, False

        async def answer(message: Any) -> None:
            nonlocal reading
            reading = False
            await send(message)

        async def no_body() -> Any:
            nonlocal emptied
            if not emptied:
                emptied = True
                return {"type": "http.request"}
            while (message := await receive())["type"] == "http.request":
                pass
            return message

        try:
            await pages(scope, receive, answer)
        except OSError as error:
            if not reading:
                raise
            await pages({**scope, _UPLOAD_FAULT: error}, no_body, send)

    return application


class RaiseUploadFault(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if error := getattr(request, "scope", {}).get(_UPLOAD_FAULT):
            raise error
