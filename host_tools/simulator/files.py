"""The records that a page can save from the board's flash."""

from firmware.drivers.disk import Disk
from firmware.storage.settings_loader import Stored
from host_tools.game.records.stored import past_matches


def records(home: str) -> dict[str, object]:
    """The past matches, newest first, and a sentence on each file that cannot be read."""
    read, faults = Disk(home).read, []
    found = past_matches(read, Stored(read), lambda *fault: faults.append(fault))
    return {
        "matches": [
            {"name": each.name, "title": each.title, "text": each.text} for each in reversed(found)
        ],
        "faults": [f"The file {name} is {state}, and is left out." for name, state in faults],
    }
