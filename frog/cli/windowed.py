"""The commands that open a window."""

import dataclasses
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from frog.cli.options import BotName, PlayerName, Variant
from frog.content import translations
from frog.content.levelfile.document import file_error
from frog.content.packs.reading import is_pack, open_pack
from frog.core.geometry import BOARD_SIZE, WIDTH, fitted_board
from frog.core.level import Level
from frog.core.skill import Skill
from frog.modes.loading import load_level
from frog.screens.campaign.terms import Terms
from frog.screens.scenery import menu_level
from frog.system import paths
from frog.system.window import SMALLEST, find_screen, open_window, opening_pixels

if TYPE_CHECKING:
    from frog.screens.flow import Flow

_LARGEST_SIDE = 8192

Size = Annotated[str | None, typer.Option(metavar="WxH", help="The window's size, such as 1280x720.")]
Fullscreen = Annotated[bool, typer.Option("--fullscreen", help="Fill the screen. F11 switches too.")]
Mute = Annotated[bool, typer.Option("--mute", help="Play without sound.")]


def _known_language(code: str | None) -> str | None:
    if code is None:
        return None
    if language := translations.matching(code):
        return language
    raise typer.BadParameter(
        f"there is no language {code!r}; choose from {', '.join(translations.languages())}"
    )


Language = Annotated[
    str | None,
    typer.Option(
        "--lang",
        metavar="CODE",
        help="The window's language for this run, such as de or pt_BR.",
        callback=_known_language,
    ),
]


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        try:
            print(f"Spitty Frog {metadata.version('spitty-frog')}")
        except metadata.PackageNotFoundError:
            print("Spitty Frog (a checkout that is not installed)")
        raise typer.Exit


Version = Annotated[bool, typer.Option("--version", help="Print the version.", callback=_print_version)]


@dataclasses.dataclass(frozen=True)
class WindowOptions:
    size: tuple[int, int] | None
    fullscreen: bool
    mute: bool
    player: str = ""
    language: str = ""

    def overridden(
        self,
        size: str | None,
        fullscreen: bool,
        mute: bool,
        player: str | None = None,
        language: str | None = None,
    ) -> "WindowOptions":
        """These flags mean the same before a command's name and after it."""
        return WindowOptions(
            _parse_size(size) or self.size,
            fullscreen or self.fullscreen,
            mute or self.mute,
            player or self.player,
            language or self.language,
        )


def menu(
    context: typer.Context,
    size: Size = None,
    fullscreen: Fullscreen = False,
    mute: Mute = False,
    player: PlayerName = None,
    language: Language = None,
    version: Version = False,
) -> None:
    """Spitty Frog, a marble shooter. With no command, it opens the menu."""
    context.obj = WindowOptions(_parse_size(size), fullscreen, mute, player or "", language or "")
    if context.invoked_subcommand is None:
        _run_window(context.obj, menu_level(), lambda flow: flow.menu())


def play(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE_OR_PACK")],
    size: Size = None,
    fullscreen: Fullscreen = False,
    mute: Mute = False,
    player: PlayerName = None,
    language: Language = None,
    seed: Annotated[int | None, typer.Option(help="Deal the same balls each time. Sets no record.")] = None,
    bot: Annotated[BotName | None, typer.Option(help="Watch a bot play.", case_sensitive=False)] = None,
    skill: Annotated[
        Skill | None, typer.Option(help="By default normal, or a pack's own.", case_sensitive=False)
    ] = None,
    variant: Annotated[
        Variant | None, typer.Option(help="Another way to play a rolling board.", case_sensitive=False)
    ] = None,
    version: Version = False,
) -> None:
    """Go straight into a level, and reload it whenever it is saved. A pack opens at its map."""
    options = context.obj.overridden(size, fullscreen, mute, player, language)
    if is_pack(file):
        if variant:
            raise typer.BadParameter("it is for one level; a pack has it on its map", param_hint="--variant")
        open_pack(file)  # Its errors are better read in the terminal.
        _run_window(options, None, lambda flow: flow.open_pack(file, None, Terms(seed, bot, skill)))
        return
    level = load_level(file)
    try:
        level = level.played_as(skill or Skill.NORMAL, variant.value if variant else "")
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--variant") from None

    def begin(flow: "Flow") -> None:
        from frog.screens.play.request import PlayRequest

        flow.play_and_watch(PlayRequest(file, level, seed, bot))

    _run_window(options, level, begin)


def edit(
    context: typer.Context, file: Path, size: Size = None, fullscreen: Fullscreen = False, mute: Mute = False
) -> None:
    """Edit a marble level with the mouse."""
    from frog.tools.editing.draft import Draft

    options = context.obj.overridden(size, fullscreen, mute)
    if not os.path.lexists(file):
        raise file_error(file, f"there is no such file; check the name, or start one with: frog new {file}")
    draft = Draft(file)
    _run_window(options, None, lambda flow: flow.edit(draft))


def _parse_size(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"\s*(\d{1,5})\s*[xX]\s*(\d{1,5})\s*", text):
        width, height = int(match[1]), int(match[2])
        if SMALLEST[0] <= width <= _LARGEST_SIDE and SMALLEST[1] <= height <= _LARGEST_SIDE:
            return width, height
    message = f"write it like 1280x720, from {SMALLEST[0]}x{SMALLEST[1]} to {_LARGEST_SIDE}x{_LARGEST_SIDE}"
    raise typer.BadParameter(message, param_hint="--size")


def _run_window(options: WindowOptions, first: Level | None, begin: Callable[["Flow"], None]) -> None:
    """The board of the `first` level to be shown is painted on a thread meanwhile."""
    from frog.engine.render.painted_board import LARGEST_SCALE, background_paint
    from frog.modes.pictures import paint_board
    from frog.saves.settings import SettingsKeeper
    from frog.saves.storage import Storage

    screen, storage = find_screen(), Storage(paths.home(), options.player)
    # A size that is given keeps it a window, whatever the player's setting.
    is_set_to_fill = not options.size and SettingsKeeper(storage, {}).settings.fullscreen
    width, _ = fitted_board(
        *opening_pixels(screen, options.size, options.fullscreen or is_set_to_fill, BOARD_SIZE)
    )
    painting = background_paint(paint_board, first, min(width / WIDTH, LARGEST_SCALE)) if first else None
    # It needs a display. The window comes after it, as that opens slowly while the painter is busy.
    from frog.app import App

    window = open_window(options.size, options.fullscreen, BOARD_SIZE)
    app = App(
        window,
        options.mute,
        windowed=options.size is not None,
        player=options.player,
        language=options.language,
        storage=storage,
    )
    app.canvas.backdrop.expected = painting
    del painting  # Or its picture would be kept for as long as the game runs.
    begin(app.flow)
    app.run()
