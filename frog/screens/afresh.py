"""Erasing the current player's progress, from Settings."""

from frog.saves import settings
from frog.screens.last_chance import LastChanceScene
from frog.screens.services import Services


def ask_to_start_afresh(services: Services) -> None:
    storage = services.storage

    def erase() -> None:
        storage.erase(keep=[settings.ENTRY])
        services.to_menu()
        services.notify("Your progress is erased.")

    if not storage.loaded:
        services.notify("Your saves could not be opened, so they can't be erased.")
        return
    loss = f"This erases the records, stars, awards and campaign of {storage.player.name} for good."
    comfort = "Other players, your settings and your own levels stay."
    services.stack.push(
        LastChanceScene(services, "Start afresh?", loss, comfort, "Keep progress", ("Erase it all", erase))
    )
