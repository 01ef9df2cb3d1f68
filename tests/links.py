"""Symbolic links, which Windows lets a user make only in Developer Mode, and Wine not at all."""

from contextlib import suppress

import pytest


def try_to_link(path, target):
    with suppress(OSError):
        path.symlink_to(target, target_is_directory=target.is_dir())
    return path.is_symlink()


def link(path, target):
    if not try_to_link(path, target):
        pytest.skip("this system won't make a symbolic link")
