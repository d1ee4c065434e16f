"""A tower.toml for each build and board, which takes the page's choice to `make flash`."""

from html import escape
from itertools import product
from pathlib import Path

from host_tools.generate.site.install import choices
from host_tools.generate.site.install.choices import Board

FOLDER = "settings"
_ALL = tuple(product(choices.ORDER, choices.BOARDS))


def write(folder: Path) -> None:
    for build, board in _ALL:
        path = folder / _name(build, board)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(choices.settings_file(build, board), encoding="utf-8")


def offers(folder: str) -> str:
    """Each file's text and its download. `folder` is the way from the page to the guides."""
    return "".join(
        f'<div data-build="{build}" data-board="{board.key}">'
        f"<pre>{escape(choices.settings_file(build, board))}</pre>"
        f'<p class="actions"><a class="button" href="{folder}{_name(build, board)}" download>'
        f"tower.toml <small>for {build}, {escape(board.title)}</small></a></p></div>\n"
        for build, board in _ALL
    )


def reminders() -> str:
    """For the top of a guide, where guide.js shows the one that applies."""
    return "".join(
        f'<p class="note" data-build="{build}" data-board="{board.key}" hidden>'
        f"You picked the <b>{build}</b> build and the <b>{escape(board.title)}</b> board, and this "
        "guide's examples may be for another. Before you run <code>make flash</code> on a new "
        f'board, save <a href="{_name(build, board)}" download>your tower.toml</a> in the '
        "project's folder.</p>\n"
        for build, board in _ALL
    )


def _name(build: str, board: Board) -> str:
    return f"{FOLDER}/{build}-{board.key}/tower.toml"
