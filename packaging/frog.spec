# PyInstaller's recipe, which package.py runs.
import json
import sys

sys.path.insert(0, SPECPATH)
import contents
from project import BUNDLED_LIBRARIES, HERE, NAME, ROOT, SYSTEM, TITLE, VERSION, WORK

found = Analysis(
    [str(HERE / "launch.py"), str(HERE / "probe.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.hidden_imports(),
    excludes=contents.excluded_modules(),
    datas=contents.data(),
    # pydantic reads what each level field means from the source.
    module_collection_mode={"frog": "pyz+py"},
)
if SYSTEM == "linux":
    found.exclude_system_libraries(contents.KEPT_SYSTEM_LIBRARIES)
binaries = [entry for entry in found.binaries if not contents.is_left_to_the_system(entry[0])]
BUNDLED_LIBRARIES.write_text(json.dumps([source for _, source, kind in binaries if kind != "SYMLINK"]))
modules = PYZ(found.pure)
icon = {"windows": str(WORK / "icon.ico"), "macos": str(WORK / "icon.icns")}.get(SYSTEM)


def executable(name, script, console=True):
    scripts = [entry for entry in found.scripts if entry[0] == script or entry[0].startswith("pyi_")]
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


executable("probe", "probe")  # For the smoke test. It is not shipped.
executables = [executable("frog", "launch")]
if SYSTEM != "linux":  # There a link to the command does as well.
    executables.append(executable(TITLE, "launch", console=False))
folder = COLLECT(*executables, binaries, found.datas, name=NAME, upx=False)

if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=VERSION,
        bundle_identifier="org.spittyfrog.SpittyFrog",
        info_plist={
            "CFBundleExecutable": TITLE,
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
