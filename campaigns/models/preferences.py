from django.conf import settings
from django.db import models


class Preferences(models.Model):
    """An EW's readings of the rules, for the tables that they open from now on."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE)
    metric = models.CharField(max_length=20)
    monsters_fumble = models.BooleanField()
    shot_crowns = models.CharField(max_length=20)
    open_hands = models.BooleanField()

    def __str__(self) -> str:
        return str(self.owner)


class FaceWeight(models.Model):
    """How often one face falls, against the other faces of its die."""

    preferences = models.ForeignKey(Preferences, models.CASCADE, related_name="weights")
    die = models.CharField(max_length=20)
    face = models.CharField(max_length=20)
    weight = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["preferences", "die", "face"], name="one_face_weight")
        ]

    def __str__(self) -> str:
        return f"{self.die} {self.face}: {self.weight}"
