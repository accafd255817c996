"""The key to one browser's private notes.

The EW hands out links and seats, so neither can be what opens the notes. The key is made for a
browser, which keeps it in a cookie. The server stores only its hash, and the notes encrypted.
"""

import re
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING, Self

from tqt.tables.models import CODE_LETTERS

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

LENGTH = 20
"""About 85 bits, which nobody can guess even with a backup to try them on."""


@dataclass(frozen=True)
class Key:
    letters: str

    @classmethod
    def new(cls) -> Self:
        return cls("".join(secrets.choice(CODE_LETTERS) for _letter in range(LENGTH)))

    @classmethod
    def read(cls, typed: str) -> Self | None:
        letters = re.sub(r"[\W_]", "", typed).upper()
        return cls(letters) if re.fullmatch(f"[{CODE_LETTERS}]{{{LENGTH}}}", letters) else None

    def __str__(self) -> str:
        return "-".join(re.findall(".{5}", self.letters))

    @property
    def reader(self) -> str:
        return sha256(f"reader {self.letters}".encode()).hexdigest()

    def encrypt(self, text: str) -> str:
        return self._cipher().encrypt(text.encode()).decode()

    def decrypt(self, stored: str) -> str:
        return self._cipher().decrypt(stored).decode() if stored else ""

    def _cipher(self) -> "Fernet":
        from cryptography.fernet import Fernet

        return Fernet(urlsafe_b64encode(sha256(f"cipher {self.letters}".encode()).digest()))
