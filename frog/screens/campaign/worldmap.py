"""The map of a pack: a trail through its worlds, with a stop for each level."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from frog.core.formatting import format_number
from frog.core.geometry import WIDTH
from frog.core.messages import filled, shown, tr
from frog.core.skill import SKILL_NAMES
from frog.engine.effects.effects import RING, STARS, TWINKLES, Effects
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Arrow, Button, Buttons
from frog.modes.loading import first_playable
from frog.saves.changes import LevelKey
from frog.screens.campaign import skill
from frog.screens.campaign.credits import CreditsScene
from frog.screens.campaign.flow import CHALLENGE, ENDLESS, CampaignFlow
from frog.screens.campaign.journey import iron_button, panel, stops, strip
from frog.screens.campaign.journey.camera import Camera
from frog.screens.campaign.journey.panel import BoardPanel, WayToPlay
from frog.screens.campaign.journey.places import Journey, Land, Place
from frog.screens.campaign.journey.scenery import Scenery
from frog.screens.campaign.journey.standing import Standing
from frog.screens.campaign.journey.trail import STOP_RADIUS
from frog.screens.campaign.journey.traveler import Traveler
from frog.screens.dialog import ButtonScene
from frog.screens.iron.flow import IronFlow
from frog.screens.levels.thumbnails import Thumbnail
from frog.screens.play.music import LevelMusic


class _OtherWay(NamedTuple):
    label: str
    how_to_open: str
    why_not: str


_OTHER_WAYS = {
    ENDLESS: _OtherWay(
        tr("Endless"),
        tr("Win a board, and you can play it without end."),
        tr("Only an Adventure board whose chain rolls can be played without end."),
    ),
    CHALLENGE: _OtherWay(
        tr("Challenge"),
        tr("Win a board, and you can play it against the clock."),
        tr("Only an Adventure board whose chain rolls, and that has no boss, has a Challenge."),
    ),
}
_HOW_TO_OPEN_IRON_FROG = tr("Beat the last boss, and you can take them all on again with one life.")
_PAUSE_AFTER_A_WIN = 0.6
_TALLY = Box(1155, 38, 246, 76)
_STEPS: dict[Hashable, int] = {Action.LEFT: -1, Action.RIGHT: 1}


def show_map(flow: CampaignFlow) -> None:
    def build() -> MapScene:
        played = flow.played
        if played and flow.progress.is_won(played) and flow.progress.after(played) == flow.current:
            return MapScene(flow, coming_from=played)
        return MapScene(flow, played)

    flow.services.stack.leave(build)


class MapScene(ButtonScene):
    """While Play has the focus, Left and Right go along the trail. Stops are buttons only to the mouse."""

    def __init__(
        self, flow: CampaignFlow, chosen: Path | None = None, coming_from: Path | None = None
    ) -> None:
        """With none `chosen`, it shows where the run has got to. The frog may hop there from a board won."""
        self._flow, services = flow, flow.services
        self._journey, self.standing = Journey(flow.pack), Standing(flow)
        self.chosen, self._follows_run = chosen or self.standing.current, chosen is None
        start = self._journey.place_of(coming_from or self.chosen)
        self.camera = Camera(start)
        self.frog = Traveler(self._journey, coming_from or self.chosen, services.sound)
        self._scenery, self._effects = Scenery(services.notify), Effects()
        self._time = 0.0
        self._broken: set[Path] = set()
        self._thumbnails: list[Thumbnail] = []
        self._followed: tuple[int, list[LevelKey]] | None = None
        self._sets_off_at = _PAUSE_AFTER_A_WIN if coming_from else None
        self._opens_a_stop = bool(coming_from) and not self.standing.stars(self.chosen)
        self._music, self._music_of = LevelMusic(services, start.land.look), start.land
        self._show_chosen()
        super().__init__(services.sound, self._controls(), back=flow.way_back[1])
        self.trail = Buttons(self._trail_buttons(), services.sound)
        self.trail.shows_focus = False

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._follow_levels()
        if self.standing.is_stale:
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
            stops.draw_stops(canvas, place, left, self.standing, self._broken, self._time)
            self._draw_title(canvas, place, left)
        if self.camera.is_at_rest:
            self.trail.draw(canvas)
        self.frog.draw(canvas, view)
        self._effects.draw(canvas)
        self._panel.draw(canvas, self.standing)
        strip.draw_strip(canvas, journey)
        self._draw_tally(canvas)
        super().draw(canvas)

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self.trail.point(x, y)

    def action_down(self, action: Hashable) -> None:
        if action in _STEPS and self.buttons.focused is self.buttons.buttons[0]:
            levels = self._flow.pack.levels
            if 0 <= (index := self._flow.pack.places[self.chosen] + _STEPS[action]) < len(levels):
                self._choose(levels[index])
            return
        if action is Action.CLICK and self.camera.is_at_rest:
            self.trail.action_down(action)
        super().action_down(action)

    def action_up(self, action: Hashable) -> None:
        self.trail.action_up(action)
        super().action_up(action)

    def scroll(self, down: float) -> None:
        if down and self.camera.is_at_rest:
            self.turn_page(1 if down > 0 else -1)

    def turn_page(self, way: int) -> None:
        if place := self._journey.beside(self._place, way):
            self._visit(place.levels)

    @property
    def _place(self) -> Place:
        return self._journey.place_of(self.chosen)

    @property
    def _moves(self) -> bool:
        return not self._flow.services.settings.reduced_motion

    def _visit(self, levels: tuple[Path, ...]) -> None:
        self._choose(self.standing.current if self.standing.current in levels else levels[0])

    def _visit_land(self, land: Land) -> None:
        self._visit(land.world.levels)

    def _choose(self, path: Path) -> None:
        """A locked stop can be looked at, but the frog stays behind."""
        self.chosen, self._follows_run, self._opens_a_stop = path, False, False
        self._show_chosen()
        self._set_off()
        self._lay_out()
        self.buttons.focused = self.buttons.buttons[0]
        if not (self.standing.is_open(path) and self._moves):
            self._flow.services.sound.play("hover")

    def _set_off(self) -> None:
        self._sets_off_at, self.camera.wanted = None, self._place
        if self.standing.is_open(self.chosen):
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
            for key in seen[1]:
                storage.follow(key)
            self._lay_out()  # A large file may only now have been read.

    def _follow_progress(self) -> None:
        self.standing = Standing(self._flow)
        if self._follows_run and self.chosen != self.standing.current:
            self._choose(self.standing.current)
            self._follows_run = True
        self._lay_out()

    def _lay_out(self) -> None:
        self.buttons.replace(self._controls())
        self.trail.replace(self._trail_buttons())

    def _controls(self) -> list[Button]:
        flow, current, stack = self._flow, self.standing.current, self._flow.services.stack
        can_play = self.standing.is_open(self.chosen) and not self._panel.thumbnail.error
        kept = flow.kept()
        goal, has_begun = flow.path_of(kept) if kept else current, kept or flow.run.level
        if goal and flow.pack.worlds[1:]:
            onward = filled(
                tr("Continue {level}") if has_begun else tr("Begin {level}"), level=flow.pack.number(goal)
            )
        else:
            onward = tr("Continue") if has_begun else tr("Begin")
        return [
            WayToPlay(tr("Play"), partial(self._play, self.chosen), panel.PLAY, 34, is_shut=not can_play),
            *map(self._other_way, _OTHER_WAYS, panel.OTHER_WAYS),
            Button(
                onward,
                self._continue_kept if kept else partial(self._play, current),
                Box(1153, 678, 250, 76),
                26,
            ),
            Button(
                tr("Skill: {skill}", skill=SKILL_NAMES[flow.skill]),
                lambda: stack.push(skill.SkillScene(flow, self._lay_out)),
                Box(1153, 603, 250, 76),
                24,
            ),
            Button(*flow.way_back, Box(64, 37, 126, 66), 22),
            Button(
                tr("About"),
                lambda: stack.push(CreditsScene(flow.services, flow.pack)),
                Box(185, 37, 126, 66),
                22,
            ),
            *strip.world_buttons(self._journey, self._place.land, self.standing, self._visit_land),
            *([self._iron_button()] if flow.has_iron_frog else []),
        ]

    def _other_way(self, variant: str, box: Box) -> Button:
        is_open = self.standing.stars(self.chosen) > 0 and self._panel.offers(variant)
        action = partial(self._play_variant, variant)
        return WayToPlay(_OTHER_WAYS[variant].label, action, box, 21, is_shut=not is_open)

    def _iron_button(self) -> Button:
        is_open = self.standing.all_stars[-1] > 0
        refuse = partial(self._flow.services.notify, _HOW_TO_OPEN_IRON_FROG)
        action = IronFlow(self._flow).show_ladder if is_open else refuse
        return iron_button.IronButton(tr("Iron Frog"), action, iron_button.BOX, 23, is_shut=not is_open)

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
            self._play(path)
        else:
            self._choose(path)

    def _play(self, path: Path) -> None:
        flow = self._flow
        if (kept := flow.kept()) and flow.path_of(kept) == path and kept.run.skill == flow.run.skill:
            self._continue_kept()  # Play has the focus, so one press would otherwise throw the game away.
        elif path == self.chosen and self._panel.thumbnail.error:
            flow.play(path)  # Which says what is wrong, unless it has been mended since.
        elif not self.standing.is_open(path):
            flow.services.sound.play("lick-none")
        elif flow.has_chosen_skill or not ((level := first_playable([path])) and level.has_skills):
            flow.play(path)
        else:
            flow.services.stack.push(skill.SkillScene(flow, partial(flow.play, path)))

    def _continue_kept(self) -> None:
        self._flow.continue_kept()
        self._lay_out()  # It may have proved unreadable.

    def _play_variant(self, variant: str) -> None:
        flow, path = self._flow, self.chosen
        self._panel.thumbnail.read()
        if not self._panel.offers(variant):
            flow.services.notify(_OTHER_WAYS[variant].why_not)
        elif not self.standing.stars(path):
            flow.services.notify(_OTHER_WAYS[variant].how_to_open)
        else:
            flow.play_variant(path, variant, partial(flow.services.stack.go, partial(MapScene, flow, path)))

    def _draw_title(self, canvas: Canvas, place: Place, left: float) -> None:
        title, parts = self._journey.title(place), place.land.places
        part = (
            " " + shown(tr("({number} of {total})", number=parts.index(place) + 1, total=len(parts)))
            if parts[1:]
            else ""
        )
        title = fonts.shortened(title, 24, 430 - fonts.width(part, 24)) + part
        width = fonts.width(title, 24) + 84
        plates.frame(canvas, "plate", Box(left + 6 + width / 2, 102, width, 58))
        canvas.text(title, left + 6 + width / 2, 101, 24, style.GOLD)

    def _draw_tally(self, canvas: Canvas) -> None:
        stars, lives = self.standing.all_stars, self._flow.lives
        left, right = _TALLY.x - _TALLY.width / 2 + 22, _TALLY.x + _TALLY.width / 2 - 22
        plates.frame(canvas, "map-board", _TALLY)
        count = f"{sum(stars)} / {3 * len(stars)}"
        canvas.sprite(Layer.TOP, "star", left + 10, 25, 0.25)
        canvas.text(count, left + 27, 26, fonts.size_to_fit(count, 19, 104), align=LEFT, room=108)
        canvas.sprite(Layer.TOP, "life", right - 51, 25, 0.66)
        if lives is None:
            canvas.sprite(Layer.TOP, "map-endless", right - 17, 25)
        else:
            canvas.text(f"x{lives}", right, 26, fonts.size_to_fit(f"x{lives}", 19, 36), align=RIGHT)
        total = tr("Total {total}", total=format_number(self.standing.run.total))
        canvas.text(total, _TALLY.x, 50, 19, style.GOLD, room=right - left)
