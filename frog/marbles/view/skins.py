"""The names that `canvas.ball` takes, such as red, stone or red-ice, and the skin that each stands for."""

from frog.engine.render.skin import Finish, Skin
from frog.marbles.painter.ball_picture import face, special_picture
from frog.marbles.rules.balls import COLORS, Ball, Color, SeenBall


def skin_name(ball: Ball | SeenBall) -> str:
    """A ball that is neither frozen nor muddy goes by its color."""
    return ball.color + "-ice" * ball.frozen + "-mud" * ball.muddy


def render_skin(name: str, high_contrast: bool) -> Skin:
    if name in COLORS:
        return Skin(face(Color(name), high_contrast))
    color, *coats = name.split("-")
    picture = special_picture(Color(color), "ice" in coats, "mud" in coats, high_contrast)
    return Skin(picture, Finish.SHIMMERING if color == Color.WILD else Finish.PICTURE)
