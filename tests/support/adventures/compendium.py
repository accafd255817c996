"""Filling in the compendium's forms as a browser would."""

from io import BytesIO

from django.test import Client
from PIL import Image

from tests.support.campaigns.playing import form_in
from tqt.accounts.models import Account


def signed_in(name):
    client = Client()
    client.account = Account.objects.create_user(name)
    client.force_login(client.account)
    return client


def photo(colour="red"):
    file = BytesIO()
    Image.new("RGB", (400, 300), colour).save(file, "PNG")
    file.name = "miniature.png"
    file.seek(0)
    return file


def send(client, card, typed=None, **more):
    """`card` is as in its address, such as `sheets/goblin` or `sheets/goblin/copy`."""
    path = f"/compendium/{card}/"
    return client.post(path, form_in(client.get(path), "stamp") | (typed or {}) | more)


def save(client, card, typed=None, **more):
    """The key of the saved card."""
    response = send(client, card, typed, **more)
    assert response.status_code == 302, response.context["editor"].errors
    return response.url.partition("#")[2].partition("-")[2]


def remove(client, card):
    return client.post(f"/compendium/{card}/remove/", follow=True).text
