"""Readers of single values. Each returns the value as the firmware wants it, or raises BadValue."""

from collections.abc import Callable

from engine.rules import MAX_ANTE

Reader = Callable[[object], object]

DICE = 5
LARGEST_RING = 60
ANTE_RULE = (
    f"a whole number of the currency, from 0 to {MAX_ANTE}. "
    'For a stake such as 2.50, count in cents: ante = 250 with currency = "cent"'
)
_TIMING_NS = range(100, 5001)
_ADDRESSES = (0x3C, 0x3D)


class BadValue(Exception):
    """Its message is the reason."""


def _whole(value: object, what: str) -> int:
    if type(value) is not int:  # True is an int too
        raise BadValue(f"must be {what}" + (", without quotes" if isinstance(value, str) else ""))
    return value


def word(*choices: str) -> Reader:
    def read(value: object) -> str:
        plain = value.strip().lower().replace("-", "") if isinstance(value, str) else ""
        if plain not in choices:
            *most, last = (f'"{choice}"' for choice in choices)
            raise BadValue(f"must be {', '.join(most)} or {last}")
        return plain

    return read


def number(lowest: int, highest: int) -> Reader:
    def read(value: object) -> int:
        what = f"a whole number from {lowest} to {highest}"
        whole = _whole(value, what)
        if not lowest <= whole <= highest:
            raise BadValue(f"must be {what}")
        return whole

    return read


def ante(value: object) -> object:
    if isinstance(value, float) or (isinstance(value, str) and not value.strip().isdecimal()):
        raise BadValue(f"must be {ANTE_RULE}")
    return number(0, MAX_ANTE)(value)


def each_die(read_one: Reader) -> Reader:
    """One value for all the dice, or a list with one for each."""

    def read(value: object) -> list[object]:
        if not isinstance(value, list):
            return [read_one(value)] * DICE
        if len(value) != DICE:
            raise BadValue(f"must be one value or a list of five, and this list has {len(value)}")
        try:
            return [read_one(item) for item in value]
        except BadValue as error:
            raise BadValue(f"each {error}") from error

    return read


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise BadValue("must be true or false, without quotes")
    return value


def rotation(value: object) -> int:
    what = "0, 90, 180 or 270"
    degrees = _whole(value, what)
    if degrees not in (0, 90, 180, 270):
        raise BadValue(f"must be {what}")
    return degrees


def pin(value: object) -> int:
    return _whole(value, "a GPIO number, such as 13")


def pin_or_none(value: object) -> int | None:
    if isinstance(value, str) and value.strip().lower() == "none":
        return None
    return _whole(value, '"none" or a GPIO number, such as 13')


def ring_size(value: object) -> int:
    what = f"from 8 to {LARGEST_RING} LEDs, or 0 for no ring"
    size = _whole(value, what)
    if size and not 8 <= size <= LARGEST_RING:
        raise BadValue(f"must be {what}")
    return size


def chain(value: object) -> list[int]:
    dice = range(1, DICE + 1)
    if not isinstance(value, list) or any(type(die) is not int or die not in dice for die in value):
        raise BadValue("must list the dice, 1 to 5, in the order in which the data reaches them")
    times = {0: "never", 2: "twice"}
    wrong = sorted((die for die in dice if value.count(die) != 1), key=value.count, reverse=True)
    if wrong:
        counts = (times.get(value.count(die), f"{value.count(die)} times") for die in wrong)
        said = " and ".join(f"die {die} {count}" for die, count in zip(wrong, counts, strict=True))
        raise BadValue(f"must name each die once, and this names {said}")
    return value


def pins(value: object) -> list[int]:
    if not isinstance(value, list) or any(type(item) is not int for item in value):
        raise BadValue("must be a list of GPIO numbers in square brackets, without quotes")
    return value


def keep_pins(value: object) -> list[int]:
    numbers = pins(value)
    if len(numbers) != DICE:
        raise BadValue(f"must list five pins, die 1 first, and this list has {len(numbers)}")
    return numbers


def colour_order(value: object) -> str:
    order = value.strip().upper() if isinstance(value, str) else ""
    if "".join(sorted(order)) not in ("BGR", "BGRW"):
        raise BadValue('must have R, G and B once each, and may have W: "GRB", "RGB", "GRBW"')
    return order


def timing(value: object) -> list[int]:
    if not isinstance(value, list) or [type(item) for item in value] != [int] * 4:
        raise BadValue("must be four whole nanosecond figures: [0 high, 0 low, 1 high, 1 low]")
    if any(figure not in _TIMING_NS for figure in value):
        raise BadValue(f"each figure must be from {_TIMING_NS[0]} to {_TIMING_NS[-1]} nanoseconds")
    if value[0] >= value[2]:
        raise BadValue("the third figure must exceed the first, or LEDs cannot tell a 1 from a 0")
    return value


def address(value: object) -> int:
    what = "0x3C or 0x3D"
    given = _whole(value, what)
    if given in (2 * known for known in _ADDRESSES):
        raise BadValue(f"0x{given:X} is the address doubled, as printed; write 0x{given // 2:X}")
    if given not in _ADDRESSES:
        raise BadValue(f"must be {what}")
    return given
