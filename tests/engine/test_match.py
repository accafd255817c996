import pytest
from msgspec.structs import replace

from tests.support.engine.toy import ANN, BOB, Toy, answer, at_the_choice, bet, start
from tqt.engine.commands import CANCEL, Command, Refusal
from tqt.engine.match import Match
from tqt.engine.seats import GAME_MASTER, SPECTATOR

WATCHING_ANN = replace(ANN, acts=False)
GIFT = Command("give", value=5)


def refusal(match, viewer, command):
    before = match.dump()
    with pytest.raises(Refusal) as caught:
        match.submit(viewer, command, "real")
    assert match.dump() == before
    return caught.value.reason.code


def test_a_command_gives_a_new_match_and_leaves_the_old_one_alone():
    match = start()
    assert match.submit(GAME_MASTER, GIFT).match.state.coins == 5
    assert match.state.coins == 0


def test_a_viewer_is_offered_its_own_seats_and_the_master_all():
    def verbs(viewer):
        return [offer.verb for offer in start().offers(viewer)]

    assert (verbs(ANN), verbs(SPECTATOR)) == (["bet", "wave"], [])
    assert verbs(GAME_MASTER) == ["bet", "wave", "wait", "give"]


@pytest.mark.parametrize(
    ("viewer", "command", "code"),
    [
        (BOB, Command("bet", "ann"), "not-offered"),
        (SPECTATOR, Command("bet", "ann"), "not-offered"),
        (ANN, GIFT, "not-offered"),
        (ANN, Command("fly", "ann"), "not-offered"),
        (ANN, Command("bet", "ann", value=1), "not-a-choice"),
        (ANN, Command("bet", "ann", square=(0, 0)), "not-a-choice"),
        (GAME_MASTER, Command("give"), "not-a-choice"),
        (GAME_MASTER, Command("give", value=10), "not-a-choice"),
        (ANN, Command("answer", "stake"), "stale"),
        (GAME_MASTER, Command(CANCEL, "stake"), "stale"),
    ],
)
def test_a_command_that_fits_no_offer_is_refused(viewer, command, code):
    assert refusal(start(), viewer, command) == code


def test_a_double_tap_counts_once_even_from_two_devices():
    wait = Command("wait", "bob")
    match = start().submit(BOB, wait).match
    assert refusal(match, BOB, wait) == refusal(match, GAME_MASTER, wait) == "stale"


def test_neither_another_seat_nor_a_tool_makes_a_command_stale():
    match = start()
    command = bet(match)
    match = match.submit(BOB, Command("wait", "bob")).match.submit(GAME_MASTER, GIFT).match
    assert match.submit(ANN, command).match.prompt


def test_an_answer_is_stale_when_the_same_question_comes_round_again():
    match = start()
    match = match.submit(ANN, bet(match)).match
    plus = answer(match, "plus")
    match = match.submit(ANN, plus).match
    match = match.submit(ANN, bet(match)).match

    assert match.prompt.key == plus.subject
    assert refusal(match, ANN, plus) == "stale"


def test_a_question_is_answered_by_its_seat_or_the_master_with_one_of_its_options():
    match = at_the_choice()

    assert refusal(match, BOB, answer(match, "plus")) == "not-offered"
    assert refusal(match, ANN, answer(match, "times")) == "not-a-choice"
    assert refusal(match, ANN, answer(match, "plus", ("4",))) == "not-a-choice"
    assert refusal(match, BOB, Command("wait", "bob")) == "answer-first"
    assert match.submit(GAME_MASTER, answer(match, "plus")).match.prompt is None


def test_a_question_with_one_answer_is_not_asked():
    match = start(Toy(signs=["plus"]))
    assert match.submit(ANN, bet(match)).match.prompt is None


def test_a_watching_phone_keeps_only_its_personal_offers():
    match, waiting = start(), at_the_choice()

    assert refusal(match, WATCHING_ANN, bet(match)) == "watch-only"
    assert refusal(waiting, WATCHING_ANN, answer(waiting, "plus")) == "watch-only"
    assert [offer.verb for offer in match.offers(WATCHING_ANN) if not offer.barred] == ["wave"]
    match.submit(WATCHING_ANN, Command("wave", "ann"))


def test_each_event_of_a_resumed_action_is_told_once():
    match = at_the_choice()

    gift = match.submit(GAME_MASTER, GIFT, "real")
    chosen = gift.match.submit(ANN, answer(match, "plus"), "real")
    rolled = chosen.match.submit(ANN, answer(chosen.match, faces=("2",)), "real")

    assert [len(step.events) for step in (gift, chosen, rolled)] == [1, 0, 1]
    assert [event.faces for event in rolled.match.save.tray] == [("4",), ("2",)]
    assert rolled.match.state.coins == 5 + 4 + 2


def test_a_change_of_mode_does_not_reopen_a_roll_that_the_app_has_made():
    match = start()
    match = match.submit(ANN, bet(match), "app").match

    later = match.submit(ANN, answer(match, "plus"), "real").match

    assert (later.prompt.key, later.save.tray) == ("stake#2", match.save.tray)


def test_what_an_offer_does_not_check_is_not_stored():
    tool = replace(GIFT, stamp=2**70, faces=("junk",) * 1000)
    match = at_the_choice()
    assert (
        match.submit(GAME_MASTER, tool).match.dump() == match.submit(GAME_MASTER, GIFT).match.dump()
    )


def test_made_up_subjects_are_not_remembered():
    match = start()
    for number in range(50):
        refusal(match, ANN, Command("bet", f"nobody-{number}"))
    assert not match.memo


@pytest.mark.parametrize(
    "new_rules",
    [Toy(question="side"), Toy(dice=2), Toy(signs=("odd", "even")), Toy(signs=["plus"], dice=0)],
)
def test_an_action_whose_answers_no_longer_fit_restarts_and_only_the_master_is_told(new_rules):
    match = at_the_choice()
    match = match.submit(ANN, answer(match, "plus"), "real").match
    match = Match.load(new_rules, match.dump())

    step = match.submit(ANN, answer(match, faces=("2",)), "real")

    [notice] = step.events
    assert notice.message.key == "restarted"
    assert notice.reaches(GAME_MASTER)
    assert not notice.reaches(ANN)
    assert (step.match.prompt, step.match.state.coins) == (None, 0)
    assert step.match.submit(ANN, bet(step.match))


def test_a_restart_keeps_the_override_that_ran_into_it():
    match = Match.load(Toy(dice=2), at_the_choice().dump())
    match = match.submit(GAME_MASTER, GIFT).match
    assert (match.prompt, match.state.coins) == (None, 5)


def test_an_override_that_new_rules_forbid_restarts_the_action_instead_of_blocking_it():
    match = at_the_choice().submit(GAME_MASTER, GIFT).match
    match = Match.load(Toy(gifts=range(3)), match.dump())

    match = match.submit(ANN, answer(match, "plus")).match

    assert (match.prompt, match.state.coins) == (None, 0)
