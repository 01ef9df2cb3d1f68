"""Playing a pack's levels in order, as one run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from frog.content.levelfile.problems import LevelError
from frog.content.packs.ids import level_key
from frog.content.packs.pack import Pack
from frog.content.packs.reading import open_pack
from frog.core.game import Game
from frog.core.level import Level
from frog.core.messages import tr
from frog.core.skill import Skill
from frog.engine.ui.widgets import Choice
from frog.saves.progress import CAMPAIGN_RUN, Run
from frog.screens.campaign.ending import EndingScene
from frog.screens.campaign.progress import PackProgress
from frog.screens.campaign.storyteller import Storyteller
from frog.screens.campaign.terms import AS_USUAL, Terms
from frog.screens.play.kept import KeptGame, KeptGames, OpenedGame, Origin
from frog.screens.play.request import PlayRequest, request_for, request_to_continue
from frog.screens.play.session import Session
from frog.screens.services import Services
from frog.system import paths

ENDLESS, CHALLENGE = "endless", "challenge"  # The variants that a level which has been won can be played in.


class CampaignFlow:
    def __init__(
        self,
        services: Services,
        pack: Pack,
        show_map: Callable[["CampaignFlow"], None],
        way_back: Choice,
        terms: Terms,
    ) -> None:
        self.services, self.pack, self.way_back = services, pack, way_back
        self.progress = PackProgress(pack, services.storage)
        self.played: Path | None = None  # The map opens again at this level.
        self.matches: set[Path] = set()  # Levels for two, which have no stars. Each is added once it is read.
        self._show_map, self._terms = show_map, terms
        self.story = Storyteller(services, self.progress, terms)
        # Kept from board to board until the map, though another game may have saved a further run meanwhile.
        self._run_in_play: Run | None = None
        self._kept_games = KeptGames(services.storage, services.notify)
        # One that comes with the game is found by its id, since the game may be installed elsewhere by then.
        is_shipped = pack.root == (paths.LEVELS / pack.id).resolve()
        where = {"shipped": pack.id} if is_shipped else {"root": str(pack.root.absolute())}
        self.origin = Origin(self.progress.entry, "pack", where)

    @property
    def run(self) -> Run:
        return self._run_in_play or self.progress.run

    @property
    def current(self) -> Path:
        return self.progress.current(self.run)

    @property
    def skill(self) -> Skill:
        return self._terms.skill or Skill(self.run.skill or Skill.NORMAL)

    @property
    def has_chosen_skill(self) -> bool:
        """A run that began before there were skills is on Normal."""
        return bool(self._terms.skill or self._terms.bot or self.run.skill or self.run.level)

    @property
    def lives(self) -> int | None:
        """None on Easy, which never runs out."""
        return None if self.skill is Skill.EASY else self.run.lives

    @property
    def has_iron_frog(self) -> bool:
        """Only the game's own campaign offers it, and only for a player's own games."""
        return self._terms.counts and self.progress.entry == CAMPAIGN_RUN

    def choose_skill(self, skill: Skill) -> None:
        self._terms = self._terms._replace(skill=None if self._terms.counts else skill)
        self.save(replace(self.run, skill=skill.value))
        self._run_in_play = None

    def record(self, path: Path, level: Level, variant: str = "") -> int:
        """At the skill that is chosen."""
        kind = level.played_as(self.skill, variant).record_kind
        return self.services.storage.record(kind, level_key(path, level).id)

    def is_open(self, path: Path) -> bool:
        return not self._terms.counts or self.progress.is_open(path, self.run)

    def play(self, path: Path) -> None:
        if not (request := self._request(path, self.way_back)):
            return
        self.played = path
        if request.level.players > 1:
            self.services.play(replace(request, way_back=(tr("Map"), self.to_map)))
        else:
            self._run_in_play = self.run
            session = CampaignSession(self, request, replace(self.run, level=self.pack.level_id(path)))
            self.story.tell(path, False, session.start)

    def kept(self) -> KeptGame | None:
        """The game of this pack that was left in mid-level."""
        return self._kept_games.at(self.origin.slot) if self._terms.counts else None

    def path_of(self, kept: KeptGame) -> Path | None:
        """None if the pack no longer has its level."""
        return next((path for path in self.pack.levels if self.pack.level_id(path) == kept.run.level), None)

    def continue_kept(self) -> None:
        if (kept := self.kept()) and (opened := self._kept_games.open(kept)):
            self.resume(opened)

    def resume(self, opened: OpenedGame) -> None:
        """A skill that has been chosen since is for the boards after this one."""
        self.played, self._run_in_play = self.path_of(opened.kept), self.run
        request = request_to_continue(opened)
        request = replace(request, path=self.played or request.path, way_back=self.way_back)
        run = replace(opened.kept.run, skill=self.run.skill or opened.kept.run.skill)
        CampaignSession(self, request, run).resume(opened)

    def play_variant(self, path: Path, variant: str, come_back: Callable[[], None]) -> None:
        if request := self._request(path, (tr("Map"), come_back), variant):
            Session(self.services, request).start()

    def to_map(self) -> None:
        self._run_in_play = None
        self._show_map(self)

    def end(self) -> None:
        """Show how the run went. The next one starts from the first board, with every board still open."""
        run, stars, self.played = self.run, self.progress.stars(), None
        self.save(Run())
        self.story.forget()
        choices = [(tr("Map"), self.to_map), self.way_back]
        self.services.stack.go(
            lambda: EndingScene(self.services, self.pack, run, stars, choices, self.matches)
        )

    def save(self, run: Run) -> None:
        if self._terms.counts:
            self.progress.save(self.run, run)
        self._run_in_play = Run.restored(run.saved())

    def _request(self, path: Path, way_back: Choice, variant: str = "") -> PlayRequest | None:
        if not (request := request_for(path, self.services.notify, way_back)):
            return None
        # The file may have changed since the map offered the variant.
        level = request.level.played_as(self.skill, variant if variant in request.level.variants else "")
        return replace(request, level=level, seed=self._terms.seed, bot=self._terms.bot)


def flow_of(
    services: Services, origin: Origin, show_map: Callable[[CampaignFlow], None]
) -> CampaignFlow | None:
    """For the pack that a kept game was played in. None if that has gone, or another is in its place."""
    shipped, root = origin.notes.get("shipped"), origin.notes.get("root")
    try:
        place = (paths.LEVELS / str(shipped)).resolve() if shipped else Path(str(root))
        pack = open_pack(place) if place.is_absolute() else None
    except (LevelError, OSError, ValueError):
        return None
    flow = pack and CampaignFlow(services, pack, show_map, (tr("Menu"), services.to_menu), AS_USUAL)
    return flow if flow and flow.origin.slot == origin.slot else None


class CampaignSession(Session):
    def __init__(self, flow: CampaignFlow, request: PlayRequest, run: Run) -> None:
        """A continued game's level may have left the pack. It then leads on to wherever the run is."""
        self._flow, self._is_listed = flow, request.path in flow.pack.places
        self._next_level = flow.progress.after(request.path) if self._is_listed else flow.current
        super().__init__(flow.services, request, run, flow.pack.level_id(self._next_level or request.path))
        self.origin = flow.origin

    def ways_out(self) -> list[Choice]:
        return [(tr("Map"), self._flow.to_map), self.way_back]

    def praise(self) -> str:
        worlds = self._flow.pack.worlds
        for number, world in enumerate(worlds, 1):
            if world.levels[-1] == self.request.path and len(worlds) > 1:
                return tr("World {number} cleared!", number=number)
        return super().praise()

    def after_a_win(self) -> list[Choice]:
        to_map = tr("Map"), partial(self._flow.story.tell, self.request.path, True, self._flow.to_map)
        again = tr("Play again"), partial(self._flow.play, self.request.path)
        return [self._onward(), *([again] if self._is_listed else []), to_map]

    def after_a_loss(self, game: Game, retry: Choice) -> list[Choice]:
        return [self._onward(), retry, self.ways_out()[0]] if game.is_passed else [retry, *self.ways_out()]

    def save(self) -> None:
        self._flow.save(self.run)

    def _onward(self) -> Choice:
        flow, following = self._flow, self._next_level
        tell = partial(flow.story.tell, self.request.path, True)
        if following and flow.story.has_scene(self.request.path, True):
            return tr("Onward"), partial(tell, flow.to_map)  # Where the frog hops on into the next world.
        if following:
            return tr("Next level"), partial(flow.play, following)
        return tr("The end"), partial(tell, flow.end)
