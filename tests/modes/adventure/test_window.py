import itertools

import pytest

from frog.content.packs import catalog
from frog.content.packs.reading import open_pack
from tests.scenario import adventure_fields, chain, click_on, write_level
from tests.worldmap import click_stop, locks, play_chosen

WINNABLE = adventure_fields("____BYYRRYB", shots="RB", name="Easy")
HOPELESS = adventure_fields("_" * 20 + "RB", speed=12, name="Hard")


@pytest.fixture
def campaign_of(tmp_path, monkeypatch):
    """Puts worlds of our own levels in place of the shipped ones."""
    shipped = catalog.shipped_pack

    def install(*worlds):
        names = itertools.count()
        listed = [
            {
                "name": "Ours",
                "levels": [write_level(tmp_path, fields, f"{next(names)}.json").name for fields in world],
            }
            for world in worlds
        ]
        pack = open_pack(write_level(tmp_path, {"name": "Tales", "worlds": listed}, "pack.json"))
        monkeypatch.setattr(
            catalog, "shipped_pack", lambda name: pack if name == "adventure" else shipped(name)
        )

    return install


@pytest.fixture
def short_campaign(campaign_of):
    campaign_of([WINNABLE, HOPELESS, WINNABLE])


def win(player):
    click_on(player, 3)
    player.wait_for(lambda: chain(player.game) == "BB")
    player.wait(0.5)
    click_on(player, 0)
    player.wait_for(lambda: player.game.outcome)


def begin(player):
    player.choose("Adventure")
    play_chosen(player)


def test_winning_a_level_shows_its_bonuses_and_leads_to_the_next(player, short_campaign):
    begin(player)
    assert "Swap: right click or Tab" in player.texts
    win(player)
    score = player.game.score
    player.wait_for(lambda: player.scene == "ResultScene")
    player.wait(2)
    assert {"You win!", "Unused track", str(score), f"Top score: {score}"} <= set(player.texts)
    assert {"clack", "pop", "win", "star"} <= set(player.heard)
    player.choose("Next level")
    assert {"2 Hard", str(score)} <= set(player.texts)


def test_closing_the_window_at_the_win_keeps_it_and_counts_its_bonus_once(player, short_campaign):
    begin(player)
    win(player)
    score = player.game.score
    player.launch().choose("Adventure")
    assert {f"Total {score}", "3 / 9"} <= set(player.texts)
    assert locks(player) == [False, False, True]
    click_stop(player, 1)
    assert player.game.level.name == "Hard"


def test_losing_all_three_lives_ends_the_game_and_keeps_levels_open(player, short_campaign):
    begin(player)
    win(player)
    begin(player.launch())
    for words in ("2 lives left", "Last life"):
        player.wait_for(lambda: player.game.doomed and not player.game.outcome)
        player.key("Escape")
        player.wait_for(lambda: player.scene == "LifeLostScene")
        assert words in player.texts
        assert player.game.balls == ()
    player.wait_for(lambda: player.scene == "ResultScene")
    player.wait(0.6)
    assert {"Game over", "The chain was swallowed"} <= set(player.texts)
    assert {"warning", "gulp", "loss"} <= set(player.heard)
    player.heard.clear()
    player.wait(3)
    assert not player.heard
    player.choose("Menu")
    player.choose("Adventure")
    assert {"Total 0", "x3", "3 / 9"} <= set(player.texts)
    assert not locks(player)[1]


def test_a_lost_life_is_saved_at_once_and_a_restart_costs_none(player, short_campaign):
    begin(player)
    win(player)
    begin(player.launch())
    player.key("Escape")
    player.choose("Restart")
    player.wait_for(lambda: player.game.doomed)
    player.launch().choose("Adventure")
    assert "x2" in player.texts


def test_the_last_board_leads_to_the_ending_with_the_runs_statistics(player, campaign_of):
    campaign_of([WINNABLE])
    begin(player)
    win(player)
    score = player.game.score
    player.wait_for(lambda: player.scene == "ResultScene")
    for _ in range(5):  # A player who is still firing chooses nothing.
        player.key("space")
        player.wait(0.3)
    player.wait(0.7)
    player.choose("The end")
    player.choose("Next")
    player.wait(3)
    texts = player.texts
    shown = [
        texts[texts.index(name) + 1] for name in ("Total score", "Balls spat", "Balls popped", "Best combo")
    ]
    assert shown == [str(score), "2", "9", "x2"]


def test_endless_play_needs_a_win_and_keeps_a_record_of_its_own(player, campaign_of):
    campaign_of([WINNABLE | {"speed": 0.01}, HOPELESS, WINNABLE])
    player.choose("Adventure")
    player.choose("Endless")
    assert "Win a board, and you can play it without end." in player.texts
    begin(player.launch())
    win(player)
    player.launch().choose("Adventure")
    click_stop(player, 0)
    player.choose("Endless")
    assert "Speed 1" in player.texts
    click_on(player, 3)
    player.wait_for(lambda: player.game.score == 160)
    player.wait_for(lambda: player.app.storage.settled)
    assert {mode: score for (mode, _), score in player.app.storage.records.items()}["endless"] == 160


def test_the_warning_beat_stops_when_the_level_ends(player, tmp_path):
    game = player.play(write_level(tmp_path, adventure_fields("RYBG" * 5, speed=4)))
    player.wait_for(lambda: game.outcome, 60)
    assert "warning" in player.heard
    player.heard.clear()
    player.wait(2)
    assert "warning" not in player.heard


def test_the_last_board_of_a_world_says_so_and_the_next_names_the_total(player, campaign_of):
    campaign_of([WINNABLE], [HOPELESS])
    begin(player)
    assert "total" not in player.texts
    win(player)
    player.wait_for(lambda: player.scene == "ResultScene")
    player.wait(1)
    assert "World 1 cleared!" in player.texts
    player.choose("Next level")
    assert "total" in player.texts


def test_the_pause_menu_repeats_the_hint_and_leads_to_how_to_play(player, tmp_path):
    player.play(write_level(tmp_path, WINNABLE | {"hint": "Red first."}))
    player.wait(12)
    player.key("p")
    assert "Red first." in player.texts
    player.choose("How to Play")
    player.choose("Done")
    assert player.scene == "PauseScene"
