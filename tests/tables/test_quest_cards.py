"""Quest Cards at the live table: what it hides, and what it gets from the table."""

import random
import re
from contextlib import ExitStack
from itertools import product

import msgspec
import pytest

from tests.support.clients import Visitor
from tests.support.tables.questcards import (
    CARDS,
    DEAL,
    Party,
    cards_in,
    quest_of,
)
from tqt.engine.commands import Command
from tqt.engine.match import Match
from tqt.engine.screen import Selection, Window
from tqt.engine.seats import GAME_MASTER, Viewer
from tqt.questcards import content, screens
from tqt.questcards.cards import Card
from tqt.questcards.game import QuestCards, Scenario
from tqt.questcards.state import Veteran
from tqt.questcards.switches import SWITCHES
from tqt.tables.publishing.rendering import render


@pytest.fixture
def seat_party():
    with ExitStack() as leaving:
        yield lambda host, deal=DEAL: Party(host, deal, leaving)


@pytest.fixture
def party(server, seat_party):
    return seat_party(server.warlock)


def test_no_byte_names_a_card_before_it_is_turned(party):
    party.deal()
    for subject in ("canary-3", "space-0-2", "duelist"):
        party.host.do("look", selected=subject)
        party.phone.do("menu", name=subject)
    assert party.host.attempt("turn", "duelist", square=[0, 2])["code"] == "qc.no-way"
    for socket in party.everybody():
        assert cards_in(socket.received) == set()
    party.turn(1, 1)
    for socket in party.everybody():
        assert cards_in(socket.received) == {1}
    for role, path in (("master", ""), ("phone", "phone/"), ("tv", "tv/")):
        page = party.visitors[role].get(f"/t/{party.key}/{path}")
        assert page.status_code == 200
        assert "canary" not in page.text.lower()


def test_a_card_that_is_face_down_again_looks_like_any_other(party):
    before = [dict(socket.parts) for socket in party.deal().sockets]
    party.meet_and_flee(1, 1)
    for socket, earlier in zip(party.everybody(), before * 2, strict=True):
        assert cards_in(socket.parts.values()) == set()
        assert socket.parts["space-1-1"] == earlier["space-1-1"]
        # The log remembers its name, but not its place.
        (line,) = [line for line in socket.lines if cards_in([line])]
        assert re.sub(r"<[^>]+>", "", line).strip() == "Duelist turns up: CANARY-1."


def test_deals_that_differ_only_in_face_down_cards_send_the_same_bytes(server, seat_party):
    def heard(deal):
        party = seat_party(server.warlock, deal)
        for socket in party.sockets:
            socket.received.clear()
        party.deal().meet_and_flee(1, 1)
        party.turn(1, 1)
        party.phone.roll(6, 5)
        party.phone.play("bypass", "duelist")
        party.host.undo()
        # Only the table's own key, code and device numbers may differ.
        numbers = r'(?<=device\\":)\d+|(?<=option value=\\")\d+|(?<=option value=")\d+'
        own = f"{party.key}|{party.code}|{numbers}"
        return [[re.sub(own, "", text) for text in each.received] for each in party.everybody()]

    first = heard(DEAL)
    assert heard([DEAL[n] for n in (5, 1, 4, 2, 0, 3)]) == first
    assert heard(DEAL[::-1]) != first


def test_undo_and_redo_pass_through_the_same_screens(party):
    party.deal()
    steps = [
        lambda: party.turn(0, 1),
        lambda: party.phone.roll(6, 5),
        lambda: party.phone.play("press", "duelist"),
        lambda: party.phone.roll(6, 5),
        lambda: party.phone.roll(6, 6),
    ]

    def shown():
        return [(dict(socket.parts), list(socket.lines)) for socket in party.sockets[1:]]

    seen = [shown()]
    for step in steps:
        step()
        seen.append(shown())
    assert "Items: 1 of 6" in party.phone.parts["sheet"]
    for earlier in reversed(seen[:-1]):
        party.host.undo()
        assert shown() == earlier
    assert cards_in([*party.tv.parts.values(), *party.tv.lines]) == set()
    for later in seen[1:]:
        party.host.redo()
        assert shown() == later


def test_a_waiting_roll_survives_a_restart(own_server, seat_party):
    party = seat_party(Visitor(own_server).claim()).deal()
    party.turn(2, 1)
    party.phone.roll(1, 2)
    before = dict(party.phone.parts)
    assert "Defense Roll" in before["prompt"]
    own_server.kill()
    own_server.start()
    phone = party.connect("phone")
    assert phone.parts == before
    phone.roll(1, 2)
    assert "Health 5" in phone.parts["vitals"]


