"""The numbers in a level's file that tuning may change."""

from typing import Any

from frog.content.levelfile import splice
from frog.content.levelfile.document import Document, file_error
from frog.content.levelfile.findings import Where
from frog.content.levelfile.problems import LevelError
from frog.modes import mode_of
from frog.modes.loading import inspect

Numbers = dict[Where, float]

_SLOWEST = 0.01  # A track that moved is never brought to a stop.


class Dials:
    """The tracks' speeds turn together, so their proportions stay. Raises LevelError if there are none."""

    def __init__(self, document: Document) -> None:
        inspection = inspect(document)
        mode = mode_of(inspection.playable())
        fields: dict[str, Any] = inspection.file.model_dump() if inspection.file else {}
        self.document = document
        if inspection.playable().players > 1:
            raise self._refusal(
                f"a {mode.name} level is as hard as the rival; set its speed by the times from: frog playtest"
            )
        if not fields.keys() >= {"speed", "goal", "par"}:
            raise self._refusal(f"a {mode.name} level has no speed, goal or par to tune")
        tracks = fields["tracks"]
        self.difficulty: int = fields["difficulty"]
        self.has_boss = bool(fields["boss"])
        # What wins the level instead of a goal, if anything does.
        self.won_by = "a boss" if self.has_boss else "waves" if any(t["waves"] for t in tracks) else None
        if not self.won_by and not fields["goal"]:
            raise self._refusal("a puzzle has no pace to tune; try: frog solve")
        if fields["shot_limit"]:
            raise self._refusal(
                "the bots don't save their shots, so a level with a shot_limit can't be tuned"
            )

        self.written: Numbers = {(name,): fields[name] for name in ("speed", "goal", "par")}
        self._of_tracks: list[Where] = []
        for index, track in enumerate(tracks):
            self._of_tracks.append(("speed",) if track["speed"] is None else ("tracks", index, "speed"))
            self.written.setdefault(self._of_tracks[-1], track["speed"])

    def numbers(self, pace: float, goal: int) -> Numbers:
        """`pace` is the sum of the tracks' speeds."""
        total = sum(self.written[where] for where in self._of_tracks)
        numbers: Numbers = {}
        for where in self._of_tracks:
            if share := self.written[where] / total if total else 1 / len(self._of_tracks):
                numbers[where] = max(_SLOWEST, round(pace * share, 2))
        return numbers if self.won_by else numbers | {("goal",): goal}

    def text_with(self, numbers: Numbers) -> str:
        document = self.document
        for where, number in numbers.items():
            document = Document(splice.put(document, where, number), document.file)
        return document.text

    def _refusal(self, message: str) -> LevelError:
        return file_error(self.document.file, message)
