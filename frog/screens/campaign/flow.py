"""The campaign: which of its levels are open, and playing them in order."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from frog.content.packs import catalog
from frog.core.game import STEP
from frog.core.level import AdventureLevel
from frog.engine.ui.widgets import Choice
from frog.modes.adventure.objectives.endless import endless
from frog.saves.progress import Run
from frog.screens.campaign.ending import EndingScene
from frog.screens.play.lives import AdventureSession
from frog.screens.play.request import PlayRequest, request_for
from frog.screens.services import Services

LEVELS_A_WORLD = 6
_ENTRY = "campaign"


class CampaignFlow:
    def __init__(self, services: Services, to_map: Callable[[], None]) -> None:
        self.levels = catalog.shipped("adventure")
        self.services = services
        self.to_map = to_map

    @property
    def campaign(self) -> Run:
        return Run.restored(self.services.storage.get(_ENTRY))

    @property
    def current(self) -> Path:
        """Where Continue goes."""
        saved = self.campaign.level
        return next((path for path in self.levels if catalog.level_id(path) == saved), self.levels[0])

    def stars(self, path: Path) -> int:
        return self.services.storage.stars(catalog.level_id(path))

    def is_open(self, path: Path) -> bool:
        index = self.levels.index(path)
        return index == 0 or path == self.current or any(map(self.stars, self.levels[index - 1 : index + 1]))

    def after(self, path: Path) -> Path | None:
        return next(iter(self.levels[self.levels.index(path) + 1 :]), None)

    def play(self, path: Path) -> None:
        if request := request_for(path, self.services.notify):
            campaign = self.campaign
            campaign.level = catalog.level_id(path)
            CampaignSession(self, request, campaign).start()

    def play_endless(self, path: Path, come_back: Callable[[], None]) -> None:
        request = request_for(path, self.services.notify, ("Map", come_back))
        if request and isinstance(request.level, AdventureLevel):
            AdventureSession(self.services, replace(request, level=endless(request.level))).start()

    def end(self) -> None:
        """Show how the run went. The next one starts from the first board, with every board still open."""
        run, stars = self.campaign, (sum(map(self.stars, self.levels)), 3 * len(self.levels))
        self.save(Run())
        choices = [("Map", self.to_map), ("Menu", self.services.to_menu)]
        self.services.stack.go(lambda: EndingScene(self.services, run, stars, choices))

    def save(self, campaign: Run) -> None:
        self.services.storage.put(_ENTRY, campaign.saved())


class CampaignSession(AdventureSession):
    def __init__(self, journey: CampaignFlow, request: PlayRequest, campaign: Run) -> None:
        super().__init__(journey.services, request, campaign)
        self._journey = journey
        self._following = journey.after(request.path)

    def win(self) -> None:
        super().win()
        self.campaign.win(
            self.game.score, self.game.steps * STEP, catalog.level_id(self._following or self.request.path)
        )
        self.hud_state.lives = self.campaign.lives
        self.save()

    def ways_out(self) -> list[Choice]:
        return [("Map", self._journey.to_map), self.way_back]

    def praise(self) -> str:
        world, rest = divmod(self._journey.levels.index(self.request.path) + 1, LEVELS_A_WORLD)
        return super().praise() if rest else f"World {world} cleared!"

    def after_a_win(self) -> list[Choice]:
        journey, following = self._journey, self._following
        choices: list[Choice] = [("Replay", lambda: journey.play(self.request.path)), ("Map", journey.to_map)]
        return [
            ("Next level", lambda: journey.play(following)) if following else ("The end", journey.end),
            *choices,
        ]

    def save(self) -> None:
        self._journey.save(self.campaign)
