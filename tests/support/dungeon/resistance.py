"""Stages for Resistance Alpha (S30). Their heroes have 8 LP, 3 MP and 2 dice of each kind."""

from tests.support.dungeon.campaign import CampaignStage, recruit
from tests.support.dungeon.stage import Stage, words
from tqt.engine.seats import GAME_MASTER, MASTER

ALPHA = ("resistance_alpha",)
FIGHT = """
    m H F .
    . . . >
"""
QUIET = "H F > ."


def trained(picture=FIGHT, **drawing):
    return Stage(picture, switches=["training"], **drawing)


def dial(stage, verb, value, figure="hero", *rolls):
    stage.do(verb, figure, value=value, by=GAME_MASTER)
    stage.roll(*rolls)


def sheet(stage, figure="hero"):
    return next(each for each in stage.view().party if each.id == figure)


def badges(stage, figure="hero"):
    return " / ".join(words(badge.text) for badge in sheet(stage, figure).badges)


def maul(stage, faces, *rolls, target="hero"):
    stage.skip_to(MASTER)
    stage.attack("m1", target, faces, *rolls)


def in_campaign(picture=QUIET, **hero):
    party = recruit(skills=ALPHA, **hero), recruit("friend", skills=ALPHA)
    return CampaignStage(picture, *party, switches=("training",))
