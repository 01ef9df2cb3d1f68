"""A pack as a row of places, each a screen wide. Only the levels of those that are looked at are read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from frog.content.packs.pack import Pack, World
from frog.core.messages import tr
from frog.marbles.rules.level import MarbleLevel
from frog.modes import mode_of
from frog.modes.frontend import Character
from frog.modes.loading import first_playable
from frog.screens.campaign.journey.chart import chart
from frog.screens.campaign.journey.painting import Sight
from frog.screens.campaign.journey.trail import Trail, trail_of
from frog.screens.scenery import dressed_like, menu_level

MOST_STOPS = 10


def look_of(theme: str | None, levels: Sequence[Path]) -> MarbleLevel:
    """A board in this theme, or else with the theme, picture and music of the first level that is sound."""
    if theme:
        return replace(menu_level(), theme=theme)
    first = first_playable(levels[:MOST_STOPS])
    theme = first.theme if isinstance(first, MarbleLevel) else menu_level().theme
    return dressed_like(replace(menu_level(), theme=theme), first)


class Land:
    """A world as the map has it."""

    def __init__(self, number: int, world: World) -> None:
        self.number, self.world = number, world
        self.places: list[Place] = []

    @cached_property
    def look(self) -> MarbleLevel:
        return look_of(self.world.theme, self.world.levels)

    @cached_property
    def boss(self) -> Character | None:
        level = first_playable(self.world.levels[-1:])
        return mode_of(level).frontend.boss(level) if level else None


@dataclass(frozen=True, eq=False)
class Place:
    """A world has more than one if its levels are too many for a screen."""

    index: int
    land: Land
    levels: tuple[Path, ...]
    has_next: bool

    @property
    def trail(self) -> Trail:
        routes = chart().routes
        return trail_of(routes[self.index % len(routes)], len(self.levels))

    @property
    def ends_its_land(self) -> bool:
        return self is self.land.places[-1]


class Journey:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.lands = [Land(number, world) for number, world in enumerate(pack.worlds, 1)]
        self.places: list[Place] = []
        for land in self.lands:
            levels = land.world.levels
            count = math.ceil(len(levels) / MOST_STOPS)
            for part in range(count):
                share = levels[part * len(levels) // count : (part + 1) * len(levels) // count]
                has_next = share[-1] != pack.levels[-1]
                land.places.append(Place(len(self.places), land, share, has_next))
                self.places.append(land.places[-1])
        self._place_of = {path: place for place in self.places for path in place.levels}

    def place_of(self, path: Path) -> Place:
        return self._place_of[path]

    def beside(self, place: Place, way: int) -> Place | None:
        return self.places[place.index + way] if 0 <= place.index + way < len(self.places) else None

    def sight(self, place: Place) -> Sight:
        look = place.land.look
        left, right = (self.beside(place, way) for way in (-1, 1))
        return Sight(
            index=place.index,
            theme=look.theme,
            background=look.background,
            trail=place.trail,
            before=left.land.look.theme if left else None,
            after=right.land.look.theme if right else None,
            has_landmark=place.ends_its_land or place is place.land.places[0],
        )

    def title(self, place: Place) -> str:
        land = place.land
        kind = tr("World {number}", number=land.number) if self.lands[1:] else self.pack.name
        return tr("{name}: {text}", name=kind, text=land.world.name) if land.world.name else kind
