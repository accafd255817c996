from __future__ import annotations

from django.contrib.auth.models import AbstractUser
from django.db import IntegrityError, models, transaction

UNCLAIMED_NAME = "warlock"


class Account(AbstractUser):
    @classmethod
    def first(cls) -> Account:
        """The account of the laptop's owner, or of the site's keeper.

        It can own imports before the first visit. Until that visit claims it, it has no password.
        """
        if account := cls.objects.order_by("pk").first():
            return account
        try:
            with transaction.atomic():
                return cls.objects.order_by("pk").first() or cls.objects.create_user(UNCLAIMED_NAME)
        except IntegrityError:
            return cls.objects.earliest("pk")

    @classmethod
    def namesakes(cls, name: str) -> list[Account]:
        """Those of that name in any letter case. SQLite could compare only English letters so."""
        folded = cls.normalize_username(name).casefold()
        names = cls.objects.values_list("pk", "username")
        return list(
            cls.objects.filter(pk__in=[pk for pk, own in names if own.casefold() == folded])
        )

    @classmethod
    def called(cls, name: str) -> Account | None:
        """Letter case counts only between stored names that differ in nothing else."""
        found = cls.namesakes(name)
        if len(found) > 1:
            found = [each for each in found if each.username == cls.normalize_username(name)]
        return found[0] if found else None

    @property
    def is_keeper(self) -> bool:
        return self == Account.first()


class Invitation(models.Model):
    """A link that makes one account. Using it or revoking it deletes the row."""

    token_hash = models.CharField(max_length=64, unique=True)
    note = models.CharField(max_length=80, blank=True, help_text="Whom it is for.")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.note
