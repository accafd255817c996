"""Picks what somebody at the table might send next: mostly sense, sometimes nonsense.

It reads only a match's offers and prompt, so the attempts can go to the match or to a table.
"""

from typing import NamedTuple, get_args

from msgspec.structs import replace

from tests.support.dungeon.random_forms import filled
from tqt.dungeon.basic_rules import BASIC_RULES
from tqt.dungeon.rules import hooks
from tqt.dungeon.rules.switches import SWITCHES, rules_for
from tqt.engine.commands import ANSWER, CANCEL, REAIM, STRIKE, Command
from tqt.engine.dice import DiceMode
from tqt.engine.hooks import Rule, RulesClash, Ruleset
from tqt.engine.prompts import APP_ROLLS
from tqt.engine.seats import GAME_MASTER, MASTER, SPECTATOR, Viewer

MODES = get_args(DiceMode)

# Left to even odds, games would end at once and nobody would ever fight.
WEIGHTS = {
    "attack": 8,
    "shoot": 8,
    "cast": 6,
    "control": 8,
    "deactivate": 5,
    "operate": 4,
    "use": 2,
    "open": 5,
    "place": 4,
    "take_back": 5,
    "move": 3,
    "step": 2,
    "resume": 30,
    "join": 3,
    "readmit": 4,
    "excuse_player": 0.4,
    "end_turn": 0.4,
    "leave": 0.1,
    "finish": 0.1,
    "remove": 0.4,
    **dict.fromkeys(("aim", "charge", "on_guard", "dose", "vital_energy", "read"), 6),
    **dict.fromkeys(("whole_hog", "risky_shot", "grope", "set_free", "free_monsters"), 4),
    "reflex": 0.3,
    **dict.fromkeys(("loose", "say", "notepad_write", "notepad_delete"), 0.1),
    **dict.fromkeys(("following", "leave_dungeon"), 0.1),
    **dict.fromkeys(("dial", "drag"), 6),
}
NONSENSE = {
    "verb": ["", ANSWER, CANCEL, STRIKE, REAIM, "step", "attack", "cast:", "lp", "begin", "<b>"],
    "subject": ["", "nobody", MASTER, "cast", "h1", "m1", "m99", "move", "3E1", "%(who)s"],
    "stamp": [-1, 0, 1, 2**70],
    "square": [None, (0, 0), (-1, -1), (1, 1), (999, 999), (2**70, 0)],
    "value": [None, "", "h1", "m1", "no", APP_ROLLS, -1, 0, 3, 100, 2**70, "3"],
    "chips": [("cover:9",), ("cover:1", "cover:2"), ("beside:nobody",), ("area:h1",), ("charge",)],
    "fields": [(("amount", "-1"),), (("via", "9,9"),), (("kind", "<b>"),), (("text", ""),)],
    "faces": [None, (), ("skull",), ("7", "7"), ("1", "2"), ("crown",) * 40],
}

WATCHDOG = Rule("watchdog", "Watchdog", "")
"""Makes a failure of a turn that is passed on for ever, which would otherwise hang the test."""


@WATCHDOG.on(hooks.turns.SETTLED)
async def _count_passes(referee, _nothing):
    referee.passes = getattr(referee, "passes", 0) + 1
    assert referee.passes < 500, "the turn never comes to rest"


class Attempt(NamedTuple):
    viewer: Viewer
    command: Command
    once: DiceMode | None = None
    offered: bool = True
    """False when the command or its sender was tampered with, though it may still be legal."""


def some_switches(rng, share, first=()):
    """A valid set: about that share of them, each with what it requires, less any that clash."""
    chosen = set(first)
    for id in rng.sample(list(SWITCHES), len(SWITCHES)):
        wanted = chosen | _with_requirements(id)
        if rng.random() < share and _compatible(wanted):
            chosen = wanted
    return tuple(id for id in SWITCHES if id in chosen)


def _with_requirements(id):
    found = [id]
    for each in found:
        needs = (other for rule in rules_for([each]) for other in rule.requires)
        found += [other for other in needs if other in SWITCHES and other not in found]
    return set(found)


def _compatible(switches):
    try:
        Ruleset([*BASIC_RULES, *rules_for(switches)])
    except RulesClash:
        return False
    return True


def usable(offer):
    choices = (offer.squares, offer.values)
    return not offer.barred and all(each is None or len(each) for each in choices)


def pick(rng, match, *, tools=0.2, nonsense=0.2, tried=None):
    """The next attempt. `tools` and `nonsense` are the shares of overrides and of bad commands.

    `tried` counts the verbs used so far, to steer play towards the others.
    """
    attempt = _offered(rng, match, tools, tried)
    return _garbled(rng, match, attempt) if rng.random() < nonsense else attempt


