"""An adventurer's turn with no fight on: helping, keeping together and carrying out tasks."""

from tqt.dungeon.bots.map_model import Distances
from tqt.dungeon.bots.party import errands, escort, plays, searching, supplies, tasks, travel
from tqt.dungeon.bots.party.memory import Memory
from tqt.dungeon.bots.party.situation import Situation, is_helpless, is_hurt, is_trapped
from tqt.dungeon.bots.party.valuation import Valuer
from tqt.dungeon.model.grid import distance
from tqt.dungeon.views.tokens import Token
from tqt.engine.commands import Command

MOST_LEAD = 10
"""How far ahead of the hindmost it goes."""
GATHERED = 6
"""How near all must be before a door is opened."""
TURN_BACK_LEAD = 15
"""From farther ahead than this, it turns back."""
AT_THE_EXIT = 5
REAR = 3
"""How far the fragile keep from the unknown."""
SPARE_POINTS = 2
"""The movement points needed after opening a door, so as to be able to step back from it."""
WORTH_A_SEARCH = 4
WORTH_CARRYING = 20


def explore(now: Situation, valuer: Valuer, memory: Memory) -> Command | None:
    homeward = now.accomplished and bool(now.view.exits)
    needed = not homeward or any(map(is_helpless, now.party))
    if needed and not now.moving and (play := plays.best(now, valuer)):
        return play.command
    if not memory.given_up and (friend := _in_need(now)):
        return _help(now, valuer, friend)
    if not (homeward or memory.impatient or now.mission.is_urgent) and (
        command := _share(now, memory)
    ):
        return command
    if homeward and not memory.impatient and (friend := _to_carry(now)):
        return _pick_up(now, friend)
    if not now.moving and not homeward and (command := now.do("repair")):
        return command
    gives_up = memory.given_up or supplies.is_spent(now)
    plan = tasks.choose(now, memory.visited, given_up=gives_up)
    if jobs := errands.assign(now, memory, plan[0] if plan else None):
        return errands.run(now, jobs)
    is_at_a_loss = (
        now.mission.is_unfinished and not gives_up and (not plan or plan[0].kind == "exit")
    )
    if is_at_a_loss and memory.second_search.begin(now):
        plan = tasks.choose(now, memory.visited, given_up=False)
    if plan is None:
        return None
    task, distances = plan
    if task.kind == "exit" and now.allies and not memory.impatient:
        return escort.keep_by(now)
    others = [t for t in now.able if t is not now.me and t.square in distances]
    hindmost = max(others, key=lambda token: distances[token.square], default=None)
    behind = _how_far(now, hindmost, task, distances) if hindmost and not memory.impatient else 0
    if hindmost and behind - distances.get(now.here, behind) > TURN_BACK_LEAD:
        return travel.go(now, now.routes.distances([hindmost.square]), short=MOST_LEAD // 2)
    # A lever may open a gate on anything.
    unready = now.me.id in now.fragile or not _is_ready(now, behind)
    waits = task.kind == "lever" and unready and not memory.restless
    command = (not waits and _do(now, task, distances, behind)) or _approach(
        now, task, distances, behind, memory.restless
    )
    return command or (None if homeward else _spare_action(now, task, distances, memory))


def _share(now: Situation, memory: Memory) -> Command | None:
    if friend := supplies.partner(now):
        memory.partner = friend
        return now.do("exchange", value=friend)
    return supplies.bring_healing(now)


def _how_far(now: Situation, friend: Token, task: tasks.Task, distances: Distances) -> int:
    """The friend's distance from the task, without the cost of traps between the two figures."""
    cost = distances[friend.square]
    if not now.view.traps:
        return cost
    steps = now.map.distances(task.spots, doors=True, traps=True)
    if now.here in distances and now.here in steps and friend.square in steps:
        return min(cost, distances[now.here] + steps[friend.square] - steps[now.here])
    return cost


def _in_need(now: Situation) -> Token | None:
    """The nearest friend whom it could get out, or bring round."""
    needy = [
        token
        for token in now.party
        if token is not now.me
        and (_can_revive(now, token) if is_helpless(token) else is_trapped(token))
        and any(square in now.from_here for square in now.map.beside(token.square))
    ]
    return min(needy, key=lambda token: distance(token.square, now.here), default=None)


def _can_revive(now: Situation, friend: Token) -> bool:
    sheet = now.sheets[friend.id]
    packs = (card.item for card in (*now.sheet.cards, *sheet.cards) if card.item)
    powers = [i.use for i in packs if i.deck == "potion" and i.use and i.use.target == "self"]
    powers += [card.power for card in plays.cards(now) if card.power.target == "friend"]
    impacts = (effect.impact() for power in powers for effect in power.effects)
    return any((each.lp if sheet.lp <= 0 else each.mp) > 0 for each in impacts)


def _help(now: Situation, valuer: Valuer, friend: Token) -> Command | None:
    edge = [s for s in now.map.beside(friend.square) if s not in now.routes.trap_on]
    distances = now.routes.distances(s for s in edge if s not in now.map.impassable)
    if command := travel.go(now, distances):
        return command
    play = plays.best(now, valuer)
    return play and play.command


def _to_carry(now: Situation) -> Token | None:
    """The fallen are carried out, each by the next adventurer with free arms."""
    if not (now.facts.lifts_from_beside or now.facts.lifts_from_above):
        return None
    lying = [token for token in now.party if is_helpless(token) and not _in_arms(token)]
    bearers = [token for token in now.able if not (token.sunk or _in_arms(token))]
    for friend, bearer in zip(lying, bearers, strict=False):
        if bearer is now.me and now.from_here.get(friend.square, travel.FAR) <= WORTH_CARRYING:
            return friend
    return None


def _in_arms(token: Token) -> bool:
    """It is carrying a friend, or being carried."""
    return any(badge.icon == "people" for badge in token.badges)


def _pick_up(now: Situation, friend: Token) -> Command | None:
    if command := now.do("carry", value=friend.id) or now.do("shoulder", value=friend.id):
        return command
    over = not now.facts.lifts_from_beside and not friend.sunk
    if over and (command := now.do("step", friend.square)):
        return command
    spots = [friend.square] if over else now.map.beside(friend.square)
    return travel.go(now, now.routes.distances(s for s in spots if s not in now.map.impassable))


def _do(now: Situation, task: tasks.Task, distances: Distances, behind: int) -> Command | None:
    """The task itself, if the figure is in place for it."""
    match task.kind:
        case "exit" if behind <= AT_THE_EXIT and distances.get(now.here) == 0:
            return now.do("leave") or now.do("move")
        case "link" if behind <= MOST_LEAD and distances.get(now.here) == 0:
            return now.do("climb") or now.do("move")
        case "doors" | "treasure" if task.square in searching.at_hand(now):
            return now.do("search", value=task.kind)
        case "chest" | "pile" | "lever" if task.square and distances.get(now.here) == 0:
            offer = now.offers.get(f"operate:{task.kind}")
            if not (offer and offer.squares):
                return None
            square = task.square if task.square in offer.squares else min(offer.squares)
            if task.kind != "chest":
                return now.do(offer.verb, square)
            if trap := now.routes.trap_on.get(square):
                return now.do("deactivate", value=trap.id)
            return searching.for_traps(now, [square]) or now.do(offer.verb, square)
    return None


def _approach(
    now: Situation, task: tasks.Task, distances: Distances, behind: int, restless: bool
) -> Command | None:
    left = distances.get(now.here, 0)
    ready = restless or _is_ready(now, behind)
    short, door = max(0, behind - MOST_LEAD), task.door if ready and behind <= MOST_LEAD else None
    # From the very square before a door, nobody else can open it.
    timid = now.me.id in now.fragile and left > 0 and not restless
    if timid and task.kind in ("door", "dark", "enemy", "lever", "link"):
        front = (
            distances.get(token.square, 0) for token in now.able if token.id not in now.fragile
        )
        short, door = max(short, min(front) + 1, REAR), None
    if now.view.points is not None and now.view.points < left + 1 + SPARE_POINTS and not restless:
        door = None
    return travel.go(now, distances, short=short, door=door)


def _is_ready(now: Situation, behind: int) -> bool:
    if now.mission.is_timed:
        return True
    return behind <= GATHERED and not supplies.is_healing_due(now)


def _spare_action(
    now: Situation, task: tasks.Task, distances: Distances, memory: Memory
) -> Command | None:
    # Either search can bring a monster.
    secrets = () if is_hurt(now.me) and not memory.restless else ("doors", "treasure")
    if task.kind in secrets:
        return searching.for_secrets(now, 1, secrets)
    ahead = [*now.routes.way_down(distances, now.here, 5), *filter(None, [task.square])]
    command = searching.for_traps(now, ahead)
    if not command and "detect" in now.offers and memory.is_new_ground(now.here):
        command = now.do("detect")
    return command or searching.for_secrets(now, WORTH_A_SEARCH, secrets)
