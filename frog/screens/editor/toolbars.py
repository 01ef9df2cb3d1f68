"""The rows of keys above and below the board."""

import math
from collections.abc import Callable, Hashable
from functools import partial

from frog.content.levelfile.findings import plain
from frog.core.geometry import WIDTH
from frog.core.messages import capitalized, tr, tr_in, tr_n
from frog.engine.render.canvas import RIGHT
from frog.engine.text import fonts
from frog.engine.ui import style
from frog.marbles.rules.balls import COLOR_NAMES, COLORS
from frog.modes import mode_of
from frog.screens.editor import sides, widgets
from frog.screens.editor.bindings import Brush, Edit, tool_key
from frog.screens.editor.layout import ACTION_ROW, LEFT_EDGE, MENU_ROW, RIGHT_EDGE, TOOL_ROW
from frog.screens.editor.widgets import FINE, Key, TextBox, Widget, span
from frog.tools.editing import form, painting
from frog.tools.editing.draft import Draft
from frog.tools.editing.form import Field, Kind
from frog.tools.editing.toolbox import Tool, Toolbox

Perform = Callable[[Hashable], None]

TOOL_NAMES = {
    Tool.MOVE: tr("Move"),
    Tool.DRAW: tr("Draw"),
    Tool.EXTEND: tr("Extend"),
    Tool.TRACK: tr("Track"),
    Tool.TUNNEL: tr("Tunnel"),
    Tool.BRIDGE: tr("Bridge"),
    Tool.BALLS: tr("Balls"),
    Tool.COIN: tr("Coin"),
    Tool.PAD: tr("Pad"),
    Tool.RAIL: tr("Rail"),
    Tool.WALL: tr("Wall"),
    Tool.BUMPER: tr("Bumper"),
    Tool.BOSS: tr("Boss"),
}
_HANDLE_NAMES = {str(tool).lower(): name for tool, name in TOOL_NAMES.items()} | {
    "radius": tr("Bumper"),
    "frog": tr("Frog"),
}
ADVICE = {
    Tool.MOVE: tr(
        "Drag anything, or a box round several. Click a track to add a point. Right-click deletes."
    ),
    Tool.DRAW: tr("Draw the track afresh in one stroke, from its entrance. Or click, point by point."),
    Tool.EXTEND: tr("Click to add a point at the end of the chosen track. Esc when it is long enough."),
    Tool.TRACK: tr("Draw another track in one stroke, from its entrance. Or click, point by point."),
    Tool.TUNNEL: tr("Drag along a track to roof it over."),
    Tool.BRIDGE: tr("Drag along a track to lift it over whatever it crosses."),
    Tool.BALLS: tr(
        "Click or drag along a track to paint its opening. Shift+click inserts. Right-click erases."
    ),
    Tool.COIN: tr("Click where a coin may appear."),
    Tool.PAD: tr("Click to add a pad that the frog can hop to."),
    Tool.RAIL: tr("Drag from end to end of a rail for the frog to slide on."),
    Tool.WALL: tr("Drag to build a wall that shots rebound from. Drag from a wall's end to go on with it."),
    Tool.BUMPER: tr("Click to add a bumper, or drag out from its middle to its rim."),
    Tool.BOSS: tr("Click along the way that the boss goes. Its kind and its hearts are in the panel."),
}
_TIPS_FOR_SEVERAL = (
    tr("Mirror those chosen, left to right. M"),
    tr("Flip those chosen, top to bottom. F"),
    tr("Shrink those chosen. Page Down. Or drag a corner of their box."),
    tr("Enlarge those chosen. Page Up. Or drag a corner of their box."),
)
_TIPS_FOR_THE_BOARD = (
    tr("Mirror the whole board, left to right. M"),
    tr("Flip the whole board, top to bottom. F"),
    tr("Shrink the whole board. Page Down."),
    tr("Enlarge the whole board. Page Up."),
)
_HEIGHT = 32
_GAP = 3


