import pytest
from typer.main import get_command

import run
from frog.cli.commands import commands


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


def test_only_a_command_that_opens_a_window_asks_for_its_libraries():
    group = get_command(commands)
    homes = {name: group.get_command(None, name).callback.__module__ for name in group.list_commands(None)}
    assert {"play", "check"} <= homes.keys()
    for name, module in homes.items():
        assert run.opens_a_window([name, "a.json"]) == (module in ("frog.cli.windowed", "frog.cli.recording"))
    assert not homes.keys() & run.TASKS.keys()
    assert all(map(run.opens_a_window, [[], ["--mute"]]))
    assert not any(map(run.opens_a_window, [["--version"], ["play", "--help"]]))


def test_a_task_gets_its_extras_and_arguments_and_fails_if_any_of_its_checks_does(monkeypatch):
    ran = []
    monkeypatch.setattr(run, "install_system_packages", lambda wanted: None)
    monkeypatch.setattr(run, "install_project", ran.append)
    monkeypatch.setattr(run, "run", lambda *command: ran.append(command) or int("mypy" in command))
    assert run.main(["test", "-k", "frog"]) == 1
    assert (ran[0], ran[-1][-2:]) == ("[dev]", ("-k", "frog"))
    assert run.main(["bench"]) == 0
