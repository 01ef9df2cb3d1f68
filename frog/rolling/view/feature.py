"""How a feature looks and sounds. Its view is VIEW in a module of the same path, in view/features."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

from frog.core.events import Event
from frog.core.game import STEP
from frog.core.geometry import Circle, Rgb, clamp
from frog.engine.audio.cues import CueTable
from frog.engine.effects.easing import overshoot
from frog.engine.effects.effects import Effects
from frog.engine.render.canvas import Canvas
from frog.engine.ui.help import HelpRow
from frog.engine.ui.plates import Box
from frog.marbles.view.frog import FrogPose
from frog.rolling.rules.feature import Feature, FeatureT
from frog.rolling.rules.game import RollingGame
from frog.rolling.view.lessons import Lesson

_WARNING_SECONDS = 3


class Timer(NamedTuple):
    """An icon in the HUD, over a bar that runs down."""

    icon: str
    tint: Rgb
    left: float  # From 1 to 0.
    at_work: bool
    order: float  # The lowest comes first.


class FeatureView(Generic[FeatureT]):
    """Where two would draw the same thing, the one that is later in FEATURES does."""

    art: ClassVar[tuple[str, ...]] = ()  # The beginnings of its sprites' names, to load them early.
    cues: ClassVar[CueTable] = {}
    music: ClassVar[str] = ""  # A tune in resources/music, which plays in place of the theme's.
    bonus_words: ClassVar[Mapping[str, str]] = {}  # By the id of each Bonus that it gives.
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {}  # For How to Play, by the title of the page.
    finale_seconds: ClassVar[float] = 0  # For which a win's result must wait for it.

    def __init__(self, feature: FeatureT, game: RollingGame, effects: Effects) -> None:
        self.feature, self.game, self.effects = feature, game, effects
        self.time = 0.0

    @classmethod
    def help_pages(cls) -> Mapping[str, Sequence[HelpRow]]:
        """For a view that has to work its rows out."""
        return cls.help_rows

    @classmethod
    def keep_in_view(cls, feature: FeatureT) -> Sequence[Circle]:
        """What a win's result must not cover."""
        return ()

    def lesson(self) -> Lesson | None:
        """For a feature that has controls of its own."""
        return None

    @property
    def is_idle(self) -> bool:
        """Whether it has nothing to show until the next event. Its other hooks are not called meanwhile."""
        return False

    def handle(self, event: Event) -> None: ...

    def update(self, seconds: float) -> None:
        self.time += seconds

    def draw(self, canvas: Canvas, blend: float) -> None:
        """Over the chains, and under the frog."""

    def draw_over(self, canvas: Canvas) -> None:
        """Over the frog and the missiles."""

    def draw_hud(self, canvas: Canvas) -> None:
        """Over the HUD, and never shaken."""

    def pose_frog(self, pose: FrogPose, blend: float) -> None:
        """Change how the frog is drawn in this frame."""

    def draw_guide(self, canvas: Canvas) -> bool:
        """Whether it has drawn a shot guide in place of the usual one."""
        return False

    def loaded_sprite(self) -> str | None:
        """What the frog has in its mouth in place of a ball."""
        return None

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        """What labels must not cover, now or in the next `seconds`. The chains are seen to already."""
        return ()

    def timers(self) -> Sequence[Timer]:
        return ()

    def art_needed(self) -> Sequence[str]:
        """For a view whose art depends on the level."""
        return self.art

    def skins_needed(self) -> Sequence[str]:
        """Those of the special balls that it may bring, to paint early."""
        return ()

    def floating_words(self) -> Sequence[tuple[str, float]]:
        """Text that it may show, with its size, to render early."""
        return ()


def view_class(feature: type[Feature]) -> Any:
    return import_module(feature.__module__.replace(".features.", ".view.features.")).VIEW


def presence(canvas: Canvas, lifetime: int, steps_left: int) -> tuple[float, float]:
    """The size and opacity of something that springs up, and blinks before it goes."""
    age, left = (lifetime - steps_left) * STEP, steps_left * STEP
    blink = 0.65 + 0.35 * canvas.flicker(left * 12) if left < _WARNING_SECONDS else 1
    return overshoot(age / 0.3) * clamp(left / 0.2), blink
