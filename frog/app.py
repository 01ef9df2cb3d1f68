"""The running game: builds the services, and draws a frame on each callback."""

import gc
import signal
import sys
from functools import partial
from pathlib import Path

import pyglet
from pyglet import gl
from pyglet.event import EVENT_HANDLED
from pyglet.window import BaseWindow

from frog.content import translations
from frog.core.geometry import BOARD_SIZE
from frog.engine.attempt import CommandLog
from frog.engine.audio.sound import Sound
from frog.engine.governor import Governor
from frog.engine.input.gamepads import Gamepads, find_manager
from frog.engine.input.window_input import WindowInput
from frog.engine.pacer import Pacer
from frog.engine.render.canvas import Canvas
from frog.engine.render.viewport import Viewport
from frog.engine.stack import SceneStack
from frog.engine.ui.notices import NoticePlace, Notices
from frog.marbles.view.skins import render_skin
from frog.modes.pictures import paint_board
from frog.saves.settings import SettingsKeeper
from frog.saves.storage import Storage
from frog.screens.dialog import ButtonScene
from frog.screens.flow import Flow
from frog.screens.levels.thumbnails import ThumbnailCache
from frog.screens.services import Services
from frog.system import paths, pyglet_patches
from frog.system.window import draws_in_software, largest_scale, refresh_rate, set_icon

_HEADROOM = 1.01  # The timer runs a little fast, so that vsync sets the pace where there is any.
_CHORE_SECONDS = 0.002
_WAKING_EVENTS = (
    *("on_mouse_motion", "on_mouse_drag", "on_mouse_press", "on_mouse_release", "on_key_press"),
    *("on_activate", "on_resize", "on_expose", "on_show"),
    *("on_mouse_scroll", "on_text", "on_text_motion", "on_text_motion_select"),
)


