"""The player's own badge on the menu."""

from frog.core.messages import tr
from frog.screens.menu.badges import Badge
from frog.screens.services import Services


def player_badge(services: Services) -> Badge:
    def open_players() -> None:
        from frog.screens.players.roster import PlayersScene

        if services.storage.loaded:
            services.stack.push(PlayersScene(services))
        else:
            services.notify(tr("Your saves could not be opened, so the players can't be changed."))

    return Badge(tr("Players"), "frog-portrait", open_players, lambda: services.storage.player.name)
