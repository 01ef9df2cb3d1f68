import numpy as np

from tests.scenario import adventure_fields, chain, write_level


def pink(picture, x, y):
    red, green, blue = np.asarray(picture)[y - 8 : y + 8, x - 45 : x + 45].astype(int).transpose(2, 0, 1)
    return int(((red > 200) & (green < 170) & (blue > green) & (blue > 100)).sum())


def start(player, tmp_path, opening):
    fields = adventure_fields("_____" + opening, tongue=True, shots="GY", frog=[394, 600])
    player.app.storage.put("controls learned", {"tongue": True})  # Or its card would hide the tongue.
    game = player.play(write_level(tmp_path, fields))
    player.point(394, 150)
    player.wait(0.1)
    return game


def test_a_lick_is_seen_and_heard_from_the_mouth_to_the_ball_and_back(player, tmp_path):
    game = start(player, tmp_path, "GRRBRY")
    assert not pink(player.picture(), 394, 350)
    player.click(394, 150, button=2)
    player.wait(0.13)
    assert all(pink(player.picture(), 394, y) > 60 for y in (250, 350, 480))
    player.wait(0.8)
    assert not pink(player.picture(), 394, 350)
    assert (chain(game).replace("_", ""), player.ball_drawn_at(394, 531, 40)) == ("GY", "blue")
    assert [cue for cue in player.heard if "lick" in cue] == ["lick", "lick-pluck", "lick-slurp"]
    player.key("Up")
    player.wait(0.1)
    assert player.heard[-1] == "lick-none"


def test_the_mark_is_brighter_where_a_lick_would_pop_and_missing_on_stone(player, tmp_path):
    def mark(opening):
        start(player, tmp_path, opening)
        return pink(player.picture(), 420, 122)

    assert mark("GYYBYG") > mark("GYGBYG") >= mark("GYY#YG") == 0