def menu_bar(draft: Draft, perform: Perform) -> list[Widget]:
    def key(label: str, left: float, width: float, action: Hashable, icon: str, tip: str) -> Key:
        return Key(
            label,
            partial(perform, action),
            span(left, left + width, MENU_ROW, 38),
            size=17,
            icon=icon,
            tip=tip,
        )

    undo = key(tr("Undo"), 566, 96, Edit.UNDO, "undo", tr("Take back the last change. Ctrl+Z"))
    redo = key(tr("Redo"), 666, 96, Edit.REDO, "undo", tr("Make it again. Ctrl+Y"))
    undo.enabled, redo.enabled, redo.icon_stretch = draft.can_undo, draft.can_redo, (-1, 1)
    save = key(tr("Save"), 1076, 96, Edit.SAVE, "save", tr("Save. Your comments and layout are kept. Ctrl+S"))
    save.alert = style.GOLD if draft.unsaved else None
    name = fonts.shortened(draft.level.name, 22, 220)
    after = 122 + math.ceil(fonts.width(name, 22)) + 14
    file = fonts.shortened(plain(draft.path.name), 15, 556 - after)
    state = mode_of(draft.level).name
    state = tr("{mode}, not saved", mode=state) if draft.unsaved else state
    return [
        key(
            tr("Exit"),
            LEFT_EDGE - 5,
            96,
            Edit.EXIT,
            "back",
            tr("Leave the editor. It asks about changes that are not saved."),
        ),
        widgets.label(name, span(120, after, MENU_ROW), style.GOLD, 22),
        widgets.label(file, span(after, 560, MENU_ROW - 9), style.MINT, 15),
        widgets.label(state, span(after, 560, MENU_ROW + 8), style.CREAM, FINE),
        undo,
        redo,
        key(tr("Play"), 776, 96, Edit.TRY, "play", tr("Play the level as it is now, and come back. F5")),
        key(tr("Test"), 876, 96, Edit.TEST, "bot", tr("Have bots play it, or the solver solve it. F6")),
        key(tr("Pack"), 976, 96, Edit.PACK, "pack", tr("Add the level to a pack, or start a pack with it.")),
        save,
        key(tr("Help"), WIDTH - 104, 96, Edit.HELP, "help", tr("The mouse and the keys. F1")),
    ]


def _key_of(tool: Tool) -> str:
    letter = chr(tool_key(tool).symbol)
    return tr("Shift+{key}", key=letter) if tool_key(tool).shift else letter


def tool_bar(draft: Draft, toolbox: Toolbox, perform: Perform) -> list[Widget]:
    """On a board with two sides, their symmetry takes the room of the tools that it has no use for."""
    tools = [tool for tool in Tool if toolbox.offers(tool) or not draft.has_two_sides]
    left, width = LEFT_EDGE - 6, (RIGHT_EDGE - LEFT_EDGE + 12) / len(Tool)
    keys: list[Widget] = [
        Key(
            TOOL_NAMES[tool],
            partial(perform, tool),
            span(round(left + width * place) + 1, round(left + width * (place + 1)) - 1, TOOL_ROW, 50),
            lit=tool is toolbox.tool,
            icon=tool.lower(),
            enabled=toolbox.offers(tool),
            tip=tr("{advice} Key: {key}", advice=ADVICE[tool], key=_key_of(tool)),
        )
        for place, tool in enumerate(tools)
    ]
    return keys + (
        sides.symmetry_keys(draft, left + width * len(tools), perform) if draft.has_two_sides else []
    )


