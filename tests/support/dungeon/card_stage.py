"""Stages for playing the bundled cards, with every draw and every die certain."""

from msgspec.structs import replace

from tests.support.dungeon.stage import Stage, draw, phone
from tqt.dungeon.content import bundled
from tqt.engine.seats import MASTER

CONTENT = bundled()
FULL, HURT = 20, 10
MELEE, SHOT = 2, 1
"""Everybody's dice in defense, which tell the two kinds apart."""

# The player is at (1, 1). The foe is 2 away, the undead one 3, and the far one 4.
ROLES = {(1, 1): "self", (1, 2): "ally", (3, 2): "bystander"}
ROLES |= {(3, 1): "foe", (4, 1): "undead", (5, 1): "far"}
SQUARES = {role: square for square, role in ROLES.items()}
ROOM = """
    . . . . . . .
    . H . m z v .
    . F . T . . .
"""
SWITCHES = {
    "blood": ["blood_spells"],
    "primordial": ["training", "primordial_chaos"],
    "equilibrium": ["training"],
}
SKILLS = {"primordial": ["primordial_1"], "equilibrium": ["equilibrium"]}
TESTED_WITH_THEIR_RULE = ("drunk", "high", "foreign_scrolls", "spell_books")
"""The cards of these switches are played in the tests of the house rules."""


def settle(stage):
    """Roll nothing but skulls, which all hit and never block. Returns each roll's key and size."""
    rolls = []
    while stage.prompt and stage.prompt.roll:
        rolls.append((stage.prompt.key, stage.prompt.roll.count))
        stage.roll("skull " * stage.prompt.roll.count)
    return rolls


def wait_for(stage, seat):
    """Pass to the start of that seat's next turn."""
    for _turn in range(5):
        stage.end_turn()
        settle(stage)
        if stage.state.turn == seat:
            return
    raise AssertionError(f"{seat} got no turn")


class StackedStage(Stage):
    """A stage with only these cards in its decks, so that every draw is certain."""

    def __init__(self, picture, *, spells=(), treasure=(), switches=(), **drawing):
        scenario, party = draw(picture, **drawing)
        content = replace(
            scenario.content,
            spells={id: each for id, each in CONTENT.spells.items() if id in spells},
            treasure={id: CONTENT.treasure[id] for id in treasure},
        )
        super().__init__(replace(scenario, content=content), party=party, switches=switches)

    def offer(self, verb, subject=""):
        """Spells are offered only to the seat that holds them."""
        offers = self.match.offers(phone(MASTER, *self.state.party), subject)
        return next((offer for offer in offers if offer.verb == verb), None)


class CardStage(StackedStage):
    """One figure holds one card, and everybody has room to lose or gain.

    For a Chaos spell, the sides in the picture change places.
    """

    def __init__(self, card, picture=ROOM, *, rival=(), **fields):
        spell = CONTENT.spells.get(card)
        chaos = spell is not None and spell.element == "chaos"
        sturdy = {"lp": FULL, "mp": FULL, "defense": MELEE, "shot_defense": SHOT}
        sheets = {kind: dict(sturdy) for kind in ("hero", "friend", "third", "minion", "villain")}
        sheets["zombie"] = sturdy | {"abilities": ()}
        sheets["friend"]["tags"] = ("undead",) if chaos else ()
        holder = sheets["villain" if chaos else "hero"]
        if spell:
            holder["magic"] = 1
        elif card:
            holder["items" if card in CONTENT.items else "abilities"] = (card,)
        if rival:
            sheets["hero" if chaos else "villain"]["magic"] = 1
        if chaos:
            picture = picture.translate(str.maketrans("HFTmzv", "vmmHFT"))
        legend = {"z": "zombie"}
        read = card in CONTENT.items and CONTENT.items[card].formula
        deck = spell.deck if spell else ""
        fields["switches"] = ["incantamentum"] if read else SWITCHES.get(deck, ())
        if switched := [
            s for id in fields.get("treasure", ()) if (s := CONTENT.treasure[id].switch)
        ]:
            fields["switches"] = switched
        if spell and spell.switch:
            fields["switches"] = [spell.switch]
        super().__init__(picture, spells=(card, *rival), sheets=sheets, legend=legend, **fields)
        self.card, self.verb = card, f"{'cast' if spell else 'read' if read else 'use'}:{card}"
        self.seat = MASTER if chaos else "hero"
        figures = list(self.state.figures.values())
        self.player = next(f.id for f in figures if f.kind == ("villain" if chaos else "hero"))
        self.ids = {ROLES.get(figure.square, figure.id): figure.id for figure in figures}
        for figure in figures:
            self.do("lp", figure.id, value=HURT)
            self.do("mp", figure.id, value=HURT)
        if chaos:
            wait_for(self, MASTER)
        elif deck in SWITCHES:
            self.teach("hero", *SKILLS.get(deck, ()))
            self.do(f"deal_{deck}", "hero", value=None if deck == "equilibrium" else "any")

    def role(self, name):
        return self[self.ids[name]]

    def play(self, at=None):
        self.do(self.verb, self.player, square=SQUARES.get(at, at))
        return settle(self)

    def dials(self):
        return {
            (role, dial): value
            for role in self.ids
            for figure in [self.role(role)]
            for dial, value in {
                "lp": figure.lp,
                "mp": figure.mp,
                "ap": figure.ap - figure.debt,
                "gold": figure.gold,
                "prone": figure.prone,
                **{each.condition: 1 for each in figure.conditions},
            }.items()
        }

    def changes_since(self, before):
        changes = {}
        for (role, dial), value in self.dials().items():
            if change := value - before.get((role, dial), 0):
                changes.setdefault(role, {})[dial] = change
        return changes

    def afflicted(self):
        return any(figure.conditions for figure in self.state.figures.values())
