"""Checks a soak's records against the engine, and its tab against a plain ledger."""

import re
from binascii import crc32
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from engine import Match
from engine.steps import LEAVE
from firmware.game.lineup import people_seats
from firmware.storage import journal
from firmware.storage.records import Record

Money = dict[int, int]  # by person, with no zeros
_COLUMNS = "balance", "matches", "wins", "pencils", "money"  # as the year prints them


class Played(NamedTuple):
    packed: bytes
    is_won: bool
    people: set[int]
    leavers: int
    money: Money


def _sum(*parts: Money) -> Money:
    total: Counter[int] = Counter()
    for part in parts:
        total.update(part)
    return {person: amount for person, amount in total.items() if amount}


def _less(money: Money) -> Money:
    return {person: -amount for person, amount in money.items()}


def _played(data: bytes) -> Played:
    """Raises ValueError if the engine disputes the record."""
    record = Record(data)
    match, packed = Match(record.players, record.rules), record.steps
    leavers = sum(step[0] == LEAVE for step in journal.replay(match, packed))
    person_at = {seat: record.lineup[seat].person for seat in people_seats(record.lineup)}
    money: Money = {}
    if match.winner is not None and match.winner in person_at:
        stakes = {person: match.paid[seat] for seat, person in person_at.items()}
        money = _sum(_less(stakes), {person_at[match.winner]: sum(stakes.values())})
    return Played(packed, match.winner is not None, set(person_at.values()), leavers, money)


def _was_logged(change: Money, entry: str) -> bool:
    """Whether it adds up to nothing, and moves only amounts that the log gave beforehand."""
    amounts = {int(digits) for digits in re.findall(r"[$+-](\d+)", entry)}
    return not sum(change.values()) and {abs(amount) for amount in change.values()} <= amounts


def _records(lines: list[dict[str, Any]]) -> dict[int, bytes]:
    pieces: dict[int, bytes] = defaultdict(bytes)
    for line in lines:
        if "piece" in line:
            pieces[line["record"]] += bytes.fromhex(line["piece"])
    return pieces


def audit(lines: list[dict[str, Any]]) -> Counter[str]:
    """Counts the faults, and the comings and goings, in the lines of one run."""
    pieces = _records(lines)
    counts: Counter[str] = Counter()
    matches: dict[int, Played] = {}
    for number, record in pieces.items():
        try:
            matches[number] = played = _played(record)
        except ValueError:
            counts["lost_moves"] += 1
            continue
        counts["leaves"] += played.leavers
        counts["joins"] += len(played.people - matches.get(number - 1, played).people)

    ledger: Money = {}
    entry, settled = "", 0
    for line in lines:
        if "won" in line and (won := matches.get(line["won"])):
            agrees = won.is_won and [len(won.packed), crc32(won.packed)] == line["shown"]
            counts["lost_moves"] += not agrees
        elif "log" in line:
            entry = line["log"]
        elif "tab" in line and line["settled"] <= max(pieces, default=0):
            new = range(settled + 1, line["settled"] + 1)
            ledger = _sum(ledger, *(matches[number].money for number in new if number in matches))
            tab, settled = _sum(dict(enumerate(line["tab"]))), line["settled"]
            change = _sum(tab, _less(ledger))
            if change and not new and _was_logged(change, entry):
                entry = ""
                counts["settlings"] += 1
            elif change:
                counts["wrong_tabs"] += 1
            ledger = tab
    return counts


def _enter(books: dict[str, Counter[str]], data: bytes) -> None:
    """Put a match in the books, by the names in its record."""
    record = Record(data)
    match = Match(record.players, record.rules)
    seats = zip(record.initials, record.lineup, strict=True)
    pages = [books[initials or f"P{seat.person + 1}"] for initials, seat in seats]
    before = list(match.pencils)
    for _ in journal.replay(match, record.steps):
        for page, old, new in zip(pages, before, match.pencils, strict=True):
            page["pencils"] += new - old
        before = list(match.pencils)
    for seat, page in enumerate(pages):
        won = match.pot * (seat == match.winner) - match.paid[seat]
        page.update(balance=won, money=won, matches=1, wins=int(seat == match.winner))


def audit_year(lines: list[dict[str, Any]]) -> Counter[str]:
    """Keeps the books by name, from the records and what the regulars meant, and compares them."""
    records, counts = _records(lines), Counter[str]()
    books: dict[str, Counter[str]] = defaultdict(Counter)
    held: dict[str, list[int]] = {}
    for line in lines:
        if line.get("record") in records:
            _enter(books, records.pop(line["record"]))
            counts["year_matches"] += 1
        elif "payer" in line:
            books[line["payer"]]["balance"] += line["amount"]
            books[line["payee"]]["balance"] -= line["amount"]
        elif "merged" in line:
            books[line["into"]].update(books.pop(line["merged"]))
        elif "season" in line:
            books.update({name: Counter(balance=page["balance"]) for name, page in books.items()})
        elif "person" in line:
            held[line["person"]] = line["has"]
        elif "week" in line:
            due = {name: [page[key] for key in _COLUMNS] for name, page in books.items()}
            pairs = [(due.get(name, [0] * 5), held.get(name, [0] * 5)) for name in due | held]
            counts["wrong_tabs"] += any(ours[0] != theirs[0] for ours, theirs in pairs)
            counts["wrong_seasons"] += any(ours[1:] != theirs[1:] for ours, theirs in pairs)
            counts["weeks"] += 1
            held = {}
    counts["regulars"] = len(books)
    return counts
