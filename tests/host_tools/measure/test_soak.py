"""A short soak is clean, and each of its counters fires when a fault is planted."""

import json

import pytest

from firmware.drivers.disk import Disk
from firmware.storage import volumes
from firmware.storage.settings_loader import Stored
from host_tools.measure import soak
from host_tools.measure.audit import audit
from host_tools.measure.workshop import workshop
from host_tools.mock import demo
from tests.host_tools.mock.test_demo import run

FAULTS = {
    "crashes": """
from firmware.game.table import Table
look, left = Table.look, [1]
def looking(table, seat):
    return 1 // 0 if left and left.pop() else look(table, seat)
Table.look = looking
""",
    # Every other step is not saved.
    "lost_moves": """
from firmware.storage.saved_match import Save
write = Save.write
Save.write = lambda save: save.length & 1 or write(save)
""",
    # Each match puts a dollar from nowhere on the tab.
    "wrong_tabs": """
from firmware.game.table import Table
people = Table.people
def skimming(table):
    table.roster.accounts["Z"] = table.roster.settled, 0, 0, 0, 0, 0
    return people(table)
Table.people = skimming
""",
    # The Hammer's dice go on the tower during a refusal.
    "leaks": """
from firmware.ui.scene import Scene, dice
from host_tools.measure.on_micropython.witness import Witness
look = Witness.look_at_screen
def careless(witness):
    ui = witness.board.app.ui if witness.board.powered else None
    if ui and ui.moment == "refusal":
        view = ui.table.save.match.view(ui.table.view().hammer)
        ui.show(Scene([dice(view.table[view.seat], 0)], []))
    look(witness)
Witness.look_at_screen = careless
""",
    "over_budget_frames": """
from firmware.outputs.lights import Lights
set_level = Lights.set_level
def unlimited(lights, level):
    lights._allowance = 1 << 20
    set_level(lights, 160)
Lights.set_level = unlimited
""",
    # Each move keeps a few bytes for ever.
    "heap_growth_bytes": """
from firmware.game.table import Table
move, kept = Table.move, None
def hoarding(table, made):
    global kept
    kept = (kept, bytes(32))
    move(table, made)
Table.move = hoarding
""",
}


def test_a_short_soak_is_clean(micropython32, monkeypatch):
    monkeypatch.setattr(soak, "_LEAST_UNCUT", 2)
    totals = json.loads(run("soak", "--matches", "3", "--weeks", "3", "--seed", "3", "--json"))
    assert totals["matches"] == 3
    assert (totals["weeks"], totals["year_matches"]) == (3, 9)
    assert totals["voids"] == 1
    assert totals["power_cuts"] > 15
    assert totals["cuts_in_writes"] > 10
    assert soak.faults(totals) == []


@pytest.mark.parametrize("counter", FAULTS)
def test_each_counter_fires_on_a_planted_fault(micropython32, monkeypatch, counter):
    seed = 3  # its match has looks, refusals and cuts between moves, where the faults are planted
    leaking = counter == "heap_growth_bytes"
    monkeypatch.setattr(soak, "uncut_matches", lambda _: 4 * leaking)
    if leaking:  # so that it is the growth that shows, and not a crash
        monkeypatch.setitem(soak.HEAP_CAPS, "micropython32", 200_000)
    totals = soak.run(int(not leaking), seed, lambda _: None, "micropython32", FAULTS[counter])
    assert soak.faults(totals) == [counter]


def test_the_ledger_takes_a_win_that_is_entered_once_and_nothing_else(tmp_path):
    demo.play(2, 1, "bare", str(tmp_path))
    record = {"record": 1, "piece": (tmp_path / "record01").read_bytes().hex()}
    won = {name: each[0] for name, each in Stored(Disk(str(tmp_path)).read).roster.accounts.items()}
    head, entry = (tmp_path / "book/1").read_bytes().splitlines(keepends=True)

    def wrong(times, *entries):
        """With a tab that is so many times the winnings."""
        tab = {"entries": len(entries), "tab": {name: times * owed for name, owed in won.items()}}
        book = [{"file": "book/1"}, {"file": "book/1", "more": b"".join([head, *entries]).hex()}]
        return bool(audit([record, tab, *book])["wrong_tabs"])

    again, inflated = volumes.unpack(entry), volumes.unpack(entry)
    again.number = 2
    inflated.postings = [(name, (2 * n[0], *n[1:])) for name, n in inflated.postings]
    assert not wrong(1, entry)
    assert all([wrong(0), wrong(2, entry), wrong(2, volumes.pack(inflated))])
    assert wrong(2, entry, volumes.pack(again))


def test_the_years_books_notice_a_pencil_that_is_not_counted(micropython32, monkeypatch):
    forgetful = """
from firmware.storage.saved_match import Save
apply = Save.apply
def applying(save, step):
    apply(save, step)
    save.pencils[0] = min(save.pencils[0], 1)
Save.apply = applying
"""
    monkeypatch.setattr(soak, "uncut_matches", lambda _: 0)
    totals = soak.run(0, 1, lambda _: None, "micropython32", forgetful, weeks=1)
    assert soak.faults(totals) == ["wrong_seasons"]


def test_a_match_of_a_thousand_barks_is_played_resumed_and_paid_under_the_cap(micropython32):
    with workshop() as shop:
        code = f"""{soak._loading(shop)}
from engine.moves import BARK
from host_tools.mock.demo import RandomMoves, at_once, play_out
run = Soak(drive, '')
run._set_board_up(0)
board = run.board
board.deadline_ms = 1 << 50
run._restart(False)
table = board.app.table
table.settings.players = 8
at_once(board.app, 'setup.matches.start')
for _ in range(1000):
    while table.view().next == 'piddle':
        table.piddle()
    table.make_room()
    table.deal()
    table.move(BARK)
    board.chip.fed()
length, table = table.progress, None
run._unplug()
run._restart(False)
board.forgiving, run.hands.patient = False, True
assert (run.hands.wait(), board.app.save.length) == ('resume', length)
from firmware.game.scorebook import Scorebook
for seat in range(1, 8):
    Scorebook(board.app.table).give_notice(seat)
run.hands.press('roll', 600)
play_out(run.hands, RandomMoves(1))
print(length, *sorted(each[0] for each in board.app.table.roster.accounts.values()))
"""
        printed = shop.run(code, soak.capped(shop, "micropython32")[1], program="micropython32")
    length, *tab = map(int, printed.splitlines()[-1].split())
    assert (length > 17_000, tab) == (True, [-5] * 7 + [35])
