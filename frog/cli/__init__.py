"""The `frog` command. Exit status: 0 fine, 1 bad input, no display or a fault of ours, 2 bad usage."""

import gc
import io
import os
import sys
from types import ModuleType

from frog.system import heap


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A level's name may not fit the terminal's encoding.
            stream.reconfigure(errors="backslashreplace")
    _prepare_process()
    gc.disable()  # What importing makes is kept for good, so there is nothing to collect.
    from frog.cli.commands import commands
    from frog.content.levelfile.problems import LevelError
    from frog.system.window import NoWindowError

    gc.freeze()
    gc.enable()
    try:
        commands(prog_name="frog")
    except (LevelError, NoWindowError) as error:
        sys.exit(str(error))
    except Exception as error:
        from frog.system import crashlog

        sys.exit(crashlog.report(error))


def _prepare_process() -> None:
    """Call it before numpy and pydantic are imported."""
    heap.share_between_threads()
    # We multiply no large matrices, and the threads that numpy starts for them would spin on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # pydantic would search every installed package for plugins.
    no_plugins = ModuleType("pydantic.plugin._loader")
    vars(no_plugins)["get_plugins"] = tuple
    sys.modules.setdefault(no_plugins.__name__, no_plugins)
