"""Checks a soak's records against the engine, and its book and tab against a plain ledger."""

from binascii import crc32
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from engine import Match
from engine.steps import LEAVE
from firmware.game.entries import GUEST, MOVE, OPENING, PAYMENT, Entry
from firmware.game.lineup import FUN, STAKES, TAB
from firmware.storage import playback
from firmware.storage.reader import Record
from firmware.storage.settings_loader import Stored
from host_tools.game import book

Lines = list[dict[str, Any]]
Page = Counter[str]
_COLUMNS = "balance", "matches", "wins", "pencils", "money"  # as the year prints them
_LONGEST_TAB = 56  # names, as docs/playing/tab.md says


class Played(NamedTuple):
    packed: bytes
    is_won: bool
    leavers: int
    pages: dict[str, Page]  # what it should add to each person's


def _played(data: bytes) -> Played:
    """Raises ValueError if the engine disputes the record."""
    record = Record(data)
    match, leavers = Match(record.players, record.rules), 0
    people = {at: seat.name for at, seat in enumerate(record.lineup) if seat.name}
    pencils, before = Counter[int | None](), None
    for step in playback.replay(match, record.steps):
        leavers += step[0] == LEAVE
        if match.outcome and match.outcome is not before:
            pencils[match.outcome.loser] += 1
        before = match.outcome
    pot, pages = sum(match.paid[seat] for seat in people), {}
    for seat, name in people.items():
        won = (pot * (seat == match.winner) - match.paid[seat]) * (match.winner in people)
        page = Page(money=won, matches=1, wins=int(seat == match.winner), pencils=pencils[seat])
        page["balance"] = won * (record.stakes == TAB)
        counts = match.winner is not None and len(people) > 1 and record.stakes != FUN
        pages[name] = page if counts else Page()
    return Played(record.steps, match.winner is not None, leavers, pages)


def _records(lines: Lines) -> dict[int, bytes]:
    pieces: dict[int, bytes] = defaultdict(bytes)
    for line in lines:
        if "piece" in line:
            pieces[line["record"]] += bytes.fromhex(line["piece"])
    return pieces


def _book(lines: Lines) -> tuple[dict[int, Entry], int]:
    """Each entry that the book has held, and how many faults it had at the end."""
    files: dict[str, bytes] = {}
    for line in lines:
        if "file" in line:
            earlier = files[line["file"]] if "more" in line else b""
            files[line["file"]] = earlier + bytes.fromhex(line.get("more", ""))
    stored = Stored(files.get)
    entries = {e.number: e for e in book.entries(files.get, stored) if e.kind != OPENING}
    return entries, len(book.faults(files.get, stored))


def _owing(amounts: dict[str, int]) -> dict[str, int]:
    return {name: amount for name, amount in amounts.items() if amount}


def audit(lines: Lines) -> Counter[str]:
    """Counts the faults, and the comings and goings, in the lines of one run.

    Each result must be what its record says, and each tab that was seen the sum of its entries.
    """
    entries, faults = _book(lines)
    counts = Counter(wrong_tabs=faults)
    matches: dict[int, Played] = {}
    for number, record in _records(lines).items():
        try:
            matches[number] = played = _played(record)
        except ValueError:
            counts["lost_moves"] += 1
            continue
        counts["leaves"] += played.leavers
        counts["joins"] += len(played.pages.keys() - matches.get(number - 1, played).pages.keys())

    ledger, tabs = Page(), {0: _owing({})}
    unentered = {number for number, played in matches.items() if played.is_won}
    for number, entry in sorted(entries.items()):
        amounts = [(name, numbers[0]) for name, numbers in entry.postings]
        if entry.kind in (MOVE, GUEST):
            (old, _), (new, _) = amounts
            amounts = [(old, -ledger[old]), (new, ledger[old])]
        elif entry.kind in STAKES and not entry.ref and entry.match in matches:
            counts["wrong_tabs"] += entry.match not in unentered
            unentered.discard(entry.match)
            amounts = [(name, page["balance"]) for name, page in matches[entry.match].pages.items()]
        for name, amount in amounts:
            ledger[name] += amount
        tabs[number] = _owing(ledger)
        counts["settlings"] += entry.kind == PAYMENT
    counts["wrong_tabs"] += len(unentered)

    for line in lines:
        if "won" in line and (won := matches.get(line["won"])):
            agrees = won.is_won and [len(won.packed), crc32(won.packed)] == line["shown"]
            counts["lost_moves"] += not agrees
        elif "tab" in line and line["entries"] in tabs:
            counts["wrong_tabs"] += _owing(line["tab"]) != tabs[line["entries"]]
    return counts


def _pool_the_oldest(books: dict[str, Page]) -> None:
    """What guests left unpaid long ago goes under one name, once the tab is long."""
    names = [name for name, page in books.items() if "#" not in name or page["balance"]]
    left = [(int(name.split("#")[1]), name) for name in names if "#" in name[:-1]]
    for _, name in sorted(left)[: max(0, len(names) - _LONGEST_TAB)]:
        books["OLD#"].update(books.pop(name))


def audit_year(lines: Lines) -> Counter[str]:
    """Keeps the books by name, from the records and what the regulars meant, and compares them."""
    matches = {number: _played(data) for number, data in _records(lines).items()}
    counts = Counter(year_matches=len(matches), wrong_tabs=_book(lines)[1] if matches else 0)
    books: dict[str, Page] = defaultdict(Page)
    held: dict[str, list[int]] = {}
    latest: dict[str, int] = {}
    entered = 0
    for line in lines:
        if line.get("record", 0) > entered:
            entered = line["record"]
            for name, page in matches[entered].pages.items():
                books[name].update(page)
                latest[name] = entered
        elif "guests" in line:
            earlier = [name for name in books if name[1:].isdigit()]
            going = [name for name in earlier if line["alone"] or name in line["guests"]]
            if going:
                _pool_the_oldest(books)
            for name in going:
                books[f"{name}#{latest[name]}"] = Page(balance=books.pop(name)["balance"])
        elif "payer" in line:
            books[line["payer"]]["balance"] += line["amount"]
            books[line["payee"]]["balance"] -= line["amount"]
        elif "voided" in line:
            counts["voids"] += 1
            for name, page in matches[line["voided"]].pages.items():
                books[name].subtract(page)
        elif "merged" in line:
            books[line["into"]].update(books.pop(line["merged"]))
        elif "season" in line:
            books.update({name: Page(balance=page["balance"]) for name, page in books.items()})
        elif "person" in line:
            held[line["person"]] = line["has"]
        elif "week" in line:
            due = {name: [page[key] for key in _COLUMNS] for name, page in books.items()}
            pairs = [(due.get(name, [0] * 5), held.get(name, [0] * 5)) for name in due | held]
            counts["wrong_tabs"] += any(ours[0] != theirs[0] for ours, theirs in pairs)
            counts["wrong_seasons"] += any(ours[1:] != theirs[1:] for ours, theirs in pairs)
            counts["weeks"] += 1
            held = {}
    counts["regulars"] = sum(name.isalpha() for name in books)
    return counts
