"""The command line around the subcommands."""

import errno
import re

import click
import pytest
from click.testing import CliRunner

from host_tools.cli import cli
from host_tools.commands import replay
from host_tools.errors import Problem


def test_help_lists_each_command_and_each_has_help_of_its_own():
    listing = CliRunner().invoke(cli, ["--help"]).stdout
    names = cli.list_commands(click.Context(cli))
    assert "replay" in names
    for name in names:
        assert f"\n  {name} " in listing
        assert CliRunner().invoke(cli, [name, "-h"]).exit_code == 0


def test_help_keeps_players_builders_and_developers_apart():
    listing = CliRunner().invoke(cli, ["--help"]).stdout
    groups = {
        who: re.findall(r"(?m)^  (\S+)", rows)
        for who, rows in re.findall(r"(?m)^For (\w+):\n((?:  .*\n)+)", listing)
    }
    assert [(who, names[0]) for who, names in groups.items()][:2] == [
        ("players", "play"),
        ("builders", "flash"),
    ]
    assert sorted(groups["developers"]) == ["arena", "bench", "demo", "dev", "soak"]


@pytest.mark.parametrize(
    "name", ["backup", "bundle", "check-config", "dev", "flash", "pull", "reset", "restore"]
)
def test_a_tilde_that_no_shell_expanded_is_the_home_folder(name, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "file").touch()
    command = cli.get_command(click.Context(cli), name)
    paths = [option.type for option in command.params if isinstance(option.type, click.Path)]
    assert paths
    for kind in paths:
        leaf = "file" if kind.file_okay else "folder"
        assert kind.convert(f"~/{leaf}", None, None) == tmp_path / leaf


def test_version():
    assert CliRunner().invoke(cli, ["--version"]).stdout.startswith("refusal-tower, version 0.")


def test_an_unknown_command_is_named():
    result = CliRunner().invoke(cli, ["juggle"])
    assert result.exit_code == 2
    assert "juggle" in result.stderr


@pytest.mark.parametrize(
    ("error", "status", "message"),
    [
        (KeyboardInterrupt(), 130, ""),
        (Problem("no dice"), 1, "Error: no dice\n"),
        (OSError(errno.ENOSPC, "Disk full", "out.txt"), 1, "Error: out.txt: Disk full\n"),
    ],
)
def test_a_failing_command_shows_no_traceback(monkeypatch, error, status, message):
    def fail(**options):
        raise error

    monkeypatch.setattr(replay.command, "callback", fail)
    result = CliRunner().invoke(cli, ["replay", "-"], catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (status, message)
