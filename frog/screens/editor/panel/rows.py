"""What the panel is made of: rows, which scroll, and the things that they act on."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from frog.content.levelfile.findings import Finding, Where, plain
from frog.core.geometry import Rgb
from frog.core.messages import shown
from frog.engine.text import fonts
from frog.engine.ui import style
from frog.engine.ui.widgets import Choice
from frog.screens.editor import widgets
from frog.screens.editor.layout import PANEL
from frog.screens.editor.widgets import (
    FINE,
    Widget,
    span,
)
from frog.tools.editing.draft import Draft
from frog.tools.editing.form import Field
from frog.tools.editing.toolbox import Tool, Toolbox

LEFT_END, RIGHT_END = PANEL.x - PANEL.width / 2 + 14, PANEL.x + PANEL.width / 2 - 20
ROW = 29
_MOST_PROBLEMS = 2  # That are shown with one field.


@dataclass(frozen=True)
class Row:
    height: float
    build: Callable[[float], list[Widget]]  # From the y of its middle.
    field: Field | None = None


@dataclass(frozen=True)
class Workbench:
    """What the panel's controls act on."""

    draft: Draft
    toolbox: Toolbox
    attempt: Callable[[Hashable, Callable[[], object]], object]
    fault: Callable[[Hashable], str]
    pick_tool: Callable[[Tool], None]
    ask: Callable[[str, Sequence[Choice], str], None]  # A title, the choices, and a note.

    def doing(self, where: Where, change: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """A control's action. If it is refused, the reason shows under the field at `where`."""

        def act() -> None:
            self.attempt(where, partial(change, *arguments))

        return act


def heading(
    text: str, field: Field | None = None, beside: Callable[[float], list[Widget]] = lambda _y: []
) -> Row:
    def build(y: float) -> list[Widget]:
        rule = span(LEFT_END, RIGHT_END, y - 16, 1)
        line = widgets.drawing(rule, lambda canvas: widgets.fill(canvas, rule, style.GOLD, 0.3))
        return [
            line,
            widgets.label(text, span(LEFT_END, LEFT_END + 150, y + 3), style.GOLD, 18),
            *beside(y + 3),
        ]

    return Row(ROW + 8, build, field)


def words(text: str, color: Rgb, field: Field | None = None, size: float = FINE) -> Iterator[Row]:
    def build(line: str, y: float) -> list[Widget]:
        return [widgets.label(line, span(LEFT_END, RIGHT_END + 2, y - 1), color, size)]

    for line in fonts.wrapped(plain(shown(text)), size, RIGHT_END - LEFT_END, 6):
        yield Row(size + 3, partial(build, line), field)


def finding_color(finding: Finding) -> Rgb:
    return style.ROSE if finding.severity == "error" else style.GOLD


def findings_of(draft: Draft, where: Where, but_for: Sequence[Field] = ()) -> list[Finding]:
    """Those at or under a place in the file, but for those that are shown with these fields."""
    others = [finding for field in but_for for finding in findings_of(draft, field.where)]
    return [
        each for each in draft.inspection.findings if each.where[: len(where)] == where and each not in others
    ]


def problems(
    bench: Workbench, where: Where, field: Field | None, but_for: Sequence[Field] = ()
) -> Iterator[Row]:
    if fault := bench.fault(where):
        yield from words(fault, style.ROSE, field)
    for finding in findings_of(bench.draft, where, but_for)[:_MOST_PROBLEMS]:
        yield from words(finding.message, finding_color(finding), field)
