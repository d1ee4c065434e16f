"""`refusal-tower flash`."""

from pathlib import Path

import click

from firmware.config.defaults import BUILDS
from host_tools.board.flasher import progress, settings
from host_tools.board.flasher.first_settings import SCREENS, Answers
from host_tools.board.flasher.procedure import Flashing
from host_tools.board.link import options, ports
from host_tools.board.link.cable import Cable
from host_tools.user_path import UserPath


@click.command()
@options.port
@options.config
@click.option(
    "--build",
    type=click.Choice(BUILDS, case_sensitive=False),
    help="For a new board with no tower.toml: write that file for this build, without asking.",
)
@click.option(
    "--screen",
    type=click.Choice(SCREENS, case_sensitive=False),
    help="The screen to write in that file.  [default: the one in the build's parts list]",
)
@click.option(
    "--firmware",
    type=UserPath(exists=True, dir_okay=False),
    help="A MicroPython .bin to install, if the board needs one, in place of the download.",
)
@click.option(
    "--erase",
    is_flag=True,
    help="Erase another program, or a board that cannot be read, without asking. A tower that "
    "answers still keeps its tab, matches and settings: 'refusal-tower reset' wipes those.",
)
@click.option(
    "--downgrade",
    is_flag=True,
    help="Put this version over a newer tower, or newer saved data, which it may set aside.",
)
def command(
    port: str | None,
    config: Path | None,
    build: str | None,
    screen: str | None,
    firmware: Path | None,
    erase: bool,
    downgrade: bool,
) -> None:
    """Put the tower on an ESP32, or bring it up to date.

    MicroPython is installed first if the board needs it. The tab, the matches and the preferences
    are kept, as is any [bar] setting that tower.toml does not name. With no tower.toml, so are the
    board's build, pins and current budget; for a new board, it asks which build and screen, and
    writes that file. If anything cuts it short, run it again.
    """
    with progress.never_silent():
        config = settings.choose(config)
        progress.now("Looking for a board")
        cable = Cable(ports.choose(port, may_be_blank=True))
        Flashing(cable, config, Answers(build, screen), firmware, erase, downgrade).run()
