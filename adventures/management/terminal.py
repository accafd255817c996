"""What the commands for adventures, cards and packs have in common."""

from pathlib import Path

from django.core.management import CommandError
from django.core.management.base import OutputWrapper
from django.utils.translation import gettext as _

from adventures.content.store import content_of
from tqt.accounts.models import Account
from tqt.accounts.terminal import chosen_account
from tqt.dungeon.content import bundled
from tqt.dungeon.model.content import Content


def say(stream: OutputWrapper, line: str) -> None:
    """A terminal may not have every character."""
    encoding = getattr(stream._out, "encoding", None) or "utf-8"
    # `str` keeps Django from painting everything on stderr as an error.
    stream.write(line.encode(encoding, "replace").decode(encoding), style_func=str)


def compendium_of(account: str | None) -> Content:
    """Looking must not make the first account, since a refusal changes nothing."""
    owner = Account.objects.order_by("pk").first() if account is None else chosen_account(account)
    return content_of(owner) if owner else bundled()


def cannot_write(path: Path, error: OSError) -> CommandError:
    message = _("%(file)s cannot be written: %(cause)s.")
    return CommandError(message % {"file": path, "cause": error.strerror})
