from __future__ import annotations

from django.contrib.auth.models import AbstractUser
from django.db import transaction

UNCLAIMED_NAME = "warlock"


class Account(AbstractUser):
    @classmethod
    def first(cls) -> Account:
        """The account of the laptop's owner.

        It can own imports before the first visit. Until that visit claims it, it has no password.
        """
        if account := cls.objects.order_by("pk").first():
            return account
        with transaction.atomic():
            return cls.objects.order_by("pk").first() or cls.objects.create_user(UNCLAIMED_NAME)
