"""The options that the board's commands share."""

import click

from host_tools.user_path import UserPath

port = click.option(
    "--port",
    metavar="PORT",
    help="The board's serial port, such as /dev/ttyUSB0 or COM3. Needed only among several.",
)
config = click.option(
    "--config",
    type=UserPath(),
    metavar="FILE",
    help="The tower's settings.  [default: tower.toml, if there is one]",
)
