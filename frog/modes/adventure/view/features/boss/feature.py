"""A boss fight as it is drawn: the kind's own figure, and around it all that every kind shares."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from frog.core.events import Event
from frog.core.geometry import Circle, Point, clamp, direction
from frog.core.messages import filled, tr
from frog.engine.audio.cues import CueTable
from frog.engine.effects.easing import ease_out, overshoot
from frog.engine.effects.effects import RING, STARS, Effects
from frog.engine.effects.particles import Spray
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.ui import style
from frog.engine.ui.help import HelpRow
from frog.engine.ui.plates import Box
from frog.marbles.rules.balls import Color
from frog.marbles.view.frog import FrogPose
from frog.modes.adventure.features.boss.boss import RECOVERY_STEPS
from frog.modes.adventure.features.boss.events import BossBeaten, BossHit, Glanced
from frog.modes.adventure.features.boss.feature import BossFeature
from frog.modes.adventure.features.boss.file import BOSSES
from frog.modes.adventure.rules.game import AdventureGame
from frog.modes.adventure.view.features.boss import hearts
from frog.modes.adventure.view.features.boss.afflictions import AfflictionsView
from frog.modes.adventure.view.features.boss.attacks import AttacksView
from frog.modes.adventure.view.features.boss.cues import BOSS_CUES
from frog.modes.adventure.view.features.boss.figure import ARRIVED, figure_class
from frog.modes.adventure.view.features.boss.name_card import name_label
from frog.modes.adventure.view.features.boss.signs import SILVER, beside, draw_countdown
from frog.modes.adventure.view.finale import FINALE_SECONDS, Finale
from frog.modes.adventure.view.hud import Gauge
from frog.rolling.view.feature import FeatureView, Timer

_IMPACT_SECONDS, _GUARD_SECONDS = 0.24, 0.6
_FLOURISH = 1.4  # How much more room it takes as it enters, recovers or falls.
_PLACES_FORESEEN = 70  # Pixels apart.
_RAGE_WORDS = {1: tr("{name} is angry!"), 2: tr("{name} is furious!")}
_SHOCK = Spray("ring", life=0.55, scale=(0.6, 2.8), opacity=0.9, glow=True)
_HEART_CHIPS = Spray("shard", 5, speed=380, life=0.6, scale=(1.2, 0.5), spin=12, fall=520)
_SPARKS = Spray("sparkle", 4, speed=260, life=0.25, scale=(0.6, 0.2), spin=3)


class BossView(FeatureView[BossFeature], Gauge):
    cues: ClassVar[CueTable] = BOSS_CUES
    music = "boss"
    finale_seconds = FINALE_SECONDS
    bonus_words: ClassVar[Mapping[str, str]] = {"shot_down": tr("Shot down")}
    help_rows: ClassVar[Mapping[str, Sequence[HelpRow]]] = {
        tr("Boss fights"): (
            HelpRow(
                "boss-heart-3",
                tr("The chain never stops. Open a gap and hit the boss: four hits break a heart."),
            ),
            HelpRow(
                "boss-guard",
                tr("A shield means no harm done. Nothing hurts a boss while its hearts are silver."),
            ),
            HelpRow(
                "boss-stun",
                tr("Stun: the frog is dizzy for a moment. Shoot any attack down, or hit the boss first."),
            ),
            HelpRow("boss-mud", tr("Mud hides the balls' colors for a while. Go by their symbols.")),
            HelpRow("boss-stones", tr("A stone goes into the chain. Pop the balls beside it.")),
            HelpRow("boss-surge", tr("Surge: the chain rushes on for a few seconds.")),
        )
    }

    def __init__(self, feature: BossFeature, game: AdventureGame, effects: Effects) -> None:
        super().__init__(feature, game, effects)
        self._boss = feature.boss
        self._figure = figure_class(feature.boss.kind)(feature.boss, feature, effects)
        self._attacks = AttacksView(game, self._figure)
        self._afflictions = AfflictionsView(game, feature)
        self._finale: Finale | None = None
        self._struck_at: Point = (0, 0)
        self._glanced_at: Point = (0, 0)
        self._blend = 1.0

    @classmethod
    def help_pages(cls) -> Mapping[str, Sequence[HelpRow]]:
        figures = {kind: figure_class(kind) for kind in BOSSES}
        rows = [
            HelpRow(f"{kind}-face", tr("{name}: {text}", name=figure.name, text=figure.help))
            for kind, figure in figures.items()
        ]
        return {**cls.help_rows, tr("The bosses"): rows}

    @classmethod
    def keep_in_view(cls, feature: BossFeature) -> Sequence[Circle]:
        return figure_class(feature.boss.kind).remains(feature.boss)

    def handle(self, event: Event) -> None:
        self._figure.handle(event)
        self._attacks.handle(event)
        self._afflictions.handle(event)
        match event:
            case BossHit():
                self._show_hit(event)
            case Glanced(x, y):
                self._glanced_at = x, y
                self._figure.emit(RING, _SPARKS, color=SILVER, size=1.1, at=(x, y))
            case BossBeaten(balls):
                self._finale = Finale(balls, self._figure.place(1), self.game.level.ball_size, self.effects)
                self.effects.announce(tr("{name} is beaten!", name=self._figure.name))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.effects.disturb()  # A boss and its attacks can turn at any moment.
        self._figure.update(seconds)
        self._attacks.update()
        self._afflictions.update(seconds)
        if self._finale:
            self._finale.update(seconds)
        if self._figure.entrance_reaches(ARRIVED):
            self.effects.labels.add(name_label(self._figure))

    def draw(self, canvas: Canvas, blend: float) -> None:
        # Once the rules stand still, a frame between their last two steps would make it tremble.
        self._blend = 1 if self.game.doomed or self.game.outcome else blend
        if self._finale:
            self._finale.draw(canvas)
        self._afflictions.draw(canvas)
        self._figure.draw(canvas, self._blend)

    def draw_over(self, canvas: Canvas) -> None:
        at = self._figure.place(self._blend)
        if self._boss.hits_left and not self.game.doomed:
            self._draw_state(canvas, at)
        self._draw_blows(canvas)
        hearts.draw_wound(canvas, self._figure, at)
        self._attacks.draw(canvas, self._blend)
        self._afflictions.draw_over(canvas)

    def draw_gauge(self, canvas: Canvas, room: Box) -> None:
        hearts.draw_gauge(canvas, self._figure, room)

    def pose_frog(self, pose: FrogPose, blend: float) -> None:
        self._afflictions.pose_frog(pose)

    def timers(self) -> Sequence[Timer]:
        return self._afflictions.timers()

    def keep_clear(self, seconds: float) -> Sequence[Box]:
        boss = self._boss
        side = 2 * self._figure.extent * (1 if boss.is_ready else _FLOURISH)
        way = boss.bound_for - boss.place if boss.hits_left else 0
        way *= clamp(max(boss.speed, boss.speeds[boss.phase]) * seconds / max(1, abs(way)))
        count = 1 + int(abs(way) / _PLACES_FORESEEN)
        places = [boss.patrol.point(boss.place + way * (step + 1) / count) for step in range(count)]
        return [
            *(Box(*place, side, side) for place in ((boss.x, boss.y), *places)),
            *(Box(part.x, part.y, 2.2 * part.radius, 2.2 * part.radius) for part in boss.guards),
            *self._figure.keep_clear(seconds),
            *self._attacks.keep_clear(seconds),
            *(self._finale.keep_clear() if self._finale else ()),
        ]

    def art_needed(self) -> Sequence[str]:
        return f"{self._boss.kind}-", "boss-"

    def skins_needed(self) -> Sequence[str]:
        return [
            Color.STONE,
            *(color + coat for coat in ("-mud", "-ice") for color in self.game.level.palette),
        ]

    def floating_words(self) -> Sequence[tuple[str, float]]:
        return [(self._figure.name, style.LARGE), (tr("Shot down"), style.SMALL)]

    def _show_hit(self, hit: BossHit) -> None:
        boss, effects, emit = self._boss, self.effects, self._figure.emit
        self._struck_at = at = hit.x, hit.y
        emit(STARS, color=style.GOLD, size=1.2, at=at)
        emit(_HEART_CHIPS, color=style.ALARM, size=1.5 if hit.lost_a_heart else 1, at=at)
        effects.jolt(8 if hit.lost_a_heart else 3)
        if hit.changed_phase or not boss.hits_left:
            emit(_SHOCK, color=style.ALARM if boss.hits_left else style.GOLD)
        if hit.changed_phase:
            effects.announce(filled(_RAGE_WORDS[boss.phase], name=self._figure.name), style.ROSE)

    def _draw_state(self, canvas: Canvas, at: Point) -> None:
        """A silver ring runs down while it can't be hit."""
        boss = self._boss
        if boss.is_ready or not self._figure.presence:
            return
        left = boss.recovering / RECOVERY_STEPS if boss.recovering else 1 - self._figure.entrance
        radius, shown = boss.radius + 30, ease_out((1 - left) * 6) * self._figure.presence
        canvas.sprite(
            Layer.TOP, "ring", *at, radius / 57, color=SILVER, opacity=0.5 * shown * clamp(left * 12)
        )
        draw_countdown(canvas, at, radius, left, style.WHITE, shown)
        canvas.sprite(Layer.TOP, "boss-guard", *beside(at, radius, 1), shown * clamp(left * 12))

    def _draw_blows(self, canvas: Canvas) -> None:
        """A hit is hot and spiky, and a glance is a cold shield."""
        if (age := self._figure.since_hit / _IMPACT_SECONDS) < 1:
            size = 0.75 if canvas.settings.reduced_motion else 0.4 + 0.6 * ease_out(age * 2)
            angle = direction(self._struck_at, self._figure.place(1)) + self._boss.hits_left
            canvas.sprite(Layer.TOP, "boss-impact", *self._struck_at, size, angle=angle, opacity=3 - 3 * age)
        if (age := self._figure.since_glance / _GUARD_SECONDS) < 1:
            angle = 0.25 * (1 - age) * canvas.flicker(age * 22)
            size = 1.35 * overshoot(age * 5)
            canvas.sprite(Layer.TOP, "boss-guard", *self._glanced_at, size, angle=angle, opacity=4 - 4 * age)


VIEW = BossView
