"""The device: buttons in, through the flows and the engine, to lights, screen and sound."""

VERSION = "0.4.0"


def const(value: int) -> int:
    """MicroPython's compiler knows this name: a private `const` takes no memory at all."""
    return value
