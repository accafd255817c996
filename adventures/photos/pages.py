"""Reading a photograph, a scan or one page of a PDF."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from adventures.formats import pictures
from adventures.formats.errors import BadFile
from tqt.dungeon.checking.texts import MAX_TEXT, UNPRINTABLE

if TYPE_CHECKING:
    from PIL import Image

MAX_BYTES = 60_000_000
LONGEST_SIDE = 4800
PDF_SECONDS = 20
_PDF_SIDE = 2800
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|\0...ftyp", re.DOTALL)
# A download may leave a byte order mark or blank lines before the header.
_PDF = re.compile(rb"(?:\xef\xbb\xbf)?\s{0,1000}%PDF-")


@dataclass(frozen=True)
class Page:
    image: "Image.Image"
    """Upright, in RGB."""
    text: str = ""
    pages: int = 1
    """How many the file has."""
    number: int = 1


def recognises(data: bytes) -> bool:
    return bool(_PICTURE.match(data) or _PDF.match(data))


def read(data: bytes, page: int = 1) -> Page:
    """Raises `BadFile`. Pages count from 1."""
    if len(data) > MAX_BYTES:
        raise BadFile(_("The file is larger than the limit of %s MB.") % (MAX_BYTES // 1_000_000))
    if not data:
        raise BadFile(_("The file is empty."))
    if not recognises(data):
        raise BadFile(_("That file is no JPEG, PNG, WebP, HEIC or PDF."))
    if _PDF.match(data):
        return _of_pdf(data, page)
    if page != 1:
        raise only_one_page()
    return Page(_on_white(data))


def only_one_page() -> BadFile:
    return BadFile(_("Only a PDF has pages to choose from, and this file is not one."))


def _on_white(data: bytes) -> "Image.Image":
    from PIL import Image

    image = pictures.decode(data, LONGEST_SIDE)
    sheet = Image.new("RGB", image.size, "white")
    sheet.paste(image, mask=image)
    return sheet


def _of_pdf(data: bytes, page: int) -> Page:
    program = Path(__file__).with_name("pdf_page.py")
    command = [sys.executable, "-P", str(program), str(page), str(_PDF_SIDE)]
    try:
        ran = subprocess.run(
            command, input=data, capture_output=True, timeout=PDF_SECONDS, check=True
        )
    except subprocess.TimeoutExpired as error:
        message = _("That page of the PDF takes more than the limit of %s seconds to draw.")
        raise BadFile(message % PDF_SECONDS) from error
    except subprocess.CalledProcessError as error:
        raise BadFile(_("The PDF is damaged or cut short.")) from error
    line, _end, drawn = ran.stdout.partition(b"\n")
    about = json.loads(line)
    if about.get("locked"):
        raise BadFile(_("The PDF needs a password. Save the page without one, or photograph it."))
    if not drawn:
        message = _("The PDF has no page %(page)s. Its last page is %(last)s.")
        raise BadFile(message % {"page": page, "last": about["pages"]})
    # PDFium gives a hyphen at the end of a line as one of these two.
    text = re.sub("[\x02\ufffe]", "", about["text"])
    text = "\n".join(UNPRINTABLE.sub("", line) for line in text.splitlines())
    return Page(_on_white(drawn), text.strip()[:MAX_TEXT], about["pages"], page)
