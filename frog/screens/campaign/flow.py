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
        self.services, self.to_map = services, to_map

    @property
    def run(self) -> Run:
        return Run.restored(self.services.storage.get(_ENTRY))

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

    def play(self, path: Path, run: Run | None = None) -> None:
        """With the saved run, unless one is under way."""
        if request := request_for(path, self.services.notify):
            CampaignSession(self, request, run or self.run).start()

    def play_endless(self, path: Path, come_back: Callable[[], None]) -> None:
        if request := request_for(path, self.services.notify, ("Map", come_back)):
            Session(self.services, replace(request, level=replace(request.level, variant=ENDLESS))).start()

    def end(self, run: Run) -> None:
        """Show how the run went. The next one starts from the first board, with every board still open."""
        stars = self.all_stars()
        self.save(run, Run())
        choices = [("Map", self.to_map), ("Menu", self.services.to_menu)]
        self.services.stack.go(lambda: EndingScene(self.services, self.campaign, run, stars, choices))

    def save(self, before: Run, after: Run) -> None:
        levels = [catalog.level_id(path) for path in self.campaign.levels]
        self.services.storage.put_run(_ENTRY, before, after, levels)


class CampaignSession(Session):
    """It goes on with its own run from board to board, though another game may have saved a further one."""

    def __init__(self, flow: CampaignFlow, request: PlayRequest, saved: Run) -> None:
        self._saved, run = saved, replace(saved, level=catalog.level_id(request.path))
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
        flow, following, run = self._flow, self._next_level, self._saved
        onward: Choice = (
            ("Next level", partial(flow.play, following, run))
            if following
            else ("The end", partial(flow.end, run))
        )
        return [onward, ("Replay", partial(flow.play, self.request.path, run)), ("Map", flow.to_map)]

    def save(self) -> None:
        self._flow.save(self._saved, self.run)
        self._saved = Run.restored(self.run.saved())
