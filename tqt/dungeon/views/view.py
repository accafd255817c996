"""What one viewer may know. Screens are built from this, so a secret left out here stays in."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.geometry.edited_map import EDITS, warlocks_edits
from tqt.dungeon.model.adventure import Note, Prop
from tqt.dungeon.model.cards import unretired
from tqt.dungeon.model.grid import Edge, Square, pooled, sides
from tqt.dungeon.model.state import Figure, Phase, Stance
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.basic.book.prepared import PREPARED, Prepared
from tqt.dungeon.rules.basic.book.printed_traps import KNOWN, Known
from tqt.dungeon.rules.basic.combat import melee, shooting
from tqt.dungeon.rules.basic.exploring import exchange, pits, treasure
from tqt.dungeon.rules.basic.improvising.notepad import NOTEPAD
from tqt.dungeon.rules.basic.moving.movement import best_move
from tqt.dungeon.rules.basic.moving.walking import points_in_hand
from tqt.dungeon.rules.basic.rounds.actions import objection
from tqt.dungeon.rules.basic.rounds.lineup import Lineup
from tqt.dungeon.rules.basic.rounds.lineup import shown as lineup_shown
from tqt.dungeon.rules.basic.setup import dice_options
from tqt.dungeon.rules.basic.spells import powers
from tqt.dungeon.rules.hooks.routes import Reach
from tqt.dungeon.rules.lines_of_fire import Line, seen_by
from tqt.dungeon.rules.paths import reach
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.dungeon.rules.setting import Setting
from tqt.dungeon.rules.special.things.destinations import destinations
from tqt.dungeon.views import following, goals, hands, portraits, scenery, tokens
from tqt.dungeon.views.clues import CLUES, Clue, clues
from tqt.dungeon.views.following import Following
from tqt.dungeon.views.goals import Story
from tqt.dungeon.views.hands import Draft, Hand, InPlay
from tqt.dungeon.views.levels import LevelView, LinkView, levels, links
from tqt.dungeon.views.lookups import LOOKUPS, Lookups, lookups
from tqt.dungeon.views.portraits import Portrait
from tqt.dungeon.views.scenery import DoorView, TrapView
from tqt.dungeon.views.sheets import SheetView, sheet_for
from tqt.dungeon.views.special_rules import SPECIAL_RULES, SpecialRules, special_rules
from tqt.dungeon.views.terrain import Floors, Patch, Run
from tqt.dungeon.views.terrain_key import TerrainView, terrains
from tqt.dungeon.views.things import Things, things_of
from tqt.dungeon.views.tokens import Token
from tqt.engine.commands import Reason
from tqt.engine.seats import MASTER, Viewer
from tqt.engine.words import Message, term


class Book(Struct, frozen=True):
    """The EW's pages of the adventure."""

    instructions: Message
    notes: tuple[Note, ...]
    treasures: tuple[Square, ...]
    """Those still hidden."""
    items: tuple[tuple[str, Message], ...]
    cast: tuple[tuple[str, Message, str], ...]
    """What could be added: kind, name and rank."""
    notepad: tuple[str, ...] = ()
    prepared: tuple[Prepared, ...] = ()
    known_traps: tuple[Known, ...] = ()
    """With no map: the monsters and traps that wait in secret, and the traps that were seen."""
    terrains: tuple[tuple[str, Message, str], ...] = ()
    """What could be laid: each one's name in the file, its name, and its look."""
    tracing: tuple[int, int] | None = None
    """The squares that it covers, if the adventure has one."""


class Survey(Struct, frozen=True):
    """The figure in focus and what it could do from where it stands."""

    sheet: SheetView
    reach: Reach
    certain: bool
    """Whether the reach is points in hand, rather than the best that a move could bring."""
    targets: tuple[Square, ...]
    sight: frozenset[Square]
    lines: tuple[Line, ...] = ()
    """Its lines of fire, the blocked ones too."""


