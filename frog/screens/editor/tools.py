"""What the mouse does on the board, with each of the editor's tools."""

from enum import StrEnum

from frog.content.levelfile.findings import Where
from frog.core.geometry import Point
from frog.modes import mode_of
from frog.tools.editing import handles
from frog.tools.editing.draft import Draft
from frog.tools.editing.handles import Handle


class Tool(StrEnum):
    MOVE = "Move"
    EXTEND = "Extend"
    TRACK = "Track"
    TUNNEL = "Tunnel"
    COIN = "Coin"


ADVICE = {
    Tool.MOVE: "Drag anything. Click a track to add a point, and right-click to delete.",
    Tool.EXTEND: "Click to add a point at the end of the chosen track.",
    Tool.TRACK: "Click where the new track comes in, and then along its way.",
    Tool.TUNNEL: "Drag along a track to roof it over.",
    Tool.COIN: "Click to add a coin.",
}


class RefusedError(Exception):
    """Its text tells the author why."""


class Toolbox:
    """Its methods raise RefusedError, or LevelError where a change would pass a limit."""

    def __init__(self, draft: Draft) -> None:
        self.tool = Tool.MOVE
        self.pointer: Point = (0, 0)
        self._draft = draft
        self._chosen: Where = ()
        self._track = 0
        self._drag: object = None
        self._loose_end: Handle | None = None  # The end of a new track, which the next click moves.
        self._grip: Point = (0, 0)  # From the pointer to what it holds.
        self._pressed_at: Point = (0, 0)
        self._text_at_press = self._text = draft.text  # `_text` is the draft as this toolbox last left it.
        self._places = self._every_place()

    @property
    def chosen(self) -> Handle | None:
        self._notice_other_edits()
        return next((handle for handle in handles.handles(self._draft) if handle.where == self._chosen), None)

    @property
    def dragging(self) -> bool:
        self._notice_other_edits()
        return self._drag is not None

    def pick(self, tool: Tool) -> None:
        file = self._draft.file
        lacking = {Tool.TRACK: file.shape.most_tracks == 1, Tool.COIN: "coins" not in type(file).model_fields}
        if lacking.get(tool):
            raise RefusedError(f"A {mode_of(self._draft.level).name} level has one track, and no coins.")
        self.tool, self._drag = tool, None

    def press(self) -> None:
        self._notice_other_edits()
        drag, self._drag, self._grip = object(), None, (0, 0)
        self._pressed_at, self._text_at_press = self.pointer, self._text
        held = handles.handle_at(self._draft, self.pointer) if self.tool is not Tool.TUNNEL else None
        if held:
            x, y = handles.shown_at(held)
            self._grip = x - self.pointer[0], y - self.pointer[1]
        self._choose(held.where if held else self._add(drag))
        self._note_own_edit()
        self._drag = drag if self._chosen else None
        self._loose_end = self.chosen if self.tool is Tool.TRACK and not held else None

    def point(self, x: float, y: float) -> None:
        moved, self.pointer = (x, y) != self.pointer, (x, y)
        if moved and self.dragging and (handle := self.chosen):
            self._loose_end = None
            if self.tool is Tool.TUNNEL:
                handles.stretch_tunnel(self._draft, handle, self._pressed_at, self.pointer, self._drag)
            else:
                handles.move(self._draft, handle, (x + self._grip[0], y + self._grip[1]), self._drag)
            self._note_own_edit()

    def release(self) -> None:
        if self.dragging and self.tool in (Tool.TRACK, Tool.TUNNEL):
            self.tool = Tool.EXTEND if self.tool is Tool.TRACK else Tool.MOVE
        self._drag = None

    def end_drag(self) -> None:
        """What is held stays where it is, though the button is still down."""
        self._drag = None

    def cancel_drag(self) -> None:
        if self.dragging and self._draft.text != self._text_at_press:
            self._draft.undo()
        self._drag = None

    def delete(self, handle: Handle | None) -> None:
        if handle and not handles.delete(self._draft, handle):
            raise RefusedError("A level needs its frog, and a track of at least two points.")
        self._chosen, self._drag = (), None

    def nudge(self, dx: float, dy: float) -> None:
        if handle := self.chosen:
            handles.nudge(self._draft, handle, dx, dy)

    def choose_next(self, way: int) -> None:
        self._notice_other_edits()
        every, self._drag = self._places, None
        index = every.index(self._chosen) + way if self._chosen in every else min(0, way)
        self._choose(every[index % len(every)])

    def _notice_other_edits(self) -> None:
        """A handle is known by its index, which may be another's after an undo, a reload or the like."""
        if self._text != self._draft.text:
            self._drag = None
            if self._places != self._every_place():
                self._chosen = ()
            self._note_own_edit()

    def _note_own_edit(self) -> None:
        self._text, self._places = self._draft.text, self._every_place()

    def _every_place(self) -> list[Where]:
        return [handle.where for handle in handles.handles(self._draft)]

    def _choose(self, where: Where) -> None:
        self._chosen = where
        if where[:1] == ("tracks",):
            self._track = int(where[1])

    def _add(self, drag: object) -> Where:
        draft, at = self._draft, self.pointer
        if self.tool is Tool.COIN:
            return handles.add_coin(draft, at, drag)
        if self.tool is Tool.TRACK:
            if len(draft.file.tracks) >= draft.file.shape.most_tracks:
                raise RefusedError(f"A level has at most {draft.file.shape.most_tracks} tracks.")
            return handles.add_track(draft, at, drag)
        extending = self.tool is Tool.EXTEND
        if extending and (end := self._loose_end) and end == self.chosen:
            handles.move(draft, end, at, drag)
            return end.where
        track = min(self._track, len(draft.file.tracks) - 1) if extending else handles.track_at(draft, at)
        if track is None:
            return ()
        if self.tool is Tool.TUNNEL:
            return handles.add_tunnel(draft, track, at, drag)
        if not handles.is_editable(draft, track):
            handles.make_editable(draft, track)
            raise RefusedError(
                "This track is now a few points that you can drag. Undo brings the old one back."
            )
        return handles.add_point(draft, track, at, drag, at_the_end=extending)
