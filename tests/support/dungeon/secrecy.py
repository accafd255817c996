"""Checks that no seat is shown what it may not know, whatever fields a view gains later.

There are two nets. Every string and square that reaches a seat is searched for secrets; and the
seat's view and offers must be the same in a world where the secrets are different.
"""

from collections.abc import Collection, Mapping
from dataclasses import is_dataclass

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tests.support.dungeon.stage import phone, words
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.geometry.places import laid_out
from tqt.dungeon.model.cards import printed
from tqt.dungeon.model.grid import sides
from tqt.dungeon.model.terms import within
from tqt.dungeon.rules.basic.book.prepared import EVER_PREPARED, PREPARED
from tqt.dungeon.rules.basic.improvising.notepad import NOTEPAD
from tqt.dungeon.rules.effects.changes.traits import GiveTrait
from tqt.dungeon.rules.effects.figures.loot import Give
from tqt.dungeon.rules.effects.story.questions import Ask, Riddle
from tqt.dungeon.rules.effects.story.tell import Tell
from tqt.dungeon.rules.goals.objectives import is_known
from tqt.dungeon.rules.heroic.cards.fate import ILL_FATED
from tqt.dungeon.rules.heroic.magic.blindness import BLIND
from tqt.dungeon.rules.quantities.traps import Traps
from tqt.dungeon.rules.scene import Scene
from tqt.dungeon.rules.training.skills import SKILLS
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.engine.words import Message

PLAYS = ("casts", "fate.plays", "fate.boosts")


