"""What surrounds the editing: saving, playing, packs, dropped files, changes on disk, and leaving."""

import contextlib
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from frog.content import files
from frog.content.levelfile.findings import plain
from frog.content.levelfile.problems import LevelError
from frog.content.levelfile.watch import FileWatcher
from frog.content.packs.pack import Pack
from frog.content.packs.reading import pack_listing
from frog.core.messages import filled, tr
from frog.engine.input.bindings import Control
from frog.engine.render.canvas import LEFT, Canvas
from frog.engine.stack import Overlay
from frog.engine.ui import style
from frog.engine.ui.widgets import Choice
from frog.screens.dialog import Question
from frog.screens.editor.bindings import EDITING, Edit
from frog.screens.editor.dialogs import FormDialog, Picker
from frog.screens.editor.panel.panel import Page
from frog.screens.editor.scene import EditorCallbacks, EditorScene
from frog.screens.play.music import LevelMusic
from frog.screens.play.request import PlayRequest
from frog.screens.services import Services
from frog.tools.editing import form, library, publishing
from frog.tools.editing.draft import Draft
from frog.tools.editing.form import Kind


@dataclass(frozen=True)
class EditorExits:
    """Where the editor leads."""

    play: Callable[[PlayRequest], None]
    new_level: Callable[[Path], None]  # To follow this one in its pack.
    leave: Callable[[Path], None]


