"""One mocked board and its plug, for any number of pages. Whoever has the clock advances it."""

import json
import sys

from host_tools.board.backup import soundness
from host_tools.board.backup.contents import Refused, pack, unpack
from host_tools.mock.board import BUTTONS, Board
from host_tools.simulator import backups, files
from host_tools.simulator.device import describe
from host_tools.simulator.fingers import Fingers
from host_tools.simulator.outputs import Watcher, changes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from host_tools.simulator.outputs import Outputs

LONGEST_CATCH_UP_MS = 250
LONGEST_STEP_MS = 17
LONGEST_TUNE = 256


class Viewer:
    """One open page. A slow one skips frames and holds nobody else up."""

    def __init__(self, on_news: "Callable[[], None] | None" = None) -> None:
        self.held: frozenset[str] = frozenset()
        self._on_news = on_news
        self._sent: Outputs = {}
        self._latest: Outputs = {}
        self._tones: list[tuple[int, int]] = []
        self._answers: Outputs = {}

    def show(self, outputs: "Outputs", tones: list[tuple[int, int]]) -> None:
        self._latest = outputs
        self._tones = (self._tones + tones)[-LONGEST_TUNE:]
        if self._on_news and (tones or outputs != self._sent):
            self._on_news()

    def answer(self, key: str, value: object) -> None:
        """For this page alone, and only once."""
        self._answers[key] = value
        if self._on_news:
            self._on_news()

    def news(self) -> "Outputs":
        """Whatever differs from what this page was last given."""
        news = changes(self._sent, self._latest) | self._answers
        self._sent, self._answers = self._latest, {}
        if self._tones:
            news["tones"], self._tones = self._tones, []
        return news


class Audience:
    """The pages that watch a board and press its buttons."""

    def __init__(self, board: Board) -> None:
        self.viewers: list[Viewer] = []
        self._board = board
        self._fingers = Fingers(board)
        self._watcher = Watcher(board)
        self._outputs: Outputs = {"device": describe(board.config)}

    def admit(self, on_news: "Callable[[], None] | None" = None) -> Viewer:
        viewer = Viewer(on_news)
        self.viewers.append(viewer)
        return viewer

    def dismiss(self, viewer: Viewer) -> None:
        """A page has left, so let go of its buttons."""
        self.hold(viewer, frozenset())
        self.viewers.remove(viewer)

    def obey(self, viewer: Viewer, text: str) -> None:
        """Act on the messages that docs/developing/site.md lists, and ignore the rest."""
        try:
            message = json.loads(text)
        except (ValueError, RuntimeError):  # the second is for nesting that is too deep
            return
        if not isinstance(message, dict):
            return
        names = message.get("held")
        if isinstance(names, list) and all(name in BUTTONS for name in names):
            self.hold(viewer, frozenset(names))
        else:
            self.request(viewer, message)

    def hold(self, viewer: Viewer, names: frozenset[str]) -> None:
        viewer.held = names
        self._fingers.hold(frozenset(name for each in self.viewers for name in each.held))

    def request(self, viewer: Viewer, message: dict[str, object]) -> None:
        """Act on any message but the buttons'."""
        raise NotImplementedError

    def advance(self, elapsed_ms: float) -> None:
        """Let this much real time pass, then show the pages the result."""
        raise NotImplementedError

    def _look(self) -> None:
        if self.viewers:
            self._outputs.update(self._watcher.look())

    def _show(self, state: "Outputs") -> None:
        outputs, tones = self._outputs | state, self._board.take_tones()
        for viewer in self.viewers:
            viewer.show(outputs, tones)


class Session(Audience):
    """A mocked board, with its plug and its files."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._powered = False
        self._fault = ""
        self._owed_ms = 0.0

    def request(self, viewer: Viewer, message: dict[str, object]) -> None:
        on = message.get("power")
        if isinstance(on, bool):
            self.switch(on)
        elif message.get("ask") == "records":
            viewer.answer("records", files.records(self._board.home))
        elif message.get("ask") == "backup" or isinstance(message.get("load"), str):
            viewer.answer("backup", self._backup(message))

    def _backup(self, message: dict[str, object]) -> "Outputs":
        """A backup holds the owner's code, and replaces it, so every request must give that."""
        code, given, text = (
            self._board.told["bar"]["code"],
            message.get("code"),
            message.get("load"),
        )
        if code and given != code:
            return {"code": "needed" if given is None else "wrong"}
        if isinstance(text, str):
            return self._load(text, message.get("sure") is True)
        return {"text": pack(backups.take(self._board)).decode()}

    def _load(self, text: str, sure: bool) -> "Outputs":
        """Until the page is `sure`, it is only told what the backup would replace."""
        try:
            backup = unpack(text.encode("utf-8", "replace"))
            soundness.check(backup)
            if not sure:
                return backups.compare(self._board, backup)
            self.switch(False)
            backups.put(self._board, backup)
        except Refused as why:
            return {"fault": f"{why}. Nothing has changed"}
        except OSError as error:
            return {"fault": f"could not be put on the tower: {error}"}
        self.switch(True)
        return {"loaded": True}

    def switch(self, on: bool) -> None:
        if on == self._powered:
            return
        self._powered = on
        self._fault = ""
        self._owed_ms = 0.0
        try:
            self._fingers.forget()
            (self._board.power_on if on else self._board.power_off)()
        except Exception as error:
            self._stop(error)

    def advance(self, elapsed_ms: float) -> None:
        try:
            if self._powered:
                self._run_firmware(elapsed_ms)
            self._look()
        except Exception as error:
            self._stop(error)
        self._show({"power": self._powered, "fault": self._fault})

    def _run_firmware(self, elapsed_ms: float) -> None:
        # A laptop that slept must not fast-forward the game. An overshoot is a negative debt.
        self._owed_ms = min(self._owed_ms + elapsed_ms, LONGEST_CATCH_UP_MS)
        while self._owed_ms >= 1:
            self._fingers.move()
            started_ms = self._board.now_ms
            self._board.run(min(int(self._owed_ms), LONGEST_STEP_MS))
            self._owed_ms -= self._board.now_ms - started_ms

    def _stop(self, error: Exception) -> None:
        """Whatever escapes the firmware pulls the plug and is announced; the session lives on."""
        fault = f"The firmware stopped ({type(error).__name__}: {error})."
        if fault != self._fault:
            print(fault, file=sys.stderr)
        self._fault = fault
        self._powered = False
        self._board.power_off()
