"""Calls and hands in the few letters that the tower and the screen have room for."""

from engine.calls import game_of, has_kicker, way
from engine.hands import total
from engine.kicker import MISS
from firmware import assets


def call_label(call: int) -> str:
    return game_of(call).label + way(call, " High", " Low")


def call_sign(call: int) -> str:
    return game_of(call).sign + way(call, "^", "_")


def gist(call: int) -> str:
    """What makes the game, in one line."""
    return assets.text("gist " + game_of(call).word)


def rules_of(call: int) -> str:
    rules = assets.text("game " + game_of(call).word)
    return rules + " " + assets.text(way(call, "high", "low")) if has_kicker(call) else rules


def tiny_score(call: int, score: int) -> str:
    """At most three characters."""
    if game_of(call).scoring.total_name:
        return "x" if score == MISS else str(total(call, score))
    size, face, second = game_of(call).scoring.group(score)
    return ("FH" if size == 3 else "2P") if second else "%dx%s" % (size, chr(face))


def score_sign(call: int, score: int) -> str:
    if game_of(call).scoring.total_name:
        word = "KICK " if has_kicker(call) else "SUM "
        return "MISS" if score == MISS else word + tiny_score(call, score)
    size, face, second = game_of(call).scoring.group(score)
    if second:
        return "FULL" if size == 3 else "2PAIR"
    return "%dX%s" % (size, chr(face))


def count(number: int, thing: str, plural: str = "") -> str:
    return "%d %s" % (number, thing if number == 1 else plural or thing + "s")


def money(unit: str, amount: int) -> str:
    """`$5`, `5 kr` or `2 beers`. A unit may give its own plural, as `glass/glasses` does."""
    one, _, many = unit.partition("/")
    if not unit[-1:].isalpha():
        return "%s%d" % (unit, amount)
    many = many or one + "s" * (len(one) > 3 and one[-1] != "s")
    return "%d %s" % (amount, one if amount == 1 else many)


def ordinal(place: int) -> str:
    """From 1 to 8."""
    return "%d%s" % (place, {1: "st", 2: "nd", 3: "rd"}.get(place, "th"))