class App:
    def __init__(
        self,
        window: BaseWindow,
        muted: bool = False,
        windowed: bool = False,
        player: str = "",
        language: str = "",
        storage: Storage | None = None,
    ) -> None:
        """A window that is fullscreen stays so for this run, and a `windowed` one stays a window."""
        self.window = window
        self.viewport = Viewport(window)
        self.storage = storage or Storage(paths.home(), player)
        if player:
            self.storage.visit()
        self._saves_revision, self._saves_problem = self.storage.revision, ""
        overrides: dict[str, object] = (
            {"fullscreen": window.fullscreen} if window.fullscreen or windowed else {}
        )
        if language:
            overrides["language"] = language
        self._settings_keeper = SettingsKeeper(self.storage, overrides)
        self.settings = self._settings_keeper.settings
        self.canvas = Canvas(largest_scale(window, BOARD_SIZE), self.settings, paint_board, render_skin)
        self._language: str | None = None
        self._apply_language()
        self.stack = SceneStack()
        self.sound = Sound(muted, self.settings)
        self._notices = Notices()
        self.canvas.backdrop.on_fault = self._notices.add
        self._thumbnails = ThumbnailCache(min(2, self.canvas.atlas.largest_scale))
        self.pacer = Pacer(self._on_frame, lambda: self.frame_rate)
        self.governor = Governor()
        self.gamepads = Gamepads(self.stack, self._notices.add, self.pacer.wake)
        services = Services(
            stack=self.stack,
            sound=self.sound,
            storage=self.storage,
            thumbnails=self._thumbnails,
            settings=self.settings,
            apply_settings=self._apply_settings,
            notify=self._notices.add,
            note_attempt=self._note_attempt,
            play=lambda request: self.flow.play(request),
            to_menu=lambda: self.flow.menu(),
            quit=self.quit,
            copy=partial(pyglet_patches.copy_text, window),
            paste=partial(pyglet_patches.pasted_text, window),
        )
        self.flow = Flow(services)
        self._rate = refresh_rate(window)
        self._cursor_hidden = self._minimized = False
        self._attempt: tuple[Path, int, CommandLog, tuple[int, ...]] | None = None
        self._failure: Exception | None = None
        self.input = WindowInput(window, self.viewport, self.stack, self._toggle_fullscreen)
        self._wake_handlers = dict.fromkeys(_WAKING_EVENTS, self._wake)
        window.push_handlers(self, self.input)
        window.push_handlers(**self._wake_handlers)

    @property
    def frame_rate(self) -> float:
        cap = self.settings.frame_cap
        return cap if 0 < cap < self._rate - 1 else self._rate * _HEADROOM

    def run(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.quit())
        pyglet_patches.drain_cocoa_events()
        pyglet_patches.draw_once_while_dragged()
        pyglet_patches.ask_before_terminating(self._close_if_allowed)
        try:
            self.stack.update(0)
            self.pacer.start()
            pyglet.clock.schedule_once(self._finish_starting, 0.05)
            with pyglet_patches.catch_callback_errors(self._fail):
                pyglet.app.run(None)
            if self._failure:
                raise self._failure
        except Exception as error:
            self._failure = error
            error.add_note(self._describe_attempt())
            raise
        finally:
            self.close()
            self.window.close()

    def quit(self) -> None:
        pyglet.app.exit()

    def close(self) -> None:
        self.pacer.stop()
        pyglet.clock.unschedule(self._follow_screen)
        if not self._failure:  # A game that failed in mid-step must not replace the one that was kept.
            self.stack.top.hide()  # A game in play saves what it has gathered.
        self.stack.overlay.close()
        self.storage.close()
        self.sound.close()
        self._thumbnails.close()
        self.window.remove_handlers(**self._wake_handlers)
        self.window.remove_handlers(self, self.input)

    def update(self, seconds: float) -> None:
        self._follow_saves()
        if self.settings.fullscreen != self.window.fullscreen:
            self._switch_fullscreen()
        self._notices.update(seconds)
        self.gamepads.update()
        self.stack.update(seconds)
        if self.stack.top.hides_cursor != self._cursor_hidden:
            self._cursor_hidden = not self._cursor_hidden
            self.window.set_mouse_visible(not self._cursor_hidden)

    def on_draw(self) -> None:
        self.canvas.render(self.viewport.prepare(), self._draw)

    def on_hide(self) -> None:
        self._minimized = True

    def on_move(self, _x: int, _y: int) -> None:
        """Listing the screens can be slow, so it waits until the window has come to rest."""
        pyglet.clock.unschedule(self._follow_screen)
        pyglet.clock.schedule_once(self._follow_screen, 0.5)

    def on_file_drop(self, _x: int, _y: int, dropped: list[str]) -> None:
        self.flow.install([path for path in map(Path, dropped) if not self.stack.overlay.takes_file(path)])
        self._wake()

    def on_close(self) -> bool:
        if self.stack.overlay.allows_closing():
            self.quit()
        return EVENT_HANDLED

    def _finish_starting(self, _elapsed: float) -> None:
        """The parts of start-up that can wait until after the first frame."""
        self.canvas.in_software = draws_in_software(self.window)
        self.sound.open()
        set_icon(self.window)
        self.gamepads.listen(find_manager(self._notices.add))
        gc.collect()  # So much importing makes a full collection due, and in play it would drop three frames.

    def _follow_screen(self, _elapsed: float) -> None:
        self._rate = refresh_rate(self.window)

    def _fail(self, error: Exception) -> None:
        """Inside a system callback an error would only be printed, so it is raised again in run()."""
        self._failure = self._failure or error
        self.quit()

    def _follow_saves(self) -> None:
        """Show what the saves' thread has found since the last frame."""
        storage = self.storage
        while storage.notices:
            self._notices.add(storage.notices.popleft())
        if (problem := storage.problem) != self._saves_problem:
            self._notices.withdraw(self._saves_problem)
            self._saves_problem = problem
        if (revision := storage.revision) != self._saves_revision:
            self._saves_revision = revision
            if self._settings_keeper.load():
                self._apply_language()
                self.sound.apply_settings()
            self.pacer.wake()  # Screens read the saves on each frame.

    def _close_if_allowed(self) -> bool:
        self._wake()
        if allowed := self.stack.overlay.allows_closing():
            self.close()
        return allowed

    def _wake(self, *_event: object) -> None:
        """Any input or window event means that the window is visible."""
        self._minimized = False
        self.pacer.wake()

    def _note_attempt(self, level: Path, seed: int, log: CommandLog, handicaps: tuple[int, ...]) -> None:
        self._attempt = level.resolve(), seed, log, handicaps

    def _describe_attempt(self) -> str:
        if not self._attempt:
            return "No level has been played."
        level, seed, log, handicaps = self._attempt
        terms = f"Handicaps: {handicaps}\n" if any(handicaps) else ""
        return f"Level: {level}\n{terms}Commands by step: {log}\nSeed: {seed}"

    def _switch_fullscreen(self) -> None:
        """Not done in an event handler, since on X11 it replaces the window that sent the event."""
        self.input.expect_fullscreen_switch()
        self.window.set_fullscreen(self.settings.fullscreen, pyglet_patches.screen_of(self.window))
        self.window.switch_to()
        self.window.set_mouse_visible(not self._cursor_hidden)
        pyglet_patches.keep_vsync(self.window)
        self._rate = refresh_rate(self.window)

    def _toggle_fullscreen(self) -> None:
        self.settings.turn("fullscreen", 1)
        self._apply_settings()

    def _apply_language(self) -> None:
        if self.settings.language != self._language:
            self._language = self.settings.language
            translations.use(self._language)
            self.canvas.forget_words()

    def _apply_settings(self) -> None:
        self._apply_language()
        self.sound.apply_settings()
        self._settings_keeper.save()

    def _draw(self, canvas: Canvas) -> None:
        canvas.use_palette(self.storage.player.color)
        self.stack.draw(canvas)
        if self._notices.showing:
            top = self.stack.scenes[-1]
            self._notices.draw(canvas, top.notice_place if isinstance(top, ButtonScene) else NoticePlace())

    def _show_frame(self) -> None:
        canvas = self.canvas
        if not canvas.in_software:
            self.window.flip()
            if canvas.chores:
                canvas.do_chore()
            return
        gl.glFlush()  # A software renderer then draws while the frame waits.
        if canvas.chores:
            gl.glFinish()  # It needs every core until it has done.
            while canvas.chores and self.pacer.time_to_hold > _CHORE_SECONDS:
                canvas.do_chore()
        self.pacer.hold()
        self.window.flip()

    def _on_frame(self, seconds: float) -> None:
        try:
            if sys.platform != "linux":  # On X11 our one context stays current, and asking again is slow.
                self.window.switch_to()
            self.update(seconds)
            if self._minimized:
                return
            if not self.stack.is_still or self._notices.showing or self.canvas.backdrop.repainting:
                self.pacer.wake()
            if not self.pacer.resting:
                self.governor.note(seconds, self.frame_rate)
                self.canvas.detail = self.governor.detail
                self.on_draw()
                self._show_frame()
        except Exception as error:
            self._fail(error)
