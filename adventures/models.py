from django.conf import settings
from django.db import models


class StoredAdventure(models.Model):
    """An adventure in somebody's library. The bundled ones are files, and belong to everybody."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="adventures")
    slug = models.SlugField(max_length=80)
    game = models.CharField(max_length=20, default="tseuquest")
    title = models.TextField()
    source = models.TextField(help_text="The adventure file, which carries its own version.")
    created = models.DateTimeField(auto_now_add=True)
    edition = models.PositiveIntegerField(default=0, help_text="Raised by each save.")
    cards = models.TextField(blank=True, default="", help_text="Those that came with it.")
    spare = models.TextField(blank=True, default="", help_text="Digests of files that Undo needs.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "slug"], name="one_slug_per_owner")]

    def __str__(self) -> str:
        return self.title

    @property
    def key(self) -> str:
        """Unlike its id, no other adventure ever has it, here or on another install."""
        return f"{self.pk}-{self.created.timestamp():.0f}"


class Picture(models.Model):
    """A floor, tracing, portrait, handout or sound. Its digest names it, so it never changes."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="pictures")
    digest = models.CharField(max_length=64)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "digest"], name="one_picture")]

    def __str__(self) -> str:
        return self.digest


class Board(models.Model):
    """A game board of the EW's own, from which adventures start."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="boards")
    name = models.CharField(max_length=60)
    source = models.TextField(help_text="Its one or two sides (3.3), with their own version.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_board")]

    def __str__(self) -> str:
        return self.name


class Photo(models.Model):
    """A whole page that was brought to an adventure, to read from and to cut its map from."""

    adventure = models.ForeignKey(StoredAdventure, models.CASCADE, related_name="photos")
    digest = models.CharField(max_length=64)
    data = models.BinaryField()
    name = models.TextField(help_text="Its file's, with the page of a PDF.")
    text = models.TextField(blank=True, help_text="What a page of a PDF says.")
    grid = models.TextField(help_text="Where the map lies on it, as proposed or as last set.")
    has_grid = models.BooleanField(help_text="If not, none was found, and `grid` is a guess.")
    cuts = models.TextField(blank=True, help_text="Digests of the pictures cut from it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adventure", "digest"], name="one_photo")]

    def __str__(self) -> str:
        return self.digest


class OwnCard(models.Model):
    """An account's change to a bundled sheet or card, or one of its own."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="cards")
    section = models.CharField(max_length=40)
    key = models.CharField(max_length=60)
    version = models.PositiveSmallIntegerField(default=1, help_text="Of the format of `source`.")
    source = models.TextField()
    edition = models.PositiveIntegerField(default=0, help_text="Raised by each save.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "section", "key"], name="one_card")]

    def __str__(self) -> str:
        return f"{self.section}.{self.key}"


class LabRun(models.Model):
    """Bots playing an adventure. Any process of the server can watch it or cancel it."""

    class Status(models.TextChoices):
        RUNNING = "running"
        DONE = "done"
        CANCELLED = "cancelled"
        INTERRUPTED = "interrupted"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="lab_runs")
    adventure = models.SlugField(max_length=80)
    stored = models.ForeignKey(StoredAdventure, models.CASCADE, null=True, related_name="+")
    digest = models.CharField(max_length=64, help_text="Of the adventure as it was played.")
    rules = models.CharField(max_length=20)
    party = models.TextField(help_text="Ids, with spaces between.")
    kit = models.CharField(max_length=40)
    seed = models.PositiveBigIntegerField()
    games = models.PositiveIntegerField()
    played = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=20, choices=Status, default=Status.RUNNING)
    heard = models.DateTimeField(help_text="When its process last gave a sign of life.")
    report = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["owner"], condition=models.Q(status="running"), name="one_run_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return f"{self.adventure}: {self.played}/{self.games}"


class RetiredBook(models.Model):
    """An account with this row has retired the bundled TseuQuesT adventures."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)

    def __str__(self) -> str:
        return str(self.owner)
