"""The editor's screen: the board with its handles, the toolbars and the panel."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from frog.content.levelfile.findings import Finding, plain
from frog.core.geometry import Point, written
from frog.core.messages import derived, joined, tr
from frog.engine.input.bindings import Action
from frog.engine.render.canvas import LEFT, RIGHT, Canvas
from frog.engine.ui import style
from frog.engine.ui.widgets import Button, Choice
from frog.marbles.levelfile.symmetry import Symmetry
from frog.screens.editor import layout, sides, toolbars
from frog.screens.editor.bindings import EDITING, Brush, Edit, Nudge
from frog.screens.editor.board import EditorBoard
from frog.screens.editor.dialogs import Help, Picker
from frog.screens.editor.form_scene import FormScene
from frog.screens.editor.layout import ADVICE_ROW, BOARD, INSET, LEFT_EDGE, PANEL, PROBLEM_ROW, RIGHT_EDGE
from frog.screens.editor.panel.panel import Page, Panel
from frog.screens.editor.panel.rows import Workbench, finding_color
from frog.screens.editor.panel.verdict import VerdictPage
from frog.screens.editor.widgets import Widget, span
from frog.screens.play.request import PlayRequest
from frog.screens.services import Services
from frog.tools.editing.draft import Draft
from frog.tools.editing.toolbox import Tool, Toolbox

_MESSAGE_SECONDS = 6
_SCALE_STEP = 1.05
_STATUS_SIZE = 15
_PAGES = {Tool.BALLS: Page.BALLS, Tool.BOSS: Page.RULES}  # That go with a tool.


@dataclass(frozen=True)
class EditorCallbacks:
    play: Callable[[], None]
    watch: Callable[[PlayRequest], None]
    save: Callable[[], None]
    pack: Callable[[], None]
    exit: Callable[[], None]


class EditorScene(FormScene):
    idle_bindings = EDITING

    def __init__(self, services: Services, draft: Draft, callbacks: EditorCallbacks) -> None:
        self._draft, self._callbacks = draft, callbacks
        self.toolbox = Toolbox(draft)
        bench = Workbench(
            draft, self.toolbox, self.attempt, lambda key: self.faults.get(key, ""), self._pick, self._ask
        )
        self.verdict = VerdictPage(bench, callbacks.watch)
        self.panel = Panel(bench, self.verdict.rows)
        self._board = EditorBoard(draft, self.toolbox)
        self._message, self._message_seconds, self._message_is_about = "", 0.0, draft.text
        self._laid_out: object = None
        self._last_on_board: Point = 0, 0
        super().__init__(services, back=callbacks.exit)

    def say(self, words: str) -> None:
        """It shows for a few seconds, or until the next edit, which could make it untrue."""
        self._message, self._message_seconds = words, _MESSAGE_SECONDS
        self._message_is_about = self._draft.text

    def attempt(self, key: Hashable, change: Callable[[], object]) -> bool:
        """A refusal that belongs to no field goes in the bottom line."""
        made = super().attempt(key, change)
        if not made and not isinstance(key, tuple):
            self.say(self.faults[key])
        return made

    def lay_out(self) -> list[Button]:
        self._laid_out = self._state
        line = span(LEFT_EDGE, RIGHT_EDGE, PROBLEM_ROW, 18)
        tip = tr("Click to read it whole, beside its field.")
        problem = Widget("Problem", self._reveal_problem, line, tip=tip)
        return [
            *toolbars.menu_bar(self._draft, self.perform),
            *toolbars.tool_bar(self._draft, self.toolbox, self.perform),
            *self.panel.lay_out(),
            *toolbars.action_bar(self._draft, self.toolbox, self.perform),
            *([problem] if self._draft.inspection.findings else []),
        ]

    def show(self) -> None:
        self.refresh()

    def hide(self) -> None:
        super().hide()
        self.pointer = -1, -1
        self.toolbox.end_drag()

    def lose_focus(self) -> None:
        super().lose_focus()
        self.toolbox.end_drag()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._message_seconds -= seconds
        self._follow_pointer()
        self.verdict.update()
        self.is_still = self._laid_out == self._state and not -1 < self._message_seconds < 0
        if self._laid_out != self._state:
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        move = self.verdict.move if self.panel.page is Page.TEST else None
        self._board.draw_below(canvas, move)
        layout.draw_desk(canvas)
        self._board.draw_above(canvas, self._pointing, move)
        super().draw(canvas)
        box = self.typing_in
        self.panel.draw_help(canvas, self.panel.field_at(box.box[:2] if box else self.pointer))
        self._draw_problem(canvas)
        self._draw_advice(canvas)

    def point(self, x: float, y: float) -> None:
        if self.toolbox.drag:
            self.pointer = x, y
        else:
            super().point(x, y)

    def scroll(self, down: float) -> None:
        if PANEL.contains(*self.pointer):
            self.panel.scroll(down)
            self.refresh()
            self.point(*self.pointer)

    def action_down(self, action: Hashable) -> None:
        self._follow_pointer()
        if action is Action.BACK and self.toolbox.drag:
            self.toolbox.cancel_drag()
            return
        if action is not Action.OTHER:  # Ctrl or Shift by itself must not end a drag.
            self.toolbox.end_drag()
        super().action_down(action)

    def action_up(self, action: Hashable) -> None:
        if action is Action.CLICK and self.toolbox.drag:
            self._follow_pointer()
            self.attempt(None, self.toolbox.release)
        super().action_up(action)

    def perform(self, action: Hashable) -> None:
        self.attempt(None, self._doing(action))

    def _doing(self, action: Hashable) -> Callable[[], object]:
        toolbox = self.toolbox
        match action:
            case Action.CLICK | Edit.SHIFT_CLICK if self._pointing:
                return partial(toolbox.press, action is Edit.SHIFT_CLICK)
            case Edit.DELETE_AT_POINTER if self._pointing:
                return toolbox.delete_at_pointer
            case Action.BACK if toolbox.tool is not Tool.MOVE:
                return partial(self._pick, Tool.MOVE)
            case Action.BACK:
                return toolbox.choose_none if toolbox.chosen else self._callbacks.exit
            case Tool():
                return partial(self._pick, action)
            case Brush(ball):
                return partial(self._pick_brush, ball)
            case Nudge(dx, dy):
                return partial(toolbox.nudge, dx, dy)
        plain_actions: dict[Hashable, Callable[[], object]] = {
            Edit.CHOOSE_ALL: toolbox.choose_all,
            Edit.CHOOSE_NEXT: partial(toolbox.choose_next, 1),
            Edit.CHOOSE_PREVIOUS: partial(toolbox.choose_next, -1),
            Edit.DELETE_CHOSEN: toolbox.delete,
            Edit.SYMMETRY: self._switch_symmetry,
            Edit.COPY_SIDE: self._offer_copies,
            Edit.MIRROR: partial(toolbox.mirror, 0),
            Edit.FLIP: partial(toolbox.mirror, 1),
            Edit.REVERSE: toolbox.reverse,
            Edit.ENLARGE: partial(toolbox.scale, _SCALE_STEP),
            Edit.SHRINK: partial(toolbox.scale, 1 / _SCALE_STEP),
            Edit.GRID: toolbox.turn_grid,
            Edit.UNDO: self._draft.undo,
            Edit.REDO: self._draft.redo,
            Edit.TRY: self._callbacks.play,
            Edit.TEST: self._test,
            Edit.PACK: self._callbacks.pack,
            Edit.SAVE: self._callbacks.save,
            Edit.EXIT: self._callbacks.exit,
            Edit.HELP: lambda: self.services.stack.push(Help(self.services)),
        }
        return plain_actions.get(action, lambda: None)

    @property
    def _state(self) -> object:
        """The controls stay as they are for as long as this does."""
        return self._draft.text, self._draft.unsaved, self._draft.keeps_symmetry, self.verdict.state

    @property
    def _pointing(self) -> bool:
        """Whether the pointer is on the board, or on its rim."""
        return BOARD._replace(width=BOARD.width + 16, height=BOARD.height + 14).contains(*self.pointer)

    def _follow_pointer(self) -> None:
        """Once a frame, however often the mouse reports: each move of a drag checks the level again."""
        if (at := INSET.to_board(self.pointer)) != self.toolbox.pointer and self.toolbox.drag:
            self.attempt(None, partial(self.toolbox.point, *at))
        self.toolbox.pointer = at
        self._last_on_board = at if self._pointing else self._last_on_board

    def _pick(self, tool: Tool) -> None:
        self.toolbox.pick(tool)
        self.panel.open(_PAGES.get(tool, self.panel.page))

    def _pick_brush(self, ball: str) -> None:
        self._pick(Tool.BALLS)
        self.toolbox.brush = ball

    def _ask(self, title: str, choices: Sequence[Choice], note: str) -> None:
        self.services.stack.push(Picker(self.services, title, choices, note))

    def _switch_symmetry(self) -> None:
        if self._draft.symmetry:
            self._draft.keeps_symmetry = not self._draft.keeps_symmetry
        elif self._draft.has_two_sides:
            self._offer_copies()

    def _offer_copies(self) -> None:
        def copy(player: int, symmetry: Symmetry) -> None:
            self.attempt(None, partial(self._draft.copy_side, player, symmetry))

        choices: list[Choice] = [
            (words, partial(copy, *way)) for words, way in sides.copies(self._draft).items()
        ]
        self._ask(tr("Copy a side"), choices, tr("It takes the place of the other, and Symmetry goes on."))

    def _test(self) -> None:
        self._pick(Tool.MOVE)
        self.panel.open(Page.TEST)
        self.verdict.start()

    def _nearest_problem(self) -> Finding | None:
        at = self._last_on_board
        return min(
            self._draft.inspection.findings, key=lambda each: math.dist(each.spot or at, at), default=None
        )

    def _reveal_problem(self) -> None:
        if finding := self._nearest_problem():
            self.panel.reveal(finding)

    def _draw_problem(self, canvas: Canvas) -> None:
        """One at a time: that nearest the pointer."""
        findings, words, color = self._draft.inspection.findings, tr("No problems."), style.LEAF
        if finding := self._nearest_problem():
            kind = tr("Error") if finding.severity == "error" else tr("Warning")
            if len(findings) > 1:
                place = tr("({number} of {total})", number=findings.index(finding) + 1, total=len(findings))
                kind = joined(" ", (kind, place))
            words = tr("{name}: {text}", name=kind, text=plain(finding.message))
            color = finding_color(finding)
        canvas.text(words, LEFT_EDGE, PROBLEM_ROW, _STATUS_SIZE, color, align=LEFT, room=BOARD.width)

    def _draw_advice(self, canvas: Canvas) -> None:
        words, color = toolbars.ADVICE[self.toolbox.tool], style.CREAM
        if self._message_seconds > 0 and self._message_is_about == self._draft.text:
            words, color = derived(plain, self._message), style.GOLD
        elif isinstance(hovered := self.hovered, Widget) and hovered.tip and not self.toolbox.drag:
            words, color = hovered.tip, style.MINT
        room = BOARD.width - 96 * self._pointing
        canvas.text(words, LEFT_EDGE, ADVICE_ROW, _STATUS_SIZE, color, align=LEFT, room=room)
        if self._pointing:
            at = written(self.toolbox.snapped(self.toolbox.pointer))
            canvas.number(at, RIGHT_EDGE, ADVICE_ROW, _STATUS_SIZE, style.MINT, align=RIGHT)