def test_the_table_offers_only_the_dice_of_this_game(party):
    assert 'data-dice="real"' in party.host.parts["options"]
    assert "outcome" not in party.host.parts["options"]
    assert party.host.ask({"do": "options", "dice": "outcome"})["code"] == "no-such-dice"
    turn = party.deal().host.command("turn", "duelist", square=[0, 1])
    assert party.host.ask({**turn, "dice": "outcome"})["code"] == "no-such-dice"


def test_nothing_at_this_table_speaks_of_a_warlock(server, party):
    party.deal().meet_and_flee(0, 1)
    stranger = Visitor(server)
    for path in ("/join/", "/join/?code=A", f"/j/{party.code}/", f"/t/{party.key}/phone/"):
        stranger.get(path)
    fill = f"[Table.objects.get(key={party.key!r}).devices.create(token_hash=n) for n in range(30)]"
    server.run("shell", "-c", fill).check_returncode()
    last = Visitor(server).join(party.code)
    assert "Ask the host to remove a phone" in last.pages[-1]
    texts = [*stranger.pages, last.pages[-1], party.visitors["master"].get(f"/t/{party.key}/").text]
    texts += [*party.visitors["phone"].pages, *party.visitors["tv"].pages]
    texts += [text for socket in party.sockets for text in socket.received]
    assert not [text for text in texts if "Warlock" in text]


def tappable(match, viewer, role, menu=""):
    """The verb and the value or square of each button on a screen, and in its menus."""
    found = set()
    for fragment in screens.present(Window(match, viewer), Selection(role, menu=menu)).fragments:
        if fragment.parent not in ("controls", "targets-slot"):
            continue
        for button in re.findall(r"<button[^>]*>", render(fragment, "en")):
            data = dict(re.findall(r'data-(\w+)="([^"]*)"', button))
            if "menu" in data and not menu:
                found |= tappable(match, viewer, role, data["menu"])
            found.add((data.get("verb"), data.get("value") or data.get("square")))
    return found


def commands(match, viewer):
    """All that the rules allow, apart from tools."""
    if prompt := match.prompt:
        for option in prompt.options if viewer.speaks_for(prompt.seat) else ():
            yield Command("answer", prompt.key, match.stamp(prompt.seat), value=option.id)
    for offer in match.offers(viewer):
        if not (offer.tool or offer.barred):
            for square, value in product(offer.squares or [None], offer.values or [None]):
                yield Command(offer.verb, offer.subject, match.stamp(offer.seat), square, value)


def test_every_offer_and_answer_has_a_button_on_the_hosts_screen_and_on_its_phone():
    box, party = content.bundled(), ("duelist", "warden", "seer")
    kit = [side for card in box.item_cards for side in card.sides[:1]]
    cures = [id for id, item in box.items.items() if item.heals]
    veterans = {id: Veteran(items=(*kit[n::9], cures[n])) for n, id in enumerate(party)}
    brute = Card("Brute", "monster", numbers=(6, 9, 8), morale=2, level=3)
    bent = {"map": ("SSSS", "S...", "S..."), "cards": dict.fromkeys(CARDS, brute)}
    quest = msgspec.structs.replace(quest_of(tuple(CARDS)), **bent)
    switches = tuple(id for id in SWITCHES if id != "cooperative")
    wanted = {"wield", "use", "tend", "turn", "walk", "stay", "exit", "press", "bypass", "attack"}
    wanted |= {"retreat", "retreat_all", "forfeit", "rescue", "drop", "trade", "invite", "split"}
    wanted |= {"accuse", "answer"}
    viewers = [(GAME_MASTER, "master"), *((Viewer(frozenset({id})), "phone") for id in party)]
    drawn = set()
    for seed in range(200):
        chance = random.Random(seed)
        match = Match.start(QuestCards(Scenario(quest, box, switches, veterans)), bytes([seed]))
        for command in (*(Command("join", id) for id in party), Command("begin")):
            match = match.submit(GAME_MASTER, command).match
        while match.state.phase == "playing":
            legal = list(commands(match, GAME_MASTER))
            # Drawing is slow, so only where there is a new mix of verbs or a new question.
            mix = frozenset(each.verb for each in legal), match.prompt and match.prompt.key
            for viewer, role in viewers if mix not in drawn else ():
                buttons = tappable(match, viewer, role)
                for each in commands(match, viewer):
                    square = each.square and "{},{}".format(*each.square)
                    assert (each.verb, each.value or square) in buttons
                    wanted.discard(each.verb.partition(":")[0])
            drawn.add(mix)
            weights = [0.02 if each.verb in ("exit", "use", "trade") else 1 for each in legal]
            match = match.submit(GAME_MASTER, chance.choices(legal, weights)[0]).match
        if not wanted:
            break
    assert not wanted
