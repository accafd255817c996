"""Static files, with scripts and styles compressed. There is no build step to do it beforehand."""

import gzip
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers
from servestatic.middleware import AsyncServeStaticFileResponse, ServeStaticMiddleware

TEXT = (".css", ".js", ".svg")


class CompressedStatic(ServeStaticMiddleware):
    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = await super().__call__(request)
        if not (isinstance(response, AsyncServeStaticFileResponse) and request.path.endswith(TEXT)):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        accepted = re_accepts_gzip.search(request.headers.get("Accept-Encoding", ""))
        if not (accepted and request.method == "GET" and response.status_code == 200):
            return response
        body = _compressed(b"".join([chunk async for chunk in response]))
        headers = {"Content-Encoding": "gzip", "Content-Length": str(len(body))}
        return HttpResponse(body, headers={**response.headers, **headers})


@lru_cache(maxsize=128)
def _compressed(text: bytes) -> bytes:
    return gzip.compress(text, mtime=0)
