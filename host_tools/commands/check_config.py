"""`refusal-tower check-config`: judge a `tower.toml` without a board."""

from pathlib import Path

import click

from firmware.config.builds import idle_ma
from firmware.config.defaults import CHIPS
from host_tools.board.config import load_for_likely_chip, load_with_notes
from host_tools.board.config.parts import parts_of
from host_tools.board.config.pins import uses
from host_tools.board.config.texts import preview
from host_tools.game.records.text import printable
from host_tools.user_path import UserPath


@click.command()
@click.argument("file", type=UserPath(readable=False))
@click.option(
    "--chip",
    type=click.Choice(CHIPS, case_sensitive=False),
    help="The chip on your board, if the file does not name it.  "
    "[default: esp32c3 for matrix, or else esp32]",
)
def command(file: Path, chip: str | None) -> None:
    """Check a tower.toml and show the settings that it makes.

    Every fault is listed with its key, its value and the reason, and the exit status is then 1.
    docs/building/configuration.md describes the keys.
    """
    config, notes = load_with_notes(file, chip) if chip else load_for_likely_chip(file)
    click.echo(f"{printable(str(file))} is good: {config['build']} on an {config['chip'].upper()}.")
    click.echo(f"  {'parts':9}{', '.join(parts_of(config))}")
    wired = uses(config)
    for title, buttons in (("buttons", True), ("outputs", False)):
        pins = (f"{use.label} on {use.pin}" for use in wired if use.is_button == buttons)
        click.echo(f"  {title:9}{', '.join(pins)}")
    if pullups := config["pins"]["external_pullups"]:
        click.echo(f"  {'pull-ups':9}your own, on {_plain(pullups)}")
    if high := config["pins"]["active_high"]:
        click.echo(f"  {'high':9}when pressed, on {_plain(high)}")
    for section in ("leds", "panels", "screen", "bar"):
        items = [item for item in config[section].items() if item[1] not in (None, "")]
        if not config["leds"]["ring_size"]:
            items = [item for item in items if not item[0].startswith("ring_")]
        click.echo(f"  {section:9}{', '.join(_setting(*item) for item in items)}")
    idle, budget = idle_ma(config), config["leds"]["budget_ma"]
    click.echo(f"  {'power':9}about {idle} mA when dark, which leaves {budget - idle} mA for light")
    click.echo(preview(config["bar"]))
    for note in notes:
        click.echo(f"Note: {note}")


def _setting(name: str, value: object) -> str:
    return f"{name} 0x{value:X}" if name == "address" else f"{name} {_plain(value)}"


def _plain(value: object) -> str:
    if isinstance(value, list):
        return _plain(value[0]) if len(set(value)) == 1 else " ".join(map(_plain, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
