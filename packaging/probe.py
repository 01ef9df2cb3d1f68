"""Prints what a bundle could lose unnoticed. The smoke test runs it frozen and from source, and compares."""

import hashlib
import json
import pkgutil
from importlib import import_module

import pyglet

import frog
from frog.system import paths
from frog.tools.schema import schema_text

pyglet.options.shadow_window = False
modules = sorted(found.name for found in pkgutil.walk_packages(frog.__path__, "frog."))
modules = [name for name in modules if name != "frog.__main__"]
for module in modules:
    import_module(module)
data = {
    file.relative_to(folder.parent).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
    for folder in (paths.RESOURCES, paths.LEVELS)
    for file in folder.rglob("*")
    if file.is_file() and not file.is_relative_to(paths.RESOURCES / "source")
    if file.suffix not in (".po", ".pot") and not file.name.startswith(".")
}
# The schema holds every field's docstring, as the editor's help does.
print(
    json.dumps({"modules": modules, "data files": sorted(data.items()), "schema": schema_text().splitlines()})
)
