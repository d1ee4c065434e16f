"""The players' pages of the manual, as HTML."""

from html import escape
from pathlib import Path
from string import Template

from host_tools.board.compiler import ROOT
from host_tools.generate.site import markdown

PAGES = ("rules", "controls", "tab")
_FRAME = Path(__file__).with_name("parts") / "manual.html"
_SOURCES = {name: ROOT / "docs/playing" / f"{name}.md" for name in PAGES}
_SOURCES["offline"] = _FRAME.with_name("offline.md")


def write(site: Path) -> None:
    frame = Template(_FRAME.read_text(encoding="utf-8"))
    for name, source in _SOURCES.items():
        text = source.read_text(encoding="utf-8")
        title = escape(text.partition("\n")[0].removeprefix("# "))
        page = frame.substitute(title=title, body=markdown.render(text, _address))
        (site / f"{name}.html").write_text(page, encoding="utf-8")


def _address(link: str) -> str | None:
    file, mark, anchor = link.partition("#")
    if not file:
        return link
    name = file.removesuffix(".md")
    return f"{name}.html{mark}{anchor}" if name in PAGES else None
