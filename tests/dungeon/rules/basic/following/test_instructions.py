import pytest

from tests.support.dungeon.following_stage import FollowingStage
from tests.support.dungeon.stage import Stage, phone, words
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, SPECTATOR

VAULT = """
    H . .+. . m .?.
    F . .|m = . .+.
    """


def to_place(stage):
    """Each area's lots, with each piece's label and words."""
    return [
        {
            words(lot.name): [
                f"{s.label} {words(s.words)}" if s.words else s.label for s in lot.spots
            ]
            for lot in area.lots
        }
        for area in stage.view(GAME_MASTER).following.areas
    ]


def corrections(stage):
    return [words(each.words) for each in stage.view(GAME_MASTER).following.corrections]


def on_entering(x, y, *effects):
    return [{"when": "enter", "at": [x, y], "then": effects}]


def test_the_opening_lists_the_party_and_what_it_sees():
    assert to_place(FollowingStage(VAULT)) == [
        {"Friend": ["A2"], "Hero": ["A1"], "Closed door": ["C1 east side"]}
    ]


@pytest.mark.rule("14.6")
def test_a_reveal_lists_what_is_new_and_no_secret():
    treasures = [{"at": [6, 0], "then": [{"do": "gold", "coins": 5}]}]
    stage = FollowingStage(VAULT, traps=[{"kind": "pit", "at": [4, 0]}], treasures=treasures)

    stage.drag("hero", (3, 0))

    assert to_place(stage) == [
        {"Minion": ["C1", "A2"], "Table": ["B2"], "Closed door": ["D2 east side"]}
    ]
    assert (stage.view(SPECTATOR).following, stage.view(phone("hero")).following) == (None, None)


def test_the_list_outlasts_other_actions_and_a_restart_but_not_the_next_move():
    stage = FollowingStage(VAULT)
    stage.drag("hero", (3, 0))
    listed = to_place(stage)

    stage.attack("hero", "m1", "kite kite", "kite kite")
    stage.match = Match.load(stage.match.game, stage.match.dump())
    assert (to_place(stage), len(corrections(stage))) == (listed, 1)

    stage.drag("friend", (1, 1))
    assert (to_place(stage), corrections(stage)) == ([], [])


def test_each_can_be_put_away_without_the_other():
    stage = FollowingStage(VAULT)
    stage.drag("hero", (3, 0))

    stage.do("put_away", value="miniatures")
    assert (len(to_place(stage)), corrections(stage)) == (1, [])
    stage.do("put_away", value="pieces")
    assert (to_place(stage), stage.offer("put_away")) == ([], None)


def test_a_monster_that_appears_in_a_corridor_is_counted_from_the_nearest_adventurer():
    spawn = {"do": "spawn", "kind": "minion", "at": [4, 1]}
    stage = FollowingStage("H , , , ,\nF , , , ,", triggers=on_entering(2, 0, spawn))

    stage.drag("hero", (4, 0))

    assert to_place(stage) == [{"Minion": ["a 2 squares east and 1 square south of Hero"]}]


def test_a_monster_that_the_new_round_brings_is_listed_though_a_drag_began_that_round():
    spawn = {"do": "spawn", "kind": "minion", "at": [3, 1]}
    triggers = [{"when": "round", "round": 2, "then": [spawn]}]
    stage = FollowingStage("H . . .\nF . . .", triggers=triggers)

    for figure, square in (("hero", (1, 0)), ("friend", (1, 1)), ("hero", (2, 0))):
        stage.drag(figure, square)

    assert to_place(stage) == [{"Minion": ["D2"]}]


def test_a_secret_door_is_listed_once_it_is_found():
    stage = FollowingStage("H .?.")
    stage.do("put_away", value="pieces")

    stage.do("search", "hero", value="doors")

    assert to_place(stage) == [{"Open door, or doorway": ["A1 west side"]}]


def test_a_push_is_counted_from_where_the_move_began():
    stage = FollowingStage(", , , ,\nH , , ,", triggers=on_entering(2, 1, {"do": "push"}))

    stage.drag("hero", (3, 1))
    assert corrections(stage) == ["Put Hero 2 squares east of where it started."]
    stage.choose((2, 0))

    assert corrections(stage) == ["Put Hero 2 squares east and 1 square north of where it started."]


def test_a_teleport_is_told_and_a_placing_is_not():
    power = {"target": "free_square", "effects": [{"do": "teleport"}]}
    content = {"abilities": {"blink": {"name": "Blink", "use": power}}}
    sheets = {"hero": {"abilities": ("blink",)}}
    stage = FollowingStage("H . . .\nF . . m", content=content, sheets=sheets)
    stage.drag("hero", (1, 0))
    assert corrections(stage) == []

    stage.do("use:blink", "hero", square=(3, 1))
    assert corrections(stage) == ["Put Hero 2 squares east and 1 square south of where it started."]
    stage.do("place", "hero", square=(0, 0))
    assert corrections(stage) == []


def test_a_phone_s_step_into_a_pit_is_told_too():
    stage = FollowingStage("H . . .", traps=[{"kind": "pit", "at": [1, 0]}])

    stage.step("hero", (3, 0))

    assert corrections(stage) == ["Put Hero 1 square east of where it started, in the pit."]


def test_a_table_that_turns_to_miniatures_is_told_to_set_up_all_that_is_known():
    stage = Stage(VAULT)
    stage.move("hero", "3 4")
    stage.open("hero", (2, 0), (3, 0))

    stage.do("following", value="on")

    assert [sorted(area) for area in to_place(stage)] == [
        ["Friend", "Hero"],
        ["Closed door", "Minion", "Open door, or doorway", "Table"],
    ]


def test_a_later_push_is_counted_from_where_the_miniature_was_put():
    stage = FollowingStage("H . .+m\nF . .|.", sheets={"hero": {"defense": 1}})
    stage.drag("hero", (3, 1))

    stage.attack("m1", "hero", "kite kite", "fumble", "3")
    stage.choose((1, 0))

    assert corrections(stage) == ["Put Hero 1 square west of where it started."]


@pytest.mark.parametrize(
    ("picture", "pit", "landmark"),
    [
        ("H . .+. . . .", 3, "That is 1 square east of the door."),
        ("H . .+, , , ,", 5, "That is 3 squares east of the door."),
        ("H . . . .+, ,", 2, "That is C1 of the room, whose top left is A1."),
        ("H , , ,?, , ,", 2, None),
    ],
)
def test_a_miniature_s_square_is_also_told_by_what_is_on_the_board(picture, pit, landmark):
    stage = FollowingStage(picture, traps=[{"kind": "pit", "at": [pit, 0]}])

    stage.drag("hero", (pit, 0))

    [told] = stage.view(GAME_MASTER).following.corrections
    assert (told.square, told.landmark and words(told.landmark)) == ((pit, 0), landmark)


def test_a_new_room_says_where_its_way_in_is():
    stage = FollowingStage("F . .|. m\nH . .+. .")

    stage.drag("hero", (3, 1))

    [room] = stage.view(GAME_MASTER).following.areas
    assert [(spot.label, words(spot.words)) for spot in room.ways_in] == [("A2", "west side")]
