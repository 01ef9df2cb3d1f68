"""What is put in the window to be measured. Each scene gives what it does before every frame."""

import json
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from benchmarks.boards import crowded
from frog import load_level
from frog.content.levelfile.document import Document
from frog.core.geometry import HEIGHT, WIDTH
from frog.core.level import Level
from frog.modes.adventure.features.boss.attacks import ATTACKS
from frog.modes.loading import level_from
from frog.rolling.features.powerups.marks import Marks
from frog.system import paths

if TYPE_CHECKING:
    from frog.app import App

EachFrame = Callable[[], object] | None
SetUp = Callable[["App"], EachFrame]


def enter(app: "App", path: Path, level: Level, bot: str | None = None) -> Any:
    """Gives the play scene. A bot or a seed keeps it from setting records."""
    from frog.screens.play.request import PlayRequest

    app.flow.play(PlayRequest(path, level, seed=1, bot=bot))
    app.stack.cut()
    return app.stack.top


def _shipped(name: str, bot: str | None, app: "App") -> EachFrame:
    path = paths.LEVELS / f"{name}.json"
    enter(app, path, load_level(path), bot)
    return None


def _menu(app: "App") -> EachFrame:
    app.flow.menu()
    app.stack.cut()
    return None


def _every_effect(app: "App") -> EachFrame:
    """The next ball that a shot lands beside always bears a power-up, of each kind in turn."""
    game = enter(app, Path("effects.json"), crowded(120), "expert").game
    powers = cycle(game.level.powerups)

    def mark() -> None:
        for ball in game.chains[0].landing:
            if not ball.power:
                game.feature(Marks).mark(ball, next(powers))

    return mark


def _boss_fight(app: "App") -> EachFrame:
    """The salamander, with every special ball and every attack, and hearts enough to outlast the run."""
    path = paths.LEVELS / "adventure" / "6-boss-salamander.json"
    fields = json.loads(path.read_text())
    fields["specials"] = {"stone": 0.08, "wild": 0.05, "ice": 0.12}
    fields["boss"] |= {"hearts": 12, "attacks": list(ATTACKS)}
    enter(app, path, level_from(Document(json.dumps(fields), path.name)), "casual")
    return None


def _versus(app: "App") -> EachFrame:
    """Two bots among walls and bumpers, with the tongue and every special ball."""
    path = paths.LEVELS / "versus" / "5-ricochet.json"
    fields = json.loads(path.read_text())
    fields |= {"tongue": True, "specials": {"stone": 0.04, "wild": 0.05, "ice": 0.1}}
    enter(app, path, level_from(Document(json.dumps(fields), path.name)), "expert")
    return None


def _crowd(balls: int, particles: int, app: "App") -> EachFrame:
    from frog.engine.effects import effects
    from frog.engine.ui import style

    shown, random = enter(app, Path("crowd.json"), crowded(balls, size=12))._view._effects, Random(1)
    sprays = cycle((effects.STARS, effects.TWINKLES, effects.SPLASH))

    def top_up() -> None:
        missing = 1.06 * particles - len(shown.particles)  # Some will die before they are next drawn.
        while missing > 0:
            spray = next(sprays)
            shown.emit(spray, random.random() * WIDTH, random.random() * HEIGHT, style.GOLD)
            missing -= spray.count

    return top_up


def _paused(app: "App") -> EachFrame:
    _shipped("adventure/2-1-sun-court", None, app)
    app.stack.top.lose_focus()
    return None


def _minimized(app: "App") -> EachFrame:
    """With no window manager there is no minimizing, so the event that it sends stands in."""
    _menu(app)
    return app.on_hide


PLAYED: dict[str, SetUp] = {
    "Menu": _menu,
    "Classic": partial(_shipped, "classic/1-first-pond", "casual"),
    "Adventure": partial(_shipped, "adventure/3-6-three-gators", "casual"),
    "Every effect": _every_effect,
    "Boss fight": _boss_fight,
    "Versus": _versus,
    "Snack Dash": partial(_shipped, "dash/1-garden-dash", "casual"),
}
CROWDS: dict[str, SetUp] = {
    f"{balls:,} balls": partial(_crowd, balls, 0) for balls in (250, 500, 1000, 2000)
} | {"2,000 balls, 10,000 particles": partial(_crowd, 2000, 10_000)}
IDLE: dict[str, SetUp] = {"Paused": _paused, "Minimized": _minimized}
SCENES = PLAYED | CROWDS | IDLE
