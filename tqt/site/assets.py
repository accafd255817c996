"""Static files, with scripts and styles compressed.

ServeStatic sends a compressed file if it finds one beside the original. There is no build step,
and the installed package may be read-only, so the first request for a file after each start
puts both in the data folder.
"""

from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from wsgiref.headers import Headers

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponseBase
from servestatic.compress import Compressor
from servestatic.middleware import ServeStaticMiddleware

from tqt import datadir

TEXT = (".css", ".js", ".svg")


class CompressedStatic(ServeStaticMiddleware):
    @cached_property
    def _not_yet_copied(self) -> set[str]:
        return {url for url in self.files if url.endswith(TEXT)}

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if (url := request.path_info) in self._not_yet_copied:
            self._not_yet_copied.remove(url)
            # On a full disk the original is served as it is.
            with suppress(OSError):
                copy = _compressed_copy(url.removeprefix(self.static_prefix))
                self.add_file_to_dictionary(url, copy)
        return await super().__call__(request)

    def add_cache_headers(self, headers: Headers, path: str, url: str) -> None:
        super().add_cache_headers(headers, path, url)
        if path.endswith(TEXT):
            # The usual ETag holds the file's date, and a copy's is that of the last start.
            headers["ETag"] = f'"{sha256(Path(path).read_bytes()).hexdigest()[:16]}"'


def _compressed_copy(name: str) -> str:
    """The path of the copy, or of the original if compressing would not make it smaller."""
    source, copy = str(finders.find(name)), datadir.folder() / datadir.COMPRESSED / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    # Made apart and then moved, as another worker may be serving the same files.
    with TemporaryDirectory(dir=copy.parent) as drafts:
        draft = copyfile(source, Path(drafts, copy.name))
        if not Compressor(use_brotli=False, use_zstd=False, quiet=True).compress(draft):
            return source
        for made in list(Path(drafts).iterdir()):
            made.replace(copy.with_name(made.name))
    return str(copy)
