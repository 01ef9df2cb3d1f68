"""The editor's screen: the board with its handles, a toolbar, and help."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from frog.content.levelfile.problems import LevelError
from frog.core.geometry import HEIGHT, HUD_HEIGHT, WIDTH, Point, written
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button, Choice
from frog.screens import problems
from frog.screens.dialog import ButtonScene
from frog.screens.editor.bindings import EDITING, Edit, Nudge
from frog.screens.editor.board import EditorBoard
from frog.screens.editor.tools import ADVICE, RefusedError, Tool, Toolbox
from frog.screens.services import Services
from frog.tools.editing import handles
from frog.tools.editing.draft import Draft

_HELP = (
    ("Drag", "Move a point, a tunnel's end, a coin or the frog"),
    ("Click a track", "Add a point there"),
    ("Right-click, Delete", "Delete a point, a tunnel or a coin"),
    ("1 to 5", "Pick a tool; the bottom line says how it works"),
    ("Tab, arrows", "Choose and nudge; Shift goes further"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Ctrl+S", "Save. Your comments and layout are kept"),
    ("F5", "Play the level, and come back"),
    ("F1", "Show this help"),
)
_MESSAGE_SECONDS = 5


@dataclass(frozen=True)
class EditorCallbacks:
    play: Callable[[], None]
    save: Callable[[], None]
    exit: Callable[[], None]


class EditorScene(ButtonScene):
    holds_work = True
    bindings = EDITING

    def __init__(self, services: Services, draft: Draft, callbacks: EditorCallbacks) -> None:
        self._draft, self._callbacks = draft, callbacks
        self._toolbox = Toolbox(draft)
        self._board = EditorBoard()
        self._helping = False
        self._pointer: Point = (0, 0)
        self._message, self._message_seconds, self._message_is_about = "", 0.0, draft.text
        choices: list[Choice] = [(tool, partial(self._pick, tool)) for tool in Tool]
        choices += [
            ("Undo", draft.undo),
            ("Redo", draft.redo),
            ("Play", callbacks.play),
            ("Save", callbacks.save),
        ]
        choices += [("Help", self._toggle_help), ("Exit", callbacks.exit)]
        places = [64 + 112 * index + 16 * ((index > 4) + (index > 6)) for index in range(len(choices))]
        buttons = [
            Button(*choice, Box(x, 30, 118, 56), 19) for choice, x in zip(choices, places, strict=True)
        ]
        super().__init__(services.sound, buttons, back=callbacks.exit)
        self.buttons.shows_focus = False

    def say(self, words: str) -> None:
        """It shows for a few seconds, or until the next edit, which could make it untrue."""
        self._message, self._message_seconds, self._message_is_about = (
            words,
            _MESSAGE_SECONDS,
            self._draft.text,
        )

    def hide(self) -> None:
        self._toolbox.release()

    def lose_focus(self) -> None:
        """The button's release may go to another window."""
        self._toolbox.release()

    def update(self, seconds: float) -> None:
        self._message_seconds -= seconds
        self._follow_pointer()
        for button in self.buttons.buttons:
            button.lit = button.label == self._toolbox.tool

    def draw(self, canvas: Canvas) -> None:
        draft, toolbox = self._draft, self._toolbox
        self._board.draw_board(canvas, draft)
        super().draw(canvas)
        chosen, hovered = toolbox.chosen, handles.handle_at(draft, toolbox.pointer)
        for handle in handles.handles(draft):
            number = str(handle.where[-1]) if handle.kind == "point" else ""
            lit = handle == chosen or (handle == hovered and not toolbox.dragging)
            self._board.draw_handle(canvas, handle.kind, handles.shown_at(handle), number, lit)
        problems.draw_spots(canvas, [finding.spot for finding in draft.inspection.findings if finding.spot])
        problems.draw_nearest(canvas, draft.inspection.findings, toolbox.pointer)
        self._draw_status(canvas, chosen.at if chosen and toolbox.dragging else toolbox.pointer)
        if self._helping:
            self._draw_help(canvas)

    def point(self, x: float, y: float) -> None:
        self._pointer = x, y
        if not self._toolbox.dragging:
            super().point(x, y)

    def action_down(self, action: Hashable) -> None:
        self._follow_pointer()
        if action is Action.BACK and self._toolbox.dragging:
            self._toolbox.cancel_drag()
            return
        if action is not Action.OTHER:  # Which Ctrl or Shift is, on its way to a shortcut.
            self._toolbox.end_drag()
        with self._explaining():
            if self._helping or action is Edit.HELP:
                self._toggle_help()
            else:
                self._perform(action)

    def action_up(self, action: Hashable) -> None:
        if action is Action.CLICK:
            self._follow_pointer()
            self._toolbox.release()
            super().action_up(action)

    def _perform(self, action: Hashable) -> None:
        toolbox, held = self._toolbox, handles.handle_at(self._draft, self._pointer)
        match action:
            case Action.CLICK if self._pointer[1] > HUD_HEIGHT or (held and held.kind != "frog"):
                toolbox.press()
            case Action.CLICK:
                super().action_down(action)
            case Action.BACK if toolbox.tool is Tool.MOVE:
                self._callbacks.exit()
            case Action.BACK:
                toolbox.pick(Tool.MOVE)
            case Tool():
                toolbox.pick(action)
            case Nudge(dx, dy):
                toolbox.nudge(dx, dy)
            case Edit.CHOOSE_NEXT | Edit.CHOOSE_PREVIOUS:
                toolbox.choose_next(1 if action is Edit.CHOOSE_NEXT else -1)
            case Edit.DELETE_CHOSEN:
                toolbox.delete(toolbox.chosen)
            case Edit.DELETE_AT_POINTER:
                toolbox.delete(held)
            case Edit.SAVE:
                self._callbacks.save()
            case Edit.UNDO:
                self._draft.undo()
            case Edit.REDO:
                self._draft.redo()

    def _follow_pointer(self) -> None:
        """Once a frame, however often the mouse reports: each move of a drag checks the level again."""
        with self._explaining():
            self._toolbox.point(*self._pointer)

    def _pick(self, tool: Tool) -> None:
        with self._explaining():
            self._toolbox.pick(tool)

    def _toggle_help(self) -> None:
        self._helping = not self._helping

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except RefusedError as error:
            self.say(str(error))
        except LevelError as error:
            self.say(error.problems[0].message)

    def _draw_status(self, canvas: Canvas, at: Point) -> None:
        y = HEIGHT - 14
        if self._message_seconds > 0 and self._message_is_about == self._draft.text:
            problems.draw_line(canvas, self._message, y, style.GOLD, room=820)
        else:
            problems.draw_line(canvas, f"{ADVICE[self._toolbox.tool]} F1: help.", y, style.CREAM)
        name = fonts.shortened(self._draft.path.name, 18, 170) + (
            " (not saved)" if self._draft.unsaved else ""
        )
        width = fonts.width(name, 18) + 144
        problems.draw_strip(canvas, WIDTH - 4 - width, width, y)
        canvas.text(name, WIDTH - 134, y, 18, style.MINT, align=RIGHT)
        canvas.number(written(at), WIDTH - 18, y, 18, align=RIGHT)

    def _draw_help(self, canvas: Canvas) -> None:
        plates.frame(canvas, "panel", Box(WIDTH / 2, 375, 820, 480))
        canvas.text("Editing a level", WIDTH / 2, 196, style.LARGE, style.GOLD)
        for row, (keys, meaning) in enumerate(_HELP):
            canvas.text(keys, 490, 254 + 37 * row, style.SMALL, style.GOLD, align=RIGHT)
            canvas.text(meaning, 516, 254 + 37 * row, style.SMALL, align=LEFT)
