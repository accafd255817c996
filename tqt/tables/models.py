import secrets

from django.conf import settings
from django.db import models

# No vowels, so that no code spells a word, and nothing that looks like something else.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 5


def new_key() -> str:
    return secrets.token_hex(6)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
        if not Table.objects.filter(code=code).exists():
            return code


class Table(models.Model):
    key = models.CharField(max_length=12, unique=True, default=new_key)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tables")
    code = models.CharField(max_length=8, unique=True, help_text="What players type to join.")
    game = models.CharField(max_length=20)
    title = models.TextField(help_text="For the owner's list. Players learn it from the game.")
    scenario = models.BinaryField(help_text="The game's own copy of its map and cards.")
    dice = models.CharField(max_length=10, default="app")
    phones_act = models.BooleanField(default=False)
    bots = models.JSONField(default=list, blank=True, help_text="The seats that the app plays.")
    playtest = models.CharField(max_length=80, blank=True, help_text="The adventure being tried.")
    halt = models.CharField(max_length=10, blank=True, help_text="Why the bots were last stopped.")
    halt_at = models.IntegerField(default=-1, help_text="The revision at which `halt` was set.")
    attached = models.CharField(max_length=64, blank=True, help_text="Its attachment's digest.")
    sound = models.JSONField(default=dict, blank=True, help_text="The host's changes to the sound.")
    next_code = models.CharField(
        max_length=8, blank=True, help_text="The code of the table that its screens go on to."
    )
    unread = models.JSONField(
        default=dict, blank=True, help_text="By story card: who has yet to put it away."
    )
    added = models.TextField(blank=True, default="", help_text="The files added at the table.")
    shown = models.TextField(blank=True, default="", help_text="What was shown or played by hand.")
    personas = models.JSONField(
        default=dict, blank=True, help_text="The players' names and portraits, by seat."
    )
    tvs = models.JSONField(default=dict, blank=True, help_text="How each TV is set and aimed.")
    edition = models.PositiveIntegerField(
        default=0, help_text="Tells workers to read the table again."
    )
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.title


class Attachment(models.Model):
    """A picture for the game master alone. It is no part of the game, so Undo leaves it alone."""

    table = models.OneToOneField(Table, models.CASCADE, related_name="attachment")
    data = models.BinaryField(help_text="A WebP.")
    # After the data, where a backup's check looks to see that a long row is whole.
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"attachment of table {self.table_id}"


class TableFile(models.Model):
    """A handout's picture or a sound, of the table's adventure or added at the table."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="files", db_index=False)
    digest = models.CharField(max_length=64)
    type = models.CharField(max_length=20)
    data = models.BinaryField()
    # After the data, as in an `Attachment`.
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "digest"], name="one_table_file")]

    def __str__(self) -> str:
        return self.digest


class Revision(models.Model):
    """One accepted command, undo or redo. Rows are only ever appended.

    Commands form a chain through `previous`. Undo and redo add a row whose `head` points at an
    earlier link, so the latest row always says where the game stands.
    """

    table = models.ForeignKey(Table, models.CASCADE, related_name="revisions", db_index=False)
    number = models.PositiveIntegerField()
    head = models.PositiveIntegerField(help_text="The command that the game now stands after.")
    previous = models.PositiveIntegerField(null=True, help_text="The command before the head.")
    redo = models.PositiveIntegerField(null=True, help_text="The row that redo goes back to.")
    follows = models.BooleanField(default=False, help_text="Undone with the command before.")
    label = models.BinaryField(help_text="The head's name, for Undo.")
    events = models.BinaryField(help_text="What the head added to the log.")
    snapshot = models.BinaryField()
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_writer_per_revision"),
        ]

    def __str__(self) -> str:
        return f"revision {self.number}"


class Device(models.Model):
    """A phone or TV that has joined. Its cookie is its only credential."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="devices")
    token_hash = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=40)
    is_tv = models.BooleanField(default=False)
    link = models.CharField(
        max_length=16, blank=True, help_text="The key of the player's link that it came by."
    )
    asks = models.JSONField(default=list, blank=True, help_text="Seats that it asks the host for.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class Claim(models.Model):
    """A seat in the hands of a phone."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="claims")
    seat = models.CharField(max_length=80)
    device = models.ForeignKey(Device, models.CASCADE, related_name="claims")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "seat"], name="one_phone_per_seat")]

    def __str__(self) -> str:
        return self.seat


class Lease(models.Model):
    """A table in the memory of one worker. A server that runs alone keeps none."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="leases")
    token = models.CharField(max_length=32, unique=True)
    online = models.JSONField(default=list, help_text="The devices with a socket there.")
    executing = models.BooleanField(default=False, help_text="It is playing a suggestion.")
    renewed = models.DateTimeField()

    def __str__(self) -> str:
        return self.token
