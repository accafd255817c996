"""What may be known. It is the same for everybody, the host included: all but face-down cards."""

from collections.abc import Iterator
from itertools import count, product
from typing import Literal

from msgspec import Struct

from tqt.engine.commands import Square
from tqt.engine.words import Message, term
from tqt.questcards import judging
from tqt.questcards.basic import items, leaving, rolling, turns
from tqt.questcards.cards import Card, Item, RollName, Skill, Stat
from tqt.questcards.quest import Goal
from tqt.questcards.scene import Scene
from tqt.questcards.state import Phase, Player, Status
from tqt.questcards.switches import SWITCHES
from tqt.questcards.wording import aid_text, item_text


class Story(Struct, frozen=True):
    title: Message
    intro: Message
    goal: Goal
    rewards: tuple[tuple[int, int], ...]
    prize: int | None
    switches: tuple[tuple[str, Message, Message], ...]
    """Each one's id, name and line."""
    has_boss: bool

    @property
    def cooperative(self) -> bool:
        return any(id == "cooperative" for id, _name, _line in self.switches)


class Space(Struct, frozen=True):
    """A Start or far side that bends comes as several rectangles with the same `square`."""

    square: Square
    corner: Square
    size: tuple[int, int]
    kind: Literal["start", "far_side", "empty", "face_down", "face_up"]
    card: Card | None = None


class SkillView(Struct, frozen=True):
    name: Message
    level: int
    effects: tuple[Message, ...]


class Held(Struct, frozen=True):
    id: str
    item: Item
    value: int
    effects: tuple[Message, ...]
    wielded: bool


class Odds(Struct, frozen=True):
    roll: RollName
    stat: Stat
    percent: int
    working: Message


class Sheet(Struct, frozen=True):
    id: str
    name: Message
    about: Message
    space: Square
    status: Status
    health: int
    quest_points: int
    achieved: bool
    homeward: bool
    """Has done what the goal asks, is still on the board, and has not been beaten to it."""
    reward: int
    """The value of the Item that leaving would bring or has earned, or 0."""
    skills: tuple[SkillView, ...]
    items: tuple[Held, ...]
    hindrance: int
    boosts: tuple[tuple[Message, int], ...]
    rescuer: str
    group: int
    """The same number above 0 for the members of one Group."""
    odds: tuple[tuple[rolling.Purpose, Odds], ...]
    """For "press", "flee" and "defend", while engaged."""


class Fight(Struct, frozen=True):
    square: Square
    card: Card
    morale: int
    engaged: tuple[str, ...]
    waiting: tuple[str, ...]
    advantage: bool


class View(Struct, frozen=True):
    phase: Phase
    story: Story
    back: str
    width: int
    height: int
    spaces: tuple[Space, ...]
    sheets: tuple[Sheet, ...]
    round: int
    band: tuple[str, ...]
    fight: Fight | None
    last_seen: Card | None
    winners: tuple[str, ...]
    empty_handed: bool

    def sheet(self, id: str) -> Sheet:
        return next(sheet for sheet in self.sheets if sheet.id == id)


def view(scene: Scene) -> View:
    state, quest, fight = scene.state, scene.quest, None
    if engagement := state.engagement:
        fight = Fight(
            engagement.square,
            scene.card(engagement.square),
            engagement.morale,
            tuple(engagement.engaged),
            tuple(engagement.waiting),
            engagement.advantage,
        )
    switches = tuple(
        (id, term(SWITCHES[id].rule.name), term(SWITCHES[id].about))
        for id in scene.setting.switches
    )
    story = Story(
        term(quest.title),
        term(quest.intro),
        quest.goal,
        quest.rewards,
        quest.prize,
        switches,
        quest.has_boss,
    )
    playing = state.phase != "gathering"
    return View(
        state.phase,
        story,
        quest.back,
        scene.layout.width,
        scene.layout.height,
        _spaces(scene) if playing else (),
        tuple(_sheet(scene, player, fight) for player in (scene.players() if playing else ())),
        state.round,
        tuple(state.band),
        fight,
        quest.cards.get(state.last_seen) if state.last_seen else None,
        tuple(state.winners),
        turns.empty_handed(scene),
    )


def _spaces(scene: Scene) -> tuple[Space, ...]:
    layout, spaces = scene.layout, []
    for square, strip in (layout.starts | layout.far_sides).items():
        start = square in layout.starts
        for corner, size in _rectangles(strip):
            spaces.append(Space(square, corner, size, "start" if start else "far_side"))
    for square in layout.places:
        lying = scene.lying(square)
        if lying and lying.face_up:
            spaces.append(Space(square, square, (1, 1), "face_up", scene.card(square)))
        else:
            spaces.append(Space(square, square, (1, 1), "face_down" if lying else "empty"))
    return tuple(spaces)


def _rectangles(strip: list[Square]) -> Iterator[tuple[Square, tuple[int, int]]]:
    left = set(strip)
    while left:
        x, y = min(left)
        width = next(n for n in count(1) if (x + n, y) not in left)
        columns = range(x, x + width)
        height = next(n for n in count(1) if any((c, y + n) not in left for c in columns))
        left -= set(product(columns, range(y, y + height)))
        yield (x, y), (width, height)


def skill_view(skill: Skill, level: int) -> SkillView:
    aids = (aid for _name, aid in rolling.skill_aids(skill, level))
    return SkillView(term(skill.name), level, tuple(map(aid_text, aids)))


def _odds(scene: Scene, player: Player, card: Card, purpose: rolling.Purpose) -> Odds:
    roll, stat, test, working = rolling.plan(scene, player, card, purpose)
    return Odds(roll, stat, judging.percent(judging.chance(test)), working)


def _reward(scene: Scene, player: Player) -> int:
    earned = leaving.reward_for(scene, player)
    if player.on_board:
        return max((card.value for card in items.unclaimed(scene, earned)), default=0)
    return earned if player.status == "exited" else 0


def _sheet(scene: Scene, player: Player, fight: Fight | None) -> Sheet:
    skills = [skill_view(rolling.primary(scene, player), player.level)]
    if player.secondary and "secondary_skills" in scene.setting.switches:
        skills.append(skill_view(scene.box.skills[player.secondary], player.secondary_level))
    held = tuple(
        Held(
            id,
            scene.item(id),
            scene.setting.item_cards[id].value,
            item_text(scene.item(id)),
            id in player.wielded and player.items.index(id) == place,
        )
        for place, id in enumerate(player.items)
    )
    purposes: tuple[rolling.Purpose, ...] = ("press", "flee", "defend")
    groups = enumerate(scene.state.groups, 1)
    return Sheet(
        player.id,
        scene.name(player),
        term(scene.box.characters[player.id].about),
        player.space,
        player.status,
        player.health,
        player.quest_points,
        player.achieved,
        player.achieved and player.on_board and scene.state.first_home in ("", player.id),
        _reward(scene, player),
        tuple(skills),
        held,
        player.hindrance,
        tuple((scene.item_name(id), points) for id, points in player.boosts),
        player.rescuer,
        next((number for number, group in groups if player.id in group), 0),
        tuple((each, _odds(scene, player, fight.card, each)) for each in purposes)
        if fight and player.id in fight.engaged
        else (),
    )
