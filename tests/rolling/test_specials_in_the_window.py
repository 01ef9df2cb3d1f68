"""How special balls, and the laser, paint and wild power-ups, look and sound."""

from itertools import combinations

import numpy as np
import pytest

from frog.marbles.painter.ball_picture import ball_picture
from frog.marbles.rules.balls import COLORS, Color
from frog.rolling.features.powerups.laser import Laser
from frog.rolling.features.powerups.triple import Triple
from tests.scenario import adventure_fields, aim_to_touch, mark, write_level


@pytest.fixture
def start(player, tmp_path):
    def start(opening, **fields):
        game = player.play(write_level(tmp_path, adventure_fields(opening, **fields)), seed=1)
        player.wait(1.6)  # Until the opening spark has gone.
        player.heard.clear()
        return game

    return start


def around(picture, x, y, reach=14):
    box = round(x) - reach, round(y) - reach, round(x) + reach, round(y) + reach
    return np.asarray(picture.crop(box), float)


def difference(one, other):
    return np.abs(one - other).mean()


def shoot(player, ball, seconds=1.25):
    aim = aim_to_touch(player.game, player.game.balls[ball], 1)
    player.click(aim.x, aim.y)
    for _ in range(round(seconds / 0.25)):
        player.wait(0.25)
        player.draw()


@pytest.mark.parametrize("high_contrast", [False, True])
def test_the_smallest_special_balls_differ_from_every_other_even_in_gray(player, start, high_contrast):
    player.app.settings.high_contrast = high_contrast
    game = start("____" + "_".join([*"RYBGPWOC", "#", "*", "(W)", "R"]), ball_size=12)
    list(game.board)[-1].muddy = True
    picture = player.picture().convert("L")
    looks = [around(picture, ball.x, ball.y, 6) for ball in game.balls]
    for one, other in combinations(range(len(looks)), 2):
        if other >= len(COLORS):
            assert difference(looks[one], looks[other]) > 12, (one, other)


def test_a_ball_is_redrawn_when_it_is_painted_muddied_or_frozen(player, start):
    game = start("____GRB")
    ball, place = list(game.board)[1], game.balls[1]

    def drawn_after(**changes):
        for field, value in changes.items():
            setattr(ball, field, value)
        player.draw()
        player.wait(0.3)
        return around(player.picture(), place.x, place.y, 22)

    red, muddy_red = drawn_after(), drawn_after(muddy=True)
    assert player.ball_drawn_at(place.x, place.y, 44) is None
    muddy_blue = drawn_after(color=Color.BLUE)
    assert difference(muddy_red, muddy_blue) > 5  # By the symbol,
    assert difference(muddy_red[:7], muddy_blue[:7]) < 1  # and not by the color beside it.
    drawn_after(muddy=False)
    assert player.ball_drawn_at(place.x, place.y, 44) is Color.BLUE
    assert difference(drawn_after(color=Color.RED, frozen=True), red) > 20
    assert difference(drawn_after(frozen=False), red) < 1


def test_a_tunnel_hides_special_balls(player, start):
    game = start("______#*(R)", tunnels=[[0.15, 0.5]])
    before = player.picture()
    for ball in game.board:
        ball.color, ball.frozen = Color.YELLOW, False
    player.draw()
    player.wait(0.1)  # The old skins are still fading.
    after = player.picture()
    for ball in game.balls:
        assert difference(around(before, ball.x, ball.y), around(after, ball.x, ball.y)) < 0.5


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_wild_ball_shimmers_unless_motion_is_reduced(player, start, reduced_motion):
    player.app.settings.reduced_motion = reduced_motion
    wild = start("____*GB").balls[0]
    before = around(player.picture(), wild.x, wild.y)
    player.wait(0.8)
    assert (difference(before, around(player.picture(), wild.x, wild.y)) < 1) == reduced_motion


def test_each_special_ball_has_its_own_sound_as_it_goes(player, start):
    start("____G#R*(R)B", shots="R")
    shoot(player, 2)
    assert {"pop", "stone-crack", "wild-pop", "ice-shatter"} <= set(player.heard)


@pytest.mark.parametrize(
    ("power", "sounds"),
    [("laser", {"laser-zap"}), ("paint", {"paint-splat"}), ("wild", {"wild-turn", "wild-pop"})],
)
def test_a_power_up_is_heard_when_it_is_won_and_when_it_is_used(player, start, power, sounds):
    game = start("____RRGYBBGYPGYP", shots="RBB")
    mark(game, 0, power)
    shoot(player, 1)
    shoot(player, 2)
    assert {power, *sounds} <= set(player.heard)


def test_the_laser_shows_its_shots_and_its_line_only_while_it_is_next(player, start):
    game = start("____GYB", frog=[900, 600])
    player.point(1200, 600)
    player.wait(0.1)

    def has_line():
        player.stir()
        return (np.asarray(player.picture())[598:602, 1000:1150, 0].max(axis=0) > 170).all()

    assert not has_line()
    game.feature(Laser).shots = 2
    assert has_line()
    timers = [timer for view in player.app.stack.top._view._features for timer in view.timers()]
    assert [timer.left for timer in timers if timer.icon == "power-laser"] == [2 / 3]
    game.feature(Triple).volleys = 1
    assert not has_line()


def test_thumbnails_tell_every_kind_of_ball_apart():
    looks = [(color, False) for color in Color] + [(color, True) for color in COLORS]
    pictures = [np.asarray(ball_picture(*look, 44).resize((16, 16)), float) for look in looks]
    assert min(difference(one, other) for one, other in combinations(pictures, 2)) > 5