class EditorController(Overlay):
    def __init__(self, services: Services, draft: Draft, exits: EditorExits) -> None:
        self._services, self._draft, self._exits = services, draft, exits
        callbacks = EditorCallbacks(
            self._try_it, self._play, self._save, self._pack, partial(self._exit, self._leave)
        )
        self._scene = EditorScene(services, draft, callbacks)
        self._watcher = FileWatcher(draft.path)
        self._trying = self._discarded = False
        self._to_offer = draft.copies_aside()[-1:]
        self._restored: Path | None = None  # It stays on the disk until its changes are saved.
        self._heard: object = draft.level.theme, draft.level.music
        self._music: LevelMusic | None = None

    def edit(self) -> None:
        self._trying = False
        self._services.stack.go(lambda: self._scene)

    def update(self, seconds: float) -> None:
        if self._services.stack.top is not self._scene:
            return
        self._follow_music()
        if self._to_offer:
            self._offer(self._to_offer.pop())
        elif self._watcher.changed(seconds) and self._draft.changed_on_disk:
            if self._draft.unsaved:
                self._ask(
                    tr("The file changed on disk."),
                    [(tr("Keep mine"), lambda: None), (tr("Load theirs"), self._load)],
                )
            else:
                self._load()

    def draw(self, canvas: Canvas) -> None:
        if self._trying:
            canvas.text(tr("F5 goes back to the editor"), 14, 702, 18, style.GOLD, align=LEFT)

    def takes(self, control: Control) -> bool:
        if taken := EDITING.action(control) is Edit.TRY:
            if self._trying:
                self.edit()
            else:
                self._try_it()
        return taken

    def takes_file(self, path: Path) -> bool:
        """A picture or a tune is copied beside the level, and used."""
        fields = (field for field in form.level_fields(self._draft) if field.kind is Kind.FILE)
        if not (field := next((each for each in fields if path.suffix.lower() in each.choices), None)):
            return False
        if isinstance(self._services.stack.top, Picker):
            self._services.stack.pop()
        self._scene.settle()
        try:
            name = library.bring_for(self._draft.path, str(field.where[0]), path)
            self._draft.put(field.where, name)
        except LevelError as error:
            self._services.notify(tr("Not used: {problem}.", problem=plain(error.problems[0].message)))
        else:
            self._scene.panel.open(Page.LEVEL)
            self._scene.say(
                filled(
                    tr("{name} is now the level's music.")
                    if field.where == ("music",)
                    else tr("{name} is now the level's background."),
                    name=name,
                )
            )
        return True

    def allows_closing(self) -> bool:
        self._scene.settle()
        if self._draft.unsaved and not isinstance(self._services.stack.top, Question):
            self._exit(self._services.quit)
        return not self._draft.unsaved

    def close(self) -> None:
        self._scene.settle()
        self._scene.verdict.stop()
        if self._draft.unsaved and not self._discarded:
            try:
                news = tr("Your unsaved changes are in {file}", file=self._draft.save_aside())
            except OSError as error:
                news = tr("Your unsaved changes could not be kept: {cause}", cause=error.strerror)
            print(plain(news), file=sys.stderr)

    def _follow_music(self) -> None:
        """A new theme or tune is heard as soon as it is chosen."""
        if (heard := (self._draft.level.theme, self._draft.level.music)) != self._heard:
            self._heard, self._music = heard, LevelMusic(self._services, self._draft.level)
        if self._music:
            self._music.update()

    def _is_playable(self) -> bool:
        if self._scene.settle() and self._draft.inspection.level is None:
            self._scene.say(tr("Mend the errors first, or undo."))
        return self._draft.inspection.level is not None

    def _try_it(self) -> None:
        if self._is_playable():
            self._play(PlayRequest(self._draft.path, self._draft.level))

    def _play(self, request: PlayRequest) -> None:
        self._trying, self._heard = True, None  # A game may change the music.
        self._scene.verdict.stop()
        self._exits.play(replace(request, trial=True, way_back=(tr("Editor"), self.edit)))

    def _pack(self) -> None:
        if self._is_playable():
            self._save(self._choose_pack)

    def _choose_pack(self) -> None:
        path, stack = self._draft.path, self._services.stack
        answers = {tr("Name"): "", tr("Author"): self._draft.file.author}
        dialog = FormDialog(self._services, tr("A new pack"), answers, tr("Create"), self._start_pack)
        choices: list[Choice] = [
            (destination.label, partial(self._add_to, destination))
            for destination in library.destinations(path)
        ]
        pack = pack_listing(path)
        if pack and files.is_folder(pack.root):
            choices[:0] = [
                (tr("Start its next level"), self._next_level),
                (tr("Its title, description and ending..."), partial(self._edit_pack_texts, pack)),
                (tr("Zip it, to share"), partial(self._zip, pack)),
            ]
        note = (
            tr("This level is in {name}. Another pack gets a copy.", name=pack.name)
            if pack
            else tr("It goes last, with its picture and its tune.")
        )
        stack.push(
            Picker(
                self._services,
                tr("Its pack") if pack else tr("Add to a pack"),
                [*choices, (tr("A new pack..."), partial(stack.push, dialog))],
                note,
            )
        )

    def _edit_pack_texts(self, pack: Pack) -> None:
        def put(*words: str) -> Callable[[], None]:
            publishing.put_words(pack, words)
            return partial(self._scene.say, tr("The pack is saved."))

        labels = tr("Name"), tr("Author"), tr("About"), tr("Ending"), tr("Its text")
        answers = dict(zip(labels, publishing.words_of(pack), strict=True))
        self._services.stack.push(FormDialog(self._services, tr("The pack"), answers, tr("Save"), put))

    def _zip(self, pack: Pack) -> None:
        try:
            self._services.notify(
                tr("The pack is zipped, as {file}", file=plain(str(publishing.zip_up(pack))))
            )
        except LevelError as error:
            self._services.notify(tr("Not zipped. {problem}", problem=error.problems[0].briefly()))

    def _start_pack(self, name: str, author: str) -> Callable[[], None]:
        return partial(self._go_on_in_pack, library.start_pack(self._draft.path, name, author), name)

    def _add_to(self, destination: library.Destination) -> None:
        try:
            self._go_on_in_pack(library.add_to_pack(self._draft.path, destination), destination.label)
        except LevelError as error:
            self._services.notify(tr("Not added. {problem}", problem=error.problems[0].briefly()))

    def _go_on_in_pack(self, path: Path, pack: str) -> None:
        """With the file that is in the pack, whichever way the question is closed."""
        self._draft.follow(path)
        self._watcher = FileWatcher(path)
        self._scene.verdict.stop()
        self._ask(
            tr("Added to {pack}.", pack=pack),
            [(tr("Next level"), self._next_level), (tr("Keep editing"), lambda: None)],
        )

    def _offer(self, copy: Path) -> None:
        restore: Choice = tr("Restore"), lambda: self._restore(copy)
        choices = [restore, (tr("Discard"), lambda: _remove(copy)), (tr("Not now"), lambda: None)]
        self._ask(tr("Restore last time's unsaved changes?"), choices)

    def _restore(self, copy: Path) -> None:
        try:
            self._draft.restore(copy)
        except LevelError as error:
            self._services.notify(
                tr("{name} can't be restored. {problem}", name=copy.name, problem=error.problems[0].briefly())
            )
            return
        self._restored = copy
        self._scene.say(tr("Restored. Undo brings back what is in the file."))

    def _load(self) -> None:
        try:
            self._draft.reload()
            self._scene.say(
                tr("The file changed on disk, and has been loaded. Undo brings back what you had.")
            )
        except LevelError as error:
            self._services.notify(
                tr(
                    "The file changed on disk, but has an error. {problem}",
                    problem=error.problems[0].briefly(),
                )
            )

    def _save(self, then: Callable[[], None] = lambda: None) -> None:
        if self._draft.changed_on_disk:
            choices: list[Choice] = [
                (tr("Cancel"), lambda: None),
                (tr("Overwrite"), lambda: self._write(then)),
            ]
            self._ask(tr("The file changed on disk. Overwrite it?"), choices)
        else:
            self._write(then)

    def _write(self, then: Callable[[], None]) -> None:
        try:
            self._draft.save()
        except OSError as error:
            self._services.notify(
                tr(
                    "Can't save ({cause}). The file is as it was, and your changes are still here.",
                    cause=error.strerror,
                )
            )
            return
        if self._restored:
            _remove(self._restored)
        self._scene.say(tr("Saved.") if self._draft.inspection.level else tr("Saved, with errors."))
        then()

    def _exit(self, leave: Callable[[], None]) -> None:
        def discard() -> None:
            self._discarded = True
            leave()

        if self._draft.unsaved:
            save: Choice = tr("Save"), lambda: self._save(leave)
            self._ask(
                tr("Save your changes?"), [save, (tr("Discard"), discard), (tr("Cancel"), lambda: None)]
            )
        else:
            leave()

    def _next_level(self) -> None:
        self._scene.verdict.stop()
        self._exits.new_level(self._draft.path)

    def _leave(self) -> None:
        self._scene.verdict.stop()
        self._exits.leave(self._draft.path)

    def _ask(self, question: str, choices: list[Choice]) -> None:
        self._services.stack.push(Question(self._services, question, choices))


def _remove(copy: Path) -> None:
    with contextlib.suppress(OSError):  # At worst it is offered again.
        copy.unlink()
