"""The Warlock's answer to each question that the rules put to it."""

from collections.abc import Callable

from tqt.dungeon.bots.warlock import valuation
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel, Fighter
from tqt.dungeon.model.cards import CROWN, SKULL
from tqt.engine.prompts import Option, Prompt

Rating = Callable[[BoardModel, Prompt, Option], float]

_FAVOURITES = ("charge", "reflexes", "yes")


def topic(prompt: Prompt) -> str:
    return prompt.key.partition("#")[0]


def choose(fray: BoardModel, prompt: Prompt) -> str:
    """Of equals, the first."""
    key = topic(prompt)
    rate = _fumble if key.startswith("pick-") else _RATINGS.get(key, _by_habit)
    return max(prompt.options, key=lambda option: rate(fray, prompt, option)).id


def _by_habit(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    return -_FAVOURITES.index(option.id) if option.id in _FAVOURITES else -len(_FAVOURITES)


def _about(fray: BoardModel, prompt: Prompt) -> Fighter | None:
    who = dict(prompt.text.params).get("who")
    return next((each for each in fray.fighters.values() if each.token.name == who), None)


def _fumble(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    table = fray.content.combat_fumbles(prompt.rule)
    value = valuation.of_fumble(table[option.id]) if option.id in table else 0
    fumbler = _about(fray, prompt)
    return -value if fumbler and not fumbler.foe else value


def _push(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    victim = _about(fray, prompt)
    if victim is None or not victim.foe:
        return option.square is None
    # Unless it gains something by it, it does not push.
    return valuation.of_peril(fray, victim, option.square or victim.square) + 0.01 * (
        not option.square
    )


def _weakest(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    fighter = fray.fighters.get(option.id)
    return -fighter.lp if fighter and fighter.foe else -FAR


def _strongest(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    fighter = fray.fighters.get(option.id)
    return (fighter.attack if fighter.foe else -fighter.attack) if fighter else 0


def _dearest(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    item, owner = fray.content.items[option.id], _about(fray, prompt)
    dice = item.attack + item.defense + item.shot / 2
    return -dice if owner and not owner.foe else dice


def _mildest_trap(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    """A search shows only one, so the worse stays hidden."""
    return -sum(trap.values[0] for trap in fray.view.traps if trap.id == option.id and trap.values)


def _face(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    """Cards are kept for the attack."""
    return {CROWN: 3, SKULL: 2, "": 1}.get(option.face, 0)


def _cut_in(fray: BoardModel, prompt: Prompt, option: Option) -> float:
    """With nobody to strike, it waits for whatever the party finds."""
    gaps = ((fray.to_foes.get(m.square, FAR), m.sheet.max_move) for m in fray.monsters)
    return (option.id == "now") == any(gap <= move + 1 for gap, move in gaps)


_RATINGS: dict[str, Rating] = {
    "push": _push,
    "topple": _push,
    "shove": _weakest,
    "hinder": _strongest,
    "disarm": _dearest,
    "which-trap": _mildest_trap,
    "fate": _face,
    "cut_in": _cut_in,
}