class Secrecy:
    """Follows one game, as a card is no secret once it has been played or found."""

    def __init__(self, scenario):
        self._scenario = scenario
        self._setting = TseuQuesT(scenario)._setting
        self._known = set()
        self._met = set()
        adventure = scenario.adventure
        self._width = (adventure if adventure.map else laid_out(adventure)).width
        self._games = {}
        cards = (*scenario.content.abilities.values(), *scenario.content.items.values())
        rules = (rule for card in cards for rule in card.rules)
        # A spell or a monster that a card's rule names is printed on that card.
        printed_on = set(leaves(list(rules)))
        self._known |= scenario.content.spells.keys() & printed_on
        kinds = scenario.content.sheets.keys() & printed_on
        self._met |= printed_on | {scenario.content.sheets[kind].name for kind in kinds}
        self._named_spells = {getattr(each, "spell", "") for _where, each in adventure.terms()}
        self._checks = 0
        self._never_told, self._told = _private_words(adventure), set()
        content = scenario.content
        others = content.conditions, content.items, content.abilities, content.sheets, content.props
        ambiguous = {leaf for cards in others for id in cards for leaf in (id, cards[id].name)}
        ambiguous |= {leaf for skill in SKILLS.values() for leaf in (skill.id, skill.name)}
        heroic = {id: card for id, card in content.fates.items() if card.deck == "heroic"}
        ambiguous |= {leaf for id in heroic for leaf in (id, f"fate:{id}", heroic[id].name)}
        # Printed sheets name elements, and one spell has the id of its element.
        ambiguous |= {element for s in content.sheets.values() for element, _level in s.affinities}
        ill_fated = {id: card for id, card in content.fates.items() if card.deck == "ill_fated"}
        self._giveaways = {
            id: {id, f"cast:{id}", f"fate:{id}", card.name, card.text} - ambiguous
            for id, card in (content.spells | ill_fated).items()
        }
        buried = (effect for each in scenario.adventure.treasures for effect in each.then)
        given = {effect.item for effect in buried if isinstance(effect, Give)}
        self._scrolls = {id for id in given if content.items[id].deck == "scroll"}
        for id in self._scrolls:
            self._giveaways[id] = {id, f"read:{id}", content.items[id].name}
        # An element's decks lie together, so a swap also turns a common card into a rare one.
        decks = {spell.element: [] for spell in content.spells.values()}
        for id, spell in content.spells.items():
            decks[spell.element].append(id)
        self._decks = {id: deck for deck in (*decks.values(), list(ill_fated)) for id in deck}

    def check_the_news(self, match, events):
        """The log and the waiting question. It is cheap, and must follow every command."""
        state = match.state
        if plays := [event for event in events if event.message.key in PLAYS]:
            said = set(leaves(plays))
            self._known |= {id for id, marks in self._giveaways.items() if marks & said}
        # A rule may rename a monster in the command that reveals it.
        self._met.update(leaves([each for each in events if each.message.key == "appears"]))
        # An amended action can end the adventure and take that back in one command.
        if any(each.message.key in ("won", "lost") for each in events):
            self._told |= {each.epilogue for each in self._scenario.adventure.endings}
        for figure in state.figures.values():
            self._known |= self._scrolls.intersection(map(printed, figure.items))
            # A book's pages are open to all, whoever holds the cards that they copy.
            self._known |= {page for id in figure.items for page in id.split("~")[1:]}
        for viewer in _viewers(state):
            news = _news(match, viewer, events)
            shown = set(leaves(news))
            self._assert_the_cards_are_kept(state, viewer, shown, news)
            if not viewer.is_master:
                assert state.hidden_monsters.keys().isdisjoint(shown)
                assert set(filter(is_square, shown)) <= self._lit(state), news
                assert not (leaked := self._unmet(state) & shown), (leaked, news)
                assert not (leaked := self._private(state) & shown), (leaked, news)

    def check(self, match, events, selected):
        state = match.state
        viewers = _viewers(state)
        self._checks += 1
        # The second net is dear, and so is a figure in focus, so the seats take turns at them.
        in_turn = viewers[self._checks % len(viewers)]
        common = match.view(SPECTATOR)
        for viewer in viewers:
            view = match.view(viewer, selected if viewer is in_turn else "")
            offers = match.offers(viewer)
            news = _news(match, viewer, events)
            # What a seat has in common with the spectator, who may know least, is searched once.
            fields = {
                name: part
                for name, part in msgspec.structs.asdict(view).items()
                if viewer is SPECTATOR or part != getattr(common, name)
            }
            parts = [
                part for name, part in fields.items() if name not in ("patches", "props", "traps")
            ]
            shown = set(leaves([parts, offers, news]))
            self._assert_the_cards_are_kept(state, viewer, shown, news)
            if not viewer.is_master:
                self._assert_the_map_is_kept(state, view, shown, fields)
            _assert_the_blind_see_no_board(state, viewer, view)
            if viewer is in_turn:
                other = self._other_world(match, viewer, self._hidden(state, viewer))
                assert other.view(viewer, selected) == view
                assert _comparable(other.offers(viewer)) == _comparable(offers)

    def _assert_the_cards_are_kept(self, state, viewer, shown, news):
        hidden = self._hidden(state, viewer)
        unseen = {id for figure in hidden for id in figure.hand or ()}
        if viewer.is_master:
            # The EW can read the rules, and so the spells that they name.
            unseen -= self._named_spells
        else:
            unseen |= {*ILL_FATED[state], *self._scrolls}
        # Some cards come in several copies, and a seat knows its own.
        own = (id for f in state.figures.values() if f not in hidden for id in f.hand or ())
        shown = shown.difference(*(self._giveaways[id] for id in (*own, *self._known)))
        leaked = {id for id in unseen if self._giveaways[id] & shown}
        assert not leaked, (viewer, leaked, news)

    def _hidden(self, state, viewer):
        return [f for f in state.figures.values() if not self._may_see_hand(state, viewer, f)]

    def _may_see_hand(self, state, viewer, figure):
        laid_open = self._scenario.content.readings.open_hands or state.passed == figure.id
        laid_open |= not state.passed and Scene(self._setting, state).has_open_hand(figure)
        return figure.seat in viewer.seats or (viewer.is_master and laid_open)

    def _other_world(self, match, viewer, hidden):
        """Other cards in the hidden hands and, for a player, nothing left to find or prepared."""
        state, adventure = match.state, self._scenario.adventure
        swapped = {f.id: replace(f, hand=self._swap(f.hand)) for f in hidden if f.hand}
        state = replace(state, figures=state.figures | swapped, lists=dict(state.lists))
        if not viewer.is_master:
            ILL_FATED[state] = self._swap(ILL_FATED[state])
            state.tallies = dict(state.tallies)
            PREPARED[state], EVER_PREPARED[state], NOTEPAD[state] = (), 0, ()
        # An author may choose to tell the players how many there are, or make a value of it.
        goals = (o for o in adventure.objectives if o.count_unseen or o.last_round)
        telling = (*adventure.standing, *goals)
        counted = any(isinstance(term, Traps) for each in telling for _at, term in within(each))
        traps = tuple(trap for trap in adventure.traps if counted or trap.id in state.traps)
        key = None if viewer.is_master else traps
        if key not in self._games:
            if not viewer.is_master:
                adventure = replace(adventure, traps=traps, treasures=(), hoards=())
            self._games[key] = TseuQuesT(replace(self._scenario, adventure=adventure))
        return Match(self._games[key], replace(match.save, state=state))

    def _swap(self, cards):
        """Each for another of its element or deck, and a different one each time."""

        def other(id, deck):
            return deck[(deck.index(id) + 1 + self._checks % (len(deck) - 1)) % len(deck)]

        return [other(id, self._decks[id]) for id in cards]

    def _assert_the_map_is_kept(self, state, view, shown, fields):
        adventure, lit = self._scenario.adventure, self._lit(state)

        assert lit.isdisjoint(monster.square for monster in state.hidden_monsters.values())
        assert view.book is None
        assert not (leaked := self._private(state) & shown), leaked
        assert all(isinstance(words(leaf), str) for leaf in shown if isinstance(leaf, Message))
        assert set(filter(is_square, shown)) <= lit
        assert state.hidden_monsters.keys().isdisjoint(shown)
        for patch in fields.get("patches", ()):
            runs = (run for _style, runs in patch.floors for run in runs)
            assert {(x + n, y) for x, y, length in runs for n in range(length)} <= lit
            assert not patch.dark
            assert not any(lit.isdisjoint(sides(wall)) for wall in patch.walls)
        assert not any(lit.isdisjoint(prop.squares) for prop, _name in view.props)
        assert not any(
            door.state == "secret" or lit.isdisjoint(sides(door.edge)) for door in view.doors
        )

        # A magic trap is detected through walls (12.3), so it alone may be shown in the dark.
        untold = {
            trap.id
            for trap in adventure.traps
            if trap.id not in state.traps or (trap.kind != "magic" and lit.isdisjoint(trap.squares))
        }
        leaked = untold.intersection([*shown, *leaves(fields.get("traps"))])
        assert not leaked, leaked
        assert not (leaked := self._unmet(state) & shown), leaked

    def _private(self, state):
        """What the author has written that only the EW is to know of, so far."""
        adventure = self._scenario.adventure
        self._told |= {each.text for each in adventure.objectives if is_known(state, each)}
        untold = {each.text for each in adventure.objectives}
        if state.phase != "ended":
            untold |= {text for each in adventure.endings for text in (each.name, each.epilogue)}
            untold |= {each.text for each in adventure.rewards}
        return (self._never_told | untold) - self._told - {""}

    def _lit(self, state):
        width = self._width
        return {(n % width, n // width) for n, revealed in enumerate(state.revealed) if revealed}

    def _unmet(self, state):
        sheets = self._scenario.content.sheets

        def names(figures):
            return {figure.name or sheets[figure.kind].name for figure in figures}

        # The EW may give another name to one that the party has met.
        self._met |= names(state.figures.values())
        self._met |= {sheets[figure.kind].name for figure in state.figures.values()}
        prepared = PREPARED[state]
        waiting = {sheets[kind].name for each in prepared for kind, _count in each.monsters}
        waiting |= {each.title for each in prepared if each.title}
        return (waiting | names(state.hidden_monsters.values())) - self._met


def _private_words(adventure):
    """What the author has called things that only the EW is to know of."""
    hidden = (each for each in adventure.variables if not each.shown)
    rules = (*adventure.triggers, *(each for each in adventure.standing if not each.shown))
    found = {each.name for each in (*adventure.areas, *hidden, *rules)}
    # A group may be called after its monsters' kind, which is no secret.
    found |= {group for group in adventure.groups if group.startswith("groups-")}
    for _where, each in adventure.terms():
        if isinstance(each, Riddle):
            found.update(each.words)
        elif isinstance(each, GiveTrait) and not each.shown:
            found.add(each.name)
        elif isinstance(each, Tell) and each.to == "warlock":
            found.add(each.text)
        elif isinstance(each, Ask) and each.asked == "warlock":
            found |= {each.question, *(answer.text for answer in each.answers)}
    # A trait that the author has chosen to show names the area that it keeps a figure in or out of.
    traits = (*adventure.standing, *(e for e in adventure.effects if isinstance(e, GiveTrait)))
    return found - {
        area for each in traits if each.shown for area in (each.have.kept_in, each.have.kept_out)
    }


def _comparable(offers):
    """A drag's squares are worked out only when they are asked for."""
    return [replace(o, squares=set(o.squares)) if o.verb == "drag" else o for o in offers]


def _viewers(state):
    return [GAME_MASTER, SPECTATOR, *map(phone, state.party)]


def _news(match, viewer, events):
    prompt = match.prompt if match.prompt and viewer.speaks_for(match.prompt.seat) else None
    return [prompt, *(event for event in (*events, *match.save.tray) if event.reaches(viewer))]


def _assert_the_blind_see_no_board(state, viewer, view):
    """H11.12·C. The EW's screen counts as a player's while that player is holding it."""
    [seat] = [state.passed] if viewer.is_master else viewer.seats or [""]
    figure = state.figures.get(seat)
    if not (state.phase == "playing" and figure and figure.on_board and BLIND[figure]):
        return
    assert view.dark
    assert not (view.patches or view.props or view.traps or view.exits or view.book)
    own = [f for f in state.figures.values() if f.seat == seat]
    # At most what it could touch, on two squares each.
    felt = {
        (f.square[0] + dx, f.square[1] + dy)
        for f in own
        for dx in range(-2, 3)
        for dy in range(abs(dx) - 2, 3 - abs(dx))
    }
    if view.miniatures:
        # Nobody knows who is within touch, so any figure may be named as a target.
        felt |= {square for token in view.tokens for square in filter(is_square, leaves(token))}
    afar = set(filter(is_square, leaves(view))) - felt
    assert not afar, (seat, afar)


def is_square(thing):
    return type(thing) is tuple and len(thing) == 2 and type(thing[0]) is type(thing[1]) is int


def leaves(thing):
    """Every message, square and string in a structure."""
    todo = [thing]
    while todo:
        thing = todo.pop()
        if thing is None or isinstance(thing, int | range):
            continue
        if isinstance(thing, str) or is_square(thing):
            yield thing
        elif isinstance(thing, Message):
            yield thing
            todo += [value for _name, value in thing.params]
        elif isinstance(thing, Struct):
            todo += msgspec.structs.astuple(thing)
        elif isinstance(thing, Mapping):
            todo += thing.items()
        elif isinstance(thing, Collection):
            todo += thing
        elif is_dataclass(thing):
            todo += vars(thing).values()
