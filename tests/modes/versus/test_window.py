"""A round's view and cues in the real window, apart from the screens that lead to it."""

import math
from dataclasses import replace

import numpy as np
import pytest

from frog import Aim, Fire, load_level, new_game
from frog.content.packs import catalog
from frog.core.game import Hold, for_player
from frog.core.geometry import HUD_HEIGHT, on_board
from frog.engine.art.palettes import skin_color
from frog.engine.attempt import Attempt
from frog.engine.audio.cues import Cues
from frog.engine.effects.placer import gap
from frog.engine.mode_view import Contender, HudState, MatchState
from frog.engine.stack import Scene
from frog.engine.ui.plates import Box
from frog.modes.pictures import paint_board, paint_level
from frog.modes.versus.frontend import FRONTEND
from frog.modes.versus.view.cards import Cards, contender_faces
from frog.modes.versus.view.tray import Tray
from tests.scenario import aim_to_touch, level

FROGS = [[300, 500], [980, 500]]


def board(first="GYGY", second="GYGY", **fields):
    """Each track comes in at its own edge, and runs toward the middle."""
    tracks = [
        {"points": [[start, 150], [end, 150]], "smooth": False, "opening": opening}
        for start, end, opening in ((20, 540, first), (1260, 740, second))
    ]
    return level(
        **{"mode": "versus", "frogs": FROGS, "speed": 0.1, "powerups": [], "tracks": tracks} | fields
    )


class Round(Scene):
    def __init__(self, player, level, wins=(0, 0), has_match=True):
        contenders = (
            Contender("Ada", "red", wins[0], ["Spit: Q"]),
            Contender("Bo", "blue", wins[1], is_bot=True),
        )
        match = MatchState(contenders, sum(wins) + 1) if has_match else None
        self.game = new_game(level, seed=1)
        self.view = FRONTEND.view(self.game, HudState("Duel", match=match))
        self.attempt = Attempt(
            self.game,
            [self.view, Cues(player.app.sound, self.game, FRONTEND.cues(self.game), match and match.people)],
            None,
            [],
        )
        player.app.stack.go(lambda: self)
        player.app.stack.cut()

    def update(self, seconds):
        self.attempt.advance(seconds)

    def draw(self, canvas):
        self.view.draw(canvas, self.attempt.blend)

    def send(self, who, *commands):
        for command in for_player(who, commands):
            self.attempt.send(command)

    def shoot(self, who, ball):
        side = self.game.players[who]
        self.send(who, aim_to_touch(side, side.balls[ball], 1), Fire())


def hue(picture, x, y, reach=8):
    """Whichever of the two frogs' colors is nearer."""
    red, _, blue = np.asarray(picture)[y - reach : y + reach, x - reach : x + reach].mean(axis=(0, 1))
    return "red" if red > blue else "blue"


def test_the_countdown_names_the_round_and_each_frogs_controls(player):
    Round(player, replace(board(), handicaps=(0, 2)), wins=(1, 1)).send(0, Hold(3))
    player.wait(0.5)
    assert {"Final round", "3", "Spit: Q", "Handicap: 2", "Speed 1"} <= set(player.texts)
    player.wait(2.7)
    assert {"Go!", "Spit: Q"} & set(player.texts) == {"Go!"}
    assert [cue for cue in player.heard if cue in ("countdown", "go")] == ["countdown"] * 3 + ["go"]
    player.wait(3.5)
    assert not {"Final round", "Go!", "Spit: Q"} & set(player.texts)


def test_each_plate_is_over_its_own_frog_and_the_gauge_favors_the_roomier_side(player):
    tracks = [
        {"points": [[1260, 150], [740, 150]], "opening": "GY"},
        {"points": [[20, 150], [540, 150]], "opening": "GYGYGYGY"},
    ]
    Round(player, board(frogs=FROGS[::-1], tracks=tracks))
    player.wait(1)
    picture = player.picture()
    assert [hue(picture, x, 44, 4) for x in (430, 850)] == ["blue", "red"]
    assert [hue(picture, x, 500, 40) for x in (300, 980)] == ["blue", "red"]
    assert [hue(picture, x, 45, 3) for x in (556, 630, 720)] == ["blue", "red", "red"]


@pytest.mark.parametrize("is_calm", [False, True])
def test_stones_fly_to_the_rivals_tray_and_are_counted_down_there(player, is_calm):
    player.app.settings.reduced_motion = player.app.settings.high_contrast = is_calm
    scene = Round(player, board("GRRRRRRRY", "GBBBBY", shots="RB"))
    scene.shoot(0, 3)
    scene.send(1, Aim(1100, 700), Fire())
    player.wait_for(lambda: "stones-sent" in player.heard)
    assert scene.game.players[1].incoming == 4
    assert {"4", "4 stones!"} <= set(player.texts)
    assert hue(player.picture(), 850, 44, 4) == "red"
    player.wait(0.9)
    scene.shoot(1, 2)
    player.wait_for(lambda: "stones-blocked" in player.heard)
    player.wait(0.1)
    assert {"3", "Blocked!"} <= set(player.texts)
    player.wait_for(lambda: "stones-in" in player.heard)
    assert "3" not in player.texts


