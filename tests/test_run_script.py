import pytest

import run


@pytest.fixture
def machine(monkeypatch):
    """A Debian machine that lacks xvfb. Gives the commands that were run on it."""
    ran = []
    monkeypatch.setattr(run, "run", lambda *command: ran.append(command))
    monkeypatch.setattr(run, "is_installed", lambda package, sign: package != "xvfb")
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    monkeypatch.setattr(run.os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr(run.sys.stdin, "isatty", lambda: True)
    return ran


def test_root_installs_only_what_is_missing(machine, monkeypatch):
    monkeypatch.setattr(run.os, "geteuid", lambda: 0)
    run.install_system_packages(run.TO_TEST)
    assert machine[-1][0] != "sudo"
    assert set(machine[-1]) & set(run.TO_TEST) == {"xvfb"}


@pytest.mark.parametrize(("answer", "programs"), [("y", ["sudo", "sudo"]), ("n", [])])
def test_anyone_else_is_asked_first(machine, monkeypatch, answer, programs):
    monkeypatch.setattr("builtins.input", lambda question: answer)
    run.install_system_packages(run.TO_TEST)
    assert [command[0] for command in machine] == programs


def test_other_systems_are_told_what_is_needed(machine, monkeypatch, capsys):
    monkeypatch.setattr(run.shutil, "which", lambda name: None)
    run.install_system_packages(run.TO_TEST)
    assert not machine
    assert "xvfb" in capsys.readouterr().out
