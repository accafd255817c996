"""Writing in a Journal, as static/player/ does."""

import re
import secrets

from django.test import Client

from campaigns.services import players


def draft(base, *edits, writer=None, done=0):
    return {"writer": writer or secrets.token_hex(4), "done": done, "base": base, "edits": edits}


class Phone:
    """A browser that has opened a player's link."""

    def __init__(self, player):
        self.client, self.link = Client(), players.link(player)
        self.address = f"{self.link}own/"

    def get(self, part):
        return self.client.get(f"{self.address}{part}/")

    def post(self, part, **fields):
        return self.client.post(f"{self.address}{part}/", fields)

    def send(self, part, body):
        return self.client.post(f"{self.address}{part}/", body, "application/json")

    def read(self, part):
        return self.get(part).json()["text"]

    def write(self, part, text):
        base = self.read(part)
        return self.send(part, draft(base, (len(base), 0, text))).json()["text"]

    def words(self, part):
        return " ".join(re.sub(r"<[^>]+>", " ", self.get(part).text).split())

    def sit_down(self):
        self.address = self.client.post(self.link, {"deed": "sit_down"}).url + "own/"
        return self
