"""Readers of the owner's texts, which are folded to what the tower can draw."""

import re
import unicodedata
from typing import Any

from anyascii import anyascii

from firmware.ui import font, markup
from firmware.ui.labels import money
from host_tools.board.config.faults import quote
from host_tools.board.config.values import BadValue

_PICTURES = "^_|~@*"  # the font has these, but as the game's own symbols
_AS_DRAWN = str.maketrans(dict(font.SIGNS))
_SIGNS = "".join(
    sign
    for sign in map(chr, range(33, 127))
    if font.glyph_width(ord(sign)) and not sign.isalnum() and sign not in _PICTURES
).translate({ord(stand_in): sign for sign, stand_in in font.SIGNS})
_DRAWABLE = re.compile(f"[ A-Za-z0-9{re.escape(_SIGNS)}]+")
_EMOJI = re.compile(":.+:")  # as anyascii spells one


def _nearest(character: str) -> str | None:
    """What the font can draw in its place, if anything."""
    if unicodedata.category(character) in ("Mn", "Cf"):  # a loose accent, or invisible
        return ""
    if (plain := unicodedata.normalize("NFKC", character)) in dict(font.SIGNS):
        return plain
    near = re.sub('["`]', "'", anyascii(character))  # the font has one kind of quote
    return near if _DRAWABLE.fullmatch(near) and not _EMOJI.fullmatch(near) else None


def _is_of_another_script(character: str) -> bool:
    plain = unicodedata.normalize("NFKC", character)[0]
    is_letter = plain.isalpha() and unicodedata.category(plain) != "Lm"
    return is_letter and "LATIN" not in unicodedata.name(plain, "")


def _drawable(value: object, any_script: bool) -> str:
    if not isinstance(value, str):
        raise BadValue("must be text, in quotes")
    text = " ".join(unicodedata.normalize("NFC", value).split())
    near = {c: _nearest(c) if any_script or not _is_of_another_script(c) else None for c in text}
    if lacking := [c for c in near if near[c] is None]:
        named = ", ".join(map(_named, lacking[:5]))
        raise BadValue(
            f"the tower cannot draw {named}; it has only Latin letters, digits and {_SIGNS}"
        )
    drawn = " ".join(text.translate(str.maketrans(near)).split())
    return drawn.upper() if text.isupper() else drawn  # or Æ would give "AeGIR"


def _named(character: str) -> str:
    name = unicodedata.name(character, f"U+{ord(character):04X}").lower()
    return f'"{character}" ({name})' if character.isprintable() else name


def name(value: object) -> str:
    text = _drawable(value, any_script=False)  # a library's spelling may be another language's
    fits = max(n for n in range(min(len(text), markup.WIDTH) + 1) if _fits(text[:n]))
    if fits < len(text):
        raise BadValue(f'is too long for the screen, which has room for "{text[:fits]}"')
    return text


def _fits(text: str) -> bool:
    return markup.width(text.translate(_AS_DRAWN)) <= markup.WIDTH


def currency(value: object) -> str:
    text = _drawable(value, any_script=True)
    if not re.fullmatch("[^0-9 ]{0,3}|[A-Za-z]{3}[$.]|[A-Za-z]{1,8}(/[A-Za-z]{1,8})?", text):
        folded = f'; this would be drawn as "{quote(text)}"' if text != value else ""
        raise BadValue(
            'must be a sign or a word of up to eight letters, such as "£", "kr" or "beer"; '
            f'a plural may follow, as in "glass/glasses"{folded}'
        )
    return text


def preview(bar: dict[str, Any]) -> str:
    """How the name and the currency will look, in a line or two."""
    unit = bar["currency"]
    one, five = money(unit, 1), money(unit, 5)
    named = f'the name as "{bar["name"]}", and ' if bar["name"] else ""
    said = f'The tower will show {named}sums as "{one}" and "{five}".'
    if "/" in unit or five.replace("5", "1") == one:
        return said
    return (
        f"{said}\nThat plural is a guess. To give your own, write bar.currency as the word for "
        'one and the word for many: "yuan/yuan" or "Krone/Kronen".'
    )


def code(value: object) -> str:
    digits = str(value).replace(" ", "") if type(value) in (str, int) else "?"
    if not re.fullmatch("([1-5]{3,8})?", digits):
        raise BadValue('must be 3 to 8 KEEP buttons, each 1 to 5, such as "2413"')
    return digits
