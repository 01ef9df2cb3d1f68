"""What surrounds the editing: saving, trying the level, the file changing on disk, and leaving."""

import contextlib
import sys
from collections.abc import Callable
from pathlib import Path

from frog.content.levelfile.findings import plain
from frog.content.levelfile.problems import LevelError
from frog.content.levelfile.watch import FileWatcher
from frog.engine.input.bindings import Control
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.stack import Overlay
from frog.engine.ui import style
from frog.engine.ui.widgets import Choice
from frog.screens.dialog import Question
from frog.screens.editor.bindings import EDITING, Edit
from frog.screens.editor.scene import EditorCallbacks, EditorScene
from frog.screens.play.request import PlayRequest
from frog.screens.services import Services
from frog.tools.editing.draft import Draft


class EditorController(Overlay):
    def __init__(self, services: Services, draft: Draft, play: Callable[[PlayRequest], None]) -> None:
        self._services, self._draft, self._play = services, draft, play
        self._scene = EditorScene(services, draft, EditorCallbacks(self._try_it, self._save, self._exit))
        self._watcher = FileWatcher(draft.path)
        self._trying = self._discarded = False
        self._to_offer = draft.copies_aside()[-1:]
        self._restored: Path | None = None  # It stays on the disk until its changes are saved.

    def edit(self) -> None:
        self._trying = False
        self._services.stack.go(lambda: self._scene)

    def update(self, seconds: float) -> None:
        if self._services.stack.top is not self._scene:
            return
        if self._to_offer:
            self._offer(self._to_offer.pop())
        elif self._watcher.changed(seconds) and self._draft.changed_on_disk:
            if self._draft.unsaved:
                self._ask(
                    "The file changed on disk.", [("Keep mine", lambda: None), ("Load theirs", self._load)]
                )
            else:
                self._load()

    def draw(self, canvas: Canvas) -> None:
        if self._trying:
            canvas.text("F5 goes back to the editor", 14, 702, 18, style.GOLD, align=LEFT)

    def takes(self, control: Control) -> bool:
        if taken := EDITING.action(control) is Edit.TRY:
            self.edit() if self._trying else self._try_it()
        return taken

    def allows_closing(self) -> bool:
        if self._draft.unsaved and not isinstance(self._services.stack.top, Question):
            self._exit()
        return not self._draft.unsaved

    def close(self) -> None:
        if self._draft.unsaved and not self._discarded:
            try:
                news = f"Your unsaved changes are in {self._draft.save_aside()}"
            except OSError as error:
                news = f"Your unsaved changes could not be kept: {error.strerror}"
            print(plain(news), file=sys.stderr)

    def _try_it(self) -> None:
        if self._draft.inspection.level is None:
            self._scene.say("Mend the errors first, or undo.")
            return
        self._trying = True
        self._play(
            PlayRequest(self._draft.path, self._draft.level, trial=True, way_back=("Editor", self.edit))
        )

    def _offer(self, copy: Path) -> None:
        restore: Choice = "Restore", lambda: self._restore(copy)
        choices = [restore, ("Discard", lambda: _remove(copy)), ("Not now", lambda: None)]
        self._ask("Restore last time's unsaved changes?", choices)

    def _restore(self, copy: Path) -> None:
        try:
            self._draft.restore(copy)
        except LevelError as error:
            self._services.notify(f"{copy.name} can't be restored. {error.problems[0].briefly()}")
            return
        self._restored = copy
        self._scene.say("Restored. Undo brings back what is in the file.")

    def _load(self) -> None:
        try:
            self._draft.reload()
            self._scene.say("The file changed on disk, and has been loaded. Undo brings back what you had.")
        except LevelError as error:
            self._services.notify(
                f"The file changed on disk, but has an error. {error.problems[0].briefly()}"
            )

    def _save(self, then: Callable[[], None] = lambda: None) -> None:
        if self._draft.changed_on_disk:
            choices: list[Choice] = [("Cancel", lambda: None), ("Overwrite", lambda: self._write(then))]
            self._ask("The file changed on disk. Overwrite it?", choices)
        else:
            self._write(then)

    def _write(self, then: Callable[[], None]) -> None:
        try:
            self._draft.save()
        except OSError as error:
            self._services.notify(
                f"Can't save ({error.strerror}). The file is as it was, and your changes are still here."
            )
            return
        if self._restored:
            _remove(self._restored)
        self._scene.say("Saved." if self._draft.inspection.level else "Saved, with errors.")
        then()

    def _exit(self) -> None:
        if not self._draft.unsaved:
            self._services.quit()
            return
        save_and_quit: Choice = "Save", lambda: self._save(self._services.quit)
        self._ask("Save your changes?", [save_and_quit, ("Discard", self._discard), ("Cancel", lambda: None)])

    def _discard(self) -> None:
        self._discarded = True
        self._services.quit()

    def _ask(self, question: str, choices: list[Choice]) -> None:
        self._services.stack.push(Question(self._services, question, choices))


def _remove(copy: Path) -> None:
    with contextlib.suppress(OSError):  # At worst it is offered again.
        copy.unlink()
