"""The Players dialog: everybody at the left, and whoever is playing at the right."""

import math
from functools import partial
from uuid import uuid4

from frog.core.geometry import HEIGHT, WIDTH
from frog.core.messages import tr
from frog.engine.art import palettes
from frog.engine.render.canvas import Canvas
from frog.engine.ui import plates, style, widgets
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.saves import settings
from frog.saves.players import Player
from frog.screens.dialog import ButtonScene
from frog.screens.last_chance import LastChanceScene
from frog.screens.players.naming import NamingScene
from frog.screens.players.widgets import PlayerRow, Swatch, draw_frog
from frog.screens.services import Services

_LIST_X, _LIST_WIDTH, _LIST_TOP, _ROW, _PER_PAGE = 332, 420, 176, 68, 5
_CARD = Box(858, 326, 600, 364)
_SWATCH = 72
_ACTIONS_Y, _DONE_Y = 548, 626


class PlayersScene(ButtonScene):
    def __init__(self, services: Services) -> None:
        self._services, self._storage = services, services.storage
        self._came_as = self._storage.player.id
        self._time, self._since_change = 0.0, math.inf
        self._page = 0
        self._listed: list[Player] = []
        super().__init__(services.sound, self._lay_out(), self._close)
        self._go_to_current()

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._since_change += seconds
        if self._everybody() != self._listed:  # Another open game has changed them.
            self._refresh()

    def draw(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(WIDTH / 2, HEIGHT / 2, 1150, 680))
        canvas.text(tr("Who is playing?"), WIDTH / 2, 86, 48, style.GOLD, room=1000)
        plates.frame(canvas, "card-well", _CARD, opacity=0.6)
        name, room = self._storage.player.name, _CARD.width - 48
        canvas.fitted_text(name, _CARD.x, 184, style.LARGE, room=room)
        draw_frog(canvas, _CARD.x, 318, self._time, self._since_change)
        if self._pages > 1:
            canvas.text(f"{self._page + 1} / {self._pages}", _LIST_X, _DONE_Y - 2, 22, style.MINT)
        super().draw(canvas)

    def turn_page(self, way: int) -> None:
        self._page = (self._page + way) % self._pages
        self._refresh()

    @property
    def _pages(self) -> int:
        return math.ceil(len(self._listed) / _PER_PAGE)

    def _everybody(self) -> list[Player]:
        """The first player is not in the saves until they have something to save."""
        players, current = self._storage.players, self._storage.player
        return players if current in players else [*players, current]

    def _lay_out(self) -> list[Button]:
        self._listed, current = self._everybody(), self._storage.player
        self._page = min(self._page, self._pages - 1)
        rows = [
            PlayerRow(
                player.name,
                partial(self._switch_to, player.id),
                Box(_LIST_X, _LIST_TOP + _ROW * place, _LIST_WIDTH, _ROW + 6),
                lit=player.id == current.id,
                color=player.color,
            )
            for place, player in enumerate(self._listed[self._page * _PER_PAGE :][:_PER_PAGE])
        ]
        colors = palettes.names()
        swatches = [
            Swatch(
                color,
                partial(self._paint, color),
                Box(_CARD.x + _SWATCH * (place - (len(colors) - 1) / 2), 462, _SWATCH + 6, _SWATCH + 6),
                lit=color == palettes.known(current.color),
                color=color,
            )
            for place, color in enumerate(colors)
        ]
        return [
            *rows,
            *widgets.row([(tr("New player"), self._ask_for_a_name)], _LIST_X, _ACTIONS_Y, _LIST_WIDTH),
            *widgets.page_turners(self.turn_page, self._page, self._pages, _LIST_X, _DONE_Y, 100),
            *swatches,
            *widgets.row(
                [(tr("Rename"), self._ask_to_rename), (tr("Delete"), self._ask_to_delete)],
                _CARD.x,
                _ACTIONS_Y,
                306,
            ),
            *widgets.row([(tr("Done"), self._close)], _CARD.x, _DONE_Y, 306),
        ]

    def _refresh(self) -> None:
        self.buttons.replace(self._lay_out())

    def _go_to_current(self) -> None:
        self._page, place = divmod(self._everybody().index(self._storage.player), _PER_PAGE)
        self._refresh()
        self.buttons.focused = self.buttons.buttons[place]

    def _cheer(self) -> None:
        self._since_change = 0
        self._refresh()

    def _switch_to(self, player_id: str) -> None:
        """Choosing whoever is chosen already is as good as Done."""
        if player_id == self._storage.player.id:
            self._close()
        else:
            self._storage.switch_to(player_id)
            self._cheer()

    def _paint(self, color: str) -> None:
        self._storage.describe_player(self._storage.player.id, color=color)
        self._cheer()

    def _ask_for_a_name(self) -> None:
        worn = [palettes.known(player.color) for player in self._listed]
        color, taken = min(palettes.names(), key=worn.count), [player.name for player in self._listed]
        self._services.stack.push(
            NamingScene(self._services, tr("New player"), "", color, taken, partial(self._add, color))
        )

    def _add(self, color: str, name: str) -> None:
        inherited = settings.for_a_new_player(self._storage)
        self._storage.add_player(name)
        self._storage.put_fields(settings.ENTRY, inherited)
        self._paint(color)
        self._go_to_current()

    def _ask_to_rename(self) -> None:
        player = self._storage.player
        taken = [other.name for other in self._listed if other.id != player.id]
        self._services.stack.push(
            NamingScene(self._services, tr("Rename"), player.name, player.color, taken, self._rename)
        )

    def _rename(self, name: str) -> None:
        self._storage.describe_player(self._storage.player.id, name=name)
        self._cheer()

    def _ask_to_delete(self) -> None:
        question = LastChanceScene(
            self._services,
            tr("Delete {name}?", name=self._storage.player.name),
            tr("This erases the player's progress, records and settings for good."),
            tr("The other players keep theirs.")
            if len(self._listed) > 1
            else tr("As there is nobody else, a new player takes over."),
            keep=tr("Keep player"),
            erase=(tr("Delete player"), self._delete),
        )
        self._services.stack.push(question)

    def _delete(self) -> None:
        gone = self._storage.player.id
        if len(self._everybody()) == 1:
            self._storage.switch_to(uuid4().hex)
        self._storage.remove_player(gone)
        self._go_to_current()

    def _close(self) -> None:
        """The menu is made afresh for another player."""
        if self._storage.player.id == self._came_as:
            self._services.stack.pop()
        else:
            self._services.to_menu()
