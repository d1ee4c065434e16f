"""The tab is never lost in silence: spoiled files and a full flash, on real littlefs."""

import json

import pytest

from host_tools.measure.workshop import workshop

TOWER = """
import json, os
from host_tools.mock.flash import Drive
from host_tools.mock.flashed import FlashedBoard, flashed_config
drive = Drive(image)
board = FlashedBoard(flashed_config(), drive)
board.forgiving = False
board.chip.least_nap_ms = 20

def restart():
    if board.powered:
        board.app.health.steady()
        board.power_off()
    drive.power_cycle()
    board.power_on()
    board.run(1500)
    return board.app.table

def play(table, to_the_end=True, then=int):
    from host_tools.mock.demo import RandomMoves, at_once, take_step
    from host_tools.mock.seeded import Seeded
    table.roll = Seeded(table.roster.settled).roll
    table.settings.seats[:4] = 'A', 'B', 'C', 'D'
    at_once(board.app, 'setup.matches.start')
    chooser = RandomMoves(table.roster.settled)
    while board.app.save.match.winner is None and (to_the_end or table.progress < 9):
        take_step(board.app, chooser)
        board.chip.fed()
    then()
    if to_the_end:
        at_once(board.app, 'setup.matches.settle')

def report(**found):
    print(json.dumps(found))

table = restart()
"""
SPOIL = """
play(table)
play(table, False)
tab = dict(table.roster.accounts)
for name in ('tab', 'book/%d', 'settings', 'save/match'):
    for how in ('flip', 'empty', 'delete'):
        board.close_files()
        drive.power_cycle()
        path = '/data/' + name.replace('%d', str(table.roster.volume))
        with open(path, 'rb') as file:
            data = file.read()
        os.remove(path)
        at = len(data) - 1 if 'book' in name else 9
        if how != 'delete':
            with open(path, 'wb') as file:
                flipped = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
                file.write(flipped if how == 'flip' else b'')
        moments = []
        for answered in (False, True, False):
            table = restart()
            moments.append(board.app.ui.moment == 'trouble')
            if answered:
                board.down('call'), board.run(100), board.up('call'), board.run(600)
        from firmware.game import book, statements
        whole = table.roster.accounts == tab
        report(name=name, told=moments, whole=whole, log=next(statements.whole(table)).detail)
        if not table.playing:
            play(table, False)
"""
FILL = """
def fill():
    size, board.chip.watchdog_ms = 1 << 18, 0
    while size >= 256:
        try:
            with open('/junk%d' % len(os.listdir('/')), 'wb') as file:
                for _ in range(size // 256):
                    file.write(bytes(256))
        except OSError:
            size //= 8

play(table)
if not reserved:
    os.rename('/data/reserve', '/taken')
for last in (0, 0, 1):
    play(table, then=fill if reserved or last else int)
tab, unsaved = dict(table.roster.accounts), sorted(table.unsaved)
if not reserved:
    os.remove('/taken')
    table.make_room()
still = bool(table.unwritten)
table = restart()
whole = table.roster.accounts == tab
report(unsaved=unsaved, still=still, settled=table.roster.settled, whole=whole)
"""


@pytest.fixture(scope="module")
def on_littlefs(micropython):
    with workshop() as shop:

        def run(code):
            printed = shop.run(f"image = {shop.flashed()!r}\n{TOWER}{code}")
            return [json.loads(line) for line in printed.splitlines() if line.startswith("{")]

        yield run


@pytest.mark.slow
def test_one_spoiled_file_costs_no_money_and_is_named_until_someone_answers(on_littlefs):
    found = on_littlefs(SPOIL)
    assert len(found) == 12
    named = {"tab": "The tab was", "book/%d": "book was", "save/match": "saved match"}
    for case in found:
        assert (case["whole"], case["told"]) == (True, [True, True, False]), case
        assert named.get(case["name"], case["name"]) in case["log"]


@pytest.mark.slow
def test_on_a_full_flash_the_tab_has_room_and_the_tower_says_what_has_not(on_littlefs):
    [found] = on_littlefs("reserved = True" + FILL)
    assert (found["settled"], found["whole"]) == (4, True)
    assert "record" in found["unsaved"]
    assert not {"book/", "tab"} & set(found["unsaved"])


@pytest.mark.slow
def test_a_write_that_fails_on_a_full_flash_closes_its_file(on_littlefs):
    """littlefs keeps a pointer to every open file, so one that is only dropped corrupts it."""
    code = """
from firmware.drivers.disk import Disk
disk, board.chip.watchdog_ms = Disk('/data'), 0
disk.patch('grows', 0, b'first')
file = disk.open_files['grows']
while disk.patch('grows', disk.size('grows'), bytes(1 << 16)):
    pass
try:
    file.seek(0)
except ValueError:
    report(closed=True)
"""
    assert on_littlefs(code) == [{"closed": True}]


@pytest.mark.slow
def test_a_tab_that_could_not_be_saved_is_reported_until_it_has_been(on_littlefs):
    [found] = on_littlefs("reserved = False" + FILL)
    assert ("book/" in found["unsaved"], found["still"]) == (True, False)
    assert (found["settled"], found["whole"]) == (4, True)
