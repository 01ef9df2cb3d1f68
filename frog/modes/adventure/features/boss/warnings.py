"""What is probably a mistake in a boss's path."""

from collections.abc import Iterator

from frog.content.levelfile.findings import Finding, Where, warning
from frog.core.geometry import HUD_HEIGHT, distance_to_line
from frog.marbles.rules.frog import FROG_RADIUS
from frog.modes.adventure.features.boss.file import BOSSES, BossFile
from frog.modes.adventure.features.boss.patrol import Patrol
from frog.rolling.features.footing import on_a_track
from frog.rolling.rules.layout import Layout
from frog.rolling.rules.level import RollingLevel


def path_warnings(level: RollingLevel, layout: Layout, file: BossFile, where: Where) -> Iterator[Finding]:
    kind, patrol = BOSSES[file.kind], Patrol(file.path)
    for places in kind.must_reach(patrol, level):
        if not layout.reaches(places, kind.radius).any():
            message = f"no shot can reach the {kind.kind} at {{at}}; move its path, or what is in the way"
            yield warning(where, message, places[len(places) // 2])
    for index, point in enumerate(file.path):
        if point[1] < HUD_HEIGHT + kind.radius / 2:
            yield warning((*where, index), "the boss is under the HUD at {at}; move this point down", point)
    path = [patrol.point(place) for place in patrol.spread(80)]
    reach = FROG_RADIUS + kind.radius
    if over := [at for at in path for line in layout.mount.stands if distance_to_line(at, *line) < reach]:
        yield warning(where, "the boss runs into the frog at {at}; keep its path further off", over[0])
    if spot := next(filter(None, (on_a_track(level, (at, at), kind.radius / 2) for at in path)), None):
        yield warning(where, "the boss would hide the balls at {at}; keep its path off the tracks", spot)