class View(Struct, frozen=True, kw_only=True):
    phase: Phase
    has_map: bool = True
    miniatures: bool = False
    following: Following | None = None
    """For the EW alone."""
    map_edited: bool = False
    """For the EW: the map is no longer the adventure's."""
    story: Story | None = None
    book: Book | None = None
    clues: tuple[Clue, ...] = ()
    prologue: bool = False
    round: int = 0
    turn: str = ""
    turn_name: Message | None = None
    controlled: tuple[str, ...] = ()
    """The adventurers whom the Warlock plays."""
    active: str = ""
    companion: SheetView | None = None
    """The follower or elemental that is active, whoever is selected."""
    points: float | None = None
    """What is left of the move in progress."""
    won: bool = False
    in_campaign: bool = False
    patches: tuple[Patch, ...] = ()
    doors: tuple[DoorView, ...] = ()
    props: tuple[tuple[Prop, Message], ...] = ()
    exits: tuple[Square, ...] = ()
    rubble: tuple[Edge, ...] = ()
    things: Things | None = None
    terrains: tuple[TerrainView, ...] = ()
    levels: tuple[LevelView, ...] = ()
    links: tuple[LinkView, ...] = ()
    traps: tuple[TrapView, ...] = ()
    searched: tuple[tuple[str, tuple[Run, ...]], ...] = ()
    swept: tuple[Square, ...] = ()
    found: tuple[Square, ...] = ()
    """Where hidden treasure was found."""
    pulled: tuple[Square, ...] = ()
    """An entry for each pull of a lever."""
    spells: tuple[InPlay, ...] = ()
    hands: tuple[Hand, ...] = ()
    draft: Draft | None = None
    passed: str = ""
    """On the EW's screen: the adventurer whose player is holding it."""
    stranded: bool = False
    tokens: tuple[Token, ...] = ()
    fallen: tuple[Token, ...] = ()
    party: tuple[SheetView, ...] = ()
    others: tuple[SheetView, ...] = ()
    """With miniatures: every other figure that the party can see."""
    stances: tuple[tuple[str, Stance], ...] = ()
    survey: Survey | None = None
    lineup: Lineup = Lineup()
    overruled: tuple[tuple[Message, bool], ...] = ()
    """For the EW before the start: the rules that the adventure has switched on, or off."""
    dice: dice_options.DiceOptions | None = None
    dark: Reason | None = None
    """Why this viewer is shown no board."""
    portraits: tuple[Portrait, ...] = ()
    lookups: Lookups | None = None
    special_rules: SpecialRules | None = None


class Views:
    """Makes views. The party all know the same map, so its work is done once for each state."""

    def __init__(self, setting: Setting) -> None:
        self.floors = Floors(setting)
        self.destinations = destinations(setting.adventure)
        content = setting.content
        items = unretired(content.items).items()
        self.items = pooled(tuple((id, term(item.name)) for id, item in items))
        cast = (
            (kind, term(sheet.name), sheet.rank)
            for kind, sheet in content.sheets.items()
            if sheet.rank != "follower" and (not sheet.retired or kind in setting.adventurers)
        )
        self.cast = pooled(tuple(cast))

    def view(self, scene: Scene, viewer: Viewer, selected: str) -> View:
        # A player who is passed the EW's device must not see the map with it.
        state, secrets = scene.state, viewer.is_master and not scene.state.passed
        view = _shared(scene, self, secrets=secrets)
        if selected == LOOKUPS and scene.miniatures:
            return View(phase=view.phase, lookups=lookups(scene, secrets=secrets))
        if selected == SPECIAL_RULES and secrets:
            return View(phase=view.phase, special_rules=special_rules(scene))
        if selected == CLUES and viewer.hosts and state.phase == "playing":
            return View(phase=view.phase, clues=clues(scene))
        if state.phase in ("gathering", "drafting"):
            return view
        held = [state.passed] if viewer.is_master else viewer.seats
        if dark := _darkness(scene, held):
            view = _by_touch(scene, view, held, dark)
        elif selected and selected in {*state.party, *(t.id for t in (*view.tokens, *view.fallen))}:
            figure = state.figures.get(selected) or state.hidden_monsters[selected]
            view = replace(view, survey=_survey(scene, figure, secrets=secrets, look=True))
        seats = filter(viewer.speaks_for, (MASTER, *state.party))
        return replace(
            view,
            stances=tuple((seat, state.stances.get(seat, "always")) for seat in seats),
            hands=tuple(
                h for h in hands.hands(scene, viewer) if secrets or h.figure in state.party
            ),
            passed=state.passed if viewer.is_master else "",
        )


