import copy
from itertools import pairwise
from statistics import fmean, median

import numpy as np
import pytest

from frog import Aim, Fire, Swap, load_level, new_game
from frog.content.packs import catalog
from frog.core.bots import BOT_SKILLS
from frog.marbles.rules.balls import Color
from frog.modes import new_bot
from frog.tools import playtest
from tests.scenario import adventure, adventure_fields, classic_fields, level


def commands_of(game, bot, steps):
    commands, sent = new_bot(game, BOT_SKILLS[bot], 1), []
    for _ in range(steps):
        sent.append(commands())
        game.step(sent[-1])
    return sent


@pytest.mark.parametrize(("bot", "pace"), [("novice", 192), ("casual", 120), ("expert", 60)])
def test_a_bot_sends_a_players_commands_at_its_own_pace(bot, pace):
    sent = commands_of(new_game(load_level(catalog.shipped("adventure")[1]), 1), bot, 1500)
    fired = [step for step, commands in enumerate(sent) if Fire() in commands]
    assert {later - earlier for earlier, later in pairwise(fired)} == {pace}
    kinds = {type(command) for commands in sent for command in commands}
    assert kinds == ({Aim, Fire} if bot == "novice" else {Aim, Fire, Swap})


@pytest.mark.parametrize("bot", BOT_SKILLS)
def test_a_bot_cannot_see_into_a_tunnel(bot):
    game = adventure("GBRRYBPRGB", shots="RR", tunnels=[[0.07, 0.16]])
    twin = copy.deepcopy(game)
    for ball in twin.chains[0].between(2, 4):
        ball.color = Color.WHITE
    steps = round(BOT_SKILLS[bot].pace * 120)
    assert commands_of(game, bot, steps) == commands_of(twin, bot, steps)


def test_the_expert_prefers_a_combo_and_the_casual_bot_the_pair_nearest_the_end():
    for bot, score in (("expert", 160), ("casual", 30)):
        game = adventure("___BYYRRYBGRRPG", shots="RR", shot_limit=1)
        commands_of(game, bot, 400)
        assert game.score == score


def test_expert_beats_casual_and_casual_beats_novice():
    points = [[0, 130], [900, 130], [1170, 370], [900, 640], [300, 620], [150, 400]]
    hard = level(mode="adventure", frog=[640, 390], speed=3, goal=3000, colors=6, tracks=[{"points": points}])
    games = {bot: [playtest.play(hard, bot, seed) for seed in range(4)] for bot in BOT_SKILLS}
    novice, casual, expert = (fmean(game.score for game in played) for played in games.values())
    assert novice < casual < expert
    assert sum(game.won for game in games["novice"]) < sum(game.won for game in games["expert"])


@pytest.mark.parametrize(
    ("fields", "won"),
    [(adventure_fields("RB", tunnels=[[0, 0.5]]), False), (classic_fields(tick=3600), None)],
)
def test_a_game_that_cannot_end_is_cut_off(fields, won):
    played = playtest.play(level(**fields), "expert", 1, longest=1200)
    assert (played.won, played.seconds) == (won, 10)


def test_the_novice_lasts_two_minutes_on_the_level_that_start_opens():
    first = load_level(catalog.first_level("classic"))
    assert median(playtest.play(first, "novice", seed).seconds for seed in range(9)) >= 120


def test_a_bot_plays_alike_in_whatever_order_a_system_adds_up(monkeypatch):
    def commands():
        return commands_of(new_game(load_level(catalog.shipped("adventure")[0]), 1), "expert", 1500)

    usual, convolve = commands(), np.convolve
    monkeypatch.setattr(np, "convolve", lambda a, b, mode: convolve(a[::-1], b[::-1], mode)[::-1])
    assert commands() == usual
