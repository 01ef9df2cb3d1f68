from frog.modes.pictures import paint_board

ACROSS = [[-200, 300], [1000, 300]]
DOWN = [[400, -200], [400, 600]]


def hidden(level, mask, track, distance, ahead=0):
    """What the ball shader decides for the middle of a ball, or for a part `ahead` of that."""
    x, y = level.course.tracks[track].point(distance + ahead)
    index, opacity, _ = mask.getpixel((int(x), int(y)))
    return level.course.elevation(track, distance) < index and opacity == 255


def test_there_is_no_mask_when_no_cover_shows(level_of):
    assert paint_board(level_of(ACROSS), 0.25).covers is None


def test_an_entrance_on_the_board_hides_the_balls_that_wait_in_it(level_of):
    level = level_of([[200, 300], [1000, 300]])
    mask = paint_board(level).covers
    assert [hidden(level, mask, 0, distance) for distance in (-1.2, -0.6, -0.1, 0.3)] == [True] * 3 + [False]


def test_a_tunnel_hides_its_own_stretch_and_shades_its_mouth(level_of):
    level = level_of({"points": ACROSS, "tunnels": [[0.5, 0.75]]})
    board = paint_board(level)
    track = level.course.tracks[0]
    start, end = track.tunnels[0]
    assert board.covers.size == board.image.size
    assert all(hidden(level, board.covers, 0, at) for at in (start + 0.1, (start + end) / 2, end - 0.1))
    assert not any(hidden(level, board.covers, 0, at) for at in (start - 0.3, end + 0.3))

    index, opacity, shadow = board.covers.getpixel((int(track.point(end + 0.2)[0]), 300))
    assert (level.course.covers[index - 1].kind, opacity) == ("tunnel", 0)
    assert shadow > 20


def test_a_bridge_hides_the_earlier_track_and_carries_the_later(level_of):
    level = level_of(ACROSS, DOWN)
    mask = paint_board(level).covers
    assert level.course.covers[mask.getpixel((400, 300))[0] - 1].kind == "bridge"
    assert hidden(level, mask, 0, 600 / level.ball_size)
    assert not hidden(level, mask, 1, 500 / level.ball_size)
    assert mask.getpixel((700, 300)) == (0, 0, 0)