def _offered(rng, match, tools, tried):
    prompt = match.prompt
    # An override in the middle of an action is the likeliest to break something.
    meddle = rng.random() < (tools**0.5 if prompt else tools)
    if meddle and rng.random() < 0.25 and (amendments := _amendments(match)):
        return Attempt(GAME_MASTER, rng.choice(amendments))
    if prompt and not meddle:
        return _answer(rng, match)
    if prompt and rng.random() < 0.15:
        return Attempt(GAME_MASTER, Command(CANCEL, prompt.key))
    offers = [offer for offer in match.offers(_everybody(match)) if usable(offer)]
    if encounter := _encounter(rng, match, offers):
        return Attempt(GAME_MASTER, encounter)
    offers = [offer for offer in offers if offer.tool == meddle] or offers
    verbs = sorted({_kind(offer) for offer in offers})
    [verb] = rng.choices(verbs, [_weight(verb, tried) for verb in verbs])
    # A run-up is rare, and one with two points to spare is rarer.
    if tried is not None and {"charge", "whole_hog"} <= set(verbs):
        verb = "whole_hog"
    offer = rng.choice([offer for offer in offers if _kind(offer) == verb])
    square = rng.choice(sorted(offer.squares)) if offer.squares else None
    # Only the low end of a dial, where figures die.
    values = offer.values[:6] if isinstance(offer.values, range) else offer.values
    value = rng.choice(list(values)) if values else None
    command = Command(offer.verb, offer.subject, match.stamp(offer.seat), square, value)
    command = replace(command, fields=filled(rng, offer, match), chips=_ticked(rng, offer))
    # The EW is not offered what is in a player's hand.
    shared = any(each.verb == offer.verb for each in match.offers(GAME_MASTER, offer.subject))
    holder = match.state.figures.get(offer.subject.removeprefix("@"))
    if not shared and holder and holder.seat != offer.seat:
        # The Warlock plays its holder, so neither may use it. That must be refused.
        return Attempt(Viewer(frozenset({holder.seat})), command, None, offered=False)
    viewer = _speaker(rng, offer.seat) if shared else Viewer(frozenset({offer.seat}))
    return Attempt(viewer, command, rng.choice([None] * 9 + [*MODES]))


def _encounter(rng, match, offers):
    """With no map there is nobody to fight until the EW brings somebody."""
    offer = next((offer for offer in offers if offer.verb == "bring_monsters"), None)
    foes = sum(each.on_board and not each.friendly for each in match.state.figures.values())
    if offer and foes < 2 and rng.random() < 0.2:
        few = [value for value in offer.values if value.endswith((":1", ":2"))]
        return Command(offer.verb, offer.subject, value=rng.choice(few))
    return None


def _ticked(rng, offer):
    """At most one chip of each group."""
    picked = (chip for chip in offer.chips if rng.random() < 0.3)
    return tuple({chip.group or chip.id: chip.id for chip in picked}.values())


def _weight(verb, tried):
    weight = WEIGHTS.get(verb, 1)
    if tried is None:
        return weight
    if verb in ("move", "step"):
        return weight * 5
    if verb == "end_turn":
        # Once the novelties are used up, the other seats must get their turns.
        return 2
    return weight * (8 if weight >= 1 and not tried[verb] else 1)


def _everybody(match):
    return Viewer(frozenset({MASTER, *match.state.party}))


def _kind(offer):
    return offer.verb.partition(":")[0]


def _amendments(match):
    stamp, rolls = match.stamp(MASTER), match.strikable
    return [
        *(Command(REAIM, "", stamp, value=aim) for aim in match.other_aims),
        *(Command(STRIKE, key, stamp, value=n) for key in rolls for n in range(rolls[key])),
    ]


def _answer(rng, match):
    prompt, roll = match.prompt, match.prompt.roll
    command = Command(ANSWER, prompt.key, match.stamp(prompt.seat))
    if prompt.letters and not (prompt.options and rng.random() < 0.3):
        command = replace(command, fields=(("text", f"Guess {rng.randrange(9)}"),))
    elif not roll:
        command = replace(command, value=rng.choice(prompt.options).id)
    elif roll.outcome and rng.random() < 0.15:
        return Attempt(GAME_MASTER, replace(command, value=rng.randint(0, roll.outcome.most)))
    elif rng.random() < 0.2:
        command = replace(command, value=APP_ROLLS)
    else:
        # Loaded dice, as the rules' corners lie behind fumbles.
        # Now and then they are loaded for another face, as skills wait for pairs of crowns.
        extra = ["fumble"] if "fumble" in roll.die.faces else []
        if rng.random() < 0.3:
            lucky = [face for face in ("kite", "crown") if face in roll.die.faces]
            extra = rng.choice([lucky, [rng.choice(roll.die.faces)]]) * 12
        faces = [*roll.die.faces, *extra]
        command = replace(command, faces=tuple(rng.choices(faces, k=roll.count)))
    return Attempt(_speaker(rng, prompt.seat), command)


def _speaker(rng, seat):
    return rng.choice([GAME_MASTER, Viewer(frozenset({seat}))])


def _garbled(rng, match, attempt):
    viewer, command = attempt.viewer, attempt.command
    fault = rng.choice(["viewer", "viewer", "barred", *NONSENSE])
    if fault == "viewer":
        seat = frozenset({rng.choice(match.game.seats(match.state)).id})
        viewer = rng.choice([SPECTATOR, Viewer(seat), Viewer(seat, acts=False)])
    elif fault == "barred":
        offer = rng.choice(match.offers(_everybody(match)))
        command = Command(offer.verb, offer.subject, match.stamp(offer.seat))
        viewer = _speaker(rng, offer.seat)
    else:
        command = replace(command, **{fault: rng.choice(NONSENSE[fault])})
    return Attempt(viewer, command, attempt.once, offered=False)
