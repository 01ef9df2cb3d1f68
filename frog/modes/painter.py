"""What a mode supplies for pictures of its levels. None of it needs a display."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic

from PIL import Image

from frog.content.painter.pen import Pen
from frog.engine.art.cutouts import Still
from frog.engine.render.painted_board import PaintedBoard
from frog.modes.mode import GameT, LevelT


@dataclass(frozen=True, kw_only=True)
class Painter(Generic[LevelT, GameT]):
    board: Callable[[LevelT, float], PaintedBoard]  # All that stands still, at a scale.
    stills: Callable[[LevelT], Iterable[Still]] = lambda _level: ()  # Under the figures, and in the editor.
    figures: Callable[[Image.Image, GameT, float], None]  # Pastes on what moves, for a thumbnail.
    markup: Callable[[Pen, LevelT, Any], None] = lambda _pen, _level, _file: None  # For `frog preview`.
    notes: Callable[[LevelT], Iterable[str]] = lambda _level: ()  # Lines under a preview.
