"""Loading a backup into the simulator's folder."""

import json
from itertools import count

import pytest

from firmware.config.defaults import defaults
from firmware.drivers.disk import Disk
from host_tools.board.backup.contents import Backup, blank, pack
from host_tools.mock.board import Board
from host_tools.mock.player import Player
from host_tools.simulator import backups
from host_tools.simulator.session import Session
from tests.host_tools.board.backup.samples import UNSOUND, evening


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


def answer(session, **message):
    viewer = session.admit()
    session.obey(viewer, json.dumps(message))
    return viewer.news()["backup"]


@pytest.mark.parametrize(("files", "why"), UNSOUND.values(), ids=UNSOUND)
def test_books_that_do_not_add_up_or_would_not_load_are_refused(tmp_path, files, why):
    session, text = Session(Board(defaults(), str(tmp_path))), pack(Backup(files, blank().bar))
    for sure in (False, True):
        assert why in answer(session, load=text.decode(), sure=sure)["fault"]
    assert list(tmp_path.iterdir()) == []


def test_saving_and_loading_need_the_code_of_the_tower_that_is_there(tmp_path):
    board = Board(defaults(), str(tmp_path))
    backups.put(board, evening(3, code="2413"))
    session, text = Session(board), pack(evening(2, code="555")).decode()
    for asked in ({"ask": "backup"}, {"load": text}, {"load": text, "sure": True}):
        assert answer(session, **asked) == {"code": "needed"}
        for wrong in ("555", "241", 2413, True, ["2413"]):
            assert answer(session, **asked, code=wrong) == {"code": "wrong"}
    assert vars(backups.take(board)) == vars(evening(3, code="2413"))
    assert "2413" in answer(session, ask="backup", code="2413")["text"]
    assert answer(session, load=text, sure=True, code="2413") == {"loaded": True}
    assert answer(session, ask="backup", code="2413") == {"code": "wrong"}
    session.switch(on=False)
