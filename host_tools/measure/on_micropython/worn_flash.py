"""Makes a new tower's flash like that of one long in use. For MicroPython only."""

from host_tools.mock.flash import Drive
from host_tools.mock.flashed import FlashedBoard, flashed_config

_MATCHES = 22  # enough to fill every record's place
_STEPS_IN = 250  # about the whole of a match of eight


def wear(image: str) -> None:
    """Each match is played in its own spell of power. The last, of eight, is left unfinished."""
    drive = Drive(image, dated=True)
    board = FlashedBoard(flashed_config(), drive)
    for number in range(_MATCHES + 1):
        drive.power_cycle()
        board.power_on()
        board.app.health.steady()
        from host_tools.mock.demo import RandomMoves, at_once, take_step
        from host_tools.mock.seeded import Seeded

        table, chooser = board.app.table, RandomMoves(number)
        table.roll = Seeded(number).roll
        table.settings.players = 8 if number == _MATCHES else 2 + number % 4
        at_once(board.app, "setup.matches.start")
        steps = 0
        while board.app.save.match.winner is None and (number < _MATCHES or steps < _STEPS_IN):
            take_step(board.app, chooser)
            board.chip.fed()
            steps += 1
        if number < _MATCHES:
            at_once(board.app, "setup.matches.settle")
        board.power_off()
