"""Pictures of Snack Dash levels."""

from functools import partial

from PIL import Image, ImageOps

from frog.content.painter.ground import laid_over, load_background
from frog.content.painter.pen import AMBER, PAPER, Pen
from frog.engine.art.cutouts import cutout, paste
from frog.engine.render.painted_board import PaintedBoard
from frog.modes.dash.cats import cat_sprite
from frog.modes.dash.closures import closure
from frog.modes.dash.garden import paint_garden
from frog.modes.dash.rules.game import DashGame
from frog.modes.dash.rules.lanes import LANES, lane_y
from frog.modes.dash.rules.level import DashLevel, Stage
from frog.modes.painter import Painter


def _board(level: DashLevel, scale: float) -> PaintedBoard:
    picture, fault = load_background(level, scale)
    garden = partial(paint_garden, level.theme, scale)
    return PaintedBoard(laid_over(picture, garden) if picture else garden(), None, (), bool(picture), fault)


def _paste_traffic(image: Image.Image, game: DashGame, scale: float) -> None:
    for lane in game.stage.closed_lanes:
        for piece in closure(game.level.theme, lane):
            paste(image, cutout(piece.sprite), (piece.x, piece.y), scale, piece.size, piece.angle)
    for runner in game.traffic:
        art = cutout(cat_sprite(runner.number) if runner.kind == "cat" else "jar")
        paste(image, ImageOps.mirror(art) if runner.speed < 0 else art, (runner.x, runner.y), scale)
    paste(image, cutout("hopper-sit"), (game.frog.x, game.frog.y), scale)
    paste(image, cutout("food-0"), (game.frog.x, game.frog.far_bank), scale)


def _describe(stage: Stage) -> str:
    return (
        "At {:g} s left: a cat every {:g} to {:g} s, at {:g} to {:g} units a second; jars {:.0%} a second"
    ).format(stage.seconds_left, *stage.cat_every, *stage.cat_speed, stage.bonus_chance)


def _mark_lanes(pen: Pen, level: DashLevel, _file: object) -> None:
    ends = [stage.seconds_left for stage in level.stages[1:]] + [0]
    for lane in LANES:
        closures = [
            f"{stage.seconds_left:g} to {end:g} s"
            for stage, end in zip(level.stages, ends, strict=True)
            if lane in stage.closed_lanes
        ]
        words = f"Lane {lane}" + (f": closed from {', '.join(closures)} left" if closures else "")
        pen.text((12, lane_y(lane)), words, 20, AMBER if closures else PAPER, "lm")


PAINTER = Painter[DashLevel, DashGame](
    board=_board,
    figures=_paste_traffic,
    markup=_mark_lanes,
    notes=lambda level: map(_describe, level.stages),
)
