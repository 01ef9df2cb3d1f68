"""What the mouse does on the board, with each of the editor's tools."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from frog.content.levelfile.findings import Where
from frog.core.geometry import Point, clamped
from frog.core.messages import tr
from frog.modes import mode_of
from frog.tools.editing import handles, painting, placing, selection
from frog.tools.editing.draft import Draft, RefusedError
from frog.tools.editing.drags import BoxDrag, Drag, MoveDrag, PaintDrag, ScaleDrag, Sketch, StretchDrag
from frog.tools.editing.handles import Handle
from frog.tools.editing.selection import Bounds

GRIDS = 0, 40, 20, 10  # Pixels between its lines, with 0 for none.
_BOX_MARGIN = 26  # Keeps the corners of the box round a selection clear of its handles.


class Tool(StrEnum):
    MOVE = "Move"
    DRAW = "Draw"
    EXTEND = "Extend"
    TRACK = "Track"
    TUNNEL = "Tunnel"
    BRIDGE = "Bridge"
    BALLS = "Balls"
    COIN = "Coin"
    PAD = "Pad"
    RAIL = "Rail"
    WALL = "Wall"
    BUMPER = "Bumper"
    BOSS = "Boss"


# The field of the level that a tool adds to, and of a track.
FIELDS = {
    Tool.COIN: "coins",
    Tool.PAD: "pads",
    Tool.RAIL: "rail",
    Tool.WALL: "walls",
    Tool.BUMPER: "bumpers",
    Tool.BOSS: "boss",
}
TRACK_FIELDS = {Tool.DRAW: "points", Tool.TUNNEL: "tunnels", Tool.BRIDGE: "bridges"}


class Toolbox:
    """Its methods raise RefusedError, or LevelError where a change would pass a limit."""

    def __init__(self, draft: Draft) -> None:
        self.tool = Tool.MOVE
        self.pointer: Point = (0, 0)
        self.grid = 0
        self.brush = "R"
        self._draft = draft
        self._chosen: list[Where] = []
        self._track = 0
        self._drag: Drag | None = None
        self._loose_end: Handle | None = None  # The end of a new track, which the next click moves.
        self._text = draft.text  # The draft as this toolbox last left it.
        self._places = self._every_place()

    @property
    def chosen(self) -> list[Handle]:
        self._notice_other_edits()
        return [handle for handle in handles.handles(self._draft) if handle.where in self._chosen]

    @property
    def drag(self) -> Drag | None:
        self._notice_other_edits()
        return self._drag

    @property
    def track(self) -> int:
        """The one that was last worked on."""
        return min(self._track, len(self._draft.file.tracks) - 1)

    @property
    def box(self) -> Bounds | None:
        """Round several chosen handles. Its corners scale them."""
        if len(chosen := self.chosen) < 2:
            return None
        left, top, right, bottom = selection.bounds(chosen)
        near, far = (left - _BOX_MARGIN, top - _BOX_MARGIN), (right + _BOX_MARGIN, bottom + _BOX_MARGIN)
        return Bounds(*clamped(near, 0), *clamped(far, 0))

    def offers(self, tool: Tool) -> bool:
        file = self._draft.file
        if tool is Tool.TRACK:
            return file.shape.most_tracks > file.shape.least_tracks
        return tool not in FIELDS or FIELDS[tool] in type(file).model_fields

    def pick(self, tool: Tool) -> None:
        if not self.offers(tool):
            raise RefusedError(
                tr("A {mode} level has no use for this tool.", mode=mode_of(self._draft.level).name)
            )
        self.tool, self._drag = tool, None
        if len(self._chosen) > 1 and tool is not Tool.MOVE:
            self._chosen = []

    def turn_grid(self) -> None:
        self.grid = GRIDS[(GRIDS.index(self.grid) + 1) % len(GRIDS)]

    def snapped(self, point: Point) -> Point:
        step = self.grid
        return (round(point[0] / step) * step, round(point[1] / step) * step) if step else point

    def press(self, shift: bool = False) -> None:
        """`shift` adds to those chosen, or puts a ball in between two."""
        with self._editing():
            self._drag = None
            self._drag = self._begin(shift)

    def point(self, x: float, y: float) -> None:
        moved, self.pointer = (x, y) != self.pointer, (x, y)
        if moved and (drag := self.drag):
            with self._editing():
                drag.follow(self.pointer)

    def release(self) -> None:
        with self._editing():
            drag, self._drag = self._drag, None
            if isinstance(drag, BoxDrag):
                boxed = (each for each in self._free_handles() if drag.box.contains(handles.shown_at(each)))
                self._choose(*self._chosen, *(each.where for each in boxed))
            elif isinstance(drag, Sketch):
                self._lay_track(drag)
            elif isinstance(drag, StretchDrag):
                self.tool = Tool.MOVE
            elif drag and self.tool is Tool.RAIL and self._draft.value(("rail",)):
                placing.seat_frog_on_rail(self._draft, drag)
                self.tool = Tool.MOVE
            elif drag and self.tool is Tool.EXTEND:
                placing.lead_frog(self._draft, drag)
            elif drag and drag.moved and len(self._chosen) == 1:
                placing.keep_frog_at_the_end(self._draft, self._chosen[0], drag)
                if self._draft.drop_double(self._chosen[0], drag):
                    self._chosen = []

    def end_drag(self) -> None:
        """What is held stays where it is, though the button is still down."""
        self._drag = None

    def cancel_drag(self) -> None:
        if (drag := self.drag) and self._draft.text != drag.text_before:
            self._draft.undo()
        self._drag = None

    def delete_at_pointer(self) -> None:
        if self.tool is Tool.BALLS:
            track = handles.track_at(self._draft, self.pointer)
            if track is not None:
                PaintDrag(self._draft, self.pointer, track, painting.ERASER, inserts=False)
        elif held := handles.handle_at(self._draft, self.pointer):
            self._chosen = [held.where]
            self.delete()

    def delete(self) -> None:
        if chosen := self.chosen:
            selection.delete(self._draft, chosen)
        self._chosen, self._drag = [], None

    def nudge(self, dx: float, dy: float) -> None:
        if len(chosen := self.chosen) > 1:
            selection.shift(self._draft, chosen, dx, dy)
        elif chosen:
            handles.nudge(self._draft, chosen[0], dx, dy)

    def mirror(self, axis: int) -> None:
        selection.mirror(self._draft, self._several(), axis)

    def scale(self, by: float) -> None:
        several = self._several()
        selection.scale(self._draft, several, selection.bounds(several).middle, (by, by))

    def reverse(self) -> None:
        """With nothing chosen, the track that was last worked on."""
        chosen = self.chosen
        if not chosen and not handles.is_editable(self._draft, self.track):
            handles.make_editable(self._draft, self.track)
        selection.reverse(self._draft, chosen or self._points_of(self.track))
        if len(chosen) == 1:
            self._chosen = []

    def choose_all(self) -> None:
        with self._editing():
            self.pick(Tool.MOVE)
            self._chosen = [handle.where for handle in self._free_handles()]

    def choose_none(self) -> None:
        self._chosen = []

    def choose_track(self, index: int) -> None:
        self._track, self._chosen = index, []

    def choose_next(self, way: int) -> None:
        self._notice_other_edits()
        every, self._drag = self._places, None
        last = next((where for where in reversed(self._chosen) if where in every), None)
        index = every.index(last) + way if last else min(0, way)
        self._choose(every[index % len(every)])

    def _begin(self, shift: bool) -> Drag | None:
        draft, at, tool = self._draft, self.pointer, self.tool
        if tool is Tool.TRACK and len(draft.file.tracks) >= draft.file.shape.most_tracks:
            raise RefusedError(tr("A level has at most {most} tracks.", most=draft.file.shape.most_tracks))
        if tool in (Tool.DRAW, Tool.TRACK):
            return Sketch(draft, self.snapped(at))
        if tool in (Tool.TUNNEL, Tool.BRIDGE, Tool.BALLS):
            return self._begin_on_track(shift)
        box, held = self.box, handles.handle_at(draft, at)
        reach = min(handles.GRIP, math.dist(handles.shown_at(held), at)) if held else handles.GRIP
        for number, corner in enumerate(box.corners if box else ()):
            if math.dist(corner, at) < reach:
                return ScaleDrag(draft, at, self.snapped, self.chosen, number)
        if shift and tool is Tool.MOVE:
            return self._add_to_chosen(held)
        if held and not self._holds(held):
            held = None
        drag = MoveDrag(draft, at, self.snapped)
        if held and not (tool is Tool.WALL and self._ends_wall(held)):
            if held.where not in self._chosen:
                self._choose(held.where)
            x, y = handles.shown_at(held)
            drag.hold(held, self.chosen, (x - at[0], y - at[1]))
        elif where := placing.extend_wall(draft, held.where, drag) if held else self._add(drag):
            self._choose(where)
            if not (added := [handle for handle in handles.handles(draft) if handle.where == where]):
                return None  # The track now has too many points to show.
            drag.hold(added[0], added)
        else:
            self._chosen = []
            return BoxDrag(draft, at)
        return drag

    def _begin_on_track(self, shift: bool) -> Drag:
        if (track := handles.track_at(self._draft, self.pointer)) is None:
            raise RefusedError(tr("Start on a track."))
        self.choose_track(track)
        if self.tool is Tool.BALLS:
            return PaintDrag(self._draft, self.pointer, track, self.brush, shift)
        drag = StretchDrag(self._draft, self.pointer, ("tracks", track, TRACK_FIELDS[self.tool]))
        self._choose(drag.end)
        return drag

    def _add_to_chosen(self, held: Handle | None) -> Drag | None:
        """A handle, a whole track, or what a box takes in."""
        kept = [handle.where for handle in self.chosen if handle.is_free]
        if held and held.is_free:
            self._choose(*({*kept} ^ {held.where}))
        elif (track := handles.track_at(self._draft, self.pointer)) is not None:
            self._choose(*kept, *(point.where for point in self._points_of(track)))
        else:
            self._chosen = kept
            return BoxDrag(self._draft, self.pointer)
        return None

    def _add(self, drag: Drag) -> Where | None:
        draft, at = self._draft, self.snapped(self.pointer)
        if self.tool in (Tool.COIN, Tool.PAD):
            return placing.add_spot(draft, FIELDS[self.tool], at, drag)
        if add := _ADDERS.get(self.tool):
            return add(draft, at, drag)
        extending = self.tool is Tool.EXTEND
        if extending and (end := self._loose_end) and end in handles.handles(draft):
            handles.move(draft, end, at, drag)
            return end.where
        if not extending and (line := handles.line_at(draft, self.pointer)):
            return handles.add_point(draft, line, at, drag)
        track = self.track if extending else handles.track_at(draft, self.pointer)
        if track is None:
            return None
        if not handles.is_editable(draft, track):
            handles.make_editable(draft, track)
            raise RefusedError(
                tr("This track is now a few points that you can drag. Undo brings the old one back.")
            )
        return handles.add_point(draft, ("tracks", track, "points"), at, drag, at_the_end=extending)

    def _lay_track(self, sketch: Sketch) -> None:
        index = self.track if self.tool is Tool.DRAW else len(self._draft.file.tracks)
        if self._draft.has_two_sides:
            index = placing.side_of(self._draft, sketch.line)
        self._choose(placing.lay_track(self._draft, index, sketch.line, sketch))
        stub = placing.is_stub(self._draft, sketch.line)
        self.tool = Tool.EXTEND if stub else Tool.MOVE
        self._loose_end = self._points_of(index)[-1] if stub else None

    def _holds(self, handle: Handle) -> bool:
        """Tools but Move drag only their own kind, so that a new thing may start on top of anything."""
        kinds = {Tool.EXTEND: ("point",), Tool.BUMPER: ("bumper", "radius")}
        return self.tool is Tool.MOVE or handle.kind in kinds.get(self.tool, (self.tool.lower(),))

    def _ends_wall(self, handle: Handle) -> bool:
        wall, point = handle.where[:-1], handle.where[-1]
        return handle.kind == "wall" and point in (0, len(self._draft.value(wall)) - 1)

    def _several(self) -> list[Handle]:
        """Those chosen, or else all of them."""
        return chosen if len(chosen := self.chosen) > 1 else self._free_handles()

    def _free_handles(self) -> list[Handle]:
        return [handle for handle in handles.handles(self._draft) if handle.is_free]

    def _points_of(self, track: int) -> list[Handle]:
        return [handle for handle in self._free_handles() if handle.track == track]

    def _choose(self, *places: Where) -> None:
        self._chosen = list(dict.fromkeys(places))
        if places and places[-1][0] == "tracks":
            self._track = int(places[-1][1])

    @contextmanager
    def _editing(self) -> Iterator[None]:
        self._notice_other_edits()
        try:
            yield
        finally:
            self._text, self._places = self._draft.text, self._every_place()

    def _notice_other_edits(self) -> None:
        """A handle is known by its index, which may be another's after an undo, a reload or the like."""
        if self._text != self._draft.text:
            self._text, self._drag = self._draft.text, None
            if self._places != (places := self._every_place()):
                self._chosen, self._places = [], places

    def _every_place(self) -> list[Where]:
        return [handle.where for handle in handles.handles(self._draft)]


_ADDERS = {
    Tool.RAIL: placing.lay_rail,
    Tool.WALL: placing.add_wall,
    Tool.BUMPER: placing.add_bumper,
    Tool.BOSS: placing.add_to_boss_path,
}
