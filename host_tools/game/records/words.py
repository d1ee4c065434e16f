"""What the words of a line stand for: numbers, dice, calls, moves and house rules."""

import re

from engine import Rules, move_text
from engine.calls import CALLS
from engine.games import GAMES
from engine.moves import ACCEPT, BARK, CALL, COME_UP, PICK_UP, PUT, REFUSE, ROLL, STAND
from engine.wording import call_word
from host_tools.game.records.text import quoted

_CALLS = {call_word(call): call for call in CALLS}
_GAMES = [game.word for game in GAMES]
_USUAL_NAMES = {
    "7's": "sevens",
    "7s": "sevens",
    "scc": "crew",
    "ship captain crew": "crew",
    "tres away": "tres",
}
_PLAIN_MOVES = {move_text(move): move for move in (BARK, ACCEPT, REFUSE, STAND, COME_UP, PICK_UP)}
_SPOKEN_MOVES = {"come up": COME_UP, "pick up": PICK_UP, "pick 'em up": PICK_UP}


class BadLine(ValueError):
    """A line that is not in the notation, or breaks a rule. The text says why."""


def number(word: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", word):
        raise BadLine(f"{quoted(word)} is not {what}")
    return int(word)


def faces(word: str, count: int) -> tuple[int, ...]:
    if len(word) != count or not re.fullmatch(r"[1-6]+", word):
        what = "a die, which is one digit" if count == 1 else "a hand, which is five digits"
        raise BadLine(f"{quoted(word)} is not {what} from 1 to 6")
    return tuple(map(int, word))


def move(words: list[str]) -> tuple[int, tuple[int, ...]]:
    """The move that follows a seat number, and the new faces of the dice that it rolls."""
    match words:
        case ["roll", *places]:
            return _roll(" ".join(places))
        case ["put", *positions]:
            return _put(positions), ()
        case ["call", *name]:
            return CALL | _call(name), ()
    said = " ".join(words)
    plain = _PLAIN_MOVES.get(said, _SPOKEN_MOVES.get(said))
    if plain is not None:
        return plain, ()
    if words and words[0] in _PLAIN_MOVES:
        raise BadLine(f"nothing may follow {words[0]}; a comment starts with #")
    fault = f"{quoted(said)} is not a move" if words else "a move must follow the seat"
    raise BadLine(f"{fault}; the moves are call, roll, put, {', '.join(_PLAIN_MOVES)}")


def with_rule(rules: Rules, name: str, value: str) -> Rules:
    """A copy of `rules` with one house rule changed."""
    setting: int | str
    if name == "ante":
        setting = number(value, "an ante, which is a whole number from 0 to 999")
    elif name == "parity":
        setting = value
    elif name in ("lone-keep", "early-tie", "real-dice", "short"):
        if value not in ("on", "off"):
            raise BadLine(f"{name} is on or off, not {quoted(value)}")
        setting = value == "on"
    else:
        raise BadLine(
            f"{quoted(name)} is not a house rule; "
            "they are ante, parity, lone-keep, early-tie, real-dice and short"
        )
    return Rules(**{**vars(rules), name.replace("-", "_"): setting})


def _roll(places: str) -> tuple[int, tuple[int, ...]]:
    if not re.fullmatch(r"[.1-6]{5}", places):
        raise BadLine(
            f"{quoted(places)} is not a roll, which has five places, as in ...65: "
            "a dot for a die that stays, and the new face, 1 to 6, of one that is rolled"
        )
    thrown = {at: int(mark) for at, mark in enumerate(places) if mark != "."}
    return ROLL | sum(1 << at for at in thrown), tuple(thrown.values())


def _put(positions: list[str]) -> int:
    mask = 0
    for word in positions:
        if not re.fullmatch(r"[1-5]", word):
            raise BadLine(f"{quoted(word)} is not the position of a die, 1 to 5, as in: put 2 5")
        bit = 1 << int(word) - 1
        if mask & bit:
            raise BadLine(f"die {word} is put out twice")
        mask |= bit
    return PUT | mask


def _call(words: list[str]) -> int:
    way = words[-1] if words and words[-1] in ("high", "low") else ""
    name = " ".join(words[:-1] if way else words)
    game = _USUAL_NAMES.get(name, name)
    if game not in _GAMES:
        fault = f"{quoted(name)} is not a game" if name else "a call names a game"
        raise BadLine(f"{fault}; the games are {', '.join(_GAMES)}")
    call = _CALLS.get(f"{game} {way}".strip())
    if call is None:
        raise BadLine(f"{name} has no high or low" if way else f"{name} is called high or low")
    return call
