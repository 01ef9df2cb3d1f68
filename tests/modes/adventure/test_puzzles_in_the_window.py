from frog.modes.adventure.view.puzzle.plates import HINT_BUTTON
from tests.scenario import adventure_fields, key_of, write_level


def open_puzzle(player, folder, opening, shots, **fields):
    path = write_level(folder, adventure_fields(opening, shots=shots, shot_limit=len(shots), **fields))
    player.play(path)
    player.wait_for(lambda: player.game.objective.par_shots is not None)
    return path


def follow_hint(player, words):
    player.wait_for(lambda: player.app.stack.top._hints._figure)
    player.wait(0.5)
    assert words in " ".join(player.texts)
    return player.app.stack.top._hints._figure._move.line.target


def result(player):
    player.wait_for(lambda: player.scene == "ResultScene")
    player.wait(1.5)
    return player.texts


def test_a_wasted_shot_costs_a_star_and_the_better_stars_are_kept(player, tmp_path):
    path = open_puzzle(player, tmp_path, "_" * 18 + "RR", "RRR")
    assert "in 1 shot" in player.texts
    player.click(player.game.balls[0].x, player.game.balls[0].y)
    assert {"You took 1 shot", "In 2 shots", "In 1 shot"} <= {*result(player)}
    player.choose("Play again")
    player.click(100, 700)
    player.wait(1)
    assert {"in 2 shots", "1 fired, 2 balls left"} <= {*player.texts}
    player.click(player.game.balls[0].x, player.game.balls[0].y)
    result(player)
    assert (player.game.stars, player.app.storage.stars(key_of(path))) == (2, 3)


def test_the_balls_to_come_are_shown_in_order(player, tmp_path):
    def tray(count):
        picture = player.picture()
        xs = (656 + 23 * (place - (count - 1) / 2) for place in range(count))
        return "".join(player.ball_drawn_at(x, 46, 20, picture).letter for x in xs)

    open_puzzle(player, tmp_path, "_____RRBB", "RGBY")
    assert tray(4) == "RGBY"
    player.key("Tab")
    player.click(100, 700)
    player.wait(0.5)
    assert tray(3) == "RBY"


def test_a_hint_leads_through_a_hop_and_a_swap_and_is_paid_for_once(player, tmp_path):
    open_puzzle(player, tmp_path, "_____RR", "BR", walls=[[[150, 330], [620, 330]]], pads=[[1000, 300]])
    player.click(*HINT_BUTTON[:2])
    follow_hint(player, "Hop to pad 2, swap, then spit here")
    player.key("h", "2", "Tab")
    player.point(*follow_hint(player, "Spit here"))
    player.key("space")
    assert "1 hint cost you 1 star" in result(player)
    assert player.game.stars == 2


def test_a_dead_end_offers_a_restart_for_free(player, tmp_path):
    open_puzzle(player, tmp_path, "_____RRBB", "RB")
    lost = player.game
    player.click(100, 700)
    player.wait(0.1)
    player.key("h")
    player.wait_for(lambda: player.scene == "Question")
    assert ("There is no way to clear it from here" in player.texts, lost.objective.hints) == (True, 0)
    player.choose("Restart")
    assert (player.game is lost, player.game.hand.left) == (False, 2)


def test_a_lost_puzzle_shows_no_star_still_to_be_had(player, tmp_path):
    open_puzzle(player, tmp_path, "_____RR", "R")
    player.wait(0.1)
    assert "in 1 shot" in player.texts
    player.click(100, 700)
    assert "in 1 shot" not in result(player)
