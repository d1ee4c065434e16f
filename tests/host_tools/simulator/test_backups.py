"""Loading a backup into the simulator's folder."""

import json
from itertools import count

import pytest

from firmware.config.defaults import defaults
from firmware.drivers.disk import Disk
from host_tools.board.backup.contents import pack
from host_tools.mock.board import Board
from host_tools.mock.player import Player
from host_tools.simulator import backups
from host_tools.simulator.session import Session
from tests.host_tools.board.backup.samples import evening


@pytest.mark.parametrize(("version", "moment"), [(1, "same people"), (2, "resume"), (3, "resume")])
def test_the_tower_starts_on_a_backup_of_each_version(tmp_path, version, moment):
    (tmp_path / "notes").write_text("mine")
    board = Board(defaults(), str(tmp_path))
    session = Session(board)
    session.switch(on=True)
    viewer, text = session.admit(), pack(evening(version, currency="kr")).decode()
    for sent, answer in ((text[:-9], "fault"), ("\ud800", "fault"), (text, "loaded")):
        assert not board.app.table.roster.accounts
        session.obey(viewer, json.dumps({"load": sent, "sure": True}))
        assert list(viewer.news()["backup"]) == [answer]
    assert Player(board).wait() == moment
    assert board.app.table.roster.balance("ANN")
    assert board.app.ui.money(5) == "5 kr"
    assert (tmp_path / "notes").read_text() == "mine"
    session.switch(on=False)


def test_a_load_that_is_cut_at_any_file_is_finished_by_the_next_run(tmp_path, monkeypatch):
    old, new, create = evening(1), evening(3, currency="kr"), Disk.create
    for cut in range(len(new.files) + 2):
        backups.put(Board(defaults(), str(tmp_path)), old)
        calls = count()

        def until_the_cut(*arguments, cut=cut, calls=calls):
            if next(calls) == cut:
                raise KeyboardInterrupt
            return create(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(Disk, "create", until_the_cut)
            with pytest.raises(KeyboardInterrupt):
                backups.put(Board(defaults(), str(tmp_path)), new)
        board = Board(defaults(), str(tmp_path))
        backups.take_up(board)
        assert vars(backups.take(board)) == vars(new if cut else old)
