"""Checks that no seat is shown what it may not know, whatever fields a view gains later.

There are two nets. Every string and square that reaches a seat is searched for secrets; and the
seat's view and offers must be the same in a world where the secrets are different.
"""

from collections.abc import Collection, Mapping
from dataclasses import is_dataclass

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tests.dungeon.stage import phone, words
from tqt.dungeon.game import TseuQuesT
from tqt.dungeon.grid import sides
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, SPECTATOR
from tqt.engine.words import Message


class Secrecy:
    """Follows one game, as a spell is no secret once it has been cast."""

    def __init__(self, scenario):
        self._scenario = scenario
        self._cast = set()
        self._games = {}
        self._checks = 0
        content = scenario.content
        others = content.conditions, content.items, content.abilities, content.sheets, content.props
        ambiguous = {leaf for cards in others for id in cards for leaf in (id, cards[id].name)}
        self._giveaways = {
            id: {id, f"cast:{id}", spell.name} - ambiguous for id, spell in content.spells.items()
        }
        decks = {spell.element: [] for spell in content.spells.values()}
        for id, spell in content.spells.items():
            decks[spell.element].append(id)
        self._swap = {id: deck[n - 1] for deck in decks.values() for n, id in enumerate(deck)}

    def check(self, match, events, selected):
        state = match.state
        said = set(leaves([event for event in events if event.message.key == "casts"]))
        self._cast |= {id for id, marks in self._giveaways.items() if marks & said}
        viewers = [GAME_MASTER, SPECTATOR, *map(phone, state.party)]
        self._checks += 1
        # The second net is dear, and so is a figure in focus, so the seats take turns at them.
        in_turn = viewers[self._checks % len(viewers)]
        common = match.view(SPECTATOR)
        for viewer in viewers:
            view = match.view(viewer, selected if viewer is in_turn else "")
            offers = match.offers(viewer)
            prompt = match.prompt if match.prompt and viewer.speaks_for(match.prompt.seat) else None
            told = [event for event in (*events, *match.save.tray) if event.reaches(viewer)]
            hidden = [f for f in state.figures.values() if not self._may_see_hand(state, viewer, f)]
            # What a seat has in common with the spectator, who may know least, is searched once.
            fields = {
                name: part
                for name, part in msgspec.structs.asdict(view).items()
                if viewer is SPECTATOR or part != getattr(common, name)
            }
            parts = [
                part for name, part in fields.items() if name not in ("patches", "props", "traps")
            ]
            shown = set(leaves([parts, offers, prompt, told]))

            unseen = {id for figure in hidden for id in figure.hand or ()} - self._cast
            leaked = {id for id in unseen if self._giveaways[id] & shown}
            assert not leaked, (viewer, leaked, [words(event.message) for event in told])
            if not viewer.is_master:
                self._assert_the_map_is_kept(state, view, shown, fields)
            if viewer is in_turn:
                other = self._other_world(match, viewer, hidden)
                assert other.view(viewer, selected) == view
                assert other.offers(viewer) == offers

    def _may_see_hand(self, state, viewer, figure):
        laid_open = self._scenario.content.readings.open_hands or state.passed == figure.id
        return figure.seat in viewer.seats or (viewer.is_master and laid_open)

    def _other_world(self, match, viewer, hidden):
        """Other cards in the hidden hands and, for a player, no trap or treasure left to find."""
        state, adventure = match.state, self._scenario.adventure
        swapped = {
            f.id: replace(f, hand=[self._swap[id] for id in f.hand]) for f in hidden if f.hand
        }
        state = replace(state, figures=state.figures | swapped)
        traps = tuple(trap for trap in adventure.traps if trap.id in state.traps)
        key = None if viewer.is_master else traps
        if key not in self._games:
            if not viewer.is_master:
                adventure = replace(adventure, traps=traps, treasures=(), hoards=())
            self._games[key] = TseuQuesT(replace(self._scenario, adventure=adventure))
        return Match(self._games[key], replace(match.save, state=state))

    def _assert_the_map_is_kept(self, state, view, shown, fields):
        adventure, sheets = self._scenario.adventure, self._scenario.content.sheets
        width = adventure.width
        lit = {(n % width, n // width) for n, revealed in enumerate(state.revealed) if revealed}

        assert lit.isdisjoint(lurker.square for lurker in state.lurkers.values())
        assert view.book is None
        assert all(isinstance(words(leaf), str) for leaf in shown if isinstance(leaf, Message))
        assert set(filter(is_square, shown)) <= lit
        assert state.lurkers.keys().isdisjoint(shown)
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

        def names(figures):
            return {figure.name or sheets[figure.kind].name for figure in figures}

        unmet = names(state.lurkers.values()) - names(state.figures.values())
        assert unmet.isdisjoint(shown)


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
