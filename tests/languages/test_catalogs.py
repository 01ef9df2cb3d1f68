"""The catalogs are whole, and the right one is used for the right texts."""

import json
import pickle
import plistlib
import shutil
from datetime import date

import pytest

from frog import load_level
from frog.content import translations
from frog.content.packs import catalog
from frog.core.formatting import format_number
from frog.core.messages import arranged, from_recipe, recipe, shown, tr, tr_n
from frog.engine.text import typefaces
from frog.screens.dates import format_date, format_day
from frog.system import locales, paths
from resources.source import catalogs


@pytest.fixture(scope="module")
def english():
    return catalogs.english()


@pytest.mark.parametrize("path", sorted(paths.LOCALE.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalog_is_whole_and_compiled(path, english):
    translated = catalogs.read(path)
    assert list(catalogs.faults(translated, english)) == [], "run: python -m resources.source.catalogs"
    assert path.with_suffix(".mo").read_bytes() == catalogs.compiled(translated)
    letters = {letter for message in translated if message.id for form in message.string for letter in form}
    ours = next(iter(typefaces.runs("a"))).typeface
    assert [each for each in letters if any(run.typeface != ours for run in typefaces.runs(f"a{each}"))] == []


def test_each_kind_of_fault_is_found():
    source, translated = catalogs.Catalog(), catalogs.Catalog("de")
    for text in ("Absent", "Unsure", "Wave {number}"):
        source.add(text)
    translated.add("Unsure", "Unsicher", flags=["fuzzy"])
    translated.add("Wave {number}", "Welle {Zahl}")
    translated.add("Gone", "Weg")
    kinds = [fault.partition(":")[0] for fault in catalogs.faults(translated, source)]
    assert kinds == ["no longer used", "missing", "fuzzy", "wrong fields"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["12,345", "0 shots", "Friday, January 1", "2027-01-01"]),
        ("de-AT", ["12.345", "0 Schüsse", "Freitag, 1. Januar", "01.01.2027"]),
        ("fr_CA.UTF-8", ["12\xa0345", "0 tir", "Vendredi 1er janvier", "01/01/2027"]),
        ("ES", ["12.345", "0 tiros", "Viernes, 1 de enero", "01/01/2027"]),
    ],
)
def test_numbers_plurals_and_dates(code, expected):
    day = date(2027, 1, 1)
    texts = format_number(12345), tr_n("{count} shot", "{count} shots", 0), format_day(day), format_date(day)
    translations.use(code)
    assert [shown(text) for text in texts] == expected


def test_the_system_is_followed(monkeypatch, tmp_path):
    monkeypatch.setenv("LANGUAGE", "pl:pt_BR:de")
    assert translations.of_the_system() == "pt"
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(locales.sys, "platform", "darwin")
    monkeypatch.setattr(locales.Path, "home", lambda: tmp_path)
    assert translations.of_the_system() == "en"
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "fr-CH"]}))
    assert translations.of_the_system() == "fr"


def test_only_shipped_levels_are_translated_and_they_play_the_same(tmp_path):
    translations.use("de")
    path = catalog.first_level("adventure")
    ours, theirs = load_level(path), load_level(shutil.copy(path, tmp_path))
    assert (shown(ours.name), shown(theirs.name)) == ("Erste Kreise", "First Ripple")
    assert (ours.name, ours.fingerprint) == (theirs.name, theirs.fingerprint)
    assert shown(pickle.loads(pickle.dumps(ours.name))) == "Erste Kreise"


def test_a_saved_title_is_shown_in_the_language_of_the_day():
    saved = json.dumps(recipe(arranged("{mode} {own}", mode=tr("Endless"), own="Endless")))
    translations.use("de")
    assert shown(from_recipe(json.loads(saved), str)) == "Endlos Endless"
    assert from_recipe([1, 2], str) == ""


def test_the_setting_applies_at_once_and_is_kept(player):
    player.choose("Settings")
    for _ in range(2):
        player.button("Language").turn(1)
    assert {"Optionen", "Sprache", "Deutsch"} <= set(player.texts)
    player.choose("Done")
    assert "Beenden" in player.texts
    player.launch()
    player.wait_for(lambda: player.app.storage.loaded)
    assert "Beenden" in player.texts


def test_an_unknown_language_is_refused():
    from typer.testing import CliRunner

    from frog.cli.commands import commands

    result = CliRunner().invoke(commands, ["--lang", "tlh"])
    assert result.exit_code == 2
    assert "there is no language 'tlh'; choose from en, de, es, fr, pt" in result.output
