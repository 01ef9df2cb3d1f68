"""The map of a pack: a trail through its worlds, with a stop for each level."""

from functools import partial
from pathlib import Path

from frog.core.geometry import WIDTH
from frog.core.messages import tr
from frog.engine.effects.effects import RING, STARS, TWINKLES, Effects
from frog.engine.render.canvas import Canvas
from frog.engine.ui import style
from frog.engine.ui.notices import NoticePlace
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Arrow, Button
from frog.saves.changes import LevelKey
from frog.screens.campaign.about import AboutScene
from frog.screens.campaign.flow import CampaignFlow
from frog.screens.campaign.journey import signs, stops, strip
from frog.screens.campaign.journey.camera import Camera
from frog.screens.campaign.journey.panel import BOX, BoardPanel
from frog.screens.campaign.journey.places import Journey, Land, Place
from frog.screens.campaign.journey.scenery import Scenery
from frog.screens.campaign.journey.snapshot import ProgressSnapshot
from frog.screens.campaign.journey.trail import STOP_RADIUS
from frog.screens.campaign.journey.traveler import Traveler
from frog.screens.campaign.play_buttons import PlayButtons
from frog.screens.chooser import ChooserScene
from frog.screens.levels.thumbnails import Thumbnail
from frog.screens.play.music import LevelMusic

_PAUSE_AFTER_A_WIN = 0.6


def show_map(flow: CampaignFlow) -> None:
    def build() -> MapScene:
        played = flow.played
        if played and flow.progress.is_won(played) and flow.progress.after(played) == flow.current:
            return MapScene(flow, coming_from=played)
        return MapScene(flow, played)

    flow.services.stack.leave(build)


