"""Measures the firmware's live heap on MicroPython, at every scene of whole matches."""

import sys

from host_tools.measure.on_micropython.resident import load_resident
from host_tools.mock.flash import Drive
from host_tools.mock.flashed import FlashedBoard, flashed_config
from host_tools.mock.in_use import live

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _fill_the_book(table: "Any") -> None:
    """With 48 people, of whom eight sit down, and enough entries for a new volume to be due."""
    from firmware.game import book, entries

    names = ["X%c%c" % (65 + n // 26, 65 + n % 26) for n in range(48)]
    for n, name in enumerate(names):
        numbers = (100 + 7 * (n // 2)) * (-1) ** n, n + 1, n + 1, n + 1, n + 1, 0
        book.add(table, [entries.Entry(entries.OPENING, "Old", [(name, numbers)], "", 1)])
    for _ in range(151):
        postings = [
            entries.posting(name, 0, 1, 0, 3, -5, at + 1) for at, name in enumerate(names[:8])
        ]
        book.add(table, [entries.Entry("tab", "Match 0", postings, "", 1)])
        book.store_totals(table)
    table.settings.seats[:] = names[:8]
    sys.modules["firmware.memory"].unload()


def worst(image: str, names: int, bots: int, every: int = 10) -> None:
    """Prints the most that was live, less what the mocks and the players take.

    `names` is what `load_names` took. Every seat but the first gets a bot of this level, or a
    person for 0. The coach is on. The menu is browsed before one move in `every`.
    """
    drive = Drive(image)
    code = names + load_resident()
    from host_tools.mock import demo, player, seeded

    tower = FlashedBoard(flashed_config(), drive)
    tower.chip.tones_kept, tower.chip.least_nap_ms, tower.forgiving = 1, 20, False
    tower.roll = seeded.Seeded("heap").roll
    hands, chooser, most = player.Player(tower), demo.RandomMoves("heap"), [0, ""]
    choose = chooser.move

    def measure() -> None:
        most[:] = max(most, [live() - mocks, tower.app.ui.moment if tower.powered else ""])

    def measured_show(presenter: object, scene: object, notice: str = "") -> object:
        ms = show(presenter, scene, notice)
        measure()
        return ms

    def measured_work(job: "Any") -> "Any":
        try:
            while True:
                next(job)
                measure()
                yield
        except StopIteration as done:
            measure()
            return done.value

    def back_out(to: str) -> None:
        while ":" in hands.wait() and hands.moment != to:
            hands.press("pass")

    def browsing_first(_: "Any") -> int:
        """Now and then, read the menu's pages, then take back or leave and stay."""
        if hands.presses % every == 0:
            for label in ("Standings", "Last round", "How to", "Tab", "Season", "People", "book"):
                hands.menu(label)
                tower.run(1500)
                if label == "book":
                    hands.press("call")
                    tower.run(600)
                back_out("list: Menu")
            if not hands.menu("Take back") and hands.menu("Leave"):
                hands.choose(1)
                hands.choose(1)
                hands.wait()
                hands.press("pass")
            back_out("")
        return choose(tower.app.save.match)

    tower.make_parts()
    ui_class: Any = sys.modules["firmware.ui.prompts"].Ui
    presenter_class: Any = sys.modules["firmware.outputs.presenter"].Presenter
    show, work = presenter_class.show, ui_class.work
    presenter_class.show = measured_show
    ui_class.work = lambda ui, job, ms: work(ui, measured_work(job), ms)
    mocks = live() - code
    drive.power_cycle()
    tower.power_on()
    ui: Any = tower.app.ui
    ui.settings.bots[1:] = [bots] * 7
    tower.chip.watchdog_ms = 0
    _fill_the_book(ui.table)
    ui.settings.coach = hands.reads_cards = True
    setattr(chooser, "move", browsing_first)  # noqa: B010
    ui.settings.players = 8
    hands.seat(8)
    demo.play_out(hands, chooser)
    ui = None
    tower.power_off()  # and resume the whole of it
    drive.power_cycle()
    sys.modules["firmware.memory"].unload()
    tower.power_on()
    demo.play_out(hands, chooser)
    hands.press("call")
    while hands.wait() != "list: Who has paid?":
        hands.press("call")
    for buttons in ("keep1 call keep5 call", "pass call", "pass call keep5 call"):
        for button in buttons.split():  # clear the tab, and see who might take the first seat
            hands.wait()
            hands.press(button)
    hands.wait()
    print(*most)
