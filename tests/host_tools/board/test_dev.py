"""`dev`."""

import signal

import pytest

from firmware import VERSION
from tests.host_tools.board.helpers import contents, fails, started, succeeds

pytestmark = pytest.mark.usefixtures("tiny")


def test_dev_runs_the_checkout_and_then_gives_the_board_back(board):
    succeeds("flash")
    before = contents(board)
    handle_interrupts = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with started("dev", "--port", board.port, **handle_interrupts) as process:
        board.wait_for(f"Refusal Tower {VERSION} dev ready")
        assert any(b"dev ready" in line for line in process.stdout)
        since = len(board.said)
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stdout.read().strip()) == (130, b"")
    assert board.wait_for("parts 1 1", since)
    assert contents(board) == before


def test_dev_needs_a_new_enough_micropython(new_board):
    new_board().with_micropython("1.20.0").plug_in()
    assert "Run 'refusal-tower flash' once" in fails("dev")
