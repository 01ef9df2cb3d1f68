"""Challenge, the daily board and Iron Frog, in the window."""

from dataclasses import replace
from datetime import date

import pytest
from PIL import Image

from frog.awards.ledger import Ledger
from frog.content.packs import catalog
from frog.core.events import Scored
from frog.core.game import steps
from frog.core.skill import Skill
from frog.modes.adventure.rules.game import AdventureGame
from frog.saves.progress import CAMPAIGN_RUN, Run
from frog.screens.daily.diary import Diary
from frog.screens.iron.progress import IronProgress, IronRun
from tests.engine.test_gamepad import pad  # noqa: F401

CAMPAIGN = catalog.shipped_pack("adventure")
TODAY = date(2027, 3, 2)


@pytest.fixture(autouse=True)
def _quick_pictures(monkeypatch):
    from frog.engine.render.painted_board import PaintedBoard

    white = Image.new("RGB", (256, 144), "white")
    for module in ("levels.thumbnails", "daily.boards"):
        monkeypatch.setattr(f"frog.screens.{module}.paint_level", lambda *_: white.copy())
    monkeypatch.setattr("frog.screens.daily.diary.today", lambda: TODAY)
    monkeypatch.setattr(
        "frog.screens.campaign.journey.scenery._GALLERY.picture", lambda _: PaintedBoard(white, None, ())
    )


def finish(player, end):
    """The next step ends it."""
    player.game._judge = lambda: end(player.game)
    player.wait_for(lambda: player.game.outcome)
    del player.game._judge
    player.wait_for(lambda: player.scene == "ResultScene")
    player.wait(1)


def labels(player):
    return [button.label for button in player.app.stack.top.buttons.buttons]


def play_the_day(player):
    board = player.app.stack.top._card.board
    player.key("Return")
    board.level.result()
    player.wait_for(lambda: player.scene == "PlayScene")


def open_map(player, won, run):
    player.app.storage.award(CAMPAIGN.level_id(won), 1)
    player.app.storage.put(CAMPAIGN_RUN, run.saved())
    player.choose("Adventure")


def test_a_challenge_opens_on_a_won_board_and_keeps_a_record_for_its_skill(player):
    first = CAMPAIGN.levels[0]
    open_map(player, first, Run(skill="hard"))
    player.choose("Iron Frog")
    assert player.scene == "MapScene"
    player.choose("Challenge")
    game = player.game
    game.steps, game.score = steps(179), 10**6
    popped = [Scored(30, 0, 0)]
    game.shots.step = lambda: [popped.pop()] if popped else []
    player.wait_for(lambda: player.scene == "ResultScene")
    assert "Ace!" in player.texts
    assert player.app.storage.records == {("challenge hard", CAMPAIGN.level_id(first)): game.score}
    assert Ledger(player.app.storage).earned_at("ace")


def test_the_calendar_turns_to_past_days_only(player, pad):  # noqa: F811
    player.choose("Daily")
    scene = player.app.stack.top
    player.key("Right", "Down", "Next")
    player.click(*next(tile for tile in scene.items.buttons if tile.label == "3").box[:2])
    assert scene.chosen == TODAY
    player.key("Up")
    assert scene.chosen == date(2027, 2, 23)
    pad.tap("dpright")
    assert scene.chosen == date(2027, 2, 24)
    player.key("Prior")
    assert "January 2027" in player.texts
    player.click(*next(tile for tile in scene.items.buttons if tile.label == "31").box[:2])
    player.choose("Next")
    assert scene.chosen == date(2027, 2, 28)


def test_a_daily_board_is_continued_and_won_and_its_record_goes_by_its_date(player, monkeypatch):
    player.choose("Daily")
    play_the_day(player)
    player.key("space")
    player.wait(0.5)
    balls = player.game.balls
    monkeypatch.setattr("frog.tools.daily._DIFFICULTIES", (7,) * 7)  # As a later release might.
    player.launch().choose("Continue")
    assert player.game.balls == balls
    player.key("Return")
    player.wait(0.45)
    finish(player, AdventureGame._win)
    score = player.game.score
    player.choose("Calendar")
    assert {"Difficulty 7", f"Best: {score}"} <= set(player.texts)

    player.key("Left")
    play_the_day(player)
    finish(player, AdventureGame._win)
    diary = Diary(player.app.storage)
    assert diary.result(date(2027, 3, 1)).is_late
    assert (diary.streak(TODAY), diary.streak(date(2027, 3, 3)), diary.streak(date(2027, 3, 4))) == (1, 1, 0)
    assert Ledger(player.app.storage).collected("dailies") == 1


def test_iron_frog_has_one_life_even_on_easy_and_no_way_round_it(player):
    run = Run(CAMPAIGN.level_id(CAMPAIGN.levels[3]), total=500, skill="easy")
    open_map(player, CAMPAIGN.levels[-1], run)
    player.choose("Iron Frog")
    player.choose("Begin")
    assert "Iron Frog 1 of 12" in player.texts
    player.game.score = 45_000  # Two more lives, in the campaign.
    finish(player, AdventureGame._win)
    player.choose("Onward")
    player.choose("Continue")
    player.key("Escape")
    assert "Restart" not in labels(player)
    game = player.game
    assert (game.level.skill, bool(game.boss)) == ("easy", True)
    player.choose("Iron Frog")
    player.choose("Continue")
    assert player.game.steps == game.steps > 0

    player.key("Return")
    player.wait(0.45)
    player.game.objective.chain_pace = lambda *_: 60
    player.wait_for(lambda: player.game.doomed)
    progress = IronProgress(CAMPAIGN, player.launch().app.storage)
    assert (progress.run, progress.best(Skill.EASY).boards, progress.best(Skill.HARD).boards) == (None, 1, 0)
    assert progress.best(Skill.EASY).score >= 45_000
    assert "Continue" not in labels(player)
    assert Run.restored(player.app.storage.get(CAMPAIGN_RUN)) == run


@pytest.mark.parametrize("was_slowed", [False, True])
def test_only_a_run_at_full_speed_sets_a_best(player, was_slowed):
    progress, run = IronProgress(CAMPAIGN, player.app.storage), IronRun(skill="normal", was_slowed=was_slowed)
    progress.save(replace(run, boards_won=3))
    assert (progress.run.was_slowed, progress.best(Skill.NORMAL).boards) == (
        was_slowed,
        0 if was_slowed else 3,
    )


def test_the_twelfth_win_is_iron_frogs_ending(player):
    progress = IronProgress(CAMPAIGN, player.app.storage)
    progress.save(IronRun(skill="normal", boards_won=11))
    open_map(player, CAMPAIGN.levels[-1], Run())
    player.choose("Iron Frog")
    player.choose("Continue")
    finish(player, AdventureGame._win)
    player.choose("The end")
    player.wait(4.5)
    assert "You are the Iron Frog!" in player.texts
    assert (progress.run, progress.best(Skill.NORMAL).boards) == (None, 12)
    assert Ledger(player.app.storage).earned_at("iron_frog")