def _darkness(scene: Scene, seats: Collection[str]) -> Reason | None:
    """A screen shared with somebody who can see is dark only in the blind one's turn."""
    held = [figure for figure in scene.adventurers() if figure.id in seats]
    in_turn = [figure for figure in held if figure.id == scene.state.turn]
    reasons = [powers.blindness(scene, figure) for figure in in_turn or held]
    return reasons[0] if reasons and all(reasons) and scene.state.phase == "playing" else None


def _by_touch(scene: Scene, view: View, seats: Collection[str], dark: Reason) -> View:
    """No map, and of figures and doors only those that the buttons must name."""
    own = [figure for figure in scene.on_board() if figure.seat in seats]
    offers = (each for f in own for each in scene.rules.gather(hooks.actions.ACTIONS, scene, f))
    named = {value for o in offers if not o.barred for value in (*(o.values or ()), *o.misses)}
    named |= {friend.id for figure in own for friend in exchange.within_reach(scene, figure)}
    ids, squares = {f.id for f in own}, {f.square for f in own}
    survey = view.survey if view.active in ids else None
    felt = tuple(replace(t, trail=()) for t in view.tokens if t.id in ids | named)
    return View(
        phase=view.phase,
        has_map=view.has_map,
        miniatures=view.miniatures,
        story=view.story,
        prologue=view.prologue,
        round=view.round,
        turn=view.turn,
        turn_name=view.turn_name,
        controlled=view.controlled,
        active=view.active if survey else "",
        companion=view.companion if survey else None,
        points=view.points if survey else None,
        doors=tuple(door for door in view.doors if not squares.isdisjoint(sides(door.edge))),
        tokens=felt,
        party=view.party,
        lineup=view.lineup,
        survey=survey and Survey(survey.sheet, Reach({}, []), False, (), frozenset()),
        dark=dark,
        portraits=_portraits(scene, View(phase=view.phase, tokens=felt), secrets=False),
    )


def _portraits(scene: Scene, view: View, *, secrets: bool) -> tuple[Portrait, ...]:
    """A picture would tell of a monster or a prop that is yet to be found."""
    figures = None if secrets else {token.kind for token in view.tokens}
    props = None if secrets else {prop.kind for prop, _name in view.props}
    content = scene.content
    return (*portraits.of_figures(content, figures), *portraits.of_props(content, props))


@once_per_state
def _shared(scene: Scene, views: Views, *, secrets: bool) -> View:
    view = _of_one_side(scene, views, secrets=secrets)
    shown = _portraits(scene, view, secrets=secrets)
    return replace(
        view,
        portraits=shown,
        has_map=scene.has_map,
        miniatures=scene.miniatures,
        dice=dice_options.shown(scene),
    )


def _of_one_side(scene: Scene, views: Views, *, secrets: bool) -> View:
    state, adventure = scene.state, scene.adventure
    book = _book(scene, views) if secrets else None
    if state.phase in ("gathering", "drafting"):
        # Not even the title is told before the start (3.2).
        story = goals.story(scene, secrets=True) if secrets else None
        draft = hands.draft_so_far(scene) if state.phase == "drafting" else None
        return View(phase=state.phase, story=story, book=book, draft=draft)

    def known(square: Square) -> bool:
        return secrets or scene.is_revealed(square)

    shown = tokens.known(scene, secrets=secrets)
    gone = [f for f in state.figures.values() if f.status in ("eliminated", "removed")]
    active = _active(scene)
    if active not in [token.id for token in shown]:
        active = ""
    party = [state.figures[id] for id in state.party]
    focus = state.figures.get(active)
    return View(
        phase=state.phase,
        story=goals.story(scene, secrets=secrets),
        book=book,
        prologue=state.prologue,
        round=state.round,
        turn=state.turn,
        turn_name=scene.seat_name(state.turn) if state.turn else None,
        controlled=tuple(figure.id for figure in party if scene.is_controlled(figure)),
        active=active,
        companion=sheet_for(scene, focus, secrets=secrets)
        if focus and state.turn not in (MASTER, active)
        else None,
        points=_points(scene, active),
        won=state.won,
        lineup=lineup_shown(scene),
        in_campaign=bool(scene.recruits),
        patches=views.floors.patches(scene, secrets=secrets) if scene.has_map else (),
        doors=scenery.doors(scene, secrets=secrets),
        props=scenery.props(scene, secrets=secrets),
        terrains=terrains(scene, secrets=secrets) if adventure.terrains else (),
        levels=levels(scene, secrets=secrets) if adventure.levels else (),
        links=links(scene, secrets=secrets) if adventure.links else (),
        rubble=scenery.rubble(scene, secrets=secrets),
        things=things_of(scene, views.destinations, secrets=secrets),
        traps=scenery.traps(scene, secrets=secrets),
        searched=scenery.searched(scene),
        swept=tuple(filter(known, state.swept)),
        found=tuple(s for s in state.looted if known(s) and not treasure.in_chest(scene, s)),
        pulled=tuple(filter(known, state.pulled)),
        spells=hands.in_play(scene, secrets=secrets),
        map_edited=secrets and EDITS.name in state.lists and bool(warlocks_edits(state)),
        stranded=secrets and pits.stranded(scene),
        exits=tuple(sorted(filter(known, adventure.exits))),
        tokens=shown,
        fallen=tuple(tokens.token(scene, f) for f in gone if secrets and not f.is_adventurer),
        party=tuple(sheet_for(scene, figure, secrets=secrets) for figure in party),
        others=_others(scene, secrets=secrets) if scene.miniatures else (),
        following=following.of(scene) if secrets and scene.following else None,
        survey=_survey(scene, focus, secrets=secrets, look=False) if focus else None,
    )