def test_the_guide_and_the_shot_end_at_the_divide(player):
    scene = Round(
        player,
        board(
            frogs=[[500, 500], [780, 640]],
            tracks=[
                {"points": [[20, 150], [300, 150]], "opening": "GY"},
                {"points": [[1260, 400], [980, 400]], "opening": "GY"},
            ],
            shots="R",
        ),
        has_match=False,
    )
    scene.send(0, Aim(900, 500))
    player.wait(0.1)
    red, green, _ = np.asarray(player.picture())[496:504].astype(int).transpose(2, 0, 1)
    is_dot = ((red > 200) & (green < 90)).any(axis=0)
    assert is_dot[600:660].any()
    assert not is_dot[690:790].any()
    assert {"Bot 1", "Bot 2"} <= set(player.texts)
    scene.send(0, Fire())
    player.wait(0.25)
    assert "miss" in player.heard


@pytest.mark.parametrize(("winner", "words"), [(0, "Ada wins!"), (1, "Bo wins!"), (None, "A draw!")])
def test_a_round_ends_alike_whoever_wins(player, winner, words):
    scene = Round(player, board(*("GY" if each == winner else "GY" * 7 for each in (0, 1)), speed=2))
    player.wait_for(lambda: scene.game.decision)
    player.wait(0.4)
    assert words in player.texts
    if winner is not None:
        [(_, box)] = scene.view._banner.placed
        assert abs(box.x - FROGS[winner][0]) < 100
    player.wait_for(lambda: scene.game.outcome)
    after = player.heard[player.heard.index("roll") :]
    assert ("warning" in player.heard) == (winner != 0)  # Bo is a bot.
    assert set(after) == {"roll", "gulp", "time-up" if winner is None else "goal"}
    assert bool(FRONTEND.ending(scene.game).cause) == (winner is None)


@pytest.mark.parametrize("start", [[-200, 300], [200, -80], [200, 30], [200, 900]])
def test_a_tray_is_in_view_wherever_its_track_begins(display, start):
    tracks = [{"points": [start, [200, 330], [500, 330]]}, {"points": [[1260, 150], [740, 150]]}]
    tray = Tray(board(tracks=tracks), 0, "red", ())
    assert on_board(*tray.at, -tray.box.width / 2)
    assert tray.box.y - tray.box.height / 2 >= HUD_HEIGHT
    assert np.hypot(*np.subtract(tray.at, tray.entrance)) < 170


@pytest.mark.parametrize("path", catalog.shipped("versus"), ids=lambda path: path.stem)
def test_cards_cover_no_frog_and_trays_no_track(window, path):
    game = new_game(level := load_level(path), seed=1)
    faces = contender_faces(Contender("Ada", "red", controls=["Hop: Page Up / Right Shift"] * 5), 2)
    cards = Cards(game, [(0, faces), (1, faces)])
    cards._lay_out([Box(640, 350, 230, 280)])
    for player, (_, box) in zip((0, 1), cards.placed, strict=True):
        assert all(gap(box, frog) > 75 for frog in level.frogs)
        assert math.dist(box[:2], level.frogs[player]) < math.dist(box[:2], level.frogs[1 - player])
        tray = Tray(level, player, "red", ()).box
        assert tray.width
        assert not any(tray.contains(*at) for track in level.course.tracks for at in track.samples[::4])


def test_each_curb_has_its_owners_color_and_the_bed_has_none():
    first, second = (
        paint_board(replace(board(), frog_colors=colors), 0.5).image
        for colors in (("red", "blue"), ("blue", "red"))
    )
    curb = round((150 - 0.69 * board().ball_size) / 2)
    assert [hue(each, x, curb, 3) for each in (first, second) for x in (150, 490)] == [
        "red",
        "blue",
        "blue",
        "red",
    ]
    bed = 20, 68, 250, 82
    assert first.crop(bed).tobytes() == second.crop(bed).tobytes()


def test_a_thumbnail_has_two_frogs_of_different_colors():
    pixels = np.asarray(paint_level(board(), 0.25)).astype(int)
    for (x, y), color in zip(FROGS, ("green", "violet"), strict=True):
        back = pixels[y // 4 : y // 4 + 6, x // 4 - 3 : x // 4 + 3].mean(axis=(0, 1))
        assert back.argmax() == np.argmax(skin_color(color))