class MapScene(ChooserScene):
    notice_place = NoticePlace(y=BOX.y - BOX.height / 2 - 32)  # Above the panel, which holds Play.

    def __init__(
        self, flow: CampaignFlow, chosen: Path | None = None, coming_from: Path | None = None
    ) -> None:
        """With none `chosen`, it shows where the run has got to. The frog may hop there from a board won."""
        self._flow, services = flow, flow.services
        self._journey, self.progress = Journey(flow.pack), ProgressSnapshot(flow)
        self.chosen, self._follows_run = chosen or self.progress.current, chosen is None
        start = self._journey.place_of(coming_from or self.chosen)
        self.camera = Camera(start)
        self.frog = Traveler(self._journey, coming_from or self.chosen, services.sound)
        self._scenery, self._effects = Scenery(services.notify), Effects()
        self._time = 0.0
        self._broken: set[Path] = set()
        self._thumbnails: list[Thumbnail] = []
        self._followed: tuple[int, list[LevelKey]] | None = None
        self._sets_off_at = _PAUSE_AFTER_A_WIN if coming_from else None
        self._opens_a_stop = bool(coming_from) and not self.progress.stars(self.chosen)
        self._music, self._music_of = LevelMusic(services, start.land.look), start.land
        self._show_chosen()
        super().__init__(services.sound, self._controls(), self._trail_buttons(), back=flow.way_back[1])

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._follow_levels()
        if self.progress.is_stale:
            self._follow_progress()
        if self._sets_off_at is not None and self._time > self._sets_off_at:
            self._set_off()
        is_painted = self._scenery.is_painted(self._journey.sight(self.camera.wanted))
        self.camera.update(seconds, is_painted, self._moves)
        if self.camera.place is self.camera.wanted:
            self.frog.update(seconds)
        if self.camera.is_at_rest:
            self._settle()
        self._music.update()
        self._panel.update(seconds)
        self._effects.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        journey, view, wanted = self._journey, self.camera.view(), self.camera.wanted
        soon = [wanted] if not self.camera.is_at_rest else [journey.beside(wanted, way) for way in (1, -1)]
        shown = [(journey.sight(place), left) for place, left in view]
        self._scenery.draw(canvas, shown, self._time, [journey.sight(place) for place in soon if place])
        for place in filter(None, soon):
            if place.ends_its_land and place.land.boss:
                canvas.atlas[place.land.boss.portrait]  # Loaded now, it can't make the glide stumble.
        self._broken |= {thumbnail.path for thumbnail in self._thumbnails if thumbnail.error}
        for place, left in view:
            if self.chosen in place.levels:
                stops.draw_choice(canvas, place, left, self.chosen, self._time)
            stops.draw_stops(canvas, place, left, self.progress, self._broken, self._time)
            signs.draw_title(canvas, journey, place, left)
        if self.camera.is_at_rest:
            self.items.draw(canvas)
        self.frog.draw(canvas, view)
        self._effects.draw(canvas)
        self._panel.draw(canvas, self.progress)
        strip.draw_strip(canvas, journey)
        signs.draw_tally(canvas, self.progress, self._flow.lives)
        super().draw(canvas)

    @property
    def is_gliding(self) -> bool:
        return not self.camera.is_at_rest

    def step(self, by: int) -> None:
        pack = self._flow.pack
        if 0 <= (index := pack.places[self.chosen] + by) < len(pack.levels):
            self._choose(pack.levels[index])

    def turn_page(self, way: int) -> None:
        if place := self._journey.beside(self._place, way):
            self._visit(place.levels)

    @property
    def _place(self) -> Place:
        return self._journey.place_of(self.chosen)

    @property
    def _moves(self) -> bool:
        return not self._flow.services.settings.reduced_motion

    @property
    def _play_buttons(self) -> PlayButtons:
        return PlayButtons(
            self._flow, self.progress, self._panel, self._lay_out, partial(MapScene, self._flow)
        )

    def _visit(self, levels: tuple[Path, ...]) -> None:
        self._choose(self.progress.current if self.progress.current in levels else levels[0])

    def _visit_land(self, land: Land) -> None:
        self._visit(land.world.levels)

    def _choose(self, path: Path) -> None:
        """A locked stop can be looked at, but the frog stays behind."""
        self.chosen, self._follows_run, self._opens_a_stop = path, False, False
        self._show_chosen()
        self._set_off()
        self._lay_out()
        self.buttons.focused = self.buttons.buttons[0]
        if not (self.progress.is_open(path) and self._moves):
            self._flow.services.sound.play("hover")

    def _set_off(self) -> None:
        self._sets_off_at, self.camera.wanted = None, self._place
        if self.progress.is_open(self.chosen):
            self.frog.go_to(self.chosen, self._moves)

    def _settle(self) -> None:
        """What waits for the view to come to rest."""
        services, place = self._flow.services, self.camera.place
        if place.land is not self._music_of:
            self._music, self._music_of = LevelMusic(services, place.land.look), place.land
        if self._sets_off_at is not None or self.frog.is_hopping:
            return
        if len(self._thumbnails) < len(levels := place.levels):  # Painted sooner, they would slow the hop.
            nearest = sorted(levels, key=lambda path: abs(levels.index(path) - levels.index(self.chosen)))
            self._thumbnails = services.thumbnails.show(nearest)
        if self._opens_a_stop:
            self._opens_a_stop = False
            services.sound.play("star")
            for spray in (RING, STARS, STARS, TWINKLES):
                self._effects.emit(
                    spray, *place.trail.stops[place.levels.index(self.chosen)], style.GOLD, 1.3
                )

    def _show_chosen(self) -> None:
        self._thumbnails = self._flow.services.thumbnails.show([self.chosen])
        self._panel = BoardPanel(self._flow, self._thumbnails[0])

    def _follow_levels(self) -> None:
        """The saves are told of each level that is read, so that records follow a file that has moved."""
        storage = self._flow.services.storage
        seen = storage.revision, [thumbnail.key for thumbnail in self._thumbnails if thumbnail.key]
        if seen != self._followed:
            self._followed = seen
            self._flow.matches |= {
                each.path for each in self._thumbnails if each.level and each.level.players > 1
            }
            for key in seen[1]:
                storage.follow(key)
            self._lay_out()  # A large file may only now have been read.

    def _follow_progress(self) -> None:
        self.progress = ProgressSnapshot(self._flow)
        if self._follows_run and self.chosen != self.progress.current:
            self._choose(self.progress.current)
            self._follows_run = True
        self._lay_out()

    def _lay_out(self) -> None:
        self.buttons.replace(self._controls())
        self.items.replace(self._trail_buttons())

    def _controls(self) -> list[Button]:
        flow, play_buttons, stack = self._flow, self._play_buttons, self._flow.services.stack
        return [
            *play_buttons.buttons(),
            Button(*flow.way_back, Box(64, 37, 126, 66), 22),
            Button(
                tr("About"),
                lambda: stack.push(AboutScene(flow.services, flow.pack)),
                Box(185, 37, 126, 66),
                22,
            ),
            *strip.world_buttons(self._journey, self._place.land, self.progress, self._visit_land),
            *([play_buttons.iron_frog()] if flow.has_iron_frog else []),
        ]

    def _trail_buttons(self) -> list[Button]:
        place, side = self._place, 2 * STOP_RADIUS + 16
        buttons: list[Button] = [
            stops.Stop(self._flow.pack.number(path), partial(self._click, path), Box(*at, side, side))
            for path, at in zip(place.levels, place.trail.stops, strict=True)
        ]
        if place.ends_its_land and (boss := place.land.boss):
            last = place.levels[-1]
            buttons.append(
                stops.Lair(boss.name, partial(self._click, last), Box(*place.trail.route.lair, 190, 190))
            )
        for label, way in ((tr("Previous"), -1), (tr("Next"), 1)):
            if self._journey.beside(place, way):
                box = Box(WIDTH / 2 + way * 602, 520, 72, 62)
                buttons.append(Arrow(label, partial(self.turn_page, way), box, way=way))
        return buttons

    def _click(self, path: Path) -> None:
        if path == self.chosen:
            self._play_buttons.play(path)
        else:
            self._choose(path)
