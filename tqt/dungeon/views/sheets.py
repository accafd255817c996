"""A figure's sheet as it is shown."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tqt.dungeon.model import copies
from tqt.dungeon.model.cards import Item, Rank, Trait
from tqt.dungeon.model.figures.standing import Qualities, RuleTrait
from tqt.dungeon.model.state import Figure, State, Status
from tqt.dungeon.rules import coins, hooks
from tqt.dungeon.rules.basic.combat import harm, shooting
from tqt.dungeon.rules.basic.combat.melee import attack_dice, defense_dice
from tqt.dungeon.rules.basic.moving.movement import has_dice, max_move, move_dice, speed
from tqt.dungeon.rules.basic.rounds import reflexes
from tqt.dungeon.rules.basic.rounds.actions import reason_to_wait
from tqt.dungeon.rules.basic.warlock.overrides import shown_points
from tqt.dungeon.rules.figures import identifying
from tqt.dungeon.rules.hooks.combat import Pool
from tqt.dungeon.rules.hooks.movement import Speed
from tqt.dungeon.rules.hooks.sheets import Badge, Pip
from tqt.dungeon.rules.scene import Scene, once_per_state
from tqt.dungeon.views.badges import badges_of
from tqt.dungeon.wording import Wording, card_text
from tqt.engine.sums import Sum
from tqt.engine.words import Message, phrase, term
from tqt.engine.words import gettext_noop as _

DROPPED = phrase("fault.dropped", _("Dropped"))
BROKEN = phrase("fault.broken", _("Useless for this adventure"))
JAMMED = phrase("fault.jammed", _("Needs mending"))
USED_UP = phrase("fault.used-up", _("Used up"))
KEPT = phrase("note.kept", _("not to be traded"))
REALLY = phrase("note.really", _("%(name)s (secretly: %(item)s)"))
SECRET = phrase("note.secret-trait", _("%(name)s (secret)"))
LASTING = phrase("note.lasting-trait", _("%(text)s (turns left: %(n)s)"))
NOT_WORN = phrase("fault.not-worn", _("Carried, not worn"))


class Card(Struct, frozen=True):
    id: str
    name: Message
    text: Message
    item: Item | None = None
    fault: Message | None = None
    """Why it does nothing just now."""


class SheetView(Struct, frozen=True, cache_hash=True):
    id: str
    kind: str
    rank: Rank
    name: Message
    about: Message
    status: Status
    lp: int
    max_lp: int
    mp: int | None
    max_mp: int
    ap: int
    pips: tuple[Pip, ...]
    """If there are any, they are shown in place of `ap`."""
    lingering: Message | None
    in_turn: bool
    attack: Sum
    defense: Sum
    shot: Sum | None
    shot_defense: Sum
    gold: int
    move_dice: int
    max_move: int
    speed: Speed | None
    magic: int
    prone: bool
    badges: tuple[Badge, ...]
    cards: tuple[Card, ...]
    reflexes: tuple[tuple[str, Message, tuple[tuple[str, Message], ...], str], ...]
    """Each with its id, its name, its choices and the one that is set."""
    floor: int
    """The lowest step of its LP dial."""
    mp_floor: int
    zero_label: str
    """What its dials show in place of 0, if a rule gives them steps from there down."""
    coin_unit: int = 1
    edited: bool = False

    @property
    def purse(self) -> str:
        return coins.shown(self.gold, self.coin_unit)


def _card(
    scene: Scene, figure: Figure, id: str, trait: Trait, working: bool, copy: int = 0
) -> Card:
    """Of several copies, the first ones have the faults."""
    fault = None
    if figure.dropped.count(id) > copy:
        fault = DROPPED()
    elif (broken := figure.broken.count(id)) > copy:
        fault = BROKEN()
    elif broken + figure.jammed.count(id) > copy:
        fault = JAMMED()
    elif 0 < trait.uses <= figure.used.count(id) and getattr(trait, "deck", "") != "potion":
        fault = USED_UP()
    elif not working:
        fault = NOT_WORN()
    item = trait if isinstance(trait, Item) else None
    return Card(id, term(trait.name), card_text(scene.content, trait), item, fault)


def _item_cards(scene: Scene, figure: Figure) -> list[Card]:
    content, equipped = scene.content, scene.equipped(figure)
    cards: list[Card] = []
    kept = list(scene.rules.gather(hooks.items.UNTRADEABLE, scene, figure))
    for id, label in zip(figure.items, copies.of(scene.state, figure), strict=True):
        notes = [KEPT()] if id in kept else []
        if notes:
            kept.remove(id)
        copy = figure.items[: len(cards)].count(id)
        card = _card(scene, figure, id, content.items[id], id in equipped, copy)
        cards.append(replace(card, name=copies.name(content, label, *notes)))
    return cards


def _rule_cards(scene: Scene, figure: Figure) -> Iterator[Card]:
    for each in scene.traits(figure):
        if isinstance(each, RuleTrait):
            text = Wording(scene.adventure, scene.content).of(Qualities.of(each))
            name = term(each.title) if each.shown else SECRET(name=term(each.title))
            yield Card("", name, LASTING(text=text, n=each.turns) if each.turns else text)


def is_in_turn(state: State, figure: Figure) -> bool:
    return (
        state.turn == figure.seat
        and state.phase == "playing"
        and figure.status == "on_board"
        and figure.id in state.figures
    )


def sheet_for(scene: Scene, figure: Figure, *, secrets: bool) -> SheetView:
    sheet = sheet_view(scene if secrets else scene.as_players_know(figure), figure)
    if not (secrets and (unknown := identifying.held(scene, figure))):
        return sheet
    real = {id: term(scene.content.items[each.item].name) for id, each in unknown.items()}
    cards = (
        replace(card, name=REALLY(name=card.name, item=real[card.id])) if card.id in real else card
        for card in sheet.cards
    )
    return replace(sheet, cards=tuple(cards))


@once_per_state
def sheet_view(scene: Scene, figure: Figure) -> SheetView:
    in_turn = is_in_turn(scene.state, figure)
    sheet, content = scene.sheet(figure), scene.content
    return SheetView(
        figure.id,
        figure.kind,
        figure.rank,
        scene.name(figure),
        term(sheet.about),
        figure.status,
        figure.lp,
        sheet.lp,
        figure.mp,
        sheet.mp or 0,
        shown_points(scene, figure),
        tuple(scene.rules.gather(hooks.sheets.PIPS, scene, figure)),
        reason_to_wait(scene, figure) if in_turn else None,
        in_turn,
        attack_dice(scene, Pool(figure)),
        defense_dice(scene, Pool(figure)),
        shooting.shot_dice(scene, Pool(figure)) if shooting.weapons(scene, figure) else None,
        shooting.shot_defense_dice(scene, Pool(figure)),
        figure.gold,
        move_dice(scene, figure).value if has_dice(scene, figure) else 0,
        max_move(scene, figure),
        speed(scene, figure),
        sheet.magic,
        figure.prone,
        badges_of(scene, figure),
        (
            *_item_cards(scene, figure),
            *(
                _card(scene, figure, id, content.abilities[id], True)
                for id in scene.abilities(figure)
            ),
            *_rule_cards(scene, figure),
            *(Card(*card) for card in scene.rules.gather(hooks.sheets.CARDS, scene, figure)),
        ),
        tuple(
            (r.id, r.name, reflexes.choices(r), reflexes.chosen(figure, r))
            for r in scene.rules.gather(hooks.sheets.REFLEXES, scene, figure)
        ),
        harm.lp_floor(scene, figure),
        harm.mp_floor(scene, figure),
        harm.zero_label(scene, figure),
        coin_unit=coins.unit(scene),
        edited=sheet.edited,
    )
