"""The campaign: which of its levels are open, and playing them in order."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from frog.content.packs import catalog
from frog.content.packs.campaign import shipped_campaign
from frog.engine.ui.widgets import Choice
from frog.saves.progress import Run
from frog.screens.campaign.ending import EndingScene
from frog.screens.play.request import PlayRequest, request_for
from frog.screens.play.session import Session
from frog.screens.services import Services

ENDLESS = "endless"  # The variant that a level which has been won can be played in.
_ENTRY = "campaign"


class CampaignFlow:
    def __init__(self, services: Services, to_map: Callable[[], None]) -> None:
        self.campaign = shipped_campaign()
        self.services, self._open_map = services, to_map
        # Kept from board to board until the map, though another game may have saved a further run meanwhile.
        self._run_in_play: Run | None = None

    @property
    def run(self) -> Run:
        return self._run_in_play or Run.restored(self.services.storage.get(_ENTRY))

    @property
    def current(self) -> Path:
        """Where Continue goes."""
        saved, levels = self.run.level, self.campaign.levels
        return next((path for path in levels if catalog.level_id(path) == saved), levels[0])

    def stars(self, path: Path) -> int:
        return self.services.storage.stars(catalog.level_id(path))

    def all_stars(self) -> tuple[int, int]:
        """Those earned, and those that there are."""
        return sum(map(self.stars, self.campaign.levels)), 3 * len(self.campaign.levels)

    def is_open(self, path: Path) -> bool:
        levels = self.campaign.levels
        index = levels.index(path)
        return index == 0 or path == self.current or any(map(self.stars, levels[index - 1 : index + 1]))

    def play(self, path: Path) -> None:
        if request := request_for(path, self.services.notify):
            self._run_in_play = self.run
            CampaignSession(self, request, replace(self.run, level=catalog.level_id(path))).start()

    def play_endless(self, path: Path, come_back: Callable[[], None]) -> None:
        if request := request_for(path, self.services.notify, ("Map", come_back)):
            Session(self.services, replace(request, level=replace(request.level, variant=ENDLESS))).start()

    def to_map(self) -> None:
        self._run_in_play = None
        self._open_map()

    def end(self) -> None:
        """Show how the run went. The next one starts from the first board, with every board still open."""
        run, stars = self.run, self.all_stars()
        self.save(Run())
        choices = [("Map", self.to_map), ("Menu", self.services.to_menu)]
        self.services.stack.go(lambda: EndingScene(self.services, self.campaign, run, stars, choices))

    def save(self, run: Run) -> None:
        levels = [catalog.level_id(path) for path in self.campaign.levels]
        self.services.storage.put_run(_ENTRY, self.run, run, levels)
        self._run_in_play = Run.restored(run.saved())


class CampaignSession(Session):
    def __init__(self, flow: CampaignFlow, request: PlayRequest, run: Run) -> None:
        self._flow, self._next_level = flow, flow.campaign.after(request.path)
        super().__init__(flow.services, request, run, catalog.level_id(self._next_level or request.path))

    def ways_out(self) -> list[Choice]:
        return [("Map", self._flow.to_map), self.way_back]

    def praise(self) -> str:
        for number, world in enumerate(self._flow.campaign.worlds, 1):
            if world.levels[-1] == self.request.path:
                return f"World {number} cleared!"
        return super().praise()

    def after_a_win(self) -> list[Choice]:
        flow, following = self._flow, self._next_level
        onward: Choice = ("Next level", partial(flow.play, following)) if following else ("The end", flow.end)
        return [onward, ("Replay", partial(flow.play, self.request.path)), ("Map", flow.to_map)]

    def save(self) -> None:
        self._flow.save(self.run)
