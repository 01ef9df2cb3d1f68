import pytest

from frog.saves.progress import Run


def test_a_mark_in_the_campaigns_total_earns_one_life_however_often_it_is_passed():
    campaign = Run("a", total=19_000)
    assert [campaign.earn_lives(score) for score in (900, 1000, 0, 1500)] == [False, True, False, False]
    campaign.win(1500, 60, "b")
    assert Run.restored(campaign.saved()) == campaign
    assert (campaign.level, campaign.lives, campaign.total) == ("b", 4, 20_500)


@pytest.mark.parametrize("saved", [None, [], {"lives": "x", "total": -4}, {"lives": 0, "total": 900}])
def test_a_campaign_that_is_over_or_senseless_starts_afresh(saved):
    assert Run.restored(saved) == Run()
