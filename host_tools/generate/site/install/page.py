"""Fills in page.html. What belongs to one build or board is marked, and choices.js shows it."""

import json
import re
from html import escape
from itertools import groupby
from pathlib import Path
from string import Template

from firmware import VERSION
from firmware.config.defaults import defaults
from host_tools.board.link.chips import RELEASE
from host_tools.generate.enclosure.scad import CASES
from host_tools.generate.site.install import (
    choices,
    downloads,
    emblems,
    kits,
    manual,
    parts,
    settings_files,
)
from host_tools.generate.site.install.manual import PICTURES, WIRING
from host_tools.generate.site.install.payload import Catalogue

_TEMPLATE = Path(__file__).with_name("page.html")
_FOLDER = "install/"


def render(catalogue: Catalogue, files: Path) -> str:
    """`files` is the folder of downloads, as it was written."""
    found = {build: kits.read(build) for build in choices.ORDER}
    licences = f' (<a href="{_FOLDER}licences.txt">licences</a>)' if catalogue else ""
    return Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        builds="".join(_build_card(build, kit) for build, kit in found.items()),
        boards="".join(map(_board_card, choices.BOARDS)),
        link_builds=" ".join(build for build, kit in found.items() if _has_link(kit)),
        ring_builds=" ".join(build for build in found if defaults(build)["leds"]["ring_size"]),
        parts="".join(_parts(build, kit) for build, kit in found.items()),
        advice="".join(
            f'<div data-build="{build}">{_html(parts.advice(build))}</div>' for build in found
        ),
        cases="".join(_case(build, files) for build in found),
        source=_download(files / downloads.SOURCE, "The project's source"),
        table_card=_download(files / "table-card.pdf", "The table card"),
        wiring="".join(_wiring(build, kit) for build, kit in found.items()),
        settings=settings_files.offers(_FOLDER),
        catalogue=json.dumps(catalogue).replace("<", "\\u003c"),
        version=VERSION,
        micropython=RELEASE,
        licences=licences,
    )


def _html(text: str) -> str:
    return manual.to_html(text, WIRING, _FOLDER)


def _inline(text: str) -> str:
    return _html(text).strip().removeprefix("<p>").removesuffix("</p>")


def _has_link(kit: kits.Kit) -> bool:
    return any(part.name.startswith("The link") for part in kit.parts)


def _build_card(build: str, kit: kits.Kit) -> str:
    return (
        f'<label class="card"><input type="radio" name="build" value="{build}" '
        f'data-usual="{kit.chip}">{emblems.svg(build)}'
        f'<b>{build} <span class="price">about {kit.total(kit.chip)}</span></b>'
        f"<small>{escape(choices.BLURBS.get(build, ''))}</small></label>\n"
    )


def _board_card(board: choices.Board) -> str:
    return (
        f'<label class="card"><input type="radio" name="board" value="{board.key}">'
        f"<b>{escape(board.title)}</b><small>{escape(board.hint)}</small></label>\n"
    )


def _parts(build: str, kit: kits.Kit) -> str:
    rows = "".join(
        f'<tr><th colspan="3">For stage {escape(stage)}</th></tr>' * bool(stage)
        + "".join(map(_part, listed))
        for stage, listed in groupby(kit.parts, lambda part: part.stage)
    )
    totals = "".join(
        f'<tr data-board="{board.key}"><td></td><th>In all</th><td>{kit.total(board.key)}</td></tr>'
        for board in choices.BOARDS
    )
    return (
        f'<table class="parts" data-build="{build}"><caption>The {build} build</caption>'
        '<thead><tr><th aria-label="How many"></th><th>Part</th><th>$&nbsp;each</th></tr></thead>'
        f"<tbody>{rows}</tbody><tfoot>{totals}</tfoot></table>\n"
    )


def _part(part: parts.Part) -> str:
    board = f' data-board="{part.board}"' if part.board else ""
    return (
        f"<tr{board}><td>{escape(part.quantity)}</td><td>{_inline(part.name)}</td>"
        f"<td>{escape(part.price)}</td></tr>\n"
    )


def _case(build: str, files: Path) -> str:
    """`bare` goes in the tower's case, and `pips` has only one of card."""
    case = "tower" if build == "bare" else build
    links = [_download(files / f"templates-{case}.pdf", "Templates for card or wood")]
    note = ""
    if case in CASES:
        if (stl := files / downloads.stl_name(case)).exists():
            links.append(_download(stl, "STL files to print"))
            note = "The STL files are for the listed parts. For other sizes, export your own"
        else:
            note = "This copy of the site has no STL files. Export them"
        links.append(_download(files / downloads.CASE_SOURCES, "OpenSCAD sources"))
        note = (
            f'<p class="aside">{note} with <code>make enclosure</code> in '
            '<a href="#source">the project</a>.</p>'
        )
    return f'<div data-build="{build}"><p class="actions">{"".join(links)}</p>{note}</div>\n'


def _download(path: Path, title: str) -> str:
    """A PDF gets a tab of its own, as a page on the home screen has no Back button."""
    kind, size = path.suffix[1:].upper(), max(path.stat().st_size / 1e6, 0.1)
    target = ' target="_blank"' * (kind == "PDF")
    return (
        f'<a class="button" href="{_FOLDER}{downloads.FOLDER}/{path.name}"{target}>'
        f"{title} <small>{kind}, {size:.1f} MB</small></a>"
    )


def _wiring(build: str, kit: kits.Kit) -> str:
    chained = [b.key for b in choices.BOARDS if _ring_follows_the_dice(build, b)]
    note = (
        f'<p class="note" data-board="{" ".join(chained)}"><b>This board has no pin for the '
        f"ring,</b> whatever a sheet shows. {_inline(kits.chaining_the_ring())}</p>"
    )
    steps = (_html(step) if isinstance(step, str) else _sheet(step) for step in kit.instructions)
    return f'<div data-build="{build}">{note * bool(chained)}{"".join(steps)}</div>\n'


def _ring_follows_the_dice(build: str, board: choices.Board) -> bool:
    leds = choices.settings(build, board)["leds"]
    return bool(leds["ring_size"] and leds["ring_chained"])


def _sheet(sheet: kits.Sheet) -> str:
    boards = " ".join(board.key for board in choices.BOARDS if sheet.chip in (None, board.chip))
    address, title = escape(f"{_FOLDER}{PICTURES}/{sheet.path.name}"), escape(sheet.title)
    # With its shape known, a sheet that loads late does not push the page about.
    box = re.search(r'viewBox="\S+ \S+ (\d+)\S* (\d+)', sheet.path.read_text(encoding="utf-8"))
    shape = f' width="{box[1]}" height="{box[2]}"' if box else ""
    return (
        f'<figure data-board="{boards}"><figcaption>{title}</figcaption>'
        f'<a href="{address}" target="_blank">'
        f'<img src="{address}" alt="{title}"{shape} loading="lazy"></a></figure>\n'
    )
