"""From a board in any state to a tower that is running."""

import json
import re
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from firmware import VERSION
from firmware.storage.fields import SETTINGS_FILE, TAB_FILE
from firmware.storage.reader import Newer
from firmware.storage.saved_match import MATCH_FILE
from firmware.storage.settings_loader import Stored
from firmware.ui.labels import money
from host_tools.board import bundle, config, saved_data
from host_tools.board.backup.contents import fault_of
from host_tools.board.flasher import (
    erase_backup,
    first_settings,
    images,
    progress,
    questions,
    settings,
)
from host_tools.board.flasher.update import update
from host_tools.board.link import loader, modules
from host_tools.board.link.access import reach, reconnect
from host_tools.board.link.cable import Cable
from host_tools.board.link.chips import RELEASE, Chip
from host_tools.board.link.connection import Connection
from host_tools.board.link.files import Files
from host_tools.board.link.survey import Survey, survey
from host_tools.errors import Problem
from host_tools.game.tab import unit_warning

RETURN_S = 30.0  # for a new MicroPython to format its filesystem, and its port to come back
BOOT_S = 40.0
_ERASE_KEEPS = (
    "--erase keeps the tower's tab, matches and settings. To wipe them, run 'refusal-tower reset'."
)


@dataclass
class Flashing:
    cable: Cable
    file: Path | None  # of settings
    answers: first_settings.Answers
    firmware: Path | None
    erase: bool  # the answer is yes, should there be another program to erase
    downgrade: bool  # whether this version may replace a later one

    @property
    def port(self) -> str:
        return self.cable.port

    def run(self) -> None:
        progress.now("Compiling the game")
        code = bundle.compiled()
        click.echo(f"Looking at the board on {self.port}.")
        progress.now("Looking at the board")
        with ExitStack() as held:
            board, found = self._reach_micropython(held)
            chosen = settings.for_board(self.file, board, found)
            if chosen.note:
                click.echo(chosen.note)
            _warn_of_a_new_unit(board, found, chosen)
            if self.erase and found.tower:
                click.echo(_ERASE_KEEPS)
            progress.now("Checking the board's files")
            wanted = bundle.build(code, chosen.config)
            files = Files(board)
            if found.foreign and not found.tower:
                self._ask(_holds(found))
                files.remove(path for path in found.foreign if path != bundle.CONFIG)
            erase_backup.restore(files, found.identity, in_use=found.tower is not None)
            changes = update(files, wanted)
            for path in changes.removed:
                click.echo(f"Removed {path}, which this version does not have.")
            click.echo(f"Copied {len(changes.copied)} of {len(wanted.files)} files; all verified.")
            progress.now("Starting the tower")
            start(board, wanted.stamp)

    def _reach_micropython(self, held: ExitStack) -> tuple[Connection, Survey]:
        """Connect, having installed MicroPython first if the board needs it."""
        reached = reach(self.cable, held)
        if isinstance(reached, loader.Probe):
            chip = reached.chip
            click.echo(f"Found an {chip.title} without MicroPython.")
            known = settings.known_in_loader(self.file, reached, self.port)
            if not reached.blank:  # asked first: a stuck tower must not be left with a new file
                self._ask(
                    "holds a program that does not answer as MicroPython: a maker's demo, "
                    "something of yours, or an installation that was cut short. If it is a tower "
                    "with matches to keep, say no, hold PASS while you plug it in, and try again",
                    also="" if known or self.answers.build else first_settings.GIVE_THE_BUILD,
                )
            modules.check(self._settle(known, chip), reached.module, self.port)
            image = self._image(chip)
        else:
            found = survey(reached)
            chip = found.chip
            click.echo(f"Found an {chip.title} with MicroPython {found.micropython}.")
            if not self.downgrade:
                _refuse_to_go_back(reached, found)
            self._settle(settings.known(self.file, reached, found), chip)
            if found.runs_our_code and found.has_filesystem:
                if self.firmware:
                    click.echo(f"That will do, so {self.firmware} is not needed.")
                return reached, found
            chosen = settings.for_board(self.file, reached, found)
            _warn_of_a_new_unit(reached, found, chosen)
            if not found.has_filesystem:
                self._ask("has a filesystem that MicroPython cannot read")
            elif found.foreign:
                self._ask(_holds(found))
            image = self._image(chip)
            had_settings = found.tower or settings.stored(reached, found)
            kept = json.dumps(chosen.config).encode() if had_settings else None
            progress.now("Saving the board's data")
            erase_backup.save(Files(reached), found.identity, kept)
            held.close()
        return self._install(held, chip, image)

    def _settle(self, known: dict[str, Any] | None, chip: Chip) -> dict[str, Any]:
        """The settings that are known, or else those of a new file, which applies from here on."""
        if known:
            first_settings.check(self.answers, known, self.file)
            return known
        self.file = first_settings.write(self.answers, chip.key)
        return config.load(self.file, chip.key)

    def _install(self, held: ExitStack, chip: Chip, image: bytes) -> tuple[Connection, Survey]:
        click.echo("Installing MicroPython. This takes about a minute.")
        progress.now("Installing MicroPython")
        loader.install(self.cable, chip, image)
        try:
            board = reconnect(self.cable, held, RETURN_S)
        except Problem as problem:
            raise Problem(
                f"MicroPython was written, but does not answer on {self.port}. The chip may still "
                "be in its loader, or its port may have a new name. Let go of BOOT, tap EN (or "
                "RST), and run flash again."
            ) from problem
        found = survey(board)
        if not (found.runs_our_code and found.has_filesystem):
            raise Problem(
                f"The board on {self.port} now has MicroPython {found.micropython}, which cannot "
                f"hold or run the tower. It needs release {RELEASE} ({chip.image}) and 4 MB of "
                "flash."
            )
        return board, found

    def _image(self, chip: Chip) -> bytes:
        if self.firmware:
            return images.from_file(self.firmware, chip, self.port)
        return images.pinned(chip, self.port)

    def _ask(self, what: str, also: str = "") -> None:
        click.echo(f"The board on {self.port} {what}.")
        if self.erase or questions.confirm("Erase it? That cannot be undone"):
            return
        raise Problem(
            f"The board on {self.port} is unchanged. To erase it, answer y or give --erase "
            f"(with make: ARGS=--erase). {also}".strip()
        )


