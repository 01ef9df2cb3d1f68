"""Going back to a kept game, in whatever it was being played as a part of."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from frog.content.packs import catalog
from frog.content.packs.reading import pack_listing
from frog.core.messages import tr
from frog.modes import CAMPAIGN
from frog.modes.loading import is_playable
from frog.screens.campaign.terms import AS_USUAL
from frog.screens.play.kept import KeptGame, KeptGames, OpenedGame
from frog.screens.play.request import PlayRequest, request_for, request_to_continue
from frog.screens.play.session import Session
from frog.screens.services import Services


def resume(services: Services, kept: KeptGame) -> None:
    if opened := KeptGames(services.storage, services.notify).open(kept):
        _WAYS.get(kept.origin.way, _by_itself)(services, opened)


def _by_itself(services: Services, opened: OpenedGame) -> None:
    """Also for a game whose pack has gone."""
    Session(services, _with_next(services, request_to_continue(opened)), opened.kept.run).resume(opened)


def _in_its_pack(services: Services, opened: OpenedGame) -> None:
    from frog.screens.campaign.flow import flow_of  # Late, like the map.
    from frog.screens.campaign.worldmap import show_map

    if flow := flow_of(services, opened.kept.origin, show_map):
        flow.resume(opened)
    else:
        _by_itself(services, opened)


def _on_its_day(services: Services, opened: OpenedGame) -> None:
    from frog.screens.daily.flow import DailyFlow

    if not DailyFlow(services).resume(opened):
        _by_itself(services, opened)


def _as_iron_frog(services: Services, opened: OpenedGame) -> None:
    from frog.screens.campaign.flow import CampaignFlow
    from frog.screens.campaign.worldmap import show_map
    from frog.screens.iron.flow import IronFlow

    pack, way_back = catalog.shipped_pack(CAMPAIGN), (tr("Menu"), services.to_menu)
    IronFlow(CampaignFlow(services, pack, show_map, way_back, AS_USUAL)).resume(opened)


def _with_next(services: Services, request: PlayRequest) -> PlayRequest:
    """A level of a list leads on to the next. One of a campaign does so only in its run."""
    pack = pack_listing(request.path)
    if not pack or pack.in_order or request.level.variant:
        return request
    later = pack.levels[pack.places[request.path.resolve()] + 1 :]
    following = next(filter(is_playable, later), None)
    return replace(request, play_next=partial(_play, services, following)) if following else request


def _play(services: Services, path: Path) -> None:
    if request := request_for(path, services.notify):
        services.play(_with_next(services, request))


# By `Origin.way`. These names are in players' saves.
_WAYS: dict[str, Callable[[Services, OpenedGame], None]] = {
    "level": _by_itself,
    "pack": _in_its_pack,
    "daily": _on_its_day,
    "iron": _as_iron_frog,
}