def action_bar(draft: Draft, toolbox: Toolbox, perform: Perform) -> list[Widget]:
    """What can be done to those chosen; or, for the Balls tool, the balls to paint with."""
    if toolbox.tool is Tool.BALLS:
        return _brushes(draft, toolbox.brush, perform)
    chosen = toolbox.chosen
    mirror, flip, shrink, enlarge = _TIPS_FOR_SEVERAL if len(chosen) > 1 else _TIPS_FOR_THE_BOARD
    keys, left = [], LEFT_EDGE - 5
    for label, width, action, icon, tip in (
        (
            tr("All"),
            66,
            Edit.CHOOSE_ALL,
            "all",
            tr("Choose everything. Ctrl+A. Shift+click chooses a whole track, or one more point."),
        ),
        (tr("Mirror"), 90, Edit.MIRROR, "mirror", mirror),
        (tr("Flip"), 74, Edit.FLIP, "mirror", flip),
        (
            tr_in("editor", "Reverse"),
            104,
            Edit.REVERSE,
            "reverse",
            tr("Make the chosen track or path run the other way. V"),
        ),
        (tr("Smaller"), 38, Edit.SHRINK, "minus", shrink),
        (tr("Larger"), 38, Edit.ENLARGE, "plus", enlarge),
        (tr("Delete"), 92, Edit.DELETE_CHOSEN, "delete", tr("Delete those chosen. Delete")),
    ):
        box = span(left, left + width, ACTION_ROW, _HEIGHT)
        keys.append(Key(label, partial(perform, action), box, size=15, icon=icon, tip=tip))
        left += width + _GAP
    keys[2].icon_angle, keys[-1].enabled = math.pi / 2, bool(chosen)
    grid = Key(
        tr("Grid {grid}", grid=toolbox.grid) if toolbox.grid else tr("Grid"),
        partial(perform, Edit.GRID),
        span(RIGHT_EDGE - 97, RIGHT_EDGE + 5, ACTION_ROW, _HEIGHT),
        size=15,
        lit=bool(toolbox.grid),
        icon="grid",
        tip=tr("Snap to a grid of 40, 20 or 10 px, or to none. Ctrl+G"),
    )
    return [*keys, *_place_of_chosen(draft, toolbox, left), grid]


def _place_of_chosen(draft: Draft, toolbox: Toolbox, left: float) -> list[Widget]:
    """The numbers of one handle, to be typed exactly."""
    chosen, right = toolbox.chosen, RIGHT_EDGE - 108
    if len(chosen) != 1:
        text = tr_n("{count} point chosen", "{count} points chosen", len(chosen)) if chosen else ""
        return [widgets.label(text, span(left, right, ACTION_ROW), style.GOLD, 15, RIGHT)]
    handle = chosen[0]
    name = (
        tr("Point {number}", number=handle.where[-1])
        if handle.kind == "point"
        else _HANDLE_NAMES.get(handle.kind) or handle.kind.title()
    )
    field = Field(handle.where if handle.is_free else handle.where[:-1], name, Kind.NUMBERS, required=True)
    box = TextBox(
        "Place",
        widgets.nothing,
        span(right - 150, right, ACTION_ROW, 28),
        size=15,
        key=handle,
        text=form.as_text(field, draft.value(field.where)),
        commit=partial(form.enter, draft, field),
        short=True,
        tip=tr("Type its numbers exactly."),
    )
    return [widgets.label(name, span(left, right - 158, ACTION_ROW), style.GOLD, 15, RIGHT), box]


def _brushes(draft: Draft, brush: str, perform: Perform) -> list[Widget]:
    groups = [
        [
            (color.letter, tr("{color}. Key: {key}", color=capitalized(COLOR_NAMES[color]), key=color.letter))
            for color in COLORS
        ]
    ]
    if painting.has_special_balls(draft):
        groups.append(
            [
                (
                    f"({color.letter})",
                    tr("{color} in ice, which must be matched twice.", color=capitalized(COLOR_NAMES[color])),
                )
                for color in COLORS
            ]
        )
        groups.append(
            [("#", tr("Stone, which matches nothing.")), ("*", tr("Wild, which matches any color."))]
        )
        groups[-1].append((painting.GAP, tr("A gap.")))
    groups.append([(painting.ERASER, tr("The eraser. A right click erases too."))])
    keys: list[Widget] = []
    left = LEFT_EDGE - 5
    for group in groups:
        for ball, tip in group:
            box = span(left, left + 43, ACTION_ROW + 1, _HEIGHT + 4)
            name, icon = tip.replace(",", ".").partition(".")[0], "" if ball else "eraser"
            keys.append(
                Key(
                    name, partial(perform, Brush(ball)), box, lit=ball == brush, ball=ball, icon=icon, tip=tip
                )
            )
            left += 45
        left += 13
    return keys
