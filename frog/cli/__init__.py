"""The `frog` command. Exit status: 0 fine, 1 bad input, no display or a fault of ours, 2 bad usage."""

import io
import os
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A level's name may not fit the terminal's encoding.
            stream.reconfigure(errors="backslashreplace")
    prepare_process()
    from frog.cli.commands import commands
    from frog.content.levelfile.problems import LevelError
    from frog.system.window import NoWindowError

    try:
        commands(prog_name="frog")
    except (LevelError, NoWindowError) as error:
        sys.exit(str(error))
    except Exception as error:
        from frog.system import crashlog

        sys.exit(crashlog.report(error))


def prepare_process() -> None:
    """Call it before numpy and pydantic are imported."""
    # We multiply no large matrices, and the threads that numpy starts for them would spin on every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
