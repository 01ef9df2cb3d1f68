"""The shipped boards, played to the end in the real window, with a bot's hand on the controls."""

import pytest

from frog.content.packs import catalog
from frog.core.bots import EXPERT
from frog.core.skill import Skill
from frog.engine.loop import LONGEST_FRAME
from frog.modes import new_bot
from frog.screens.campaign.terms import Terms

CAMPAIGN = catalog.shipped_pack("adventure")
FIRSTS_AND_A_BOSS = [*(world.levels[0] for world in CAMPAIGN.worlds), CAMPAIGN.worlds[0].levels[-1]]


def start(player, path, skill):
    from frog.screens.campaign.flow import CampaignFlow

    way_back = "Menu", player.app.flow.menu
    flow = CampaignFlow(player.app.flow._services, CAMPAIGN, lambda _: None, way_back, Terms(skill=skill))
    flow.play(path)
    player.wait(0.45)
    if player.scene == "StoryScene":
        player.choose("Skip")
    return flow


def run_until(player, scene):
    for frame in range(3000):
        if player.scene == scene:
            return
        player.app.update(LONGEST_FRAME)
        player.app.storage.wait()
        if frame % 100 == 50:
            player.draw()
    raise AssertionError(f"still in {player.scene}")


@pytest.mark.parametrize("path", FIRSTS_AND_A_BOSS, ids=CAMPAIGN.number)
def test_a_win_is_recorded_at_its_skill_and_opens_the_next_board(player, path):
    flow = start(player, path, Skill.EASY)
    game = player.game
    player.app.stack.top._attempt._pilot = new_bot(game, EXPERT, 1)
    run_until(player, "ResultScene")
    assert game.outcome == "won"
    assert player.app.storage.records == {("adventure easy", CAMPAIGN.level_id(path)): game.score}
    assert flow.current == flow.progress.after(path)


@pytest.mark.parametrize(
    ("skill", "words", "lives"), [("easy", "Have another go", 3), ("hard", "2 lives left", 2)]
)
def test_only_easy_never_runs_out_of_lives(player, skill, words, lives):
    flow = start(player, CAMPAIGN.levels[0], Skill(skill))
    player.game.chains[0].segments[0].move(player.game.room_left)
    run_until(player, "LifeLostScene")
    assert words in player.texts
    assert (flow.run.lives, flow.run.lives_lost) == (lives, 1)
