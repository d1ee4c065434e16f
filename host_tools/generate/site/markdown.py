"""Markdown as HTML. Any HTML in it stays text."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.token import Token

# Where a link or a picture is on the site, or None if the site lacks it.
Address = Callable[[str], str | None]

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def render(text: str, address_of: Address) -> str:
    """A link to what the site lacks becomes its words, and such a picture is left out."""
    tokens = _MARKDOWN.parse(text)
    for at, token in enumerate(tokens):
        if token.type == "heading_open":
            words = re.sub(r"[^\w -]", "", tokens[at + 1].content.lower())
            token.attrSet("id", words.replace(" ", "-"))
        elif token.children:
            token.children = _relinked(token.children, address_of)
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return html.replace("<table>", '<div class="wide"><table>').replace(
        "</table>", "</table></div>"
    )


def _relinked(tokens: list[Token], address_of: Address) -> list[Token]:
    kept, address = [], None
    for token in tokens:
        if token.type in ("link_open", "image"):
            attribute = "src" if token.type == "image" else "href"
            link = str(token.attrs[attribute])
            address = link if link.startswith("https://") else address_of(link)
            token.attrSet(attribute, address or "")
        if address or token.type not in ("link_open", "link_close", "image"):
            kept.append(token)
    return kept
