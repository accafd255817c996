"""The folder that holds the database and this install's secrets."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

ENV = "TQT_DATA"


def folder() -> Path:
    return (
        Path(os.environ.get(ENV) or user_data_path("tqt", appauthor=False)).expanduser().resolve()
    )


def secret(name: str, size: int) -> str:
    """The secret kept under that name, made on first use and readable only by this user."""
    path = folder() / name
    with suppress(FileNotFoundError):
        if kept := path.read_text().strip():
            return kept
    draft = path.with_suffix(f".{os.getpid()}")
    draft.touch(mode=0o600)
    draft.write_text(secrets.token_urlsafe(size))
    draft.replace(path)
    return path.read_text()


def secret_key() -> str:
    """Machines that serve one site must share it, so it can be given instead."""
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    return os.environ.get("TQT_SECRET_KEY") or secret("secret-key", 50)
