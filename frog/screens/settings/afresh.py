"""Erasing the current player's progress, from Settings."""

from frog.core.messages import tr
from frog.saves import settings
from frog.screens.last_chance import LastChanceScene
from frog.screens.services import Services


def ask_to_start_afresh(services: Services) -> None:
    storage = services.storage

    def erase() -> None:
        storage.erase(keep=[settings.ENTRY])
        services.to_menu()
        services.notify(tr("Your progress is erased."))

    if not storage.loaded:
        services.notify(tr("Your saves could not be opened, so they can't be erased."))
        return
    loss = tr(
        "This erases the records, stars, awards and campaign of {name} for good.", name=storage.player.name
    )
    comfort = tr("Other players, your settings and your own levels stay.")
    services.stack.push(
        LastChanceScene(
            services, tr("Start afresh?"), loss, comfort, tr("Keep progress"), (tr("Erase it all"), erase)
        )
    )
