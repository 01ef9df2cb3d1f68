"""Which license goes with each native library of a download."""

import json
import runpy
from pathlib import Path

import pytest

licenses = runpy.run_path(str(Path(__file__).parents[1] / "packaging" / "libraries.py"))["licenses"]


def conda_package(python, name, library, terms="MIT", texts=()):
    cached = python.parent / "cache" / name
    (folder := cached / "info" / "licenses").mkdir(parents=True)
    for text in texts:
        (folder / text).write_text(terms)
    record = {"name": name, "version": "1.0", "license": terms, "files": [library]}
    (python / "conda-meta").mkdir(parents=True, exist_ok=True)
    (python / "conda-meta" / f"{name}.json").write_text(
        json.dumps(record | {"extracted_package_dir": str(cached)})
    )
    return python / library


def test_condas_libraries_get_their_plain_texts_and_pythons_own_need_none(tmp_path):
    python = tmp_path / "python"
    libraries = [
        conda_package(python, "libffi", "Library/bin/ffi-8.dll", texts=["LICENSE", "LICENSE.RTF"]),
        conda_package(python, "libsqlite", "lib/libsqlite3.so.0", "blessing"),
        conda_package(python, "python", "DLLs/_bz2.pyd"),
        python / "lib/python3.11/lib-dynload/_json.so",
    ]
    text = tmp_path / "cache/libffi/info/licenses/LICENSE"
    assert licenses(libraries, python, tmp_path) == {"libffi 1.0": [text]}


def test_a_library_with_no_license_is_refused_until_one_is_supplied(tmp_path):
    python = tmp_path / "python"
    libraries = [conda_package(python, "bzip2", "lib/libbz2.so.1.0"), tmp_path / "brew/libffi.8.dylib"]
    with pytest.raises(SystemExit, match=r"(?s)libffi\.8\.dylib: .*libffi\.txt.*libbz2\.txt"):
        licenses(libraries, python, tmp_path)
    for name in ("libbz2.txt", "libffi.txt"):
        (tmp_path / name).write_text("Its terms")
    assert licenses(libraries, python, tmp_path) == {}