def _holds(found: Survey) -> str:
    what = "needs a new MicroPython, and would lose" if found.tower else "holds another program"
    kept = ". Its tab, matches and settings are kept" if found.tower else ""
    return f"{what}: {', '.join(found.foreign)}{kept}"


def _refuse_to_go_back(board: Connection, found: Survey) -> None:
    """The tower would set these files aside at its first start."""
    read = saved_data.reader(board)
    names = (SETTINGS_FILE, TAB_FILE, MATCH_FILE) if found.has_filesystem else ()
    newer = [f"{bundle.DATA}/{name}" for name in names if isinstance(fault_of(name, read), Newer)]
    if found.is_newer or newer:
        what = f"holds {', '.join(newer)} from a newer version" if newer else f"runs {found.tower}"
        raise Problem(
            f"The board on {board.port} {what}, and this is {VERSION}, which may not read its "
            "books. The board is unchanged. Update refusal-tower; or, to go back, save a backup "
            "with the newer version, and then give --downgrade (with make: ARGS=--downgrade)."
        )


def _warn_of_a_new_unit(board: Connection, found: Survey, chosen: settings.Chosen) -> None:
    """A script, which has no terminal, is told but not asked."""
    bar, new = settings.bar_on_board(board, found), chosen.config["bar"]["currency"]
    if bar is None or bar["currency"] == new:
        return
    if warning := unit_warning(Stored(saved_data.reader(board)).roster, bar["currency"], new):
        example = f"a debt of {money(bar['currency'], 5)} becomes {money(new, 5)}"
        click.echo(f"{warning} Nothing is converted: {example}.")
        if questions.has_terminal() and not questions.confirm("Change the unit?"):
            raise Problem(f"The board on {board.port} is unchanged. Settle up, then flash again.")


def start(board: Connection, stamp: str) -> None:
    """Restart, and believe only the boot line that carries this stamp."""
    release = f"Refusal Tower {VERSION} {stamp}"
    endings = rf"{re.escape(release)} (ready|safe mode)|{bundle.CANNOT_START}.*\n|>>> "
    _, said = board.restart(endings, BOOT_S)
    if said.endswith(f"{release} ready"):
        click.echo(f"{release} is running on {board.port}.")
    elif said.endswith(f"{release} safe mode"):
        raise Problem(
            f"{release} is on {board.port}, but started in safe mode. PASS is held or stuck, or "
            "its pin is wired to ground. Free it and plug the board in again."
        )
    else:
        before_banner = re.split(r"(?m)^MicroPython ", said)[0]
        lines = [line for line in before_banner.splitlines() if line.strip()]
        last = lines[-1].removeprefix(bundle.CANNOT_START) if lines else "nothing"
        raise Problem(
            f"The files are on {board.port}, but the tower did not start. It said: {last}\n"
            "Check the LEDs' power supply and the pins in tower.toml; 'refusal-tower doctor' "
            "shows the last crash."
        )