def _others(scene: Scene, *, secrets: bool) -> tuple[SheetView, ...]:
    seen = (f for f in scene.on_board() if not f.is_adventurer and scene.is_seen(f))
    return tuple(sheet_for(scene, figure, secrets=secrets) for figure in seen)


def _points(scene: Scene, active: str) -> float | None:
    """A miniature's squares are counted by its player, unless the EW is leading it astray."""
    move = scene.state.move
    counted = move and move.figure == active and (move.lost or not scene.following)
    return move.points if move and counted else None


def _active(scene: Scene) -> str:
    state = scene.state
    if state.phase != "playing":
        return ""
    if state.turn != MASTER:
        moving = state.move.figure if state.move else ""
        servants = [f.id for f in scene.on_board() if f.summoner and (f.ap or f.id == moving)]
        servants += [f.id for f in scene.rules.gather(hooks.turns.ACTING, scene, state.turn)]
        return servants[0] if servants else state.turn
    return state.activated[-1] if state.activated else ""


def _book(scene: Scene, views: Views) -> Book:
    adventure, state = scene.adventure, scene.state
    cast = tuple([each for each in views.cast if each[0] not in state.figures])
    squares = (each.at for each in adventure.treasures if each.at not in state.looted)
    hidden = tuple(square for square in squares if not treasure.in_chest(scene, square))
    return Book(
        term(adventure.instructions),
        adventure.notes,
        hidden,
        views.items,
        cast,
        notepad=NOTEPAD[state],
        prepared=PREPARED[state],
        known_traps=KNOWN[state],
        terrains=tuple((each.name, term(each.name), each.look) for each in adventure.terrains),
        tracing=adventure.tracing.size if adventure.tracing else None,
    )


def _survey(scene: Scene, figure: Figure, *, secrets: bool, look: bool) -> Survey:
    sheet = sheet_for(scene, figure, secrets=secrets)
    if not (secrets or (figure.friendly and scene.state.turn == figure.seat)):
        scene = scene.as_players_know(figure)
    if not figure.on_board:
        return Survey(sheet, Reach({}, []), False, (), frozenset())
    playing = scene.state.phase == "playing" and figure.id in scene.state.figures
    points = points_in_hand(scene, figure) if playing else None
    certain = isinstance(points, int | float)
    if not isinstance(points, int | float):
        points = best_move(scene, figure) if look and not figure.moved else 0
    may_attack = scene.state.turn != figure.seat or not objection(scene, figure, "attack")
    may_shoot = look or (playing and not objection(scene, figure, "projectile"))
    # A line to a token that lags behind its miniature would mislead.
    may_shoot = may_shoot and not scene.miniatures
    aims = may_shoot and shooting.weapons(scene, figure) and not shooting.is_engaged(scene, figure)
    lines = shooting.lines(scene, figure, secrets=secrets and not figure.friendly) if aims else {}
    beside = melee.within_reach(scene, figure) if may_attack and not scene.miniatures else ()
    return Survey(
        sheet,
        reach(scene, figure, points, secrets=secrets and not figure.friendly),
        certain,
        tuple(enemy.square for enemy in beside),
        frozenset(seen_by(scene, figure, secrets=secrets) if look else ()),
        tuple(lines.values()),
    )
