"""The end of a pack: a party, the run's statistics, and the credits."""

from collections.abc import Collection, Sequence
from pathlib import Path

from frog.content.packs.pack import Pack
from frog.core.geometry import WIDTH
from frog.core.messages import tr
from frog.engine.effects.easing import approach
from frog.engine.render.canvas import Canvas
from frog.engine.ui import widgets
from frog.engine.ui.widgets import Choice
from frog.saves.progress import Run
from frog.screens.campaign.about import Authors
from frog.screens.campaign.gathering import SEATS, STAGE, Gathering
from frog.screens.campaign.journey.painting import Sight
from frog.screens.campaign.journey.places import Journey, look_of
from frog.screens.campaign.journey.scenery import Scenery
from frog.screens.campaign.roll import Roll
from frog.screens.campaign.statistics import Statistics
from frog.screens.dialog import ButtonScene
from frog.screens.play.music import LevelMusic
from frog.screens.services import Services

_BUTTON_ROW = 674
_DUSK = 0.42  # How bright the ground is behind the statistics and the credits.


class EndingScene(ButtonScene):
    """Next goes on to the following scene, and `choices` leave at any time."""

    def __init__(
        self,
        services: Services,
        pack: Pack,
        run: Run,
        stars: Sequence[int],
        choices: Sequence[Choice],
        matches: Collection[Path] = (),
    ) -> None:
        lands = Journey(pack).lands[-len(SEATS) :]
        guests = [(land.boss, land.world.story.farewell) for land in lands if land.boss]
        worlds = [
            (land, [stars[pack.places[path]] for path in land.world.levels if path not in matches])
            for land in lands
        ]
        self._authors = Authors(pack)
        self._acts: list[Gathering | Statistics | Roll] = [
            Gathering(pack, guests, services.sound),
            Statistics(
                run, sum(stars), 3 * (len(stars) - len(matches)), [each for each in worlds if each[1]]
            ),
            Roll(pack, [boss for boss, _ in guests], self._authors),
        ]
        look = look_of(pack.ending_theme, pack.levels[::-1])
        self._sight = Sight(theme=look.theme, background=look.background, stage=STAGE)
        self._scenery, self._music = Scenery(services.notify), LevelMusic(services, look)
        self._choices = choices
        self._time = self._act_began = 0.0
        self._light = 1.0
        buttons = widgets.row([(tr("Next"), self._next), *choices], WIDTH / 2, _BUTTON_ROW, 200)
        super().__init__(services.sound, buttons, choices[-1][1])
        services.sound.play("record")

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._music.update()
        self._authors.read_one()
        self._acts[0].update(seconds)
        if self._time - self._act_began > self._acts[0].seconds:
            self._next()
        self._light = approach(self._light, 1 if isinstance(self._acts[0], Gathering) else _DUSK, 6, seconds)

    def draw(self, canvas: Canvas) -> None:
        with canvas.dimmed(round(self._light, 2)):
            self._scenery.draw(canvas, [(self._sight, 0)], self._time)
        self._acts[0].draw(canvas)
        super().draw(canvas)

    def _next(self) -> None:
        del self._acts[0]
        self._act_began = self._time
        if not self._acts[1:]:
            self.buttons.replace(widgets.row(self._choices, WIDTH / 2, _BUTTON_ROW, 200))
