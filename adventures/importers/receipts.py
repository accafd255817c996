"""A signed copy of an uploaded file, which the report's page carries.

With it the file can be imported again with other choices, without a second upload.
"""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from hashlib import sha256

from django.core import signing
from django.utils.translation import gettext as _

from adventures import library
from adventures.formats import files
from adventures.formats.errors import BadFile
from adventures.models import StoredAdventure
from tqt.accounts.models import Account
from tqt.dungeon.model.adventure import Adventure

# Well under what Django takes in a form. The largest quest seen needs a hundredth of it.
_LONGEST = 2_000_000
_LARGEST_FILE = 10_000_000


@dataclass(frozen=True)
class Receipt:
    name: str
    data: bytes
    id: str = ""
    """What the file became in the library."""
    digest: str = ""
    """Of that adventure as it was then."""

    def untouched(self, owner: Account) -> StoredAdventure | None:
        """The adventure that the file became, unless it has been edited or deleted since."""
        stored = library.rows(owner, library.TSEUQUEST).filter(slug=self.id).first()
        return stored if stored and _digest(stored.source) == self.digest else None

    def is_for(self, adventure: Adventure) -> bool:
        """Whether the report was of this very adventure, so that nothing has been remapped."""
        return _digest(files.write(library.as_stored(adventure))) == self.digest


def issue(owner: Account, name: str, data: bytes, id: str) -> str:
    """The signed token, or "" if the file is too large to travel in a page."""
    stored = library.rows(owner, library.TSEUQUEST).filter(slug=id).first()
    if stored is None or len(data) > _LARGEST_FILE:
        return ""
    fields = [name, b64encode(data).decode(), id, _digest(stored.source)]
    token = signing.dumps(fields, salt=_salt(owner), compress=True)
    return token if len(token) <= _LONGEST else ""


def redeem(owner: Account, token: str) -> Receipt:
    try:
        name, data, id, digest = signing.loads(token, salt=_salt(owner))
    except signing.BadSignature as error:
        raise BadFile(_("That report is no longer valid. Import the file again.")) from error
    return Receipt(name, b64decode(data), id, digest)


def _salt(owner: Account) -> str:
    return f"import-{owner.pk}"


def _digest(source: str) -> str:
    return sha256(source.encode()).hexdigest()
