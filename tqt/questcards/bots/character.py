"""A Character's decisions. It keeps the peace, and pulls with the others in a co-operative game."""

from math import inf

from msgspec.structs import replace

from tqt.engine.bots import usable
from tqt.engine.commands import Command, Offer, Square, Value
from tqt.engine.prompts import APP_ROLLS, Prompt
from tqt.engine.screen import Window
from tqt.questcards.bots.trail import Trail
from tqt.questcards.state import HEALTH
from tqt.questcards.view import Fight, View

LOW = 2
"""The Health at which it would rather be somewhere else."""

Choice = tuple[str, Square | None, Value | None]


class Character:
    def __init__(self, seat: str) -> None:
        self._seat = seat
        self._invited: set[Value] = set()
        """Nobody is asked twice, so a refusal stands."""

    def decide(self, window: Window[View]) -> Command | None:
        if prompt := window.prompt:
            if prompt.roll:
                return window.answer(APP_ROLLS)
            return window.answer(_Turn(window.view(), self._seat, {}).answer(prompt))
        own = (o for o in window.offers(self._seat) if o.seat == self._seat and not o.tool)
        offers = {offer.verb: offer for offer in own if usable(offer) and offer.verb != "accuse"}
        if invite := offers.pop("invite", None):
            guests = [id for id in invite.values or () if id not in self._invited]
            offers |= {"invite": replace(invite, values=guests)} if guests else {}
        if not offers or not (choice := _Turn(window.view(), self._seat, offers).choose()):
            return None
        verb, square, value = choice
        if verb == "invite" and value:
            self._invited.add(value)
        return window.take_up(offers[verb], square, value)


class _Turn:
    def __init__(self, view: View, seat: str, offers: dict[str, Offer]) -> None:
        self.view, self.me, self.offers = view, view.sheet(seat), offers
        self.together = view.story.cooperative
        self.held = {each.id: each for each in self.me.items}

    def answer(self, prompt: Prompt) -> str:
        """Where it has no view of its own, the rules list the sensible option first."""
        ids = [option.id for option in prompt.options]
        wishes = {
            "invitation": "yes" if self.together else "no",
            "rescue": "yes" if self.together else "no",
            "consent": "yes" if self.together else "no",
            "return": "none",
            "terms": "cancel",
            "limit": self._least_missed(),
            "find": min(ids, key=self._burden),
        }
        wish = wishes.get(prompt.key.partition("#")[0])
        return wish if wish in ids else ids[0]

    def choose(self) -> Choice | None:
        if "forfeit" in self.offers:
            losses = list(self.offers["forfeit"].values or ())
            return "forfeit", None, self._least_missed() if self.held else losses[0]
        if self.view.fight:
            return self._fight(self.view.fight)
        return self._organize() or self._move()

    def _least_missed(self) -> str:
        worst = min(self.me.items, key=lambda each: (each.wielded, each.value), default=None)
        return worst.id if worst else ""

    def _burden(self, id: str) -> int:
        return sum(len(sheet.items) for sheet in self.view.sheets if sheet.id == id)

    def _fight(self, fight: Fight) -> Choice | None:
        if "press" in self.offers:
            # It would lie across the way home, and the first point is free.
            return "press", None, None
        fittest = max(fight.waiting, key=lambda id: self.view.sheet(id).health, default="")
        if "attack" not in self.offers or fittest != self.me.id:
            return None
        odds = {purpose: each.percent for purpose, each in self.me.odds}
        outmatched = odds["press"] ** fight.morale < odds["flee"] * 100 ** (fight.morale - 1)
        way_out = not self._cards_home(Trail(self.view))
        flees = self._spent() and outmatched and way_out
        return "retreat" if flees else "attack", None, None

    def _organize(self) -> Choice | None:
        for verb, offer in self.offers.items():
            if self.together and verb.partition(":")[0] in ("invite", "rescue", "tend"):
                return verb, None, next(iter(offer.values or ()))
        wielded = {each.item.slot: each.value for each in self.me.items if each.wielded}
        for id, each in self.held.items():
            item, wounds = each.item, HEALTH - self.me.health
            if item.slot != "utility":
                if each.value > wielded.get(item.slot, 0) and self._offered("wield", id):
                    return "wield", None, id
            elif self._offered("use", id):
                needed = item.heals <= wounds or self.me.health <= LOW
                if needed if item.heals else not self._leaving():
                    return "use", None, id
        return None

    def _offered(self, verb: str, value: Value) -> bool:
        return verb in self.offers and value in (self.offers[verb].values or ())

    def _move(self) -> Choice | None:
        if "stay" not in self.offers or self._guide() != self.me.id:
            return None
        trail = Trail(self.view)
        cards = sorted(self.offers["turn"].squares or ()) if "turn" in self.offers else []
        spaces = list(self.offers["walk"].squares or ()) if "walk" in self.offers else []
        if self._leaving():
            goals = list(trail.layout.starts)
            if "exit" in self.offers:
                return "exit", None, None
        elif self.view.story.goal == "return":
            goals = list(trail.layout.far_sides)
            if there := next((space for space in spaces if space in goals), None):
                return "walk", there, None
            if self.me.space in goals:
                return "stay", None, None
        else:
            goals = [self.me.space]
        if cards:
            left = trail.cards_to(goals)
            return "turn", min(cards, key=lambda card: left.get(card, inf)), None
        if "exit" in self.offers:
            return "exit", None, None
        # It may be standing on the last card, which it can turn only from beside it.
        return ("walk", spaces[0], None) if spaces else ("stay", None, None)

    def _guide(self) -> str:
        """Anyone may move a Group. It leaves that to the leader, or to one who must first heal."""
        band = [self.view.sheet(id) for id in self.view.band]
        ailing = (s for s in band if s.health <= LOW and any(each.item.heals for each in s.items))
        return next(ailing, band[0]).id

    def _cards_home(self, trail: Trail) -> float:
        return trail.cards_to(trail.layout.starts).get(self.me.space, inf)

    def _spent(self) -> bool:
        """Hurt, with no cure, and with more to lose than to gain by going on."""
        if any(each.item.heals for each in self.me.items):
            return False
        if self.together:
            others = (s for s in self.view.sheets if s.id != self.me.id and s.status == "playing")
            return self.me.health == 1 and any(each.health > 1 for each in others)
        return self.me.health <= (LOW if self.view.story.goal == "points" else 1)

    def _leaving(self) -> bool:
        view = self.view
        boss_slain = bool(view.last_seen and view.last_seen.boss)
        beaten = any(sheet.achieved and sheet.status == "exited" for sheet in view.sheets)
        done = boss_slain and view.story.goal != "return" and self.together
        return self.me.achieved or beaten or done or self._spent()
