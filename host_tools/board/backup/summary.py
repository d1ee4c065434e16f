"""What a backup holds, in a few lines. Neither a hidden die nor the owner's code is among them."""

from firmware.drivers.disk import Disk
from firmware.game import ledger
from firmware.storage import losses, match_loader
from firmware.storage.old_formats import OldTab
from firmware.storage.saved_match import Save
from firmware.storage.settings_loader import Stored
from firmware.ui.labels import count
from host_tools.board.backup.contents import Backup, saved_match
from host_tools.game import book
from host_tools.game.tab import balances, signed, unit_warning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.storage.settings_loader import Reader


def summary(backup: Backup) -> list[str]:
    stored, bar = Stored(backup.files.get), backup.bar
    roster = stored.roster
    tab = ", ".join(
        f"{name} {signed(bar['currency'], amount)}" for name, amount in balances(roster)
    )
    log = b"".join([backup.files.get(name, b"") for name in losses.OLD_LOGS]).split(b"\n")
    logged = sum(line[:1] not in b" " for line in log)
    kept = sum(name.startswith("record") for name in backup.files)
    older = f", and {logged} in an earlier version's log" if logged else ""
    playing = match_in_progress(backup.files.get, stored) or "none in progress"
    name = f'"{bar["name"]}"' if bar["name"] else "no name"
    code = "an owner's code" if bar["code"] else "no code"
    return (
        [
            f"Matches: {roster.settled} played, {count(kept, 'record')}, {playing}",
            f"People: {len(ledger.known(roster))}",
            f"Tab: {tab or 'nobody owes anything'}",
            f"Entries: {roster.entries}{older}",
            f'Bar: {name}, stakes in "{bar["currency"]}", {code}',
        ]
        + stored.losses()
        + book.faults(backup.files.get, stored)
    )


def warnings(old: Backup, new: Backup) -> list[str]:
    """What deserves a second look before the new one replaces the old."""
    roster = Stored(old.files.get).roster
    behind = roster.settled - Stored(new.files.get).roster.settled
    found = [f"The tower has played more matches than the backup, by {behind}."] * (behind > 0)
    if warning := unit_warning(roster, old.bar["currency"], new.bar["currency"]):
        found.append(f"{warning} The backup's tab takes its place.")
    return found


def match_in_progress(read: "Reader", stored: Stored) -> str:
    """In a few words, or empty if there is none."""
    save, settled = Save(Disk("")), (stored.old or stored.roster).settled  # loading touches no file
    if data := saved_match(read):
        try:
            match_loader.load(save, data, stored.settings, (stored.old or OldTab()).names())
        except ValueError:
            return (
                ""
                if 0 < stored.settings.started == settled
                else "a saved match that cannot be read"
            )
    playing = save.number > settled and not save.ended
    return f"one in progress with {save.match.players} players" if playing else ""
