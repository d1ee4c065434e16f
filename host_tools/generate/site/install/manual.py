"""The manual's pages as HTML for the site, whole or a section at a time."""

import os
import re
import shutil
from html import escape
from pathlib import Path
from string import Template

from host_tools.board.compiler import ROOT
from host_tools.errors import Problem
from host_tools.generate.site import markdown
from host_tools.generate.site.install import downloads, settings_files

WIRING = ROOT / "wiring.md"
_SHELF = ROOT / "docs/building"
HARDWARE = _SHELF / "hardware.md"
CASES = ROOT / "enclosure/README.md"
# Each guide, and the name of its page.
GUIDES = {guide: guide.stem for guide in (WIRING, *sorted(_SHELF.glob("*.md")))} | {CASES: "cases"}
PICTURES = "pictures"

_TEMPLATE = Path(__file__).with_name("guide.html")


def write_guides(folder: Path) -> None:
    """Write each guide, and copy the pictures that it shows or links to."""
    (folder / PICTURES).mkdir(exist_ok=True)
    template = Template(_TEMPLATE.read_text(encoding="utf-8"))
    reminders = settings_files.reminders()
    for guide, name in GUIDES.items():
        text = guide.read_text(encoding="utf-8")
        for picture in pictures(text, guide):
            shutil.copyfile(picture, folder / PICTURES / picture.name)
        title = escape(text.partition("\n")[0].lstrip("# "))
        page = template.substitute(title=title, reminders=reminders, text=to_html(text, guide))
        (folder / f"{name}.html").write_text(page, encoding="utf-8")


def section(guide: Path, heading: str) -> str:
    """The text between this heading and the next one of any level."""
    text = guide.read_text(encoding="utf-8")
    found = re.search(rf"(?ms)^#+ {re.escape(heading)}\n(.*?)(?=^#+ |\Z)", text)
    if not found:
        raise Problem(f'The install page needs the section "{heading}" of {guide.name}.')
    return found[1].strip()


def pictures(text: str, guide: Path) -> list[Path]:
    """In the order in which the text names them."""
    found = [guide.parent / name for name in re.findall(r"\]\(([^):]+\.(?:svg|png))\)", text)]
    if missing := [picture for picture in found if not picture.is_file()]:
        raise Problem(f"{guide.name} shows {missing[0].name}, which is not there.")
    return found


def to_html(text: str, guide: Path, folder: str = "") -> str:
    """`folder` is the way from the page to the guides. A link to what the site lacks is text."""
    return markdown.render(text, lambda link: _address(link, guide, folder))


def _address(link: str, guide: Path, folder: str) -> str | None:
    name, mark, anchor = link.partition("#")
    target = Path(os.path.normpath(guide.parent / name)) if name else guide
    if target in GUIDES:
        return f"{folder}{GUIDES[target]}.html{mark}{anchor}"
    if target in (ROOT / "README.md", ROOT / "tower.example.toml"):
        return f"{folder}../install.html#source"
    if target.suffix == ".scad":
        return f"{folder}{downloads.FOLDER}/{downloads.CASE_SOURCES}"
    if target.suffix == ".pdf":
        return f"{folder}{downloads.FOLDER}/{target.name}"
    return f"{folder}{PICTURES}/{target.name}" if target.suffix in (".svg", ".png") else None
