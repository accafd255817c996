"""The Warlock's answer to each question that the rules put to it."""

from collections.abc import Callable

from tqt.dungeon.bots.warlock import valuation
from tqt.dungeon.bots.warlock.board_model import FAR, BoardModel, Fighter
from tqt.dungeon.model.cards import CROWN, SKULL
from tqt.engine.prompts import Option, Prompt

Rating = Callable[[BoardModel, Prompt, Option], float]

_DEFAULT_ANSWERS = ("charge", "reflexes", "yes")


def topic(prompt: Prompt) -> str:
    return prompt.key.partition("#")[0]


def choose(board: BoardModel, prompt: Prompt) -> str:
    """The id of the best-rated option. A tie goes to the first."""
    key = topic(prompt)
    rate = _fumble if key.startswith("pick-") else _RATINGS.get(key, _by_default)
    return max(prompt.options, key=lambda option: rate(board, prompt, option)).id


def _by_default(board: BoardModel, prompt: Prompt, option: Option) -> float:
    return (
        -_DEFAULT_ANSWERS.index(option.id)
        if option.id in _DEFAULT_ANSWERS
        else -len(_DEFAULT_ANSWERS)
    )


def _about(board: BoardModel, prompt: Prompt) -> Fighter | None:
    who = dict(prompt.text.params).get("who")
    return next((each for each in board.fighters.values() if each.token.name == who), None)


def _fumble(board: BoardModel, prompt: Prompt, option: Option) -> float:
    table = board.content.combat_fumbles(prompt.rule)
    value = valuation.of_fumble(table[option.id]) if option.id in table else 0
    fumbler = _about(board, prompt)
    return -value if fumbler and not fumbler.foe else value


def _push(board: BoardModel, prompt: Prompt, option: Option) -> float:
    victim = _about(board, prompt)
    if victim is None or not victim.foe:
        return option.square is None
    # Unless it gains something by it, it does not push.
    return valuation.of_danger(board, victim, option.square or victim.square) + 0.01 * (
        not option.square
    )


def _weakest(board: BoardModel, prompt: Prompt, option: Option) -> float:
    fighter = board.fighters.get(option.id)
    return -fighter.lp if fighter and fighter.foe else -FAR


def _strongest(board: BoardModel, prompt: Prompt, option: Option) -> float:
    fighter = board.fighters.get(option.id)
    return (fighter.attack if fighter.foe else -fighter.attack) if fighter else 0


def _dearest(board: BoardModel, prompt: Prompt, option: Option) -> float:
    item, owner = board.content.items[option.id], _about(board, prompt)
    dice = item.attack + item.defense + item.shot / 2
    return -dice if owner and not owner.foe else dice


def _mildest_trap(board: BoardModel, prompt: Prompt, option: Option) -> float:
    """A search reveals only one trap, so show the one that does least damage."""
    return -sum(trap.values[0] for trap in board.view.traps if trap.id == option.id and trap.values)


def _face(board: BoardModel, prompt: Prompt, option: Option) -> float:
    """Cards are kept for the attack."""
    return {CROWN: 3, SKULL: 2, "": 1}.get(option.face, 0)


def _cut_in(board: BoardModel, prompt: Prompt, option: Option) -> float:
    """With nobody to strike, it waits for whatever the party finds."""
    gaps = ((board.to_foes.get(m.square, FAR), m.sheet.max_move) for m in board.monsters)
    return (option.id == "now") == any(gap <= move + 1 for gap, move in gaps)


def _advised_die(board: BoardModel, prompt: Prompt, option: Option) -> float:
    return {"yes": 2, "no": 1}.get(option.id, 0)


_RATINGS: dict[str, Rating] = {
    "which-die": _advised_die,
    "push": _push,
    "topple": _push,
    "shove": _weakest,
    "hinder": _strongest,
    "disarm": _dearest,
    "which-trap": _mildest_trap,
    "fate": _face,
    "cut_in": _cut_in,
}
