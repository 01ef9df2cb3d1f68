"""The window's tests start the game hundreds of times, and would make the same pictures for each.

So a picture is made once, by the game's own code, and kept under all that it depends on.
"""

from dataclasses import dataclass, field
from functools import cache, lru_cache

from frog.content.painter.art import Art
from frog.core.level import Level
from frog.engine.art import sprites
from frog.engine.text import fonts
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.view.skins import render_skin
from frog.modes.pictures import paint_board, paint_level
from frog.rolling.painter.feature import painters_of
from frog.screens.campaign.journey.painting import paint_place


@dataclass(frozen=True)
class Look:
    """Equal for two levels that differ only in how they play."""

    facts: tuple
    level: Level = field(compare=False)


def look_of(level):
    if not isinstance(level, MarbleLevel):
        return Look((level.name, level.theme, repr(level.stages)), level)
    tracks = [(each.samples.tobytes(), each.tunnels, each.bridges) for each in level.course.tracks]
    fittings = [each.fittings() for each in painters_of(level)] if level.mode == "adventure" else []
    facts = level.mode, level.name, level.theme, level.frog, level.ball_size, level.channel, level.fixtures
    return Look((*facts, repr(tracks), repr(fittings)), level)


@lru_cache(maxsize=48)
def _board(look, scale):
    return paint_board(look.level, scale)


def _painted_once(level, scale):
    """An author's picture may change on the disk, so a board that has one is always painted."""
    return paint_board(level, scale) if level.background else _board(look_of(level), scale)


_art, _skin, _sprite = cache(Art), cache(render_skin), cache(sprites.load)
_text, _place = lru_cache(maxsize=2048)(fonts.render), lru_cache(maxsize=16)(paint_place)
_thumbnails = {}


def _thumbnail(level, scale):
    if level.background or not level.source:
        return paint_level(level, scale)
    if (key := (level.source, scale)) not in _thumbnails:
        _thumbnails[key] = paint_level(level, scale)
    return _thumbnails[key].copy()


def reuse_pictures(monkeypatch):
    monkeypatch.setattr("frog.app.paint_board", _painted_once)
    monkeypatch.setattr("frog.app.render_skin", _skin)
    monkeypatch.setattr("frog.marbles.painter.board.Art", _art)
    monkeypatch.setattr("frog.screens.levels.thumbnails.paint_level", _thumbnail)
    monkeypatch.setattr(fonts, "render", _text)
    monkeypatch.setattr(sprites, "load", lambda name: _sprite(name).copy())
    monkeypatch.setattr(
        "frog.screens.campaign.journey.scenery.paint_place",
        lambda sight, scale: (paint_place if sight.background else _place)(sight, scale),
    )
