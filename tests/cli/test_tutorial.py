"""Does what each page of the manual says, in order, as its reader would."""

import json
import os
import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

from frog import load_level
from frog.content.packs.manifest import LineFile, PackFile, StoryFile, WorldFile
from frog.modes import MODES
from frog.modes.adventure.features.boss.file import BossFile
from frog.modes.adventure.track_file import AdventureTrackFile
from frog.modes.classic.file import RampFile
from frog.modes.dash.file import StageFile
from frog.rolling.features.specials import SpecialsFile
from tests.commands import call, command

ROOT = Path(__file__).parents[2]
PAGES = {path.name: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("docs/*.md"))}


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if "\n$ frog " in text])
def test_every_example_does_what_the_page_says(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    ran = 0
    for kind, name, sample, body in re.findall(
        r"```(\w+)(?: title=(\S+)|( sample))?\n(.*?)```", PAGES[page], re.DOTALL
    ):
        if name:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(body, encoding="utf-8")
        for line, expected in re.findall(r"^\$ frog (.*)\n((?:[^$].*\n)*)", body * (kind == "console"), re.M):
            words = shlex.split(line)
            if words[0] in ("play", "edit"):
                assert load_level(words[1])
                continue
            result, ran = call(*words), ran + 1
            assert result.returncode == (": error:" in expected), result.stderr
            varying = r"\d+" if sample else "^$"  # Of a block marked as a sample, only the words are held.
            printed = result.stdout.replace(os.sep, "/")
            assert re.sub(varying, "", printed).split() == re.sub(varying, "", expected).split()
    assert ran


def test_every_link_in_the_manual_leads_somewhere():
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for name, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
            target = path.parent / name if name else path
            assert target.exists(), (path, name)
            if heading:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8").lower(), re.M)
                assert heading in [re.sub(r"[^\w-]", "", each.replace(" ", "-")) for each in headings], path


def test_the_reference_names_every_field():
    sections = AdventureTrackFile, BossFile, SpecialsFile, RampFile, StageFile
    for model in (*(mode.file for mode in MODES.values()), *sections):
        assert [name for name in model.model_fields if f"{name}`" not in PAGES["level-format.md"]] == []
    for model in (PackFile, WorldFile, StoryFile, LineFile):
        assert [name for name in model.model_fields if f"{name}`" not in PAGES["packs.md"]] == []


def test_a_starter_of_each_mode_is_sound_finds_its_schema_and_never_overwrites(tmp_path):
    for mode in MODES:
        path = tmp_path / "new" / f"{mode}.json"
        assert "warning" not in call("new", path, "--mode", mode).stdout
        assert load_level(path).mode == mode
        assert (path.parent / json.loads(path.read_text())["$schema"]).is_file()
    path.write_text("mine")
    result = call("new", path)
    assert (result.returncode, "exists already" in result.stderr, path.read_text()) == (1, True, "mine")


def test_playtest_prints_json_and_refuses_a_broken_level(tmp_path):
    call("new", tmp_path / "a.json")
    (report,) = json.loads(call("playtest", tmp_path, "--games", 2, "--bot", "expert", "--json").stdout)
    assert list(report) == ["level", "bot", "games", "win_rate", "median_seconds", "median_score"]
    assert (report["bot"], report["games"], report["win_rate"]) == ("expert", 2, 1)
    (tmp_path / "b.json").write_text("{")
    result = call("playtest", tmp_path)
    assert (result.returncode, "b.json:1:" in result.stderr) == (1, True)


def test_the_tools_work_on_a_dash_level_and_the_editor_says_that_it_does_not(tmp_path):
    path = tmp_path / "a.json"
    call("new", path, "--mode", "dash")
    assert call("preview", path).returncode == 0
    assert Image.open(tmp_path / "a.png").width == 1280
    reports = json.loads(call("playtest", path, "--games", 2, "--json").stdout)
    assert reports[0]["median_score"] < reports[2]["median_score"]
    result = command("edit", path)
    assert (result.returncode, "edited as text" in result.stderr) == (1, True)
